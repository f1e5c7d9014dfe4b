package piece

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func init() {
	rule.Register("nearest", rule.Nothing, "Each {clue} lists just those directions in which the nearest {of} cells in line with it lie.", &Nearest{})
}

// Nearest is Pentopia's rule. A clue that lists no direction says nothing.
type Nearest struct {
	Of   board.Class `json:"of" doc:"The cells to look for."`
	Clue board.Kind  `json:"clue" at:"cell" value:"list(choice)" doc:"The kind of clue, which lists some of up, right, down and left."`
}

func listedSides(clue *board.Clue) (sides []board.Direction) {
	for _, side := range board.Sides {
		if slices.ContainsFunc(clue.Value.Items(), func(item puzzle.Value) bool { return item.Word() == side.String() }) {
			sides = append(sides, side)
		}
	}
	return sides
}

// Post implements rule.Rule.
func (r *Nearest) Post(m *model.Model) {
	in := m.In(r.Of)
	for _, clue := range m.CluesOf(r.Clue) {
		listed := listedSides(clue)
		if listed == nil {
			continue
		}
		m.WhyClue(clue, "the nearest {of} cells to {clue} are equally far along its arrows, and all others further")
		// Unseen says that nothing has been met on the way out to the ring in hand.
		ring, unseen := [...]int{clue.Cell, clue.Cell, clue.Cell, clue.Cell}, model.True
		for !m.Engine.IsFalse(unseen) {
			for side := range ring {
				ring[side] = m.Next(ring[side], board.Direction(side))
			}
			first := in.At(ring[listed[0]])
			for side, cell := range ring {
				if cell == board.None && slices.Contains(listed, board.Direction(side)) {
					m.Never(unseen)
					first = model.True
				} else if slices.Contains(listed, board.Direction(side)) {
					m.Never(unseen, first, in[cell].Not())
					m.Never(unseen, first.Not(), in[cell])
				} else {
					m.Never(unseen, in.At(cell))
				}
			}
			unseen = m.And(unseen, first.Not())
		}
	}
}

// Check implements rule.Rule.
func (r *Nearest) Check(a *board.Answer, fault rule.Fault) {
	in := a.In(r.Of)
	for _, clue := range a.CluesOf(r.Clue) {
		var nearest []board.Direction
		least := a.Size
		for _, side := range board.Sides {
			if distance := slices.IndexFunc(a.Ray(clue.Cell, side), in.Has); distance >= 0 && distance < least {
				least, nearest = distance, []board.Direction{side}
			} else if distance == least {
				nearest = append(nearest, side)
			}
		}
		if listed := listedSides(clue); listed != nil && !slices.Equal(listed, nearest) {
			fault(clue.Cell)
		}
	}
}
