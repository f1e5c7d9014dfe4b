package digit

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("spacing", rule.Numbers, "Two equal numbers in a row or column have at least that many cells between them.", &Spacing{})
	rule.Register("successors-touch", rule.Numbers, "Each number touches the one before it and the one after it, if the board has them.", &SuccessorsTouch{})
}

// Spacing is the rule of Ripple Effect.
type Spacing struct{}

// Post implements rule.Rule.
func (*Spacing) Post(m *model.Model) {
	var holders []model.Lit
	for _, line := range slices.Concat(m.Rows, m.Columns) {
		for n := max(m.Least, 1); n <= m.Most; n++ {
			m.Why("in {unit}, two {n}s need at least {count} cell(s) between them", line...).With(n).Weighs(model.Tacit)
			holders = Holders(m, line, n, holders)
			for i, holder := range holders {
				for j := i + 1; j <= i+n && j < len(holders) && !m.Engine.IsFalse(holder); j++ {
					m.Never(holder, holders[j])
				}
			}
		}
	}
}

// Check implements rule.Rule.
func (*Spacing) Check(a *board.Answer, fault rule.Fault) {
	for cell := range a.Size {
		n := a.Number(cell)
		for _, d := range [...]board.Direction{board.Right, board.Down} {
			for next, steps := a.Next(cell, d), 1; next != board.None && steps <= n; next, steps = a.Next(next, d), steps+1 {
				if a.Number(next) == n {
					fault(cell, next)
				}
			}
		}
	}
}

// SuccessorsTouch chains the numbers into a path, as in Hidato. The chain ends at the greatest number that the
// open cells can count up to.
type SuccessorsTouch struct {
	Corners bool `json:"corners,omitempty" doc:"They may touch at a corner."`
}

func (r *SuccessorsTouch) touching(b *board.Board, cell int) []int {
	if r.Corners {
		return b.Around(cell)
	}
	return b.Neighbours(cell)
}

func lastOfChain(b *board.Board) int {
	return min(b.Most, (&EachOnce{BySize: true}).greatest(b, slices.Concat(b.Rows...)))
}

// Post implements rule.Rule.
func (r *SuccessorsTouch) Post(m *model.Model) {
	var holders []model.Lit
	for n, last := m.Least, lastOfChain(m.Board); n < last; n++ {
		m.Why("the {n} must touch the number after it").With(n).Breaks("the {n} cannot touch the number after it")
		for cell := range m.Size {
			for _, step := range [...][2]int{{n, n + 1}, {n + 1, n}} {
				if held := m.Holds(cell, step[0]); !m.Engine.IsFalse(held) {
					holders = Holders(m, r.touching(m.Board, cell), step[1], holders)
					m.Implies(held, holders...)
				}
			}
		}
	}
}

// Check implements rule.Rule.
func (r *SuccessorsTouch) Check(a *board.Answer, fault rule.Fault) {
	last := lastOfChain(a.Board)
	for cell := range a.Size {
		n := a.Number(cell)
		touches := func(wanted int) bool {
			return slices.ContainsFunc(r.touching(a.Board, cell), func(next int) bool { return a.Number(next) == wanted })
		}
		if n != board.None && (n < last && !touches(n+1) || n > a.Least && n <= last && !touches(n-1)) {
			fault(cell)
		}
	}
}
