package penpa

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// canvas numbers the points of a board, its margins, and the padding of two cells round them.
type canvas struct {
	width, height            int
	top, bottom, left, right int
	// isDual says that the board's cells are the corners of the grid that is drawn.
	isDual bool
}

// dual returns the canvas whose cells are this one's corners. It has as many points, which renumber maps.
func (c canvas) dual() canvas {
	return canvas{width: c.width + 1, height: c.height + 1, top: c.top - 1, bottom: c.bottom, left: c.left - 1, right: c.right, isDual: true}
}

// renumber returns the point that a link's number stands for. On a dual canvas, centres swap with corners, and the two sorts of side.
func (c canvas) renumber(point int) int {
	sort := point / c.block()
	if !c.isDual || point < 0 || sort >= len(pointSorts) {
		return point
	}
	back := [...]int{c.columns() + 1, 0, 1, c.columns()}[sort]
	return (sort^1)*c.block() + max(point%c.block()-back, 0)
}

const padding = 2

// Points come in blocks, one point of each sort for each cell: its centre, its bottom right corner, the middle
// of its bottom and of its right side. This is the step from the cell to the other one that names the place.
var pointSorts = [...]puzzle.Cell{{}, {Row: 1, Col: 1}, {Row: 1}, {Col: 1}}

// Four more points lie inside each cell, near its corners. The texts there and by its sides are numbered
// from these blocks on, four to a cell.
const (
	cornerTexts = 1
	sideTexts   = 2
)

// The order of those points, and of the texts in the corners.
const topLeft, topRight, bottomLeft, bottomRight = 0, 1, 2, 3

// sideTextOrder is the side of each of a cell's four small texts.
var sideTextOrder = [...]board.Direction{board.Up, board.Right, board.Left, board.Down}

func (c canvas) columns() int { return c.width + c.left + c.right + 2*padding }

func (c canvas) block() int { return c.columns() * (c.height + c.top + c.bottom + 2*padding) }

func (c canvas) cell(point int) puzzle.Cell {
	point %= c.block()
	return puzzle.Cell{Row: point/c.columns() - padding - c.top + 1, Col: point%c.columns() - padding - c.left + 1}
}

func (c canvas) place(point int) puzzle.Place {
	from, step := c.cell(point), pointSorts[point/c.block()]
	return puzzle.Place{From: from, To: puzzle.Cell{Row: from.Row + step.Row, Col: from.Col + step.Col}}
}

func (c canvas) point(at puzzle.Place) int {
	sort := slices.Index(pointSorts[:], puzzle.Cell{Row: at.To.Row - at.From.Row, Col: at.To.Col - at.From.Col})
	return sort*c.block() + (at.From.Row-1+padding+c.top)*c.columns() + at.From.Col - 1 + padding + c.left
}

func (c canvas) onBoard(cell puzzle.Cell) bool {
	return cell.Row >= 1 && cell.Row <= c.height && cell.Col >= 1 && cell.Col <= c.width
}

// besideRim moves a cell of the margins in until it touches the board.
func (c canvas) besideRim(cell puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{Row: min(max(cell.Row, 0), c.height+1), Col: min(max(cell.Col, 0), c.width+1)}
}

func (c canvas) isInner(side puzzle.Place) bool { return c.onBoard(side.From) && c.onBoard(side.To) }

// sideBetween returns the side that runs from one corner's point to another's, if there is one.
func (c canvas) sideBetween(from, to int) (side puzzle.Place, found bool) {
	a, b := c.cell(min(from, to)), c.cell(max(from, to))
	switch step, touches := board.Heading(a, b); {
	case touches && step == board.Right:
		return puzzle.Between(b, puzzle.Cell{Row: b.Row + 1, Col: b.Col}), true
	case touches && step == board.Down:
		return puzzle.Between(b, puzzle.Cell{Row: b.Row, Col: b.Col + 1}), true
	}
	return side, false
}

// shows reports whether a look is on the picture, which ends half a cell beyond the margins. An import from pzpr can
// leave shapes further out. A text on the very edge counts, since it may be meant as an outside clue.
func (c canvas) shows(at puzzle.Place, seen look) bool {
	row, col := at.From.Row+at.To.Row, at.From.Col+at.To.Col
	inward := min(row+2*c.top, col+2*c.left, 2*(c.height+c.bottom+1)-row, 2*(c.width+c.right+1)-col)
	return c.isDual || inward > 0 || inward == 0 && seen.text != ""
}
