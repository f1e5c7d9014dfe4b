package line

import (
	"math"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
	"github.com/inkling-solver/inkling/solver/internal/travel"
)

// scout is a lemma for Links. Two moves change one line of a solution and leave a solution: cutting a U-turn short,
// and flipping a corner into an empty cell. Flip only towards one side of the board, and the moves must end, in a
// solution that is settled. Those are far fewer than all. Once the scout has listed them, every solution must keep
// the part of one of them that no rerouting can shift.
//
// It searches a model of its own, of this rule alone, so that no mark or other rule can spoil the argument. It takes
// turns with the main search, which those may make the easier one, and offers it each solution that it finds.
type scout struct {
	*Links
	main, own *model.Model
	// tight looks only where no corner could flip either way. That proves nothing, but soon finds a full board.
	tight bool
	found []*board.Answer
	// allButOne is the last solution less a strand that has another way, for the main search to complete at the next turn.
	allButOne []int
	// due is the main search's work at which the next turn falls, and leastTurn the least between two.
	due, leastTurn int64
	// router has the first part of each turn, until the board has shown itself to be full, or loose.
	router *router
}

const (
	// mostSettled is where the scout gives up: a board with so many is loose.
	mostSettled = 8
	// shortTurn is the work, for each cell, that takes the main search across the board.
	shortTurn = 40
	// scoutsShare is how many times longer the scout's turns are.
	scoutsShare = 24
)

func (s *scout) turn() int64 { return max(s.leastTurn, s.due/8) }

func (s *scout) waitForTurn() {
	s.due += s.turn()
	s.main.Later(s.due, s.takeTurn)
}

func (s *scout) takeTurn() {
	main, work := s.main.Engine, s.turn()
	if s.allButOne != nil {
		s.main.Propose(s.main.AllDrawn(s.allButOne))
		s.allButOne = nil
		s.waitForTurn()
		return
	}
	if s.router != nil && s.route(scoutsShare*work/2) {
		s.waitForTurn()
		return
	}
	if s.own == nil {
		var err error
		if s.own, err = model.Build(s.main.Board, []model.Poster{s}, model.Options{NoLemmas: true, Poll: main.Poll}); err != nil {
			return
		}
	}
	e := s.own.Engine
	began := e.Work
	status := e.SolveWithin(scoutsShare*work, nil)
	main.Work += e.Work - began
	if status == engine.Satisfied {
		a := s.own.Answer()
		drawn := travel.Slots(slices.Concat(travel.Strands(a)...))
		e.AddClause(engine.Negated(s.own.AllDrawn(drawn))...)
		s.found, s.allButOne = append(s.found, a), withoutALooseStrand(a)
		s.propose(drawn)
		if !slices.Contains(a.In(board.OnLine.Not()), true) {
			s.router = nil
		}
	}
	switch {
	case s.tight && (status == engine.Refuted || len(s.found) == 2):
		e.Release()
		s.own, s.tight, s.found = nil, false, nil
	case status == engine.Refuted:
		s.conclude()
		return
	}
	if len(s.found) < mostSettled && main.Breathe() {
		s.waitForTurn()
	}
}

// route reports whether the router found a solution within so much work.
func (s *scout) route(work int64) bool {
	for end := s.main.Engine.Work + work; s.main.Engine.Work < end && s.main.Engine.Breathe(); {
		drawn := s.router.round()
		s.main.Engine.Work += int64(s.router.work)
		if drawn != nil {
			if s.router.found == mostSettled {
				s.router = nil
			}
			s.propose(drawn)
			return true
		}
	}
	return false
}

// propose offers the main search a solution of this rule.
func (s *scout) propose(drawn []int) {
	lines := make([]model.Lit, 0, len(s.main.Lines.Edges))
	isDrawn := make(board.Set, s.main.SlotCount)
	for _, slot := range drawn {
		isDrawn[slot] = true
	}
	for _, e := range s.main.Lines.Edges {
		lines = append(lines, s.main.Drawn(e.Slot).Is(isDrawn[e.Slot]))
	}
	s.main.Propose(lines)
}

func (s *scout) conclude() {
	var cases []model.Lit
	for _, a := range s.found {
		cases = append(cases, s.main.And(s.main.AllDrawn(fixedLines(a))...))
	}
	s.main.Clause(cases...)
}

