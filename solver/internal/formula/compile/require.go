package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// isFact reports whether what is being required holds of every solution, so that lemmas may rest on it.
func (c *Compiler) isFact() bool { return len(c.guards) == 0 }

// require makes a formula true, or false, wherever the guards hold.
func (c *Compiler) require(n *formula.Node, want bool) {
	guards := len(c.guards)
	switch isBoth := (n.Op == formula.And || n.Op == formula.All) == want; {
	case !n.Varies:
		if c.Holds(n) != want {
			c.forbid()
		}
	case n.Op == formula.Not:
		c.require(n.Args[0], !want)
	case n.Op == formula.Call && !c.isPairTest(n):
		c.requireCall(n, want)
	case (n.Op == formula.And || n.Op == formula.Or) && isBoth:
		c.require(n.Args[0], want)
		c.require(n.Args[1], want)
	case n.Op == formula.And || n.Op == formula.Or:
		if c.assume(n.Args[0], !want) {
			c.require(n.Args[1], want)
		}
	case (n.Op == formula.All || n.Op == formula.Any) && isBoth && !c.hasSummary(n):
		c.requireEach(n, want)
	case n.Op == formula.If:
		condition := c.value(n.Args[0])
		c.under(condition, n.Args[1], want)
		c.under(c.not(condition), n.Args[2], want)
	case n.Op == formula.Compare:
		c.requireComparison(n, want)
	case n.Op == formula.AllDifferent && want && !c.hasSummary(n):
		c.requireDifferent(n)
	case n.Op == formula.Connected && want:
		c.requireConnected(c.networkOf(n.Args[0]))
	case c.assume(n, !want):
		c.forbid()
	}
	c.guards = c.guards[:guards]
}

// requireCall uses the call's helper if it has one, so that what the search learns of that holds here too.
func (c *Compiler) requireCall(n *formula.Node, want bool) {
	key, isPlain := c.pass(n)
	switch known := c.calls[key]; {
	case !isPlain || known == nil || c.isFact() && want:
		c.require(n.Function.Body, want)
	case want && c.guard(c.not(c.recall(*known))), !want && c.guard(c.recall(*known)):
		c.forbid()
	}
}

func (c *Compiler) under(guard value, n *formula.Node, want bool) {
	guards := len(c.guards)
	if c.guard(guard) {
		c.require(n, want)
	}
	c.guards = c.guards[:guards]
}

func (c *Compiler) requireEach(n *formula.Node, want bool) {
	guards, when := len(c.guards), len(c.when)
	c.bind(n.Clauses, func() {
		for _, lit := range c.when[when:] {
			c.guards = append(c.guards, truth(lit))
		}
		c.require(n.Args[0], want)
		c.guards = c.guards[:guards]
	})
}

// guard adds a truth to the guards, and reports whether it can hold.
func (c *Compiler) guard(v value) bool {
	if !v.isTable() {
		lit := c.lit(v)
		if !c.m.Engine.IsOpen(lit) {
			return c.m.Engine.IsTrue(lit)
		}
		v = truth(lit)
	}
	c.guards = append(c.guards, v)
	return true
}

// assume adds to the guards that a formula is true, or false, with no helper for what is only a list of guards.
// It reports whether that can be so.
func (c *Compiler) assume(n *formula.Node, want bool) (possible bool) {
	switch isBoth := (n.Op == formula.And || n.Op == formula.All) == want; {
	case !n.Varies:
		return c.Holds(n) == want
	case n.Op == formula.Not:
		return c.assume(n.Args[0], !want)
	case (n.Op == formula.And || n.Op == formula.Or) && isBoth:
		return c.assume(n.Args[0], want) && c.assume(n.Args[1], want)
	case (n.Op == formula.All || n.Op == formula.Any) && isBoth && !c.hasSummary(n):
		return c.assumeEach(n, want)
	case n.Op == formula.In && !want:
		return c.assumeAbsent(n)
	case want:
		return c.guard(c.value(n))
	default:
		return c.guard(c.not(c.value(n)))
	}
}

func (c *Compiler) assumeEach(n *formula.Node, want bool) bool {
	when, possible := len(c.when), true
	c.bind(n.Clauses, func() {
		switch present := c.m.And(c.when[when:]...); {
		case !possible:
		case present == model.True:
			possible = c.assume(n.Args[0], want)
		default:
			possible = c.guard(truth(c.m.Or(present.Not(), c.truth(n.Args[0]).Is(want))))
		}
	})
	return possible
}

