package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
)

// legible returns an edited puzzle, or nil if one of the clues that were put in it and another would hide each other.
// A board allows that of clues that stack or span, but the picture would then be of another puzzle.
func legible(b *genre.Bound, placed ...int) *genre.Bound {
	for _, index := range placed {
		if b != nil && index != board.None && isHidden(b.Board, index) {
			return nil
		}
	}
	return b
}

func isHidden(b *board.Board, index int) bool {
	for i := range b.Clues {
		if i != index && overlap(&b.Clues[i], &b.Clues[index]) && !queue(b, &b.Clues[i], &b.Clues[index]) {
			return true
		}
	}
	return false
}

// queue reports whether two clues stand one behind the other outside the board, as kinds that both fill it must.
func queue(b *board.Board, one, other *board.Clue) bool {
	fills := func(clue *board.Clue) bool {
		return clue.Type.At == board.Outside && slices.Contains(b.Layout.Generate.Fill, board.Kind(clue.Kind))
	}
	return one.Kind != other.Kind && fills(one) && fills(other)
}

// overlap reports whether two clues are drawn over each other.
func overlap(a, b *board.Clue) bool {
	switch one, other := a.Type, b.Type; {
	case one.At == board.OnPath && other.At == board.OnPath:
		return pathsMerge(a, b)
	case spans(one) && spans(other):
		return one.At != board.OnPath && other.At != board.OnPath && (one.Stacks == other.Stacks || hasValues(a, b)) && shareCell(a.Cells, b.Cells)
	case spans(one), spans(other), len(a.At) == 0, !samePlace(a.At, b.At):
		return false
	case one.At == board.InRoom || other.At == board.InRoom:
		return one.At == other.At
	case one.At == board.InCell && other.At == board.InCell:
		// A kind that stacks is a tint or a frame, which shows under one other clue.
		return one.Stacks && other.Stacks || hasValues(a, b)
	}
	return true
}

func hasValues(a, b *board.Clue) bool { return a.Type.Value != nil && b.Type.Value != nil }

func shareCell(cells, others []int) bool {
	return slices.ContainsFunc(cells, func(cell int) bool { return slices.Contains(others, cell) })
}

// pathsMerge reports whether two lines meet in any way but a crossing of two kinds, after which each can still be followed.
func pathsMerge(a, b *board.Clue) bool {
	for i, cell := range a.Cells {
		j := slices.Index(b.Cells, cell)
		if j >= 0 && (a.Kind == b.Kind || min(i, j) == 0 || i == len(a.Cells)-1 || j == len(b.Cells)-1 ||
			a.Cells[i+1] == b.Cells[j+1] || a.Cells[i+1] == b.Cells[j-1]) {
			return true
		}
	}
	return false
}
