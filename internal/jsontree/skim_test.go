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

const nested = `{ "a": { "b": [1, {}], "c": "}" }, "b": 2 }`

func TestFindParsesTheEndOfAPath(t *testing.T) {
	assert.Equal(t, `[1,{}]`, jsontree.Text(jsontree.Find(nested, "a", "b")))
	assert.Equal(t, `2`, jsontree.Text(jsontree.Find(nested, "b")))
	assert.Equal(t, jsontree.Null, jsontree.Find(nested, "c").Kind)
	assert.Equal(t, jsontree.Null, jsontree.Find(nested, "b", "c").Kind)
}

func TestOmitBlanksOneMember(t *testing.T) {
	assert.JSONEq(t, `{"a": null, "b": 2}`, jsontree.Omit(nested, "a"))
	assert.Equal(t, nested, jsontree.Omit(nested, "c"))
}
