package formula_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/inkling-solver/inkling/internal/testkit/seeded"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestTheCompilerAgreesWithTheEvaluator(t *testing.T) {
	const answers = 128
	cases, telling := 0, 0
	seeded.Check(t, 1000, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), rapid.Uint64().Draw(t, "stream")))
		definition := ruletest.RandomFormulas(random)
		t.Log(definition)
		g, err := genre.Read(definition)
		if puzzle.CodeOf(err) == puzzle.TooLarge {
			return
		}
		require.NoError(t, err)
		b := ruletest.RandomPuzzle(g, 2+random.IntN(2), 1+random.IntN(3), random)
		if b == nil {
			return
		}
		if _, err := b.Model(model.Options{Tagged: true}); puzzle.CodeOf(err) == puzzle.TooLarge {
			return
		}
		cases++
		if accepted := ruletest.Agree(t, b, nil, answers, random); accepted > 0 && accepted < answers/3 {
			telling++
		}
	})
	require.Greater(t, telling, cases/10, "too few formulas accept some answers and refuse others")
}

func TestAWideNumberComparesWithConstants(t *testing.T) {
	g, err := genre.Read(`{"numbers": {"from": 1, "to": 40}, "rules": [{"for": "c in cells", "text": "The number is in a band.",
		"holds": "digit(c) < 3 or digit(c) > 9 and digit(c) <= 20 or digit(c) >= 40 or digit(c) > 50 or digit(c) < 0"}]}`)
	require.NoError(t, err)
	random := rand.New(rand.NewPCG(1, 1))
	require.Positive(t, ruletest.Agree(t, ruletest.RandomPuzzle(g, 1, 1, random), nil, 400, random))
}

// The first rule leaves the two cells different numbers to choose from.
func TestWideNumbersCompareWithEachOther(t *testing.T) {
	for _, sign := range []string{"<", "<=", "==", "!=", ">=", ">"} {
		g, err := genre.Read(`{"numbers": {"from": 1, "to": 38}, "define": {"gaps(c)": "[1, 20, 21] if c == cells[0] else [7, 37, 38]"}, "rules": [
			{"for": "c in cells for n in gaps(c)", "holds": "digit(c) != n", "text": "Some numbers are left out."},
			{"holds": "(digit(cells[0]) ` + sign + ` digit(cells[1])) == (digit(cells[0]) != 5)", "text": "The numbers compare so, but for a 5."}]}`)
		require.NoError(t, err)
		b, err := g.Bind(&puzzle.Puzzle{Width: 2, Height: 1})
		require.NoError(t, err)
		require.Positive(t, ruletest.Agree(t, b, nil, 38*38, rand.New(rand.NewPCG(1, 1))), sign)
	}
}

func TestAChoiceBetweenTablesKeepsItsMeaning(t *testing.T) {
	for _, choice := range []string{
		"p // q if p % q == 0 else 0", "q if p < q else p - q", "2 * q if q > 2 else q", "none if q == p + 1 else q", "1 if p > 2 else (q if q > p else 3)",
	} {
		g, err := genre.Read(`{"numbers": {"from": 0, "to": 4}, "define": {"chosen(p, q)": "` + choice + `"}, "rules": [{"text": "R.",
			"holds": "chosen(digit(cells[0]), digit(cells[1])) == digit(cells[2]) or chosen(digit(cells[2]), digit(cells[0])) == 1"}]}`)
		require.NoError(t, err)
		b, err := g.Bind(&puzzle.Puzzle{Width: 3, Height: 1})
		require.NoError(t, err)
		require.Positive(t, ruletest.Agree(t, b, nil, 125, rand.New(rand.NewPCG(1, 1))), choice)
	}
}
