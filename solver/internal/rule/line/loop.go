package line

import (
	"errors"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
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
	g, nodes := graphAlong(m.Board, r.Along), visited(m, r.Along)
	var few [4]model.Lit
	for node, slots := range g.Meeting {
		if r.Along == "lines" {
			m.Why("loop.passes", node)
		} else {
			m.Why("loop.corner", slots...)
		}
		postPassing(m, appendDrawn(few[:0], m, slots), nodes[node])
	}
	edges := m.DrawnGraph(g)
	postOneLoop(m, edges, nodes)
	if !r.Empty {
		m.Why("loop.exists").Clause(edges.Lits()...)
	}
	if m.Lemmas {
		postFaces(m, r.Along)
	}
	if r.Along == "lines" {
		m.Lastly(func() { postEvenLength(m) })
	}
	width := m.Width
	if r.Along == "borders" {
		width++
	}
	if wantsCounting(m, nodes) {
		postCheckerboard(m, width, nodes)
	} else if m.Lemmas {
		const workForCell = 10_000
		m.Later(workForCell*int64(m.Size), func() { postCheckerboard(m, width, nodes) })
	}
}

// wantsCounting says whether to post what follows from counting the visited nodes. No search finds such
// things by itself, but they pay only where those nodes are known.
func wantsCounting(m *model.Model, visited []model.Lit) bool {
	return m.Tagged || m.Lemmas && !slices.ContainsFunc(visited, m.Engine.IsOpen)
}

// postCheckerboard balances the visits to dark and light nodes. Each layer says for each node that it has one more.
func postCheckerboard(m *model.Model, width int, layers ...[]model.Lit) {
	var colours []int
	for _, layer := range layers {
		for node := range layer {
			colours = append(colours, 1-2*((node/width+node%width)%2))
		}
	}
	m.Why("loop.checkerboard").Named("checkerboard").Sum(slices.Concat(layers...), colours, 0, 0)
}

// postOneLoop keeps a graph whose visited nodes have two edges each from falling into several loops.
func postOneLoop(m *model.Model, g *engine.Graph, visited []model.Lit) {
	m.Why("loop.close").Named("small loop").NoSubloop(g)
	m.Why("loop.connected").Connected(g, visited)
}

// Check implements rule.Rule.
func (r *Loop) Check(a *board.Answer, fault rule.Fault) {
	g := graphAlong(a.Board, r.Along)
	for _, slots := range g.Meeting {
		if count := a.CountDrawn(slots); count != 0 && count != 2 {
			fault(drawnAmong(a, slots)...)
		}
	}
	found := networks(a, g)
	if len(found) == 0 && !r.Empty {
		fault()
	}
	basic.FaultAllButLargest(found, fault)
}

// Publish implements model.Publisher.
func (r *Loop) Publish(_ *board.Board, facts *model.Facts) {
	if r.Along == "lines" {
		facts.Add(model.LineLoop, "")
	}
}
