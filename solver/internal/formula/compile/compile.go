// Package compile posts formulas to a model. It has the evaluator work out the parts that depend only on the puzzle,
// and finds a constraint for each of the rest: clauses for logic, a cardinality for a count, a table for what
// relates two variables, adders for a sum, and a propagator for connection.
package compile

import (
	"math"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
)

// value is what a formula comes to while the answer is still open. With no pointer set, n is a constant or,
// for a truth, its literal. A truth's variable has the values 0 and 1.
type value struct {
	n        int
	variable *variable
	linear   *linear
	list     *list
}

func truth(lit model.Lit) value { return value{n: int(lit)} }

func (v value) isConstant() bool { return v.variable == nil && v.linear == nil }

// Compiler posts the formulas of one scope to one model. Its rules share their helpers.
type Compiler struct {
	*formula.Evaluator
	m *model.Model
	// rules counts those that are finished.
	rules int32

	frame    []value
	caches   []result
	calls    map[formula.CallKey]*result
	layers   [][]*variable // for each layer, the numbers in its cells and then their states
	unknowns map[board.UnknownKey]*variable
	pairs    map[[2]*variable]*variable
	orders   map[[2]*variable]model.Lit
	tests    pairTests

	// when holds the conditions of the comprehensions that are under way.
	when []model.Lit
	// guards are the truths under which what is being required must hold.
	guards []value
	clause []model.Lit
	// counting gathers the literals of the counts that are under way, and countingCells their cells.
	counting      []model.Lit
	countingCells []int
	// The slabs hold many short lists each, which would cost an allocation apiece.
	litSlab []model.Lit
	intSlab []int
	ones    []int
	counter basic.Counter
	// house is the cells that the present instance has made differ.
	house []int
	// equalSums is the latest chain of sets of cells that have the same sum.
	equalSums *[][]int

	// Clue is the one that the present instance rests on, if any.
	Clue *board.Clue
}

// New returns a compiler that shares no helpers with any other.
func New(m *model.Model, scope *formula.Scope) *Compiler {
	e := scope.NewEvaluator(m.Board, m.Spend)
	e.Forget() // Its steps count as work, on which seeded results depend.
	return &Compiler{
		Evaluator: e, m: m, frame: make([]value, len(e.Frame)), caches: make([]result, e.Caches()),
		calls: map[formula.CallKey]*result{}, layers: make([][]*variable, 2*len(m.Layers)), unknowns: map[board.UnknownKey]*variable{},
		pairs: map[[2]*variable]*variable{}, orders: map[[2]*variable]model.Lit{},
	}
}

// For returns the compiler that a model's rules share, for one of them to use until Finish.
func For(m *model.Model, scope *formula.Scope) *Compiler {
	return m.Shared("compiler", func() any {
		c := New(m, scope)
		m.OnceBuilt(func() {
			c.Close()
			c.Evaluator = nil
		})
		return c
	}).(*Compiler)
}

// Post visits each instance of a statement, with a function that requires it.
func (c *Compiler) Post(s *formula.Statement, visit func(require func())) {
	mark := c.Mark()
	require := func() {
		c.house = nil
		for _, lit := range c.when {
			c.guards = append(c.guards, truth(lit))
		}
		c.require(s.Holds, true)
		c.guards = c.guards[:0]
	}
	c.bind(s.For, func() { visit(require) })
	c.Release(mark)
}

// Finish ends a rule.
func (c *Compiler) Finish() {
	c.counter.Finish(c.m)
	c.Tidy()
	c.Steps, c.rules = math.MaxInt, c.rules+1 // What the model posts once it is informed is of bounded size.
}

// Literals says for each cell that it passes a test.
func (c *Compiler) Literals(test *formula.Function) model.Cells {
	lits := make(model.Cells, c.Size)
	for cell := range lits {
		c.Frame[test.Parameters[0].N] = cell
		lits[cell] = c.truth(test.Body)
	}
	return lits
}

// Constants returns what a formula comes to in the present instance, as far as that does not depend on the answer:
// one value, or those of a list however it nests.
func (c *Compiler) Constants(n *formula.Node) []int {
	return c.appendConstants(nil, n.Type, c.value(n))
}

func (c *Compiler) appendConstants(all []int, t *formula.Type, v value) []int {
	switch {
	case t.Sort == formula.List:
		for _, item := range c.items(v.list) {
			all = c.appendConstants(all, t.Item, item.value)
		}
	case v.isConstant() && t.Sort != formula.Truth:
		all = append(all, v.n)
	}
	return all
}

// fixed turns an evaluator's value into a compiler's.
func (c *Compiler) fixed(t *formula.Type, n int) value {
	switch t.Sort {
	case formula.Truth:
		return truth(model.True.Is(n == 1))
	case formula.List:
		l := &list{items: make([]item, len(c.Items(n))), isPrefix: true}
		c.Spend(len(l.items))
		for i, element := range c.Items(n) {
			l.items[i] = item{model.True, c.fixed(t.Item, element)}
		}
		return value{list: l}
	default:
		return value{n: n}
	}
}

