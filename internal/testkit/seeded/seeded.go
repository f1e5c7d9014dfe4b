// Package seeded runs property tests that draw the same cases on every run.
package seeded

import (
	"flag"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
)

// sweepFactor is how many times more cases a sweep draws.
const sweepFactor = 20

// Check tests a property on this many cases. The flag -rapid.seed picks other cases.
// It sets rapid's flags, so the tests that call it must not run in parallel.
func Check(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	if corpus.Sweeping() {
		cases *= sweepFactor
	}
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		require.NoError(t, flag.Set("rapid.seed", "1"))
	}
	require.NoError(t, flag.Set("rapid.checks", strconv.Itoa(cases)))
	require.NoError(t, flag.Set("rapid.nofailfile", "true"))
	rapid.Check(t, property)
}
