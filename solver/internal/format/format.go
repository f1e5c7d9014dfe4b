// Package format reads a puzzle from whatever people paste, and writes it in any format that can hold it.
// Each format has a package below this one and a line in the table here.
// They may import puzzle and board, and never engine, model, rule or genre.
package format

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/iss"
	"github.com/inkling-solver/inkling/solver/internal/format/kudamono"
	"github.com/inkling-solver/inkling/solver/internal/format/native"
	"github.com/inkling-solver/inkling/solver/internal/format/non"
	"github.com/inkling-solver/inkling/solver/internal/format/penpa"
	"github.com/inkling-solver/inkling/solver/internal/format/pzpr"
	"github.com/inkling-solver/inkling/solver/internal/format/sudokupad"
	"github.com/inkling-solver/inkling/solver/internal/format/text"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// format is one way to store a puzzle.
type format struct {
	name string
	// isLink gives detect and read a bare link, and otherwise the whole text.
	isLink bool
	// isGrid keeps the spaces and blank lines round the text, which may be empty cells.
	isGrid bool
	// detect is nil where another line reads what this one writes.
	detect func(text string) bool
	read   func(text string, request document.Request) (document.Document, error)
	// write is nil where another line of this name writes.
	write func(b *board.Board, marks puzzle.Marks) (string, error)
	// writeWithRules stands in for write where a player is shown the rules in words.
	writeWithRules func(b *board.Board, marks puzzle.Marks, rules string) (string, error)
	// holdsAll says that the format holds any puzzle. What the others write is read back to see what was lost.
	holdsAll bool
	// strictMarks refuses a mark that no answer can have, where an editor's format would drop it.
	strictMarks bool
}

// formats are tried in this order.
var formats = [...]format{
	{name: "fpuzzles", detect: sudokupad.IsFPuzzlesJSON, read: sudokupad.ReadJSON},
	{name: "sudokupad", detect: sudokupad.IsJSON, read: sudokupad.ReadJSON},
	{name: "sudokumaker", detect: sudokupad.IsMakerJSON, read: sudokupad.ReadMaker},
	{name: "json", detect: native.IsJSON, read: native.ReadJSON, write: native.WriteJSON, holdsAll: true, strictMarks: true},
	{name: "pzprv3", detect: pzpr.IsFile, read: pzpr.ReadFile, write: writePzprFile},
	{name: "iss", detect: iss.IsNotation, read: iss.Read},
	{name: "text", isGrid: true, detect: non.Detect, read: non.Read},
	{name: "text", isGrid: true, detect: text.IsHeaded, read: text.Read, strictMarks: true},
	// An editor sends one of these on every edit, so they need not wait to be refused by all the others.
	{name: "pzpr", isLink: true, detect: pzpr.IsPlainLink, read: pzpr.ReadLink},
	{name: "share", isLink: true, detect: native.IsShare, read: native.ReadShare, write: native.WriteShare, holdsAll: true, strictMarks: true},
	{name: "sudokumaker", isLink: true, detect: sudokupad.IsMakerLink, read: sudokupad.ReadMakerLink},
	{name: "iss", isLink: true, detect: iss.IsLink, read: iss.ReadLink},
	{name: "kudamono", isLink: true, detect: kudamono.IsLink, read: kudamono.Read, write: kudamono.Write},
	{name: "kudamono-old", read: kudamono.Read, write: kudamono.WriteOld},
	{name: "penpa", isLink: true, detect: penpa.IsLink, read: penpa.Read, write: penpa.Write},
	{name: "fpuzzles", isLink: true, detect: sudokupad.IsFPuzzlesLink, read: sudokupad.ReadFPuzzlesLink, writeWithRules: sudokupad.WriteFPuzzlesLink},
	{name: "fpuzzles-json", read: sudokupad.ReadJSON, writeWithRules: sudokupad.WriteJSON},
	{name: "text", isLink: true, detect: isDigitLink, read: text.ReadDigitLink},
	{name: "sudokupad", isLink: true, detect: sudokupad.IsLink, read: sudokupad.ReadLink, writeWithRules: sudokupad.WriteLink},
	{name: "pzpr", isLink: true, detect: pzpr.IsLink, read: pzpr.ReadLink, write: writePzprLink},
	{name: "text", isGrid: true, detect: text.Detect, read: text.Read, write: text.Write, strictMarks: true},
}

func writePzprFile(b *board.Board, marks puzzle.Marks) (string, error) {
	return pzpr.WriteFile(withoutIdleZeros(b.Puzzle), marks)
}

func writePzprLink(b *board.Board, marks puzzle.Marks) (string, error) {
	return pzpr.WriteLink(withoutIdleZeros(b.Puzzle), marks)
}

// withoutIdleZeros leaves out a Nonogram's zeros, which pzpr's checker would take for runs that no line can have.
func withoutIdleZeros(p *puzzle.Puzzle) *puzzle.Puzzle {
	return p.WithClues(slices.DeleteFunc(slices.Clone(p.Clues), func(clue puzzle.Clue) bool { return isIdleZero(p, clue) }))
}

