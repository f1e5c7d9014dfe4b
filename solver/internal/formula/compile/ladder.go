package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// isWide reports whether a number, which is never none, has too many values to tabulate each comparison with a constant.
func (v *variable) isWide() bool {
	const mostTabulated = 32
	return v.from == nil && v.least > formula.None && len(v.values) > mostTabulated && (v.ladder != nil || slices.IsSorted(v.values))
}

// atLeast says that a wide number is n or more. All such literals of one number form a chain, which is made once.
func (c *Compiler) atLeast(v *variable, n int) model.Lit {
	if v.ladder == nil {
		v.ladder = append(make([]model.Lit, len(v.values)), model.False)
		v.ladder[0] = model.True
		for i := len(v.values) - 1; i > 0; i-- {
			v.ladder[i] = c.m.Or(v.is[i], v.ladder[i+1])
			c.m.Define(func() { c.m.Never(v.is[i-1], v.ladder[i]) })
		}
	}
	i, _ := slices.BinarySearch(v.values, n)
	return v.ladder[i]
}
