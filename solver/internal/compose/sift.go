package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/search"
)

// sifted takes most of the spare clues from a unique puzzle with one tagged model, which keeps what it learns from each clue to
// the next. To switch off the instances that cite a clue is only mostly the same as to take the clue away. So the result is checked,
// and the rivals that the model finds are only witnesses.
func (s *stripper) sifted(b *genre.Bound) *genre.Bound {
	// The model and the check cost about as much as a few searches do.
	const fewest = 8
	var open []int
	for i := range b.Clues {
		if !s.isKept(i) && len(s.orbit(b, i)) == 1 && s.keeps(s.removing(b, i), s.answer) {
			open = append(open, i)
		}
	}
	if len(open) < fewest {
		return b
	}
	before := s.work // What a plain search takes is the measure for the tagged ones.
	s.search(b)
	allowance, sifted := 2*(s.work-before), b
	confirms := func(gone []int) bool {
		less := s.removing(b, gone...)
		if !s.keeps(less, s.answer) {
			return false
		}
		if verdict, _ := s.check(less, 16*s.effort, s.answer); verdict != search.Unique || !s.approve(less) {
			return false
		}
		sifted = less
		return true
	}
	// If the model is too large, one without tags may still be small enough.
	_ = s.tryModel(b, model.Options{Tagged: true}, func(m *model.Model) { s.sift(m, open, allowance, confirms) })
	return sifted
}

// sift switches off each of some clues, from the last, and has those that let in no rival confirmed. A long pass does that
// on the way too, since time may run out. It stops once it has spent more than an allowance for each clue, since a tagged
// model lacks the lemmas that may make a search short.
func (s *stripper) sift(m *model.Model, open []int, allowance int64, confirms func(gone []int) bool) {
	e, stands := m.Engine, switchesOf(m)
	for i, lit := range stands {
		if !slices.Contains(open, i) {
			e.AddClause(lit)
		}
	}
	for _, lit := range marked(m, s.under) {
		e.AddClause(lit)
	}
	e.AddClause(engine.Negated(m.Lits(s.answer))...)
	proof := stands // those that the last proof of uniqueness rested on
	var gone []int
	limit, confirmed, confirmedAt := e.Work+allowance, 0, e.Work
	for at, index := range slices.Backward(open) {
		limit += allowance
		status := engine.Refuted
		if slices.Contains(proof, stands[index]) {
			assumed := []model.Lit{stands[index].Not()}
			for _, other := range open[:at] {
				assumed = append(assumed, stands[other])
			}
			e.Backtrack(0)
			m.Prefer(s.answer)
			if status = e.SolveWithin(min(s.effort, limit-e.Work), assumed); status == engine.Refuted {
				proof = slices.Clone(e.Core())
			}
		}
		if status == engine.Paused {
			break
		}
		if status == engine.Refuted {
			gone = append(gone, index)
		} else {
			s.witnesses[lossOf(&m.Clues[index])] = witness{s.answer, m.Answer()}
		}
		e.AddClause(stands[index].Is(status == engine.Satisfied))
		if len(gone) > confirmed && e.Work-confirmedAt > 4*allowance {
			before := s.work
			if !confirms(gone) {
				return
			}
			// A check grows dearer as clues go, and is held to a small share of the work.
			confirmed, confirmedAt = len(gone), e.Work+8*(s.work-before)
		}
	}
	if len(gone) > confirmed {
		confirms(gone)
	}
}

// switchesOf returns a literal for each clue of a tagged model. An instance is on just when those of all its clues are true.
func switchesOf(m *model.Model) []model.Lit {
	stands := make([]model.Lit, len(m.Clues))
	for i := range stands {
		stands[i] = m.Engine.NewVar()
	}
	for _, tag := range m.Tags {
		clause := []model.Lit{tag.Lit}
		for _, index := range tag.Clues {
			clause = append(clause, stands[index].Not())
			m.Engine.AddClause(stands[index], tag.Lit.Not())
		}
		m.Engine.AddClause(clause...)
	}
	return stands
}
