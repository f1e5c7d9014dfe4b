package pzprxs_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/pzpr"
	"github.com/inkling-solver/inkling/solver/internal/genre"
)

const knownFile = "pzpr-differences.txt"

// The sorts of difference, as they are reported and as a line of knownFile begins.
const (
	weRefuse    = "only Inkling refuses"
	theyRefuse  = "only pzprxs refuses"
	linksDiffer = "the link differs"
)

var knownLine = regexp.MustCompile(`^(` + weRefuse + `|` + theyRefuse + `|` + linksDiffer + `)(?: (\S+))??(?:, with (\S+))?: \S.*$`)

// known is a difference that has a reason.
type known struct {
	sort string
	// fault is one of our rules, or one of pzprxs's fault codes.
	fault string
	// with narrows it to the puzzles that have this feature.
	with string
}

func readKnown(t *testing.T, genreID string) (list []known) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(corpus.Root(t), "solver/genres", genreID, knownFile))
	if !errors.Is(err, fs.ErrNotExist) {
		require.NoError(t, err)
	}
	for line := range strings.Lines(string(text)) {
		match := knownLine.FindStringSubmatch(strings.TrimSpace(line))
		require.NotNil(t, match, "%s/%s: %q is not like %q", genreID, knownFile, line, weRefuse+" RULE[, with FEATURE]: the reason")
		list = append(list, known{match[1], match[2], match[3]})
	}
	return list
}

// isKnown reports whether every fault has its reason.
func isKnown(list []known, b *genre.Bound, sort string, faults []string) bool {
	for _, fault := range faults {
		covers := func(k known) bool { return k.sort == sort && k.fault == fault && has(b, k.with) }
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
		for _, k := range readKnown(t, id) {
			g, err := genre.Named(id)
			require.NoError(t, err)
			if features[k.with] == nil {
				assert.Contains(t, append(g.Layout.Kinds(), g.Layout.OptionIDs()...), k.with, id)
			}
			if k.sort == weRefuse && k.fault != "blocked" {
				assert.True(t, slices.ContainsFunc(g.Rules, func(r *genre.Rule) bool { return r.ID == k.fault }), "%s has no rule %q", id, k.fault)
			}
		}
	}
}
