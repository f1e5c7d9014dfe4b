package solver

import "github.com/inkling-solver/inkling/solver/puzzle"

// Verdict says how many solutions a puzzle has.
type Verdict string

// The verdicts.
const (
	Unique   Verdict = "unique"
	Multiple Verdict = "multiple"
	None     Verdict = "none"
	Unknown  Verdict = "unknown" // time ran out
)

// Checked is the result of Check.
type Checked struct {
	Verdict Verdict `json:"verdict"`
	// Solutions holds what was found: one when unique, two when multiple, and at most one when unknown.
	Solutions []puzzle.Marks `json:"solutions"`
	// Difference lists the places where two solutions differ.
	Difference []puzzle.Place `json:"difference"`
}

// Deduced is the result of Deduce.
type Deduced struct {
	Verdict Verdict `json:"verdict"`
	// Forced holds what all solutions share, or as much of it as was proved when Complete is false.
	Forced   puzzle.Marks `json:"forced"`
	Complete bool         `json:"complete"`
}

// Counted is the result of Count.
type Counted struct {
	Count int `json:"count"`
	// Exact is false when there are more solutions than the limit, or time ran out.
	Exact bool `json:"exact"`
}

// Verified is the result of Verify.
type Verified struct {
	Solved     bool        `json:"solved"`
	Violations []Violation `json:"violations"`
	// Complete is false when time ran out. Solved is then false, and Violations holds those found so far.
	Complete bool `json:"complete"`
}

// Violation is one way in which an answer breaks a rule.
type Violation struct {
	Rule   string         `json:"rule"`
	Text   string         `json:"text"`
	Places []puzzle.Place `json:"places"`
}