func (c *Compiler) assumeAbsent(n *formula.Node) bool {
	sought, t := c.value(n.Args[0]), n.Args[0].Type
	if !n.Args[1].Varies && t.Sort != formula.Truth {
		items := c.Items(c.Value(n.Args[1]))
		if c.canCap(sought) && len(items) > 0 {
			sought = c.capped(sought, slices.Max(items))
		}
		return c.guard(c.typed(n.Type, c.mapped(sought, func(n int) int { return 1 - min(1, 1+slices.Index(items, n)) })))
	}
	l := c.value(n.Args[1]).list
	if (l.groupOf != nil || l.cells != nil) && sought.isPlainNumber() {
		return c.guard(truth(c.holds(l, sought.n).Not()))
	}
	for _, it := range c.items(l) {
		c.Spend(1)
		var differs value
		switch {
		case t.Sort == formula.Truth:
			differs = truth(c.m.Differ(c.lit(it.value), c.lit(sought)))
		case sought.isConstant() && it.isConstant():
			differs = truth(model.True.Is(it.n != sought.n))
		case sought.mayBeHidden() || it.mayBeHidden():
			differs = c.typed(n.Type, c.tabulate(it.value, sought, func(a, b int) int { return min(1, max(a-b, b-a)) }))
		default:
			differs = c.compareScalars(unequal, it.value, sought)
		}
		if it.when != model.True {
			differs = truth(c.m.Or(it.when.Not(), c.lit(differs)))
		}
		if !c.guard(differs) {
			return false
		}
	}
	return true
}

func (v value) mayBeHidden() bool {
	return v.variable != nil && v.variable.least == formula.Hidden || v.isConstant() && v.n == formula.Hidden
}

// conjunction is the value of and, all and their opposites: a formula that assume takes apart when it is so.
func (c *Compiler) conjunction(n *formula.Node, so bool) value {
	guards, all := len(c.guards), truth(model.False)
	if possible := c.assume(n, so); possible && !c.m.Tagged && countPairs(c.guards[guards:]) > 1 {
		all = truth(c.allPairs(c.guards[guards:]))
	} else if possible {
		var few [8]model.Lit
		lits, table := c.gather(guards, few[:0])
		if all = table; len(lits) > 0 {
			all = truth(c.m.And(append(lits, c.lit(table))...))
		}
	}
	if c.guards = c.guards[:guards]; !so {
		return c.not(all)
	}
	return all
}

// gather sorts the guards from a position into literals, and one table of all that share its inputs, or else true.
func (c *Compiler) gather(from int, lits []model.Lit) (_ []model.Lit, table value) {
	guards := c.guards[from:]
	var x, y *variable
	for _, guard := range guards {
		if guard.isTable() && (x == nil || guard.variable.y != nil) {
			x, y = guard.variable.x, guard.variable.y
		}
	}
	var few [8]value
	apart := few[:0]
	for _, guard := range guards {
		switch v := guard.variable; {
		case v == nil:
			lits = append(lits, model.Lit(guard.n))
		case !guard.isTable() || v.x != x && v.x != y || v.y != nil && v.y != x && v.y != y:
			apart = append(apart, guard)
		case table.variable == nil:
			if table.n == int(model.True) {
				table = guard
			}
		default:
			table = c.typed(&formula.Type{Sort: formula.Truth}, c.tabulate(table, guard, func(a, b int) int { return a & b }))
		}
	}
	for _, guard := range apart {
		lits = append(lits, c.lit(guard))
	}
	return lits, table
}

// guarded posts a constraint under the guards.
func (c *Compiler) guarded(post func()) {
	if c.isFact() {
		post()
		return
	}
	var few [8]model.Lit
	lits, table := c.gather(0, few[:0])
	c.m.If(c.m.And(append(lits, c.lit(table))...), post)
}

// forbid says that the guards do not all hold.
func (c *Compiler) forbid() {
	lits, table := c.gather(0, c.clause[:0])
	if !table.isTable() && table != truth(model.True) {
		lits = append(lits, c.lit(table))
	}
	for i := range lits {
		lits[i] = lits[i].Not()
	}
	switch c.clause = lits; {
	case !table.isTable():
		c.m.Clause(lits...)
		if c.m.Gate() == model.True {
			c.m.Facts.AddClause(lits)
		}
	case table.variable.y == nil:
		c.postSingle(lits, table.variable)
	case len(lits) == 0 && c.m.Lemmas:
		c.postPairInformed(table)
	default:
		c.postPair(lits, table.variable, 0, false)
	}
}

// postSingle requires one of the excuses, or else a table of one input to be false.
func (c *Compiler) postSingle(excuses []model.Lit, v *variable) {
	allowed := slices.Clip(excuses)
	for i, lit := range v.x.is {
		if v.table[i] == 0 {
			allowed = append(allowed, lit)
		} else {
			c.m.Clause(append(excuses, lit.Not())...)
		}
	}
	if len(excuses) > 0 {
		c.m.Clause(allowed...)
	}
}

