package engine

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// pigeons has one pigeon more than holes.
func pigeons(holes int) *Solver {
	s := New()
	inHole := make([][]Lit, holes)
	for range holes + 1 {
		var choices []Lit
		for hole := range inHole {
			lit := s.NewVar()
			choices, inHole[hole] = append(choices, lit), append(inHole[hole], lit)
		}
		s.AddClause(choices...)
	}
	for _, lits := range inHole {
		s.AddAtMostOne(lits)
	}
	return s
}

func TestPackingTheWatchesLeavesTheSearchAsItWas(t *testing.T) {
	const waste = 1 << 20
	plain, packed := pigeons(7), pigeons(7)
	for _, s := range []*Solver{plain, packed} {
		assert.Equal(t, Paused, s.SolveWithin(20_000, nil))
		s.Backtrack(0)
	}
	packed.watches = slices.Concat(packed.watches, make([]watch, waste))
	packed.packWatches()
	assert.Less(t, len(packed.watches), len(plain.watches))

	assert.Equal(t, Refuted, plain.Solve())
	assert.Equal(t, Refuted, packed.Solve())
	assert.Equal(t, plain.Work, packed.Work)
}
