package piece

import (
	"cmp"
	"errors"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
)

func init() {
	rule.Register("size-between", rule.Borders, "Each piece holds exactly two of the {clue} clues, and its size lies strictly between them.", &SizeBetween{})
}

// SizeBetween is Araf's rule. A question mark stands for any number. Each border must part two pieces.
type SizeBetween struct {
	Clue board.Kind `json:"clue" at:"cell" value:"number" doc:"The kind of clue."`
}

// Validate implements rule.Validator.
func (r *SizeBetween) Validate(layout *board.Layout) error {
	if layout.ClueKind(r.Clue).Stacks {
		return errors.New("the clues cannot be of a kind that stacks")
	}
	return validateDivision(layout, byBorders)
}

// sizesLedBy returns the sizes of a piece that is the territory of one clue and holds another. Each pair has one
// leader: the lower number, or else the earlier question mark. The range is empty the other way round.
func sizesLedBy(g *board.Grid, leader, partner *board.Clue) (least, most int) {
	least = g.Distance(leader.Cell, partner.Cell) + 1
	switch {
	case leader.Number == board.None && (partner.Number != board.None || leader.Index < partner.Index):
		return least, g.Size
	case leader.Number == board.None:
		return least, 0
	}
	return max(least, leader.Number+1), min(g.Size, partner.Number-1)
}

// Post implements rule.Rule.
func (r *SizeBetween) Post(m *model.Model) {
	t, clues := newTerritories(m), m.CluesOf(r.Clue)
	r.postTotals(m, clues)
	for _, leader := range clues {
		least, most, strangers := m.Size, 0, basic.Covered(m.Board, r.Clue)
		var partners []*board.Clue
		m.Spend(len(clues))
		for _, partner := range clues {
			if low, high := sizesLedBy(m.Grid, leader, partner); low <= high && partner != leader {
				least, most, strangers[partner.Cell], partners = min(least, low), max(most, high), false, append(partners, partner)
			}
		}
		if m.Blocked(leader.Cell) {
			m.WhyClue(leader, "").Clause()
		}
		if partners != nil {
			t.stake(leader.Cell, most, func(cell int) bool { return !strangers[cell] })
			r.postPairs(t, leader, partners, least, most)
		}
	}
	t.partition()
}

// postTotals refutes clues that cannot pair off, or whose pieces cannot add up to the board. The search would try every pairing.
func (r *SizeBetween) postTotals(m *model.Model, clues []*board.Clue) {
	var lows, highs []int
	for _, clue := range clues {
		if clue.Number == board.None {
			lows, highs = append(lows, 1), append(highs, m.Size)
		} else {
			lows, highs = append(lows, clue.Number+1), append(highs, min(clue.Number-1, m.Size))
		}
	}
	slices.Sort(lows)
	slices.Sort(highs)
	least, most, area := 0, 0, 0
	for i := range len(clues) / 2 {
		least, most = least+lows[i], most+highs[len(clues)-1-i]
	}
	for cell := range m.Size {
		if !m.Blocked(cell) {
			area++
		}
	}
	switch {
	case len(clues)%2 == 1:
		m.Why("between.odd")
	case least > area || most < area:
		m.Why("between.total")
	default:
		return
	}
	for _, clue := range clues {
		m.Also(clue)
	}
	m.Clause()
}

func (r *SizeBetween) postPairs(t *territories, leader *board.Clue, partners []*board.Clue, least, most int) {
	t.WhyClue(leader, "between.shares")
	for i := 0; t.Tagged && i < len(t.CluesOf(r.Clue)); i++ {
		if other := t.CluesOf(r.Clue)[i]; other != leader && t.Distance(leader.Cell, other.Cell) < most {
			t.Also(other)
		}
	}
	// A partner's cell uses up the room that its number does not allow. That needs no count, but gives hints no words.
	var weights []int
	if leader.Number != board.None && !t.Tagged {
		weights = slices.Repeat([]int{1}, len(t.cells))
		for _, partner := range partners {
			if at := slices.Index(t.cells, partner.Cell); at >= 0 {
				weights[at] += max(0, most+1-partner.Number)
			}
		}
	}
	t.settleWeighted(weights, least, most)
	paired, own := make([]model.Lit, len(partners)), t.own.Pick(t.cells)
	for i, partner := range partners {
		paired[i] = t.own[partner.Cell]
	}
	t.Implies(own[0], paired...)
	t.AtMost(paired, 1)
	if weights != nil {
		return
	}
	atLeast := t.Unary(own, min(most+1, len(own)))
	for i, partner := range partners {
		t.WhyClue(leader, "between.size-between").Also(partner)
		if n := partner.Number; n > 0 && n < len(atLeast) && leader.Number != board.None {
			t.Never(paired[i], atLeast[n])
		} else if n > 0 && n < len(atLeast) {
			t.Clause(append([]model.Lit{paired[i].Not(), atLeast[n].Not()}, atLeast[n+1:min(n+2, len(atLeast))]...)...)
		}
	}
}

// Check implements rule.Rule.
func (r *SizeBetween) Check(a *board.Answer, fault rule.Fault) {
	pieces, pieceOf := checkCluesInEach(a, r.Clue, 2, fault)
	// Two numbers on one side of the size make a lean of 2 or -2.
	lean := make([]int, len(pieces))
	for _, clue := range a.CluesOf(r.Clue) {
		if i := pieceOf[clue.Cell]; i != board.None && clue.Number != board.None {
			side := cmp.Compare(clue.Number, len(pieces[i]))
			if lean[i] += side; side == 0 || lean[i] == 2*side {
				fault(pieces[i]...)
			}
		}
	}
}
