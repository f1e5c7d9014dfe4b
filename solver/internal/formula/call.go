package formula

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
)

// callee is what a name means when it is called. Its apply is nil if it means nothing.
type callee struct {
	apply func(at token, args []*Node) *Node
	// isValue says that the bare name is a call with no arguments.
	isValue bool
	class   board.Class
}

// find looks a name up among the genre's own, then the standard definitions, then the built-in ones.
func (c *checker) find(name string) callee {
	if !c.hygienic {
		if own := c.findOwn(name); own.apply != nil {
			return own
		}
	}
	if d := c.standard.Definition(name); d != nil {
		return c.defined(d, true)
	}
	if apply := c.form(name); apply != nil {
		return callee{apply: apply}
	}
	var found callee
	for i := range builtins {
		if b := &builtins[i]; b.Name() == name {
			found.apply = func(at token, args []*Node) *Node { return c.applyBuiltin(at, name, args) }
			found.isValue = found.isValue || len(b.Takes) == 0
		}
	}
	return found
}

func (c *checker) findOwn(name string) callee {
	if d := c.ownDefinition(name); d != nil {
		return c.defined(d, false)
	}
	if classes := c.classes(); indexOfName(name, classes) >= 0 {
		class := board.Class(classes[indexOfName(name, classes)])
		return callee{class: class, apply: func(at token, args []*Node) *Node { return c.inClass(at, class, args) }}
	}
	for i, layer := range c.Layout.Layers {
		if Identifier(layer.Name) == name {
			return callee{apply: func(at token, args []*Node) *Node { return c.inLayer(at, 1+i, layer.Numbers != nil, args) }}
		}
	}
	for i, unknown := range c.Unknowns {
		if (&Definition{Heading: unknown.Name}).Name() == name {
			return callee{isValue: !strings.Contains(unknown.Name, "("), apply: func(at token, args []*Node) *Node { return c.unknown(at, i, args) }}
		}
	}
	if i := indexOfName(name, c.Layout.OptionIDs()); i >= 0 {
		return callee{isValue: true, apply: func(at token, args []*Node) *Node {
			c.count(at, args, 0, 0)
			amount := AmountNode(board.Amount{Name: c.Layout.Options[i].ID})
			if id := c.Layout.Options[i].ID; c.Layout.Options[i].Default.IsBool() {
				amount.Type, amount.Builtin.Do = truthType, func(e *Evaluator, _ *Node, _, _ int) int { return truthOf(e.Option(id).Bool()) }
			}
			return amount
		}}
	}
	return callee{}
}

// call applies a name. A variable hides a function only if it stands for one.
func (c *checker) call(name token, args []*Node) *Node {
	bound := c.bound(name.text)
	if bound != nil && bound.Type.Sort == Test {
		return c.callTest(name, bound, args...)
	}
	callee := c.find(name.text)
	if callee.apply == nil && bound != nil {
		name.fail(name.String() + " is " + bound.Type.String() + ", and no function")
	} else if callee.apply == nil {
		c.unknownName(name)
	}
	return callee.apply(name, args)
}

func (c *checker) callStandard(at token, name string, args ...*Node) *Node {
	return c.callTest(at, &Node{name: name, hygienic: true}, args...)
}

func (c *checker) callTest(at token, test *Node, args ...*Node) *Node {
	if test.Class != "" {
		return c.inClass(at, test.Class, args)
	}
	outer := c.hygienic
	c.hygienic = test.hygienic
	callee := c.find(test.name)
	c.hygienic = outer
	if test.isNegated {
		return c.not(c.convert(at, callee.apply(at, args), truthType))
	}
	return callee.apply(at, args)
}

// firstKind returns where the kinds of clue begin among a call's arguments. A definition takes one as a last parameter named kind.
func (c *checker) firstKind(s *syntax) int {
	if i := slices.Index([]string{"clues", "clue", "has"}, s.text); i >= 0 {
		return min(i, 1)
	}
	d := c.ownDefinition(s.text)
	if d == nil || c.hygienic {
		d = c.standard.Definition(s.text)
	}
	if d != nil && (strings.HasSuffix(d.Heading, " kind)") || strings.HasSuffix(d.Heading, "(kind)")) {
		return len(s.parts) - 1
	}
	return len(s.parts)
}

// arguments reads those of a call. In the functions that take kinds of clue, a kind comes before any function of its name.
func (c *checker) arguments(s *syntax) []*Node {
	firstKind := c.firstKind(s)
	args := make([]*Node, len(s.parts))
	for i, part := range s.parts {
		if i < firstKind || part.form != leaf || part.sort == numberToken {
			args[i] = c.check(part)
			continue
		}
		kinds := c.Layout.Kinds()
		switch bound, index := c.bound(part.text), indexOfName(Identifier(part.text), kinds); {
		case bound != nil && part.sort == nameToken && (index < 0 || bound.Op == Constant):
			args[i] = bound
		case index < 0:
			part.fail(spelling.Unknown("kind of clue", part.text, kinds))
		default:
			args[i] = KindsNode(board.Kind(kinds[index]))
		}
	}
	return args
}

