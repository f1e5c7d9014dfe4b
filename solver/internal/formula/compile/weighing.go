package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// totalOfGroups is a count or a sum. It returns nil if a cell could take something off, or the totals are too many to label.
func (c *Compiler) totalOfGroups(w *network, items [][]item, areTruths bool) func(cell int) value {
	const mostForCell = 32
	weights, most, heaviest := make([][]engine.Weight, c.Size), 0, 0
	for cell := range items {
		sum := &linear{}
		for _, it := range items[cell] {
			if areTruths {
				sum.lits, sum.weights = append(sum.lits, c.m.And(it.when, c.lit(it.value))), append(sum.weights, 1)
			} else {
				c.addPresent(sum, it.when, it.value)
			}
		}
		low, high := sum.bounds()
		if most, heaviest = most+high, max(heaviest, high); low < 0 || most > mostForCell*c.Size {
			return nil
		}
		weights[cell] = c.weightsOf(sum, low)
	}
	scales, steps := c.scalesFor(w, weights), upTo(most)
	return func(cell int) value {
		return c.weightGauge(w, scales, cell, steps[:1+min(most, heaviest*w.largest[cell])]).value(false)
	}
}

// scalesFor returns the same scales for the same weights, since a formula may weigh the groups of two cells alike.
func (c *Compiler) scalesFor(w *network, weights [][]engine.Weight) *engine.Scales {
	at := slices.IndexFunc(w.scales, func(known *engine.Scales) bool { return known.Weighs(weights) })
	if c.Spend(c.Size); at < 0 {
		at, w.scales = len(w.scales), append(w.scales, c.m.Engine.AddScales(w.graph, w.open, weights))
	}
	return w.scales[at]
}

func (c *Compiler) weighsAtLeast(scales *engine.Scales, least int) model.Cells {
	label, made := scales.Label(c.m.Engine, least)
	if made {
		c.Spend(32 * c.Size)
	}
	return label
}

// weightGauge is what a cell's group weighs. Its steps run from 0 to the most that it could.
func (c *Compiler) weightGauge(w *network, scales *engine.Scales, cell int, steps []int) *gauge {
	return &gauge{steps: steps, network: w, load: engine.Load{Scales: scales, Node: int32(cell)}, atMost: func(n int) model.Lit {
		if n == len(steps)-1 {
			return model.True
		}
		return c.weighsAtLeast(scales, n+1)[cell].Not()
	}}
}

// mostLabelled is how many weights get a label each, where two groups are compared.
const mostLabelled = 16

// weighedIn returns the network of a group's size or total that has no literals yet, and would need too many. Otherwise it is nil.
func (c *Compiler) weighedIn(v value) *network {
	switch {
	case !c.canCap(v) || v.variable.most <= 2*mostLabelled:
		return nil
	case v.variable.gauge != nil:
		return v.variable.gauge.network
	}
	return c.sharedNetwork(v.variable.group)
}

func (c *Compiler) canBalance(a, b value) bool {
	return c.weighedIn(a) != nil && c.weighedIn(a) == c.weighedIn(b)
}

// balance compares two sizes or totals for which canBalance holds.
func (c *Compiler) balance(outcomes int, a, b value) model.Lit {
	var gauges [2]*gauge
	for i, v := range [...]*variable{a.variable, b.variable} {
		if gauges[i] = v.gauge; v.gauge == nil {
			w, ones := v.group.groupOf, slices.Repeat([][]engine.Weight{{{Lit: model.True, Amount: 1}}}, c.Size)
			gauges[i] = c.weightGauge(w, c.scalesFor(w, ones), v.group.starts[0], upTo(v.most))
		}
	}
	return c.compareBy(outcomes, func() model.Lit { return c.isLighter(gauges[0], gauges[1]) }, func() model.Lit { return c.isLighter(gauges[1], gauges[0]) })
}

// isLighter is the engine's Lighter, with clauses that pass the small weights on.
func (c *Compiler) isLighter(x, y *gauge) model.Lit {
	e := c.m.Engine
	lighter := e.Lighter(x.load, y.load)
	c.Spend(8 * mostLabelled)
	for n := range mostLabelled {
		e.AddClause(lighter.Not(), y.isAtMost(n).Not(), x.isAtMost(n-1))
		e.AddClause(lighter, x.isAtMost(n).Not(), y.isAtMost(n))
	}
	return lighter
}

// weightsOf turns a sum into its least value, and literals that each add something to that.
func (c *Compiler) weightsOf(sum *linear, least int) []engine.Weight {
	weights := []engine.Weight{{Lit: model.True, Amount: least}}
	add := func(lit model.Lit, amount int) {
		weights = append(weights, engine.Weight{Lit: lit.Is(amount > 0), Amount: max(amount, -amount)})
	}
	for i, lit := range sum.lits {
		add(lit, sum.weights[i])
	}
	for _, t := range sum.terms {
		values := c.settled(t.of).values
		for i := 1; i < len(values); i++ {
			add(c.atLeast(t.of, values[i]), t.factor*(values[i]-values[i-1]))
		}
	}
	return slices.DeleteFunc(weights, func(weight engine.Weight) bool { return weight.Amount == 0 })
}
