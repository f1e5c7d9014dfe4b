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

// compareWide compares two wide numbers by a few clauses for each value, where a table would need an entry for each pair.
func (c *Compiler) compareWide(outcomes int, x, y *variable) model.Lit {
	return c.compareBy(outcomes, func() model.Lit { return c.isBelow(x, y) }, func() model.Lit { return c.isBelow(y, x) })
}

// compareBy says that a comparison has one of some outcomes, and asks only for the literals that it needs.
func (c *Compiler) compareBy(outcomes int, isLess, isGreater func() model.Lit) model.Lit {
	switch outcomes {
	case formula.Less, formula.Greater | formula.Equal:
		return isLess().Is(outcomes == formula.Less)
	case formula.Greater, formula.Less | formula.Equal:
		return isGreater().Is(outcomes == formula.Greater)
	}
	return c.m.Or(isLess(), isGreater()).Is(outcomes == unequal)
}

// isBelow says that one wide number is less than another.
func (c *Compiler) isBelow(x, y *variable) model.Lit {
	key := [2]*variable{x, y}
	below, isKnown := c.orders[key]
	if isKnown {
		return below
	}
	below = c.m.New()
	c.orders[key] = below
	c.m.Define(func() {
		for _, n := range x.values {
			c.m.Clause(below.Not(), c.atLeast(x, n).Not(), c.atLeast(y, n+1))
		}
		for _, n := range y.values {
			c.m.Clause(below, c.atLeast(y, n).Not(), c.atLeast(x, n))
		}
	})
	return below
}

// atLeast says that a count or a wide number is n or more. All such literals of one number form a chain, which is made once.
func (c *Compiler) atLeast(v *variable, n int) model.Lit {
	if v.from != nil {
		return model.AtLeast(v.from, n-v.least)
	}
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
