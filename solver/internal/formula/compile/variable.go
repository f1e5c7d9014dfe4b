package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/digit"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// variable takes one of some values. One that is worked out from others starts as a table, and gets literals only if
// they are needed: most end as the clauses between their two inputs.
type variable struct {
	least, most int
	values      []int
	is          []model.Lit
	// from, if not nil, says that it is at least least, least+1 and so on. See counted.
	from []model.Lit
	// exactly holds what countIs has returned, and False for the other values.
	exactly []model.Lit
	// ladder says for each of its values that it is at least that one. See atLeast.
	ladder []model.Lit

	// table has a row for each value of x, and a column for each of y, which may be nil.
	x, y  *variable
	table []int
	// group is the list that it is the length of, if that is the group of one cell.
	group *list
	// gauge, if not nil, gives it its literals once they are needed.
	gauge *gauge

	// cell is the one whose digit it is, or None. If isWorth, it is 0 where the cell has no digit.
	cell    int
	isWorth bool
	number  *digit.Number
}

// mostEntries bounds one table.
const mostEntries = 1 << 20

func (v *variable) allow(c *Compiler, n int, lit model.Lit) {
	if !c.m.Engine.IsFalse(lit) {
		v.values, v.is = append(v.values, n), append(v.is, lit)
	}
}

// closed ends the allowing of values. A variable with none left is in a model that has no solution.
func (v *variable) closed() *variable {
	if len(v.values) == 0 {
		v.values, v.is = []int{0}, []model.Lit{model.True}
	}
	v.least, v.most = slices.Min(v.values), slices.Max(v.values)
	return v
}

// equals says that a variable with literals has a value.
func (v *variable) equals(n int) model.Lit {
	if i := n - v.least; i >= 0 && i < len(v.values) && v.values[i] == n {
		return v.is[i]
	}
	if i := slices.Index(v.values, n); i >= 0 {
		return v.is[i]
	}
	return model.False
}

// inputs returns the variables with literals that a variable is a table of: itself, if it is no table.
func (c *Compiler) inputs(v *variable) (x, y *variable) {
	switch {
	case v == nil:
		return nil, nil
	case v.table != nil:
		return v.x, v.y
	}
	return c.settled(v), nil
}

// view reads a constant or a variable by the positions of the values of two inputs.
type view struct {
	table  []int
	di, dj int
}

func (v value) view(x *variable) view {
	switch of := v.variable; {
	case of == nil:
		return view{[]int{v.n}, 0, 0}
	case of.table == nil && of == x:
		return view{of.values, 1, 0}
	case of.table == nil:
		return view{of.values, 0, 1}
	case of.y == nil && of.x == x:
		return view{of.table, 1, 0}
	case of.y == nil:
		return view{of.table, 0, 1}
	case of.x == x:
		return view{of.table, len(of.y.values), 1}
	default:
		return view{of.table, 1, len(of.y.values)}
	}
}

// shared returns the inputs of two variables together, if there are no more than two.
func (c *Compiler) shared(a, b *variable) (x, y *variable, few bool) {
	x, y = c.inputs(a)
	p, q := c.inputs(b)
	for _, input := range [...]*variable{p, q} {
		switch {
		case input == nil || input == x || input == y:
		case x == nil:
			x = input
		case y == nil:
			y = input
		default:
			return nil, nil, false
		}
	}
	return x, y, true
}

// tabulate works a function out for every value of its arguments. A truth among them must not be a bare literal,
// and a truth that comes out constant is 0 or 1.
func (c *Compiler) tabulate(a, b value, function func(a, b int) int) value {
	a, b = c.single(a), c.single(b)
	x, y, few := c.shared(a.variable, b.variable)
	if !few {
		x, y = c.settled(a.variable), c.settled(b.variable)
	}
	if x == nil {
		return value{n: function(a.n, b.n)}
	}
	columns := 1
	if y != nil {
		columns = len(y.values)
	}
	if len(x.values)*columns > mostEntries {
		panic(puzzle.TooLarge.Errorf("a formula joins numbers that have %d and %d values; the limit is %d pairs", len(x.values), columns, mostEntries))
	}
	v := &variable{x: x, y: y, cell: board.None, table: make([]int, 0, len(x.values)*columns), least: formula.MaxNumber, most: formula.Hidden}
	c.Spend(cap(v.table) / 2)
	first, second := a.view(x), b.view(x)
	for i := range x.values {
		for j := range columns {
			n := function(first.table[i*first.di+j*first.dj], second.table[i*second.di+j*second.dj])
			v.table, v.least, v.most = append(v.table, n), min(v.least, n), max(v.most, n)
		}
	}
	if v.least == v.most {
		return value{n: v.least}
	}
	return value{variable: v}
}

