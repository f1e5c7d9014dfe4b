package line

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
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

// lackingSides says, for each number, why all its other sides are needed.
var lackingSides = [...]string{
	1: "{clue} already has three sides {undrawn}", 2: "{clue} already has two sides {undrawn}",
	3: "{clue} already has one side {undrawn}", 4: "{clue} needs every side",
}

// Pattern implements rule.Recogniser.
func (*SidesDrawn) Pattern(b *board.Board, clues []*board.Clue) string {
	first, last := clues[0], clues[len(clues)-1]
	pair := first.Value.String() + " and " + last.Value.String()
	if first.Number == last.Number {
		pair = first.Value.String() + "s"
	}
	switch {
	case len(clues) == 1 && len(b.Neighbours(first.Cell)) == 2:
		return first.Value.String() + " in a corner"
	case len(clues) != 2 || first.Number != 3 && last.Number != 3:
		return ""
	case slices.Contains(b.Neighbours(first.Cell), last.Cell):
		return "adjacent " + pair
	case slices.Contains(b.Around(first.Cell), last.Cell):
		return "diagonal " + pair
	}
	return ""
}

// Post implements rule.Rule.
func (r *SidesDrawn) Post(m *model.Model) {
	var few [4]model.Lit
	for _, clue := range m.CluesOf(r.Clue) {
		if clue.Number != board.None {
			slots := sidesOf(m.Board, clue.Cell)
			m.WhyClue(clue, "", slots[:]...).Counts("{clue}", clue.Number, "side(s) {drawn}").Sets(lackingSides[min(clue.Number, 4)]).Exactly(appendDrawn(few[:0], m, slots[:]), clue.Number)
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
