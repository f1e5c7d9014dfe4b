package basic

import (
	"slices"

	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/engine"
	"github.com/inkling-solver/inkling/internal/model"
)

// postTwoColours is a lemma for when a later rule connects all the other cells. The two colours cannot
// cross, so they make no checkerboard, and each takes one stretch of the rim.
func (r *Connected) postTwoColours(m *model.Model) {
	in := m.In(r.Of)
	later := m.Siblings[slices.Index(m.Siblings, model.Poster(r))+1:]
	if min(m.Width, m.Height) < 2 || !slices.ContainsFunc(later, func(sibling model.Poster) bool {
		other, is := sibling.(*Connected)
		return is && !other.Corners && slices.Equal(m.In(other.Of), engine.Negated(in))
	}) {
		return
	}
	PostNoCheckerboard(m, in, engine.Negated(in))
	var changes []model.Lit
	for _, side := range [...][]int{m.Rows[0], m.Rows[m.Height-1], m.Columns[0], m.Columns[m.Width-1]} {
		for i := 1; i < len(side); i++ {
			changes = append(changes, m.Differ(in[side[i-1]], in[side[i]]))
		}
	}
	m.AtMost(changes, 2)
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
