package rule_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/genres"
	_ "github.com/inkling-solver/inkling/solver/internal/genre" // It registers the rules that are Go.
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func TestTheLibraryHoldsOnlyDefinitionsAndRules(t *testing.T) {
	for _, file := range genres.Library() {
		var sections struct{ Define, Library map[string]any }
		decoder := json.NewDecoder(strings.NewReader(file))
		decoder.DisallowUnknownFields()
		require.NoError(t, decoder.Decode(&sections))
	}
}

func TestEachStandardNameFindsItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, d := range rule.Standard().Definitions() {
		assert.False(t, seen[d.Name()], "%s is defined twice", d.Name())
		assert.Equal(t, &d, rule.Standard().Definition(d.Name()))
		seen[d.Name()] = true
	}
	clear(seen)
	for _, entry := range rule.Vocabulary() {
		assert.False(t, seen[entry.Name], "two rules are named %s", entry.Name)
		named, _ := rule.Named(entry.Name)
		assert.Equal(t, entry, named)
		seen[entry.Name] = true
	}
	assert.Nil(t, rule.Standard().Definition("pai"))
}
