package line

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("pointed", rule.Nothing, "Each {clue} that has a number has a direction too.", &Pointed{})
}

// Pointed lets no answer stand while a clue that should point somewhere has only its number.
type Pointed struct {
	Clue board.Kind `json:"clue" at:"cell" value:"tuple(choice number)" doc:"The kind of clue."`
}

// Post implements rule.Rule.
func (r *Pointed) Post(m *model.Model) {
	for _, clue := range m.CluesOf(r.Clue) {
		if _, points, number := clue.Arrow(); !points && number != board.None {
			m.WhyClue(clue, "{clue} has a number, and so needs a direction").Clause()
		}
	}
}

// Check implements rule.Rule.
func (r *Pointed) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		if _, points, number := clue.Arrow(); !points && number != board.None {
			fault(clue.Cell)
		}
	}
}
