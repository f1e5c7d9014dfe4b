package piece

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("one-group-each", rule.Nothing,
		"Each group of {of} cells holds all the {clue} clues of one value, and none of another.", &OneGroupEach{})
}

// OneGroupEach pairs off the groups of a class with the values of clues, as in Dominion.
type OneGroupEach struct {
	Of   board.Class `json:"of" doc:"The cells that make up the groups."`
	Clue board.Kind  `json:"clue" at:"cell" value:"number" doc:"The kind of clue. One with no number says nothing."`
}

// Post implements rule.Rule.
func (r *OneGroupEach) Post(m *model.Model) {
	t := newTerritories(divide(m, r.Of))
	var values []int
	for _, first := range m.CluesOf(r.Clue) {
		if first.Number == board.None || slices.Contains(values, first.Number) {
			continue
		}
		values = append(values, first.Number)
		t.stake(first.Cell, m.Size, func(int) bool { return true })
		m.WhyClue(first, "the group of {clue} is connected, and takes in the {of} cells beside it")
		m.Clause(t.own[first.Cell])
		m.Clause(t.in[first.Cell])
		t.settle(1, m.Size)
		for _, clue := range m.CluesOf(r.Clue) {
			if clue.Number == first.Number && clue != first {
				m.WhyClue(clue, "{clue} is in the same group as {other}").Also(first).Clause(t.own[clue.Cell])
			}
		}
	}
	t.partition()
}

// Check implements rule.Rule.
func (r *OneGroupEach) Check(a *board.Answer, fault rule.Fault) {
	groups, groupOf := piecesIn(a, r.Of)
	values := slices.Repeat([]int{board.None}, len(groups))
	for _, clue := range a.CluesOf(r.Clue) {
		switch i := groupOf[clue.Cell]; {
		case clue.Number == board.None, i != board.None && values[i] == clue.Number:
		case i == board.None || values[i] != board.None || slices.Contains(values, clue.Number):
			fault(clue.Cell)
		default:
			values[i] = clue.Number
		}
	}
	for i, value := range values {
		if value == board.None {
			fault(groups[i]...)
		}
	}
}
