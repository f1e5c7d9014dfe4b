package shade

import (
	"math/bits"

	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// patterns keeps up to 64 literals to one of some rows of bits. Unlike model.Table it needs no helpers,
// so it costs next to nothing to post.
type patterns struct {
	lits []model.Lit
	rows []uint64
}

func postPatterns(m *model.Model, lits []model.Lit, rows []uint64) {
	m.Spend(len(lits) + len(rows))
	m.Engine.Add(&patterns{lits, rows}, m.Gate(), engine.Fast, lits, engine.Negated(lits))
}

// Propagate implements engine.Propagator. A note is the index of a literal, or past them for a conflict.
func (p *patterns) Propagate(s *engine.Solver) bool {
	var known, values uint64
	for i, lit := range p.lits {
		if s.IsTrue(lit) {
			values |= 1 << i
		}
		if !s.IsOpen(lit) {
			known |= 1 << i
		}
	}
	s.Work += int64(len(p.lits)+len(p.rows)) / 2
	var sometimesOn, sometimesOff uint64
	for _, row := range p.rows {
		if row&known == values {
			sometimesOn, sometimesOff = sometimesOn|row, sometimesOff|^row
		}
	}
	if sometimesOn|sometimesOff == 0 {
		return s.Imply(model.False, len(p.lits))
	}
	for forced := (sometimesOn ^ sometimesOff) &^ known & (1<<len(p.lits) - 1); forced != 0; forced &= forced - 1 {
		if i := bits.TrailingZeros64(forced); !s.Imply(p.lits[i].Is(sometimesOn>>i&1 == 1), i) {
			return false
		}
	}
	return true
}

// Explain implements engine.Explainer. It drops each cause without which still no row would fit.
func (p *patterns) Explain(s *engine.Solver, implied model.Lit, note int, causes []model.Lit) []model.Lit {
	var known, values uint64
	for i, lit := range p.lits {
		if s.Held(lit) || i == note && implied != lit {
			known, values = known|1<<i, values|1<<i
		} else if s.Held(lit.Not()) || i == note {
			known |= 1 << i
		}
	}
	s.Work += int64(len(p.lits) * len(p.rows) / 4)
	for i, lit := range p.lits {
		if known>>i&1 == 0 || i == note || s.LevelOf(lit) == 0 {
			continue
		}
		if without := known &^ (1 << i); p.fits(without, values) {
			causes = append(causes, lit.Is(values>>i&1 == 1))
		} else {
			known = without
		}
	}
	return causes
}

func (p *patterns) fits(known, values uint64) bool {
	for _, row := range p.rows {
		if (row^values)&known == 0 {
			return true
		}
	}
	return false
}