// canChoose reports whether a test and two numbers make one small table. Two constants are better as a weight on the test's literal.
func (v *variable) canChoose(a, b value) bool {
	const mostChosen = 1 << 14
	entries := len(v.table)
	if v.y == nil {
		entries *= entries // as it may next be joined with one like it
	}
	return entries <= mostChosen && (!a.isConstant() || !b.isConstant()) && v.covers(a) && v.covers(b)
}

// covers reports whether a number is a constant, or follows from a table's own inputs.
func (v *variable) covers(n value) bool {
	isInput := func(other *variable) bool { return other == nil || other == v.x || other == v.y }
	return n.linear == nil && (isInput(n.variable) || n.isTable() && isInput(n.variable.x) && isInput(n.variable.y))
}

// choose makes one table of a test and two numbers that it covers. Merged through the test's literal, they would pass little on.
func (c *Compiler) choose(test *variable, then, otherwise value) value {
	branches, columns, entry := [...]view{otherwise.view(test.x), then.view(test.x)}, len(test.table)/len(test.x.values), -1
	return c.mapped(value{variable: test}, func(holds int) int {
		entry++
		branch := branches[holds]
		return branch.table[entry/columns*branch.di+entry%columns*branch.dj]
	})
}

// mapped is tabulate for one argument. Of a table, it visits the entries in order, as choose needs.
func (c *Compiler) mapped(a value, function func(a int) int) value {
	return c.tabulate(a, value{}, func(a, _ int) int { return function(a) })
}

// settled gives a variable its literals. From then on it is an input like any other.
func (c *Compiler) settled(v *variable) *variable {
	switch {
	case v.is != nil:
		return v
	case v.from != nil:
		c.spellCount(v)
		return v
	case v.group != nil:
		c.measure(v)
		return c.settled(v)
	case v.gauge != nil:
		c.readGauge(v, v.gauge, formula.MaxNumber)
		return v
	}
	v.values = slices.Clone(v.table)
	slices.Sort(v.values)
	v.values = slices.Compact(v.values)
	if v.y == nil {
		c.settleOne(v)
	} else {
		c.settleTwo(v)
	}
	v.x, v.y, v.table = nil, nil, nil
	return v
}

func (c *Compiler) settleOne(v *variable) {
	ways := make([][]model.Lit, len(v.values))
	for i, n := range v.table {
		at, _ := slices.BinarySearch(v.values, n)
		ways[at] = append(ways[at], v.x.is[i])
	}
	v.is = make([]model.Lit, len(ways))
	if len(ways) == 2 {
		v.is[1] = c.m.Either(ways[1], ways[0])
		v.is[0] = v.is[1].Not()
		return
	}
	for i := range ways {
		v.is[i] = c.m.Or(ways[i]...)
	}
	c.oneOf(v.is)
}

// oneOf says again that just one of some literals is true, since their definitions would not pass that on.
func (c *Compiler) oneOf(lits []model.Lit) {
	c.m.Engine.AddAtMost(model.True, lits, nil, 1)
	c.m.Engine.AddClause(lits...)
}

func (c *Compiler) settleTwo(v *variable) {
	if len(v.values) == 2 {
		first := c.m.New()
		v.is = []model.Lit{first, first.Not()}
		for i, n := range v.values {
			c.m.Define(func() { c.postPair([]model.Lit{v.is[i].Not()}, v, n, c.areApart(v.x, v.y)) })
		}
		return
	}
	v.is = c.m.OneOf(len(v.values))
	e, columns := c.m.Engine, len(v.y.values)
	c.m.Spend(8 * len(v.table))
	results := make([]int, len(v.table))
	for k, n := range v.table {
		results[k], _ = slices.BinarySearch(v.values, n)
		e.AddClause(v.x.is[k/columns].Not(), v.y.is[k%columns].Not(), v.is[results[k]])
	}
	// Backward, a result and one input narrow the other. Where the results are many, that costs more than it gives.
	const mostSupports = 4096
	support := func(own, other []model.Lit, di, dj int) {
		for i := 0; i < len(own) && len(own)*len(v.is) <= mostSupports; i++ {
			partners, possible := make([][]model.Lit, len(v.is)), []model.Lit{own[i].Not()}
			for j, lit := range other {
				result := results[i*di+j*dj]
				partners[result], possible = append(partners[result], lit), append(possible, v.is[result])
			}
			for result, lits := range partners {
				e.AddClause(append(lits, own[i].Not(), v.is[result].Not())...)
			}
			e.AddClause(possible...)
		}
	}
	support(v.x.is, v.y.is, columns, 1)
	support(v.y.is, v.x.is, 1, columns)
}