// isDigitLink leaves out pzpr's links, in which the body of any genre may be 81 digits.
func isDigitLink(link string) bool { return text.IsDigitLink(link) && !pzpr.IsLink(link) }

func (f *format) writes() bool { return f.write != nil || f.writeWithRules != nil }

// Names lists the formats that can be written.
func Names() []string {
	var names []string
	for _, f := range formats {
		if f.writes() {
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

// Locate rewords a complaint about a clue to give its place, since only JSON shows its reader the clue's index.
func (r *Reading) Locate(err error) error {
	rest, isOfClue := strings.CutPrefix(err.Error(), "clues[")
	number, rest, _ := strings.Cut(rest, "]")
	_, fault, _ := strings.Cut(rest, ": ")
	index, _ := strconv.Atoi(number)
	if !isOfClue || r.format.holdsAll || index >= len(r.Puzzle.Clues) || len(r.Puzzle.Clues[index].At) == 0 {
		return err
	}
	clue := r.Puzzle.Clues[index]
	return puzzle.CodeOf(err).Errorf("the clue %s at %v: %s", spelling.Quote(clue.Kind), clue.At[0], fault)
}

// Read detects the format of an input and reads it.
func Read(input string, request document.Request) (Reading, error) {
	if len(input) > puzzle.MaxInputBytes {
		return Reading{}, puzzle.TooLarge.Errorf("the input has %d bytes; the limit is %d", len(input), puzzle.MaxInputBytes)
	}
	if !utf8.ValidString(input) || strings.Contains(input, "\x00") {
		return Reading{}, puzzle.BadInput.Errorf("the input is not text in UTF-8; save the file as UTF-8")
	}
	if input = clean(input); strings.TrimSpace(input) == "" {
		return Reading{}, puzzle.BadInput.Errorf("the input is empty; give a link, a file's text or a grid")
	}
	read, err := readAny(input, request)
	if errors.Is(err, text.ErrNoGenre) {
		err = errors.New(spelling.Quote(strings.TrimSpace(input)) + " is no puzzle that Inkling knows; give a link from pzpr, " +
			`Kudamono, f-puzzles, SudokuPad, Sudoku Maker, Interactive Sudoku Solver or Penpa+, a pzprv3 file, JSON, or a grid with its genre, as in a first line "genre: tapa"`)
	}
	if strings.Contains(input, string(utf8.RuneError)) {
		read.Warn("some characters could not be decoded; save the file as UTF-8 to keep them")
	}
	return read, puzzle.BadInput.Wrap(err)
}

func readAny(input string, request document.Request) (read Reading, err error) {
	var found *pasted
	trimmed := strings.Trim(input, " \n")
	for i := range formats {
		read.format = &formats[i]
		if read.format.isLink && found == nil {
			found = findLink(trimmed)
		}
		switch f := read.format; {
		case f.detect == nil:
		case f.isLink && f.detect(found.link):
			read.Document, err = found.read(f, request)
			return read, err
		case f.isGrid && f.detect(input):
			read.Document, err = f.read(input, request)
			return read, err
		case !f.isLink && !f.isGrid && f.detect(trimmed):
			read.Document, err = f.read(trimmed, request)
			return read, err
		}
	}
	return read, text.ErrNoGenre
}

// Write writes a puzzle and its marks in the format of this name, or refuses what the format cannot hold.
// Rules are the sentences of the rules in force, one a line.
func Write(name string, b *board.Board, marks puzzle.Marks, rules string) (string, error) {
	names := Names()
	known := spelling.Index(name, names)
	if known < 0 {
		return "", puzzle.Unsupported.Errorf("%s", spelling.Unknown("format", name, append(names, "svg")))
	}
	f := &formats[slices.IndexFunc(formats[:], func(f format) bool { return f.name == names[known] && f.writes() })]
	checked, err := b.ReadMarks(marks)
	if err != nil {
		return "", err
	}
	if marks = (puzzle.Marks{}); len(checked) > 0 {
		marks = b.WriteMarks(checked)
	}
	if !f.holdsAll && !f.isGrid {
		b = withBordersAsWalls(b)
	}
	var written string
	if f.write != nil {
		written, err = f.write(b, marks)
	} else {
		written, err = f.writeWithRules(b, marks, rules)
	}
	readable := written
	if err == nil && f.writeWithRules != nil && b.Puzzle.Definition != "" {
		// A setter's own rule goes as a drawing and a sentence, so only the rest can be read back.
		if b, err = sudokupad.WithoutOwnClues(b); err == nil {
			readable, err = f.writeWithRules(b, marks, rules)
		}
	}
	if err == nil && !f.holdsAll {
		err = checkNothingLost(f, readable, b, checked)
	}
	if err != nil {
		return "", puzzle.Unsupported.Wrap(err)
	}
	return written, nil
}
