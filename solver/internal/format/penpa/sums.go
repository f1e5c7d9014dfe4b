package penpa

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// readSums reads a Kakuro cell, whatever its shade of grey. In the margins it may hold only the sum that faces the board.
func (r *reader) readSums(at puzzle.Place, seen look) bool {
	site, sums := board.InCell, []puzzle.Value{parseNumber(seen.sums[0]), parseNumber(seen.sums[1])}
	if !r.problem.onBoard(at.From) {
		site = board.Outside
	}
	i := slices.IndexFunc(r.layout.Clues, func(kind board.ClueKind) bool { return kind.Draw == "sums" && kind.At == site })
	if i < 0 || !at.IsCell() || seen.fill != "" && !isDark(seen.fill) {
		return false
	}
	kind, value := &r.layout.Clues[i], puzzle.List(sums...)
	own := clueLook(r.layout, kind, value)
	if seen.fill, seen.colour = "", ""; own != seen {
		return false
	}
	if seen.sums != [2]string{} {
		r.noteManner(kind, at, own, seen)
	}
	switch _, inward := r.grid.EdgeOf(at.From); {
	case site == board.InCell:
		r.add(kind, value, at.From)
	case seen.sums == [2]string{}:
	case inward == board.Right && sums[1].IsZero():
		r.add(kind, sums[0], at.From)
	case inward == board.Down && sums[0].IsZero():
		r.add(kind, sums[1], at.From)
	default:
		return false
	}
	return true
}
