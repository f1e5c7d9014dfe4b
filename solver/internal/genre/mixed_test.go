package genre_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/inkling-solver/inkling/internal/testkit/seeded"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
)

// Users mix rules, layouts and parameters as no built-in genre does, and lemmas look at their sibling rules.
func TestEngineAgreesWithCheckOnAnyMixOfRules(t *testing.T) {
	for _, entry := range rule.Vocabulary() {
		t.Run(entry.Name, func(t *testing.T) {
			seeded.Check(t, 30, func(t *rapid.T) {
				random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), uint64(len(entry.Text))))
				definition := ruletest.RandomDefinition(entry, random.IntN(4), random)
				t.Log(definition)
				g, err := genre.Read(definition)
				require.NoError(t, err)
				if b := ruletest.RandomPuzzle(g, 1+random.IntN(4), 1+random.IntN(4), random); b != nil {
					ruletest.Agree(t, b, nil, 128, random)
				}
			})
		})
	}
}
