package shade

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("uneven-spacing", rule.Nothing, "In a row or column, no three successive {of} cells are evenly spaced.", &UnevenSpacing{})
}

// UnevenSpacing is No Three's rule.
type UnevenSpacing struct {
	Of board.Class `json:"of" doc:"The cells that may not be evenly spaced."`
}

// Post implements rule.Rule.
func (r *UnevenSpacing) Post(m *model.Model) {
	in := m.In(r.Of)
	var otherwise []model.Lit
	for _, line := range rowsAndColumns(m.Board) {
		for gap := 1; 2*gap < len(line); gap++ {
			for middle := gap; middle+gap < len(line); middle++ {
				otherwise = otherwise[:0]
				for i, cell := range line[middle-gap : middle+gap+1] {
					otherwise = append(otherwise, in[cell].Is(i%gap != 0))
				}
				m.Why("{places} are evenly spaced, so they cannot be three successive {of} cells", line[middle-gap], line[middle], line[middle+gap])
				m.Clause(otherwise...)
			}
		}
	}
}

// Check implements rule.Rule.
func (r *UnevenSpacing) Check(a *board.Answer, fault rule.Fault) {
	in := a.In(r.Of)
	for _, line := range rowsAndColumns(a.Board) {
		first, second := board.None, board.None
		for _, third := range line {
			if !in[third] {
				continue
			}
			if first != board.None && second-first == third-second {
				fault(first, second, third)
			}
			first, second = second, third
		}
	}
}
