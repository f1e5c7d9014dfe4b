package formula

import (
	"slices"
	"strconv"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
)

// checker turns syntax into a typed tree. It reports a mistake by panicking.
type checker struct {
	Names
	depth int
	// calling lists the definitions whose bodies are being checked.
	calling []*Definition
	// oldest is one more than the first slot that has been used, or 0 if none has.
	oldest int
}

// grow counts what has been read, and not what is left of it: constants can fold away any amount of work.
func (c *checker) grow(parts int) {
	if c.nodes += parts; c.nodes > MaxNodes {
		refuse("with their definitions written out, the formulas have more than the limit of %d parts", MaxNodes)
	}
}

// node makes a node that depends on all that its arguments and clauses do.
func (c *checker) node(op Op, t *Type, args ...*Node) *Node {
	n := &Node{Op: op, Type: t, Args: args, loops: Collect <= op && op <= SameShape}
	for _, arg := range args {
		n.dependOn(arg)
	}
	return n
}

func (n *Node) dependOn(other *Node) {
	if other != nil {
		n.Varies, n.Guesses = n.Varies || other.Varies, n.Guesses || other.Guesses
		n.loops = n.Op != Cached && (n.loops || other.loops)
	}
}

// over makes a node that runs a body for each binding of some clauses.
func (c *checker) over(op Op, t *Type, clauses []Clause, args ...*Node) *Node {
	n := c.node(op, t, args...)
	for _, clause := range clauses {
		n.dependOn(clause.Of)
		n.dependOn(clause.While)
	}
	n.Clauses = clauses
	return n
}

func (c *checker) variable(t *Type, varies bool) *Node {
	c.Slots++
	return &Node{Op: Variable, Type: t, N: c.Slots - 1, Varies: varies}
}

// fails returns the mistake that an attempt makes, if any.
func (c *checker) fails(attempt func()) (mistake *Mistake) {
	before := *c
	defer func() {
		if caught := recover(); caught != nil {
			var is bool
			if mistake, is = caught.(*Mistake); !is {
				panic(caught)
			}
			*c = before
		}
	}()
	attempt()
	return nil
}

// check reads any syntax, the name of a function included. A list with no free variable is worked out only once.
func (c *checker) check(s *syntax) *Node {
	if c.depth++; c.depth > 4*MaxDepth {
		refuse("with its definitions written out, the formula nests deeper than the limit of %d", 4*MaxDepth)
	}
	c.grow(1)
	first, outer := c.Slots, c.oldest
	c.oldest = 0
	n := c.checkForm(s)
	if n.Type.Sort == List && (c.oldest == 0 || c.oldest > first) {
		n = c.cached(n)
		if s.form == comprehension {
			n.isInPlace = true
		}
	}
	if c.oldest == 0 || outer != 0 && outer < c.oldest {
		c.oldest = outer
	}
	c.depth--
	return n
}

func (c *checker) cached(n *Node) *Node {
	if n.Op == Cached || n.Op == Constant || n.Op == Variable || n.Op == Items && !slices.ContainsFunc(n.Args, isComputed) && len(n.Args) < 2 {
		return n
	}
	kept := c.node(Cached, n.Type, n)
	kept.N, c.Caches = c.Caches, c.Caches+1
	return kept
}

func isComputed(n *Node) bool { return n.Op != Constant }

func (c *checker) checkForm(s *syntax) *Node {
	switch {
	case s.form == comprehension:
		outer := c.names
		clauses := c.clauses(s.clauses)
		body := c.value(s.parts[0])
		c.names = outer
		return c.over(Collect, listOf(body.Type), clauses, body)
	case s.form == listing:
		items := make([]*Node, len(s.parts))
		for i, part := range s.parts {
			items[i] = c.value(part)
		}
		return c.items(s.token, items)
	case s.form == call && s.sort == signToken:
		return c.operator(s)
	case s.form == call:
		return c.call(s.token, c.arguments(s))
	case s.sort == numberToken:
		n, err := strconv.Atoi(s.text)
		if err != nil || n > MaxNumber {
			s.fail("expected a whole number up to " + strconv.Itoa(MaxNumber) + ", found " + s.String())
		}
		return constant(numberType, n)
	case s.sort == wordToken:
		if !c.hygienic && !slices.Contains(c.layoutWords(), s.text) {
			s.fail(spelling.Unknown("word", s.text, c.words))
		}
		return constant(wordType, c.Word(s.text))
	}
	return c.name(s.token)
}

