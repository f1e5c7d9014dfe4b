package shade

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("fall-to-half", rule.Nothing,
		"If each group of {of} cells fell straight down as a rigid stone, they would fill exactly the lower half of the board.", &FallToHalf{})
}

// FallToHalf is Stostone's rule. Stones fall past blocked cells, and a board of odd height has no answer.
type FallToHalf struct {
	Of board.Class `json:"of" doc:"The cells that make up stones."`
}

// Post implements rule.Rule. A cell lands on top of all that are below it in its column, so two cells
// of one stone stay level exactly when they have equally many below.
func (r *FallToHalf) Post(m *model.Model) {
	if m.Height%2 == 1 {
		m.Why("a board of odd height has no lower half").Clause()
		return
	}
	in, half := m.In(r.Of), m.Height/2
	below := make([][]model.Lit, m.Size)
	for _, column := range m.Columns {
		count := []model.Lit{model.True}
		for row, cell := range slices.Backward(column) {
			below[cell], count = count, m.AddUnary(count, []model.Lit{model.True, in[cell]}, min(m.Height-row, half+1))
		}
		m.Why("{unit} needs exactly {count} {of} cell(s) to fill its lower half", column...).With(half)
		m.Clause(count[half])
		m.Clause(count[half+1].Not())
	}
	for cell := range m.Size - m.Width {
		next := m.Next(cell, board.Right)
		if next == board.None {
			continue
		}
		m.Why("if {places} are one stone they fall together, so equally many {of} cells lie below each", cell, next)
		joined := m.And(in[cell], in[next])
		for n := 1; n < len(below[cell]); n++ {
			m.Never(joined, below[cell][n], below[next][n].Not())
			m.Never(joined, below[next][n], below[cell][n].Not())
		}
	}
}

// Check implements rule.Rule. It drops the stones a row at a time.
func (r *FallToHalf) Check(a *board.Answer, fault rule.Fault) {
	stones := a.Groups(r.Of)
	filled, fallen := a.In(r.Of), make([]int, len(stones))
	lay := func(stone int, present bool) {
		for _, cell := range stones[stone] {
			filled[cell+fallen[stone]] = present
		}
	}
	for moved := true; moved; {
		moved = false
		for stone, cells := range slices.Backward(stones) {
			rests := func(cell int) bool {
				under := cell + fallen[stone] + a.Width
				return under >= a.Size || filled[under]
			}
			for lay(stone, false); !slices.ContainsFunc(cells, rests); moved = true {
				fallen[stone] += a.Width
			}
			lay(stone, true)
		}
	}
	for _, column := range a.Columns {
		if half := a.Height / 2; filled.Count(column) != half || filled.Count(column[half:]) != a.Height-half {
			fault(column...)
		}
	}
}
