// Package rule defines what a rule is, and keeps the vocabulary from which genres are written.
// Most named rules are Templates, written in formulas in solver/genres/library. The others are Go, in the packages
// below, one for each family; each registers its own.
//
// A rule in Go is a struct whose tagged fields are its parameters in a definition:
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
	"sync"

	"github.com/inkling-solver/inkling/internal/jsontree"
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

// Skimmer is a rule that can say whether Check would find a breach, and stop at the first. Given a clue, it may pass over
// the instances that are not about it.
type Skimmer interface {
	Skim(a *board.Answer, about *board.Clue) (holds bool)
}

// Giver is a rule by which a clue states a slot's value outright, so that a player need not mark it.
type Giver interface {
	Give(b *board.Board, give func(clue *board.Clue, slot, value int))
}

// Finisher is a rule that tells which number a question mark in a cell stands for, once the rest is marked.
type Finisher interface{ Finish(a *board.Answer) }

// Lacker is a rule that asks something of the clues alone, which a board that is being set often lacks.
type Lacker interface {
	Lacks(b *board.Board, report func(Lack))
}

// Lack is one way in which clues fail a rule, whatever the answer. With no Text, the rule's sentence has to do.
type Lack struct {
	Text         string
	Clues, Slots []int
}

// Worder is a rule whose sentence depends on its parameters in more than their names.
type Worder interface{ Text() string }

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
	InnerBorders
	AllBorders
)

// Entry is a word of the vocabulary.
type Entry struct {
	Name  string
	Needs Needs
	// Text is the rule's sentence, in which {name} stands for a parameter.
	Text string
	// Template is nil for a rule in Go.
	Template *Template
	defaults Rule
}

var vocabulary []Entry

// Register adds a rule to the vocabulary. Defaults points to a struct with the values of optional parameters.
func Register(name string, needs Needs, text string, defaults Rule) {
	vocabulary = append(vocabulary, Entry{name, needs, text, nil, defaults})
}

// Vocabulary lists every standard rule, by name.
var Vocabulary = sync.OnceValue(func() []Entry {
	all := slices.Clone(vocabulary)
	for _, template := range Standard().templates {
		all = append(all, template.entry())
	}
	slices.SortFunc(all, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return all
})

// Named returns the standard rule that has just this name, and reads no other.
func Named(name string) (Entry, bool) {
	if at := slices.IndexFunc(vocabulary, func(e Entry) bool { return e.Name == name }); at >= 0 {
		return vocabulary[at], true
	}
	if template := lookUp(Standard().templates, name); template != nil {
		return template.entry(), true
	}
	return Entry{}, false
}

// Fields describes the rule's parameters.
func (e Entry) Fields() (fields []jsontree.Field) {
	if e.Template == nil {
		return jsontree.Fields(reflect.TypeOf(e.defaults).Elem())
	}
	for i := range e.Template.Parameters {
		fields = append(fields, e.Template.Parameters[i].field())
	}
	return fields
}

// New returns a value to set for each of the Fields, which starts as its default. For a rule in Go, they are parts
// of the rule that it returns.
func (e Entry) New() (r Rule, values []reflect.Value, err error) {
	if e.Template == nil {
		defaults := reflect.ValueOf(e.defaults).Elem()
		fresh := reflect.New(defaults.Type())
		fresh.Elem().Set(defaults)
		for _, field := range e.Fields() {
			values = append(values, fresh.Elem().FieldByIndex(field.Index))
		}
		return fresh.Interface().(Rule), values, nil
	}
	for i, field := range e.Fields() {
		value := reflect.New(field.Type)
		if err := jsontree.Decode(e.Template.Parameters[i].Default, value.Interface()); err != nil {
			return nil, nil, jsontree.Under("the default of "+field.Key, err)
		}
		values = append(values, value.Elem())
	}
	return nil, values, nil
}
