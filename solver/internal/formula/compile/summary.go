package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// A summary is an any, all, all_different, count, sum, min or max over the group of a cell, which is the same for all its cells.
// So the groups share its labels, where one label for each would grow with the square of the board.
type summary struct {
	// at is nil if the formula is better posted group by group.
	at    func(cell int) value
	cited []int
}

// summaryOf returns a comprehension's summary, if it has one, and the cell whose group it runs through.
func (c *Compiler) summaryOf(n *formula.Node) (s *summary, cell int) {
	if source := &n.Clauses[0]; c.hasRareClue() || source.Form != formula.ForClause || source.While != nil || !isGroup(source.Of) {
		return nil, 0
	}
	group := c.value(n.Clauses[0].Of).list
	w := c.sharedNetwork(group)
	if w == nil {
		return nil, 0
	}
	if s = w.summaries[n]; s == nil {
		s = &summary{}
		if w.summaries[n] = s; n.DependsOnlyOnItsList() {
			s.cited = c.citing(func() { s.at = c.summarise(n, w) })
		}
	}
	if s.at == nil {
		return nil, 0
	}
	return s, group.starts[0]
}

// isGroup reports whether a list may be a cell's group, and asking for it twice makes no more helpers than once.
func isGroup(n *formula.Node) bool {
	switch n.Op {
	case formula.Call:
		return n.Varies && !slices.ContainsFunc(n.Args, func(arg *formula.Node) bool { return arg.Varies }) && isGroup(n.Function.Body)
	case formula.Group:
		return n.Varies && !n.Args[0].Varies && n.Args[1].Op == formula.Cached
	}
	return n.Varies && n.Op == formula.Variable
}

func (c *Compiler) hasSummary(n *formula.Node) bool {
	s, _ := c.summaryOf(n)
	return s != nil
}

// aggregate is the value of a formula that runs through a list.
func (c *Compiler) aggregate(n *formula.Node) value {
	if s, cell := c.summaryOf(n); s != nil {
		return c.recall(result{s.at(cell), s.cited})
	}
	switch n.Op {
	case formula.Count:
		return c.count(n)
	case formula.Sum:
		return c.sum(n)
	case formula.Fold:
		return c.fold(n, 0)
	case formula.AllDifferent:
		return c.allDifferent(n)
	}
	return c.conjunction(n, n.Op == formula.All)
}

func (c *Compiler) summarise(n *formula.Node, w *network) func(cell int) value {
	switch folding, item := n.Folding(); {
	case folding == "max":
		return c.extremeOfGroups(w, c.itemsByCell(n, w, item), 1)
	case folding == "min":
		return c.extremeOfGroups(w, c.itemsByCell(n, w, item), -1)
	case n.Op == formula.Any || n.Op == formula.All:
		return c.someOfGroups(w, c.itemsByCell(n, w, n.Args[0]), n.Op == formula.Any)
	case n.Op == formula.AllDifferent:
		return c.unrepeatedInGroups(w, c.itemsByCell(n, w, n.Args[0]))
	case n.Op == formula.Fold, n.Op == formula.Count && len(n.Clauses) == 1 && n.Args[0].IsConstant(1): // A size has labels of its own.
		return nil
	}
	return c.totalOfGroups(w, c.itemsByCell(n, w, n.Args[0]), n.Op == formula.Count)
}

// itemsByCell lists what each cell of a network would add to a comprehension.
func (c *Compiler) itemsByCell(n *formula.Node, w *network, body *formula.Node) [][]item {
	items, when, mark := make([][]item, c.Size), len(c.when), c.Mark()
	for cell, open := range w.open {
		if c.m.Engine.IsFalse(open) {
			continue
		}
		c.frame[n.Clauses[0].Variable.N] = value{n: cell}
		c.bind(n.Clauses[1:], func() { items[cell] = append(items[cell], item{c.m.And(c.when[when:]...), c.value(body)}) })
		c.Release(mark)
	}
	return items
}

// holding labels the groups that have a cell with an item that passes a test.
func (c *Compiler) holding(w *network, items [][]item, passes func(v value) model.Lit) model.Cells {
	starts := make(model.Cells, c.Size)
	var ways []model.Lit
	for cell := range starts {
		ways = ways[:0]
		for _, it := range items[cell] {
			ways = append(ways, c.m.And(it.when, passes(it.value)))
		}
		starts[cell] = c.m.Or(ways...)
	}
	return c.reached(w, starts)
}

// someOfGroups is any, or else all, which holds where no item is false.
func (c *Compiler) someOfGroups(w *network, items [][]item, isAny bool) func(cell int) value {
	label := c.holding(w, items, func(v value) model.Lit { return c.lit(v).Is(isAny) })
	return func(cell int) value { return truth(label[cell].Is(isAny)) }
}

// spellOut replaces each cell's items by the constants that they may be, and returns all those, from the least.
func (c *Compiler) spellOut(items [][]item) (values []int) {
	for cell := range items {
		items[cell] = c.possibleItems(&list{items: items[cell]})
		for _, it := range items[cell] {
			values = append(values, it.n)
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// unrepeatedInGroups is all_different: it weighs each value by itself.
func (c *Compiler) unrepeatedInGroups(w *network, items [][]item) func(cell int) value {
	repeats := make([][]model.Lit, c.Size)
	for _, n := range c.spellOut(items) {
		weights := make([][]engine.Weight, c.Size)
		for cell := range items {
			for _, it := range items[cell] {
				if it.n == n {
					weights[cell] = append(weights[cell], engine.Weight{Lit: it.when, Amount: 1})
				}
			}
		}
		for cell, twice := range c.weighsAtLeast(c.scalesFor(w, weights), 2) {
			repeats[cell] = append(repeats[cell], twice)
		}
	}
	return func(cell int) value { return truth(c.m.Or(repeats[cell]...).Not()) }
}

// extremeOfGroups is max, or with a sign of -1, min.
func (c *Compiler) extremeOfGroups(w *network, items [][]item, sign int) func(cell int) value {
	steps := c.spellOut(items)
	if len(steps) == 0 {
		return nil
	}
	labels := map[int]model.Cells{}
	reaching := func(n int) model.Cells {
		if labels[n] == nil {
			labels[n] = c.holding(w, items, func(v value) model.Lit { return model.True.Is(sign*v.n >= n) })
		}
		return labels[n]
	}
	return func(cell int) value {
		return (&gauge{steps: steps, atMost: func(n int) model.Lit {
			if sign < 0 {
				return reaching(-n)[cell]
			}
			return c.m.And(reaching(steps[0])[cell], reaching(n + 1)[cell].Not())
		}}).value(true)
	}
}
