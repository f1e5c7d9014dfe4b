package iss

import (
	"errors"
	"fmt"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// term is one constraint as it is written, with those inside it.
type term struct {
	name     string
	args     []string
	children []*term
}

const mostNesting = 12

// bare drops the comment lines and all spaces.
func bare(text string) string {
	var kept []string
	for line := range strings.Lines(text) {
		if line[0] != '#' {
			kept = append(kept, strings.Fields(line)...)
		}
	}
	return strings.Join(kept, "")
}

// IsNotation reports whether a text is a list of constraints, and not a grid that starts with an empty cell.
func IsNotation(text string) bool {
	if !strings.HasPrefix(text, ".") && !strings.HasPrefix(text, "#") {
		return false
	}
	text, isDotted := strings.CutPrefix(bare(text), ".")
	first, _, _ := strings.Cut(text, ".")
	name, args, hasArgs := strings.Cut(first, "~")
	if hasArgs {
		return isDotted && (len(name) > 1 && name[0] >= 'A' && name[0] <= 'Z' || len(args) > 3 && strings.ContainsAny(args[:1], "RrV"))
	}
	if len(name) < 2 || name[1] < 'a' {
		return false
	}
	_, isKnown := meanings().Constraints[name]
	return isDotted && isKnown
}

// IsLink reports whether a text is a link to the solver, wherever it is hosted.
func IsLink(text string) bool {
	query, _ := link.Parameter(text, "q")
	return IsNotation(query) || strings.Contains(text, ".github.io/Interactive-Sudoku-Solver")
}

// ReadLink reads the notation in a link.
func ReadLink(text string, request document.Request) (document.Document, error) {
	query, _ := link.Parameter(text, "q")
	return Read(query, request)
}

// Read reads a list of constraints.
func Read(text string, request document.Request) (read document.Document, err error) {
	terms, err := parse(bare(text))
	if err == nil {
		read.Puzzle, err = translate(terms, request)
	}
	if err != nil {
		return read, fmt.Errorf("notation of Interactive Sudoku Solver: %w", err)
	}
	return read, nil
}

func parse(text string) ([]*term, error) {
	text, isDotted := strings.CutPrefix(text, ".")
	if !isDotted {
		return nil, errors.New("there are no constraints; copy the whole link, which has ?q= and a full stop in it")
	}
	open := []*term{{}}
	for item := range strings.SplitSeq(text, ".") {
		parts, inner := strings.Split(item, "~"), open[len(open)-1]
		t := &term{name: parts[0], args: parts[1:]}
		switch {
		case t.name == "End" && len(open) == 1:
			return nil, errors.New("an End closes no Or, And or Replicate")
		case t.name == "End":
			open = open[:len(open)-1]
			continue
		case t.name == "":
			t.name = "Given"
		case t.name == "Or" || t.name == "And" || t.name == "Replicate":
			open = append(open, t)
		}
		if len(open) > mostNesting {
			return nil, puzzle.TooLarge.Errorf("constraints are nested more than %d deep", mostNesting)
		}
		inner.children = append(inner.children, t)
	}
	if len(open) > 1 {
		return nil, errors.New(open[len(open)-1].name + " has no End; check that the link was not cut short")
	}
	return open[0].children, nil
}

// arg returns an argument, or "" past the last.
func (t *term) arg(i int) string {
	if i < len(t.args) {
		return t.args[i]
	}
	return ""
}

func (t *term) String() string {
	return spelling.Quote(strings.Join(append([]string{t.name}, t.args...), "~"))
}
