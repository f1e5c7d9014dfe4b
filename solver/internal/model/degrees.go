package model

import (
	"math/bits"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
)

// postDegrees is a lemma for whatever joins cells: lines, or else the sides with no border, or else those within a connected class.
// It counts the joins at each cell, and refutes totals that cannot be. A board that is being set often has such,
// and the search would try every route.
func (m *Model) postDegrees() {
	const workForCell = 4000
	m.Later(workForCell*int64(m.Size), func() {
		if !m.Engine.Settle() {
			return
		}
		g := joins{in: slices.Repeat(Cells{True}, m.Size)}
		switch {
		case len(m.Lines.Edges) > 0:
			g.Graph = m.DrawnGraph(&m.Lines)
		case len(m.Borders.Edges) > 0:
			g.Graph = m.UnpartedGraph()
		default:
			g = joins{m.PlainGraph(), m.Facts.Connected[0]}
		}
		if m.hasSpareEnd(g) || m.isLopsided(g) {
			m.Clause()
		}
	})
}

// joins are the edges of a graph between the cells that are in. Either all its edges or all its cells are True.
type joins struct {
	*engine.Graph
	in Cells
}

const anyDegree = 1<<32 - 1

// degrees has a bit for each count of a node's edges that the engine admits at a glance.
func (m *Model) degrees(g joins, node int) (admitted uint32) {
	arcs := g.At(int32(node))
	if len(arcs) > len(board.Sides) || !m.Engine.Breathe() {
		return anyDegree
	}
	chosen := append(make([]Lit, len(arcs)), g.in[node])
	if !m.Engine.IsTrue(g.in[node]) {
		admitted = 1
	}
	for subset := range uint(1) << len(arcs) {
		for i, arc := range arcs {
			if arc.Lit == True {
				arc.Lit = g.in[arc.To]
			}
			chosen[i] = arc.Lit.Is(subset>>i&1 == 1)
		}
		if degree := uint32(1) << bits.OnesCount(subset); admitted&degree == 0 && m.Engine.Admits(chosen...) {
			admitted |= degree
		}
	}
	return admitted
}

// hasSpareEnd reports whether the degrees add up to an odd number, though each edge has two ends.
func (m *Model) hasSpareEnd(g joins) bool {
	const evens, odds = 0x5555_5555, 0xAAAA_AAAA
	hasClue := make([]bool, g.Nodes())
	for _, clue := range m.Clues {
		if clue.Cell != board.None {
			hasClue[clue.Cell] = true
		}
	}
	addUpTo := func(odd, areClued bool) bool {
		for node := range hasClue {
			if hasClue[node] != areClued {
				continue
			}
			if admitted := m.degrees(g, node); admitted&evens == 0 {
				odd = !odd
			} else if admitted&odds != 0 {
				return false
			}
		}
		return !odd
	}
	// Lines end at clues, so those few cells clear most boards.
	return addUpTo(true, true) && addUpTo(false, false)
}

// isLopsided reports whether the cells of one colour of a chessboard need more edges than the others can take.
func (m *Model) isLopsided(g joins) bool {
	colour := func(node int32) int { return (int(node)/m.Width + int(node)%m.Width) % 2 }
	if slices.ContainsFunc(g.Edges, func(e engine.Edge) bool { return colour(e.From) == colour(e.To) }) {
		return false
	}
	var least, most [2]int
	for node := range g.Nodes() {
		admitted, side := m.degrees(g, node), colour(int32(node))
		least[side], most[side] = least[side]+bits.TrailingZeros32(admitted), most[side]+bits.Len32(admitted)-1
		if slack := most[0] + most[1] - least[0] - least[1]; admitted == anyDegree || slack > m.Width+m.Height {
			return false
		}
	}
	return least[0] > most[1] || least[1] > most[0]
}
