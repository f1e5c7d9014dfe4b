package pzpr

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/slab"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// sheet is one puzzle on its way from text or to text. The first fault sticks, so parts need not check for one.
type sheet struct {
	document.Document
	width, height int
	isFile        bool
	version       int // of a file
	err           error

	flags   string   // of a link: those not yet read, or those written
	body    cursor   // what is unread of a link
	lines   []string // what is unread of a file, without its blank lines
	token   cursor   // what is unread of one token
	isEmpty bool     // whether the text stops at the size, and so is an empty board
	walls   []puzzle.Place
	cells   []puzzle.Cell // a slab for the clues
	labels  []string      // by cell, of its room or piece
	// counting is 1, 2, 3 and so on. Marks share it, since a list for each cell of a large room would not fit in memory.
	counting []puzzle.Value

	out    []byte // what has been written
	tokens int    // counts those written that were not blank
	clues  map[puzzle.Place][]puzzle.Clue
	marks  map[markKey]puzzle.Value
	holes  map[puzzle.Cell]bool

	// These follow from the walls; see enclose.
	walled []bool
	roomOf []int
	heads  []puzzle.Place
}

type markKey struct {
	layer string
	at    puzzle.Place
}

// The usual layers of marks. Any other name is that of one of the definition's "layers".
const (
	cellLayer   = "cells"
	lineLayer   = "lines"
	borderLayer = "borders"
)

func (s *sheet) layer(name string) *puzzle.Layer {
	switch name {
	case cellLayer:
		return &s.Marks.Cells
	case lineLayer:
		return &s.Marks.Lines
	case borderLayer:
		return &s.Marks.Borders
	}
	i := slices.IndexFunc(s.Marks.Layers, func(layer puzzle.NamedLayer) bool { return layer.Name == name })
	if i < 0 {
		i = len(s.Marks.Layers)
		s.Marks.Layers = append(s.Marks.Layers, puzzle.NamedLayer{Name: name})
	}
	return &s.Marks.Layers[i].Marks
}

func newReader(id string) *sheet {
	s := &sheet{}
	s.Puzzle = &puzzle.Puzzle{Genre: id}
	return s
}

func newWriter(p *puzzle.Puzzle, marks puzzle.Marks) *sheet {
	s := &sheet{width: p.Width, height: p.Height}
	s.Puzzle, s.Marks = p, marks
	s.clues, s.marks, s.holes = map[puzzle.Place][]puzzle.Clue{}, map[markKey]puzzle.Value{}, map[puzzle.Cell]bool{}
	for _, clue := range p.Clues {
		at := nowhere
		if len(clue.At) > 0 {
			at = puzzle.Between(clue.At[0], clue.At[len(clue.At)-1])
		}
		s.clues[at] = append(s.clues[at], clue)
	}
	usual := []puzzle.NamedLayer{{Name: cellLayer, Marks: marks.Cells}, {Name: lineLayer, Marks: marks.Lines}, {Name: borderLayer, Marks: marks.Borders}}
	for _, layer := range append(usual, marks.Layers...) {
		for _, mark := range layer.Marks {
			s.marks[markKey{layer.Name, mark.Place}] = mark.Value
		}
	}
	for _, hole := range p.Holes {
		s.holes[hole] = true
	}
	return s
}

// nowhere is the place of a clue that has none.
var nowhere = puzzle.Place{From: puzzle.Cell{Row: -1, Col: -1}}

func (s *sheet) noun() string {
	if s.isFile {
		return "file"
	}
	return "link"
}

func (s *sheet) name() string { return s.Puzzle.Genre + " " + s.noun() }

func (s *sheet) stop(code puzzle.Code, message string) {
	if s.err == nil {
		s.err = code.Errorf("%s: %s", s.name(), message)
	}
	s.body.text, s.lines = "", nil
}

// fail reports bad input.
func (s *sheet) fail(format string, args ...any) {
	s.stop(puzzle.BadInput, fmt.Sprintf(format, args...))
}

