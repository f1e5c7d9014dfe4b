package digit

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// PostPair makes the numbers in two cells agree, if both hold one. A number goes as soon as it has no partner left.
func PostPair(m *model.Model, first, second int, agree func(a, b int) bool) {
	// A lemma: in one house, a number is not its own partner.
	differ, numbered := m.Facts.Differ(first, second), m.In(board.Numbered)
	postPartners(m, numbersOf(m, first), numbersOf(m, second), numbered[second], differ, agree)
	postPartners(m, numbersOf(m, second), numbersOf(m, first), numbered[first], differ, func(b, a int) bool { return agree(a, b) })
}

// numbersOf says for each number, from the least, that a cell holds it. A blocked cell has none.
func numbersOf(m *model.Model, cell int) []model.Lit {
	values := m.Values(cell)
	return values[min(len(m.Layout.Cells), len(values)):]
}

func postPartners(m *model.Model, own, others []model.Lit, otherIsNumbered model.Lit, differ bool, agree func(a, b int) bool) {
	var few [20]model.Lit
	e, least := m.Engine, m.Least
	for a, holds := range own {
		if e.IsFalse(holds) {
			continue
		}
		partners, foes, foe := append(few[:0], holds.Not(), otherIsNumbered.Not()), 0, model.False
		spared := false
		for b, held := range others {
			switch {
			case e.IsFalse(held):
			case !agree(least+a, least+b): // Even in one house, since this very pair may be what makes it one.
				foes, foe = foes+1, held
			case differ && a == b:
				spared = true
			default:
				partners = append(partners, held)
			}
		}
		if foes > 1 || foes == 1 && spared {
			m.Clause(partners...)
		} else if foes == 1 {
			m.Never(holds, foe)
		}
	}
}
