package solver_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/testkit/seeded"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/format"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// requireNoBug makes every call on a small puzzle. A call may refuse it or run out of time, but never fail.
func requireNoBug(t require.TestingT, p *puzzle.Puzzle) {
	about := jsontree.Text(p)
	generate := func(ctx context.Context, p *puzzle.Puzzle, options solver.Options) error {
		_, err := solver.Generate(ctx, solver.GenerateOptions{
			Genre: p.Genre, Definition: p.Definition, Width: p.Width, Height: p.Height, Options: p.Options, OnProgress: options.OnProgress,
		})
		return err
	}
	var marks puzzle.Marks
	solve := func(ctx context.Context, p *puzzle.Puzzle, options solver.Options) error {
		checked, err := solver.Check(ctx, p, options)
		if len(checked.Solutions) > 0 {
			marks = checked.Solutions[0]
		}
		return err
	}
	for _, call := range append([]limitedCall{verifyBlank, generate, solve}, limitedCalls...) {
		if _, err := runRationed(call, p, 3); err != nil {
			require.NotEqual(t, puzzle.Internal, puzzle.CodeOf(err), "%v\n%s", err, about)
		}
	}
	for _, name := range append(format.Names(), "svg") {
		if _, err := solver.Format(p, name, solver.FormatOptions{Marks: marks}); err != nil {
			require.NotContains(t, []string{"json", "share", "svg"}, name, "%v\n%s", err, about)
			require.Equal(t, puzzle.Unsupported, puzzle.CodeOf(err), "%s: %v\n%s", name, err, about)
		}
	}
}

func TestEveryCallWorksOnAnyDefinition(t *testing.T) {
	seeded.Check(t, 300, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), rapid.Uint64().Draw(t, "stream")))
		definition := ruletest.RandomDefinition(rule.Vocabulary()[random.IntN(len(rule.Vocabulary()))], random.IntN(3), random)
		g, err := genre.Read(definition)
		require.NoError(t, err)
		b := ruletest.RandomPuzzle(g, 1+random.IntN(4), 1+random.IntN(4), random)
		if b == nil {
			return
		}
		b.Puzzle.Definition = definition
		requireNoBug(t, b.Puzzle)

		link, err := solver.Format(b.Puzzle, "share", solver.FormatOptions{})
		require.NoError(t, err)
		shared, err := solver.Parse("https://example.org/"+link, solver.ParseOptions{})
		require.NoError(t, err)
		require.Equal(t, jsontree.Text(b.Puzzle), jsontree.Text(shared.Puzzle))
	})
}

// FuzzEveryCall varies a puzzle together with its genre's definition.
func FuzzEveryCall(f *testing.F) {
	for _, id := range []string{"yajilin", "kakugram", "statuepark", "heyawake", "fillomino", "dungeonmap", "hashikake", "tapa"} {
		p := *parse(f, genre.Example(id))
		p.Definition, _ = genre.Source(id)
		f.Add(jsontree.Text(p))
	}
	f.Fuzz(func(t *testing.T, input string) {
		parsed, err := solver.Parse(input, solver.ParseOptions{})
		if err != nil {
			require.NotEqual(t, puzzle.Internal, puzzle.CodeOf(err), "%v", err)
		} else if parsed.Puzzle.Width*parsed.Puzzle.Height <= 100 {
			requireNoBug(t, parsed.Puzzle)
		}
	})
}
