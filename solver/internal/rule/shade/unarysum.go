package shade

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// mostTerms is a term for each direction, and one for the cell in the middle.
const mostTerms = 9

// unarySum bounds a sum of a few numbers, each written as literals that say "at least 1", "at least 2" and so on.
// Counting the literals would miss that one term must be long because the others are short.
// It handles the gate itself, so that it can rule the gate out.
type unarySum struct {
	gate        model.Lit
	lits        []model.Lit
	starts      [mostTerms + 1]int32
	terms       int
	least, most int32
}

// postUnarySum takes the terms one after another in lits. Within a term, each literal must imply the one before.
func postUnarySum(m *model.Model, lits []model.Lit, ends []int, least, most int) {
	m.Spend(4 * len(lits))
	p := &unarySum{gate: m.Gate(), lits: slices.Clone(lits), terms: len(ends), least: int32(least), most: int32(most)}
	for term, end := range ends {
		p.starts[term+1] = int32(end)
	}
	m.Engine.Add(p, model.True, engine.Fast, lits, engine.Negated(lits), []model.Lit{p.gate})
}

// Propagate implements engine.Propagator.
func (p *unarySum) Propagate(s *engine.Solver) bool {
	if s.IsFalse(p.gate) {
		return true
	}
	// A term's literals are true before low, and false from high on.
	var low, high [mostTerms]int32
	var atLeast, atMost [mostTerms]model.Lit // why; True, the zero value, where no reason is needed
	spare, surplus := p.most, -p.least
	for term := range p.terms {
		start, end := p.starts[term], p.starts[term+1]
		i := start
		for ; i < end && s.IsTrue(p.lits[i]); i++ {
			atLeast[term] = p.lits[i]
		}
		for low[term] = i; i < end && !s.IsFalse(p.lits[i]); {
			i++
		}
		if high[term] = i; i < end {
			atMost[term] = p.lits[i].Not()
		}
		spare, surplus = spare-(low[term]-start), surplus+(i-start)
	}
	s.Work += int64(len(p.lits) / 2)
	switch {
	case spare < 0:
		return s.ImplyBecause(atLeast[:p.terms], p.gate.Not())
	case surplus < 0:
		return s.ImplyBecause(atMost[:p.terms], p.gate.Not())
	case !s.IsTrue(p.gate):
		return true
	}
	for term := range p.terms {
		open := high[term] - low[term]
		if open > spare && !p.imply(s, atLeast, term, p.lits[low[term]+spare].Not()) ||
			open > surplus && !p.imply(s, atMost, term, p.lits[high[term]-surplus-1]) {
			return false
		}
	}
	return true
}

// imply bounds one term because of the bounds of the others.
func (p *unarySum) imply(s *engine.Solver, bounds [mostTerms]model.Lit, term int, lit model.Lit) bool {
	bounds[term] = p.gate
	return s.ImplyBecause(bounds[:p.terms], lit)
}
