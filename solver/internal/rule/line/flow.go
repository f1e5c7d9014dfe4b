package line

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// flow gives the lines a direction of travel, which is no part of the answer.
// Each literal says that a cell is entered, or left, heading in a direction.
type flow struct{ into, out exits }

func newFlow(m *model.Model) flow {
	f := flow{make(exits, m.Size), make(exits, m.Size)}
	for cell := range m.Size {
		f.into[cell] = [4]model.Lit{model.False, model.False, model.False, model.False}
		f.out[cell] = f.into[cell]
	}
	m.Define(func() {
		for _, e := range m.Lines.Edges {
			line := m.Drawn(e.Slot)
			if m.Engine.IsFalse(line) {
				continue
			}
			d, _ := m.Toward(e.From, e.To)
			there, back := m.New(), m.New()
			f.out[e.From][d], f.into[e.To][d] = there, there
			f.out[e.To][d.Opposite()], f.into[e.From][d.Opposite()] = back, back
			m.Implies(line, there, back)
			m.Implies(there, line)
			m.Implies(back, line)
			m.Never(there, back)
		}
	})
	return f
}

// postOnward lets a cell be passed once, or twice going straight.
func (f flow) postOnward(m *model.Model, cell int) {
	for _, ends := range [...][2]*[4]model.Lit{{&f.into[cell], &f.out[cell]}, {&f.out[cell], &f.into[cell]}} {
		near, far := ends[0], ends[1]
		for _, d := range board.Sides {
			right, left := d.Clockwise(), d.Clockwise().Opposite()
			m.Implies(near[d], far[d], far[right], far[left])
			m.Implies(near[d], far[d], near[right].Not())
			m.Implies(near[d], far[d], near[left].Not())
			if d < board.Down {
				m.Never(near[d], near[d.Opposite()])
			}
		}
	}
}
