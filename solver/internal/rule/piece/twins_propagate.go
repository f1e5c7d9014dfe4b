package piece

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// twins finds, for each finished half, the places where a copy of it could still lie against it,
// and draws the borders on which they all agree.
type twins struct {
	*board.Grid
	tinted board.Set
	halves *engine.Fragments
	links  [][len(board.Sides)]model.Lit
	labels []model.Cells
	// settled is 1 at the first cell of a half whose whole piece is known and right.
	settled engine.Ints

	// The rest is for the half in hand.
	half                  engine.Fragment
	label                 model.Cells
	anchors, image        []int
	turned                []board.Offset
	causes, needs, agreed []model.Lit
	fits                  int
	// Each of these holds the clock's reading when a cell was last in a copy, or was tried as a copy's first cell,
	// and when a variable last joined the causes.
	inImage, tried, cited []int
	clock, began          int
}

func addTwins(d division, tinted board.Set, halves *engine.Graph, labels []model.Cells) {
	p := &twins{
		Grid: d.Grid, tinted: tinted, labels: labels, halves: engine.NewFragments(halves, d.in), settled: d.Engine.NewInts(d.Size),
		links: make([][len(board.Sides)]model.Lit, d.Size), inImage: make([]int, d.Size), tried: make([]int, d.Size), cited: make([]int, d.Engine.Vars()),
	}
	for cell := range p.links {
		for _, side := range board.Sides {
			p.links[cell][side] = d.link(cell, side)
		}
	}
	joins := d.graph().Lits()
	d.Engine.Add(p, d.Gate(), engine.Slow, joins, engine.Negated(joins))
}

func (p *twins) Propagate(s *engine.Solver) bool {
	p.halves.Scan(s)
	for _, p.half = range p.halves.All {
		if !p.half.Closed || p.settled.At[p.half.Nodes[0]] != 0 {
			continue
		}
		p.begin(s)
		p.tryCopies(s)
		if p.fits == 0 {
			return s.ImplyBecause(p.causes, model.False)
		}
		if !s.ImplyBecause(p.causes, p.agreed...) {
			return false
		}
	}
	return true
}

func (p *twins) inHalf(cell int) bool { return p.halves.Of[cell] == p.halves.Of[p.half.Nodes[0]] }

// begin finds the half's label, and the anchors: cells of which any copy must cover one.
func (p *twins) begin(s *engine.Solver) {
	p.clock++
	p.began, p.fits, p.label, p.anchors = p.clock, 0, nil, p.anchors[:0]
	p.causes = p.halves.AppendOutline(s, p.causes[:0], p.half)
	for _, label := range p.labels {
		if lit := label[p.half.Nodes[0]]; s.IsTrue(lit) {
			p.label, p.causes = label, append(p.causes, lit)
		}
	}
	outline := len(p.causes)
	for _, cell := range p.half.Nodes {
		for side, link := range p.links[cell] {
			switch next := p.Next(int(cell), board.Direction(side)); {
			case link == model.False || p.tinted[next] == p.tinted[cell]:
			case s.IsTrue(link):
				p.anchors, p.causes = append(p.anchors[:0], next), append(p.causes[:outline], link)
				return
			case s.IsFalse(link):
				p.causes = append(p.causes, link.Not())
			default:
				p.anchors = append(p.anchors, next)
			}
		}
	}
}

// tryCopies counts the copies that fit, until it is clear that they agree on nothing.
func (p *twins) tryCopies(s *engine.Solver) {
	for symmetry := range board.Symmetries {
		p.turned = p.turned[:0]
		for _, cell := range p.half.Nodes {
			row, col := p.RowCol(int(cell))
			p.turned = append(p.turned, board.Offset{Row: row, Col: col}.Turned(symmetry))
		}
		p.clock++
		round := p.clock
		for _, anchor := range p.anchors {
			row, col := p.RowCol(anchor)
			s.Work += int64(len(p.turned))
			for _, onAnchor := range p.turned {
				down, across := row-onAnchor.Row, col-onAnchor.Col
				first := p.Index(p.turned[0].Row+down, p.turned[0].Col+across)
				if first == board.None || p.tried[first] == round {
					continue
				}
				if p.tried[first] = round; p.layCopy(down, across) && p.judgeCopy(s) && len(p.agreed) == 0 {
					return
				}
			}
		}
	}
}

// layCopy moves the turned half into the image, and reports whether it lands wholly on the other tint.
func (p *twins) layCopy(down, across int) bool {
	p.clock++
	p.image = p.image[:0]
	for _, offset := range p.turned {
		cell := p.Index(offset.Row+down, offset.Col+across)
		if cell == board.None || p.halves.Of[cell] < 0 || p.tinted[cell] == p.tinted[p.half.Nodes[0]] {
			return false
		}
		p.image, p.inImage[cell] = append(p.image, cell), p.clock
	}
	return true
}

// judgeCopy reports whether the half and the image can be one piece. If not, it adds a reason to the causes.
func (p *twins) judgeCopy(s *engine.Solver) bool {
	needs := p.needs[:0]
	for _, cell := range p.image {
		if p.label != nil {
			needs = append(needs, p.label[cell])
		}
		needs = p.appendLinks(needs, cell)
	}
	for _, cell := range p.half.Nodes {
		needs = p.appendLinks(needs, int(cell))
	}
	s.Work += int64(len(needs))
	p.needs = needs
	blame, open := model.True, needs[:0]
	for _, need := range needs {
		switch {
		case s.IsOpen(need):
			open = append(open, need)
		case s.IsTrue(need):
		case p.cited[need.Var()] == p.began || s.LevelOf(need) == 0:
			return false
		case blame == model.True || s.Position(need) < s.Position(blame):
			blame = need.Not()
		}
	}
	if blame != model.True {
		p.causes, p.cited[blame.Var()] = append(p.causes, blame), p.began
		return false
	}
	if p.fits++; p.fits == 1 {
		p.agreed = append(p.agreed[:0], open...)
	}
	p.agreed = slices.DeleteFunc(p.agreed, func(lit model.Lit) bool { return !slices.Contains(open, lit) })
	if len(open) == 0 {
		s.Set(p.settled, p.half.Nodes[0], 1)
	}
	return true
}

// appendLinks appends what the sides of a cell must be for the half and the image to be a piece.
func (p *twins) appendLinks(needs []model.Lit, cell int) []model.Lit {
	for side, link := range p.links[cell] {
		if link != model.False {
			next := p.Next(cell, board.Direction(side))
			needs = append(needs, link.Is(p.inImage[next] == p.clock || p.inHalf(next)))
		}
	}
	return needs
}
