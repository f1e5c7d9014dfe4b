// Package genre reads genre definitions, the built-in ones and users' alike, and binds puzzles to them.
// A definition is data: a layout, and a list of rules from the vocabulary.
package genre

import (
	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/pattern"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/written"
)

// Definition is a genre as it is written in JSON.
type Definition struct {
	Schema  string   `json:"$schema,omitempty" doc:"Where a text editor finds genre.schema.json. Inkling ignores it."`
	Version int      `json:"version,omitempty" doc:"The version of this format: 1."`
	Name    string   `json:"name,omitempty" doc:"The genre's usual name."`
	Aliases []string `json:"aliases,omitempty" doc:"Its other names."`
	Credit  string   `json:"credit,omitempty" doc:"Who invented it."`
	Extends string   `json:"extends,omitempty" doc:"A built-in genre to start from. Rules, clues and options are added to its own; any other key replaces its own."`
	Without []string `json:"without,omitempty" doc:"The ids of that genre's rules to leave out."`
	board.Layout
	Unknowns []formula.UnknownKind `json:"unknowns,omitempty" doc:"Hidden numbers for formulas to use. They never make a second solution."`
	rule.Library
	Rules    []jsontree.Node      `json:"rules,omitempty" doc:"The rules, each a named rule with its parameters, or a formula."`
	Patterns []pattern.Definition `json:"patterns,omitempty" doc:"Pictures of what players know by sight, for hints. The solver proves one wherever a hint uses it."`
}

// Usage is what a definition may say of any rule, beside its parameters.
type Usage struct {
	Name   string `json:"rule,omitempty" doc:"The name of a rule in the vocabulary, or in the definition's own library. A formula has none."`
	ID     string `json:"id,omitempty" doc:"What results call it. The default is its name, numbered from the second use."`
	Text   string `json:"text,omitempty" doc:"Its sentence, in the genre's own words."`
	When   string `json:"when,omitempty" doc:"It applies only if this option is on, or a clue of this kind is present."`
	Unless string `json:"unless,omitempty" doc:"It does not apply if this option is on, or a clue of this kind is present."`
}

// Genre is a definition that has been checked. It does not change once made.
type Genre struct {
	// ID is empty for a genre that a puzzle defines in place.
	ID       string
	Name     string
	Aliases  []string
	Credit   string
	Layout   board.Layout
	Rules    []*Rule
	Library  rule.Library
	Unknowns []formula.UnknownKind
	// Pictures gives the definitions of its patterns, inherited ones included, and Patterns reads them.
	Pictures func() []pattern.Definition
	Patterns func() []*pattern.Pattern

	// dropped are the ids of the inherited rules that it goes without.
	dropped []string

	scope *formula.Scope // nil if it has no formulas
	text  string         // the definition on one line, as puzzles carry it
	// Scaffolding are the rules that the generator adds while it draws an answer.
	Scaffolding []*Rule
	// Derivations work out clues from that answer.
	Derivations []*written.Derivation
	// Style are those that it holds the clues to, for their looks.
	Style []*Rule
}

// Rule is a rule as one genre uses it.
type Rule struct {
	Usage
	Rule rule.Rule
	// Kinds are the kinds of clue that its parameters name.
	Kinds []board.Kind
	// Of is the class of cells that it is about, if it has one.
	Of board.Class
	// Source is the object that it was read from.
	Source jsontree.Node

	prepare  func() // nil, unless Rule is nil until it has been called
	guessing []*formula.Statement
	words    []string // each {parameter}, followed by what to say for it
}
