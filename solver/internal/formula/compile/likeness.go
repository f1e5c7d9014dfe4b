package compile

import (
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
	precedents       engine.Precedents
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
		if w.bySides {
			c.m.Facts.Add(model.ShapesMatter, "")
		}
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
	p.precedents.Forget()
	for i := 0; i < len(p.pairs) && s.Breathe(); i++ {
		s.Work++
		pair := &p.pairs[i]
		if pair.isProved.At[0] == 1 {
			continue
		}
		isDecided, holds := p.decide(s, pair)
		if !holds {
			return false
		}
		if isDecided {
			s.Set(pair.isProved, 0, 1)
		}
	}
	return true
}

func (p *likenesses) decide(s *engine.Solver, pair *likeness) (isDecided, holds bool) {
	caseOf := func(cell int) int32 {
		if group := p.joined.Of[cell]; group >= 0 {
			return group
		}
		return ^int32(cell)
	}
	switch one, other := caseOf(pair.one), caseOf(pair.other); {
	case one >= 0 && one == other && pair.way&formula.NoTurn != 0:
		return true, p.joined.ImplyByPath(s, int32(pair.one), int32(pair.other), pair.holds)
	case s.IsTrue(pair.holds) || p.isWhole(pair.one) || p.isWhole(pair.other):
		return p.precedents.Decide(s, pair.holds, engine.Case{one, other, int32(pair.way)}, func() (model.Lit, []model.Lit) {
			p.causes = p.causes[:0]
			verdict := p.judge(s, pair)
			return verdict, p.causes
		})
	}
	return false, true
}

// judge returns the verdict on a pair, and leaves its reason in causes.
func (p *likenesses) judge(s *engine.Solver, pair *likeness) model.Lit {
	switch isWithin := pair.way&formula.Within != 0; {
	case !p.fits(s, pair.one, p.possible, pair.other, pair.way):
		p.citeHeld(pair.one)
		p.citeFence(s, pair.other)
	case !isWithin && !p.fits(s, pair.other, p.possible, pair.one, pair.way):
		p.citeHeld(pair.other)
		p.citeFence(s, pair.one)
	case p.isWhole(pair.one) && (isWithin && p.fits(s, pair.one, p.joined, pair.other, pair.way) || !isWithin && p.isWhole(pair.other)):
		p.citeHeld(pair.one)
		p.citeFence(s, pair.one)
		if p.citeHeld(pair.other); !isWithin {
			p.citeFence(s, pair.other)
		}
		return model.True
	default:
		return engine.Undecided
	}
	return model.False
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
			if way>>symmetry&1 == 0 {
				continue
			}
			// The furthest cells are the likeliest to miss.
			next := len(held) - 1
			for ; next > 0; next-- {
				if landing := image(p.Grid, int(held[next]), int(held[0]), int(target), symmetry); landing == board.None || f.Of[landing] != f.Of[other] {
					break
				}
			}
			if s.Work += int64(len(held) - next); next == 0 {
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
