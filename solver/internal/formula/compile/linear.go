package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/digit"
	"github.com/inkling-solver/inkling/solver/internal/slab"
)

// linear is a sum: a constant, the weights of the true literals, and multiples of variables that are never none.
type linear struct {
	constant int
	lits     []model.Lit
	weights  []int
	terms    []term
	// class and cells say what the literals are, if it counts the cells of a class.
	class board.Class
	cells []int
	whole *value
	// isCage says that it adds up just the digits that the present instance has made differ.
	isCage bool
}

type term struct {
	factor int
	of     *variable
}

// mayLack reports whether a number may be none or hidden.
func (v value) mayLack() bool {
	return v.variable != nil && v.variable.least <= formula.None || v.isConstant() && v.n <= formula.None
}

// add adds a multiple of a number that cannot lack.
func (l *linear) add(factor int, v value) {
	times := func(n int) int { return formula.Calculated(formula.Multiply, factor, n) }
	switch {
	case v.variable != nil:
		if i := slices.IndexFunc(l.terms, func(t term) bool { return t.of == v.variable }); i < 0 {
			l.terms = append(l.terms, term{factor, v.variable})
		} else if l.terms[i].factor += factor; l.terms[i].factor == 0 {
			l.terms = slices.Delete(l.terms, i, i+1)
		}
	case v.linear != nil:
		l.add(factor, value{n: v.linear.constant})
		l.lits = append(l.lits, v.linear.lits...)
		for _, weight := range v.linear.weights {
			l.weights = append(l.weights, times(weight))
		}
		for _, t := range v.linear.terms {
			l.add(times(t.factor), value{variable: t.of})
		}
	default:
		l.constant = formula.Calculated(formula.Add, l.constant, times(v.n))
	}
}

func (l *linear) value() value {
	switch {
	case len(l.lits) == 0 && len(l.terms) == 0:
		return value{n: l.constant}
	case len(l.lits) == 0 && len(l.terms) == 1 && l.terms[0].factor == 1 && l.constant == 0:
		return value{variable: l.terms[0].of}
	}
	return value{linear: l}
}

// bounds refuses a sum that could pass the limit on numbers, which also keeps the engine's weights from overflowing.
func (l *linear) bounds() (least, most int) {
	low, high, span := int64(l.constant), int64(l.constant), 0
	widen := func(a, b int) {
		low, high = low+int64(min(a, b)), high+int64(max(a, b))
		span = formula.Bounded(int64(span) + int64(max(a, -a, b, -b)))
	}
	for _, weight := range l.weights {
		widen(0, weight)
	}
	for _, t := range l.terms {
		widen(formula.Calculated(formula.Multiply, t.factor, t.of.least), formula.Calculated(formula.Multiply, t.factor, t.of.most))
	}
	return formula.Bounded(low), formula.Bounded(high)
}

func (c *Compiler) calculate(op formula.Op, a, b value) value {
	if op == formula.Multiply && b.isConstant() {
		a, b = b, a
	}
	if a.mayLack() || b.mayLack() || op == formula.Multiply && !a.isConstant() {
		return c.tabulate(a, b, func(a, b int) int { return formula.Calculated(op, a, b) })
	}
	sum := &linear{}
	switch {
	case op == formula.Multiply && a.n == 0:
	case op == formula.Multiply:
		sum.add(a.n, b)
	default:
		sum.add(1, a)
		sum.add([...]int{formula.Add: 1, formula.Subtract: -1}[op], b)
	}
	return sum.value()
}

func (c *Compiler) sum(n *formula.Node) value {
	sum, when := &linear{}, len(c.when)
	c.bind(n.Clauses, func() { c.addPresent(sum, c.m.And(c.when[when:]...), c.value(n.Args[0])) })
	return sum.value()
}

