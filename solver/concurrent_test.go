package solver_test

import (
	"context"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// The calls share caches of genres, grids, engines and explainers. "make test-race" runs this under the race detector.
func TestConcurrentCallsGiveWhatEachGivesAlone(t *testing.T) {
	ctx, plain := t.Context(), solver.Options{}
	var live solver.Live
	var calls []func() (any, error)
	for _, input := range []string{
		genre.Example("slither"), genre.Example("nurikabe"), genre.Example("shikaku"), "sudoku/4/4/1t2", "sudoku/4/4/112s",
		`{"genre": {"extends": "tapa", "without": ["no-2x2"]}, "width": 3, "height": 2}`,
		`{"genre": {"extends": "yinyang"}, "width": 2, "height": 3}`,
	} {
		shared := sync.OnceValue(func() *puzzle.Puzzle {
			parsed, _ := solver.Parse(input, solver.ParseOptions{})
			return parsed.Puzzle
		})
		calls = append(calls,
			func() (any, error) { return solver.Parse(input, solver.ParseOptions{}) },
			func() (any, error) { return solver.Check(ctx, shared(), plain) },
			func() (any, error) { return solver.Count(ctx, shared(), 20, plain) },
			func() (any, error) { return solver.Verify(shared(), puzzle.Marks{}) },
			func() (any, error) { return solver.Hint(ctx, shared(), plain) },
			func() (any, error) { return solver.Conflict(ctx, shared(), plain) },
			func() (any, error) { return solver.Redundant(ctx, shared(), plain) },
			func() (any, error) { return solver.Format(shared(), "svg", solver.FormatOptions{}) },
			func() (any, error) { return solver.Format(shared(), "share", solver.FormatOptions{}) },
			func() (any, error) { return live.Update(ctx, shared(), plain, func(solver.Checked) {}) },
		)
	}
	calls = append(calls,
		func() (any, error) { return solver.Genres() },
		func() (any, error) { return solver.Walkthrough(ctx, parse(t, cornerTwo), plain) },
		func() (any, error) { return solver.Suggest(ctx, parse(t, "slither/2/2/j"), plain) },
		func() (any, error) {
			return solver.Generate(ctx, solver.GenerateOptions{Genre: "mashu", Width: 5, Seed: 1})
		},
	)
	answer := func(call func() (any, error)) string {
		result, err := call()
		assert.NoError(t, err)
		return jsontree.Text(result)
	}

	const repeats = 3
	together := make([]string, repeats*len(calls))
	var group sync.WaitGroup
	for i := range together {
		group.Go(func() { together[i] = answer(calls[i/repeats]) })
	}
	group.Wait()
	for i, call := range calls {
		alone := answer(call)
		assert.Equal(t, []string{alone, alone, alone}, together[repeats*i:][:repeats])
	}
}

func TestAPanicCostsOneCall(t *testing.T) {
	_, err := solver.Check(context.Background(), parse(t, pigeonholes), solver.Options{OnProgress: func(solver.Progress) { panic("a bug") }})
	assert.Equal(t, puzzle.Internal, puzzle.CodeOf(err))
	assert.ErrorContains(t, err, "a bug")
	checked, err := solver.Check(t.Context(), parse(t, genre.Example("tapa")), solver.Options{})
	assert.NoError(t, err)
	assert.Equal(t, solver.Unique, checked.Verdict)
}