// refuse reports something that pzpr has and Inkling lacks.
func (s *sheet) refuse(what string) { s.stop(puzzle.Unsupported, "Inkling does not support "+what) }

// endsEarly refuses a text that has run out where pzpr would have written more, unless it is an empty board.
func (s *sheet) endsEarly() {
	if s.isEmpty {
		s.Warn("%s: it stops at the size, so the board is empty", s.name())
	} else {
		s.fail("it is cut short before the end of its %d×%d board; copy the whole %s again", s.width, s.height, s.noun())
	}
}

func (s *sheet) addClue(kind string, at puzzle.Place, value puzzle.Value) {
	clue := puzzle.Clue{Kind: kind, Value: value}
	if at.IsCell() {
		clue.At = slab.Carve(&s.cells, at.From)
	} else if at != nowhere {
		clue.At = slab.Carve(&s.cells, at.From, at.To)
	}
	s.Puzzle.Clues = append(s.Puzzle.Clues, clue)
}

// clue returns the clue of one kind at a place, when writing.
func (s *sheet) clue(kind string, at puzzle.Place) (clue puzzle.Clue, found bool) {
	for _, clue := range s.clues[at] {
		if clue.Kind == kind {
			return clue, true
		}
	}
	return clue, false
}

// cellOf returns where the one clue of a kind stands.
func (s *sheet) cellOf(kind string) puzzle.Cell {
	for _, clue := range s.Puzzle.Clues {
		if clue.Kind == kind && len(clue.At) > 0 {
			return clue.At[0]
		}
	}
	return puzzle.Cell{}
}

// cellsWith says for each cell whether it holds a clue of one kind.
func (s *sheet) cellsWith(kind string) []bool {
	held := make([]bool, s.width*s.height)
	for _, clue := range s.Puzzle.Clues {
		if clue.Kind == kind && len(clue.At) == 1 && s.onBoard(clue.At[0]) {
			held[s.index(clue.At[0])] = true
		}
	}
	return held
}

func (s *sheet) addMark(name string, at puzzle.Place, value puzzle.Value) {
	layer := s.layer(name)
	*layer = append(*layer, puzzle.Mark{Place: at, Value: value})
}

// mark returns the mark at a place, or the zero Value, when writing.
func (s *sheet) mark(layer string, at puzzle.Place) puzzle.Value { return s.marks[markKey{layer, at}] }

// linesAt counts the lines that leave a cell through its sides, when writing.
func (s *sheet) linesAt(cell puzzle.Cell) (count int) {
	for _, step := range [...][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}} {
		n, _ := s.mark("lines", puzzle.Between(cell, puzzle.Cell{Row: cell.Row + step[0], Col: cell.Col + step[1]})).Number()
		count += n
	}
	return count
}

func (s *sheet) setOption(id string, value puzzle.Value) {
	if s.Puzzle.Options == nil {
		s.Puzzle.Options = map[string]puzzle.Value{}
	}
	s.Puzzle.Options[id] = value
}

func (s *sheet) onBoard(cell puzzle.Cell) bool {
	return cell.Row >= 1 && cell.Row <= s.height && cell.Col >= 1 && cell.Col <= s.width
}

// index numbers the cells of the board from 0, in reading order.
func (s *sheet) index(cell puzzle.Cell) int { return (cell.Row-1)*s.width + cell.Col - 1 }

func (s *sheet) put(text string) { s.out = append(s.out, text...) }

func (s *sheet) putLine(text string) { s.put(text + "\n") }

// takeLine returns the next line of a file, or "" at its end.
func (s *sheet) takeLine() string {
	if len(s.lines) == 0 {
		return ""
	}
	line := s.lines[0]
	s.lines = s.lines[1:]
	return line
}

// takeField returns a link's text up to the next slash, or a file's next line.
func (s *sheet) takeField() (field string) {
	if s.isFile {
		return s.takeLine()
	}
	field, s.body.text, _ = strings.Cut(s.body.text, "/")
	return field
}
