package solver

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Name is a word that a formula may use.
type Name struct {
	Name string `json:"name"`
	// Heading shows its parameters, as in "ray(c, d)".
	Heading string `json:"heading"`
	Doc     string `json:"doc"`
	// Sort is "own" for what the genre gives, "clue" for a kind of clue, "standard" or "keyword".
	Sort string `json:"sort"`
}

// Names lists the words that formulas may use in a puzzle's genre, its own first. The puzzle may be half set.
func Names(p *puzzle.Puzzle) (all []Name, err error) {
	defer catch(&err)
	b, err := genre.BindDraft(p)
	if err != nil {
		return nil, err
	}
	add := func(sort string, names ...formula.Name) {
		doc := ""
		for _, n := range names {
			doc = cmp.Or(n.Doc, doc)
			all = append(all, Name{n.Name, n.Heading, doc, sort})
		}
	}
	add("own", b.Genre.Scope().OwnNames()...)
	for _, kind := range b.Layout.Kinds() {
		name := formula.Identifier(kind)
		add("clue", formula.Name{Name: name, Heading: name, Doc: "A kind of clue, as in clues(" + name + ")."})
	}
	standard := rule.Standard()
	add("standard", formula.StandardNames(standard.Definitions())...)
	for d := range board.Direction(len(board.Compass)) {
		name := formula.Identifier(d.String())
		add("standard", formula.Name{Name: name, Heading: name, Doc: "A direction."})
	}
	for _, keyword := range formula.Keywords {
		add("keyword", formula.Name{Name: keyword, Heading: keyword})
	}
	return all, nil
}

// Forbidden is the result of Counterexample.
type Forbidden struct {
	// Found is false if the search met no such answer, or time ran out. That does not prove that there is none.
	Found bool `json:"found"`
	// Marks are a finished answer, and Violations say where it breaks the rule.
	Marks      puzzle.Marks `json:"marks"`
	Violations []Violation  `json:"violations"`
	// Others are the ids of any further rules that it breaks.
	Others []string `json:"others"`
}

// Counterexample looks for an answer that one of a puzzle's rules forbids, and that keeps the others if it soon can.
// It takes no notice of options.Marks.
func Counterexample(ctx context.Context, p *puzzle.Puzzle, ruleID string, options Options) (_ Forbidden, err error) {
	defer catch(&err)
	c, err := begin(ctx, p, options)
	if err != nil {
		return Forbidden{}, err
	}
	var ids []string
	for _, r := range c.Rules {
		ids = append(ids, r.ID)
	}
	index := slices.Index(ids, ruleID)
	if index < 0 {
		return Forbidden{}, puzzle.BadInput.Errorf("%s", spelling.Unknown("rule in force", ruleID, ids))
	}
	result := Forbidden{Violations: []Violation{}, Others: []string{}}
	found, err := search.Hunt{Puzzle: c.Bound, Target: c.Rules[index], Random: rand.New(rand.NewPCG(1, 1)), Meter: c.meter}.Nearest()
	if found == nil || err != nil {
		return result, err
	}
	result.Found, result.Marks = true, c.WriteAnswer(found.Answer)
	for _, breach := range found.Faults {
		result.Violations = append(result.Violations, c.violation(breach))
	}
	for _, r := range found.Others {
		result.Others = append(result.Others, r.ID)
	}
	return result, nil
}
