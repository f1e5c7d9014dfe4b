package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// wave spreads through a network from some starts, one step at a time, and only as far as a formula asks.
type wave struct {
	*network
	// within says, for each count of steps and each cell, that the cell can be reached in so many.
	within []model.Cells
	// longest is the most steps that a shortest way could have.
	longest int
}

// journey is what a distance measures.
type journey struct {
	*wave
	end int
}

func (c *Compiler) newWave(w *network, starts model.Cells) *wave {
	possible := 0
	for cell, open := range w.open {
		if starts[cell] = c.m.And(starts[cell], open); !c.m.Engine.IsFalse(open) {
			possible++
		}
	}
	return &wave{w, []model.Cells{starts}, max(possible-1, 0)}
}

// distance returns the steps to a cell, as a variable that has no literals yet.
func (w *wave) distance(end int) value {
	if end <= formula.None {
		return value{n: formula.None}
	}
	return value{variable: &variable{cell: board.None, journey: &journey{w, end}, least: formula.None, most: w.longest}}
}

// isWithin says that a journey takes at most so many steps.
func (c *Compiler) isWithin(j *journey, steps int) model.Lit {
	for len(j.within) <= min(steps, j.longest) {
		c.advance(j.wave)
	}
	if steps < 0 {
		return model.False
	}
	return j.within[min(steps, j.longest)][j.end]
}

// advance adds a step. A cell needs a new helper only if a neighbour has just had one, so from one start, half do not.
func (c *Compiler) advance(w *wave) {
	steps := len(w.within)
	last, ways := w.within[steps-1], []model.Lit(nil)
	next := slices.Clone(last)
	c.Spend(8 * c.Size)
	for cell, open := range w.open {
		ways = ways[:0]
		for _, arc := range w.graph.At(int32(cell)) {
			if steps == 1 || last[arc.To] != w.within[steps-2][arc.To] {
				ways = append(ways, c.m.And(last[arc.To], arc.Lit))
			}
		}
		if len(ways) > 0 && !c.m.Engine.IsFalse(open) {
			next[cell] = c.m.And(open, c.m.Or(append(ways, last[cell])...))
		}
	}
	w.within = append(w.within, next)
}

// comparedDistance says that a journey has an end, and how its steps compare with a number.
func (c *Compiler) comparedDistance(j *journey, outcomes, n int) model.Lit {
	switch outcomes {
	case formula.Less:
		return c.isWithin(j, n-1)
	case formula.Less | formula.Equal:
		return c.isWithin(j, n)
	case formula.Equal, unequal:
		return c.m.And(c.isWithin(j, n), c.isWithin(j, n-1).Not()).Is(outcomes == formula.Equal)
	case formula.Greater:
		n++
	}
	return c.m.And(c.isWithin(j, j.longest), c.isWithin(j, n-1).Not())
}

// measureDistance gives a distance its literals.
func (c *Compiler) measureDistance(v *variable) {
	for steps := range v.journey.longest + 1 {
		if reached, nearer := c.isWithin(v.journey, steps), c.isWithin(v.journey, steps-1); reached != nearer {
			v.allow(c, steps, c.m.And(reached, nearer.Not()))
		}
	}
	v.allow(c, formula.None, c.isWithin(v.journey, v.journey.longest).Not())
	c.oneOf(v.closed().is)
}
