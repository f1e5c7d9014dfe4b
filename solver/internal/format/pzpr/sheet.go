package pzpr

import (
	"fmt"
	"strconv"

	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// sheet is one puzzle on its way from text or to text. The first fault sticks, so parts need not check for one.
type sheet struct {
	document.Document
	width, height int
	isFile        bool
	version       int // of a file
	err           error

	flags string   // of a link: those not yet read, or those written
	body  string   // what is unread of a link
	lines []string // what is unread of a file, without its blank lines
	out   []byte   // what has been written

	// What follows is filled in only for writing.
	clues  map[puzzle.Place][]puzzle.Clue
	marks  [3]map[puzzle.Place]puzzle.Value
	tokens int // counts those that were not blank

	roomOf []int // see rooms
	heads  []puzzle.Cell
}

// layer is one of the three sorts of mark.
type layer int

const (
	cellLayer layer = iota
	lineLayer
	borderLayer
)

func (s *sheet) layer(l layer) *puzzle.Layer {
	return [...]*puzzle.Layer{&s.Marks.Cells, &s.Marks.Lines, &s.Marks.Borders}[l]
}

func newReader(id string, width, height int) *sheet {
	s := &sheet{width: width, height: height}
	s.Puzzle = &puzzle.Puzzle{Genre: id, Width: width, Height: height}
	return s
}

func newWriter(p *puzzle.Puzzle, marks puzzle.Marks) *sheet {
	s := &sheet{width: p.Width, height: p.Height, clues: map[puzzle.Place][]puzzle.Clue{}}
	s.Puzzle, s.Marks = p, marks
	for _, clue := range p.Clues {
		at := nowhere
		if len(clue.At) > 0 {
			at = puzzle.Between(clue.At[0], clue.At[len(clue.At)-1])
		}
		s.clues[at] = append(s.clues[at], clue)
	}
	for l := range s.marks {
		s.marks[l] = map[puzzle.Place]puzzle.Value{}
		for _, mark := range *s.layer(layer(l)) {
			s.marks[l][mark.Place] = mark.Value
		}
	}
	return s
}

// nowhere is the place of a clue that has none.
var nowhere = puzzle.Place{From: puzzle.Cell{Row: -1, Col: -1}}

func (s *sheet) name() string {
	if s.isFile {
		return s.Puzzle.Genre + " file"
	}
	return s.Puzzle.Genre + " link"
}

func (s *sheet) stop(code puzzle.Code, message string) {
	if s.err == nil {
		s.err = code.Errorf("%s: %s", s.name(), message)
	}
	s.body, s.lines = "", nil
}

// fail reports bad input.
func (s *sheet) fail(format string, args ...any) {
	s.stop(puzzle.BadInput, fmt.Sprintf(format, args...))
}

// refuse reports something that pzpr has and Inkling lacks.
func (s *sheet) refuse(what string) { s.stop(puzzle.Unsupported, "Inkling does not support "+what) }

// endsEarly notes that the text has run out where pzpr would have written more.
func (s *sheet) endsEarly() {
	s.Warn("%s: it ends early and may be cut short; the rest of the board is read as blank", s.name())
}

func (s *sheet) addClue(kind string, at puzzle.Place, value puzzle.Value) {
	clue := puzzle.Clue{Kind: kind, Value: value}
	if at.IsCell() {
		clue.At = []puzzle.Cell{at.From}
	} else if at != nowhere {
		clue.At = []puzzle.Cell{at.From, at.To}
	}
	s.Puzzle.Clues = append(s.Puzzle.Clues, clue)
}

// clue returns the value of the clue of one kind at a place, when writing.
func (s *sheet) clue(kind string, at puzzle.Place) (value puzzle.Value, found bool) {
	for _, clue := range s.clues[at] {
		if clue.Kind == kind {
			return clue.Value, true
		}
	}
	return puzzle.Value{}, false
}

func (s *sheet) addMark(l layer, at puzzle.Place, value puzzle.Value) {
	*s.layer(l) = append(*s.layer(l), puzzle.Mark{Place: at, Value: value})
}

// mark returns the mark at a place, or the zero Value, when writing.
func (s *sheet) mark(l layer, at puzzle.Place) puzzle.Value { return s.marks[l][at] }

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

// natural reads a token of decimal digits.
func natural(token string) (int, bool) {
	if token == "" || token[0] < '0' || token[0] > '9' {
		return 0, false
	}
	n, err := strconv.ParseInt(token, 10, 32)
	return int(n), err == nil
}
