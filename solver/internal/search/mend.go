package search

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// seek searches the whole board, and by turns mends an answer that is nearly right. A loose board has a great many
// solutions, but a search that strays from the answer in hand can be long in meeting one.
// The turns grow, those of the whole board faster, so that a puzzle that is simply hard pays little.
func (s *Search) seek(near *board.Answer, assumptions []model.Lit) engine.Status {
	m, e := s.model, s.model.Engine
	if s.narrow != nil {
		return m.Solve(s.Budget, assumptions)
	}
	end, whole := e.Work+s.Budget, s.firstTurn()
	for reach, mending := 1, whole; near != nil && reach <= widestReach; reach, whole = reach+1, 3*whole {
		fixed := e.FixedByProbing
		status := m.Solve(min(whole, end-e.Work), assumptions)
		// A board that is yielding to probes is not loose.
		isYielding := e.FixedByProbing-fixed > e.AnswerVars/25
		if status == engine.Paused && !isYielding && e.Work < end && !s.meter.Out() {
			status = s.mend(near, reach, min(e.Work+mending, end), assumptions)
		}
		if status != engine.Paused || e.Work >= end || s.meter.Out() {
			return status
		}
		mending *= 2
	}
	return m.Solve(end-e.Work, assumptions)
}

// firstTurn is work enough for some descents through the model, and for most published puzzles.
func (s *Search) firstTurn() int64 { return int64(100_000 + 30*s.model.Engine.Vars()) }

const (
	// widestReach is the most cells by which a mend frees the board round a clash.
	widestReach = 3
	// freedOfClash bounds the places of one clash that are freed. A clash of connection can span the board.
	freedOfClash = 8
)

// mend holds each slot at its value in an answer, and frees those round each clash until the rest can be completed.
// It pauses when the work reaches an end, or when so much is free that the whole board might as well be searched.
func (s *Search) mend(near *board.Answer, reach int, end int64, assumptions []model.Lit) engine.Status {
	m, e := s.model, s.model.Engine
	e.Backtrack(0)
	var held []int
	for slot, value := range near.Values {
		if e.IsOpen(m.Is(slot, value)) {
			held = append(held, slot)
		}
	}
	for fewest := len(held) / 3; len(held) > fewest && e.Work < end; {
		assumed := slices.Clip(assumptions)
		for _, slot := range held {
			assumed = append(assumed, m.Is(slot, near.Values[slot]))
		}
		// The lemmas get no turns here, since what they propose would clash with what is held.
		if status := e.SolveWithin(end-e.Work, assumed); status != engine.Refuted {
			return status
		}
		var clash []int
		for _, lit := range e.Core() {
			if at := slices.Index(assumed[len(assumptions):], lit); at >= 0 && len(clash) < freedOfClash {
				clash = append(clash, held[at])
			}
		}
		if clash == nil {
			return engine.Refuted
		}
		for _, slot := range clash {
			centre := m.Place(slot).From
			held = slices.DeleteFunc(held, func(other int) bool {
				cell := m.Place(other).From
				return max(cell.Row-centre.Row, centre.Row-cell.Row, cell.Col-centre.Col, centre.Col-cell.Col) <= reach
			})
		}
	}
	return engine.Paused
}