func (c *checker) items(at token, items []*Node) *Node {
	item := nothingType
	for _, n := range items {
		item = c.join(at, item, n.Type)
	}
	for i := range items {
		items[i] = c.convert(at, items[i], item)
	}
	return c.node(Items, listOf(item), items...)
}

// bound returns what a variable or a parameter stands for, or nil.
func (c *checker) bound(name string) *Node {
	for b := c.names; b != nil; b = b.outer {
		if b.name != name {
			continue
		}
		if b.node.Op == Variable && (c.oldest == 0 || b.node.N < c.oldest) {
			c.oldest = b.node.N + 1
		}
		return b.node
	}
	return nil
}

// name reads a name that is not being called: a value, or else a function to pass on.
func (c *checker) name(t token) *Node {
	if n := c.bound(t.text); n != nil {
		return n
	}
	switch t.text {
	case "true", "True":
		return constant(truthType, 1)
	case "false", "False":
		return constant(truthType, 0)
	case "none", "None":
		return NoneNode()
	}
	callee := c.find(t.text)
	d, isDirection := board.DirectionNamed(t.text)
	if i := indexOfName(t.text, c.words[:len(board.Compass)]); i >= 0 {
		d, isDirection = board.Direction(i), true
	}
	switch {
	case callee.apply == nil && isDirection:
		return constant(wordType, int(d))
	case callee.apply == nil:
		c.unknownName(t)
	case callee.isValue:
		return callee.apply(t, nil)
	}
	return &Node{Op: Constant, Type: testType, Class: callee.class, name: t.text, hygienic: c.hygienic}
}

// value reads syntax that must have a value. A test stands for the cells, or else the sides, that pass it.
func (c *checker) value(s *syntax) *Node { return c.valueOf(s.token, c.check(s)) }

func (c *checker) valueOf(at token, n *Node) *Node {
	switch n.Type.Sort {
	case Kind:
		at.fail("a kind of clue goes in clues(…), clue(…) or has(…)")
	case Test:
		return c.passing(at, n)
	}
	return n
}

func (c *checker) passing(at token, test *Node) *Node {
	key := "passing " + test.key()
	if known := c.checked[key]; known != nil {
		return known.Body
	}
	var list *Node
	filter := func(places string) func() {
		return func() {
			all := c.callStandard(at, places)
			place := c.variable(all.Type.Item, false)
			passes := c.convert(at, c.callTest(at, test, place), truthType)
			list = c.cached(c.over(Collect, all.Type, []Clause{{Variable: place, Of: all}, {Form: IfClause, Of: passes}}, place))
		}
	}
	first := "cells"
	if test.name == "line" {
		first = "links" // The cells are visited.
	}
	if mistake := c.fails(filter(first)); mistake != nil && c.fails(filter("links")) != nil {
		if mistake.Definition != "" {
			panic(mistake)
		}
		at.fail(at.String() + " is a function, and needs its arguments in brackets")
	}
	c.checked[key] = &instance{Function: Function{Body: list}}
	return list
}

func (c *checker) as(s *syntax, want *Type) *Node { return c.convert(s.token, c.value(s), want) }

func (c *checker) list(s *syntax) *Node { return c.listOf(s.token, c.check(s)) }

