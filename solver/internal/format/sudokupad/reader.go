package sudokupad

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/colour"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

const genre = "sudoku"

// Limits on a grid's side, margins included, and on the cells that all its clues and drawings touch.
// Drawings are matched with clues and each other, in time that grows with the square of their number.
const (
	maxSide    = 32
	maxTouches = 8000
)

// reader holds what both editors' readers gather.
type reader struct {
	document.Document
	request document.Request
	layout  *board.Layout
	grid    *board.Grid
	// margin counts the editor's rows above the board and its columns to the left, and columns all that it has.
	margin  puzzle.Cell
	columns int
	// regionOf labels each cell's region, or is None.
	regionOf []int
	drawings []*drawing
	// sheet is the rules in words, and plainSheet the same as plainWords has them.
	sheet, plainSheet string
	// waivesLines says that rows and columns hold no rule of their own. CagedLines are those that a cage stands in for.
	waivesLines bool
	cagedLines  map[puzzle.Cell]bool
	// givesAllDifferences says that the negative constraint is for each difference on a dot, and not only for 1.
	givesAllDifferences bool
	touches             int
	// isTrial says that this is a copy, on which an assignment is tried out.
	isTrial bool
	// err is the first refusal. Reading may go on after it.
	err error
}

func read(source string, request document.Request, gather func(*reader) error) (document.Document, error) {
	r := &reader{request: request, cagedLines: map[puzzle.Cell]bool{}}
	r.Puzzle = &puzzle.Puzzle{Genre: genre}
	_, r.layout, r.err = request.Layout(genre)
	if r.err == nil {
		r.fail(gather(r))
	}
	if r.err == nil {
		r.interpret()
	}
	if r.err != nil {
		return r.Document, fmt.Errorf("%s: %w", source, r.err)
	}
	return r.Document, nil
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) refuse(format string, args ...any) {
	r.fail(puzzle.Unsupported.Errorf("Inkling lacks "+format, args...))
}

// hasRoomFor counts cells against the limit.
func (r *reader) hasRoomFor(cells int) bool {
	if r.touches += max(cells, 1); r.touches > maxTouches {
		r.fail(puzzle.TooLarge.Errorf("its clues and drawings touch more than the limit of %d cells", maxTouches))
	}
	return r.err == nil
}

func (r *reader) add(kind string, value puzzle.Value, at ...puzzle.Cell) {
	if r.hasRoomFor(len(at)) {
		r.Puzzle.Clues = append(r.Puzzle.Clues, puzzle.Clue{Kind: kind, At: at, Value: value})
	}
}

// uses reports whether an option is on, or a kind of clue is on the board.
func (r *reader) uses(name string) bool {
	return r.Puzzle.Options[name].Bool() || slices.ContainsFunc(r.Puzzle.Clues, func(c puzzle.Clue) bool { return c.Kind == name })
}

// text returns a string or a number, which the editors use for one another.
func text(node jsontree.Node) string {
	if node.Kind == jsontree.Number {
		return strconv.FormatFloat(node.Number, 'f', -1, 64)
	}
	return strings.TrimSpace(node.Text)
}

// isSet reports whether a value says anything.
func isSet(node jsontree.Node) bool {
	return node.Bool || node.Number != 0 || node.Text != "" || len(node.Items) > 0
}

// isTrue reads a switch, which export scripts also write as a text or a number.
func isTrue(node jsontree.Node) bool {
	return isSet(node) && !strings.EqualFold(text(node), "false") && text(node) != "0"
}

const black, white = colour.Black, colour.White

func colourOf(node jsontree.Node) string {
	if index := number(text(node)); index != board.None && index < len(vocabulary().Palette) && len(text(node)) < 3 {
		return colour.Parse(vocabulary().Palette[index])
	}
	return colour.Parse(text(node))
}

// number reads a small whole number, or returns None.
func number(text string) int {
	if n, err := strconv.ParseUint(text, 10, 16); err == nil {
		return int(n)
	}
	return board.None
}

// digit reads a number that a cell may hold, or returns None. Past 9, letters count on from A.
func (r *reader) digit(text string) int {
	n := number(text)
	if len(text) == 1 && n == board.None {
		n = strings.Index("ABCDEFG", strings.ToUpper(text))
		if n >= 0 {
			n += 10
		}
	}
	if n < 1 || n > r.grid.Width {
		return board.None
	}
	return n
}

// digits reads a list of them, or a text that has one in each word or character. If one is no digit, the list is nil.
func (r *reader) digits(list jsontree.Node) (values []puzzle.Value) {
	if !isSet(list) {
		return nil
	}
	words := strings.Fields(strings.ReplaceAll(text(list), ",", " "))
	if len(words) == 1 || r.grid.Width < 10 {
		words = strings.Split(strings.Join(words, ""), "")
	}
	for _, item := range list.Items {
		words = append(words, text(item))
	}
	for _, word := range words {
		if r.digit(word) == board.None {
			return nil
		}
		values = append(values, puzzle.Number(r.digit(word)))
	}
	return values
}

// readGiven takes a given outside the board for a drawing.
func (r *reader) readGiven(at puzzle.Cell, value string) {
	switch {
	case value == "":
	case !r.isInside(at):
		r.draw(drawing{shape: "text", colour: black, text: value, points: centres(at)})
	case r.digit(value) == board.None:
		r.refuse("Sudoku with other digits than 1 to %d, such as the %s at %v", r.grid.Width, spelling.Quote(value), at)
	default:
		r.add("number", puzzle.Number(r.digit(value)), at)
	}
}

// readSolution keeps the setter's answer, which lists the editor's cells or only the board's. One that leaves a cell
// without a digit of ours may be the answer under other rules.
func (r *reader) readSolution(answer jsontree.Node) {
	var entries []string
	for _, item := range answer.Items {
		entries = append(entries, text(item))
	}
	if whole := strings.TrimPrefix(text(answer), "#"); strings.Contains(whole, ",") {
		entries = strings.Split(strings.ReplaceAll(whole, " ", ""), ",")
	} else if whole != "" {
		entries = strings.Split(strings.ReplaceAll(whole, "\n", ""), "")
	}
	if strings.Trim(strings.Join(entries, ""), "0.? ") == "" {
		return
	}
	margin, columns := r.margin, r.columns
	if len(entries) == r.grid.Size {
		margin, columns = puzzle.Cell{}, r.grid.Width
	}
	var cells puzzle.Layer
	for cell := range r.grid.Size {
		row, col := r.grid.RowCol(cell)
		i := (row+margin.Row)*columns + col + margin.Col
		if i >= len(entries) || r.digit(entries[i]) == board.None {
			at := r.grid.Name(cell)
			r.ask(puzzle.Unexplained{ID: "solution", Places: []puzzle.Place{puzzle.At(at)},
				Text: fmt.Sprintf("the stored solution, which has no digit from 1 to %d at %v", r.grid.Width, at)})
			return
		}
		cells = append(cells, puzzle.Mark{Place: puzzle.At(r.grid.Name(cell)), Value: puzzle.Number(r.digit(entries[i]))})
	}
	r.Solution.Cells = cells
}
