package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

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
	// wholePuzzle matches a line that needs no other: a JSON object, a link in any dress, or a sudoku's digits.
	wholePuzzle = regexp.MustCompile(`^\{.*"(genre|puzzle|url|input)".*\}$|://|%3[Aa]%2[Ff]|[?#](load|m|inkling|puzzle|W)=|` +
		`(^|\?)[\w.-]+/([\w:-]+/)*\d+/\d+/|(^|[^\w.])([0-9.]{81}|[0-9.]{729})($|[^\w.])`)
	// onePuzzle matches a text whose lines make one puzzle, though a link may stand among them.
	onePuzzle = regexp.MustCompile(`(?im)^\s*"?genre\s*:|\Apzprv3[.\d]*\s*$|^rows\W*$`)
	// sdkHeader matches a line that gives a sudoku's author or source.
	sdkHeader = regexp.MustCompile(`^#[A-Z]`)
	// columnName matches the heading of a spreadsheet's only column.
	columnName = regexp.MustCompile(`(?i)^"?(url|link|input|puzzle|sudoku)s?"?$`)
)

// splitter finds the puzzles in the text of a file.
type splitter struct {
	source  string
	options solver.ParseOptions
}

// try returns what stops a text from being read.
func (s splitter) try(text, genre string) error {
	options := s.options
	options.Genre = cmp.Or(options.Genre, genre)
	_, err := solver.Parse(text, options)
	return err
}

// isPuzzle reports whether a text is one puzzle, even if it is of a kind that Inkling does not solve.
func (s splitter) isPuzzle(text, genre string) bool {
	err := s.try(text, genre)
	return err == nil || puzzle.CodeOf(err) == puzzle.Unsupported
}

// split makes a row of each item of a JSON list, of each puzzle in a table, or of each line if lines are puzzles in
// themselves. Otherwise the whole text is one row.
func (s splitter) split(text string) []row {
	if rows := s.splitList(text); rows != nil {
		return rows
	}
	var rows []row
	whole := 0
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line != "" && !isRemark(line) && (rows != nil || !columnName.MatchString(line)) {
			rows = append(rows, row{text: line, source: s.source, line: i + 1}.unwrapped())
			if whole < 2 && wholePuzzle.MatchString(line) && !sdkHeader.MatchString(line) {
				whole++
			}
		}
	}
	one := []row{{text: text, source: s.source}}
	if len(rows) > 1 && whole > 0 && isOneOverLines(text, rows[0].text) {
		return one
	}
	if table := s.splitTable(text); table != nil {
		return table
	}
	switch {
	case whole == 1 && len(rows) == 1:
		return []row{{text: rows[0].text, genre: rows[0].genre, source: s.source}}
	case whole == 0 || whole == 1 && s.isPuzzle(text, ""):
		return one
	}
	return rows
}

func isOneOverLines(text, firstLine string) bool {
	text = unfenced(text)
	return firstLine == "{" || onePuzzle.MatchString(text) || json.Valid([]byte(text))
}

func isRemark(line string) bool {
	return strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "// ") || strings.HasPrefix(line, "```")
}

// splitList returns nil unless the text is a JSON list of puzzles or links. A list of lists or numbers is a grid.
func (s splitter) splitList(text string) (rows []row) {
	if !strings.HasPrefix(strings.TrimSpace(text), "[") {
		return nil
	}
	var items []json.RawMessage
	if json.Unmarshal([]byte(text), &items) != nil || len(items) == 0 || items[0][0] != '"' && items[0][0] != '{' {
		return nil
	}
	for i, item := range items {
		var quoted string
		_ = json.Unmarshal(item, &quoted) // An item that is no string is read as it stands.
		rows = append(rows, row{text: cmp.Or(quoted, string(item)), source: fmt.Sprintf("%s, item %d", s.source, i+1)}.unwrapped())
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
