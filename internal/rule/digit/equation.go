package digit

import (
	"slices"

	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/model"
)

// Equation says that the Worths of some cells, each times a factor, add up to a total.
type Equation struct {
	Cells, Factors []int
	Total          int
}

// Plus returns the equation with more cells, each times a factor.
func (e Equation) Plus(factor int, cells ...int) Equation {
	e.Cells, e.Factors = slices.Clone(e.Cells), slices.Clone(e.Factors)
	for _, cell := range cells {
		switch i := slices.Index(e.Cells, cell); {
		case i < 0:
			e.Cells, e.Factors = append(e.Cells, cell), append(e.Factors, factor)
		case e.Factors[i]+factor == 0:
			e.Cells, e.Factors = slices.Delete(e.Cells, i, i+1), slices.Delete(e.Factors, i, i+1)
		default:
			e.Factors[i] += factor
		}
	}
	return e
}

// SumOf adds up the Worths of some cells.
func SumOf(a *board.Answer, cells []int) (sum int) {
	for _, cell := range cells {
		sum += Worth(a, cell)
	}
	return sum
}

// group is some cells of an equation that share a factor and a house, with the bounds of their sum.
type group struct {
	cells               []int
	factor, least, most int
}

// reach returns the bounds of what the group adds to its equation.
func (g group) reach() (least, most int) {
	return min(g.factor*g.least, g.factor*g.most), max(g.factor*g.least, g.factor*g.most)
}

// Post requires the equation. Cells that share a house are added as one, by their combinations.
func (e Equation) Post(m *model.Model) {
	groups := e.groups(m)
	if len(groups) == 1 && groups[0].factor == 1 && len(groups[0].cells) > 1 {
		PostCage(m, groups[0].cells, e.Total)
		return
	}
	least, most := 0, 0
	for _, g := range groups {
		low, high := g.reach()
		least, most = least+low, most+high
	}
	if e.Total < least || e.Total > most {
		m.Clause()
		return
	}
	var terms []*Number
	for _, g := range groups {
		up, down := (e.Total-least)/max(g.factor, -g.factor), (most-e.Total)/max(g.factor, -g.factor)
		if g.factor < 0 {
			up, down = down, up
		}
		g.least, g.most = max(g.least, g.most-down), min(g.most, g.least+up)
		terms = g.appendTerms(m, terms)
	}
	postTotal(m, terms, e.Total)
}

func (e Equation) groups(m *model.Model) (groups []group) {
	for houses := HousesOf(m); len(e.Cells) > 0; {
		m.Spend(len(e.Cells))
		g := group{cells: []int{e.Cells[0]}, factor: e.Factors[0], most: max(m.Most, 0)}
		for i := 1; i < len(e.Cells); i++ {
			if e.Factors[i] == g.factor {
				g.cells = append(g.cells, e.Cells[i])
			}
		}
		if g.cells = houses.largestGroup(g.cells); AllNumbered(m.Board, g.cells) {
			g.least, g.most = sumRange(m.Board, len(g.cells))
		} else {
			g.cells = g.cells[:1]
		}
		groups, e = append(groups, g), e.Plus(-g.factor, g.cells...)
	}
	return groups
}

func (g group) appendTerms(m *model.Model, terms []*Number) []*Number {
	const mostInGroup = 130
	if size := len(g.cells); size > 1 && g.least <= g.most {
		if sets, few := combinations(m, g.cells, wanted{size, size, g.least, g.most}, mostInGroup); few {
			sums := sortOut(m, sets, choose(m, g.cells, nil, sets), Combination.sum, g.least, g.most)
			return append(terms, newNumber(m, g.least, sums).times(g.factor))
		}
	}
	for _, cell := range g.cells {
		terms = append(terms, NumberIn(m, cell).times(g.factor))
	}
	return terms
}
