package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// item is a value that is there on some condition.
type item struct {
	when model.Lit
	value
}

// list is all the items that a list may have, in order.
type list struct {
	items []item
	// isPrefix says that an item is there only if all before it are, so that it has one position.
	isPrefix bool
	// groupOf, if not nil, is the network in which this is the group of the starts. Its cells and items are found when needed.
	groupOf *network
	starts  []int
	cells   model.Cells

	length   *value
	reversed *list
	// ranks says, for each count from 0 and each position, that at least so many of the items before it are there.
	ranks   [][]model.Lit
	network *network
}

func (l *list) add(c *Compiler, when model.Lit, v value) {
	if c.Spend(4); !c.m.Engine.IsFalse(when) {
		l.items = append(l.items, item{when, v})
	}
}

func (c *Compiler) items(l *list) []item {
	if l.groupOf != nil && l.items == nil {
		l.items = c.members(c.cellsOf(l)).items
	}
	return l.items
}

// Options returns the constants that a list may hold in the present instance, each with a literal for its being there.
func (c *Compiler) Options(n *formula.Node) (values []int, when []model.Lit) {
	for _, item := range c.items(c.value(n).list) {
		if item.isConstant() {
			values, when = append(values, item.n), append(when, item.when)
		}
	}
	return values, when
}

// bind visits each binding that some clauses may have, with its conditions added to c.when.
// It reports whether each binding holds only if all before it do.
func (c *Compiler) bind(clauses []formula.Clause, visit func()) (isPrefix bool) {
	when, isPrefix := len(c.when), true
	for ; len(clauses) > 0 && clauses[0].Form != formula.ForClause; clauses = clauses[1:] {
		if clauses[0].Form == formula.LetClause {
			c.let(&clauses[0])
			continue
		}
		condition := c.truth(clauses[0].Of)
		if c.m.Engine.IsFalse(condition) {
			c.when = c.when[:when]
			return true
		}
		if !c.m.Engine.IsTrue(condition) {
			c.when, isPrefix = append(c.when, condition), false
		}
	}
	if len(clauses) == 0 {
		visit()
	} else {
		isPrefix = c.loop(&clauses[0], clauses[1:], visit) && isPrefix
	}
	c.when = c.when[:when]
	return isPrefix
}

func (c *Compiler) let(clause *formula.Clause) {
	if clause.Variable.Varies {
		c.frame[clause.Variable.N] = c.value(clause.Of)
	} else {
		c.Frame[clause.Variable.N] = c.Value(clause.Of)
	}
}

func (c *Compiler) loop(clause *formula.Clause, rest []formula.Clause, visit func()) (isPrefix bool) {
	var fixed []int
	var items []item
	if isPrefix = true; clause.Of.Varies {
		l := c.value(clause.Of).list
		items, isPrefix = c.items(l), l.isPrefix
	} else {
		fixed = c.Items(c.Value(clause.Of))
	}
	mark, when, unbroken := c.Mark(), len(c.when), model.True
	isOrdered := isPrefix
	for i := range len(fixed) + len(items) {
		c.Spend(1)
		present := model.True
		if clause.Of.Varies {
			c.frame[clause.Variable.N], present = items[i].value, items[i].when
		} else {
			c.Frame[clause.Variable.N] = fixed[i]
		}
		for j := range clause.Unpacked {
			c.let(&clause.Unpacked[j])
		}
		if clause.While != nil && isOrdered {
			unbroken = c.m.And(unbroken, present, c.truth(clause.While))
			present = unbroken
		} else if clause.While != nil {
			unbroken = c.m.And(unbroken, c.m.Or(present.Not(), c.truth(clause.While)))
			present = c.m.And(unbroken, present)
		}
		if c.m.Engine.IsFalse(unbroken) {
			break
		}
		if c.when = c.when[:when]; present != model.True {
			c.when = append(c.when, present)
		}
		if !c.bind(rest, visit) || slices.ContainsFunc(rest, isLoop) {
			isPrefix = false
		}
		c.Release(mark)
	}
	return isPrefix
}

func isLoop(clause formula.Clause) bool { return clause.Form == formula.ForClause }

func (c *Compiler) collect(n *formula.Node) *list {
	l := &list{isPrefix: true}
	switch n.Op {
	case formula.Items:
		for _, arg := range n.Args {
			l.add(c, model.True, c.value(arg))
		}
	case formula.Range:
		c.fillRange(l, c.single(c.value(n.Args[0])), c.single(c.value(n.Args[1])))
	default:
		when := len(c.when)
		l.isPrefix = c.bind(n.Clauses, func() { l.add(c, c.m.And(c.when[when:]...), c.value(n.Args[0])) })
	}
	return l
}

func (c *Compiler) fillRange(l *list, from, to value) {
	least, most := formula.MaxNumber, to.n
	for _, choice := range c.choices(from) {
		if choice.n > formula.None {
			least = min(least, choice.n)
		}
	}
	if to.variable != nil {
		most = to.variable.most
	}
	says := func(bound value, holds func(bound int) bool) model.Lit {
		return c.lit(c.typed(&formula.Type{Sort: formula.Truth}, c.mapped(bound, func(n int) int {
			if n > formula.None && holds(n) {
				return 1
			}
			return 0
		})))
	}
	for i := least; i < most; i++ {
		l.add(c, c.m.And(says(from, func(n int) bool { return n <= i }), says(to, func(n int) bool { return i < n })), value{n: i})
	}
	l.isPrefix = from.isConstant()
}

func (c *Compiler) length(l *list) value {
	if l.length != nil {
		return *l.length
	}
	if l.groupOf != nil {
		l.length = &value{variable: l.groupOf.sizeOf(l)}
	} else {
		length := c.countItems(l)
		l.length = &length
	}
	return *l.length
}

