package sudoku

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/digit"
)

func isLess(a, b int) bool { return a < b }

func differ(a, b int) bool { return a != b }

// post requires the tie of a figure whose cells hold numbers.
func (t tie) post(m *model.Model, f figure) {
	if t.sort == renban && m.Most < digit.CombinationLimit {
		var runs []digit.Combination
		for low := m.Least; low+t.by-1 <= m.Most; low++ {
			runs = append(runs, (1<<t.by-1)<<low)
		}
		digit.PostCombinations(m, uniqueCells(f.cells), runs)
		return
	}
	rising := model.True
	if t.sort == between {
		rising = m.New()
	}
	for _, tuple := range t.tuples(f) {
		switch {
		case len(tuple) == 2:
			digit.PostPair(m, tuple[0], tuple[1], t.pairs)
		case t.sort == zipper:
			digit.Equation{}.Plus(1, tuple[:2]...).Plus(-1, tuple[2:]...).Post(m)
		case t.sort == between:
			postSide(m, tuple[0], tuple[2], rising)
			postSide(m, tuple[2], tuple[1], rising)
			m.Never(m.Holds(tuple[2], m.Least))
			m.Never(m.Holds(tuple[2], m.Most))
		default:
			below := m.New()
			postSide(m, tuple[2], tuple[0], below)
			postSide(m, tuple[2], tuple[1], below)
		}
	}
	if (t.sort == entropic || t.sort == modular) && m.Lemmas {
		t.postPeriod(m, f)
	}
}

// postSide makes two numbers differ, with the first the smaller exactly when less is true.
func postSide(m *model.Model, first, second int, less model.Lit) {
	digit.PostPair(m, first, second, differ)
	m.If(less, func() { digit.PostPair(m, first, second, isLess) })
	m.If(less.Not(), func() { digit.PostPair(m, second, first, isLess) })
}

// postPeriod is a lemma: where three classes take turns, cells three steps apart are in the same one.
func (t tie) postPeriod(m *model.Model, f figure) {
	for i := 3; i < len(f.cells) && !f.branches; i++ {
		if four := f.cells[i-3 : i+1]; len(uniqueCells(four)) == len(four) {
			digit.PostPair(m, four[0], four[3], func(a, b int) bool { return !t.pairs(a, b) })
		}
	}
}

// fits says that a figure's cells hold numbers, and that the tie holds all along it.
func (t tie) fits(m *model.Model, f figure) (fits model.Lit) {
	if f.branches && t.sort >= palindrome {
		return model.False
	}
	m.Define(func() {
		breaks := []model.Lit{m.And(m.In(board.Numbered).Pick(f.cells)...).Not()}
		for _, tuple := range t.tuples(f) {
			broken := m.New()
			m.If(broken, func() { t.postBroken(m, tuple, nil) })
			breaks = append(breaks, broken)
		}
		fits = m.Or(breaks...).Not()
		m.If(fits, func() { t.post(m, f) })
	})
	return fits
}

// postBroken forbids the tie of a tuple, given the numbers of its first cells.
func (t tie) postBroken(m *model.Model, tuple, numbers []int) {
	m.Spend(1)
	switch {
	case len(tuple) == 2:
		digit.PostPair(m, tuple[0], tuple[1], func(a, b int) bool { return !t.pairs(a, b) })
	case len(numbers) < len(tuple):
		for n := m.Least; n <= m.Most; n++ {
			t.postBroken(m, tuple, append(numbers, n))
		}
	case t.holds(numbers):
		held := make([]model.Lit, len(tuple))
		for i, cell := range tuple {
			held[i] = m.Holds(cell, numbers[i])
		}
		m.Never(held...)
	}
}
