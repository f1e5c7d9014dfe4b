// Package search finds and counts a puzzle's solutions, and what they share.
// Every solution that leaves it has been read again by the rules' direct checks.
package search

import (
	"errors"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Verdict says how many solutions a puzzle has.
type Verdict uint8

// The verdicts.
const (
	Unknown Verdict = iota
	None
	Unique
	Multiple
)

// Search is the work on one puzzle under some marks. Each question builds on what the earlier ones found.
// When time runs out, or after Err, the answers say only what was proved.
type Search struct {
	*genre.Bound
	// Solutions are the different solutions known so far.
	Solutions []*board.Answer
	// Budget bounds the engine's work on each solution, in a way that is the same on every platform.
	Budget int64

	marks      []board.Mark
	meter      *Meter
	reader     *genre.Bound // reads answers, within the meter's time
	model      *model.Model // built on first need
	lead       *board.Answer
	narrow     func(*model.Model) // as in model.Options
	exhausted  bool               // Solutions are all that there are
	triedSmall bool
	err        error
	metered    struct{ conflicts, work int64 }
}

// New prepares a search. Close it when done.
func New(b *genre.Bound, marks []board.Mark, meter *Meter) *Search {
	return &Search{Bound: b, marks: marks, meter: meter, reader: b.Watched(meter.Poll), Budget: engine.Unlimited}
}

// Close gives the engine's memory to the next search.
func (s *Search) Close() {
	if s.model != nil {
		s.account()
		s.model.Engine.Release()
		s.model = nil
	}
}

// Err returns what went wrong, if anything: a cancelled call, a refusal, or a bug.
func (s *Search) Err() error {
	if s.err != nil {
		return s.err
	}
	return s.meter.Err()
}

// Offer gives the search an answer to a similar puzzle. If it solves this one it counts as found,
// with no model built; if not, the search starts near it.
func (s *Search) Offer(old *board.Answer) {
	a := s.Adopt(old)
	if a == nil {
		return
	}
	if s.lead == nil {
		s.lead = a
	}
	if !s.isSolution(a) {
		return
	}
	for _, known := range s.Solutions {
		if known.Equal(a) {
			return
		}
	}
	s.Solutions = append(s.Solutions, a)
}

func (s *Search) isSolution(a *board.Answer) bool { return a.Fits(s.marks) && s.reader.Accepts(a) }

func (s *Search) account() {
	if s.meter != nil && s.model != nil {
		e := s.model.Engine
		s.meter.Conflicts += int(e.Conflicts - s.metered.conflicts)
		s.meter.Work += e.Work - s.metered.work
		s.metered.conflicts, s.metered.work = e.Conflicts, e.Work
	}
}

func (s *Search) poll() bool {
	s.account()
	return s.meter.Poll()
}

// ready builds the model if need be, and reports whether the search can go on.
func (s *Search) ready() bool {
	if s.err != nil || s.meter.Out() {
		return false
	}
	if s.model != nil {
		return true
	}
	m, err := s.Model(model.Options{Lazy: true, Narrow: s.narrow, Poll: s.poll})
	if err != nil {
		if !errors.Is(err, model.ErrStopped) {
			s.err = err
		}
		return false
	}
	s.model = m
	s.proposeRectangles()
	for _, mark := range s.marks {
		m.Engine.AddClause(m.Marked(mark))
	}
	if len(s.Solutions) > 0 {
		s.lead = s.Solutions[0]
	}
	m.Prefer(s.lead)
	return true
}

// solve looks for a solution in which the assumptions hold, and has the rules read it. Near may be nil.
func (s *Search) solve(near *board.Answer, assumptions ...model.Lit) (*board.Answer, engine.Status) {
	e := s.model.Engine
	if !e.Breathe() {
		return nil, engine.Paused
	}
	status := s.seek(near, assumptions)
	if status != engine.Satisfied {
		return nil, status
	}
	a := s.model.Answer()
	e.Work += 4 * int64(len(a.Values))
	if breaches := s.reader.Breaches(a); len(breaches) > 0 {
		if first := breaches[0]; first.Rule != genre.Unread {
			s.err = puzzle.Internal.Errorf("the search found an answer that breaks the rule %q at %v; please report this puzzle",
				first.Rule.ID, s.Places(first.Slots))
		}
		return nil, engine.Paused
	}
	if s.meter != nil {
		s.meter.Solutions++
	}
	return a, status
}

// solveUnlike looks for a solution in which one of the facts is false. The demand is made under an
// assumption and then withdrawn, so that all that is learnt stays true of the puzzle itself.
func (s *Search) solveUnlike(near *board.Answer, facts []model.Lit) (*board.Answer, engine.Status) {
	e := s.model.Engine
	demand := e.NewVar()
	e.AddClauseIf(demand, engine.Negated(facts))
	a, status := s.solve(near, demand)
	e.AddClause(demand.Not())
	return a, status
}

// First returns a solution, or nil if there is none or time ran out.
func (s *Search) First() *board.Answer {
	s.trySmallNumbers(1)
	if len(s.Solutions) == 0 && !s.exhausted && s.ready() {
		s.record(s.solve(s.start()))
	}
	if len(s.Solutions) == 0 {
		return nil
	}
	return s.Solutions[0]
}

// start returns the answer to mend into a first solution: the one that was offered, or else an unmarked board.
func (s *Search) start() *board.Answer {
	if s.lead != nil {
		return s.lead
	}
	blank := s.NewAnswer()
	for slot := range blank.Values {
		blank.Values[slot] = max(0, s.Blank(slot)) // A cell that must hold a number gets the least.
	}
	return blank
}

func (s *Search) record(a *board.Answer, status engine.Status) {
	if s.exhausted = status == engine.Refuted; a != nil {
		s.Solutions = append(s.Solutions, a)
	}
}

// Check finds up to two solutions. The engine's phases still point at the first when it looks for the
// second, so a near neighbour turns up at once.
func (s *Search) Check() Verdict {
	s.trySmallNumbers(2)
	if first := s.First(); len(s.Solutions) == 1 && !s.exhausted && s.ready() {
		var near *board.Answer
		// With many clues, a second solution that the phases miss is unlikely, and the time is better spent on the proof.
		if len(s.Clues) <= s.Width+s.Height {
			near = first
			s.proposeImages(first)
		}
		s.record(s.solveUnlike(near, s.model.Lits(first)))
	}
	return s.Verdict()
}

// Verdict says what is known so far.
func (s *Search) Verdict() Verdict {
	switch {
	case len(s.Solutions) > 1:
		return Multiple
	case !s.exhausted:
		return Unknown
	case len(s.Solutions) == 1:
		return Unique
	}
	return None
}

// Count counts solutions up to a limit. The count is exact if there are no more. It must be the search's only question.
func (s *Search) Count(limit int) (count int, exact bool) {
	for s.ready() {
		a, status := s.solve(nil)
		if a == nil || count == limit {
			return count, status == engine.Refuted
		}
		count++
		s.model.Engine.AddClause(engine.Negated(s.model.Lits(a))...)
	}
	return count, false
}
