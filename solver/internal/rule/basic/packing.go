package basic

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// postPacking is a lemma for scattered walls, of which some cells must hold many.
//
// A wall ties its four corners together, the whole rim counts as one corner, and the ties never close a cycle.
// So the cells' corners can afford one tie fewer than there are of them. A wall costs three ties, or one less
// for each side on the rim. What is left over bounds the waste: each corner that no wall touches,
// and each two cells along the rim that hold none.
func postPacking(m *model.Model, walls model.Cells, cells []int, least int) {
	const mostWaste = 12
	member := m.Shared("packed cells", func() any { return make(board.Set, m.Size) }).(board.Set)
	for _, cell := range cells {
		member[cell] = true
	}
	var wastes [][4]model.Lit // each is a waste if none of its literals is true
	rim := 0
	for _, cell := range cells {
		for _, d := range board.Sides {
			ahead, beside := m.Next(cell, d), m.Next(cell, d.Clockwise())
			group := [4]int{cell, ahead, beside, m.Next(ahead, d.Clockwise())}
			if ahead == board.None {
				rim, group = 1, [4]int{cell, beside, board.None, board.None}
			}
			if ahead == board.None && startsPair(m.Grid, member, cell, d.Clockwise()) || ahead != board.None && beside != board.None &&
				!slices.ContainsFunc(group[:], func(other int) bool { return other < cell && member[other] }) {
				wastes = append(wastes, wallsAmong(walls, member, group))
			}
		}
	}
	for _, cell := range cells {
		member[cell] = false
	}
	if spare := len(wastes) + rim - 1 - 3*least; spare <= min(mostWaste, len(wastes)/4) {
		wasted := make([]model.Lit, len(wastes))
		for i := range wastes {
			wasted[i] = m.Or(wastes[i][:]...).Not()
		}
		m.AtMost(wasted, spare)
	}
}

// startsPair reports whether an even number of members come just before a cell, going in a direction.
func startsPair(g *board.Grid, member board.Set, cell int, d board.Direction) bool {
	starts := true
	for cell = g.Next(cell, d.Opposite()); member.Has(cell); cell = g.Next(cell, d.Opposite()) {
		starts = !starts
	}
	return starts
}

func wallsAmong(walls model.Cells, member board.Set, cells [4]int) (lits [4]model.Lit) {
	for i, cell := range cells {
		if lits[i] = model.False; member.Has(cell) {
			lits[i] = walls[cell]
		}
	}
	return lits
}

// isScattered reports whether the rules keep the cells of a class apart and the rest connected.
func isScattered(m *model.Model, class board.Class) bool {
	return m.Shared("scattered "+string(class), func() any {
		walls := m.In(class)
		return m.IsConnected(engine.Negated(walls)) && isPlane(m) && m.AreApart(walls)
	}).(bool)
}

// isDense reports whether some cells must hold so many walls that postPacking could tell anything.
func isDense(cells []int, least int) bool {
	const fewestWalls = 3
	return least >= fewestWalls && 4*least >= len(cells)
}
