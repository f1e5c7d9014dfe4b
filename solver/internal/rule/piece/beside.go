package piece

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("groups-beside", rule.Nothing, "Each {clue} counts the cells in all the groups of {of} cells that share a side with it.", &GroupsBeside{})
}

// GroupsBeside is Kurotto's rule. The clue's own cell is never counted.
type GroupsBeside struct {
	Of   board.Class `json:"of" doc:"The cells that make up the groups."`
	Clue board.Kind  `json:"clue" at:"cell" value:"number" doc:"The kind of clue."`
	Some bool        `json:"some,omitempty" doc:"A clue with no number needs at least one such cell."`
}

// Post implements rule.Rule.
func (r *GroupsBeside) Post(m *model.Model) {
	t := newTerritories(divide(m, r.Of))
	for _, clue := range m.CluesOf(r.Clue) {
		if clue.Number != board.None {
			t.stake(clue.Cell, clue.Number+1, func(int) bool { return true })
			m.WhyClue(clue, "the groups beside {clue} have {count} cell(s) in all").With(clue.Number).
				Breaks("the groups beside {clue} cannot come to {count} cell(s)").Clause(t.own[clue.Cell])
			t.settle(clue.Number+1, clue.Number+1)
		} else if r.Some {
			m.WhyClue(clue, "{clue} needs a {of} cell beside it").Clause(t.in.Pick(m.Neighbours(clue.Cell))...)
		}
	}
}

// Check implements rule.Rule.
func (r *GroupsBeside) Check(a *board.Answer, fault rule.Fault) {
	groups, groupOf := piecesIn(a, r.Of)
	for _, clue := range a.CluesOf(r.Clue) {
		var few [len(board.Sides)]int
		seen, count := few[:0], 0
		for _, next := range a.Neighbours(clue.Cell) {
			if i := groupOf[next]; i != board.None && !slices.Contains(seen, i) {
				seen, count = append(seen, i), count+len(groups[i])
			}
		}
		if count > 0 && groupOf[clue.Cell] != board.None {
			count--
		}
		if count != clue.Number && (clue.Number != board.None || r.Some && count == 0) {
			fault(clue.Cell)
		}
	}
}
