package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// cellsOf says for each cell that a list holds it. The groups of two cells share the literal that joins them.
func (c *Compiler) cellsOf(l *list) model.Cells {
	w := l.groupOf
	switch {
	case l.cells != nil:
	case w == nil:
		l.cells = c.presence(l, c.Size)
	case len(l.starts) != 1:
		l.cells = c.reached(w, c.just(l.starts))
	default:
		start := l.starts[0]
		l.cells = c.newLabel(w, func(cell int) (model.Lit, bool) {
			if other := w.groups[cell]; other != nil && other.cells != nil {
				return other.cells[start], true
			}
			return w.open[cell], cell == start
		})
		if w.undefined = append(w.undefined, engine.Label{Start: start, Nodes: l.cells}); len(w.undefined) == 1 {
			c.informed(func() { c.defineGroups(w) })
		}
	}
	return l.cells
}

// defineGroups gives the groups of single cells their meaning. Where many cells have one, a weaker propagator
// that serves them all does better than one for each.
func (c *Compiler) defineGroups(w *network) {
	labels, areMany := w.undefined, 3*len(w.undefined) >= c.Size
	w.undefined = nil
	for _, label := range labels {
		c.confine(w, c.just([]int{label.Start}), label.Nodes, !areMany)
	}
	if areMany {
		c.m.Engine.AddSundered(w.graph, w.open, labels)
	}
}

func (c *Compiler) just(cells []int) model.Cells {
	in := slices.Repeat(model.Cells{model.False}, c.Size)
	for _, cell := range cells {
		in[cell] = model.True
	}
	return in
}

// newLabel returns a helper for each cell, unless known has one, that is true only of open cells.
func (c *Compiler) newLabel(w *network, known func(cell int) (model.Lit, bool)) model.Cells {
	e, label := c.m.Engine, make(model.Cells, c.Size)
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
	return label
}

// spread makes a label that is true in a cell true in the next cells of its group.
func (c *Compiler) spread(w *network, label model.Cells, cell int) {
	for _, arc := range w.graph.At(int32(cell)) {
		c.m.Clause(label[cell].Not(), arc.Lit.Not(), w.open[arc.To].Not(), label[arc.To])
	}
}

// territory is the part of a network that some starts can reach. Its edges are between a node for each of its cells,
// and then a root, which is joined to each start.
type territory struct {
	cells []int
	edges []engine.Edge
}

// rooted returns the territory as a graph, and a label for each of its nodes.
func (t territory) rooted(label model.Cells) (*engine.Graph, []model.Lit) {
	return engine.NewGraph(len(t.cells)+1, t.edges), append(label.Pick(t.cells), model.True)
}

// stake finds the territory of groups that have at most so many cells, all among those that are allowed.
func (c *Compiler) stake(w *network, starts, allowed model.Cells, most int) (t territory) {
	e, node := c.m.Engine, make([]int32, c.Size) // one more than each cell's node
	var sizes []int
	take := func(cell, size int) {
		if node[cell] == 0 && size <= most && !e.IsFalse(allowed[cell]) {
			t.cells, sizes = append(t.cells, cell), append(sizes, size)
			node[cell] = int32(len(t.cells))
		}
	}
	for cell, start := range starts {
		if start != model.False {
			take(cell, 1)
		}
	}
	startCount := len(t.cells)
	for i := 0; i < len(t.cells); i++ { //nolint:intrange // The list grows as it is read.
		for _, arc := range w.graph.At(int32(t.cells[i])) {
			if e.IsFalse(arc.Lit) {
				continue
			}
			if take(int(arc.To), sizes[i]+1); node[arc.To] > int32(i+1) {
				t.edges = append(t.edges, engine.Edge{From: int32(i), To: node[arc.To] - 1, Lit: arc.Lit})
			}
		}
	}
	for i, cell := range t.cells[:startCount] {
		t.edges = append(t.edges, engine.Edge{From: int32(i), To: int32(len(t.cells)), Lit: starts[cell]})
	}
	return t
}

// claim makes a label hold the open starts and all that they reach.
func (c *Compiler) claim(w *network, t territory, starts, label model.Cells) {
	for cell, start := range starts {
		if start != model.False {
			c.m.Clause(start.Not(), w.open[cell].Not(), label[cell])
		}
	}
	for _, cell := range t.cells {
		c.spread(w, label, cell)
	}
}

// reached says for each cell that it is in the group of some start. The helpers get their meaning after all the rules
// are posted, since the cells that those rule out, and the cells beyond them, then cost nothing.
func (c *Compiler) reached(w *network, starts model.Cells) model.Cells {
	label := c.newLabel(w, nil)
	c.informed(func() { c.confine(w, starts, label, true) })
	return label
}

// confine makes a label hold all that its starts reach, and nothing outside their territory. Unless it connects
// the label, something else must keep it from the cells that are cut off.
func (c *Compiler) confine(w *network, starts, label model.Cells, connects bool) {
	t := c.stake(w, starts, label, c.Size)
	for cell, isInside := range c.just(t.cells) {
		c.m.Engine.AddClause(label[cell].Not(), isInside)
	}
	c.m.Define(func() {
		if c.claim(w, t, starts, label); connects {
			c.m.Connected(t.rooted(label))
		}
	})
}

