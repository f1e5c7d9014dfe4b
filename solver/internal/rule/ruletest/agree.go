// Package ruletest tests that a rule's Post and Check agree, on any genre, with no code for that genre.
package ruletest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// Agree lists every answer that differs from a base answer only within a window of slots, and requires the
// engine's solutions among them to be exactly those that Check accepts: with lemmas, without, and tagged.
// The window holds at most this many answers; on a tiny board, that is all that there are.
// The base is the given answer, or else a random solution if the engine has one. Agree returns how many were accepted.
func Agree(t require.TestingT, b *genre.Bound, base *board.Answer, answers int, random *rand.Rand) int {
	if base == nil {
		var err error
		base, _, err = randomAnswer(b, random)
		require.NoError(t, err)
	}
	window := PickWindow(b.Board, answers, random)
	accepted := map[string]bool{}
	trial := &board.Answer{Board: b.Board, Values: slices.Clone(base.Values)}
	var vary func(rest []int)
	vary = func(rest []int) {
		if len(rest) == 0 {
			if b.Accepts(trial) {
				accepted[key(trial)] = true
			}
			return
		}
		for trial.Values[rest[0]] = 0; trial.Values[rest[0]] < b.Choices(rest[0]); trial.Values[rest[0]]++ {
			vary(rest[1:])
		}
	}
	vary(window)

	for _, options := range []model.Options{{}, {NoLemmas: true}, {Tagged: true}} {
		found := solutions(t, b, options, base, window)
		for answer := range accepted {
			if found[answer] == nil {
				fail(t, b, options, "the engine misses an answer that Check accepts", b.NewAnswer(), answer)
			}
		}
		for answer, a := range found {
			if !accepted[answer] {
				fail(t, b, options, "the engine finds an answer that Check refuses", a, answer)
			}
		}
	}
	return len(accepted)
}

func fail(t require.TestingT, b *genre.Bound, options model.Options, what string, a *board.Answer, answer string) {
	for slot := range a.Values {
		a.Values[slot] = int(answer[slot]) - 1
	}
	var ids []string
	for _, r := range b.Rules {
		ids = append(ids, r.ID)
	}
	require.FailNow(t, fmt.Sprintf("%s\nrules %v, tagged %t, lemmas %t\n%s\n%s",
		what, ids, options.Tagged, !options.Tagged && !options.NoLemmas, jsontree.Text(b.Puzzle), jsontree.Text(a.Solution())))
}

func key(a *board.Answer) string {
	bytes := make([]byte, len(a.Values))
	for slot, value := range a.Values {
		bytes[slot] = byte(value + 1)
	}
	return string(bytes)
}

// randomAnswer is a random solution, or any answer at all if none turns up soon.
func randomAnswer(b *genre.Bound, random *rand.Rand) (_ *board.Answer, isSolution bool, err error) {
	const budget = 300_000
	m, err := b.Model(model.Options{})
	if err != nil {
		return nil, false, err
	}
	defer m.Engine.Release()
	a := b.NewAnswer()
	for slot := range a.Values {
		if b.Closed(slot) {
			a.Values[slot] = 0
		} else if choices := b.Choices(slot); choices > 0 {
			a.Values[slot] = random.IntN(choices)
			m.Engine.Prefer(m.Is(slot, a.Values[slot]))
			m.Engine.Promote(m.Is(slot, a.Values[slot]), random.Float64())
		}
	}
	if m.Engine.SolveWithin(budget, nil) == engine.Satisfied {
		return m.Answer(), true, nil
	}
	return a, false, nil
}

// PickWindow takes the slots nearest to a random cell, since rules are mostly local.
func PickWindow(b *board.Board, answers int, random *rand.Rand) (window []int) {
	centre, slots := b.Name(random.IntN(b.Size)), random.Perm(b.SlotCount)
	distance := func(slot int) int {
		place := b.Place(slot)
		rows, cols := place.From.Row+place.To.Row-2*centre.Row, place.From.Col+place.To.Col-2*centre.Col
		return rows*rows + cols*cols
	}
	slices.SortStableFunc(slots, func(x, y int) int { return distance(x) - distance(y) })
	for _, slot := range slots {
		if choices := b.Choices(slot); choices > 0 && choices <= answers && !b.Closed(slot) {
			window, answers = append(window, slot), answers/choices
		}
	}
	return window
}

func solutions(t require.TestingT, b *genre.Bound, options model.Options, base *board.Answer, window []int) map[string]*board.Answer {
	m, err := b.Model(options)
	require.NoError(t, err)
	defer m.Engine.Release()
	var assumed []model.Lit
	for _, tag := range m.Tags {
		assumed = append(assumed, tag.Lit)
	}
	for slot, value := range base.Values {
		if value != board.None && !slices.Contains(window, slot) {
			assumed = append(assumed, m.Is(slot, value))
		}
	}
	if m.Tagged && m.Engine.Solve(m.Lits(base)...) != engine.Satisfied {
		fail(t, b, options, "with every tag off, the model still rules out an answer", b.NewAnswer(), key(base))
	}
	found := map[string]*board.Answer{}
	for m.Engine.Solve(assumed...) == engine.Satisfied {
		a := m.Answer()
		found[key(a)] = a
		m.Engine.AddClause(engine.Negated(m.Lits(a))...)
	}
	return found
}
