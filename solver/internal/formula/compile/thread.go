package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// thread labels the lanes that are joined to a side. The last node of its graph is a root, with an edge to the start.
func (c *Compiler) thread(n *formula.Node) value {
	drawn := c.presence(c.value(n.Args[1]).list, c.Size*len(board.Compass))
	across := func(cell int, d board.Direction) model.Lit {
		if next := c.Next(cell, d); c.Lacks(cell) || c.Lacks(next) {
			return model.False
		}
		return drawn[c.SideOf(cell, d)]
	}
	root := 2 * c.Size
	var edges []engine.Edge
	join := func(from, to int, lit model.Lit) {
		if lit != model.False {
			edges = append(edges, engine.Edge{From: int32(from), To: int32(to), Lit: lit})
		}
	}
	var sides []int
	for cell := range c.Size {
		join(formula.Lane(cell, board.Right), formula.Lane(cell, board.Down), c.m.Differ(across(cell, board.Left), across(cell, board.Right)))
		for _, d := range []board.Direction{board.Right, board.Down} {
			if lit := across(cell, d); lit != model.False {
				sides = append(sides, c.SideOf(cell, d))
				join(formula.Lane(cell, d), formula.Lane(c.Next(cell, d), d), lit)
			}
		}
	}
	for _, start := range c.choices(c.value(n.Args[0])) {
		if slices.Contains(sides, start.n) {
			join(root, formula.LaneOf(start.n), c.m.And(start.when, drawn[start.n]))
		}
	}
	label, in := c.joinedToLast(root+1, edges), slices.Repeat(model.Cells{model.False}, len(drawn))
	for _, side := range sides {
		in[side] = c.m.And(drawn[side], label[formula.LaneOf(side)])
	}
	return value{list: c.members(in)}
}

// joinedToLast says for each node of a graph that its edges lead to the last one.
func (c *Compiler) joinedToLast(nodes int, edges []engine.Edge) []model.Lit {
	c.Spend(16 * nodes)
	label := make([]model.Lit, nodes)
	for node := range nodes - 1 {
		label[node] = c.m.New()
	}
	label[nodes-1] = model.True
	c.m.Define(func() {
		for _, edge := range edges {
			c.m.Clause(edge.Lit.Not(), label[edge.From].Not(), label[edge.To])
			c.m.Clause(edge.Lit.Not(), label[edge.To].Not(), label[edge.From])
		}
		c.m.Connected(engine.NewGraph(nodes, edges), label)
	})
	return label
}
