package sudoku

import (
	"errors"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
	"github.com/inkling-solver/inkling/solver/internal/rule/digit"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func init() {
	rule.Register("candidates", rule.Numbers, "A cell with a {clue} holds one of the numbers that it lists, or an odd or even one.", &Candidates{})
	rule.Register("includes", rule.Numbers, "The cells of each {clue} hold all the numbers that it lists, as often as it lists them.", &Includes{})
	rule.Register("extreme", rule.Numbers, "The number of each {clue} is {is} than those of its side neighbours that have no such clue.", &Extreme{})
	rule.Register("index", rule.Numbers, "The number of each {clue} says where in its {in} the number of its own position stands.", &Index{})
}

// Candidates narrows the numbers that a cell may hold.
type Candidates struct {
	Clue board.Kind `json:"clue" value:"none,list(number)" doc:"The kind of clue, which may list the numbers."`
	Only string     `json:"only,omitempty" enum:"odd,even" doc:"The number must also be odd, or even."`
}

// Validate implements rule.Validator.
func (r *Candidates) Validate(layout *board.Layout) error {
	if r.Only == "" && layout.ClueKind(r.Clue).Value == nil {
		return errors.New(`give "only", or a clue that lists numbers`)
	}
	return nil
}

// Text implements rule.Worder.
func (r *Candidates) Text() string {
	if r.Only != "" {
		return "Each {clue} holds an {only} number."
	}
	return "A cell with {clue} holds one of them."
}

func (r *Candidates) allows(clue *board.Clue, n int) bool {
	return n != board.None && r.Only != [...]string{"odd", "even"}[n%2] &&
		(!clue.Value.IsList() || slices.ContainsFunc(clue.Value.Items(), puzzle.Number(n).Equal))
}

// Post implements rule.Rule.
func (r *Candidates) Post(m *model.Model) {
	text := "{clue} holds an {only} number"
	if r.Only == "" {
		text = "{clue} are all that its cell may hold"
	}
	for _, clue := range m.CluesOf(r.Clue) {
		m.WhyClue(clue, text)
		postNumbered(m, clue.Cells)
		for _, cell := range clue.Cells {
			for n := m.Least; n <= m.Most; n++ {
				if !r.allows(clue, n) {
					m.Never(m.Holds(cell, n))
				}
			}
		}
	}
}

// Check implements rule.Rule.
func (r *Candidates) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		for _, cell := range clue.Cells {
			if !r.allows(clue, a.Number(cell)) {
				fault(cell)
			}
		}
	}
}

// Includes is the quadruple.
type Includes struct {
	Clue board.Kind `json:"clue" value:"list(number)" doc:"The kind of clue."`
}

func timesListed(clue *board.Clue, n int) (times int) {
	for _, item := range clue.Value.Items() {
		if board.NumberOr(item, board.None) == n {
			times++
		}
	}
	return times
}

// Post implements rule.Rule.
func (r *Includes) Post(m *model.Model) {
	for _, clue := range m.CluesOf(r.Clue) {
		m.WhyClue(clue, "the cells of {clue} hold all of its numbers")
		cells, listed := uniqueCells(clue.Cells), 0
		spares := make([][]model.Lit, len(cells))
		for i, item := range clue.Value.Items() {
			if n, ok := item.Number(); ok && !slices.ContainsFunc(clue.Value.Items()[:i], item.Equal) {
				holders := digit.Holders(m, cells, n, nil)
				m.AtLeast(holders, timesListed(clue, n))
				listed += timesListed(clue, n)
				for at, holder := range holders {
					spares[at] = append(spares[at], holder)
				}
			}
		}
		// The listed numbers take up cells, which a player sees at once and the counts alone do not.
		taken := make([]model.Lit, len(cells))
		for at := range taken {
			taken[at] = m.Or(spares[at]...)
		}
		m.AtLeast(taken, listed)
	}
}

