package main

import (
	"context"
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

var (
	lineEnd  = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	fence    = regexp.MustCompile("(?m)^ *```\\w*|``` *$")
	fileName = regexp.MustCompile(`^[^?{\n]*\.[A-Za-z][A-Za-z0-9]{1,5}$`)
)

// readRows reads each argument as a file, or else as a puzzle. With none, or "-", it reads standard input.
func (b *batch) readRows(ctx context.Context, args []string, stdin io.Reader) (rows []row, err error) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	for i, arg := range args {
		source, read := arg, func() (string, error) { return readFile(arg) }
		switch _, err := os.Stat(arg); {
		case arg == "-":
			source, read = "stdin", func() (string, error) { return readAll(stdin) }
		case err != nil && (!fileName.MatchString(arg) || strings.Contains(arg, "://")):
			rows = append(rows, row{text: arg, source: fmt.Sprintf("argument %d", i+1)})
			continue
		}
		text, err := untilInterrupted(ctx, read)
		if err != nil {
			rows = append(rows, row{source: source, err: err})
			continue
		}
		if arg == "-" {
			if err := refuseToReplaceText(b.output, text); err != nil {
				return nil, err
			}
		}
		rows = append(rows, splitter{source, b.parse}.split(text)...)
	}
	return rows, ctx.Err()
}

// untilInterrupted gives up on Ctrl-C, which a read from a terminal or a pipe would not.
func untilInterrupted(ctx context.Context, read func() (string, error)) (string, error) {
	var text string
	done := make(chan error, 1)
	go func() {
		var err error
		text, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return text, err
	case <-ctx.Done():
		return "", ctx.Err()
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

// readAll reads UTF-8, or UTF-16 after its byte-order mark.
func readAll(from io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(from, unicode.BOMOverride(unicode.UTF8.NewDecoder())), maxFileBytes+1))
	if len(data) > maxFileBytes {
		return "", puzzle.TooLarge.Errorf("the input has more than %d bytes; split it", maxFileBytes)
	}
	return lineEnd.Replace(string(data)), puzzle.BadInput.Wrap(err)
}

// unfenced blanks the lines of a Markdown fence.
func unfenced(text string) string { return strings.TrimSpace(fence.ReplaceAllString(text, "")) }