func (c *Compiler) truth(n *formula.Node) model.Lit { return c.lit(c.value(n)) }

// value defines helpers for a formula. It rules out no answer.
func (c *Compiler) value(n *formula.Node) value {
	if !n.Varies {
		return c.fixed(n.Type, c.Value(n))
	}
	c.Spend(2)
	switch n.Op {
	case formula.Variable:
		return c.frame[n.N]
	case formula.Apply:
		return c.apply(n)
	case formula.Call:
		return c.call(n)
	case formula.Cached:
		if c.caches[n.N].value == (value{}) {
			c.caches[n.N] = c.result(n.Args[0])
		}
		return c.recall(c.caches[n.N])
	case formula.Not:
		return c.not(c.value(n.Args[0]))
	case formula.And, formula.Or:
		return c.conjunction(n, n.Op == formula.And)
	case formula.In:
		return c.conjunction(n, false)
	case formula.All, formula.Any, formula.Count, formula.Sum, formula.Fold, formula.AllDifferent:
		return c.aggregate(n)
	case formula.If:
		return c.conditional(n)
	case formula.Compare:
		a, b := c.operands(n)
		return c.compare(n, a, b)
	case formula.Add, formula.Subtract, formula.Multiply:
		return c.calculate(n.Op, c.value(n.Args[0]), c.value(n.Args[1]))
	case formula.Items, formula.Range, formula.Collect:
		return value{list: c.collect(n)}
	case formula.Index:
		return c.index(n)
	case formula.Connected, formula.Group, formula.Distance:
		return c.explore(n)
	case formula.Thread:
		return c.thread(n)
	case formula.Reachable:
		return c.reachable(n)
	case formula.SameShape:
		return truth(c.sameShape(n))
	case formula.Unknown:
		return c.unknown(n, nil)
	default:
		place := c.value(n.Args[0])
		if place.isConstant() {
			return c.read(n, place.n)
		}
		return c.lookUp(n.Type, place, func(place int) value { return c.read(n, place) })
	}
}

// operands returns the two sides of a comparison.
func (c *Compiler) operands(n *formula.Node) (a, b value) {
	switch {
	case isProduct(n.Args[0]):
		b = c.value(n.Args[1])
		return c.productBeside(n.Args[0], b), b
	case isProduct(n.Args[1]):
		a = c.value(n.Args[0])
		return a, c.productBeside(n.Args[1], a)
	}
	a, b = c.value(n.Args[0]), c.value(n.Args[1])
	return c.cappedBy(a, b), c.cappedBy(b, a)
}

func isProduct(n *formula.Node) bool {
	folding, _ := n.Folding()
	return folding == "product" && n.Varies
}

func (c *Compiler) apply(n *formula.Node) value {
	var args [2]value
	for i, arg := range n.Args {
		args[i] = c.value(arg)
	}
	if extreme := c.extremeOfCounts(n, args[0], args[1]); extreme != nil {
		return value{variable: extreme}
	}
	if n.Type.Sort != formula.List {
		return c.typed(n.Type, c.tabulate(args[0], args[1], func(a, b int) int { return c.Applied(n, a, b) }))
	}
	return c.lookUp(n.Type, args[0], func(a int) value {
		return c.lookUp(n.Type, args[1], func(b int) value { return c.fixed(n.Type, c.Applied(n, a, b)) })
	})
}

// typed mends a result of tabulate that came out constant.
func (c *Compiler) typed(t *formula.Type, v value) value {
	if v.isConstant() {
		return c.fixed(t, v.n)
	}
	return v
}

// pass gives a function's parameters the arguments of a call. The key names the call if they are plain: places, words,
// numbers, or lists that last, such as rooms.
func (c *Compiler) pass(n *formula.Node) (key formula.CallKey, isPlain bool) {
	var few [4]value
	args := few[:0]
	key.Function, isPlain = n.Function, len(n.Args) <= len(key.Args)
	for _, arg := range n.Args {
		if arg.Varies {
			args = append(args, c.value(arg))
		} else {
			args = append(args, value{n: c.Value(arg)})
		}
	}
	for i, parameter := range n.Function.Parameters {
		if c.frame[parameter.N] = args[i]; !parameter.Varies {
			c.Frame[parameter.N] = args[i].n
		}
		// A hint must cite each clue that is read, so a call with a clue is made afresh.
		switch t := parameter.Type; {
		case !isPlain || !args[i].isConstant() || t.Sort == formula.Clue:
			isPlain = false
		case t.Sort == formula.List:
			isPlain = !parameter.Varies && t.Item.Sort == formula.Cell && c.Lasts(args[i].n)
			key.Args[i], key.Lists = int32(args[i].n), c.rules
		default:
			key.Args[i] = int32(args[i].n)
		}
	}
	return key, isPlain
}

