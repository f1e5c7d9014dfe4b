package line

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
)

func init() {
	rule.Register("snake", rule.Nothing, "The {of} cells form one snake, one cell wide, which does not touch itself, even at a corner.", &Snake{})
}

// Snake makes the cells of a class one path of at least one cell.
type Snake struct {
	Of board.Class `json:"of" doc:"The cells of the snake."`
}

// Post implements rule.Rule.
func (r *Snake) Post(m *model.Model) {
	in, g := m.In(r.Of), m.CellGraph(nil)
	ends := make([]model.Lit, m.Size)
	for cell := range m.Size {
		near := in.Pick(m.Neighbours(cell))
		counted := m.Unary(near, 3)
		ends[cell] = m.And(in[cell], counted[2].Not())
		m.Why("the snake cannot branch at {at}", cell).Breaks("the snake branches at {at}").Never(in[cell], counted[3])
		if block, fits := m.Block(cell); fits {
			a, b, c, d := in[block[0]], in[block[1]], in[block[2]], in[block[3]]
			m.Why("the snake cannot touch itself in the 2×2 block at {at}", block[:]...)
			m.Never(a, b, c, d)
			m.Never(a, d, b.Not(), c.Not())
			m.Never(b, c, a.Not(), d.Not())
		}
	}
	m.Why("the snake has only two ends").AtMost(ends, 2)
	m.Why("the snake must have an end").Clause(ends...)
	m.Why("the snake cannot close on itself").Forest(g, in)
	m.Why("every part of the snake must be able to reach the rest").Breaks("one part of the snake is cut off from the rest").Connected(g, in)
}

// Check implements rule.Rule.
func (r *Snake) Check(a *board.Answer, fault rule.Fault) {
	in, hasEnd := a.In(r.Of), false
	for cell, member := range in {
		near := in.Count(a.Neighbours(cell))
		if hasEnd = hasEnd || member && near < 2; member && near > 2 {
			fault(cell)
		}
		if block, fits := a.Block(cell); fits && in.Count(block[:]) >= 2 && in[block[0]] == in[block[3]] && in[block[1]] == in[block[2]] {
			fault(block[0], block[1], block[2], block[3])
		}
	}
	if !hasEnd {
		fault()
	}
	basic.FaultAllButLargest(a.Components(in.Has, nil), fault)
}
