package formula_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
)

// A and B are the lengths of runs, which the compiler keeps as bounds.
func TestArithmeticOnRunsKeepsItsMeaning(t *testing.T) {
	runs := strings.NewReplacer("A", "len(run(row(c), numbered))", "B", "len(run(column(c), odd))")
	for _, holds := range []string{
		"A + B - 3 < 0", "A + B + 2 == 4", "A - 1 != digit(c)", "A + 1 >= B + 2", "abs(A + 1 - B) == 1", "(A + 1) + 2 * (B - 1) + digit(c) <= 5",
		"max(A, B) == 2", "min(A, B + 1) >= 2", "max(A - 2, 0) + min(B, 1) == 1", "max([A + B, 2, B + 1]) == digit(c)", "min(A + 9, B) < 1",
		"min(n for n in [A, B] if n > 0) == 1", "max(A, digit(c)) == 2",
		"(A + B + 1 if odd(c) else 0) != 2", "(A if numbered(c) else B - 1) > 0", "(7 if odd(c) else A) in [1, 7]", "[A, B][digit(c)] == 1",
	} {
		random, accepted := rand.New(rand.NewPCG(5, 8)), 0
		for _, scope := range []string{"c in cells[:1]", "c in cells[1:3]"} {
			for range 3 {
				if b := ruletest.RandomPuzzle(summarised(t, "group(c, numbered)", scope, runs.Replace(holds)), 2+random.IntN(2), 2, random); b != nil {
					accepted += ruletest.Agree(t, b, nil, 256, random)
				}
			}
		}
		require.Positive(t, accepted, holds)
	}
}
