package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// largestGroup returns how many cells any group of a network can have, by the facts that rules have published.
func (c *Compiler) largestGroup(w *network) int {
	most := c.Size
	for _, ceiling := range c.m.Facts.Ceilings {
		if ceiling.Of == "" && c.keepsToPieces(w) || ceiling.Of != "" && !w.bySides && c.m.SameCells(w.open, c.m.In(ceiling.Of)) {
			most = min(most, ceiling.Most)
		}
	}
	return max(most, 1) // A blocked cell is in no piece, but may be a group.
}

// keepsToPieces reports whether a network crosses no border, and enters no blocked cell.
func (c *Compiler) keepsToPieces(w *network) bool {
	for _, e := range w.graph.Edges {
		from, to := int(e.From), int(e.To)
		d, _ := c.Toward(from, to)
		if d > board.Left || c.Blocked(from) || c.Blocked(to) || !c.m.SameCells(model.Cells{e.Lit}, model.Cells{c.m.Drawn(c.Border(from, d)).Not()}) {
			return false
		}
	}
	return true
}

// reach returns the cells that the group of one cell could take.
func (c *Compiler) reach(w *network, start int) []int {
	return c.inReach(w, c.just([]int{start}), w.open, c.Size)
}

// sizeOf returns the length of a group, as a variable that has no literals yet.
func (w *network) sizeOf(group *list) *variable {
	if len(group.starts) == 1 {
		return &variable{cell: board.None, group: group, most: w.largest[group.starts[0]]}
	}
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
		if w.labels[key] = label; least == most && least > 1 && w.bySides {
			c.leaveRemainders(w, label, least)
		}
	}
	return w.labels[key]
}

// leaveRemainders says that groups of one size cannot fill an area that is no multiple of it. The search would try every way to.
func (c *Compiler) leaveRemainders(w *network, label model.Cells, size int) {
	areas := engine.NewFragments(w.graph, w.open)
	areas.ScanPossible(c.m.Engine)
	for _, area := range areas.All {
		var others []model.Lit
		for _, cell := range area.Nodes {
			others = append(others, label[cell].Not())
		}
		if len(others)%size != 0 {
			c.m.Engine.AddClause(others...)
		}
	}
}

// measure gives the size of a group its literals.
func (c *Compiler) measure(size *variable) {
	w, starts := size.group.groupOf, size.group.starts
	if len(starts) != 1 {
		c.Spend(c.Size * c.Size / 4)
		*size = *counted(0, c.m.Unary(c.cellsOf(size.group), c.Size))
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
	largest := min(len(c.reach(w, cell)), w.largest[cell])
	for n := 1; n <= min(largest, limit-1); n++ {
		size.allow(c, n, c.label(w, n, n)[cell])
	}
	if largest >= limit {
		size.allow(c, limit, c.label(w, limit, c.Size)[cell])
	}
	c.oneOf(size.closed().is)
}

// cappedBy returns a number no more exactly than a comparison with another needs.
func (c *Compiler) cappedBy(v, other value) value {
	switch {
	case !c.canCap(v) || other.isConstant() || c.canBalance(v, other):
		return v
	case other.linear != nil:
		_, most := other.linear.bounds()
		return c.capped(v, most)
	}
	return c.capped(v, other.variable.most)
}

// canCap reports whether a number is a gauge or a group's size, with no literals yet. Hints tell of sizes, and so need them all.
func (c *Compiler) canCap(v value) bool {
	size := v.variable
	return size != nil && size.is == nil && (size.gauge != nil || size.group != nil && len(size.group.starts) == 1 && !c.m.Tagged)
}

// capped gives such a number one value for all that are over the most.
func (c *Compiler) capped(v value, most int) value {
	size := v.variable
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
		// The group of a cell that is not open is empty anyway.
		if c.m.Lemmas && c.m.Gate() == model.True && !slices.ContainsFunc(c.guards, func(guard value) bool { return guard != truth(w.open[cell]) }) {
			w.largest[cell] = min(w.largest[cell], most)
		}
		if most > 0 {
			fits = c.label(w, max(least, 1), most)[cell]
		}
		if c.guard(truth(fits.Not())) && (least > 0 || c.guard(truth(w.open[cell]))) {
			c.forbid()
		}
	case w.bySides:
		cells := c.cellsOf(group)
		c.guarded(func() { c.m.Between(cells, least, most) })
	case c.m.Lemmas && c.isFact() && c.m.Gate() == model.True:
		// The other islands' bounds may shut this one in.
		for _, cell := range group.starts {
			w.largest[cell] = min(w.largest[cell], most)
		}
		c.m.Informed(func() { c.requireIsland(w, c.just(group.starts), least, most) })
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