// Check implements rule.Rule.
func (r *Includes) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		unused := uniqueCells(clue.Cells)
		for _, item := range clue.Value.Items() {
			n, isNumber := item.Number()
			if i := slices.IndexFunc(unused, func(cell int) bool { return a.Number(cell) == n }); isNumber && i < 0 {
				fault(clue.Cells...)
				break
			} else if isNumber {
				unused = slices.Delete(unused, i, i+1)
			}
		}
	}
}

// Extreme is the minimum or maximum cell, also called a fortress.
type Extreme struct {
	Clue board.Kind `json:"clue" at:"cell" doc:"The kind of clue."`
	Is   string     `json:"is" enum:"less,greater" doc:"How it compares."`
}

func (r *Extreme) eachPair(b *board.Board, visit func(clue *board.Clue, less, greater int)) {
	covered := basic.Covered(b, r.Clue)
	for _, clue := range b.CluesOf(r.Clue) {
		for _, next := range b.Neighbours(clue.Cell) {
			switch {
			case covered[next]:
			case r.Is == "less":
				visit(clue, clue.Cell, next)
			default:
				visit(clue, next, clue.Cell)
			}
		}
	}
}

// Post implements rule.Rule.
func (r *Extreme) Post(m *model.Model) {
	var current *board.Clue
	r.eachPair(m.Board, func(clue *board.Clue, less, greater int) {
		if clue != current {
			current = clue
			m.WhyClue(clue, "{clue} is {is} than its unmarked neighbours")
		}
		digit.PostPair(m, less, greater, isLess)
	})
}

// Check implements rule.Rule.
func (r *Extreme) Check(a *board.Answer, fault rule.Fault) {
	r.eachPair(a.Board, func(_ *board.Clue, less, greater int) {
		if high := a.Number(greater); high != board.None && a.Number(less) >= high {
			fault(less, greater)
		}
	})
}

// Index is the indexing cell: a 7 in the third cell of a row puts a 3 in the seventh.
type Index struct {
	Clue board.Kind `json:"clue" at:"cell,area,cells" doc:"The kind of clue."`
	In   string     `json:"in" enum:"row,column,room" doc:"The unit, whose cells are counted from 1 in reading order."`
}

// eachCell visits the indexing cells that are in a unit, with their positions.
func (r *Index) eachCell(b *board.Board, visit func(clue *board.Clue, unit []int, position int)) {
	for _, clue := range b.CluesOf(r.Clue) {
		for _, cell := range clue.Cells {
			row, col := b.RowCol(cell)
			unit := b.Rows[row]
			if r.In == "column" {
				unit = b.Columns[col]
			} else if r.In == "room" && b.RoomOf[cell] != board.None {
				unit = b.Rooms[b.RoomOf[cell]]
			} else if r.In == "room" {
				continue
			}
			visit(clue, unit, slices.Index(unit, cell)+1)
		}
	}
}

// Post implements rule.Rule.
func (r *Index) Post(m *model.Model) {
	r.eachCell(m.Board, func(clue *board.Clue, unit []int, position int) {
		cell, isHouse := unit[position-1], m.Facts.HousesAround(unit) != nil
		m.WhyClue(clue, "{clue} says where {unit} has its {n}", unit...).With(position)
		pointers := make([]model.Lit, len(unit))
		for i, target := range unit {
			pointers[i] = m.Holds(cell, i+1)
			if m.Implies(pointers[i], m.Holds(target, position)); isHouse {
				m.Implies(m.Holds(target, position), pointers[i])
			}
		}
		m.Clause(pointers...)
	})
}

// Check implements rule.Rule.
func (r *Index) Check(a *board.Answer, fault rule.Fault) {
	r.eachCell(a.Board, func(_ *board.Clue, unit []int, position int) {
		cell := unit[position-1]
		if n := a.Number(cell); n < 1 || n > len(unit) {
			fault(cell)
		} else if a.Number(unit[n-1]) != position {
			fault(cell, unit[n-1])
		}
	})
}
