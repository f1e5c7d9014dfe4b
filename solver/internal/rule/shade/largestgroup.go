package shade

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("largest-group", rule.Nothing,
		"Each {clue} is the size of the largest group of {of} cells that is connected inside its room.", &LargestGroup{})
}

// LargestGroup is Akichiwake's rule.
type LargestGroup struct {
	Of     board.Class `json:"of" doc:"The cells that make up groups."`
	Clue   board.Kind  `json:"clue" at:"room" value:"number" doc:"The kind of clue."`
	AtMost bool        `json:"at-most,omitempty" doc:"The number is only a limit, which no group need reach."`
}

// Text implements rule.Worder.
func (r *LargestGroup) Text() string {
	if r.AtMost {
		return "No group of {of} cells that is connected inside a room is larger than that room's {clue}."
	}
	return "Each {clue} is the size of the largest group of {of} cells that is connected inside its room."
}

// Post implements rule.Rule.
func (r *LargestGroup) Post(m *model.Model) {
	in := m.In(r.Of)
	for _, clue := range m.CluesOf(r.Clue) {
		if clue.Number == board.None {
			continue
		}
		graph, lits := roomGraph(m, clue.Cells), in.Pick(clue.Cells)
		m.WhyClue(clue, "no group of {of} cells in {unit} may be larger than {clue}")
		m.Engine.Add(&groupLimit{Graph: graph, nodes: lits, most: clue.Number, groupOf: make([]int32, len(lits))}, m.Gate(), engine.Fast, lits)
		if !r.AtMost && clue.Number > 0 {
			m.WhyClue(clue, "some group of {of} cells in {unit} must be as large as {clue}")
			m.AtLeast(newGroup(m, graph, lits), clue.Number)
		}
	}
}

// groupLimit keeps each connected group of true nodes within a size.
type groupLimit struct {
	*engine.Graph
	nodes []model.Lit
	most  int

	groupOf []int32 // by node: one more than its group, or 0
	order   []int32 // the true nodes group by group, each beside an earlier one of its group
	starts  []int32 // by group: where it is in order
	causes  []model.Lit
}

// Propagate implements engine.Propagator.
func (p *groupLimit) Propagate(s *engine.Solver) bool {
	s.Work += 3 * int64(len(p.nodes))
	clear(p.groupOf)
	p.order, p.starts = p.order[:0], append(p.starts[:0], 0)
	for first, lit := range p.nodes {
		if p.groupOf[first] == 0 && s.IsTrue(lit) {
			if group := p.gather(s, int32(first)); len(group) > p.most {
				return s.ImplyBecause(p.appendLits(p.causes[:0], group[:p.most+1]), model.False)
			}
		}
	}
	for node, lit := range p.nodes {
		if s.IsOpen(lit) && p.wouldOverflow(int32(node)) {
			s.ImplyBecause(p.causes, lit.Not())
		}
	}
	return true
}

func (p *groupLimit) gather(s *engine.Solver, first int32) []int32 {
	start, label := len(p.order), int32(len(p.starts))
	p.groupOf[first], p.order = label, append(p.order, first)
	for i := start; i < len(p.order); i++ {
		for _, arc := range p.At(p.order[i]) {
			if p.groupOf[arc.To] == 0 && s.IsTrue(p.nodes[arc.To]) {
				p.groupOf[arc.To], p.order = label, append(p.order, arc.To)
			}
		}
	}
	p.starts = append(p.starts, int32(len(p.order)))
	return p.order[start:]
}

// wouldOverflow leaves the groups beside a node in causes.
func (p *groupLimit) wouldOverflow(node int32) bool {
	p.causes = p.causes[:0]
	arcs := p.At(node)
arcs:
	for i, arc := range arcs {
		label := p.groupOf[arc.To]
		for _, earlier := range arcs[:i] {
			if p.groupOf[earlier.To] == label {
				continue arcs
			}
		}
		if label != 0 {
			p.causes = p.appendLits(p.causes, p.order[p.starts[label-1]:p.starts[label]])
		}
	}
	return len(p.causes) >= p.most
}

func (p *groupLimit) appendLits(lits []model.Lit, nodes []int32) []model.Lit {
	for _, node := range nodes {
		lits = append(lits, p.nodes[node])
	}
	return lits
}

// Check implements rule.Rule.
func (r *LargestGroup) Check(a *board.Answer, fault rule.Fault) {
	largest := make([]int, len(a.Rooms))
	eachRoomsGroups(a, r.Of, func(room int, groups [][]int) {
		for _, group := range groups {
			largest[room] = max(largest[room], len(group))
		}
	})
	for _, clue := range a.CluesOf(r.Clue) {
		if size := largest[a.RoomOf[clue.Cell]]; clue.Number != board.None && (size > clue.Number || size < clue.Number && !r.AtMost) {
			fault(clue.Cells...)
		}
	}
}
