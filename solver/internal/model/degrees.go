package model

import (
	"math/bits"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
)

// postHandshake is a lemma for lines, whatever the rules: each has two ends, so the cells' counts of lines add up to an even
// number. A board that is being set often breaks that, and the search would try every route to find it out.
func (m *Model) postHandshake() {
	const workForCell = 300
	m.Later(workForCell*int64(m.Size), func() {
		g, hasClue := m.DrawnGraph(&m.Lines), make([]bool, len(m.Lines.Meeting))
		for _, clue := range m.Clues {
			if clue.Cell != board.None {
				hasClue[clue.Cell] = true
			}
		}
		addUpTo := func(parity int, areClued bool) bool {
			for node := range g.Nodes() {
				if hasClue[node] == areClued {
					own := m.parityOf(g.At(int32(node)))
					if parity ^= own; own == board.None {
						return false
					}
				}
			}
			return parity == 0
		}
		// Lines end at clues, so most boards are cleared by those few cells.
		if m.Engine.Settle() && addUpTo(1, true) && addUpTo(0, false) {
			m.Clause()
		}
	})
}

// parityOf returns 1 if the engine sees at a glance that an odd number of some edges are drawn, 0 if even, or else None.
func (m *Model) parityOf(arcs []engine.Arc) int {
	if len(arcs) > len(board.Sides) || !m.Engine.Breathe() {
		return board.None
	}
	parity, chosen := board.None, make([]Lit, len(arcs))
	for subset := range uint(1) << len(arcs) {
		for i, arc := range arcs {
			chosen[i] = arc.Lit.Is(subset>>i&1 == 1)
		}
		if own := bits.OnesCount(subset) % 2; own != parity && m.Engine.Admits(chosen...) {
			if parity != board.None {
				return board.None
			}
			parity = own
		}
	}
	return parity
}
