package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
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
		inReach := c.just(c.reach(w, start))
		l.cells = c.newLabel(w, func(cell int) (model.Lit, bool) {
			if other := w.groups[cell]; other != nil && other.cells != nil {
				return other.cells[start], true
			}
			if lit, isKnown := w.joined[inOrder(start, cell)]; isKnown {
				return lit, true
			}
			return c.m.And(w.open[cell], inReach[cell]), cell == start || inReach[cell] == model.False
		})
		if w.undefined = append(w.undefined, engine.Label{Start: start, Nodes: l.cells}); len(w.undefined) == 1 {
			c.m.Informed(func() { c.defineGroups(w) })
		}
	}
	return l.cells
}

// sharedNetwork returns the network of a list that is likely one of a group for each cell, and otherwise nil.
func (c *Compiler) sharedNetwork(l *list) *network {
	if w := l.groupOf; w != nil && w.isShared && len(l.starts) == 1 && !c.hasRareClue() {
		return w
	}
	return nil
}

// hasRareClue reports whether the present instance is about a clue of which there are few. A label of its own then passes more on.
func (c *Compiler) hasRareClue() bool {
	const cellsForEach = 6
	return c.Clue != nil && cellsForEach*len(c.CluesOf(board.Kind(c.Clue.Kind))) < c.Size
}

// holds says that a list of cells has one. A formula that asks of each cell only whether those round it are in its group
// gets no label for the rest of the board.
func (c *Compiler) holds(l *list, cell int) model.Lit {
	if w := c.sharedNetwork(l); w != nil && l.cells == nil && slices.Contains(c.Around(cell), l.starts[0]) {
		return c.areJoined(w, l.starts[0], cell)
	}
	return c.cellsOf(l)[cell]
}

// areJoined says that two cells are in one group.
func (c *Compiler) areJoined(w *network, start, cell int) model.Lit {
	if other := w.groups[cell]; other != nil && other.cells != nil {
		return other.cells[start]
	}
	if w.joins == nil {
		w.joins, w.joined = c.m.Engine.AddJoins(model.True, w.graph, w.open), map[[2]int]model.Lit{}
	}
	key := inOrder(start, cell)
	lit, isKnown := w.joined[key]
	if !isKnown {
		lit = c.m.New()
		w.joined[key] = lit
		w.joins.Add(c.m.Engine, engine.Edge{From: int32(start), To: int32(cell), Lit: lit})
		for _, arc := range w.graph.At(int32(start)) {
			if int(arc.To) == cell {
				c.m.Engine.AddClause(arc.Lit.Not(), w.open[start].Not(), w.open[cell].Not(), lit)
			}
		}
	}
	return lit
}

func inOrder(a, b int) [2]int { return [2]int{min(a, b), max(a, b)} }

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
	c.m.Informed(func() { c.confine(w, starts, label, true) })
	return label
}

// connect joins a label to its starts, within the sizes that their groups can have.
func (c *Compiler) connect(w *network, t territory, starts, label model.Cells) {
	most := 0
	for _, cell := range t.cells {
		if starts[cell] != model.False {
			most += w.largest[cell]
		}
	}
	if graph, nodes := t.rooted(label); most < len(t.cells) {
		c.m.Island(graph, nodes, len(t.cells), 1, most+1)
	} else {
		c.m.Connected(graph, nodes)
	}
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
			c.connect(w, t, starts, label)
		}
	})
	// A lemma: where the open cells are connected, a group has all of them or none.
	if c.m.Lemmas && !w.bySides && c.m.IsConnected(w.open) {
		some := c.m.Or(label...)
		for cell, open := range w.open {
			c.m.Engine.AddClause(some.Not(), open.Not(), label[cell])
		}
	}
}
