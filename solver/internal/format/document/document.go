// Package document holds what every format's reader is asked and what it answers.
// It may import only puzzle and board.
package document

import (
	"fmt"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Request is what the caller adds to the text.
type Request struct {
	// Genre is the genre of a text that does not name its own.
	Genre string
	// StandardRules asks to read a puzzle whose setter added rules in words, without those rules.
	StandardRules bool
	// Assign says what each puzzle.Unexplained stands for.
	Assign map[string]string
	// Layout finds a genre by id or usual name, for the formats that follow its layout.
	// Given the JSON text of a definition, it returns no id.
	Layout func(genre string) (id string, layout *board.Layout, err error)
	// Rules says what is in force for a puzzle, unless it does not suit its genre.
	// Where Rules is nil, a setter's rules in words are not reviewed.
	Rules func(p *puzzle.Puzzle) (rules Rules, isSound bool)
	// IsOnlySolution reports whether a short search shows an answer to be a puzzle's one solution.
	IsOnlySolution func(p *puzzle.Puzzle, answer puzzle.Marks) bool
}

// Rules are those in force for one puzzle.
type Rules struct {
	Layout *board.Layout
	// Names are the genre's, and Sentences those of the rules.
	Names, Sentences []string
}

// Document is what a text holds. Its puzzle has not yet been checked against its genre.
type Document struct {
	Puzzle   *puzzle.Puzzle
	Marks    puzzle.Marks
	Warnings []string
	// Solution is the answer that the setter stored, if any.
	Solution puzzle.Marks
	// Questions are those that the caller has yet to answer.
	Questions []puzzle.Unexplained
}

// SwitchOn sets one of the puzzle's options.
func (d *Document) SwitchOn(option string) {
	if d.Puzzle.Options == nil {
		d.Puzzle.Options = map[string]puzzle.Value{}
	}
	d.Puzzle.Options[option] = puzzle.Bool(true)
}

// Warn adds a warning, unless it is there already.
func (d *Document) Warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(d.Warnings, warning) {
		d.Warnings = append(d.Warnings, warning)
	}
}
