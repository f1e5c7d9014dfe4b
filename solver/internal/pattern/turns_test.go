package pattern_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/pattern"
)

func TestOnlyDifferentTurnsAreKept(t *testing.T) {
	for _, c := range []struct {
		genre   string
		picture []string
		turns   int
	}{
		{"hitori", []string{"a > #"}, 1},
		{"hitori", []string{"a a > aoa"}, 4},
		{"hitori", []string{"aa > aa", "b    bo"}, 8},
		{"hitori", []string{"aA > ao", "B    o "}, 4},
		{"slither", []string{"+ +   +-+", " 3  > |3 ", "+ +   + +"}, 4},
		{"slither", []string{"+ +   +-+", " 3  > x3 ", "+ +   + +"}, 8},
	} {
		g, err := genre.Named(c.genre)
		require.NoError(t, err)
		p, err := pattern.Read(&pattern.Definition{Picture: c.picture}, &g.Layout)
		require.NoError(t, err)
		assert.Len(t, p.Turns, c.turns, "%q", c.picture)
	}
}
