package formula

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Names is a Scope with some more names bound, such as a rule's parameters and the variables of its "for".
type Names struct {
	*Scope
	names *binding
	// hygienic hides the genre's own names, which must not change the meaning of the standard library.
	hygienic bool
	// Mentioned collects the kinds of clue that the formulas name.
	Mentioned *[]board.Kind
}

type binding struct {
	name  string
	node  *Node
	outer *binding
}

// Names returns the scope as a genre's own formulas see it, or as the standard library does.
func (s *Scope) Names(isStandard bool) Names {
	return Names{Scope: s, hygienic: isStandard, Mentioned: new([]board.Kind)}
}

// With returns the names with one more.
func (n Names) With(name string, node *Node) Names {
	n.names = &binding{name, node, n.names}
	return n
}

// Check reads a formula whose value is of some sort, or of any if that is Nothing.
func (n Names) Check(text string, want Sort) (_ *Node, err error) {
	defer guard(&err)
	c, written := checker{Names: n}, parse(text)
	switch want {
	case Nothing:
		return c.value(written), nil
	case List:
		return c.list(written), nil
	default:
		return c.as(written, &Type{Sort: want}), nil
	}
}

// Bind reads a rule's "for", and returns the names with its variables.
func (n Names) Bind(text string) (_ []Clause, _ Names, err error) {
	defer guard(&err)
	c := checker{Names: n}
	return c.clauses(parseClauses(text)), c.Names, nil
}

// CheckDefinition reads a genre's own definition as far as can be done with no arguments.
// If it is a test of one cell, it returns that test for each cell in turn.
func (s *Scope) CheckDefinition(d *Definition) (test *Function, err error) {
	defer guard(&err)
	name, parameters := parseHeading(d.Heading)
	parse(d.Formula)
	c := checker{Names: s.Names(false)}
	if len(parameters) == 0 {
		c.call(name, nil)
	}
	if len(parameters) != 1 {
		return nil, nil
	}
	cell := c.variable(cellType, false)
	var body *Node
	if c.fails(func() { body = c.call(name, []*Node{cell}) }) != nil || body.Type.Sort != Truth || body.Guesses {
		return nil, nil
	}
	return &Function{Parameters: []*Node{cell}, Body: body}, nil
}

// These make the values of a rule's parameters.

// NoneNode is a parameter that was left out.
func NoneNode() *Node { return constant(nothingType, None) }

// ClassNode is a class, as a test of a cell.
func ClassNode(class board.Class) *Node { return &Node{Op: Constant, Type: testType, Class: class} }

// KindsNode names some kinds of clue.
func KindsNode(kinds ...board.Kind) *Node {
	return constant(&Type{Sort: Kind, Kinds: slices.Clip(kinds)}, 0)
}

// AmountNode is a number that may depend on the puzzle.
func AmountNode(amount board.Amount) *Node {
	if amount.Name == "" {
		return constant(numberType, amount.Offset)
	}
	return &Node{Op: Apply, Type: numberType, Builtin: &Builtin{Do: func(e *Evaluator, _ *Node, _, _ int) int { return e.Amount(amount) }}}
}

// ValueNode is a truth, a number, a word, or a list of one of those.
func (s *Scope) ValueNode(value puzzle.Value) *Node {
	if n, isNumber := value.Number(); isNumber {
		return constant(numberType, n)
	}
	switch {
	case value.IsBool():
		return constant(truthType, truthOf(value.Bool()))
	case !value.IsList():
		return constant(wordType, s.Word(value.Word()))
	}
	list := &Node{Op: Items, Type: listOf(nothingType)}
	for _, item := range value.Items() {
		list.Args = append(list.Args, s.ValueNode(item))
		list.Type.Item = list.Args[0].Type
	}
	return list
}

// NewVariable returns a variable that the caller sets in an Evaluator's frame, for a list of clues of these kinds.
func (s *Scope) NewVariable(kinds []board.Kind) *Node {
	return (&checker{Names: s.Names(true)}).variable(listOf(&Type{Sort: Clue, Kinds: kinds}), false)
}
