package compose

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestAGivenSideTakesThePlaceOfABorder(t *testing.T) {
	const trominoes = `{"borders": "inner", "clues": [{"kind": "wall", "at": "side"}], "rules": [
		{"rule": "given-sides"}, {"rule": "parting-borders"}, {"for": "c in cells", "holds": "len(walled_piece(c)) == 3"}]}`
	g, err := prepare(Request{Blank: puzzle.Puzzle{Definition: trominoes, Width: 3}}, search.NewMeter(t.Context(), 0, nil))
	require.NoError(t, err)
	b := g.bind(g.start.Puzzle)
	a := g.drawAnswer(b, nil, everywhere(b.Board))
	for _, s := range g.sitesOf(b, g.kinds[0]) {
		if slot := b.BorderAt(puzzle.Between(s.at[0], s.at[1])); !b.Closed(slot) && a.Drawn(slot) {
			walled := g.clued(b, s, a)
			require.NotNil(t, walled)
			assert.Equal(t, []int{slot}, a.Difference(carried(a, walled)))
			return
		}
	}
	t.Fatal("the answer has no border")
}