func (c *Compiler) call(n *formula.Node) value {
	if c.isPairTest(n) {
		return c.pairTest(n)
	}
	key, isPlain := c.pass(n)
	if !isPlain {
		return c.value(n.Function.Body)
	}
	known := c.calls[key]
	if known == nil {
		known = new(c.result(n.Function.Body))
		c.calls[key] = known
	}
	return c.recall(*known)
}

// result is a value that is kept, with the clues that a hint must cite for each use of it.
type result struct {
	value value
	cited []int
}

func (c *Compiler) result(n *formula.Node) (r result) {
	r.cited = c.citing(func() { r.value = c.value(n) })
	return r
}

// citing returns the clues that a piece of work reads, and keeps them from the present instance.
func (c *Compiler) citing(work func()) (cited []int) {
	earlier := c.Cited
	if c.m.Tagged {
		c.Cited = []int{}
	}
	work()
	cited, c.Cited = c.Cited, earlier
	return cited
}

func (c *Compiler) recall(r result) value {
	for _, clue := range r.cited {
		c.Cite(clue)
	}
	return r.value
}

func (c *Compiler) conditional(n *formula.Node) value {
	test, then, otherwise := c.value(n.Args[0]), n.Args[1], n.Args[2]
	if !test.isTable() && !c.m.Engine.IsOpen(c.lit(test)) {
		if c.m.Engine.IsTrue(c.lit(test)) {
			return c.value(then)
		}
		return c.value(otherwise)
	}
	a, b := c.value(then), c.value(otherwise)
	if n.Type.Sort == formula.Number && test.isTable() && test.variable.canChoose(a, b) {
		return c.choose(test.variable, a, b)
	}
	condition := c.lit(test)
	return c.merge(n.Type, []item{{condition, a}, {condition.Not(), b}})
}

func (c *Compiler) see(slot int) {
	if c.Seen != nil {
		c.Seen = append(c.Seen, slot)
	}
}

// read is the answer at a place that is known.
func (c *Compiler) read(n *formula.Node, place int) value {
	switch {
	case place <= formula.None && n.Op == formula.Lines && n.Type.Sort == formula.Number:
		return value{}
	case place <= formula.None:
		return c.fixed(n.Type, n.Type.Missing())
	case n.Op == formula.InClass:
		c.see(place)
		return truth(c.m.In(n.Class)[place])
	case n.Op == formula.NumberIn || n.Op == formula.StateIn:
		c.see(c.Layers[n.N].Base + place)
		return value{variable: c.inLayer(n, place)}
	}
	slot := c.SlotOf(n.Op, place)
	c.see(slot)
	drawn := c.m.Drawn(slot)
	if n.Type.Sort == formula.Truth {
		return truth(drawn)
	}
	return c.chain(slices.DeleteFunc([]model.Lit{drawn, c.m.Is(slot, 2)}, c.m.Engine.IsFalse))
}

func (c *Compiler) inLayer(n *formula.Node, cell int) *variable {
	key := 2 * n.N
	if n.Op == formula.StateIn {
		key++
	}
	known := c.layers[key]
	if known == nil {
		known = make([]*variable, c.Size)
		c.layers[key] = known
	}
	if known[cell] != nil {
		return known[cell]
	}
	slot := c.Layers[n.N].Base + cell
	v := &variable{cell: board.None}
	if n.N == 0 && n.Op == formula.NumberIn {
		v.cell = cell
	}
	if layer := c.Layers[n.N]; c.Blocked(cell) || n.Op == formula.NumberIn && len(layer.Words) > 0 || n.Op == formula.StateIn && layer.HasNumbers {
		v.allow(c, formula.None, c.m.Among(slot, func(state int) bool { return c.ValueOfState(n, state) != formula.None }).Not())
	}
	for state, lit := range c.m.Values(slot) {
		if held := c.ValueOfState(n, state); held != formula.None {
			v.allow(c, held, lit)
		}
	}
	known[cell] = v.closed()
	return v
}

// unknown gives the hidden number at some arguments, of which the first are known.
func (c *Compiler) unknown(n *formula.Node, args []int) value {
	if len(args) < len(n.Args) {
		return c.lookUp(n.Type, c.value(n.Args[len(args)]), func(arg int) value { return c.unknown(n, append(args, arg)) })
	}
	key, missing := formula.KeyOf(n, args)
	if missing != 0 {
		return value{n: missing}
	}
	if c.unknowns[key] == nil {
		least, most := c.UnknownRange(n.N)
		v := &variable{cell: board.None}
		for offset, lit := range c.m.Unknown(key, least, most) {
			v.allow(c, least+offset, lit)
		}
		c.unknowns[key] = v.closed()
		if c.m.Tagged {
			c.nameUnknown(n, args, v)
		}
	}
	return value{variable: c.unknowns[key]}
}
