package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// likenesses compares the shapes of many groups of one network. It reads them from the network, so they need no labels.
type likenesses struct {
	*board.Grid
	open model.Cells
	// joined are the groups so far, and possible what those could grow to.
	joined, possible *engine.Fragments
	pairs            []likeness
	handle           engine.Handle
	causes           []model.Lit
}

// likeness is a literal that compares the groups of two cells, in a way that a SameShape node's N gives.
type likeness struct {
	one, other, way int
	holds           model.Lit
	isProved        engine.Ints
}

func (c *Compiler) likeness(w *network, one, other, way int) model.Lit {
	e, p := c.m.Engine, w.likenesses
	if p == nil {
		p = &likenesses{Grid: c.Grid, open: w.open, joined: engine.NewFragments(w.graph, w.open), possible: engine.NewFragments(w.graph, w.open)}
		w.likenesses, p.handle = p, e.Add(p, model.True, engine.Slow, p.joined.Triggers())
		// Small groups have few shapes, so the search learns of them sooner.
		for _, edge := range w.graph.Edges {
			e.Prefer(edge.Lit.Not())
		}
	}
	holds := c.m.New()
	p.pairs = append(p.pairs, likeness{one, other, way, holds, e.NewInts(1)})
	e.Trigger(p.handle, []model.Lit{holds})
	return holds
}

func (p *likenesses) Propagate(s *engine.Solver) bool {
	p.joined.Scan(s)
	p.possible.ScanPossible(s)
	s.Work += int64(len(p.pairs))
	for i := range p.pairs {
		pair := &p.pairs[i]
		if pair.isProved.At[0] == 1 {
			continue
		}
		if verdict := p.judge(s, pair); verdict != model.True {
			if s.Set(pair.isProved, 0, 1); !s.ImplyBecause(p.causes, verdict) {
				return false
			}
		}
	}
	return true
}

// judge returns what follows of a pair, for the reason in causes, or else True.
func (p *likenesses) judge(s *engine.Solver, pair *likeness) model.Lit {
	isWithin, isWanted := pair.way&formula.Within != 0, s.IsTrue(pair.holds)
	isOneWhole, isOtherWhole := p.isWhole(pair.one), p.isWhole(pair.other)
	p.causes = p.causes[:0]
	switch group := p.joined.Of[pair.one]; {
	case group >= 0 && group == p.joined.Of[pair.other] && pair.way&formula.NoTurn != 0:
		p.causes = p.joined.AppendPath(p.causes, int32(pair.one), int32(pair.other))
		return pair.holds
	case (isWanted || isOtherWhole) && !p.fits(s, pair.one, p.possible, pair.other, pair.way):
		p.citeHeld(pair.one)
		p.citeFence(s, pair.other)
	case !isWithin && (isWanted || isOneWhole) && !p.fits(s, pair.other, p.possible, pair.one, pair.way):
		p.citeHeld(pair.other)
		p.citeFence(s, pair.one)
	case isOneWhole && (isWithin && p.fits(s, pair.one, p.joined, pair.other, pair.way) || !isWithin && isOtherWhole):
		p.citeHeld(pair.one)
		p.citeFence(s, pair.one)
		if p.citeHeld(pair.other); !isWithin {
			p.citeFence(s, pair.other)
		}
		return pair.holds
	default:
		return model.True
	}
	return pair.holds.Not()
}

func cellsIn(f *engine.Fragments, cell int) []int32 {
	if f.Of[cell] < 0 {
		return nil
	}
	return f.All[f.Of[cell]].Nodes
}

func (p *likenesses) isWhole(cell int) bool {
	return len(cellsIn(p.joined, cell)) == len(cellsIn(p.possible, cell))
}

// fits reports whether all that one cell's group holds can be laid within the fragment of another.
func (p *likenesses) fits(s *engine.Solver, one int, f *engine.Fragments, other, way int) bool {
	held, room := cellsIn(p.joined, one), cellsIn(f, other)
	if len(held) <= 1 || len(held) > len(room) {
		return len(held) <= len(room)
	}
	for _, target := range room {
		for symmetry := range board.Symmetries {
			if way>>symmetry&1 == 1 && !slices.ContainsFunc(held[1:], func(cell int32) bool {
				s.Work++
				landing := image(p.Grid, int(cell), int(held[0]), int(target), symmetry)
				return landing == board.None || f.Of[landing] != f.Of[other]
			}) {
				return true
			}
		}
	}
	return false
}

func (p *likenesses) citeHeld(cell int) {
	if f := p.joined; f.Of[cell] >= 0 {
		p.causes = f.AppendBonds(p.causes, f.All[f.Of[cell]])
	}
}

func (p *likenesses) citeFence(s *engine.Solver, cell int) {
	if f := p.possible; f.Of[cell] >= 0 {
		p.causes = f.AppendFence(s, p.causes, f.All[f.Of[cell]])
	} else {
		p.causes = append(p.causes, p.open[cell].Not())
	}
}
