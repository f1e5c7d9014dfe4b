package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// maxFileBytes bounds a file of many puzzles, which is read whole.
const maxFileBytes = 256 << 20

// row is one puzzle's text, with where it came from.
type row struct {
	text string
	// genre is what an index gives beside a link.
	genre string
	// source is a file's name, or "stdin" or "argument 2".
	source string
	// line is its line in a file of many, and otherwise 0.
	line int
	// err is why there is no text.
	err error
}

func (r row) String() string {
	if r.line == 0 {
		return r.source
	}
	return fmt.Sprintf("%s, line %d", r.source, r.line)
}

var (
	lineEnd  = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	fence    = regexp.MustCompile("(?m)^ *```\\w*|``` *$")
	fileName = regexp.MustCompile(`^[^?{\n]*\.[A-Za-z][A-Za-z0-9]{1,5}$`)
	// wholePuzzle matches a line that needs no other: a JSON object, a link in any dress, or a sudoku's digits.
	wholePuzzle = regexp.MustCompile(`^\{.*"(genre|puzzle|url|input)".*\}$|://|%3[Aa]%2[Ff]|[?#](load|m|inkling|puzzle|W)=|` +
		`(^|\?)[\w.-]+/([\w:-]+/)*\d+/\d+/|^[0-9.]{81}$`)
	// onePuzzle matches a text whose lines make one puzzle, though a link may stand among them.
	onePuzzle = regexp.MustCompile(`(?im)^\s*"?genre\s*:|\Apzprv3[.\d]*\s*$`)
)

// readRows reads each argument as a file, or else as a puzzle. With none, or "-", it reads standard input.
func readRows(ctx context.Context, args []string, stdin io.Reader) []row {
	if len(args) == 0 {
		args = []string{"-"}
	}
	var rows []row
	for i, arg := range args {
		switch _, err := os.Stat(arg); {
		case arg == "-":
			rows = append(rows, readSource(ctx, "stdin", func() (string, error) { return readAll(stdin) })...)
		case err == nil || fileName.MatchString(arg) && !strings.Contains(arg, "://"):
			rows = append(rows, readSource(ctx, arg, func() (string, error) { return readFile(arg) })...)
		default:
			rows = append(rows, row{text: arg, source: fmt.Sprintf("argument %d", i+1)})
		}
	}
	return rows
}

// readSource gives up on Ctrl-C, which a read from a terminal or a pipe would not.
func readSource(ctx context.Context, source string, read func() (string, error)) []row {
	done := make(chan []row, 1)
	go func() {
		if text, err := read(); err != nil {
			done <- []row{{source: source, err: err}}
		} else {
			done <- splitRows(text, source)
		}
	}()
	select {
	case rows := <-done:
		return rows
	case <-ctx.Done():
		return nil
	}
}

func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", puzzle.BadInput.Errorf("there is no file %s", spelling.Quote(path))
	}
	if err != nil {
		return "", puzzle.BadInput.Wrap(err)
	}
	defer file.Close()
	return readAll(file)
}

// isDefinition tells a genre's definition, as JSON or a file, from a genre's name.
func isDefinition(genre string) bool {
	return strings.HasPrefix(genre, "{") || fileName.MatchString(genre)
}

// readJSON returns a flag's value if it is JSON, and otherwise the text of the file that it names.
func readJSON(flag string) (string, error) {
	if strings.HasPrefix(strings.TrimSpace(flag), "{") {
		return flag, nil
	}
	text, err := readFile(flag)
	return unfenced(text), err
}

func readAll(from io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(from, unicode.BOMOverride(unicode.UTF8.NewDecoder())), maxFileBytes+1))
	if len(data) > maxFileBytes {
		return "", puzzle.TooLarge.Errorf("the input has more than %d bytes; split it", maxFileBytes)
	}
	return lineEnd.Replace(string(data)), puzzle.BadInput.Wrap(err)
}

// unfenced blanks the lines of a Markdown fence.
func unfenced(text string) string { return strings.TrimSpace(fence.ReplaceAllString(text, "")) }

// splitRows makes a row of each item of a JSON list, or of each line if any line is a puzzle in itself.
// Otherwise the whole text is one row.
func splitRows(text, source string) []row {
	if rows := splitList(text, source); rows != nil {
		return rows
	}
	var rows []row
	isBatch := false
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line != "" && !isRemark(line) {
			rows = append(rows, row{text: line, source: source, line: i + 1}.unwrapped())
			isBatch = isBatch || wholePuzzle.MatchString(line)
		}
	}
	switch {
	case isBatch && len(rows) == 1:
		return []row{{text: rows[0].text, genre: rows[0].genre, source: source}}
	case isBatch && !onePuzzle.MatchString(unfenced(text)) && rows[0].text != "{" && !json.Valid([]byte(unfenced(text))):
		return rows
	}
	return []row{{text: text, source: source}}
}

func isRemark(line string) bool {
	return strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "// ") || strings.HasPrefix(line, "```")
}

// splitList returns nil unless the text is a JSON list of puzzles or links.
func splitList(text, source string) (rows []row) {
	if !strings.HasPrefix(strings.TrimSpace(text), "[") {
		return nil
	}
	var items []json.RawMessage
	if json.Unmarshal([]byte(text), &items) != nil {
		return nil
	}
	for i, item := range items {
		var quoted string
		_ = json.Unmarshal(item, &quoted) // An item that is no string is read as it stands.
		rows = append(rows, row{text: cmp.Or(quoted, string(item)), source: fmt.Sprintf("%s, item %d", source, i+1)}.unwrapped())
	}
	return rows
}

// unwrapped takes the link out of a line of an archive's index, such as {"url": "…", "genre": "…", "setter": "…"}.
func (r row) unwrapped() row {
	var fields struct {
		URL, Input, Genre string
		Puzzle, Clues     json.RawMessage
	}
	if strings.HasPrefix(r.text, "{") && json.Unmarshal([]byte(r.text), &fields) == nil && fields.Puzzle == nil && fields.Clues == nil {
		r.text, r.genre = cmp.Or(fields.URL, fields.Input, r.text), fields.Genre
	}
	return r
}
