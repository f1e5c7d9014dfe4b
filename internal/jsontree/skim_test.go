package jsontree_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/internal/jsontree"
)

func TestSkimCutsAnObjectIntoItsMembers(t *testing.T) {
	members := map[string]string{}
	jsontree.Skim(`{"a":{"b":[1,{}]},"c,":"\"},","d":2}`, func(key, value string) { members[key] = value })
	assert.Equal(t, map[string]string{"a": `{"b":[1,{}]}`, "c,": `"\"},"`, "d": "2"}, members)
}
