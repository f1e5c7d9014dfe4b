package wording_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/solver/internal/wording"
)

func TestFillKeepsASentenceGrammatical(t *testing.T) {
	for _, row := range [][3]string{
		{"A {of} cell has two {of} cells beside it.", "unshaded", "An unshaded cell has two unshaded cells beside it."},
		{"No two {of} cells touch.", "a light", "No two lights touch."},
		{"it needs a {of} cell, so r1c1 is {of}", "an X", "it needs an X, so r1c1 is an X"},
		{"they are {of}, but no block is all {of}", "a mine", "they are mines, but no block is all mines"},
		{"two {of} cell(s), and r1c1 is {of}", "on the loop", "two cell(s) on the loop, and r1c1 is on the loop"},
		{"row 1 needs a {of}", "8", "row 1 needs an 8"},
		{"row 1 needs a {of}", "B", "row 1 needs a B"},
	} {
		assert.Equal(t, row[2], wording.Fill(row[0], "{of}", row[1]))
	}
}

func TestSmallPartsOfSentences(t *testing.T) {
	assert.Equal(t, "one cell, two cells", wording.Agree(wording.Count(1)+" cell(s)", 1)+wording.Agree(", "+wording.Count(2)+" cell(s)", 2))
	assert.Equal(t, "a, b or c", wording.Join([]string{"a", "b", "c"}, "or"))
	assert.Equal(t, "a and b are 1, and c is 2", wording.Join([]string{"a and b are 1", "c is 2"}, "and"))
	assert.Equal(t, []string{"Row 1", "r1c1"}, []string{wording.Capital("row 1"), wording.Capital("r1c1")})
	assert.Equal(t, "no two touch; each is lit", wording.Clause("No two touch. Each is lit."))
}
