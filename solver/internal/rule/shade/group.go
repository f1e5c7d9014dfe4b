package shade

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// newGroup returns a helper for each node, and requires the true ones to be none or one whole connected group of the members.
func newGroup(m *model.Model, graph *engine.Graph, members []model.Lit) []model.Lit {
	group := make([]model.Lit, len(members))
	for i, member := range members {
		group[i] = m.New()
		m.Implies(group[i], member)
	}
	for _, e := range graph.Edges {
		m.Clause(group[e.From].Not(), members[e.To].Not(), group[e.To])
		m.Clause(group[e.To].Not(), members[e.From].Not(), group[e.From])
	}
	m.Connected(graph, group)
	return group
}

// takeGroup removes from a set the cells that are connected to one, and lists them in the buffer.
// If parted is not nil, it tells which neighbours do not connect.
func takeGroup(g *board.Grid, unseen board.Set, first int, buffer []int, parted func(cell, next int) bool) []int {
	group := buffer[:0]
	if unseen[first] {
		unseen[first], group = false, append(group, first)
	}
	for i := 0; i < len(group); i++ {
		for _, next := range g.Neighbours(group[i]) {
			if unseen[next] && (parted == nil || !parted(group[i], next)) {
				unseen[next], group = false, append(group, next)
			}
		}
	}
	return group
}
