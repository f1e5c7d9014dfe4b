package compose

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// planted returns the draft of a generator's first attempt, before it is pinned.
func planted(t *testing.T, id string, width int) (*generator, draft) {
	t.Helper()
	g, err := prepare(Request{Blank: puzzle.Puzzle{Genre: id, Width: width}, Level: AnyLevel}, search.NewMeter(t.Context(), 0, nil))
	require.NoError(t, err)
	g.plan, g.rooms = g.planFor(0), planRooms(g.start, false)
	d := g.plant()
	require.NotNil(t, d.Bound, id)
	return g, d
}

func TestAFillTriesNumbersOutrightIfNoQuestionMarkFits(t *testing.T) {
	_, d := planted(t, "roundtrip", 6)
	assert.Greater(t, len(d.Clues), 12)
}

func TestTighteningStopsOnceTooManyRivalsAreLeft(t *testing.T) {
	g, d := planted(t, "heteromino", 12)
	whole := g.tightened(d, everywhere(d.Board), d.Size, math.MaxInt)
	require.Greater(t, len(whole.doubts), 1)
	assert.True(t, g.keepsRivals(whole.Bound, whole))
	assert.False(t, g.keepsRivals(g.removing(whole.Bound, 0), whole))
	assert.Nil(t, g.tightened(d, everywhere(d.Board), d.Size, 0).Bound)
}

func TestRivalsInAWindowKeepTheRestOfTheAnswer(t *testing.T) {
	g, d := planted(t, "heteromino", 12)
	d = g.tightened(d, everywhere(d.Board), d.Size, math.MaxInt)
	found := 0
	for range 8 {
		w := g.roundDoubts(d, 1)
		rivals, _ := g.rivals(d, w, d.Size, g.budget)
		for _, rival := range rivals {
			found++
			assert.True(t, g.accepts(d.Bound, rival))
			assert.False(t, slices.ContainsFunc(d.answer.Difference(rival), func(slot int) bool { return !w.frees(d.Board, slot) }))
		}
		beyond, doubts := g.rivalsBeyond(w, d, d)
		assert.NotEmpty(t, beyond)
		assert.Len(t, doubts, len(beyond))
	}
	assert.Positive(t, found)
}

func TestAHurriedInsertionTakesNoClueAway(t *testing.T) {
	g, d := planted(t, "yajilin", 7)
	d.doubts, g.isHurried = []int{d.Size / 2}, true
	inserted := 0
	for range 100 {
		if more := g.withInsertion(d); more.Bound != nil {
			inserted++
			assert.Len(t, more.Clues, len(d.Clues)+1)
		}
	}
	assert.Positive(t, inserted)
}