func (c *Compiler) count(n *formula.Node) value {
	body, when, lits, cells := n.Args[0], len(c.when), len(c.counting), len(c.countingCells)
	if source := n.Clauses[0]; len(n.Clauses) == 1 && source.While == nil && source.Of.Varies && body.IsConstant(1) {
		return c.length(c.value(source.Of).list)
	}
	isOfClass := body.Op == formula.InClass && !body.Args[0].Varies
	isPrefix := c.bind(n.Clauses, func() {
		lit := c.truth(body)
		if c.m.Tagged && n.Clauses[0].Variable.Type.Sort == formula.Clue {
			c.nameVerdict(body, lit)
		}
		if len(c.when) > when {
			lit, isOfClass = c.m.And(c.m.And(c.when[when:]...), lit), false
		}
		if isOfClass {
			cell := c.Value(body.Args[0])
			if cell <= formula.None {
				return
			}
			c.countingCells = append(c.countingCells, cell)
		}
		c.counting = append(c.counting, lit)
	})
	counted := c.countOf(lits, isPrefix && body.IsConstant(1))
	if isOfClass && counted.linear != nil {
		counted.linear.class, counted.linear.cells = body.Class, slab.Carve(&c.intSlab, c.countingCells[cells:]...)
	}
	c.countingCells = c.countingCells[:cells]
	return counted
}

// countOf takes the literals from a position of counting, and counts them.
func (c *Compiler) countOf(from int, isChain bool) value {
	lits := slab.Carve(&c.litSlab, c.counting[from:]...)
	if c.counting = c.counting[:from]; isChain || len(lits) == 0 {
		return c.chain(lits)
	}
	for len(c.ones) < len(lits) {
		c.ones = append(c.ones, 1)
	}
	return value{linear: &linear{lits: lits, weights: c.ones[:len(lits):len(lits)]}}
}

// chain counts literals of which each implies the one before.
func (c *Compiler) chain(lits []model.Lit) value {
	if !slices.ContainsFunc(lits, func(lit model.Lit) bool { return lit != model.True }) {
		return value{n: len(lits)}
	}
	return value{variable: counted(0, append([]model.Lit{model.True}, lits...))}
}

func (c *Compiler) addPresent(sum *linear, present model.Lit, v value) {
	if lacking := v.variable; v.mayLack() {
		v = c.mapped(v, func(n int) int {
			if n <= formula.None {
				return 0
			}
			return n
		})
		if v.variable != nil {
			v.variable.cell, v.variable.isWorth = lacking.cell, true
		}
	}
	if present != model.True {
		v = c.merge(&formula.Type{Sort: formula.Number}, []item{{present, v}, {present.Not(), value{}}})
	}
	sum.add(1, v)
}

// grouped returns a sum's terms, with its literals counted into one more for each weight.
func (c *Compiler) grouped(l *linear) []term {
	terms, done := slices.Clone(l.terms), make([]bool, len(l.lits))
	for first, weight := range l.weights {
		if done[first] {
			continue
		}
		var lits []model.Lit
		for i := first; i < len(l.lits); i++ {
			if l.weights[i] == weight {
				lits, done[i] = append(lits, l.lits[i]), true
			}
		}
		if lits = slices.DeleteFunc(lits, c.m.Engine.IsFalse); len(lits) > 0 && weight != 0 {
			c.Spend(len(lits) * len(lits) / 4)
			terms = append(terms, term{weight, counted(0, c.m.Unary(lits, len(lits)))})
		}
	}
	return terms
}

// single turns a sum into one variable, or a constant, by adding its terms in pairs.
func (c *Compiler) single(v value) value {
	l := v.linear
	if l == nil {
		return v
	}
	if l.whole == nil {
		l.bounds()
		whole := c.addUp(c.grouped(l), l.constant)
		l.whole = &whole
	}
	return *l.whole
}

func (c *Compiler) addUp(terms []term, constant int) value {
	switch {
	case len(terms) == 0:
		return value{n: constant}
	case len(terms) == 1 && terms[0].factor == 1 && constant == 0:
		return value{variable: terms[0].of}
	case len(terms) == 1 && (terms[0].factor != 1 || terms[0].of.from == nil):
		factor := terms[0].factor
		return c.mapped(value{variable: terms[0].of}, func(n int) int { return factor*n + constant })
	case (!c.m.Tagged || len(terms) == 1) && areCounts(terms):
		for _, t := range terms {
			constant += t.of.least
		}
		return value{variable: counted(constant, c.addCounts(terms))}
	case len(terms) == 2:
		p, q := terms[0].factor, terms[1].factor
		return c.tabulate(value{variable: terms[0].of}, value{variable: terms[1].of}, func(a, b int) int { return p*a + q*b + constant })
	}
	half := len(terms) / 2
	return c.tabulate(c.addUp(terms[:half], constant), c.addUp(terms[half:], 0), func(a, b int) int { return a + b })
}

