package formula_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func shading(size int, holds, define string) *puzzle.Puzzle {
	return &puzzle.Puzzle{Width: size, Height: size, Definition: `{"cells": ["shaded", "unshaded"], "define": {` + define + `}, "rules": [{"holds": ` + jsontree.Text(holds) + `}]}`}
}

// doubling defines f0 to f25, each of which uses the one before twice.
func doubling() string {
	define := `"f0(x)": "x + count(shaded)"`
	for i := 1; i <= 25; i++ {
		define += fmt.Sprintf(`, "f%d(x)": "f%[2]d(2 * x) + f%[2]d(2 * x + 1)"`, i, i-1)
	}
	return define
}

const quartic = "all(shaded(a) or unshaded(b) or c != none or d != none for a in cells for b in cells for c in cells for d in cells)"

func TestAFormulaPastALimitIsTooLarge(t *testing.T) {
	for limit, p := range map[string]*puzzle.Puzzle{
		"characters":          shading(2, strings.Repeat("true and ", 300)+"true", ""),
		"nests deeper":        shading(2, strings.Repeat("(", 200)+"true"+strings.Repeat(")", 200), ""),
		"written out":         shading(2, strings.Repeat("not ", 450)+"true", ""),
		"parts":               shading(2, "f25(1) > 0", doubling()),
		"steps":               shading(30, quartic, ""),
		"items":               shading(2, "len([x for x in range(999999999)]) > count(shaded)", ""),
		"number past the lim": shading(2, "(count(shaded) + 999999) * 999999 > 0", ""),
	} {
		_, err := solver.Check(t.Context(), p, solver.Options{})
		require.ErrorContains(t, err, limit)
		assert.Equal(t, puzzle.TooLarge, puzzle.CodeOf(err), limit)
	}
	_, err := solver.Verify(shading(30, quartic, ""), puzzle.Marks{})
	assert.Equal(t, puzzle.TooLarge, puzzle.CodeOf(err))
}

func TestACallCanBeStoppedWhileAFormulaExpands(t *testing.T) {
	for name, call := range map[string]func(context.Context, *puzzle.Puzzle, solver.Options) error{
		"check": func(ctx context.Context, p *puzzle.Puzzle, o solver.Options) error {
			_, err := solver.Check(ctx, p, o)
			return err
		},
		"verify": func(ctx context.Context, p *puzzle.Puzzle, o solver.Options) error {
			_, err := solver.VerifyContext(ctx, p, o)
			return err
		},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		err := call(ctx, shading(30, quartic, ""), solver.Options{OnProgress: func(solver.Progress) { cancel() }})
		cancel()
		assert.ErrorIs(t, err, context.Canceled, name)
	}
}

// FuzzFormula requires any text to be refused by name or solved, and never to meet a bug.
func FuzzFormula(f *testing.F) {
	f.Add("c in cells if odd(c)", "count(neighbours(c), black) >= digit(c) // 2 implies turns(c)")
	f.Add("a, b in pairs(rows[0]) let n = digit(a) - digit(b)", "abs(n) in [1, 2] or len(piece(a)) == distance(a, b, white)")
	f.Add("k in clues(number, stone)", "fold([digit(x) for x in around(k) while numbered(x)], value(k), step_on) != 'black'")
	f.Fuzz(func(t *testing.T, binding, holds string) {
		parsed, err := solver.Parse(withRule(`{"for": `+jsontree.Text(binding)+`, "holds": `+jsontree.Text(holds)+`}`), solver.ParseOptions{})
		if err == nil {
			_, err = solver.Verify(parsed.Puzzle, parsed.Marks)
		}
		if err == nil {
			_, err = solver.Hint(t.Context(), parsed.Puzzle, solver.Options{Marks: parsed.Marks, Timeout: 1e9})
		}
		if err != nil {
			require.NotEqual(t, puzzle.Internal, puzzle.CodeOf(err), "%v", err)
		}
	})
}