// postPairInformed is a lemma. It posts all that the rules forbid between two variables as one table, since a value
// may have a partner under each rule and none under all; and in one house, a digit is not its own partner.
func (c *Compiler) postPairInformed(forbidden value) {
	v := forbidden.variable
	if c.m.Gate() == model.True && (value{variable: v.x}).isDigit() && (value{variable: v.y}).isDigit() {
		c.m.Facts.Pairs = append(c.m.Facts.Pairs, model.Pair{Cells: [2]int{v.x.cell, v.y.cell}, Numbers: [2][]int{v.x.values, v.y.values}, Forbidden: v.table})
	}
	key := [2]*variable{v.x, v.y}
	if v.x.is[0] > v.y.is[0] {
		key = [2]*variable{v.y, v.x}
	}
	if earlier := c.pairs[key]; earlier != nil {
		if both := c.tabulate(value{variable: earlier}, forbidden, func(a, b int) int { return a | b }); both.isTable() {
			c.pairs[key] = both.variable
		} else {
			c.m.Clause()
		}
		return
	}
	// The copy stays a table, even if another formula gives the original its literals.
	kept := *v
	c.pairs[key] = &kept
	// Posted at once, it rules values out before later rules spend clauses on them.
	wereApart := c.areApart(v.x, v.y)
	c.postPair(nil, v, 0, wereApart)
	c.m.Informed(func() {
		if v := c.pairs[key]; v != &kept || c.areApart(v.x, v.y) != wereApart {
			c.postPair(nil, v, 0, c.areApart(v.x, v.y))
		}
	})
}

// postPair requires one of the excuses, or else a table of two inputs to give a result. A value goes as soon as it
// has no partner left. Differ says that the inputs are known never to have the same number.
func (c *Compiler) postPair(excuses []model.Lit, v *variable, result int, differ bool) {
	e, columns := c.m.Engine, len(v.y.values)
	clause := append(make([]model.Lit, 0, len(excuses)+max(columns, len(v.x.values))+1), excuses...)
	support := func(own, other *variable, di, dj int) {
		for i, holds := range own.is {
			if e.IsFalse(holds) {
				continue
			}
			partners, foes, foe := append(clause, holds.Not()), 0, model.False
			for j, held := range other.is {
				switch {
				case e.IsFalse(held):
				case v.table[i*di+j*dj] != result, differ && own.values[i] == other.values[j] && own.values[i] > formula.None:
					foes, foe = foes+1, held
				default:
					partners = append(partners, held)
				}
			}
			if foes == 1 {
				c.m.Clause(append(clause, holds.Not(), foe.Not())...)
			} else if foes > 1 {
				c.m.Clause(partners...)
			}
		}
	}
	support(v.x, v.y, columns, 1)
	support(v.y, v.x, 1, columns)
}

func (c *Compiler) requireComparison(n *formula.Node, want bool) {
	a, b := c.operands(n)
	outcomes := n.N
	if !want {
		outcomes = allOutcomes &^ outcomes
	}
	if n.Args[0].Type.Sort == formula.Truth {
		c.requireSame(a, b, outcomes == formula.Equal)
		return
	}
	if outcomes != unequal && a.variable != nil && a.variable.group != nil && a.variable.is == nil && b.isPlainNumber() {
		least, most := (&linear{constant: -b.n, terms: []term{{1, a.variable}}}).interval(outcomes)
		c.requireSize(a.variable.group, least+b.n, most+b.n)
		return
	}
	if outcomes == unequal && a.isDigit() && b.isDigit() {
		c.requireUnequal(a.variable, b.variable)
		return
	}
	d := c.difference(a, b)
	if d != nil && !d.isSmall() && outcomes != unequal {
		c.requireSum(d, outcomes)
		return
	}
	if d != nil && c.isFact() {
		if equation, isOne := d.equation(outcomes); isOne {
			c.m.AddEquation(model.Equation(equation))
		}
	}
	holds := c.compareScalars(n.N, a, b)
	if want {
		holds = c.not(holds)
	}
	if c.guard(holds) {
		c.forbid()
	}
}

func (c *Compiler) requireSame(a, b value, same bool) {
	if same {
		b = c.not(b)
	}
	guards := len(c.guards)
	for range 2 {
		if c.guard(a) && c.guard(b) {
			c.forbid()
		}
		a, b, c.guards = c.not(a), c.not(b), c.guards[:guards]
	}
}

func (v value) isPair() bool { return v.isTable() && v.variable.y != nil }

// countPairs counts the tables of two inputs, once for each run that has the same inputs.
func countPairs(truths []value) (count int) {
	var last variable
	for _, v := range truths {
		if v.isPair() && (v.variable.x != last.x || v.variable.y != last.y) {
			count, last = count+1, *v.variable
		}
	}
	return count
}

// allPairs says that some truths all hold, where several are tables. No table gets a literal of its own to keep up,
// only one that may claim that it fails, so the search pays for the tables only once it cares about the whole.
func (c *Compiler) allPairs(truths []value) (all model.Lit) {
	failures := make([]model.Lit, len(truths))
	c.m.Define(func() {
		for i, v := range truths {
			if !v.isPair() {
				failures[i] = c.lit(v).Not()
				continue
			}
			failures[i] = c.m.New()
			c.postPair([]model.Lit{failures[i].Not()}, v.variable, 0, c.areApart(v.variable.x, v.variable.y))
		}
		all = c.m.Or(failures...).Not()
		for _, v := range truths {
			if v.isPair() {
				c.postPair([]model.Lit{all.Not()}, v.variable, 1, c.areApart(v.variable.x, v.variable.y))
			}
		}
	})
	return all
}