// addCounts adds up counts by their bounds alone, which takes far fewer clauses than tables do.
func (c *Compiler) addCounts(terms []term) []model.Lit {
	if len(terms) == 1 {
		return terms[0].of.from
	}
	a, b := c.addCounts(terms[:len(terms)/2]), c.addCounts(terms[len(terms)/2:])
	return c.m.AddUnary(a, b, len(a)+len(b)-2)
}

// difference returns a-b where that is best posted as a sum, and nil where a table will do.
func (c *Compiler) difference(a, b value) *linear {
	if a.linear == nil && b.linear == nil || a.mayLack() || b.mayLack() {
		return nil
	}
	d := &linear{}
	if b.isConstant() {
		*d = *a.linear
		d.whole, d.isCage = nil, false
	} else {
		d.add(1, a)
	}
	d.add(-1, b)
	if len(d.terms) == 2 && len(c.house) == 2 {
		equation, isOne := d.equation(formula.Equal)
		d.isCage = isOne && equation.IsTotalOf(c.house)
	}
	return d
}

// isSmall reports whether a sum has so few variables that a table is better.
func (l *linear) isSmall() bool {
	return !l.isCage && len(l.terms) > 0 && len(l.terms)+min(len(l.lits), 1) <= 2
}

// interval returns the values within a sum's bounds that compare with 0 in some way other than "!=".
func (l *linear) interval(outcomes int) (least, most int) {
	least, most = l.bounds()
	if outcomes&formula.Less == 0 {
		least = max(least, 1-outcomes&formula.Equal/formula.Equal)
	}
	if outcomes&formula.Greater == 0 {
		most = min(most, outcomes&formula.Equal/formula.Equal-1)
	}
	return least, most
}

const (
	unequal     = formula.Less | formula.Greater
	allOutcomes = unequal | formula.Equal
)

func (c *Compiler) compare(n *formula.Node, a, b value) value {
	outcomes := n.N
	if n.Args[0].Type.Sort == formula.Truth {
		return truth(c.m.Differ(c.lit(a), c.lit(b)).Is(outcomes == unequal))
	}
	return c.compareScalars(outcomes, a, b)
}

func (c *Compiler) compareScalars(outcomes int, a, b value) value {
	if a.linear != nil && len(a.linear.terms) > 0 && b.isPlainNumber() {
		a = c.single(a)
	}
	if v := a.variable; v != nil && (v.is != nil || v.from != nil) && b.isPlainNumber() && v.least != formula.Hidden {
		switch isEquality := outcomes == formula.Equal || outcomes == unequal; {
		case isEquality && v.from != nil:
			return truth(c.countIs(v, b.n).Is(outcomes == formula.Equal))
		case isEquality:
			return truth(v.equals(b.n).Is(outcomes == formula.Equal))
		case v.from == nil && !v.isWide():
		case outcomes == formula.Less || outcomes == formula.Greater|formula.Equal:
			return truth(c.atLeast(v, b.n).Is(outcomes != formula.Less))
		default:
			return truth(c.atLeast(v, b.n+1).Is(outcomes == formula.Greater))
		}
	}
	if v := a.variable; v != nil && v.is == nil && v.group != nil && len(v.group.starts) == 1 && b.isPlainNumber() {
		return truth(c.comparedSize(v.group, outcomes, b.n))
	}
	if v := a.variable; v != nil && v.is == nil && v.gauge != nil && b.isPlainNumber() {
		return truth(c.compareGauge(v.gauge, outcomes, b.n))
	}
	if c.canBalance(a, b) {
		return truth(c.balance(outcomes, a, b))
	}
	if b.isConstant() && b.n <= formula.None && a.linear != nil {
		a = value{} // Any number compares alike with what is missing.
	}
	if x, y := a.variable, b.variable; x != nil && y != nil && x.is != nil && y.is != nil && x.isWide() && y.isWide() {
		return truth(c.compareWide(outcomes, x, y))
	}
	if d := c.difference(a, b); d != nil && len(d.terms) == 0 {
		return truth(c.weighs(d, outcomes))
	}
	table := c.tabulate(a, b, func(a, b int) int { return formula.Compared(outcomes, a, b) })
	return c.typed(&formula.Type{Sort: formula.Truth}, table)
}