func (c *checker) count(at token, args []*Node, least, most int) {
	if len(args) >= least && len(args) <= most {
		return
	}
	wanted := strconv.Itoa(least)
	if most > least {
		wanted += " to " + strconv.Itoa(most)
	}
	if wanted += " argument"; most != 1 {
		wanted += "s"
	}
	at.fail(at.String() + " takes " + wanted + ", not " + strconv.Itoa(len(args)))
}

// instance is a definition that has been checked, with the kinds of clue that it names.
type instance struct {
	Function
	mentioned []board.Kind
}

func (c *checker) defined(d *Definition, isStandard bool) callee {
	return callee{isValue: !strings.Contains(d.Heading, "("), apply: func(at token, args []*Node) *Node {
		key := strconv.FormatBool(isStandard) + d.Heading
		for _, arg := range args {
			key += "," + arg.key()
		}
		known := c.checked[key]
		if known == nil {
			known = c.instantiate(at, d, isStandard, args)
			c.checked[key] = known
		}
		*c.Mentioned = append(*c.Mentioned, known.mentioned...)
		passed := slices.DeleteFunc(slices.Clone(args), func(arg *Node) bool { return arg.Op == Constant })
		if known.Body.Op == Constant || len(passed) == 0 {
			return known.Body
		}
		if i := slices.Index(known.Parameters, known.Body); i >= 0 {
			return passed[i]
		}
		n := c.node(Call, known.Body.Type, passed...)
		n.Function = &known.Function
		n.dependOn(known.Body)
		return n
	}}
}

// key tells apart the arguments for which a definition must be checked afresh.
func (n *Node) key() string {
	key := n.Type.key() + strconv.Itoa(truthOf(n.Varies)+truthOf(n.Guesses))
	if n.Op == Constant {
		key += "=" + strconv.Itoa(n.N+truthOf(n.hygienic)+2*truthOf(n.isNegated)) + string(n.Class) + "/" + n.name
	}
	return key
}

func (c *checker) instantiate(at token, d *Definition, isStandard bool, args []*Node) *instance {
	_, parameters := parseHeading(d.Heading)
	c.count(at, args, len(parameters), len(parameters))
	if slices.Contains(c.calling, d) {
		at.fail(at.String() + " is defined by way of itself; a formula cannot loop")
	}
	c.grow(len(d.Formula) / 16)
	made := &instance{}
	inner := checker{Names: c.Scope.Names(isStandard), depth: c.depth, calling: append(slices.Clip(c.calling), d)}
	for i, parameter := range parameters {
		value := args[i]
		if value.Op != Constant {
			value = c.holder(value.Type, value)
			made.Parameters = append(made.Parameters, value)
		}
		inner.Names = inner.With(parameter.text, value)
	}
	mistake := inner.fails(func() { made.Body = inner.check(parse(d.Formula)) })
	switch {
	case mistake == nil:
	case mistake.Definition != "":
		panic(mistake)
	case isStandard:
		at.fail(d.Heading + " cannot take " + typesOf(args) + ": " + mistake.Message)
	default:
		mistake.Definition = d.Heading
		panic(mistake)
	}
	if len(made.Parameters) == 0 && made.Body.Op != Constant && made.Body.Type.Sort == List {
		made.Body = c.cached(made.Body)
		made.Body.isInPlace = false
	}
	made.mentioned, made.isDear = *inner.Mentioned, made.isWorthRemembering()
	return made
}

func typesOf(args []*Node) string {
	types := make([]string, len(args))
	for i, arg := range args {
		types[i] = arg.Type.String()
	}
	if len(args) == 0 {
		return "no arguments"
	}
	return strings.Join(types, " and ")
}

// applyBuiltin takes the first of a name's signatures that the arguments fit as they are, or else can be made to fit.
func (c *checker) applyBuiltin(at token, name string, args []*Node) *Node {
	var headings []string
	for _, converts := range [...]bool{false, true} {
		for i := range builtins {
			b := &builtins[i]
			if b.Name() != name {
				continue
			}
			if n := c.tryBuiltin(at, b, args, converts); n != nil {
				return n
			}
			if converts {
				headings = append(headings, b.Heading)
			}
		}
	}
	at.fail(spelling.Quote(name) + " cannot take " + typesOf(args) + "; write " + strings.Join(headings, " or "))
	return nil
}

func (c *checker) tryBuiltin(at token, b *Builtin, args []*Node, converts bool) *Node {
	if len(args) != len(b.Takes) {
		return nil
	}
	passed := make([]*Node, len(args))
	for i, arg := range args {
		if passed[i] = c.converted(at, arg, b.Takes[i]); passed[i] == nil || passed[i] != arg && !converts {
			return nil
		}
	}
	if b.reads != nil {
		return b.reads(c, at, passed)
	}
	n := c.node(Apply, b.Gives, passed...)
	n.Builtin = b
	return n
}
