package formula

import "slices"

var comparisons = [...]string{Less: "<", Equal: "==", Less | Equal: "<=", Greater: ">", Less | Greater: "!=", Greater | Equal: ">="}

// operator reads a sign with its operands. What a constant condition rules out is not checked,
// so a named rule may use a parameter just where it was given.
func (c *checker) operator(s *syntax) *Node {
	switch s.text {
	case "not":
		n := c.check(s.parts[0])
		if n.Type.Sort == Test && n.Class != "" {
			return ClassNode(n.Class.Not())
		}
		if n.Type.Sort == Test {
			contrary := *n
			contrary.isNegated = !n.isNegated
			return &contrary
		}
		return c.not(c.convert(s.parts[0].token, c.valueOf(s.parts[0].token, n), truthType))
	case "and":
		return c.connective(And, 0, s)
	case "or":
		return c.connective(Or, 1, s)
	case "if":
		condition := c.as(s.parts[0], truthType)
		if condition.Op == Constant {
			return c.check(s.parts[2-condition.N])
		}
		then, otherwise := c.value(s.parts[1]), c.value(s.parts[2])
		t := c.join(s.token, then.Type, otherwise.Type)
		return c.node(If, t, condition, c.convert(s.parts[1].token, then, t), c.convert(s.parts[2].token, otherwise, t))
	case "in":
		return c.membership(s.token, c.value(s.parts[0]), c.list(s.parts[1]))
	case "[":
		list := c.list(s.parts[0])
		return c.node(Index, list.Type.Item, list, c.as(s.parts[1], numberType))
	case ":":
		return c.callStandard(s.token, "slice", c.list(s.parts[0]), c.value(s.parts[1]), c.value(s.parts[2]))
	}
	if outcomes := slices.Index(comparisons[:], s.text); outcomes > 0 {
		return c.compare(s.token, outcomes, c.check(s.parts[0]), c.check(s.parts[1]))
	}
	return c.arithmetic(s)
}

func (c *checker) not(n *Node) *Node {
	switch n.Op {
	case Constant:
		return constant(truthType, 1-n.N)
	case Not:
		return n.Args[0]
	default:
		return c.node(Not, truthType, n)
	}
}

// connective reads "and" or "or", which one value of either operand decides.
func (c *checker) connective(op Op, decisive int, s *syntax) *Node {
	left := c.as(s.parts[0], truthType)
	if left.IsConstant(decisive) {
		return left
	}
	right := c.as(s.parts[1], truthType)
	switch {
	case left.Op == Constant || right.IsConstant(decisive):
		return right
	case right.Op == Constant:
		return left
	}
	return c.node(op, truthType, left, right)
}

func (c *checker) compare(at token, outcomes int, a, b *Node) *Node {
	isEquality := outcomes == Equal || outcomes == Less|Greater
	if b.Type.Sort == Nothing && (a.Type.Sort >= List || a.Type.Sort == Truth) && isEquality {
		// Only a parameter that was left out is none in place of a list, a class, a kind or a truth.
		return constant(truthType, truthOf(outcomes != Equal))
	}
	a, b = c.valueOf(at, a), c.valueOf(at, b)
	t := c.join(at, a.Type, b.Type)
	a, b = c.convert(at, a, t), c.convert(at, b, t)
	switch {
	case !isEquality && (t.Sort == List || t.Sort == Word || t.Sort == Truth):
		at.fail(t.String() + " has no order, so it can only be compared by == and !=")
	case t.Sort == List && outcomes == Equal:
		return c.callStandard(at, "equal_lists", a, b)
	case t.Sort == List:
		return c.not(c.compare(at, Equal, a, b))
	case a.Op == Constant && b.Op == Constant:
		return constant(truthType, Compared(outcomes, a.N, b.N))
	}
	n := c.node(Compare, truthType, a, b)
	n.N = outcomes
	return n
}

func (c *checker) membership(at token, item, list *Node) *Node {
	t := c.join(at, item.Type, list.Type.Item)
	item, list = c.convert(at, item, t), c.convert(at, list, listOf(t))
	if t.Sort == List {
		return c.callStandard(at, "among_lists", item, list)
	}
	if written := list.Bare(); item.Op == Constant && written.Op == Items && !slices.ContainsFunc(written.Args, isComputed) {
		return constant(truthType, truthOf(slices.ContainsFunc(written.Args, func(n *Node) bool { return n.N == item.N })))
	}
	return c.node(In, truthType, item, list)
}

func (c *checker) arithmetic(s *syntax) *Node {
	left, last := constant(numberType, 0), s.parts[len(s.parts)-1]
	if len(s.parts) == 2 {
		left = c.value(s.parts[0])
	}
	if s.text == "+" && left.Type.Sort == List {
		return c.callStandard(s.token, "flatten", c.items(s.token, []*Node{left, c.list(last)}))
	}
	left, right := c.convert(s.parts[0].token, left, numberType), c.as(last, numberType)
	if i := slices.Index([]string{"+", "-", "*"}, s.text); i >= 0 {
		if op := Add + Op(i); left.Op == Constant && right.Op == Constant {
			return constant(numberType, Calculated(op, left.N, right.N))
		}
		return c.node(Add+Op(i), numberType, left, right)
	}
	return c.callStandard(s.token, s.text, left, right)
}

// Compared says whether two values compare with one of some outcomes. None is equal to itself, and has no order.
func Compared(outcomes, a, b int) int {
	switch {
	case a == None || b == None:
		return truthOf(outcomes == Equal && a == b || outcomes == Less|Greater && a != b)
	case a == Hidden || b == Hidden:
		return 1
	case a < b:
		return outcomes & Less
	case a == b:
		return outcomes & Equal / Equal
	}
	return outcomes / Greater
}

// Calculated adds, subtracts or multiplies. What comes of none is none, and what comes of a hidden number is hidden.
func Calculated(op Op, a, b int) int {
	switch {
	case a == None || b == None:
		return None
	case a == Hidden || b == Hidden:
		return Hidden
	case op == Add:
		return Bounded(int64(a) + int64(b))
	case op == Subtract:
		return Bounded(int64(a) - int64(b))
	}
	return Bounded(int64(a) * int64(b))
}

// Bounded refuses a number past MaxNumber.
func Bounded(n int64) int {
	if n > MaxNumber || n < -MaxNumber {
		refuse("a formula makes a number past the limit of %d", MaxNumber)
	}
	return int(n)
}
