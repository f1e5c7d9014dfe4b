package genre_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
)

func TestEngineAgreesWithCheck(t *testing.T) {
	for _, id := range genre.IDs() {
		t.Run(id, func(t *testing.T) {
			g, err := genre.Named(id)
			require.NoError(t, err)
			ruletest.Genre(t, g, 30)
		})
	}
}
