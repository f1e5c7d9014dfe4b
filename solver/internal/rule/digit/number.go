package digit

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// Number is an unknown whole number. It has a literal for each value and one for each bound, since
// sums reason well by bounds and the rest of a puzzle by values.
type Number struct {
	least int
	is    []model.Lit // by value less least; exactly one is true
	from  []model.Lit // likewise: the number is at least this
}

// Worth returns what a cell adds to a sum: its number, or 0 if it holds none.
func Worth(a *board.Answer, cell int) int { return max(0, a.Number(cell)) }

// NumberIn returns a cell's Worth as an unknown.
func NumberIn(m *model.Model, cell int) *Number {
	known := m.Shared("worths", func() any { return make([]*Number, m.Size) }).([]*Number)
	if known[cell] == nil {
		is := make([]model.Lit, max(m.Most, 0)+1)
		for n := range is {
			is[n] = m.Holds(cell, n)
		}
		is[0] = m.Or(is[0], m.In(board.Numbered)[cell].Not())
		known[cell] = newNumber(m, 0, is)
	}
	return known[cell]
}

// newNumber defines the bounds of a number, and through them makes exactly one of its values true.
func newNumber(m *model.Model, least int, is []model.Lit) *Number {
	e := m.Engine
	for len(is) > 1 && e.IsFalse(is[0]) {
		least, is = least+1, is[1:]
	}
	for len(is) > 1 && e.IsFalse(is[len(is)-1]) {
		is = is[:len(is)-1]
	}
	n := &Number{least, is, make([]model.Lit, len(is))}
	above := model.False
	for i := len(is) - 1; i >= 0; i-- {
		switch {
		case i == 0:
			n.from[i] = model.True
		case e.IsFalse(is[i]):
			n.from[i] = above
			continue
		case above == model.False:
			n.from[i] = is[i]
		case i == 1:
			n.from[i] = is[0].Not()
		default:
			n.from[i] = m.New()
		}
		e.AddClause(above.Not(), n.from[i])
		e.AddClause(is[i].Not(), n.from[i])
		e.AddClause(is[i].Not(), above.Not())
		e.AddClause(is[i], n.from[i].Not(), above)
		above = n.from[i]
	}
	return n
}

// anyNumber returns a new unknown within bounds. If they cross, it takes the lower.
func anyNumber(m *model.Model, least, most int) *Number {
	is := make([]model.Lit, max(most-least, 0)+1)
	for i := range is {
		is[i] = m.New()
	}
	return newNumber(m, least, is)
}

func (n *Number) most() int { return n.least + len(n.is) - 1 }

// Is says that the number has a value.
func (n *Number) Is(value int) model.Lit {
	if value < n.least || value > n.most() {
		return model.False
	}
	return n.is[value-n.least]
}

// AtLeast says that the number has a value or a greater one.
func (n *Number) AtLeast(value int) model.Lit {
	if value > n.most() {
		return model.False
	}
	return n.from[max(value-n.least, 0)]
}

// Times returns a multiple of the number, which shares its literals. The factor is not 0.
func (n *Number) Times(factor int) *Number {
	if factor == 1 {
		return n
	}
	step := max(factor, -factor)
	size := (len(n.is)-1)*step + 1
	product := &Number{min(factor*n.least, factor*n.most()), make([]model.Lit, size), make([]model.Lit, size)}
	for i := range size {
		steps := (i + step - 1) / step
		value, from := n.least+steps, n.AtLeast(n.least+steps)
		if factor < 0 {
			value = n.most() - steps
			from = n.AtLeast(value + 1).Not()
		}
		if product.is[i], product.from[i] = model.False, from; i%step == 0 {
			product.is[i] = n.Is(value)
		}
	}
	return product
}

// postTotal makes numbers add up to a total, by adding them in pairs until three are left.
func postTotal(m *model.Model, terms []*Number, total int) {
	least, most := 0, 0
	for _, term := range terms {
		least, most = least+term.least, most+term.most()
	}
	for len(terms) > 3 {
		a, b := terms[0], terms[1]
		least, most = least-a.least-b.least, most-a.most()-b.most()
		both := anyNumber(m, min(max(a.least+b.least, total-most), a.most()+b.most()), min(a.most()+b.most(), total-least))
		postThree(m, a, b, both.Times(-1), 0)
		terms, least, most = append(terms[2:], both), least+both.least, most+both.most()
	}
	for len(terms) < 3 {
		terms = append(terms, &Number{0, []model.Lit{model.True}, []model.Lit{model.True}})
	}
	postThree(m, terms[0], terms[1], terms[2], total)
}

// postThree makes three numbers add up to a total. Their bounds are enough; where they are small, their
// values are linked too, so that a gap in one leaves a gap in another.
func postThree(m *model.Model, a, b, c *Number, total int) {
	const mostLinkedValues = 100
	if len(a.is) > len(c.is) {
		a, c = c, a
	}
	if len(b.is) > len(c.is) {
		b, c = c, b
	}
	eachPair(m, a, b, func(i, j int) {
		m.Never(a.AtLeast(i), b.AtLeast(j), c.AtLeast(total-i-j+1))
		m.Clause(a.AtLeast(i+1), b.AtLeast(j+1), c.AtLeast(total-i-j))
	})
	for range 3 {
		if len(a.is)*len(b.is) <= mostLinkedValues {
			eachPair(m, a, b, func(i, j int) { m.Clause(a.Is(i).Not(), b.Is(j).Not(), c.Is(total-i-j)) })
		}
		a, b, c = b, c, a
	}
}

func eachPair(m *model.Model, a, b *Number, visit func(i, j int)) {
	for i, first := range a.is {
		for j := 0; j < len(b.is) && !m.Engine.IsFalse(first); j++ {
			if !m.Engine.IsFalse(b.is[j]) {
				visit(a.least+i, b.least+j)
			}
		}
	}
}

// NumberOf returns the number that has these literals for its values and, unless from is nil, for its bounds.
func NumberOf(m *model.Model, least int, is, from []model.Lit) *Number {
	if from == nil {
		return newNumber(m, least, is)
	}
	return &Number{least, is, from}
}

// PostBetween bounds a sum of numbers.
func PostBetween(m *model.Model, terms []*Number, least, most int) {
	postTotal(m, append(terms, anyNumber(m, least, most).Times(-1)), 0)
}