// weighs says that a sum of literals compares with 0 in some way. The engine's sums can tell that from their literals.
func (c *Compiler) weighs(l *linear, outcomes int) model.Lit {
	switch outcomes {
	case formula.Equal:
		return c.m.And(c.weighs(l, formula.Less|formula.Equal), c.weighs(l, formula.Greater|formula.Equal))
	case unequal:
		return c.weighs(l, formula.Equal).Not()
	}
	low, high := l.bounds()
	switch least, most := l.interval(outcomes); {
	case least > most:
		return model.False
	case least == low && most == high:
		return model.True
	}
	holds := c.m.New()
	for _, way := range [...]int{outcomes, allOutcomes &^ outcomes} {
		least, most := l.interval(way)
		c.m.Define(func() {
			c.m.If(holds.Is(way == outcomes), func() { c.m.Sum(l.lits, l.weights, least-l.constant, most-l.constant) })
		})
	}
	return holds
}

// requireSum posts a comparison of a sum with 0.
func (c *Compiler) requireSum(l *linear, outcomes int) {
	least, most := l.interval(outcomes)
	equation, isEquation := l.equation(outcomes)
	switch least, most = least-l.constant, most-l.constant; {
	case least > most:
		c.forbid()
	case l.class != "" && c.isFact():
		c.counter.Post(c.m, l.class, l.cells, least, most, c.Clue)
	case len(l.terms) == 0 && !slices.ContainsFunc(l.weights, func(weight int) bool { return weight != 1 }):
		c.guarded(func() { c.m.Between(l.lits, least, most) })
	case len(l.terms) == 0:
		c.guarded(func() { c.m.Sum(l.lits, l.weights, least, most) })
	case isEquation && c.isFact() && c.m.Tagged && equation.IsTotalOf(c.house):
		c.m.AddEquation(model.Equation(equation))
		digit.PostCage(c.m, c.house, equation.Total)
	case isEquation && c.isFact() && c.m.Lemmas && equation.IsBalance():
		c.requireBalance(equation)
	case isEquation && c.isFact():
		equation.Require(c.m)
	case isEquation:
		c.guarded(func() { equation.Post(c.m) })
	default:
		c.requireTerms(c.grouped(l), least, most)
	}
}

// requireBalance gives two sets of cells the same sum. A chain of these shares one number, and adds each set up once.
func (c *Compiler) requireBalance(e digit.Equation) {
	c.m.AddEquation(model.Equation(e))
	left, right := e.CellsTimes(1), e.CellsTimes(-1)
	if chain := c.equalSums; chain != nil && slices.Equal((*chain)[len(*chain)-1], left) {
		*chain = append(*chain, right)
		return
	}
	chain := &[][]int{left, right}
	c.equalSums = chain
	c.m.Informed(func() {
		if len(*chain) == 2 {
			e.PostKnown(c.m)
		} else {
			digit.PostEqualSums(c.m, *chain)
		}
	})
}

// widestTerm bounds the span of a number in an adder, which has a literal for each value between its bounds.
const widestTerm = 1024

// equation returns a sum as one over the digits of cells, which rules with houses can add up better.
func (l *linear) equation(outcomes int) (e digit.Equation, isOne bool) {
	for _, t := range l.terms {
		if t.of.cell == board.None || max(t.factor, -t.factor)*t.of.most > widestTerm {
			return e, false
		}
		e = e.Plus(t.factor, t.of.cell)
	}
	e.Total = -l.constant
	return e, outcomes == formula.Equal && len(l.lits) == 0
}

func (c *Compiler) requireTerms(terms []term, least, most int) {
	numbers := make([]*digit.Number, len(terms))
	for i, t := range terms {
		v := c.settled(t.of)
		if max(t.factor, -t.factor)*(v.most-v.least) > widestTerm {
			c.requireWeighed(terms, least, most)
			return
		}
		if v.number == nil {
			is := make([]model.Lit, v.most-v.least+1)
			for offset := range is {
				is[offset] = v.equals(v.least + offset)
			}
			v.number = digit.NumberOf(c.m, v.least, is, v.from)
		}
		numbers[i] = v.number.Times(t.factor)
	}
	c.guarded(func() { digit.PostBetween(c.m, numbers, least, most) })
}

// requireWeighed stands in for adders where the numbers are too far apart for them.
func (c *Compiler) requireWeighed(terms []term, least, most int) {
	all := &linear{}
	for _, t := range terms {
		for i, n := range c.settled(t.of).values {
			all.lits, all.weights = append(all.lits, t.of.is[i]), append(all.weights, t.factor*n)
		}
	}
	all.bounds()
	c.guarded(func() { c.m.Sum(all.lits, all.weights, least, most) })
}
