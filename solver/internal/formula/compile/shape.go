package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

func (c *Compiler) sameShape(n *formula.Node) model.Lit {
	lists := [...]*list{c.value(n.Args[0]).list, c.value(n.Args[1]).list}
	if w := c.sharedNetwork(lists[0]); w != nil && w == c.sharedNetwork(lists[1]) {
		return c.likeness(w, lists[0].starts[0], lists[1].starts[0], n.N)
	}
	p := &congruence{Grid: c.Grid, symmetries: n.N, isWithin: n.N&formula.Within != 0, same: c.m.New()}
	for i, l := range lists {
		if p.figures[i].in = c.cellsOf(l); l.groupOf != nil && len(l.starts) == 1 {
			p.figures[i].graph = l.groupOf.graph
		}
	}
	one, other := p.figures[0].in, p.figures[1].in
	c.m.Spend(16 * c.Size)
	if !p.isWithin && lists[0] != lists[1] {
		c.m.Define(func() {
			c.m.If(p.same, func() { c.m.Exactly(slices.Concat(one, engine.Negated(other)), c.Size) })
		})
	}
	c.m.Engine.Add(p, model.True, engine.Slow, one, other, engine.Negated(one), engine.Negated(other), []model.Lit{p.same})
	return p.same
}

// figure is some cells whose shape is still open.
type figure struct {
	in model.Cells
	// graph, if not nil, is one in which the cells are known to be connected.
	graph *engine.Graph
	// held lists those that are known to be in.
	held []int
}

// scan reports whether all of the figure is known.
func (f *figure) scan(s *engine.Solver) (isWhole bool) {
	f.held, isWhole = f.held[:0], true
	for cell, lit := range f.in {
		if s.IsTrue(lit) {
			f.held = append(f.held, cell)
		} else if !s.IsFalse(lit) {
			isWhole = false
		}
	}
	return isWhole
}

// appendOutline appends the true literals that make a whole figure just what it is.
func (f *figure) appendOutline(s *engine.Solver, causes []model.Lit) []model.Lit {
	for cell, lit := range f.in {
		isBeside := func(arc engine.Arc) bool { return s.IsTrue(f.in[arc.To]) }
		if s.IsTrue(lit) || f.graph == nil || len(f.held) == 0 || slices.ContainsFunc(f.graph.At(int32(cell)), isBeside) {
			causes = append(causes, lit.Is(s.IsTrue(lit)))
		}
	}
	return causes
}

// congruence keeps a literal true exactly when two figures have one shape. It looks for a way to lay the first on
// the second. With none left, they differ; with one, and both figures whole, they are the same.
type congruence struct {
	*board.Grid
	figures    [2]figure
	symmetries int  // a bit for each that is allowed
	isWithin   bool // the first figure need only lie within the second
	same       model.Lit
	causes     []model.Lit
	isCited    [2]board.Set
}

func (p *congruence) Propagate(s *engine.Solver) bool {
	one, other := &p.figures[0], &p.figures[1]
	s.Work += int64(p.Size)
	isOneWhole, isOtherWhole := one.scan(s), other.scan(s)
	switch {
	case isOneWhole && isOtherWhole:
		same := (p.isWithin || len(one.held) == len(other.held)) && (len(one.held) == 0 || p.canOverlay(s))
		p.causes = other.appendOutline(s, one.appendOutline(s, p.causes[:0]))
		return s.ImplyBecause(p.causes, p.same.Is(same))
	case p.isWithin && isOneWhole && !s.IsTrue(p.same) && p.liesWithin(s):
		return s.ImplyBecause(one.appendOutline(s, p.causes), p.same)
	case len(one.held) == 0 || s.IsFalse(p.same) || p.canOverlay(s):
		return true
	}
	return s.ImplyBecause(p.causes, p.same.Not())
}

// canOverlay tries to lay one cell of the first figure on each cell, each way round. If none fits, causes says why.
func (p *congruence) canOverlay(s *engine.Solver) bool {
	p.causes = p.causes[:0]
	for i := range p.isCited {
		p.isCited[i] = append(p.isCited[i][:0], make(board.Set, p.Size)...)
	}
	anchor := p.figures[0].held[0]
	p.cite(s, 0, anchor)
	for target, lit := range p.figures[1].in {
		if s.IsFalse(lit) {
			p.cite(s, 1, target)
			continue
		}
		for symmetry := range board.Symmetries {
			if p.symmetries>>symmetry&1 == 1 && p.fits(s, 0, anchor, target, symmetry) &&
				(p.isWithin || p.fits(s, 1, target, anchor, undoing[symmetry])) {
				return true
			}
		}
	}
	return false
}

// liesWithin looks for a place for the first figure among the cells that the second is known to hold. Causes lists them.
func (p *congruence) liesWithin(s *engine.Solver) bool {
	held := p.figures[0].held
	return slices.ContainsFunc(p.figures[1].held, func(target int) bool {
		p.causes = p.causes[:0]
		return !slices.ContainsFunc(held, func(cell int) bool {
			s.Work++
			lit := p.figures[1].in.At(image(p.Grid, cell, held[0], target, 0))
			p.causes = append(p.causes, lit)
			return !s.IsTrue(lit)
		})
	})
}

// image is where a cell lands when its figure is turned, and moved from a cell to a cell.
func image(g *board.Grid, cell, from, to, symmetry int) int {
	step := board.Offset{Row: cell/g.Width - from/g.Width, Col: cell%g.Width - from%g.Width}.Turned(symmetry)
	return g.Index(to/g.Width+step.Row, to%g.Width+step.Col)
}

// undoing gives the symmetry that undoes each: the opposite turn, or the same mirror.
var undoing = [board.Symmetries]int{0, 3, 2, 1, 4, 5, 6, 7}

// fits reports whether all that one figure holds may be in the other, once it is turned and moved from a cell to a cell.
func (p *congruence) fits(s *engine.Solver, which, from, to, symmetry int) bool {
	for _, cell := range p.figures[which].held {
		s.Work++
		if landing := image(p.Grid, cell, from, to, symmetry); s.IsFalse(p.figures[1-which].in.At(landing)) {
			p.cite(s, which, cell)
			p.cite(s, 1-which, landing)
			return false
		}
	}
	return true
}

func (p *congruence) cite(s *engine.Solver, which, cell int) {
	if cell != board.None && !p.isCited[which][cell] {
		lit := p.figures[which].in[cell]
		p.isCited[which][cell], p.causes = true, append(p.causes, lit.Is(s.IsTrue(lit)))
	}
}
