// Package format reads a puzzle from whatever people paste, and writes it in any format that can hold it.
// Each format has a package below this one and a line in the table here.
// They may import puzzle and board, and never engine, model, rule or genre.
package format

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/format/document"
	"github.com/inkling-solver/inkling/internal/format/native"
	"github.com/inkling-solver/inkling/internal/format/pzpr"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// format is one way to store a puzzle.
type format struct {
	name string
	// isLink gives detect and read a bare link, and otherwise the whole text.
	isLink bool
	detect func(text string) bool
	read   func(text string, request document.Request) (document.Document, error)
	// write is nil where another line of this name writes.
	write func(b *board.Board, marks puzzle.Marks) (string, error)
	// isOurs says that the format holds any puzzle and any valid mark. What other formats write is read
	// back, and refused if anything was lost; and marks that they hold and we have no place for are dropped.
	isOurs bool
}

// formats are tried in this order.
var formats = [...]format{
	{name: "json", detect: native.IsJSON, read: native.ReadJSON, write: native.WriteJSON, isOurs: true},
	{name: "pzprv3", detect: pzpr.IsFile, read: pzpr.ReadFile, write: writePzprFile},
	{name: "share", isLink: true, detect: native.IsShare, read: native.ReadShare, write: native.WriteShare, isOurs: true},
	{name: "pzpr", isLink: true, detect: pzpr.IsLink, read: pzpr.ReadLink, write: writePzprLink},
}

func writePzprFile(b *board.Board, marks puzzle.Marks) (string, error) {
	return pzpr.WriteFile(b.Puzzle, marks)
}

func writePzprLink(b *board.Board, marks puzzle.Marks) (string, error) {
	return pzpr.WriteLink(b.Puzzle, marks)
}

// Names lists the formats that can be written.
func Names() []string {
	var names []string
	for _, f := range formats {
		if f.write != nil {
			names = append(names, f.name)
		}
	}
	return names
}

// Reading is a document with the format that it came in.
type Reading struct {
	document.Document
	format *format
}

// Format returns the name of the format.
func (r *Reading) Format() string { return r.format.name }

// Read detects the format of an input and reads it.
func Read(input string, request document.Request) (Reading, error) {
	if len(input) > puzzle.MaxInputBytes {
		return Reading{}, puzzle.TooLarge.Errorf("the input has %d bytes; the limit is %d", len(input), puzzle.MaxInputBytes)
	}
	text := clean(input)
	if strings.TrimSpace(text) == "" {
		return Reading{}, puzzle.BadInput.Errorf("the input is empty; give a link, a file's text or a grid")
	}
	var found *pasted
	for i := range formats {
		f := &formats[i]
		if !f.isLink && f.detect(text) {
			read, err := f.read(text, request)
			return Reading{read, f}, puzzle.BadInput.Wrap(err)
		}
		if f.isLink && found == nil {
			found = findLink(text)
		}
		if f.isLink && f.detect(found.link) {
			read, err := found.read(f, request)
			return Reading{read, f}, puzzle.BadInput.Wrap(err)
		}
	}
	return Reading{}, puzzle.BadInput.Errorf("%s is no puzzle that Inkling knows; give a link from pzpr, Kudamono, f-puzzles, "+
		"SudokuPad or Penpa+, a pzprv3 file, JSON, or a grid together with its genre", spelling.Quote(strings.TrimSpace(text)))
}

// Write writes a puzzle and its marks in the format of this name, or refuses what the format cannot hold.
func Write(name string, b *board.Board, marks puzzle.Marks) (string, error) {
	names := Names()
	known := spelling.Index(name, names)
	if known < 0 {
		return "", puzzle.Unsupported.Errorf("%s", spelling.Unknown("format", name, append(names, "svg")))
	}
	f := &formats[slices.IndexFunc(formats[:], func(f format) bool { return f.name == names[known] && f.write != nil })]
	checked, err := b.ReadMarks(marks)
	if err != nil {
		return "", err
	}
	if marks = (puzzle.Marks{}); len(checked) > 0 {
		marks = b.WriteMarks(checked)
	}
	text, err := f.write(b, marks)
	if err == nil && !f.isOurs {
		err = checkNothingLost(f, text, b, checked)
	}
	if err != nil {
		return "", puzzle.Unsupported.Wrap(err)
	}
	return text, nil
}
