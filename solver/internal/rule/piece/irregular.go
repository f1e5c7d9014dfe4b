package piece

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("no-rectangles", rule.Nothing, "No group of {of} cells is a rectangle.", &NoRectangles{})
}

// NoRectangles keeps the groups of a class from being rectangles, squares and single cells included.
type NoRectangles struct {
	Of board.Class `json:"of" doc:"The cells that make up the groups."`
}

// Post implements rule.Rule. Small rectangles are ruled out in advance, and others when they turn up.
func (r *NoRectangles) Post(m *model.Model) {
	const smallArea = 6
	in := m.In(r.Of)
	var pattern []model.Lit
	for corner := range m.Size {
		top, left := m.RowCol(corner)
		for height := 1; height <= min(smallArea, m.Height-top); height++ {
			for width := 1; width <= min(smallArea/height, m.Width-left); width++ {
				pattern = pattern[:0]
				for i := range (height + 2) * (width + 2) {
					row, col := i/(width+2)-1, i%(width+2)-1
					if inRows, inCols := row >= 0 && row < height, col >= 0 && col < width; inRows || inCols {
						pattern = append(pattern, in.At(m.Index(top+row, left+col)).Is(inRows && inCols))
					}
				}
				m.Why("the group of {of} cells at {at} cannot be a rectangle", corner).
					Breaks("the group of {of} cells at {at} is shut in as a rectangle").Never(pattern...)
			}
		}
	}
	m.Why("")
	m.Engine.Add(&irregular{m.Width, engine.NewFragments(m.PlainGraph(), in)}, m.Gate(), engine.Slow, in, engine.Negated(in))
}

type irregular struct {
	width int
	*engine.Fragments
}

func (p *irregular) Propagate(s *engine.Solver) bool {
	p.Scan(s)
	for _, group := range p.All {
		if !group.Closed {
			continue
		}
		left, right := p.width, 0
		for _, node := range group.Nodes {
			left, right = min(left, int(node)%p.width), max(right, int(node)%p.width)
		}
		rows := int(slices.Max(group.Nodes))/p.width - int(group.Nodes[0])/p.width + 1
		if len(group.Nodes) == rows*(right-left+1) {
			return s.ImplyBecause(p.AppendOutline(s, nil, group), model.False)
		}
	}
	return true
}

// Check implements rule.Rule.
func (r *NoRectangles) Check(a *board.Answer, fault rule.Fault) {
	for _, group := range a.Groups(r.Of) {
		if _, _, width, height := bounds(a.Grid, group); len(group) == width*height {
			fault(group...)
		}
	}
}
