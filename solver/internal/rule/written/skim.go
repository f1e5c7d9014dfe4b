package written

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
)

// Skim implements rule.Skimmer.
func (r *Rule) Skim(a *board.Answer, about *board.Clue) bool {
	e, holds := r.scope.Reading(a), true
	e.Steps = r.steps
	for _, p := range r.parts {
		if !holds || p.isLemma || p.isForHints {
			continue
		}
		// The clauses after those that tell what an instance is about are run only for the instances that matter.
		telling, rest := p.needed[:p.telling], p.needed[p.telling:]
		check := func() bool { return e.Holds(p.Holds) }
		if about == nil {
			holds = e.Each(p.needed, check)
		} else {
			holds = e.Each(telling, func() bool { return !p.isAbout(e, about) || e.Each(rest, check) })
		}
	}
	e.Close()
	return holds
}

// prepareSkim finds the clauses that a reading needs, and how many of them bind all that isAbout reads.
func (p *part) prepareSkim() {
	p.needed = p.Needed(p.places)
	p.telling = len(p.needed)
	for i, clause := range p.needed {
		if clause.Form == formula.ForClause && clause.Variable.Type.Sort == formula.Clue {
			p.telling = i + 1
		}
	}
}

// isAbout reports whether the present instance may concern a clue. One that names no clue and no cell may concern any.
func (p *part) isAbout(e *formula.Evaluator, clue *board.Clue) bool {
	if len(p.clues) > 0 {
		return slices.ContainsFunc(p.clues, func(n *formula.Node) bool { return n.Type.Sort == formula.Clue && e.Value(n) == clue.Index })
	}
	return len(p.places) == 0 || p.places[0].Type.Sort != formula.Cell || slices.Contains(clue.Cells, e.Value(p.places[0]))
}
