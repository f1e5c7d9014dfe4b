package piece

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

// Check implements rule.Rule.
func (r *Shapes) Check(a *board.Answer, fault rule.Fault) {
	pieces, pieceOf := piecesIn(a, r.Of)
	if r.Of == byBorders {
		checkParted(a, pieceOf, fault)
	}
	meets := meetingsAt(a.Board, r.Meet)
	if len(meets) > 0 {
		pieces, pieceOf = meets.part(a, pieceOf, fault)
	}
	held := countClues(a.Board, r.One, pieceOf, len(pieces))
	for i, piece := range pieces {
		if !r.inFamily(a.Grid, piece) || r.One != "" && held[i] != 1 {
			fault(piece...)
		}
	}
	for role, kind := range r.kinds() {
		for _, clue := range a.CluesOf(kind) {
			if i := pieceOf[clue.Cell]; i != board.None && held[i] <= 1 && !describes(a.Grid, role, clue, pieces[i], pieceOf) {
				fault(pieces[i]...)
			}
		}
	}
	if r.Bank != "" {
		r.checkBank(a, pieces, fault)
	}
	if r.Apart || r.Differ != "" {
		r.checkTouching(a, pieces, pieceOf, meets, fault)
	}
}

// countClues counts the clues of a kind in each piece.
func countClues(b *board.Board, kind board.Kind, pieceOf []int, pieces int) []int {
	held := make([]int, pieces)
	for _, clue := range b.CluesOf(kind) {
		if i := pieceOf[clue.Cell]; i != board.None {
			held[i]++
		}
	}
	return held
}

// bounds returns the smallest rectangle round some cells.
func bounds(g *board.Grid, cells []int) (top, left, width, height int) {
	top, left = g.RowCol(cells[0])
	bottom, right := top, left
	for _, cell := range cells {
		row, col := g.RowCol(cell)
		top, left, bottom, right = min(top, row), min(left, col), max(bottom, row), max(right, col)
	}
	return top, left, right - left + 1, bottom - top + 1
}

func (r *Shapes) inFamily(g *board.Grid, piece []int) bool {
	top, left, width, height := bounds(g, piece)
	switch r.Shape {
	case "rectangle":
		return len(piece) == width*height
	case "square":
		return len(piece) == width*height && width == height
	case "ell":
		for corner := range 4 {
			row, col := top+corner/2*(height-1), left+corner%2*(width-1)
			if !slices.ContainsFunc(piece, func(cell int) bool { return cell/g.Width != row && cell%g.Width != col }) {
				return width > 1 && height > 1
			}
		}
		return false
	}
	return r.Size == 0 || len(piece) == r.Size
}

// describes reports whether a clue is true of the piece that it lies in.
func describes(g *board.Grid, role int, clue *board.Clue, piece, pieceOf []int) bool {
	var joined []board.Direction
	for _, side := range board.Sides {
		if next := g.Next(clue.Cell, side); next != board.None && pieceOf[next] == pieceOf[clue.Cell] {
			joined = append(joined, side)
		}
	}
	_, _, width, height := bounds(g, piece)
	switch word := clue.Value.Word(); {
	case role == roleBend:
		return len(joined) == 2 && joined[0] != joined[1].Opposite()
	case role == roleOne || clue.Value.IsZero() || clue.Value.IsUnknown():
		return true
	case role == roleArea:
		return len(piece) == clue.Number
	case role == roleSide:
		return width == clue.Number && height == clue.Number
	case role == roleOutline:
		return len(board.Sides)-len(joined) == clue.Number
	case role == roleAspect:
		return word == "wide" && width > height || word == "tall" && width < height || word == "square" && width == height
	case role == roleLetter:
		return g.ShapeOf(piece).Congruent(shapeNamed(word, len(piece)))
	default:
		return len(joined) == 1 && joined[0].String() == word
	}
}

func (r *Shapes) checkBank(a *board.Answer, pieces [][]int, fault rule.Fault) {
	left := r.bankKeys(a.Board)
	for _, piece := range pieces {
		if i, found := slices.BinarySearch(left, shapeKey(a.ShapeOf(piece))); found {
			left = slices.Delete(left, i, i+1)
		} else {
			fault(piece...)
		}
	}
	if len(left) > 0 && !r.Spare {
		fault()
	}
}

func (r *Shapes) checkTouching(a *board.Answer, pieces [][]int, pieceOf []int, meets meetings, fault rule.Fault) {
	touching, keys := a.Around, make([]string, len(pieces))
	if r.Of == byBorders {
		touching = a.Neighbours
	}
	for i := 0; i < len(pieces) && !r.Apart; i++ {
		if shape := a.ShapeOf(pieces[i]); r.Differ == "shape" {
			keys[i] = shapeKey(shape)
		} else {
			keys[i] = shape.String()
		}
	}
	for cell, one := range pieceOf {
		for _, next := range touching(cell) {
			if other := pieceOf[next]; one != board.None && other > one && keys[one] == keys[other] && !meets.has(cell, next) {
				fault(cell, next)
			}
		}
	}
}
