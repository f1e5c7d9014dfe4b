package formula

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// These tell a named rule how its parameters were declared. Each is a constant, so it can refuse a definition
// or rule out a part.
func addDeclared() {
	declared := func(heading string, tell func(c *checker, held *board.ValueType, args []*Node) *Node, takes ...*Type) {
		builtins = append(builtins, Builtin{Heading: heading, Takes: takes, reads: func(c *checker, at token, args []*Node) *Node {
			held := c.valueType(at, args[0])
			if held == nil {
				held = &board.ValueType{Type: "none"}
			}
			return tell(c, held, args)
		}})
	}
	declared("value_type(clue)", func(c *checker, held *board.ValueType, _ []*Node) *Node {
		return constant(wordType, c.Word(held.Type))
	}, clueType)
	declared("always_chooses(clue)", func(_ *checker, held *board.ValueType, _ []*Node) *Node {
		return constant(truthType, truthOf(held.Type == "choice" && !held.Optional && !held.Unknown))
	}, clueType)
	declared("offers_only(clue, words)", func(c *checker, held *board.ValueType, args []*Node) *Node {
		if held.Of != nil {
			held = held.Of
		}
		isStray := func(choice string) bool {
			return !slices.ContainsFunc(args[1].Bare().Args, func(word *Node) bool { return word.IsConstant(c.Word(choice)) })
		}
		return constant(truthType, truthOf(!slices.ContainsFunc(held.Choices, isStray)))
	}, clueType, listOf(wordType))

	given := func(heading string, takes *Type, isGiven func(n *Node) bool) {
		builtins = append(builtins, Builtin{Heading: heading, Takes: []*Type{takes}, reads: func(_ *checker, _ token, args []*Node) *Node {
			return constant(truthType, truthOf(isGiven(args[0])))
		}})
	}
	given("was_given(amount)", numberType, func(n *Node) bool { return !n.IsConstant(None) })
	given("was_given(words)", listOf(wordType), func(n *Node) bool { return len(n.Args) > 0 })
	given("was_given(clues)", listOf(clueType), func(n *Node) bool { return len(n.Type.Item.Kinds) > 0 })
}
