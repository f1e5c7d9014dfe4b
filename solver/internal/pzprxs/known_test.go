package pzprxs_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/known"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/pzpr"
	"github.com/inkling-solver/inkling/solver/internal/genre"
)

// isKnown reports whether every fault has its reason.
func isKnown(list []known.Difference, b *genre.Bound, sort string, faults ...string) bool {
	for _, fault := range faults {
		covers := func(k known.Difference) bool { return k.Sort == sort && k.Fault == fault && has(b, k.With) }
		if !slices.ContainsFunc(list, covers) {
			return false
		}
	}
	return true
}

// has reports whether a puzzle has a feature, which may also be an option or a kind of clue.
func has(b *genre.Bound, feature string) bool {
	if test, found := features[feature]; found {
		return test(b)
	}
	return b.Option(feature).Bool() || len(b.CluesOf(board.Kind(feature))) > 0
}

var features = map[string]func(*genre.Bound) bool{
	"":           func(*genre.Bound) bool { return true },
	"holes":      func(b *genre.Bound) bool { return !b.IsWhole() },
	"walls":      func(b *genre.Bound) bool { return b.HasLooseWalls() },
	"no-clues":   func(b *genre.Bound) bool { return len(b.Clues) == 0 },
	"thin-board": func(b *genre.Bound) bool { return min(b.Width, b.Height) == 1 },
	"?": func(b *genre.Bound) bool {
		return slices.ContainsFunc(b.Clues, func(clue board.Clue) bool { return strings.Contains(clue.Value.String(), "?") })
	},
}

// This needs no pzprxs, so a rule that is renamed cannot leave a line behind.
func TestKnownDifferencesNameWhatTheGenreHas(t *testing.T) {
	for _, id := range pzpr.Genres() {
		for _, k := range known.Differences(t, id) {
			g, err := genre.Named(id)
			require.NoError(t, err)
			if features[k.With] == nil && k.Sort != known.SkipAnswer && k.Sort != known.RefusedLink {
				assert.Contains(t, append(g.Layout.Kinds(), g.Layout.OptionIDs()...), k.With, id)
			}
			if k.Sort == known.WeRefuse && k.Fault != "blocked" {
				assert.True(t, slices.ContainsFunc(g.Rules, func(r *genre.Rule) bool { return r.ID == k.Fault }), "%s has no rule %q", id, k.Fault)
			}
		}
	}
}
