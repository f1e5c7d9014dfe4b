package line

import (
	"errors"

	"github.com/inkling-solver/inkling/internal/board"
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
	Empty bool   `json:"empty,omitempty" doc:"Drawing nothing at all will do too."`
}

// Validate implements rule.Validator.
func (r *Loop) Validate(layout *board.Layout) error {
	if r.Along == "lines" && layout.Lines != "sides" || r.Along == "borders" && layout.Borders != "all" {
		return errors.New(`a loop needs a genre with "lines": "sides", or "along": "borders" and "borders": "all"`)
	}
	return nil
}

func graphAlong(b *board.Board, along string) *board.Graph {
	if along == "borders" {
		return &b.Borders
	}
	return &b.Lines
}

// Post implements rule.Rule.
func (r *Loop) Post(m *model.Model) {
	g := graphAlong(m.Board, r.Along)
	visited := r.postDegrees(m, g)
	drawn := m.DrawnGraph(g)
	m.Why("the loop cannot close while another part is left outside it").Named("small loop").NoSubloop(drawn)
	m.Why("every part of the loop must be able to reach the rest").Connected(drawn, visited)
	if !r.Empty {
		m.Why("there must be a loop").Clause(drawn.Lits()...)
	}
	if m.Lemmas {
		postFaces(m, r.Along)
	}
}

// postDegrees gives each node no edge or two, and says for each that it has two.
func (r *Loop) postDegrees(m *model.Model, g *board.Graph) []model.Lit {
	nodes := visited(m, r.Along)
	var few [4]model.Lit
	for node, slots := range g.Meeting {
		edges := appendDrawn(few[:0], m, slots)
		if r.Along == "lines" {
			m.Why("the loop passes through {at} with two lines, or not at all", node)
		} else {
			m.Why("the loop neither ends nor branches at a corner", slots...)
		}
		m.AtMost(edges, 2)
		for i, edge := range edges {
			edges[i] = nodes[node].Not()
			m.Clause(edges...)
			edges[i] = edge
		}
	}
	return nodes
}

// Check implements rule.Rule.
func (r *Loop) Check(a *board.Answer, fault rule.Fault) {
	g := graphAlong(a.Board, r.Along)
	for _, slots := range g.Meeting {
		if degree := a.CountDrawn(slots); degree != 0 && degree != 2 {
			fault(DrawnAmong(a, slots)...)
		}
	}
	networks := Networks(a, g)
	if len(networks) == 0 && !r.Empty {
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
