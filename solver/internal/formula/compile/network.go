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

	groups    map[int]model.Cells
	lists     map[int]*list
	distances map[int][]model.Cells
	// labels holds what label returns, by its bounds.
	labels map[[2]int]model.Cells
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
	l := &list{items: []item{}}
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
		bySides: n.Type.Item.Sort == formula.Side,
		groups:  map[int]model.Cells{}, lists: map[int]*list{}, distances: map[int][]model.Cells{}, labels: map[[2]int]model.Cells{},
	}
	if l.network = w; !w.bySides {
		w.graph, w.open = c.m.PlainGraph(), c.presence(l, c.Size)
		return w
	}
	var edges []engine.Edge
	for side, lit := range c.presence(l, c.Size*len(board.Compass)) {
		if first, second := c.Ends(side); lit != model.False && !c.Lacks(first) && !c.Lacks(second) {
			edges = append(edges, engine.Edge{From: int32(first), To: int32(second), Lit: lit})
		}
	}
	w.graph, w.open = engine.NewGraph(c.Size, edges), make(model.Cells, c.Size)
	return w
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
	if nodes := c.nodes(w); c.isFact() && !w.bySides {
		basic.PostConnected(c.m, nodes)
	} else {
		c.guarded(func() { c.m.Connected(w.graph, nodes) })
	}
}

func (c *Compiler) explore(n *formula.Node) value {
	w := c.networkOf(n.Args[min(1, len(n.Args)-1)])
	if n.Op == formula.Connected {
		return truth(c.isConnected(w))
	}
	starts := c.value(n.Args[0]).list
	start := board.None
	if items := c.items(starts); len(items) == 1 && items[0].when == model.True && items[0].isPlainNumber() {
		start = items[0].n
	}
	switch {
	case n.Op == formula.Distance:
		if w.distances[start] == nil || start == board.None {
			w.distances[start] = c.spreading(w, c.presence(starts, c.Size))
		}
		within := w.distances[start]
		return c.lookUp(n.Type, c.value(n.Args[2]), func(end int) value { return c.distance(within, end) })
	case start == board.None:
		return value{list: c.members(c.reached(w, c.presence(starts, c.Size), nil))}
	case w.lists[start] == nil:
		w.lists[start] = &list{groupOf: w, start: start}
	}
	return value{list: w.lists[start]}
}

func (c *Compiler) isConnected(w *network) model.Lit {
	nodes, first, earlier := c.nodes(w), make(model.Cells, c.Size), model.False
	for cell, node := range nodes {
		first[cell], earlier = c.m.And(node, earlier.Not()), c.m.Or(earlier, node)
	}
	joined := make([]model.Lit, c.Size)
	for cell, reached := range c.reached(w, first, nil) {
		joined[cell] = c.m.Or(nodes[cell].Not(), reached)
	}
	return c.m.And(joined...)
}

// groupOf says for each cell that it is in the group of one. Two cells share the literal that joins them.
func (c *Compiler) groupOf(w *network, start int) model.Cells {
	if w.groups[start] == nil {
		starts := model.Cells(slices.Repeat([]model.Lit{model.False}, c.Size))
		starts[start] = model.True
		w.groups[start] = c.reached(w, starts, func(cell int) (model.Lit, bool) {
			if other := w.groups[cell]; other != nil {
				return other[start], true
			}
			return w.open[cell], cell == start
		})
	}
	return w.groups[start]
}

// newLabel returns a helper for each cell, unless known has one, that is true only of open cells and of whole groups.
func (c *Compiler) newLabel(w *network, known func(cell int) (model.Lit, bool)) model.Cells {
	e, label := c.m.Engine, make(model.Cells, c.Size, c.Size+1)
	c.Spend(16 * c.Size)
	for cell, open := range w.open {
		isKnown := false
		if known != nil {
			label[cell], isKnown = known(cell)
		}
		if e.IsFalse(open) {
			label[cell] = model.False
		} else if !isKnown {
			label[cell] = c.m.New()
			e.AddClause(label[cell].Not(), open)
		}
	}
	for _, edge := range w.graph.Edges {
		e.AddClause(label[edge.From].Not(), edge.Lit.Not(), w.open[edge.To].Not(), label[edge.To])
		e.AddClause(label[edge.To].Not(), edge.Lit.Not(), w.open[edge.From].Not(), label[edge.From])
	}
	return label
}

