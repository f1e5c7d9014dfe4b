package line

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func init() {
	rule.Register("turn-count", rule.SideLines, "Each {clue} counts the turns that the line makes in its cells.", &TurnCount{})
	rule.Register("barrier", rule.SideLines, "No line crosses a {clue}.", &Barrier{})
}

// TurnCount counts the cells of a clue that have one level line and one upright line.
type TurnCount struct {
	Clue board.Kind `json:"clue" at:"room,area,cells,outside" value:"number" doc:"The kind of clue."`
}

// Post implements rule.Rule.
func (r *TurnCount) Post(m *model.Model) {
	for _, clue := range m.CluesOf(r.Clue) {
		if clue.Number == board.None {
			continue
		}
		turns := make([]model.Lit, len(clue.Cells))
		for i, cell := range clue.Cells {
			turns[i] = m.Differ(drawn(m, cell, board.Left), drawn(m, cell, board.Right))
			if up, down := drawn(m, cell, board.Up), drawn(m, cell, board.Down); m.Facts.Has(model.LineLoop, "") {
				m.Parity(up, down, turns[i])
			} else {
				turns[i] = m.And(turns[i], m.Differ(up, down))
			}
		}
		m.WhyClue(clue, "the line turns exactly {count} time(s) in {unit}").With(clue.Number).Exactly(turns, clue.Number)
	}
}

// Check implements rule.Rule.
func (r *TurnCount) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		turns := 0
		for _, cell := range clue.Cells {
			if turnsIn(a, cell) {
				turns++
			}
		}
		if clue.Number != board.None && turns != clue.Number {
			fault(clue.Cells...)
		}
	}
}

func turnsIn(a *board.Answer, cell int) bool {
	return degree(a, cell) == 2 && a.Drawn(a.Line(cell, board.Left)) != a.Drawn(a.Line(cell, board.Right))
}

// Barrier keeps lines off the sides that hold a clue.
type Barrier struct {
	Clue board.Kind `json:"clue" at:"side" doc:"The kind of clue."`
}

func lineUnder(b *board.Board, clue *board.Clue) int {
	return b.LineAt(puzzle.Between(clue.At[0], clue.At[1]))
}

// Post implements rule.Rule.
func (r *Barrier) Post(m *model.Model) {
	for _, clue := range m.CluesOf(r.Clue) {
		m.WhyClue(clue, "no line crosses {clue}").Clause(m.Drawn(lineUnder(m.Board, clue)).Not())
	}
}

// Check implements rule.Rule.
func (r *Barrier) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		if slot := lineUnder(a.Board, clue); a.Drawn(slot) {
			fault(slot)
		}
	}
}

// Give implements rule.Giver.
func (r *Barrier) Give(b *board.Board, give func(clue *board.Clue, slot, value int)) {
	for _, clue := range b.CluesOf(r.Clue) {
		if slot := lineUnder(b, clue); slot != board.None {
			give(clue, slot, 0)
		}
	}
}