// listOf takes a clue for its cells, and none for the empty list.
func (c *checker) listOf(at token, n *Node) *Node {
	switch n = c.valueOf(at, n); n.Type.Sort {
	case List:
	case Clue:
		return c.callStandard(at, "cells", n)
	case Nothing:
		return constant(listOf(nothingType), 0)
	default:
		at.fail("expected a list, found " + n.Type.String())
	}
	return n
}

func fits(t, want *Type) bool {
	return t.Sort == Nothing || t.Sort == want.Sort && (t.Sort != List || fits(t.Item, want.Item))
}

// converted returns a node as another type, or nil if it cannot be one.
func (c *checker) converted(at token, n *Node, want *Type) *Node {
	switch from := n.Type.Sort; {
	case from == Nothing && want.Sort != Nothing:
		return constant(want, want.Missing())
	case fits(n.Type, want):
		return n
	case from == Truth && want.Sort == Number:
		return c.node(If, numberType, n, constant(numberType, 1), constant(numberType, 0))
	case from == Clue && want.Sort == Cell:
		return c.callStandard(at, "cell", n)
	case (from == Clue || from == Test) && want.Sort == List:
		return c.converted(at, c.listOf(at, n), want)
	case from == List && want.Sort == List && n.Type.Item.Sort == Clue && want.Item.Sort == Cell:
		clue := c.variable(n.Type.Item, n.Varies)
		return c.over(Collect, want, []Clause{{Variable: clue, Of: n}}, c.convert(at, clue, cellType))
	}
	return nil
}

func (c *checker) convert(at token, n *Node, want *Type) *Node {
	converted := c.converted(at, n, want)
	if converted == nil {
		at.fail("expected " + want.String() + ", found " + n.Type.String())
	}
	return converted
}

// join returns the type that two values can both be taken as.
func (c *checker) join(at token, a, b *Type) *Type {
	if a.Sort > b.Sort {
		a, b = b, a
	}
	switch {
	case a.Sort == Nothing, a.Sort == Truth && b.Sort == Number:
		return b
	case a.Sort == Cell && b.Sort == Clue:
		return a
	case a.Sort != b.Sort:
		at.fail(a.String() + " does not go with " + b.String())
	case a.Sort == List:
		return listOf(c.join(at, a.Item, b.Item))
	case a.Sort == Clue:
		return &Type{Sort: Clue, Kinds: slices.Concat(a.Kinds, b.Kinds)}
	}
	return a
}

// clauses reads the clauses of a comprehension, and leaves their names bound.
func (c *checker) clauses(written []clauseSyntax) (clauses []Clause) {
	for _, w := range written {
		clause := Clause{Form: w.form}
		switch w.form {
		case IfClause:
			clause.Of = c.as(w.of, truthType)
		case LetClause:
			clause = c.let(w.names[0].text, c.value(w.of))
		default:
			clause.Of = c.list(w.of)
			clause.Variable = c.holder(clause.Of.Type.Item, clause.Of)
			c.unpack(&clause, w.names)
			if w.limit != nil {
				clause.While = c.as(w.limit, truthType)
			}
		}
		if clause.Form != IfClause || !clause.Of.IsConstant(1) {
			clauses = append(clauses, clause)
		}
	}
	return clauses
}

// holder returns a variable for a value that comes from another.
func (c *checker) holder(t *Type, source *Node) *Node {
	variable := c.variable(t, false)
	variable.dependOn(source)
	return variable
}

func (c *checker) let(name string, value *Node) Clause {
	clause := Clause{Form: LetClause, Variable: c.holder(value.Type, value), Of: value}
	c.Names = c.With(name, clause.Variable)
	return clause
}

func (c *checker) unpack(clause *Clause, names []token) {
	item := clause.Variable
	if len(names) == 1 {
		c.Names = c.With(names[0].text, item)
		return
	}
	if item.Type.Sort != List {
		names[1].fail("each item is " + item.Type.String() + ", and takes one name")
	}
	for i, name := range names {
		clause.Unpacked = append(clause.Unpacked, c.let(name.text, c.node(Index, item.Type.Item, item, constant(numberType, i))))
	}
}
