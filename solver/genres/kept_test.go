package genres_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/genres"
	"github.com/inkling-solver/inkling/solver/internal/genre"
)

func TestAFileIsParsedOnceUnlessItWasOnlyBrowsed(t *testing.T) {
	defer genres.Browse()()
	parsed := 0
	read := func(id string) *string {
		text, err := genres.Made(id, "example.txt", func(text string) (*string, error) {
			parsed++
			return &text, nil
		})
		require.NoError(t, err)
		return text
	}
	inUse := read("tapa")
	forget := genres.Browse()
	assert.Same(t, read("lits"), read("lits"))
	forget()
	assert.Same(t, inUse, read("tapa"))
	assert.Equal(t, 2, parsed)
	read("lits")
	assert.Equal(t, 3, parsed)

	assert.Nil(t, read("no such genre"))
	assert.Nil(t, read("no such genre"))
	assert.NotNil(t, read("akari-rgb"))
}

// Live carries its solutions only while their genre stays the same one.
func TestListingLeavesTheGenreInUseAlone(t *testing.T) {
	inUse, err := genre.Named("tapa")
	require.NoError(t, err)
	_, err = solver.GenreNamed("tapa")
	require.NoError(t, err)
	again, err := genre.Named("tapa")
	require.NoError(t, err)
	assert.Same(t, inUse, again)
}
