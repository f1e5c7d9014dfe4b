package digit

import (
	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/model"
)

// PostPair makes the numbers in two cells agree, if both hold one. A number goes as soon as it has no partner left.
func PostPair(m *model.Model, first, second int, agree func(a, b int) bool) {
	postPartners(m, first, second, agree)
	postPartners(m, second, first, func(b, a int) bool { return agree(a, b) })
}

func postPartners(m *model.Model, cell, other int, agree func(a, b int) bool) {
	var few [20]model.Lit
	unnumbered := m.In(board.Numbered)[other].Not()
	for a := m.Least; a <= m.Most; a++ {
		if m.Engine.IsFalse(m.Holds(cell, a)) {
			continue
		}
		partners, foes, foe := append(few[:0], m.Holds(cell, a).Not(), unnumbered), 0, model.False
		for b := m.Least; b <= m.Most; b++ {
			switch held := m.Holds(other, b); {
			case m.Engine.IsFalse(held):
			case agree(a, b):
				partners = append(partners, held)
			default:
				foes, foe = foes+1, held
			}
		}
		if foes > 1 {
			m.Clause(partners...)
		} else {
			m.Never(m.Holds(cell, a), foe)
		}
	}
}
