package pzprxs_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/known"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/pzpr"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// anyFault stands for every fault, in a line that a feature narrows.
const anyFault = "*"

// isKnown reports whether one of the faults has its reason. That one accounts for the refusal, and the rest follow from it.
func isKnown(list []known.Difference, shown answered, sort string, faults ...string) bool {
	return slices.ContainsFunc(list, func(k known.Difference) bool {
		return k.Sort == sort && (k.Fault == anyFault || slices.Contains(faults, k.Fault)) && has(shown, k.With)
	})
}

// has reports whether a board has a feature, which may also be an option or a kind of clue.
func has(b answered, feature string) bool {
	if test, found := features[feature]; found {
		return test(b)
	}
	return b.Option(feature).Bool() || len(b.CluesOf(board.Kind(feature))) > 0
}

var features = map[string]func(answered) bool{
	"":                func(answered) bool { return true },
	"holes":           func(b answered) bool { return !b.IsWhole() },
	"walls":           func(b answered) bool { return b.HasLooseWalls() },
	"no-clues":        func(b answered) bool { return len(b.Clues) == 0 },
	"thin-board":      func(b answered) bool { return min(b.Width, b.Height) == 1 },
	"blank-answer":    func(b answered) bool { return b.answer != nil && b.answer.Equal(b.Finish(nil)) },
	"?":               hasValue(puzzle.Unknown()),
	"0":               hasValue(puzzle.Number(0)),
	"dangling-border": hasDanglingBorder,
	"clue-on-block": func(b answered) bool {
		return slices.ContainsFunc(b.Clues, func(clue board.Clue) bool { return !clue.Type.Blocks && slices.ContainsFunc(clue.Cells, b.Blocked) })
	},
	"outward-arrow": func(b answered) bool {
		return slices.ContainsFunc(b.Clues, func(clue board.Clue) bool {
			d, points, _ := clue.Arrow()
			return points && clue.Cell != board.None && b.Next(clue.Cell, d) == board.None
		})
	},
}

// hasDanglingBorder reports whether a drawn border has the same piece on both sides.
func hasDanglingBorder(b answered) bool {
	if b.answer == nil {
		return false
	}
	for _, piece := range b.answer.Pieces() {
		for _, cell := range piece {
			for _, d := range board.Sides {
				if b.answer.Drawn(b.Border(cell, d)) && slices.Contains(piece, b.Next(cell, d)) {
					return true
				}
			}
		}
	}
	return false
}

func hasValue(value puzzle.Value) func(answered) bool {
	return func(b answered) bool {
		return slices.ContainsFunc(b.Clues, func(clue board.Clue) bool {
			return clue.Value.Equal(value) || slices.ContainsFunc(clue.Value.Items(), value.Equal)
		})
	}
}

// This needs no pzprxs, so a rule that is renamed cannot leave a line behind.
func TestKnownDifferencesNameWhatTheGenreHas(t *testing.T) {
	for _, id := range pzpr.Genres() {
		for _, k := range known.Differences(t, id) {
			g, err := genre.Named(id)
			require.NoError(t, err)
			if features[k.With] == nil && k.Sort != known.SkipAnswer && k.Sort != known.RefusedLink && k.Sort != known.PeerIsWrong {
				assert.Contains(t, append(g.Layout.Kinds(), g.Layout.OptionIDs()...), k.With, id)
			}
			if k.Fault == anyFault {
				assert.NotEmpty(t, k.With, "%s: a line for every fault needs a feature", id)
			} else if k.Sort == known.WeRefuse && k.Fault != "blocked" {
				assert.True(t, slices.ContainsFunc(g.Rules, func(r *genre.Rule) bool { return r.ID == k.Fault }), "%s has no rule %q", id, k.Fault)
			}
		}
	}
}
