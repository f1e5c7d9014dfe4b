package formula

import (
	"slices"
	"strings"
	"sync"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Definition gives a formula a name, and perhaps parameters.
type Definition struct {
	// Heading is as in "turns(c)".
	Heading, Formula, Doc string
}

// Name is the heading without its parameters.
func (d *Definition) Name() string {
	name, _, _ := strings.Cut(d.Heading, "(")
	return strings.TrimSpace(name)
}

// UnknownKind defines numbers that the rules may use and the answer does not show: one for each set of arguments.
type UnknownKind struct {
	Name string       `json:"name" doc:"Its heading in formulas, as in offset or meaning(letter). Each set of arguments has a number of its own."`
	From board.Amount `json:"from" doc:"The least number."`
	To   board.Amount `json:"to" doc:"The greatest."`
}

// Standard is the definitions that every genre has.
type Standard interface {
	// Definition returns nil if none has this name.
	Definition(name string) *Definition
	Definitions() []Definition
}

// Scope is what one genre's formulas may name, and the frame that they share.
// A formula may be checked while others are in use, by one who holds the lock.
type Scope struct {
	sync.Mutex
	Layout   *board.Layout
	Unknowns []UnknownKind
	// Slots and Caches count the variables and the Cached nodes of all its formulas.
	Slots, Caches int

	own      []Definition
	standard Standard
	words    []string
	// checked holds each definition by its name and the types of its arguments, and each class's cells by the class.
	checked map[string]*instance
	nodes   int
}

// NewScope returns the scope of a layout, with a genre's own definitions and the standard ones.
func NewScope(layout *board.Layout, own []Definition, unknowns []UnknownKind, standard Standard) *Scope {
	needBuiltins.Do(addBuiltins)
	s := &Scope{Layout: layout, Unknowns: unknowns, own: own, standard: standard, checked: map[string]*instance{}}
	// A direction is the word of the same number.
	for d := range board.Direction(len(board.Compass)) {
		s.Word(d.String())
	}
	return s
}

// Word returns a word's value, and makes it one that formulas may write.
func (s *Scope) Word(word string) int {
	if i := slices.Index(s.words, word); i >= 0 {
		return i
	}
	s.words = append(s.words, word)
	return len(s.words) - 1
}

// Words lists the words, by their values.
func (s *Scope) Words() []string { return s.words }

// WordOf returns the value of a word that the layout has, or None if no formula could tell it from any other.
func (e *Evaluator) WordOf(word string) int {
	if i := slices.Index(e.Words, word); i >= 0 {
		return i
	}
	return None
}

func (s *Scope) learnChoices(t *board.ValueType) {
	if t == nil {
		return
	}
	for _, choice := range t.Choices {
		s.Word(choice)
	}
	for i := range t.Parts {
		s.learnChoices(&t.Parts[i])
	}
	s.learnChoices(t.Of)
}

// layoutWords lists the words that a genre's own formulas may write.
func (s *Scope) layoutWords() []string {
	for _, layer := range s.Layout.LayerKinds() {
		for _, state := range layer.States {
			s.Word(state)
		}
	}
	for _, kind := range s.Layout.Clues {
		s.Word(kind.Kind)
		s.learnChoices(kind.Value)
	}
	return s.words
}

// Identifier spells a name from a layout as formulas do.
func Identifier(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(name, "-", "_"), " ", "_")
}

func indexOfName(name string, names []string) int {
	return slices.IndexFunc(names, func(other string) bool { return len(other) == len(name) && Identifier(other) == name })
}

// classes lists the states and groups. The classes that every genre has are functions of other names.
func (s *Scope) classes() (names []string) {
	for _, layer := range s.Layout.LayerKinds() {
		names = append(names, layer.States...)
	}
	for _, name := range s.Layout.Classes() {
		if _, isGroup := s.Layout.Groups[name]; isGroup {
			names = append(names, name)
		}
	}
	return names
}

func (s *Scope) ownDefinition(name string) *Definition {
	for i := range s.own {
		if s.own[i].Name() == name {
			return &s.own[i]
		}
	}
	return nil
}

// Name is something that a formula may name.
type Name struct {
	// Heading shows its parameters, as in "ray(c, d)".
	Name, Heading, Doc string
}

// OwnNames lists what the genre itself gives its formulas to name.
func (s *Scope) OwnNames() (names []Name) {
	add := func(name, parameters, doc string) {
		names = append(names, Name{Identifier(name), Identifier(name) + parameters, doc})
	}
	for _, d := range s.own {
		names = append(names, Name{d.Name(), d.Heading, d.Formula})
	}
	for _, class := range s.classes() {
		add(class, "(cell)", "The cell is "+s.Layout.WordsFor(board.Class(class))+".")
	}
	for _, layer := range s.Layout.Layers {
		add(layer.Name, "(cell)", "What the cell holds in this layer.")
	}
	for _, unknown := range s.Unknowns {
		names = append(names, Name{(&Definition{Heading: unknown.Name}).Name(), unknown.Name, "A hidden number."})
	}
	for _, option := range s.Layout.Options {
		add(option.ID, "", option.Text)
	}
	return names
}

// StandardNames lists what every formula may name: the built-in functions, and the standard definitions that have a Doc.
// A name with no Doc is told of by the one before it.
func StandardNames(standard []Definition) []Name {
	needBuiltins.Do(addBuiltins)
	names := slices.Clone(forms)
	for i := range builtins {
		b := &builtins[i]
		isListed := slices.ContainsFunc(names, func(other Name) bool { return other.Name == b.Name() })
		if b.Doc != "" || !isListed && isLetter(b.Heading[0]) && !strings.Contains(b.Name(), " ") {
			names = append(names, Name{b.Name(), b.Heading, b.Doc})
		}
	}
	for _, d := range standard {
		if d.Doc != "" {
			names = append(names, Name{d.Name(), d.Heading, d.Doc})
		}
	}
	for i := range names {
		names[i].Name, _, _ = strings.Cut(names[i].Heading, "(")
	}
	return names
}

func (c *checker) unknownName(t token) {
	var known []string
	for b := c.names; b != nil; b = b.outer {
		known = append(known, b.name)
	}
	for _, name := range append(c.OwnNames(), StandardNames(c.standard.Definitions())...) {
		known = append(known, name.Name)
	}
	if indexOfName(t.text, c.Layout.Kinds()) >= 0 {
		t.fail(t.String() + " is a kind of clue; write clues(" + t.text + ") or has(c, " + t.text + ")")
	}
	if slices.Contains(c.layoutWords()[len(board.Compass):], t.text) {
		t.fail(t.String() + " is a word, and needs quotes: '" + t.text + "'")
	}
	t.fail(spelling.Unknown("name", t.text, known))
}

// guard turns the panics of parsing and checking into an error.
func guard(err *error) {
	switch caught := recover().(type) {
	case nil:
	case *Mistake:
		*err = caught
	case *puzzle.Error:
		*err = caught
	default:
		panic(caught)
	}
}
