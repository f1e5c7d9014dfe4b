package formula_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func modelOf(t *testing.T, rules string, options model.Options) *model.Model {
	t.Helper()
	b, err := genre.Bind(&puzzle.Puzzle{Definition: `{"cells": ["shaded", "unshaded"], "rules": [` + rules + `]}`, Width: 4, Height: 4})
	require.NoError(t, err)
	m, err := b.Model(options)
	require.NoError(t, err)
	return m
}

func TestLemmasLearnThatAFormulaKeepsCellsApart(t *testing.T) {
	for holds, want := range map[string]bool{"not (shaded(a) and shaded(b))": true, "shaded(a) or shaded(b)": false} {
		m := modelOf(t, `{"id": "r", "text": "R.", "for": "a, b in neighbouring", "holds": "`+holds+`"}`, model.Options{})
		assert.Equal(t, want, m.AreApart(m.In("shaded")), holds)
	}
}

func TestCellsThatReachTheRimDoNotCrossTheConnectedRest(t *testing.T) {
	const connected = `{"rule": "connected", "of": "unshaded"}, `
	for rules, forbidsAtAGlance := range map[string]bool{
		connected + `{"rule": "reach-rim", "of": "shaded"}`: true,
		`{"rule": "reach-rim", "of": "shaded"}`:             false,
		connected + `{"id": "r", "text": "R.", "for": "c in rows[1]", "holds": "shaded(c) implies c in group(rim, shaded)"}`: false,
	} {
		var counts []int
		for _, options := range []model.Options{{NoLemmas: true}, {}} {
			m, count := modelOf(t, rules, options), 0
			in := m.In("shaded")
			require.True(t, m.Engine.Settle())
			assert.Equal(t, forbidsAtAGlance && m.Lemmas, !m.Engine.Glance(in[5], in[6].Not(), in[9].Not(), in[10]), rules)
			for ; count < 5000 && m.Engine.Solve(in[0], in[15].Not(), in[3]) == engine.Satisfied; count++ {
				m.Engine.AddClause(engine.Negated(m.Lits(m.Answer()))...)
			}
			counts = append(counts, count)
		}
		assert.Equal(t, counts[0], counts[1], rules)
	}
}

func TestAGroupOfConnectedCellsHasThemAll(t *testing.T) {
	const first = `{"id": "r", "text": "R.", "holds": "shaded(cells[-1]) and cells[-1] not in group(rows[0], shaded)"}`
	m := modelOf(t, `{"rule": "connected", "of": "shaded"}, `+first, model.Options{})
	m.Engine.Settle()
	assert.False(t, m.Engine.Glance(m.In("shaded")[0]))
	assert.Equal(t, engine.Satisfied, modelOf(t, first, model.Options{}).Engine.Solve())
}

func TestADefinitionIsCompiledOnceForEachRow(t *testing.T) {
	variables := func(holds string) int {
		b, err := genre.Bind(&puzzle.Puzzle{Width: 6, Height: 6, Definition: `{"cells": ["shaded", "unshaded"],
			"define": {"head(r)": "group(first(r, shaded), shaded)"}, "rules": [{"for": "r in rows", "holds": "` + holds + `"}]}`})
		require.NoError(t, err)
		m, err := b.Model(model.Options{})
		require.NoError(t, err)
		return m.Engine.Vars()
	}
	assert.Equal(t, variables("any(c in g for g in [head(r)] for c in r)"), variables("any(c in head(r) for c in r)"))
}

func TestPiecesOfOneSizeCannotFillAnyArea(t *testing.T) {
	for side, isBroken := range map[int]bool{8: true, 10: false} {
		b, err := genre.Bind(&puzzle.Puzzle{Width: side, Height: side, Definition: `{"borders": "inner", "rules": [{"for": "c in cells", "holds": "len(piece(c)) == 5"}]}`})
		require.NoError(t, err)
		m, err := b.Model(model.Options{})
		require.NoError(t, err)
		assert.Equal(t, isBroken, m.Engine.Broken(), side)
	}
}