func (c *Compiler) countItems(l *list) value {
	items := c.items(l)
	from := len(c.counting)
	for _, it := range items {
		c.counting = append(c.counting, it.when)
	}
	return c.countOf(from, l.isPrefix)
}

func (c *Compiler) index(n *formula.Node) value {
	// A list that does not vary is read only where it is asked for.
	if source := n.Args[0]; !source.Varies {
		key, items := c.value(n.Args[1]), c.Items(c.Value(source))
		at := func(i int) int { return formula.ItemAt(n.Type, items, i) }
		if n.Type.Sort != formula.List {
			return c.typed(n.Type, c.mapped(key, at))
		}
		return c.lookUp(n.Type, key, func(i int) value { return c.fixed(n.Type, at(i)) })
	}
	l := c.value(n.Args[0]).list
	return c.lookUp(n.Type, c.value(n.Args[1]), func(i int) value { return c.itemAt(n.Type, l, i) })
}

func (c *Compiler) itemAt(t *formula.Type, l *list, i int) value {
	items, missing := c.items(l), c.fixed(t, t.Missing())
	switch {
	case i >= len(items) || i < -len(items):
		return missing
	case i < 0 && l.reversed == nil:
		l.reversed = &list{items: slices.Clone(items), isPrefix: l.isPrefix && items[len(items)-1].when == model.True}
		slices.Reverse(l.reversed.items)
		fallthrough
	case i < 0:
		return c.itemAt(t, l.reversed, -1-i)
	case l.isPrefix:
		return c.merge(t, []item{items[i], {items[i].when.Not(), missing}})
	}
	enough := c.rank(l, i+1)
	cases := []item{{enough[len(items)].Not(), missing}}
	for position := i; position < len(items); position++ {
		cases = append(cases, item{c.m.And(enough[position].Not(), enough[position+1]), items[position].value})
	}
	return c.merge(t, cases)
}

func (c *Compiler) rank(l *list, count int) []model.Lit {
	for len(l.ranks) <= count {
		row := make([]model.Lit, len(l.items)+1)
		c.Spend(4 * len(row))
		for position := 0; position < len(row) && len(l.ranks) > 0; position++ {
			if row[position] = model.False; position > 0 {
				row[position] = c.m.Or(row[position-1], c.m.And(l.ranks[len(l.ranks)-1][position-1], l.items[position-1].when))
			}
		}
		l.ranks = append(l.ranks, row)
	}
	return l.ranks[count]
}

// fold holds each state between -limit and limit, unless that is 0.
func (c *Compiler) fold(n *formula.Node, limit int) value {
	state, when := c.value(n.Args[1]), len(c.when)
	c.bind(n.Clauses, func() {
		c.frame[n.N] = state
		next, present := c.value(n.Args[0]), c.m.And(c.when[when:]...)
		if limit > 0 {
			next = c.mapped(next, func(n int) int { return max(-limit, min(n, limit)) })
		}
		state = c.merge(n.Type, []item{{present, next}, {present.Not(), state}})
	})
	return state
}

// productBeside is a product, no more exactly than a comparison with another number needs. Only a 0 can make it smaller again.
func (c *Compiler) productBeside(n *formula.Node, other value) value {
	most := 0
	for _, choice := range c.choices(other) {
		if choice.n > formula.None {
			most = max(most, choice.n, -choice.n)
		}
	}
	return c.fold(n, most+1)
}

// takers says, for each value that the items of an all_different may have, when each of them has it.
// Full is how many items are sure to have some value.
func (c *Compiler) takers(n *formula.Node) (takers [][]model.Lit, full int, cells []int) {
	var values []int
	when, areDigits := len(c.when), true
	c.bind(n.Clauses, func() {
		v, present := c.single(c.value(n.Args[0])), c.m.And(c.when[when:]...)
		if present == model.True && !v.mayLack() {
			full++
		}
		if areDigits = areDigits && present == model.True && v.variable != nil && v.variable.cell >= 0 && !v.variable.isWorth; areDigits {
			areDigits, cells = !slices.Contains(cells, v.variable.cell), append(cells, v.variable.cell)
		}
		for _, choice := range c.choices(v) {
			at, isKnown := slices.BinarySearch(values, choice.n)
			if choice.n <= formula.None {
				continue
			}
			if !isKnown {
				values, takers = slices.Insert(values, at, choice.n), slices.Insert(takers, at, nil)
			}
			takers[at] = append(takers[at], c.m.And(present, choice.when))
		}
	})
	if !areDigits {
		cells = nil
	}
	return takers, full, cells
}

func (c *Compiler) allDifferent(n *formula.Node) value {
	takers, _, _ := c.takers(n)
	repeats := make([]model.Lit, len(takers))
	for i, lits := range takers {
		repeats[i] = c.m.Unary(lits, 2)[2]
	}
	return truth(c.m.Or(repeats...).Not())
}

func (c *Compiler) requireDifferent(n *formula.Node) {
	takers, full, cells := c.takers(n)
	if cells != nil && c.isFact() {
		c.house = cells
		c.m.Facts.AddHouse(cells)
	}
	c.guarded(func() {
		if full > len(takers) {
			c.m.Clause() // The search would try every order of the values to find this out.
		}
		for _, lits := range takers {
			if c.m.AtMost(lits, 1); full == len(takers) {
				c.m.Clause(lits...)
			}
		}
	})
}

// House returns the cells of an all_different of plain digits, or nil if the formula is any other.
func (c *Compiler) House(n *formula.Node) (cells []int) {
	if n.Op == formula.AllDifferent && n.Args[0].Op == formula.NumberIn && len(c.when) == 0 {
		_, _, cells = c.takers(n)
	}
	return cells
}
