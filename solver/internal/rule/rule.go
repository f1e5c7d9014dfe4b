// Package rule defines what a rule is, and keeps the vocabulary from which genres are written.
// The rules themselves are in the packages below, one for each family; each registers its own.
//
// A rule is a struct whose tagged fields are its parameters in a definition:
//
//	json:"name"        required; with omitempty it is optional, and keeps the registered default
//	doc:"…"            for the reference
//	enum:"a,b"         the allowed words
//	at:"cell,room"     on a board.Kind, the sites that the rule can read
//	value:"number"     on a board.Kind, the types of value that it can read; see board.ValueType.Signature
//
// Fields of type board.Class, board.Kind and board.Amount are checked against the genre's layout.
package rule

import (
	"reflect"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// Rule is one sentence of a rule sheet. It is shared between puzzles and goroutines, so it keeps no state.
//
// Post and Check share geometry and nothing else, so that each tests the other. They must agree on every
// answer with no other rule in force, since users switch rules off and hints use them one at a time.
type Rule interface {
	// Post constrains the model, beginning each instance with m.Why or m.WhyClue.
	Post(m *model.Model)
	// Check reads a finished answer directly, and reports each breach.
	Check(a *board.Answer, fault Fault)
}

// Fault reports one breach of a rule, by the slots at fault.
type Fault func(slots ...int)

// Giver is a rule by which a clue states a slot's value outright, so that a player need not mark it.
type Giver interface {
	Give(b *board.Board, give func(clue *board.Clue, slot, value int))
}

// Finisher is a rule that tells which number a question mark in a cell stands for, once the rest is marked.
type Finisher interface{ Finish(a *board.Answer) }

// Worder is a rule whose sentence depends on its parameters in more than their names.
type Worder interface{ Text() string }

// Recogniser is a rule that knows what players call a short what-if about some of its clues, or returns "".
type Recogniser interface {
	Pattern(b *board.Board, clues []*board.Clue) string
}

// Validator is a rule with parameters that can be at odds in ways that their tags cannot say.
type Validator interface {
	Validate(layout *board.Layout) error
}

// Needs is what a layout must have for a rule to make sense.
type Needs uint8

// The parts of a layout.
const (
	Nothing   Needs = 0
	Numbers   Needs = 1 << iota
	Lines           // of any style
	SideLines       // single, and across sides only
	Borders
)

// Entry is a word of the vocabulary.
type Entry struct {
	Name  string
	Needs Needs
	// Text is the rule's sentence, in which {name} stands for a parameter.
	Text     string
	defaults Rule
}

var vocabulary []Entry

// Register adds a rule to the vocabulary. Defaults points to a struct with the values of optional parameters.
func Register(name string, needs Needs, text string, defaults Rule) {
	at, taken := find(name)
	if taken {
		panic("two rules are named " + name)
	}
	vocabulary = slices.Insert(vocabulary, at, Entry{name, needs, text, defaults})
}

func find(name string) (int, bool) {
	return slices.BinarySearchFunc(vocabulary, name, func(e Entry, name string) int { return strings.Compare(e.Name, name) })
}

// Vocabulary lists every rule, by name.
func Vocabulary() []Entry { return vocabulary }

// New returns the rule with its default parameters.
func (e Entry) New() Rule {
	defaults := reflect.ValueOf(e.defaults).Elem()
	fresh := reflect.New(defaults.Type())
	fresh.Elem().Set(defaults)
	return fresh.Interface().(Rule)
}
