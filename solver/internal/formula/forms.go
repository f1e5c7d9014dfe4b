package formula

import (
	"cmp"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// forms are the built-in functions whose types follow from their arguments.
var forms = []Name{
	{Heading: "all(list, test)", Doc: "Every item is true. In this and the others down to all_different, a function as the second argument is applied to each item first."},
	{Heading: "any(list, test)", Doc: "Some item is true."},
	{Heading: "count(list, test)", Doc: "How many items there are, or how many of a list of truths are true."},
	{Heading: "sum(list, function)", Doc: "The total. It leaves out none."},
	{Heading: "min(list, function)", Doc: "The least, leaving out none; also min(a, b). So too max and product."},
	{Heading: "max(list, function)"},
	{Heading: "product(list, function)"},
	{Heading: "all_different(list, function)", Doc: "No two items are equal, leaving out none."},
	{Heading: "len(list)", Doc: "How many items there are."},
	{Heading: "range(from, to)", Doc: "The numbers from the first, or from 0, up to but not including the last."},
	{Heading: "fold(list, start, function)", Doc: "Runs an automaton: the function takes a state and an item, and gives the next state. A state may be a list only where nothing depends on the answer."},
	{Heading: "known(x)", Doc: "The value is neither none nor a question mark."},
	{Heading: "clues(kind, …)", Doc: "The clues of these kinds."},
	{Heading: "clue(place, kind, …)", Doc: "The clue of these kinds that covers a cell, or lies on a side or corner; or none."},
	{Heading: "has(place, kind, …)", Doc: "There is such a clue. With no kind, any will do."},
	{Heading: "value(clue)", Doc: "What a clue holds: a number, a word or a list; of an arrow, its number. Every comparison with a question mark or a missing value holds. value(clue, 0) is the first part of a tuple."},
	{Heading: "choice(clue)", Doc: "The word that a clue holds, such as an arrow's direction, or none."},
	{Heading: "connected(list)", Doc: "The cells join up through their sides; or the sides, as lines, make one network."},
	{Heading: "group(start, through)", Doc: "The cells that can be reached from a cell, or from a list of them, going only through some cells or across some sides."},
	{Heading: "thread(side, through)", Doc: "The sides that one line crosses, followed both ways from a side across some sides, and straight on over each crossing."},
	{Heading: "reachable(list, joins)", Doc: "The items of a list, and all that are joined to them, from least to greatest. Each join is a list of items: places, numbers or words."},
	{Heading: "distance(start, end, through)", Doc: "The fewest such steps to a cell, or none."},
	{Heading: "same_shape(list, list)", Doc: "The cells of one list, moved and perhaps turned or mirrored, are those of the other."},
	{Heading: "same_orientation(list, list)", Doc: "They are so with no turn or mirror."},
	{Heading: "fits_in(list, list)", Doc: "The cells of the first list, moved with no turn or mirror, are among those of the second."},
	{Heading: "symmetric(list)", Doc: "A half turn leaves the shape of the cells as it was."},
}

func (c *checker) form(name string) func(at token, args []*Node) *Node {
	if i := slices.Index([]string{"count", "any", "all", "sum", "all_different"}, name); i >= 0 {
		return func(at token, args []*Node) *Node { return c.aggregate(at, Count+Op(i), args) }
	}
	switch name {
	case "min", "max", "product":
		return func(at token, args []*Node) *Node { return c.extreme(at, name, args) }
	case "len":
		return c.length
	case "range":
		return c.span
	case "fold":
		return c.fold
	case "known":
		return c.known
	case "clues":
		return c.clues
	case "clue":
		return c.clueAt
	case "has":
		return func(at token, args []*Node) *Node { return c.known(at, []*Node{c.clueAt(at, args)}) }
	case "value":
		return c.clueValue
	case "choice":
		return c.choice
	case "connected":
		return func(at token, args []*Node) *Node {
			c.count(at, args, 1, 1)
			return c.node(Connected, truthType, c.network(at, args[0]))
		}
	case "group":
		return func(at token, args []*Node) *Node {
			c.count(at, args, 2, 2)
			return c.node(Group, cellsType, c.starts(at, args[0]), c.network(at, args[1]))
		}
	case "same_shape":
		return c.sameShape(anyTurn)
	case "same_orientation":
		return c.sameShape(NoTurn)
	case "fits_in":
		return c.sameShape(NoTurn | Within)
	case "symmetric":
		return func(at token, args []*Node) *Node {
			c.count(at, args, 1, 1)
			return c.sameShape(halfTurn)(at, []*Node{args[0], args[0]})
		}
	case "thread":
		return c.thread
	case "reachable":
		return c.reachable
	case "distance":
		return func(at token, args []*Node) *Node {
			c.count(at, args, 3, 3)
			return c.node(Distance, numberType, c.starts(at, args[0]), c.network(at, args[2]), c.convert(at, args[1], cellType))
		}
	}
	return nil
}

// each reads a list, and perhaps a function to apply to it, as the clauses and body of a comprehension.
func (c *checker) each(at token, args []*Node) (clauses []Clause, body *Node) {
	c.count(at, args, 1, 2)
	list := c.listOf(at, args[0])
	if list.Op == Collect || list.isInPlace {
		clauses, body = list.Bare().Clauses, list.Bare().Args[0]
	} else {
		body = c.holder(list.Type.Item, list)
		clauses = []Clause{{Variable: body, Of: list}}
	}
	if len(args) == 1 {
		return clauses, body
	}
	if args[1].Type.Sort != Test {
		at.fail("the second argument of " + at.String() + " is the name of a function or a class, not " + args[1].Type.String())
	}
	at.text = cmp.Or(args[1].name, at.text)
	return clauses, c.valueOf(at, c.callTest(at, args[1], body))
}

func (c *checker) aggregate(at token, op Op, args []*Node) *Node {
	if op == Count && len(args) == 1 && c.listOf(at, args[0]).Type.Item.Sort != Truth {
		return c.length(at, args)
	}
	clauses, body := c.each(at, args)
	switch {
	case op == Count || op == Sum && body.Type.Sort == Truth:
		return c.over(Count, numberType, clauses, c.convert(at, body, truthType))
	case op == Sum:
		return c.over(Sum, numberType, clauses, c.convert(at, body, numberType))
	case op != AllDifferent:
		body = c.convert(at, body, truthType)
	case body.Type.Sort == List:
		return c.callStandard(at, "all_different_lists", c.over(Collect, listOf(body.Type), clauses, body))
	case body.Type.Sort == Truth:
		body = c.convert(at, body, numberType)
	}
	return c.over(op, truthType, clauses, body)
}

func (c *checker) length(at token, args []*Node) *Node {
	c.count(at, args, 1, 1)
	clauses, _ := c.each(at, args)
	return c.over(Count, numberType, clauses, constant(truthType, 1))
}

func (c *checker) span(at token, args []*Node) *Node {
	if c.count(at, args, 1, 2); len(args) == 1 {
		args = []*Node{constant(numberType, 0), args[0]}
	}
	return c.node(Range, listOf(numberType), c.convert(at, args[0], numberType), c.convert(at, args[1], numberType))
}

func (c *checker) extreme(at token, name string, args []*Node) *Node {
	step := &Node{name: name + ofTwo, hygienic: true}
	if len(args) == 2 && args[1].Type.Sort != Test {
		return c.callTest(at, step, args...)
	}
	clauses, body := c.each(at, args)
	return c.folded(at, clauses, c.convert(at, body, numberType), constant(numberType, startOf(name)), step)
}

// ofTwo ends the names of the steps of min, max and product, which no formula can spell.
const ofTwo = " of two"

// startOf returns the min, max or product of no items.
func startOf(name string) int {
	if name == "product" {
		return 1
	}
	return None
}

func (c *checker) fold(at token, args []*Node) *Node {
	if c.count(at, args, 3, 3); args[2].Type.Sort != Test {
		at.fail("the last argument of fold is the name of a function of a state and an item")
	}
	start := c.valueOf(at, args[1])
	if start.Type.Sort == Nothing {
		at.fail("a state cannot be " + start.Type.String())
	}
	clauses, body := c.each(at, args[:1])
	n := c.folded(at, clauses, body, start, args[2])
	if n.Type.Sort == List && (n.Varies || n.Guesses) {
		at.fail("a state that depends on the answer cannot be " + n.Type.String())
	}
	return n
}

func (c *checker) folded(at token, clauses []Clause, item, start, step *Node) *Node {
	// The state depends on all that the whole does, which is known only once the step has been checked.
	for whole := c.over(Fold, start.Type, clauses, item, start); ; {
		state := c.holder(start.Type, whole)
		n := c.over(Fold, start.Type, clauses, c.convert(at, c.callTest(at, step, state, item), start.Type), start)
		n.dependOn(state)
		if n.N = state.N; n.Varies == state.Varies && n.Guesses == state.Guesses {
			return n
		}
		whole = n
	}
}

func (c *checker) known(at token, args []*Node) *Node {
	c.count(at, args, 1, 1)
	switch n := args[0]; {
	case n.Type.Sort >= List || n.Type.Sort == Truth:
		return constant(truthType, 1)
	case n.Op == Constant:
		return constant(truthType, truthOf(n.N > None))
	default:
		known := c.node(Apply, truthType, n)
		known.Builtin = isKnown
		return known
	}
}

func (c *checker) starts(at token, n *Node) *Node {
	if n.Type.Sort == Cell || n.Type.Sort == Nothing {
		n = c.node(Items, cellsType, n)
	}
	return c.convert(at, n, cellsType)
}

func (c *checker) network(at token, n *Node) *Node {
	if n = c.listOf(at, n); n.Type.Item.Sort == Side {
		c.refuseSpans(at)
		return n
	}
	return c.convert(at, n, cellsType)
}

// reading makes a node that reads the answer at a place.
func (c *checker) reading(at token, op Op, t *Type, place *Type, args []*Node) *Node {
	c.count(at, args, 1, 1)
	n := c.node(op, t, c.convert(at, args[0], place))
	n.Varies = true
	return n
}

func (c *checker) inClass(at token, class board.Class, args []*Node) *Node {
	n := c.reading(at, InClass, truthType, cellType, args)
	n.Class = class
	return n
}

func (c *checker) inLayer(at token, layer int, isNumber bool, args []*Node) *Node {
	n := c.reading(at, NumberIn, numberType, cellType, args)
	if n.N = layer; !isNumber {
		c.layoutWords()
		n.Op, n.Type = StateIn, wordType
	}
	return n
}

// mostArguments is how many an unknown may take.
const mostArguments = len(board.UnknownKey{}) - 1

func (c *checker) unknown(at token, index int, args []*Node) *Node {
	_, parameters := parseHeading(c.Unknowns[index].Name)
	c.count(at, args, len(parameters), len(parameters))
	for _, arg := range args {
		if arg.Type.Sort >= List || arg.Type.Sort == Truth {
			at.fail(at.String() + " cannot take " + arg.Type.String())
		}
	}
	n := c.node(Unknown, numberType, args...)
	n.N, n.Varies, n.Guesses = index, true, true
	return n
}

func (c *checker) needs(at token, present bool, key string) {
	if !present {
		at.fail(at.String() + " needs a genre with " + key)
	}
}
