package model_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// pigeons is a rule with no solution that search alone takes long to refute, and a late lemma that says so.
type pigeons struct{ posted int }

func (p *pigeons) Post(m *model.Model) {
	var birds [][]model.Lit
	for range 13 {
		birds = append(birds, m.OneOf(12))
	}
	m.AllDifferent(birds)
	m.Later(10_000, func() {
		p.posted++
		m.Clause()
	})
}

func TestALateLemmaWaitsUntilTheSearchHasEarnedIt(t *testing.T) {
	b, err := board.New(&board.Layout{}, &puzzle.Puzzle{Width: 1, Height: 1})
	require.NoError(t, err)
	rule := &pigeons{}
	m, err := model.Build(b, []model.Poster{rule}, model.Options{Lazy: true})
	require.NoError(t, err)
	assert.Equal(t, engine.Paused, m.Solve(6000, nil))
	assert.Zero(t, rule.posted)
	assert.Equal(t, engine.Refuted, m.Solve(6000, nil))
	assert.Equal(t, engine.Refuted, m.Solve(6000, nil))
	assert.Equal(t, 1, rule.posted)

	_, err = model.Build(b, []model.Poster{rule}, model.Options{})
	require.NoError(t, err)
	assert.Equal(t, 2, rule.posted, "a model that is not lazy posts it at once")
}

func TestLateLemmasComeAsTheyFallDue(t *testing.T) {
	b, err := board.New(&board.Layout{}, &puzzle.Puzzle{Width: 1, Height: 1})
	require.NoError(t, err)
	rule := &pigeons{}
	m, err := model.Build(b, []model.Poster{rule}, model.Options{Lazy: true})
	require.NoError(t, err)
	m.Later(1000, func() { m.Clause() })
	assert.Equal(t, engine.Refuted, m.Solve(6000, nil))
	assert.Zero(t, rule.posted)
}
