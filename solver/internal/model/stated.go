package model

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/slab"
)

// Bound is a limit that an instance posts: at most so many of some literals are true.
type Bound struct {
	Tag  int
	Lits []Lit
	Most int
}

// Sum is an equation that an instance states.
type Sum struct {
	Tag int
	Equation
}

// isStating reports whether what is being posted is demanded outright by the present instance of a tagged model.
func (m *Model) isStating() bool {
	return m.Tagged && len(m.Tags) > 0 && m.gate == m.Tags[len(m.Tags)-1].Lit
}

func (m *Model) stateBound(lits []Lit, most int) {
	if m.isStating() && most < len(lits) {
		m.addBound(lits, most)
	}
}

// addBound returns the bound's own copy of the literals.
func (m *Model) addBound(lits []Lit, most int) []Lit {
	if len(m.Facts.Bounds) == cap(m.Facts.Bounds) {
		m.Facts.Bounds = slices.Grow(m.Facts.Bounds, 2*max(len(m.Facts.Bounds), m.Size))
	}
	kept := slab.Carve(&m.keptLits, lits...)
	m.Facts.Bounds = append(m.Facts.Bounds, Bound{len(m.Tags) - 1, kept, most})
	return kept
}

// stateClause keeps only an instance's first few clauses. More than those spell out a table, and count nothing.
// Where no clue is involved, it keeps all that set two numbers against each other.
func (m *Model) stateClause(lits []Lit) {
	const mostKept = 8
	if !m.isStating() || len(lits) < 2 {
		return
	}
	bounds, tag := m.Facts.Bounds, len(m.Tags)-1
	isExclusion := len(lits) == 2 && m.HasNumbers && len(m.Tags[tag].Clues) == 0
	if isExclusion || len(bounds) < mostKept || bounds[len(bounds)-mostKept].Tag != tag {
		opposites := m.addBound(lits, len(lits)-1)
		for i, lit := range opposites {
			opposites[i] = lit.Not()
		}
	}
}

// AddEquation states an equation that holds of every solution.
func (m *Model) AddEquation(e Equation) {
	m.Facts.Equations = append(m.Facts.Equations, e)
	if m.Tagged {
		m.Facts.Sums = append(m.Facts.Sums, Sum{len(m.Tags) - 1, e})
	}
}
