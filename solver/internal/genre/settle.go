package genre

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// plainGuesses cost less than a model does. Guessing learns nothing, so a label that spreads along a line defeats it.
const plainGuesses = 16

// stepsPerPoll is what the engine does between two polls, in steps of reading.
const stepsPerPoll = 1 << 16

// settle gives the answer's unknowns values that suit the rules in force. Where there are none, and someone is to be
// told why, the values suit each rule that agrees with those before it.
func (b *Bound) settle(a *board.Answer, explains bool) {
	var statements []*formula.Statement
	var rules []model.Poster
	for _, r := range b.Rules {
		if r.guessing != nil {
			statements, rules = append(statements, r.guessing...), append(rules, r.Rule)
		}
	}
	if b.Genre.scope.Settle(a, statements, plainGuesses) || b.solveUnknowns(a, rules) || !explains {
		return
	}
	var agreeing []model.Poster
	for _, r := range rules {
		if more := append(slices.Clip(agreeing), r); len(more) < len(rules) && b.solveUnknowns(a, more) {
			agreeing = more
		}
	}
}

// solveUnknowns gives the answer's unknowns values under which some rules hold, and reports whether there are any.
func (b *Bound) solveUnknowns(a *board.Answer, rules []model.Poster) bool {
	goesOn := func() bool {
		a.Spend(stepsPerPoll) // it panics if the reading is to stop
		return true
	}
	m, err := model.Build(a.Board, append([]model.Poster{fixedAnswer{a}}, rules...), model.Options{NoLemmas: true, Poll: goesOn})
	if err != nil {
		panic(err)
	}
	defer m.Engine.Release()
	if m.Engine.Solve() != engine.Satisfied {
		return false
	}
	a.Unknowns = m.Answer().Unknowns
	return true
}

type fixedAnswer struct{ answer *board.Answer }

func (f fixedAnswer) Post(m *model.Model) {
	for _, lit := range m.Lits(f.answer) {
		m.Clause(lit)
	}
}
