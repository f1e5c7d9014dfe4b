package piece

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("segments", rule.Nothing, "Each {clue} is {of}, and shows on which sides its group goes on.", &Segments{})
}

// Segments are the parts of ships that Battleships gives.
type Segments struct {
	Of   board.Class `json:"of" doc:"The cells that make up the groups."`
	Clue board.Kind  `json:"clue" at:"cell" value:"choice" doc:"The kind of clue: single; middle; an end, named for the side that it points to; or a bend, named for its outer corner, such as up-left. Any other value shows no sides."`
}

// goesOn returns a bit for each side on which a segment other than a middle has a neighbour, if it says.
func goesOn(word string) (sides int, says bool) {
	outward, points := board.DirectionNamed(word)
	if !points {
		return 0, word == "single"
	}
	rows, cols := outward.Step()
	for _, side := range board.Sides {
		if down, across := side.Step(); down*rows+across*cols < 0 {
			sides |= 1 << side
		}
	}
	return sides, true
}

// Post implements rule.Rule.
func (r *Segments) Post(m *model.Model) {
	in := m.In(r.Of)
	for _, clue := range m.CluesOf(r.Clue) {
		m.WhyClue(clue, "{clue} shows on which sides it goes on").Clause(in[clue.Cell])
		sides, says := goesOn(clue.Value.Word())
		for _, side := range board.Sides {
			next := in.At(m.Next(clue.Cell, side))
			if says {
				m.Clause(next.Is(sides>>side&1 == 1))
			} else if clue.Value.Word() == "middle" {
				m.Clause(next, in.At(m.Next(clue.Cell, side.Clockwise())))
			}
		}
	}
}

// Check implements rule.Rule.
func (r *Segments) Check(a *board.Answer, fault rule.Fault) {
	const upright, level = 1<<board.Up | 1<<board.Down, 1<<board.Left | 1<<board.Right
	in := a.In(r.Of)
	for _, clue := range a.CluesOf(r.Clue) {
		found := 0
		for _, side := range board.Sides {
			if in.Has(a.Next(clue.Cell, side)) {
				found |= 1 << side
			}
		}
		sides, says := goesOn(clue.Value.Word())
		if !in[clue.Cell] || says && found != sides || clue.Value.Word() == "middle" && found&upright != upright && found&level != level {
			fault(clue.Cell)
		}
	}
}
