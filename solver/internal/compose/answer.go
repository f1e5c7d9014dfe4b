package compose

import (
	"errors"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// withModel builds a model for a job, and halts if it is too large.
func (g *generator) withModel(b *genre.Bound, options model.Options, job func(m *model.Model)) {
	options.Lazy = true
	if err := g.tryModel(b, options, job); err != nil {
		panic(halt{err})
	}
}

// tryModel builds a model for a job, and accounts for the work. It fails if the model is too large.
func (g *generator) tryModel(b *genre.Bound, options model.Options, job func(m *model.Model)) error {
	options.Poll = g.meter.Poll
	m, err := b.Model(options)
	if errors.Is(err, model.ErrStopped) {
		panic(halt{g.meter.Err()})
	}
	if err != nil {
		return err
	}
	if !options.Tagged && options.Narrow == nil {
		g.modelWork = m.Engine.Work
	}
	job(m)
	work := m.Engine.Work + int64(40*b.SlotCount)
	m.Engine.Release()
	g.spend(work)
	return nil
}

// impose makes every solution agree with the marks.
func (g *generator) impose(m *model.Model) {
	for _, lit := range marked(m, g.marks) {
		m.Engine.AddClause(lit)
	}
}

// drawAnswer returns a random solution, or nil. It keeps as much of an old answer outside a window as it can: mostly all,
// and the model is then small.
func (g *generator) drawAnswer(b *genre.Bound, old *board.Answer, w window) *board.Answer {
	if old != nil && w.centres != nil {
		if a := g.wishedFor(b, old, w, w.holding(carried(old, b))); a != nil {
			return a
		}
	}
	return g.wishedFor(b, old, w, model.Options{})
}

// wishedFor is drawAnswer in one model. A search left to itself finds the dullest solution, such as a loop
// round four cells. So this makes a random wish for each slot, and grants in turn each one that still leaves a solution.
func (g *generator) wishedFor(b *genre.Bound, old *board.Answer, w window, options model.Options) (a *board.Answer) {
	g.withModel(b, options, func(m *model.Model) {
		if g.mirrored {
			g.mirrorAnswer(m)
		}
		g.impose(m)
		e, wishes := m.Engine, g.wishes(m, old, w)
		for i := range wishes {
			e.Prefer(wishes[len(wishes)-1-i])
		}
		if m.Solve(g.budget, nil) != engine.Satisfied {
			return
		}
		granted := make([]bool, len(wishes))
		note := func() {
			a = m.Answer()
			for i, wish := range wishes {
				granted[i] = e.IsTrue(wish)
			}
		}
		note()
		each, limit := 2*e.Work+g.budget/64, e.Work+g.budget
		for i, wish := range wishes {
			if !granted[i] && e.Work < limit && !g.meter.Out() && m.Solve(each, []model.Lit{wish}) == engine.Satisfied {
				note()
			}
			if granted[i] {
				e.AddClause(wish)
			}
		}
	})
	return a
}

// wishes lists what is asked of an answer, the most pressing first.
func (g *generator) wishes(m *model.Model, old *board.Answer, w window) (wishes []model.Lit) {
	var loose []int
	for _, slot := range ranked(m.SlotCount, func(slot int) int { return 1024*(m.Size-w.toSlot(m.Board, slot)) + g.random.IntN(1024) }) {
		if old != nil && w.toSlot(m.Board, slot) > w.radius {
			wishes = append(wishes, m.Is(slot, old.Values[slot]))
		} else if m.Choices(slot) > 0 {
			loose = append(loose, slot)
		}
	}
	g.random.Shuffle(len(loose), func(i, j int) { loose[i], loose[j] = loose[j], loose[i] })
	for _, wish := range g.plan.Wish {
		class, _ := wish.Of.Negated()
		for _, slot := range loose {
			if layer, cell := m.LayerOf(slot); layer == m.Layers[m.Layout.LayerOfClass(class)] {
				wishes = append(wishes, m.In(wish.Of)[cell].Is(g.chance(wish.Percent)))
			}
		}
	}
	if g.plan.Extremes {
		wishes = append(wishes, g.extremes(m, loose)...)
	}
	for _, slot := range loose {
		value := g.random.IntN(m.Choices(slot))
		if m.IsEdge(slot) {
			if value = 0; g.chance(positiveOr(g.plan.Drawn, 50)) {
				value = 1 + g.random.IntN(m.Choices(slot)-1)
			}
		}
		wishes = append(wishes, m.Is(slot, value))
	}
	return wishes
}

// extremes wishes in turn for each number from one end of the range, which is the same over a patch of the board.
func (g *generator) extremes(m *model.Model, slots []int) (wishes []model.Lit) {
	const patch, tried = 4, 4
	high := g.random.Uint64()
	for step := range tried {
		for _, slot := range slots {
			if row, col := m.RowCol(slot); slot < m.Size && high>>((row/patch*8+col/patch)%64)&1 == 1 {
				wishes = append(wishes, m.Holds(slot, m.Most-step))
			} else if slot < m.Size {
				wishes = append(wishes, m.Holds(slot, m.Least+step))
			}
		}
	}
	return wishes
}
