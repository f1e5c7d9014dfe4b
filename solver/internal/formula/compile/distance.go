package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// wave spreads through a network from some starts, one step at a time, and only as far as a formula asks.
type wave struct {
	*network
	// within says, for each count of steps and each cell, that the cell can be reached in so many.
	within []model.Cells
	// steps are the lengths that a shortest way could have.
	steps []int
}

func (c *Compiler) newWave(w *network, starts model.Cells) *wave {
	possible := 0
	for cell, open := range w.open {
		if starts[cell] = c.m.And(starts[cell], open); !c.m.Engine.IsFalse(open) {
			possible++
		}
	}
	return &wave{w, []model.Cells{starts}, upTo(max(possible-1, 0))}
}

// distance is the count of steps to a cell, or none.
func (c *Compiler) distance(w *wave, end int) value {
	if end <= formula.None {
		return value{n: formula.None}
	}
	return (&gauge{steps: w.steps, atMost: func(steps int) model.Lit {
		for len(w.within) <= steps {
			c.advance(w)
		}
		return w.within[steps][end]
	}}).value(true)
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
