package link_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/inkling-solver/inkling/internal/testkit/seeded"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// The packed forms are what the npm package lz-string 1.5.0 gives.
func TestLZAgreesWithTheOriginal(t *testing.T) {
	for text, packed := range map[string]string{
		"":           "Q===",
		"a":          "IZA=",
		"aaaaaaaaaa": "IY1o",
		"abababab":   "IYI15I==",
		"{\"size\":4,\"title\":\"四角 😀 é\"}": "N4IgzglgXgpiBcAWANCALhNAbO8SG21QJciACQXg3AAPeIEuQBfIA===",
	} {
		assert.Equal(t, packed, link.PackLZ(text))
		unpacked, err := link.UnpackLZ(packed)
		require.NoError(t, err)
		assert.Equal(t, text, unpacked)
	}
}

func TestLZRoundTripsAndNoticesACut(t *testing.T) {
	seeded.Check(t, 200, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.SampledFrom([]rune("aab\x00é四😀")), 1, 300, -1).Draw(t, "text")
		packed := strings.TrimRight(link.PackLZ(text), "=")
		unpacked, err := link.UnpackLZ(packed)
		require.NoError(t, err)
		require.Equal(t, text, unpacked)
		_, err = link.UnpackLZ(packed[:rapid.IntRange(0, len(packed)-2).Draw(t, "cut")])
		require.ErrorContains(t, err, "cut short")
	})
}

func TestLZBoundsWhatItUnpacks(t *testing.T) {
	_, err := link.UnpackLZ(link.PackLZ(strings.Repeat("a", puzzle.MaxUnpackedBytes+1)))
	assert.Equal(t, puzzle.TooLarge, puzzle.CodeOf(err))
}
