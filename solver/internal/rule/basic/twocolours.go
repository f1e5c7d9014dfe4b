package basic

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// areTwoColours reports whether each cell is in just one of two classes, or else known to be in both.
func areTwoColours(m *model.Model, one, other model.Cells) bool {
	rest := engine.Negated(one)
	for cell := range rest {
		if m.Engine.IsTrue(one[cell]) && m.Engine.IsTrue(other[cell]) {
			rest[cell] = model.True
		}
	}
	return m.SameCells(other, rest)
}

// postTwoColours is a lemma for two colours that are each connected. They cannot cross, so they make no checkerboard,
// and the sides between them make one curve, which may close outside the board.
// Cells of both colours break the curve, and Euler's formula bounds how often it may then touch itself or the rim.
func postTwoColours(m *model.Model, one, other model.Cells) {
	// The nodes are the inner corners, each numbered as the cell above left of it, and the outside.
	outside := int32(m.Size)
	corner := func(cell int) int32 {
		if m.Next(cell, board.DownRight) == board.None {
			return outside
		}
		return int32(cell)
	}
	colour := func(corner int32) int { // as on a chessboard
		if corner == outside {
			return 0
		}
		row, col := m.RowCol(int(corner))
		return 1 - 2*((row+col)%2)
	}
	isBoth := func(cell int) bool { return m.Engine.IsTrue(one[cell]) && m.Engine.IsTrue(other[cell]) }
	var edges []engine.Edge
	var touches []model.Lit
	var weights, colours []int
	// Spare is twice the greatest length of the curve: the ends that its edges have to share out.
	spare, surplus, isWhole := 2*(m.Width-1)*(m.Height-1)+2, 0, true
	for cell := range m.Size {
		if isBoth(cell) {
			spare, isWhole = spare-2, false
		}
		for _, way := range [...][2]board.Direction{{board.Right, board.Up}, {board.Down, board.Left}} {
			switch next := m.Next(cell, way[0]); {
			case next == board.None || isBoth(cell) != isBoth(next):
			case isBoth(cell):
				spare += 2
			default:
				e := engine.Edge{From: corner(m.Next(cell, way[1])), To: corner(cell), Lit: m.Differ(one[cell], one[next])}
				if edges = append(edges, e); e.From == outside || e.To == outside {
					touches, weights, colours = append(touches, e.Lit), append(weights, 1), append(colours, colour(e.From)+colour(e.To))
				}
			}
		}
	}
	curve := engine.NewGraph(m.Size+1, edges)
	for node := range outside {
		var lits []model.Lit
		for _, arc := range curve.At(node) {
			lits = append(lits, arc.Lit)
		}
		// A corner takes half of its edges, or all of them. One that takes none is in a 2×2 block, which costs as much.
		half := (len(lits) + 1) / 2
		if spare, surplus = spare-half, surplus+half*colour(node); len(lits) > 1 && !isWhole {
			touches, weights, colours = append(touches, m.And(lits...)), append(weights, half), append(colours, -half*colour(node))
		}
	}
	m.Sum(touches, weights, 0, spare)
	// Where neither colour fills a 2×2 block, the curve passes every inner corner, and their colours alternate along it.
	if m.HasTrait(model.No2x2, one) && m.HasTrait(model.No2x2, other) {
		m.Sum(touches, colours, surplus, surplus)
	}
	if isWhole {
		PostNoCheckerboard(m, one, other)
		m.NoSubloop(curve)
	}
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
