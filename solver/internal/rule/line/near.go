package line

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
)

func init() {
	rule.Register("near-clue", rule.Nothing, "Each {of} cell is among the eight cells around some {clue}.", &NearClue{})
}

// NearClue keeps a class to the cells that touch a clue by a side or a corner.
type NearClue struct {
	Of   board.Class `json:"of" doc:"The cells that need a clue."`
	Clue board.Kind  `json:"clue" at:"cell" doc:"The kind of clue."`
}

// Post implements rule.Rule.
func (r *NearClue) Post(m *model.Model) {
	near := make(board.Set, m.Size)
	for _, clue := range m.CluesOf(r.Clue) {
		for _, cell := range m.Around(clue.Cell) {
			near[cell] = true
		}
	}
	for cell, member := range m.In(r.Of) {
		if !near[cell] {
			m.Why("{at} is too far from every {kind} to be {of}", cell).Weighs(model.Tacit).Clause(member.Not())
		}
	}
}

// Check implements rule.Rule.
func (r *NearClue) Check(a *board.Answer, fault rule.Fault) {
	clues := basic.Covered(a.Board, r.Clue)
	for cell, member := range a.In(r.Of) {
		if member && clues.Count(a.Around(cell)) == 0 {
			fault(cell)
		}
	}
}