// lit returns a truth's literal.
func (c *Compiler) lit(v value) model.Lit {
	if v.variable == nil {
		return model.Lit(v.n)
	}
	return c.settled(v.variable).equals(1)
}

func (v value) isTable() bool { return v.variable != nil && v.variable.table != nil }

func (c *Compiler) not(v value) value {
	if !v.isTable() {
		return truth(c.lit(v).Not())
	}
	return c.mapped(v, func(a int) int { return 1 - a })
}

// choices lists the values that a scalar may take, each with when it does.
func (c *Compiler) choices(v value) []item {
	if v = c.single(v); v.variable == nil {
		return []item{{model.True, v}}
	}
	choices := make([]item, 0, len(c.settled(v.variable).values))
	for i, n := range v.variable.values {
		if lit := v.variable.is[i]; !c.m.Engine.IsFalse(lit) {
			choices = append(choices, item{lit, value{n: n}})
		}
	}
	return choices
}

// lookUp gives a value by the value of a key.
func (c *Compiler) lookUp(t *formula.Type, key value, at func(key int) value) value {
	if key.isConstant() {
		return at(key.n)
	}
	cases := c.choices(key)
	for i := range cases {
		cases[i].value = at(cases[i].n)
	}
	return c.merge(t, cases)
}

// merge joins cases of which just one holds.
func (c *Compiler) merge(t *formula.Type, cases []item) value {
	cases = slices.DeleteFunc(cases, func(it item) bool { return c.m.Engine.IsFalse(it.when) })
	switch {
	case len(cases) == 0:
		return c.fixed(t, t.Missing())
	case len(cases) == 1:
		return cases[0].value
	case t.Sort == formula.Truth:
		lits := make([]model.Lit, len(cases))
		for i, it := range cases {
			lits[i] = c.m.And(it.when, c.lit(it.value))
		}
		return truth(c.m.Or(lits...))
	case t.Sort == formula.List:
		joined := &list{}
		for _, it := range cases {
			for _, inner := range c.items(it.list) {
				joined.add(c, c.m.And(it.when, inner.when), inner.value)
			}
		}
		return value{list: joined}
	case len(cases) == 2 && t.Sort == formula.Number && cases[0].isPlainNumber() && cases[1].isPlainNumber():
		return value{linear: &linear{constant: cases[1].n, lits: []model.Lit{cases[0].when}, weights: []int{cases[0].n - cases[1].n}}}
	case len(cases) == 2 && t.Sort == formula.Number:
		either := func(a, b model.Lit) model.Lit { return c.m.Or(c.m.And(cases[0].when, a), c.m.And(cases[1].when, b)) }
		if count := c.byBounds(cases[0].value, cases[1].value, either); count != nil {
			return value{variable: count}
		}
	}
	return c.mergeScalars(cases)
}

func (v value) isPlainNumber() bool { return v.isConstant() && v.n > formula.None }

func (c *Compiler) mergeScalars(cases []item) value {
	var values []int
	var ways [][]model.Lit
	for _, it := range cases {
		for _, choice := range c.choices(it.value) {
			c.Spend(4)
			at, isKnown := slices.BinarySearch(values, choice.n)
			if !isKnown {
				values, ways = slices.Insert(values, at, choice.n), slices.Insert(ways, at, nil)
			}
			ways[at] = append(ways[at], c.m.And(it.when, choice.when))
		}
	}
	if len(values) == 1 {
		return value{n: values[0]}
	}
	v := &variable{cell: board.None}
	for i, n := range values {
		v.allow(c, n, c.m.Or(ways[i]...))
	}
	c.oneOf(v.closed().is)
	return value{variable: v}
}
