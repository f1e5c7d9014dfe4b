package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// gauge is a number that has dear helpers for each of its bounds, so it gets only those that a formula asks about.
type gauge struct {
	// steps are the numbers that it may be, from the least. There is at least one.
	steps []int
	// atMost says that it is a number, and no more than one of the steps.
	atMost func(step int) model.Lit
	// network is nil, unless it is the load of a group.
	network *network
	load    engine.Load
}

// value returns a gauge as a variable that has no literals yet.
func (g *gauge) value(mayLack bool) value {
	v := &variable{cell: board.None, gauge: g, least: g.steps[0], most: g.steps[len(g.steps)-1]}
	if mayLack {
		v.least = formula.None
	}
	return value{variable: v}
}

func (g *gauge) isAtMost(n int) model.Lit {
	count, _ := slices.BinarySearch(g.steps, n+1)
	if count == 0 {
		return model.False
	}
	return g.atMost(g.steps[count-1])
}

// compareGauge says how a gauge compares with a number.
func (c *Compiler) compareGauge(g *gauge, outcomes, n int) model.Lit {
	switch outcomes {
	case formula.Less:
		return g.isAtMost(n - 1)
	case formula.Less | formula.Equal:
		return g.isAtMost(n)
	case formula.Equal, unequal:
		return c.m.And(g.isAtMost(n), g.isAtMost(n-1).Not()).Is(outcomes == formula.Equal)
	case formula.Greater:
		n++
	}
	return c.m.And(g.isAtMost(formula.MaxNumber), g.isAtMost(n-1).Not())
}

// readGauge gives a variable the literals of a gauge, with one value for all numbers from a limit on.
func (c *Compiler) readGauge(v *variable, g *gauge, limit int) {
	isNumber, below := g.isAtMost(formula.MaxNumber), model.False
	v.allow(c, formula.None, isNumber.Not())
	for _, n := range g.steps {
		atMost := isNumber
		if n < limit {
			atMost = g.atMost(n)
		}
		if atMost != below {
			v.allow(c, n, c.m.And(atMost, below.Not()))
		}
		if below = atMost; n >= limit {
			break
		}
	}
	c.oneOf(v.closed().is)
}

// upTo lists the numbers from 0 to the most.
func upTo(most int) []int {
	numbers := make([]int, most+1)
	for n := range numbers {
		numbers[n] = n
	}
	return numbers
}
