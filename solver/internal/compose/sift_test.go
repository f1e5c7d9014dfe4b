package compose

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// stripping returns a unique puzzle with many clues to spare, and a stripper for it.
func stripping(t *testing.T, id string, width int, seed int64) (*stripper, *genre.Bound) {
	t.Helper()
	request := Request{Blank: puzzle.Puzzle{Genre: id, Width: width}, Seed: seed, Level: AnyLevel}
	g, err := prepare(request, search.NewMeter(t.Context(), 0, nil))
	require.NoError(t, err)
	d := g.uniqueDraft()
	if richer := g.enriched(d); len(richer) > 0 {
		d.Bound = richer[len(richer)-1]
	}
	return &stripper{generator: g, answer: carried(d.answer, d.Bound), approve: func(*genre.Bound) bool { return true }, effort: g.budget}, d.Bound
}

func TestSiftingLeavesARoundNoSearchToMake(t *testing.T) {
	s, b := stripping(t, "slither", 7, 0)
	less := s.sifted(b)
	assert.Less(t, len(less.Clues), len(b.Clues))
	searched := s.meter.Work
	assert.Same(t, less, s.round(less))
	assert.Equal(t, searched, s.meter.Work)
}

// In these genres, an instance may rest on a clue that it does not cite.
func TestSiftingKeepsAPuzzleUniqueWhereCluesAreNotSwitches(t *testing.T) {
	for _, id := range []string{"bhaibahan", "fillmat", "timebomb", "mirrorbk"} {
		for seed := range int64(3) {
			s, b := stripping(t, id, 6, seed)
			verdict, solutions := s.check(s.sifted(b), engine.Unlimited)
			require.Equal(t, search.Unique, verdict, id)
			assert.Equal(t, s.answer.Values, solutions[0].Values, id)
		}
	}
}

func TestSiftingApprovesRemovalsBeforeItEnds(t *testing.T) {
	s, b := stripping(t, "slither", 10, 0)
	var counts []int
	s.approve = func(less *genre.Bound) bool {
		verdict, _ := s.check(less, engine.Unlimited)
		assert.Equal(t, search.Unique, verdict)
		counts = append(counts, len(less.Clues))
		return true
	}
	less := s.sifted(b)
	require.Greater(t, len(counts), 1)
	assert.IsDecreasing(t, counts)
	assert.Len(t, less.Clues, counts[len(counts)-1])
}
