package line

import (
	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/model"
	"github.com/inkling-solver/inkling/internal/rule"
)

func init() {
	rule.Register("sides-drawn", rule.Borders, "Each {clue} counts the borders drawn round its cell.", &SidesDrawn{})
}

// SidesDrawn is Slitherlink's clue.
type SidesDrawn struct {
	Clue board.Kind `json:"clue" at:"cell" value:"number" doc:"The kind of clue."`
}

func sidesOf(b *board.Board, cell int) (slots [4]int) {
	for _, d := range board.Sides {
		slots[d] = b.Border(cell, d)
	}
	return slots
}

// Post implements rule.Rule.
func (r *SidesDrawn) Post(m *model.Model) {
	var few [4]model.Lit
	for _, clue := range m.CluesOf(r.Clue) {
		if clue.Number != board.None {
			slots := sidesOf(m.Board, clue.Cell)
			m.WhyClue(clue, "{clue} has exactly {value} of its sides drawn").Exactly(appendDrawn(few[:0], m, slots[:]), clue.Number)
		}
	}
}

// Check implements rule.Rule.
func (r *SidesDrawn) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		if slots := sidesOf(a.Board, clue.Cell); clue.Number != board.None && a.CountDrawn(slots[:]) != clue.Number {
			fault(clue.Cell)
		}
	}
}
