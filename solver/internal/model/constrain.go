package model

import "github.com/inkling-solver/inkling/solver/internal/engine"

// Everything in this file constrains the answer, and belongs to the instance that Why last began.

// Gate is true whenever what is being posted must hold. A rule's own propagator is added under it.
func (m *Model) Gate() Lit { return m.gate }

// If makes what post posts hold only when the condition does. Call Why before it, not inside.
func (m *Model) If(condition Lit, post func()) {
	if m.Engine.IsFalse(condition) {
		return
	}
	outer := m.gate
	m.gate = m.And(outer, condition)
	post()
	m.gate = outer
}

// Clause requires one of the literals.
func (m *Model) Clause(lits ...Lit) {
	m.Spend(1 + len(lits))
	m.links += len(lits) / 2
	if m.Tagged {
		m.stateClause(lits)
	}
	m.Engine.AddClauseIf(m.gate, lits)
}

// Never forbids the literals from all being true.
func (m *Model) Never(lits ...Lit) {
	var few [16]Lit
	opposites := few[:0]
	for _, lit := range lits {
		opposites = append(opposites, lit.Not())
	}
	m.Clause(opposites...)
}

// Implies requires, when the condition is true, one of the consequences.
//
//go:noinline
func (m *Model) Implies(condition Lit, oneOf ...Lit) {
	var few [16]Lit
	m.Clause(append(append(few[:0], condition.Not()), oneOf...)...)
}

// Same requires two literals to be equal.
func (m *Model) Same(a, b Lit) {
	m.Clause(a.Not(), b)
	m.Clause(a, b.Not())
}

// AtMost bounds how many of the literals are true.
func (m *Model) AtMost(lits []Lit, most int) {
	m.Spend(len(lits))
	m.links += len(lits) / 2
	if m.Tagged {
		m.stateBound(lits, most)
	}
	m.Engine.AddAtMost(m.gate, lits, nil, most)
}

// AtLeast bounds from below how many of the literals are true.
func (m *Model) AtLeast(lits []Lit, least int) {
	switch {
	case least == 1:
		m.Clause(lits...)
	case least > 1:
		m.AtMost(engine.Negated(lits), len(lits)-least)
	}
}

// Between bounds on both sides how many of the literals are true.
func (m *Model) Between(lits []Lit, least, most int) {
	m.AtMost(lits, most)
	m.AtLeast(lits, least)
}

// Exactly fixes how many of the literals are true.
func (m *Model) Exactly(lits []Lit, count int) { m.Between(lits, count, count) }

// Sum bounds the sum of the weights of the true literals. Weights may be negative.
func (m *Model) Sum(lits []Lit, weights []int, least, most int) {
	m.Spend(2 * len(lits))
	m.links += len(lits) / 2
	if least == most && !isMultiple(least, weights) {
		m.Clause() // The search would try every sum to find this out.
	}
	m.Engine.AddAtMost(m.gate, lits, weights, most)
	opposite := make([]int, len(weights))
	for i, weight := range weights {
		opposite[i] = -weight
	}
	m.Engine.AddAtMost(m.gate, lits, opposite, -least)
}

// isMultiple reports whether a total is a multiple of the greatest divisor that the weights share.
func isMultiple(total int, weights []int) bool {
	divisor := 0
	for _, weight := range weights {
		for weight != 0 {
			divisor, weight = weight, divisor%weight
		}
	}
	return divisor == 0 || total%divisor == 0
}

// AllDifferent lets no two of the variables take the same value. A variable is a literal for each value.
func (m *Model) AllDifferent(variables [][]Lit) {
	var takers []Lit
	for value, more := 0, true; more; value++ {
		takers, more = takers[:0], false
		for _, variable := range variables {
			if value < len(variable) {
				takers, more = append(takers, variable[value]), true
			}
		}
		m.AtMost(takers, 1)
	}
}

// Connected requires the true nodes to be connected through true nodes and edges. None at all is connected.
func (m *Model) Connected(g *engine.Graph, nodes []Lit) {
	m.Spend(4 * len(nodes))
	m.Engine.AddConnected(m.gate, g, nodes)
}

// Island requires the true nodes to include the root, be connected, and number from least to most.
// The graph's edges are always present.
func (m *Model) Island(g *engine.Graph, nodes []Lit, root, least, most int) {
	m.Spend(16 * len(nodes))
	m.Engine.AddIsland(m.gate, g, nodes, nil, root, least, most)
}

// Forest forbids a cycle among the true nodes. The graph's edges are always present.
func (m *Model) Forest(g *engine.Graph, nodes []Lit) { m.Engine.AddForest(m.gate, g, nodes) }

// NoSubloop forbids the true edges to branch, or to hold a cycle that is not all of them.
func (m *Model) NoSubloop(g *engine.Graph) { m.Engine.AddNoSubloop(m.gate, g) }
