package board

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Class names a set of cells in a rule: a state of any layer, a group, one of the classes below, a test of one cell
// that the definition defines, or any of those after "not ".
type Class string

// The classes that need no defining. A state or group of the same name comes first.
const (
	AnyCell  Class = "any"    // every cell that is not blocked
	Numbered Class = "number" // cells that hold a number
	Odd      Class = "odd"
	Even     Class = "even"
	OnLine   Class = "line" // cells that a line visits
)

// DefinedClass is a class that a formula gives. The model asks it for literals through an interface of its own.
type DefinedClass interface {
	Members(a *Answer) Set
}

// Negated splits "not shaded" into "shaded" and true.
func (c Class) Negated() (Class, bool) {
	name, negated := strings.CutPrefix(string(c), "not ")
	return Class(name), negated
}

// Not returns the class of the other cells.
func (c Class) Not() Class {
	if plain, negated := c.Negated(); negated {
		return plain
	}
	return "not " + c
}

// Classes lists the names of the layout's classes, without their negations.
func (l *Layout) Classes() []string {
	names := slices.Clone(l.Cells)
	for _, layer := range l.Layers {
		names = append(names, layer.States...)
	}
	states := len(names)
	include := func(name string) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for name := range l.Groups {
		include(name)
	}
	for name := range l.Defined {
		include(name)
	}
	slices.Sort(names[states:])
	if l.NumberLayer() != None {
		for _, class := range [...]Class{Numbered, Odd, Even} {
			include(string(class))
		}
	}
	if l.Lines != "" {
		include(string(OnLine))
	}
	return append(names, string(AnyCell))
}

// NumberLayer returns the index of the first layer that holds numbers, or None.
func (l *Layout) NumberLayer() int {
	if l.Numbers != nil {
		return 0
	}
	if i := slices.IndexFunc(l.Layers, func(layer LayerKind) bool { return layer.Numbers != nil }); i >= 0 {
		return 1 + i
	}
	return None
}

// LayerOfClass returns the index of the layer whose values make a class that is not negated.
// It is 0 for a class that is not made of values.
func (l *Layout) LayerOfClass(class Class) int {
	first := puzzle.Word(string(class))
	if members := l.Groups[string(class)]; len(members) > 0 {
		first = members[0]
	}
	return l.LayerOfValue(first)
}

// LayerOfValue returns the index of the layer that has a state, or for a number or a class of numbers, of the NumberLayer.
func (l *Layout) LayerOfValue(value puzzle.Value) int {
	name := value.Word()
	if i := slices.IndexFunc(l.Layers, func(layer LayerKind) bool { return slices.Contains(layer.States, name) }); i >= 0 {
		return 1 + i
	}
	if (name == "" || Class(name) == Numbered || Class(name) == Odd || Class(name) == Even) && !slices.Contains(l.Cells, name) {
		return max(0, l.NumberLayer())
	}
	return 0
}

// StatesIn returns the layer of a class that is not negated, and says for each of its States whether it is in the class.
// None is in OnLine or in a defined class.
func (b *Board) StatesIn(class Class) (*Layer, []bool) {
	layer := b.Layers[b.Layout.LayerOfClass(class)]
	members, isGroup := b.Layout.Groups[string(class)]
	if !isGroup {
		members = []puzzle.Value{puzzle.Word(string(class))}
	}
	in := make([]bool, len(layer.States))
	for _, member := range members {
		name := Class(member.Word())
		if state := max(layer.State(string(name)), layer.StateOfNumber(NumberOr(member, None))); state != None {
			in[state] = true
			continue
		}
		for state := range in {
			n := layer.NumberOfState(state)
			in[state] = in[state] || name == AnyCell || n != None && (name == Numbered || name == Odd && n%2 == 1 || name == Even && n%2 == 0)
		}
	}
	return layer, in
}

// StateNamed returns the layer that has a named state, and its index there, or None.
func (b *Board) StateNamed(name string) (*Layer, int) {
	layer := b.Layers[b.Layout.LayerOfValue(puzzle.Word(name))]
	return layer, layer.State(name)
}

// WordsFor returns what sentences say that a cell of a class is.
func (l *Layout) WordsFor(class Class) string {
	if words, chosen := l.Look.Words[string(class)]; chosen {
		return words
	}
	switch plain, negated := class.Negated(); {
	case class == OnLine:
		return "visited"
	case class == Numbered:
		return "numbered"
	case negated && plain == OnLine:
		return "unvisited"
	case negated:
		return "not " + l.WordsFor(plain)
	}
	return strings.ReplaceAll(string(class), "_", " ")
}
