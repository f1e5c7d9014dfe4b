package shade

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
)

func init() {
	rule.Register("reach-rim", rule.Nothing, "Every group of {of} cells reaches the rim.", &ReachRim{})
}

// ReachRim leaves no group of a class enclosed. The edge of a hole is rim too.
type ReachRim struct {
	Of board.Class `json:"of" doc:"The cells that may not be enclosed."`
}

// Post implements rule.Rule.
func (r *ReachRim) Post(m *model.Model) {
	in, edges := m.In(r.Of), slices.Clip(m.CellGraph(nil).Edges)
	for cell := range m.Size {
		if m.OnRim(cell) {
			edges = append(edges, engine.Edge{From: int32(cell), To: int32(m.Size)})
		}
	}
	m.Sets("only way out: the {of} cells at {held} can reach the rim only through {new}").
		Clears("cut off: no path of {of} cells can lead from {new} to the rim").
		Breaks("the {of} cells at {held} are cut off from the rim")
	m.Connected(engine.NewGraph(m.Size+1, edges), append(slices.Clip(in), model.True))
	// Round a hole, two colours can cross without meeting.
	if m.IsWhole() && m.IsConnected(m.In(r.Of.Not())) {
		basic.PostNoCheckerboard(m, in, m.In(r.Of.Not()))
	}
}

// Check implements rule.Rule.
func (r *ReachRim) Check(a *board.Answer, fault rule.Fault) {
	for _, group := range a.Groups(r.Of) {
		if !slices.ContainsFunc(group, a.OnRim) {
			fault(group...)
		}
	}
}
