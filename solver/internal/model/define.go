package model

import "github.com/inkling-solver/inkling/solver/internal/board"

// Everything in this file only gives names to facts. It rules out no answer, and so belongs to no instance.

// New returns a helper variable. Helpers never tell two solutions apart.
func (m *Model) New() Lit {
	m.Spend(2)
	return m.Engine.NewVar()
}

// Define posts constraints that only give helpers their meaning. Every answer must be able to satisfy them.
func (m *Model) Define(post func()) {
	outer := m.gate
	m.gate = True
	post()
	m.gate = outer
}

type sharedValue struct {
	key   string
	value any
}

// Shared returns the helpers that define returns, defining them only the first time that the key is asked for.
func (m *Model) Shared(key string, define func() any) (value any) {
	for _, known := range m.shared {
		if known.key == key {
			return known.value
		}
	}
	m.Define(func() { value = define() })
	m.shared = append(m.shared, sharedValue{key, value})
	return value
}

// OneOf returns new helpers of which exactly one is true.
func (m *Model) OneOf(count int) []Lit {
	lits := make([]Lit, count)
	for i := range lits {
		lits[i] = m.New()
	}
	m.Engine.AddAtMostOne(lits)
	m.Engine.AddClause(lits...)
	return lits
}

// And says that all of the literals are true.
func (m *Model) And(lits ...Lit) Lit { return m.either(lits, 1).Not() }

// Or says that one of the literals is true.
func (m *Model) Or(lits ...Lit) Lit { return m.either(lits, 0) }

// either is Or of the literals, each negated if flip is 1.
func (m *Model) either(lits []Lit, flip Lit) Lit {
	var few [16]Lit
	open := few[:0]
	for _, lit := range lits {
		if lit ^= flip; m.Engine.IsTrue(lit) {
			return True
		} else if m.Engine.IsOpen(lit) {
			open = append(open, lit)
		}
	}
	switch len(open) {
	case 0:
		return False
	case 1:
		return open[0]
	}
	m.Spend(4 * len(open))
	some := m.New()
	for _, lit := range open {
		m.Engine.AddClause(lit.Not(), some)
	}
	m.Engine.AddClauseIf(some, open)
	return some
}

// Differ says that exactly one of two literals is true.
func (m *Model) Differ(a, b Lit) Lit {
	switch {
	case !m.Engine.IsOpen(a):
		return b.Is(m.Engine.IsFalse(a))
	case !m.Engine.IsOpen(b):
		return a.Is(m.Engine.IsFalse(b))
	}
	differ := m.New()
	m.Define(func() { m.Parity(a, b, differ) })
	return differ
}

// Parity requires an even number of three literals to be true. Unlike the rest here, it is a constraint.
func (m *Model) Parity(a, b, c Lit) {
	m.Clause(a.Not(), b, c)
	m.Clause(a, b.Not(), c)
	m.Clause(a, b, c.Not())
	m.Clause(a.Not(), b.Not(), c.Not())
}

// Among says that a slot holds one of the chosen values.
func (m *Model) Among(slot int, chosen func(value int) bool) Lit {
	const valuesInAStep = 32
	m.Spend(m.Choices(slot) / valuesInAStep)
	var fewIn, fewOut [16]Lit
	in, out := fewIn[:0], fewOut[:0]
	for value, lit := range m.Values(slot) {
		switch {
		case m.Engine.IsFalse(lit):
		case chosen(value):
			in = append(in, lit)
		default:
			out = append(out, lit)
		}
	}
	// With two values left, a class and its complement share a variable, and lemmas can see that they are opposites.
	if len(in) == 1 && len(out) == 1 && out[0] < in[0] {
		return out[0].Not()
	}
	return m.Either(in, out)
}

// Either says that one of some literals is true, where otherwise one of the others is, and never two of them all.
func (m *Model) Either(in, out []Lit) Lit {
	switch {
	case len(in) <= 1:
		return m.Or(in...)
	case len(out) <= 1:
		return m.Or(out...).Not()
	}
	among := m.Or(in...)
	for _, lit := range out {
		m.Engine.AddClause(lit.Not(), among.Not())
	}
	m.Engine.AddClauseIf(among.Not(), out)
	return among
}

// Cells is a literal for each cell.
type Cells []Lit

// At returns a cell's literal, or False for None.
func (c Cells) At(cell int) Lit {
	if cell == board.None {
		return False
	}
	return c[cell]
}

// Pick returns the literals of some cells.
//
//go:noinline
func (c Cells) Pick(cells []int) []Lit {
	lits := make([]Lit, len(cells))
	for i, cell := range cells {
		lits[i] = c.At(cell)
	}
	return lits
}

// DefinedClass is the model's side of a board.DefinedClass.
type DefinedClass interface{ Literals(m *Model) Cells }

// In says for each cell that it is in a class. The result is shared, and must not be changed.
func (m *Model) In(class board.Class) Cells {
	return m.Shared(string(class), func() any {
		in := make(Cells, m.Size)
		plain, negated := class.Negated()
		var opposite, defined Cells
		if negated {
			opposite = m.In(plain)
		} else if definition, isDefined := m.Layout.Defined[string(class)].(DefinedClass); isDefined {
			defined = definition.Literals(m)
		}
		layer, states := m.StatesIn(plain)
		isAny, isOnLine := class == board.AnyCell, class == board.OnLine
		for cell := range in {
			switch {
			case m.Blocked(cell):
				in[cell] = False
			case negated:
				in[cell] = opposite[cell].Not()
			case defined != nil:
				in[cell] = defined[cell]
			case isAny:
				in[cell] = True
			case isOnLine:
				in[cell] = m.Or(m.AllDrawn(m.Lines.Meeting[cell])...)
			case len(states) == 2 && states[0] != states[1]:
				in[cell] = m.Is(layer.Base+cell, 0).Is(states[0])
			default:
				in[cell] = m.Among(layer.Base+cell, func(state int) bool { return states[state] })
			}
		}
		return in
	}).(Cells)
}

// Unary counts true literals: element k of the result says that at least k are true, for k up to most.
func (m *Model) Unary(lits []Lit, most int) []Lit {
	switch len(lits) {
	case 0:
		return m.AddUnary([]Lit{True}, []Lit{True}, most)
	case 1:
		return m.AddUnary([]Lit{True}, []Lit{True, lits[0]}, most)
	}
	half := len(lits) / 2
	return m.AddUnary(m.Unary(lits[:half], min(most, half)), m.Unary(lits[half:], min(most, len(lits)-half)), most)
}

// AddUnary adds two numbers in the form that Unary gives. Each must be whole, or counted as far as most.
func (m *Model) AddUnary(a, b []Lit, most int) []Lit {
	sum := make([]Lit, most+1)
	if len(a) == 1 {
		a, b = b, a
	}
	for k := range sum {
		switch {
		case k == 0 || len(b) == 1 || k > len(a)+len(b)-2:
			sum[k] = AtLeast(a, k)
		default:
			sum[k] = m.New()
		}
	}
	for i := 0; i < len(a) && len(b) > 1; i++ {
		m.Spend(6 * len(b))
		for j := 0; j < len(b) && i+j <= most; j++ {
			m.Engine.AddClause(a[i].Not(), b[j].Not(), sum[i+j])
			if i+j < most {
				m.Engine.AddClause(AtLeast(a, i+1), AtLeast(b, j+1), sum[i+j+1].Not())
			}
		}
	}
	return sum
}

// AtLeast reads a count in the form that Unary gives.
func AtLeast(count []Lit, n int) Lit {
	if n < len(count) {
		return count[max(n, 0)]
	}
	return False
}