// Post builds the scout's own model, in which each corner that opens ahead must wrap round a clue.
// Its search sweeps the board from that side, where the lines are packed and so all but forced.
func (s *scout) Post(m *model.Model) {
	s.postLines(m)
	ends := basic.Covered(m.Board, s.Clue)
	ahead := easiestSweep(m.Grid, ends)
	for _, one := range board.Sides {
		other, corners := one.Clockwise(), make(model.Cells, m.Size)
		isSettled := s.tight || one == ahead || other == ahead
		for cell := 0; isSettled && cell < m.Size; cell++ {
			corners[cell] = m.And(drawn(m, cell, one), drawn(m, cell, other))
		}
		for cell := range m.Size {
			across := m.Next(m.Next(cell, one), other)
			if across == board.None || m.Blocked(across) {
				continue
			}
			// Inside a corner that is no U-turn lies nothing, a clue, or another such corner.
			m.Never(drawn(m, cell, one), drawn(m, cell, other), drawn(m, m.Next(cell, one), other))
			if isSettled && !ends[across] {
				m.Implies(corners[cell], corners[across])
			}
		}
	}
	if m.Engine.Sweeping = !s.tight; !s.tight {
		postNoHollows(m, ahead)
		postLabels(m, ends, equalClues(m, s.Clue))
	}
	along, size := ahead.Clockwise(), float64(m.Size)
	for cell := range m.Size {
		earliness := len(m.Ray(cell, ahead.Opposite()))*max(m.Width, m.Height) + len(m.Ray(cell, along))
		m.Engine.Promote(drawn(m, cell, along), float64(1+earliness)/size)
		m.Engine.Promote(drawn(m, cell, ahead), float64(1+earliness)/size)
	}
}

// easiestSweep goes the long way, from the side on which the clues leave lines the least room to turn.
func easiestSweep(g *board.Grid, ends board.Set) (best board.Direction) {
	least := math.MaxInt
	for _, ahead := range board.Sides {
		if rows, _ := ahead.Step(); rows == 0 && g.Width < g.Height || rows != 0 && g.Height < g.Width {
			continue
		}
		room := 0
		for clue, isEnd := range ends {
			for _, side := range [...]board.Direction{ahead.Clockwise(), ahead.Clockwise().Opposite()} {
				for cell := clue; isEnd && cell != board.None && (cell == clue || !ends[cell]); room++ {
					cell = g.Next(g.Next(cell, side), ahead)
				}
			}
		}
		if room < least {
			best, least = ahead, room
		}
	}
	return best
}

// postLabels spells out in bits which clues each cell is joined to. What the search learns of a label holds however the line got there.
func postLabels(m *model.Model, ends board.Set, groups [][]*board.Clue) {
	edges := m.DrawnGraph(&m.Lines).Edges
	for bit := 1; bit < len(groups); bit *= 2 {
		label := make(model.Cells, m.Size)
		for colour, alike := range groups {
			for _, clue := range alike {
				label[clue.Cell] = model.True.Is(colour&bit != 0)
			}
		}
		for cell, isOnLine := range m.In(board.OnLine) {
			if !ends[cell] {
				label[cell] = m.New()
				m.Implies(label[cell], isOnLine)
			}
		}
		for _, e := range edges {
			m.Never(e.Lit, label[e.From], label[e.To].Not())
			m.Never(e.Lit, label[e.To], label[e.From].Not())
		}
	}
}

// postNoHollows forbids the wide U-turns that open backward round nothing, which no flip removes.
func postNoHollows(m *model.Model, ahead board.Direction) {
	behind, along, isOnLine := ahead.Opposite(), ahead.Clockwise(), m.In(board.OnLine)
	// A hollow says that a line has come from behind and turned, with nothing yet inside the turn.
	hollows := make(model.Cells, m.Size)
	for cell := range hollows {
		hollows[cell] = m.New()
	}
	for cell, hollow := range hollows {
		next, inside := m.Next(cell, along), m.Next(cell, behind)
		if next == board.None || inside == board.None || m.Blocked(inside) {
			continue
		}
		m.Never(drawn(m, cell, behind), drawn(m, cell, along), hollows[next].Not())
		m.Never(hollow, isOnLine[inside].Not(), drawn(m, cell, along), hollows[next].Not())
		m.Never(hollows[next], drawn(m, next, behind))
	}
}
