package formula_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// The rule crossing-loop shares no code with the formula, and so is a witness.
func TestAThreadGoesStraightOverCrossings(t *testing.T) {
	named := countSolutions(t, 4, 4, 0, `{"lines": "sides", "rules": [{"rule": "crossing-loop"}, {"holds": "goes(cell(2, 2), right)"}]}`)
	written := countSolutions(t, 4, 4, 0, `{"lines": "sides", "rules": [{"for": "c in cells", "holds": "even(degree(c))"},
		{"holds": "goes(cell(2, 2), right) and len(thread(side(cell(2, 2), right), line)) == count(links, line)"}]}`)
	assert.Positive(t, named)
	assert.Equal(t, named, written)
}

func TestAThreadIsCompiledAsItIsEvaluated(t *testing.T) {
	g, err := genre.Read(`{"lines": "sides", "rules": [{"holds": "odd(len(thread(side(cell(2, 2), up if visited(cell(1, 1)) else left), line)))"}]}`)
	require.NoError(t, err)
	b, err := g.Bind(&puzzle.Puzzle{Width: 3, Height: 3})
	require.NoError(t, err)
	assert.Positive(t, ruletest.Agree(t, b, nil, 1<<12, rand.New(rand.NewPCG(1, 2))))
}