// reached says for each cell that it is in the group of some start: it is joined to one more node, beyond the starts.
func (c *Compiler) reached(w *network, starts model.Cells, known func(cell int) (model.Lit, bool)) model.Cells {
	label, edges := c.newLabel(w, known), slices.Clone(w.graph.Edges)
	for cell, start := range starts {
		if start != model.False {
			c.m.Engine.AddClause(start.Not(), w.open[cell].Not(), label[cell])
			edges = append(edges, engine.Edge{From: int32(cell), To: int32(c.Size), Lit: start})
		}
	}
	c.m.Define(func() { c.m.Connected(engine.NewGraph(c.Size+1, edges), append(label, model.True)) })
	return label
}

// spreading says, for each count of steps and each cell, that the cell can be reached in so many.
func (c *Compiler) spreading(w *network, starts model.Cells) []model.Cells {
	possible := 0
	for cell, open := range w.open {
		if starts[cell] = c.m.And(starts[cell], open); !c.m.Engine.IsFalse(open) {
			possible++
		}
	}
	within := []model.Cells{starts}
	var ways []model.Lit
	for len(within) < possible {
		last, next := within[len(within)-1], make(model.Cells, c.Size)
		c.Spend(16 * c.Size)
		for cell := range next {
			ways = append(ways[:0], last[cell])
			for _, arc := range w.graph.At(int32(cell)) {
				ways = append(ways, c.m.And(last[arc.To], arc.Lit, w.open[cell]))
			}
			next[cell] = c.m.Or(ways...)
		}
		within = append(within, next)
	}
	return within
}

func (c *Compiler) distance(within []model.Cells, end int) value {
	if end <= formula.None {
		return value{n: formula.None}
	}
	v, nearer := &variable{cell: board.None}, model.False
	for steps, reached := range within {
		v.allow(c, steps, c.m.And(reached[end], nearer.Not()))
		nearer = reached[end]
	}
	v.allow(c, formula.None, nearer.Not())
	c.oneOf(v.closed().is)
	return value{variable: v}
}

// sizeOf returns the length of a cell's group, as a variable that has no literals yet.
func (w *network) sizeOf(group *list) *variable {
	return &variable{cell: board.None, group: group, most: len(w.open)}
}

// label returns a helper for each cell that is true only if the size of its group is within bounds.
// Groups share these, so no two are told apart, and a size passes from cell to cell.
func (c *Compiler) label(w *network, least, most int) model.Cells {
	key := [2]int{least, most}
	if w.labels[key] == nil {
		w.labels[key] = c.newLabel(w, nil)
		c.m.Engine.AddSized(model.True, w.graph, w.labels[key], least, most)
	}
	return w.labels[key]
}

// measure gives the size of a group its literals.
func (c *Compiler) measure(size *variable) {
	w, cell := size.group.groupOf, size.group.start
	size.allow(c, 0, w.open[cell].Not())
	for n := 1; n <= c.Size; n++ {
		size.allow(c, n, c.label(w, n, n)[cell])
	}
	c.oneOf(size.closed().is)
}

func (c *Compiler) requireSize(group *list, least, most int) {
	w, cell := group.groupOf, group.start
	fits := model.False
	if least = max(least, 0); most >= max(least, 1) {
		fits = c.label(w, max(least, 1), most)[cell]
	}
	if c.guard(truth(fits.Not())) && (least > 0 || most < 0 || c.guard(truth(w.open[cell]))) {
		c.forbid()
	}
}
