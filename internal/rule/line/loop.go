package line

import (
	"errors"

	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/engine"
	"github.com/inkling-solver/inkling/internal/model"
	"github.com/inkling-solver/inkling/internal/rule"
	"github.com/inkling-solver/inkling/internal/rule/basic"
)

func init() {
	rule.Register("loop", rule.Nothing, "The {along} form one loop, which does not branch or cross itself.", &Loop{Along: "lines"})
}

// Loop makes the lines, or the borders, one closed loop.
type Loop struct {
	Along string `json:"along,omitempty" enum:"lines,borders" doc:"What the loop is made of."`
}

// Validate implements rule.Validator.
func (r *Loop) Validate(layout *board.Layout) error {
	if r.Along == "lines" && layout.Lines != "sides" || r.Along == "borders" && layout.Borders != "all" {
		return errors.New(`a loop needs a genre with "lines": "sides", or "along": "borders" and "borders": "all"`)
	}
	return nil
}

func (r *Loop) graph(b *board.Board) *board.Graph {
	if r.Along == "borders" {
		return &b.Borders
	}
	return &b.Lines
}

// Post implements rule.Rule.
func (r *Loop) Post(m *model.Model) {
	g := r.graph(m.Board)
	visited := r.postDegrees(m, g)
	drawn := m.DrawnGraph(g)
	m.Why("the loop cannot close while another part is left outside it").Named("small loop").NoSubloop(drawn)
	m.Why("every part of the loop must be able to reach the rest").Connected(drawn, visited)
	m.Why("there must be a loop").Clause(drawn.Lits()...)
	if m.Lemmas {
		PostSides(m, r.Along)
	}
}

// postDegrees gives each node no edge or two, and says for each that it has two.
func (r *Loop) postDegrees(m *model.Model, g *board.Graph) (visited []model.Lit) {
	if r.Along == "lines" {
		visited = m.In(board.OnLine)
	}
	var few [4]model.Lit
	for node, slots := range g.Meeting {
		edges := few[:0]
		for _, slot := range slots {
			if lit := m.Drawn(slot); !m.Engine.IsFalse(lit) {
				edges = append(edges, lit)
			}
		}
		if r.Along == "lines" {
			m.Why("the loop passes through {at} with two lines, or not at all", node)
		} else {
			visited = append(visited, m.Or(edges...))
			m.Why("the loop neither ends nor branches at a corner", slots...)
		}
		m.AtMost(edges, 2)
		for i, edge := range edges {
			edges[i] = visited[node].Not()
			m.Clause(edges...)
			edges[i] = edge
		}
	}
	return visited
}

// PostSides is a lemma for closed loops: each face of the grid is inside or outside, and the two differ
// exactly across the loop. It gives the search the parity of every cut. It returns Inside.
func PostSides(m *model.Model, along string) model.Cells {
	inside := Inside(m, along)
	if along == "borders" {
		for _, e := range m.Borders.Edges {
			a, b := m.CellsOf(e.Slot)
			m.Parity(inside.At(a), inside.At(b), m.Drawn(e.Slot))
		}
		return inside
	}
	for _, e := range m.Lines.Edges {
		across := board.Left
		if e.To == m.Next(e.From, board.Right) {
			across = board.Up
		}
		m.Parity(inside[e.From], inside.At(m.Next(e.From, across)), m.Drawn(e.Slot))
	}
	return inside
}

// Inside returns a helper for each face, which PostSides ties to the loop. For borders a face is a cell;
// for lines it is the corner below and to the right of the cell.
func Inside(m *model.Model, along string) model.Cells {
	return m.Shared("inside "+along, func() any {
		inside := make(model.Cells, m.Size)
		for cell := range inside {
			if _, isFace := m.Block(cell); isFace || along == "borders" {
				inside[cell] = m.New()
			} else {
				inside[cell] = engine.False
			}
		}
		return inside
	}).(model.Cells)
}

// Check implements rule.Rule.
func (r *Loop) Check(a *board.Answer, fault rule.Fault) {
	g := r.graph(a.Board)
	for _, slots := range g.Meeting {
		if degree := a.CountDrawn(slots); degree != 0 && degree != 2 {
			fault(DrawnAmong(a, slots)...)
		}
	}
	networks := Networks(a, g)
	if len(networks) == 0 {
		fault()
	}
	basic.FaultAllButLargest(networks, fault)
}

// DrawnAmong returns the slots that are drawn.
func DrawnAmong(a *board.Answer, slots []int) (drawn []int) {
	for _, slot := range slots {
		if a.Drawn(slot) {
			drawn = append(drawn, slot)
		}
	}
	return drawn
}

// Networks groups the drawn slots of a graph that are joined at nodes.
func Networks(a *board.Answer, g *board.Graph) (networks [][]int) {
	seen, order := make([]bool, len(g.Edges)), make([]int, 0, len(g.Edges))
	for i, first := range g.Edges {
		if seen[i] || !a.Drawn(first.Slot) {
			continue
		}
		start, base := len(order), g.Edges[0].Slot
		seen[i], order = true, append(order, first.Slot)
		for next := start; next < len(order); next++ {
			e := g.Edges[order[next]-base]
			for _, node := range [...]int{e.From, e.To} {
				for _, slot := range g.Meeting[node] {
					if !seen[slot-base] && a.Drawn(slot) {
						seen[slot-base], order = true, append(order, slot)
					}
				}
			}
		}
		networks = append(networks, order[start:len(order):len(order)])
	}
	return networks
}
