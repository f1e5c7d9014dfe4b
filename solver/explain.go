package solver

import (
	"context"
	"slices"
	"sync"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/explain"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Hint returns the next step from Options.Marks that has the smallest argument, or says why there is none.
// A step never leans on uniqueness or on the solution.
func Hint(ctx context.Context, p *puzzle.Puzzle, options Options) (_ Hinted, err error) {
	defer catch(&err)
	c, err := begin(ctx, p, options)
	if err != nil {
		return Hinted{}, err
	}
	x := borrowExplainer(c.Bound)
	hint, err := x.Hint(c.marks, c.meter)
	if err != nil {
		return Hinted{}, err
	}
	returnExplainer(x)
	return hinted(c.Board, hint), nil
}

// Walkthrough follows hints from Options.Marks to the end, and rates the puzzle by them.
func Walkthrough(ctx context.Context, p *puzzle.Puzzle, options Options) (_ Walked, err error) {
	defer catch(&err)
	c, err := begin(ctx, p, options)
	if err != nil {
		return Walked{}, err
	}
	path, err := explain.Walk(c.Bound, c.marks, c.meter)
	if err != nil {
		return Walked{}, err
	}
	walked := Walked{
		Steps: make([]Hinted, len(path.Steps)), Solved: path.End.Kind == explain.Solved, End: hinted(c.Board, path.End),
		Hardest: path.Hardest, Difficulty: Difficulty{path.Score, path.Label}, Techniques: append([]string{}, path.Techniques...),
		Complete: path.End.Kind != explain.Unknown,
	}
	for i, step := range path.Steps {
		walked.Steps[i] = hinted(c.Board, step)
	}
	return walked, nil
}

// Conflict returns a few clues, rules and marks that cannot hold together, or nil if there is a solution.
func Conflict(ctx context.Context, p *puzzle.Puzzle, options Options) (_ *Conflicted, err error) {
	defer catch(&err)
	c, err := begin(ctx, p, options)
	if err != nil {
		return nil, err
	}
	conflict, err := explain.New(c.Bound).Conflict(c.marks, c.meter)
	if err != nil || conflict == nil {
		return nil, err
	}
	return &Conflicted{grounds(c.Board, conflict.Grounds), conflict.Text, conflict.Complete, c.Places(conflict.Look)}, nil
}

func hinted(b *board.Board, hint explain.Hint) Hinted {
	h := Hinted{Kind: HintKind(hint.Kind), Text: hint.Text}
	if hint.Kind == explain.Mistake {
		h.Places = b.Places(hint.Wrong)
	}
	if hint.Kind != explain.Step {
		return h
	}
	h.Marks, h.Because, h.Nudge, h.Look = b.WriteMarks(hint.Marks), grounds(b, hint.Because), hint.Nudge, b.Places(hint.Look)
	h.Level, h.Pattern = hint.Level, hint.Pattern
	for _, link := range hint.Chain {
		written := Link{Kind: LinkKind(link.Kind), Depth: link.Depth, Marks: b.WriteMarks(link.Marks), Look: append([]puzzle.Place{}, b.Places(link.Look)...), Text: link.Text}
		if link.Rule != nil {
			written.Rule = link.Rule.ID
		}
		h.Chain = append(h.Chain, written)
	}
	return h
}

func grounds(b *board.Board, g explain.Grounds) Grounds {
	written := Grounds{Clues: append([]int{}, g.Clues...), Rules: []string{}, Marks: b.Places(g.Marks)}
	for _, r := range g.Rules {
		written.Rules = append(written.Rules, r.ID)
	}
	return written
}

// lastExplainer serves a player who asks for one hint after another.
var lastExplainer struct {
	sync.Mutex
	*explain.Explainer
}

func borrowExplainer(b *genre.Bound) *explain.Explainer {
	lastExplainer.Lock()
	defer lastExplainer.Unlock()
	x := lastExplainer.Explainer
	lastExplainer.Explainer = nil
	if x != nil && x.Genre == b.Genre && slices.Equal(x.Rules, b.Rules) && x.Same(b.Board) {
		return x
	}
	if x != nil {
		x.Close()
	}
	return explain.New(b)
}

func returnExplainer(x *explain.Explainer) {
	const largestKept = 32 << 20
	if x.Bytes() <= largestKept {
		lastExplainer.Lock()
		defer lastExplainer.Unlock()
		lastExplainer.Explainer = x
	}
}

// Difficulties lists the labels of a walkthrough, from the easiest.
func Difficulties() []string { return slices.Clone(explain.Labels[:]) }
