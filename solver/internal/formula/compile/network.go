package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
)

// network is a list of cells or sides, as a graph of the board's cells.
type network struct {
	graph *engine.Graph
	// open says that a cell may be in a group: that it is in the list or, in a network of sides, on the board.
	open    model.Cells
	bySides bool
	// isShared says that the list has no free variable, so that all instances have this one network.
	isShared bool
	// cells lists those that a list of cells may hold.
	cells []int
	// largest is, for each cell, how many cells its group can have under the rules so far.
	largest []int

	// undefined are the groups of single cells whose helpers have no meaning yet.
	undefined []engine.Label
	groups    map[int]*list
	waves     map[int]*wave
	// labels holds what label returns, by its bounds.
	labels    map[[2]int]model.Cells
	summaries map[*formula.Node]*summary
	scales    []*engine.Scales
	// joined holds what areJoined returns, by its cells in order.
	joined     map[[2]int]model.Lit
	joins      *engine.Joins
	likenesses *likenesses
}

// presence says for each place that a list holds it.
func (c *Compiler) presence(l *list, places int) model.Cells {
	in := model.Cells(slices.Repeat([]model.Lit{model.False}, places))
	c.Spend(places / 4)
	for _, it := range c.items(l) {
		for _, choice := range c.choices(it.value) {
			if choice.n > formula.None {
				in[choice.n] = c.m.Or(in[choice.n], c.m.And(it.when, choice.when))
			}
		}
	}
	return in
}

func (c *Compiler) members(in model.Cells) *list {
	l := &list{items: []item{}, cells: in}
	for cell, lit := range in {
		l.add(c, lit, value{n: cell})
	}
	return l
}

func (c *Compiler) networkOf(n *formula.Node) *network {
	l := c.value(n).list
	if l.network != nil {
		return l.network
	}
	w := &network{
		bySides: n.Type.Item.Sort == formula.Side, isShared: n.Op == formula.Cached, summaries: map[*formula.Node]*summary{},
		groups: map[int]*list{}, waves: map[int]*wave{}, labels: map[[2]int]model.Cells{},
	}
	if l.network = w; w.bySides {
		w.graph, w.open = c.graphOf(l), make(model.Cells, c.Size)
	} else {
		w.graph, w.open = c.m.PlainGraph(), c.cellsOf(l)
		for cell, open := range w.open {
			if open != model.False {
				w.cells = append(w.cells, cell)
			}
		}
	}
	w.largest = slices.Repeat([]int{c.largestGroup(w)}, c.Size)
	return w
}

// graphOf returns the cells as nodes, with an edge across each of some sides.
func (c *Compiler) graphOf(sides *list) *engine.Graph {
	var edges []engine.Edge
	for side, lit := range c.presence(sides, c.Size*len(board.Compass)) {
		if first, second := c.Ends(side); lit != model.False && !c.Lacks(first) && !c.Lacks(second) {
			edges = append(edges, engine.Edge{From: int32(first), To: int32(second), Lit: lit})
		}
	}
	return engine.NewGraph(c.Size, edges)
}

// nodes says which cells must be joined for the network to be connected.
func (c *Compiler) nodes(w *network) model.Cells {
	if !w.bySides {
		return w.open
	}
	nodes := make(model.Cells, c.Size)
	for cell := range nodes {
		var lits []model.Lit
		for _, arc := range w.graph.At(int32(cell)) {
			lits = append(lits, arc.Lit)
		}
		nodes[cell] = c.m.Or(lits...)
	}
	return nodes
}

func (c *Compiler) requireConnected(w *network) {
	switch nodes := c.nodes(w); {
	case w.bySides:
		c.guarded(func() { c.m.Connected(w.graph, nodes) })
	case c.isFact() && 2*len(w.cells) > c.Size:
		basic.PostConnected(c.m, nodes)
	default:
		c.guarded(func() { c.m.Connected(c.m.Subgraph(w.cells), nodes.Pick(w.cells)) })
	}
}

func (c *Compiler) explore(n *formula.Node) value {
	w := c.networkOf(n.Args[min(1, len(n.Args)-1)])
	if n.Op == formula.Connected {
		return truth(c.isConnected(w))
	}
	starts := c.value(n.Args[0]).list
	fixed, isFixed := c.fixedCells(starts)
	isOne := isFixed && len(fixed) == 1
	switch {
	case n.Op == formula.Distance:
		var spread *wave
		if isOne {
			spread = w.waves[fixed[0]]
		}
		if spread == nil {
			spread = c.newWave(w, c.presence(starts, c.Size))
		}
		if isOne {
			w.waves[fixed[0]] = spread
		}
		return c.lookUp(n.Type, c.value(n.Args[2]), func(end int) value { return c.distance(spread, end) })
	case !isFixed:
		return value{list: c.members(c.reached(w, c.presence(starts, c.Size)))}
	case !isOne:
		group := &list{groupOf: w, starts: fixed}
		c.m.Lastly(func() { forbidCrossing(c.m, group) })
		return value{list: group}
	case w.groups[fixed[0]] == nil:
		w.groups[fixed[0]] = &list{groupOf: w, starts: fixed}
	}
	return value{list: w.groups[fixed[0]]}
}

// forbidCrossing is a lemma. Where all of some cells must reach the rim, and all the others are connected,
// the two cannot cross, so they make no checkerboard.
func forbidCrossing(m *model.Model, group *list) {
	w := group.groupOf
	if w.bySides || group.cells == nil || !m.IsWhole() || slices.ContainsFunc(group.starts, func(cell int) bool { return !m.OnRim(cell) }) {
		return
	}
	for cell, open := range w.open {
		if !m.OnRim(cell) && !m.Engine.IsFalse(open) && !m.Engine.IsTrue(group.cells[cell]) && !m.Facts.Excludes(open, group.cells[cell].Not()) {
			return
		}
	}
	if rest := engine.Negated(w.open); m.IsConnected(rest) {
		basic.PostNoCheckerboard(m, w.open, rest)
	}
}

// fixedCells returns the cells of a list, each once, if they do not depend on the answer.
func (c *Compiler) fixedCells(l *list) (cells []int, isFixed bool) {
	for _, it := range c.items(l) {
		if it.when != model.True || !it.isPlainNumber() {
			return nil, false
		}
		cells = append(cells, it.n)
	}
	slices.Sort(cells)
	return slices.Compact(cells), true
}

func (c *Compiler) isConnected(w *network) model.Lit {
	nodes, first, earlier := c.nodes(w), make(model.Cells, c.Size), model.False
	for cell, node := range nodes {
		first[cell], earlier = c.m.And(node, earlier.Not()), c.m.Or(earlier, node)
	}
	joined := make([]model.Lit, c.Size)
	for cell, reached := range c.reached(w, first) {
		joined[cell] = c.m.Or(nodes[cell].Not(), reached)
	}
	return c.m.And(joined...)
}