// sizeOf returns the length of a group, as a variable that has no literals yet.
func (w *network) sizeOf(group *list) *variable {
	return &variable{cell: board.None, group: group, most: len(w.open)}
}

// label returns a helper for each cell that is true only if the size of its group is within bounds.
// Groups share these, so no two are told apart, and a size passes from cell to cell.
func (c *Compiler) label(w *network, least, most int) model.Cells {
	key := [2]int{least, most}
	if w.labels[key] == nil {
		label := c.newLabel(w, nil)
		c.m.Define(func() {
			for cell := range label {
				c.spread(w, label, cell)
			}
		})
		c.m.Engine.AddSized(model.True, w.graph, label, least, most)
		w.labels[key] = label
	}
	return w.labels[key]
}

// measure gives the size of a group its literals.
func (c *Compiler) measure(size *variable) {
	w, starts := size.group.groupOf, size.group.starts
	if len(starts) != 1 {
		c.Spend(c.Size * c.Size / 4)
		*size = *c.counted(c.m.Unary(c.cellsOf(size.group), c.Size))
		return
	}
	c.measureUpTo(size, c.Size)
	if c.m.Tagged {
		c.nameSize(w, starts[0], size)
	}
}

// measureUpTo is measure for the group of one cell, with one value for all sizes from a limit on.
func (c *Compiler) measureUpTo(size *variable, limit int) {
	w, cell := size.group.groupOf, size.group.starts[0]
	size.allow(c, 0, w.open[cell].Not())
	largest := len(c.stake(w, c.just(size.group.starts), w.open, c.Size).cells)
	for n := 1; n <= min(largest, limit-1); n++ {
		size.allow(c, n, c.label(w, n, n)[cell])
	}
	if largest >= limit {
		size.allow(c, limit, c.label(w, limit, c.Size)[cell])
	}
	c.oneOf(size.closed().is)
}

// capped returns a number as it is, or if it is a group's size or a gauge, no more exactly than a comparison with another needs.
func (c *Compiler) capped(v, other value) value {
	var most int
	size := v.variable
	switch {
	case size == nil || size.is != nil || other.isConstant():
		return v
	case size.gauge == nil && (size.group == nil || len(size.group.starts) != 1 || c.m.Tagged):
		return v
	case other.linear != nil:
		_, most = other.linear.bounds()
	default:
		most = other.variable.most
	}
	rough := &variable{cell: board.None, group: size.group}
	switch {
	case most >= size.most-1:
		return v
	case size.gauge != nil:
		c.readGauge(rough, size.gauge, most+1)
	default:
		c.measureUpTo(rough, max(most, 0)+1)
	}
	return value{variable: rough}
}

// comparedSize says how the size of one cell's group compares with a number, by one label for each outcome.
func (c *Compiler) comparedSize(group *list, outcomes, n int) model.Lit {
	w, cell := group.groupOf, group.starts[0]
	var all, wanted []model.Lit
	for _, bounds := range [...][2]int{{0, 0}, {1, min(n-1, c.Size)}, {max(n, 1), min(n, c.Size)}, {max(n+1, 1), c.Size}} {
		least, most, lit := bounds[0], bounds[1], w.open[cell].Not()
		if least > most {
			continue
		}
		if least > 0 {
			lit = c.label(w, least, most)[cell]
		}
		if all = append(all, lit); formula.Compared(outcomes, least, n) == 1 {
			wanted = append(wanted, lit)
		}
	}
	c.oneOf(all)
	return c.m.Or(wanted...)
}

func (c *Compiler) requireSize(group *list, least, most int) {
	w := group.groupOf
	switch least = max(least, 0); {
	case least > most:
		c.forbid()
	case len(group.starts) == 1:
		cell, fits := group.starts[0], model.False
		if most > 0 {
			fits = c.label(w, max(least, 1), most)[cell]
		}
		if c.guard(truth(fits.Not())) && (least > 0 || c.guard(truth(w.open[cell]))) {
			c.forbid()
		}
	case w.bySides:
		cells := c.cellsOf(group)
		c.guarded(func() { c.m.Between(cells, least, most) })
	default:
		c.guarded(func() { c.requireIsland(w, c.just(group.starts), least, most) })
	}
}

// requireIsland bounds the size of the groups of several cells, with helpers only as far out as they could reach.
func (c *Compiler) requireIsland(w *network, starts model.Cells, least, most int) {
	t := c.stake(w, starts, w.open, most)
	label := c.just(nil)
	for _, cell := range t.cells {
		label[cell] = c.m.New()
		c.m.Implies(label[cell], w.open[cell])
	}
	c.claim(w, t, starts, label)
	graph, nodes := t.rooted(label)
	c.m.Island(graph, nodes, len(t.cells), least+1, most+1)
}
