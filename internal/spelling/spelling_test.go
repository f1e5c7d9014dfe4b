package spelling_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/internal/spelling"
)

func TestANameIsSuggestedOnlyWhenItIsNear(t *testing.T) {
	valid := []string{"solid", "dashed", "dots", "points", "none", "neighbours"}
	for name, nearest := range map[string]string{
		"hex": "", "x": "", "triangles": "", "": "", "dot": "dots", "dost": "dots", "Dahsed": "dashed", "neighbors": "neighbours", "neigh": "neighbours",
	} {
		assert.Equal(t, nearest, spelling.Nearest(name, valid), name)
	}
	assert.Equal(t, `unknown word "hex"; choose from "solid", "dashed"`, spelling.Unknown("word", "hex", valid[:2]))
}
