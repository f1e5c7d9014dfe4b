package genre_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestUnknownsThatSpreadAreSettledAndTheRuleAtOddsIsBlamed(t *testing.T) {
	for lastCell, broken := range map[string][]string{"1": nil, "0": {"last"}} {
		g, err := genre.Read(`{"lines": "sides", "unknowns": [{"name": "colour(cell)", "from": 0, "to": 1}], "rules": [
			{"id": "chequered", "for": "a, b in neighbouring", "holds": "colour(a) != colour(b)"},
			{"id": "middle", "holds": "colour(cell(5, 5)) == 1"},
			{"id": "last", "holds": "colour(cell(9, 9)) == ` + lastCell + `"}]}`)
		require.NoError(t, err)
		b, err := g.Bind(&puzzle.Puzzle{Width: 9, Height: 9})
		require.NoError(t, err)
		var ids []string
		for _, breach := range b.Breaches(b.Finish(nil)) {
			ids = append(ids, breach.Rule.ID)
		}
		assert.Equal(t, broken, ids)
	}
}
