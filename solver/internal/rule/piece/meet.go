package piece

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// meetings lists, for each cell, those that face it across a clue on a side or corner. They are never in its group.
type meetings map[int][]int

func meetingsAt(b *board.Board, kind board.Kind) meetings {
	all := meetings{}
	for _, clue := range b.CluesOf(kind) {
		for _, cell := range clue.Cells {
			for _, other := range clue.Cells {
				if b.Distance(cell, other) == (len(clue.Cells)+1)/2 {
					all[cell] = append(all[cell], other)
				}
			}
		}
	}
	return all
}

func (all meetings) has(cell, other int) bool { return slices.Contains(all[cell], other) }

// part cuts groups where they meet, and reports those that then still lie on both sides.
func (all meetings) part(a *board.Answer, pieceOf []int, fault func(cells ...int)) (pieces [][]int, partOf []int) {
	pieces = a.Components(func(cell int) bool { return pieceOf[cell] != board.None }, func(cell, next int) bool { return !all.has(cell, next) })
	partOf = indexCells(a.Size, pieces)
	for cell, part := range partOf {
		for _, other := range all[cell] {
			if part != board.None && other > cell && partOf[other] == part {
				fault(cell, other)
			}
		}
	}
	return pieces, partOf
}
