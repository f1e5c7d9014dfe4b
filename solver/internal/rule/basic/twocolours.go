package basic

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// postTwoColours is a lemma for when a later rule connects all the other cells. The two colours cannot
// cross, so they make no checkerboard, and the sides between them make one curve, which may close outside the board.
func postTwoColours(m *model.Model, in model.Cells) {
	PostNoCheckerboard(m, in, engine.Negated(in))
	// The nodes are the inner corners, each numbered as the cell above left of it, and the outside.
	outside := int32(m.Size)
	corner := func(cell int) int32 {
		if m.Next(cell, board.DownRight) == board.None {
			return outside
		}
		return int32(cell)
	}
	var edges []engine.Edge
	var atRim []model.Lit
	for cell := range m.Size {
		for _, way := range [...][2]board.Direction{{board.Right, board.Up}, {board.Down, board.Left}} {
			if next := m.Next(cell, way[0]); next != board.None {
				e := engine.Edge{From: corner(m.Next(cell, way[1])), To: corner(cell), Lit: m.Differ(in[cell], in[next])}
				if edges = append(edges, e); e.From == outside || e.To == outside {
					atRim = append(atRim, e.Lit)
				}
			}
		}
	}
	m.AtMost(atRim, 2)
	m.NoSubloop(engine.NewGraph(m.Size+1, edges))
}

// PostNoCheckerboard keeps two classes from taking the two diagonals of a 2×2 block.
func PostNoCheckerboard(m *model.Model, one, other model.Cells) {
	for cell := range m.Size {
		if m.Next(cell, board.DownRight) != board.None {
			below := cell + m.Width
			m.Never(one[cell], other[cell+1], other[below], one[below+1])
			m.Never(other[cell], one[cell+1], one[below], other[below+1])
		}
	}
}
