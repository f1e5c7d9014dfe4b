package search

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// narrowed returns a search for the solutions of some plain kind. A loose board most often has some, and their model
// is small and easy. That it has none proves nothing.
func (s *Search) narrowed(narrow func(*model.Model)) *Search {
	plain := New(s.Bound, s.marks, s.meter)
	plain.narrow, plain.lead = narrow, s.lead
	return plain
}

// trySmallNumbers looks for the solutions that are wanted before a model of a great many numbers is built, which alone would take longer.
func (s *Search) trySmallNumbers(wanted int) {
	const many, leastWork, workForPair = 32, 2_000_000, 1000
	if len(s.States) < many || s.narrow != nil || s.triedSmall || s.model != nil {
		return
	}
	for few := 4; few <= 8 && len(s.Solutions) < wanted; few *= 2 {
		plain := s.narrowed(func(m *model.Model) { keepStates(m, few) })
		plain.Budget = min(s.Budget, int64(leastWork+workForPair*s.Size*s.Size))
		plain.Check()
		plain.Close()
		s.triedSmall = true
		for _, a := range plain.Solutions {
			s.Offer(a)
		}
	}
}

// keepStates leaves the cells their first few states, and the numbers that clues name.
func keepStates(m *model.Model, few int) {
	if slices.ContainsFunc(m.Facts.Houses, func(house []int) bool { return len(house) > few }) {
		m.Clause() // The search would try every way to fill the house.
	}
	for cell := range m.Size {
		m.Engine.Prefer(m.Is(cell, max(0, m.Blank(cell))))
	}
	for state := few; state < len(m.States) && !m.Engine.Broken(); state++ {
		if !slices.ContainsFunc(m.Clues, func(clue board.Clue) bool { return m.StateOfNumber(clue.Number) == state }) {
			for cell := range m.Size {
				m.Never(m.Is(cell, state))
			}
		}
	}
}

// proposeRectangles has a search for small rectangles take turns, where rules compare the shapes of pieces.
// The search of the whole would stray among large pieces, and learn of their shapes one at a time.
func (s *Search) proposeRectangles() {
	const share = 4
	m := s.model
	if s.narrow != nil || s.Layout.Borders != "inner" || !m.Facts.Has(model.ShapesMatter, "") {
		return
	}
	plain, pause, proposed := s.narrowed(keepRectangles), s.firstTurn(), 0
	m.ByTurns(pause, func() int64 {
		if len(s.Solutions) > 1 || proposed > 1 || plain.exhausted && proposed == len(plain.Solutions) {
			plain.Close()
			return 0
		}
		if proposed == len(plain.Solutions) {
			plain.Budget = min(s.Budget, share*pause)
			plain.Check()
		}
		if proposed < len(plain.Solutions) {
			m.ProposeWithin(s.Budget, m.Lits(plain.Solutions[proposed]))
			proposed++
		}
		pause += pause / 2
		return pause
	})
}

// keepRectangles makes each piece a rectangle, of a dozen cells at most or as many as some clue names.
func keepRectangles(m *model.Model) {
	most := 12
	for i := range m.Clues {
		most = max(most, m.Clues[i].Number)
	}
	m.Engine.AddSized(model.True, m.UnpartedGraph(), m.In(board.AnyCell), 1, most)
	m.Facts.Ceilings = append(m.Facts.Ceilings, model.Ceiling{Most: most})
	for cell := range m.Size {
		if last := m.Next(cell, board.DownRight); last != board.None {
			ring := m.AllDrawn([]int{m.Border(cell, board.Right), m.Border(last, board.Up), m.Border(last, board.Left), m.Border(cell, board.Down)})
			// A border runs straight on through a corner, unless it ends at another that does.
			for i, border := range ring {
				m.Implies(border, ring[(i+2)%4], ring[(i+1)%4])
				m.Implies(border, ring[(i+2)%4], ring[(i+3)%4])
			}
		}
	}
}
