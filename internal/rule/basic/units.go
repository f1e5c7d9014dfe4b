package basic

import (
	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/model"
	"github.com/inkling-solver/inkling/internal/rule"
)

func init() {
	rule.Register("distinct", rule.Numbers, "No number repeats in a {in}.", &Distinct{})
}

// Units returns the cells of each "row", "column" or "room", or of the whole "board".
func Units(b *board.Board, unit string) [][]int {
	switch unit {
	case "row":
		return b.Rows
	case "column":
		return b.Columns
	case "room":
		return b.Rooms
	}
	all := make([]int, b.Size)
	for cell := range all {
		all[cell] = cell
	}
	return [][]int{all}
}

// Distinct keeps numbers from repeating in a unit.
type Distinct struct {
	In string `json:"in" enum:"row,column,room,board" doc:"Where numbers may not repeat."`
}

// Post implements rule.Rule.
func (r *Distinct) Post(m *model.Model) {
	for _, unit := range Units(m.Board, r.In) {
		PostDistinct(m, unit, nil)
	}
}

// PostDistinct keeps numbers from repeating among cells, on the strength of a clue if one is given.
// Where the cells must use every number, it also says that each number has a place.
func PostDistinct(m *model.Model, cells []int, clue *board.Clue) {
	full := len(m.Layout.Cells) == 0 && len(cells) == len(m.States)
	for _, cell := range cells {
		full = full && !m.Blocked(cell)
	}
	why := func(text string, n int) *model.Model {
		if m.Why(text, cells...).With(n); clue != nil {
			m.Also(clue)
		}
		return m
	}
	if Overfull(m.Board, cells) {
		why("{unit}"+TooManyCells, 0).Clause()
	}
	holders := make([]model.Lit, len(cells))
	for n := m.Least; n <= m.Most; n++ {
		for i, cell := range cells {
			holders[i] = m.Holds(cell, n)
		}
		OnlyOne(why("{unit}", n)).AtMost(holders, 1)
		if full {
			NeedsOne(why("{unit}", n)).Clause(holders...)
		}
	}
}

// TooManyCells ends the sentence about a house that is Overfull.
const TooManyCells = " has more cells than there are numbers"

// Overfull reports whether too many of the cells must hold a number for those to differ.
// The search would try every order of the numbers to find that out.
func Overfull(b *board.Board, cells []int) bool {
	open := 0
	for _, cell := range cells {
		if !b.Blocked(cell) {
			open++
		}
	}
	return len(b.Layout.Cells) == 0 && open > len(b.States)
}

// OnlyOne words the present instance, whose text names a house, as the one that keeps its number from repeating.
func OnlyOne(m *model.Model) *model.Model {
	if m.Tagged {
		tag := &m.Tags[len(m.Tags)-1]
		tag.Text, tag.Clears, tag.Breaks = tag.Text+" can hold only one {n}", tag.Text+" already has a {n} at {held}", tag.Text+" has a {n} twice"
	}
	return m.Weighs(model.Tacit)
}

// NeedsOne words the present instance, whose text names a house, as the one that finds its number a place.
func NeedsOne(m *model.Model) *model.Model {
	if m.Tagged {
		tag := &m.Tags[len(m.Tags)-1]
		tag.Text, tag.Sets, tag.Breaks = tag.Text+" needs a {n}", tag.Text+" has only one place left for a {n}", tag.Text+" has no place left for a {n}"
	}
	return m.Named(model.HiddenSingle)
}

// Check implements rule.Rule.
func (r *Distinct) Check(a *board.Answer, fault rule.Fault) {
	for _, unit := range Units(a.Board, r.In) {
		CheckDistinct(a, unit, fault)
	}
}

// CheckDistinct reports each pair of the cells that hold the same number.
func CheckDistinct(a *board.Answer, cells []int, fault rule.Fault) {
	for i, cell := range cells {
		for _, earlier := range cells[:i] {
			if a.Values[cell] == a.Values[earlier] && a.Number(cell) != board.None {
				fault(earlier, cell)
			}
		}
	}
}
