package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// counted makes a variable from literals that say that it is at least the least, one more and so on. It gets a literal
// for a value only when that is asked for: most counts are only added up, or compared with a bound.
func counted(least int, from []model.Lit) *variable {
	return &variable{cell: board.None, from: from, least: least, most: least + len(from) - 1}
}

// countIs says that a count has a value.
func (c *Compiler) countIs(v *variable, n int) model.Lit {
	if n < v.least || n > v.most {
		return model.False
	}
	if v.exactly == nil {
		v.exactly = slices.Repeat([]model.Lit{model.False}, len(v.from))
	}
	if n -= v.least; v.exactly[n] == model.False {
		v.exactly[n] = c.m.And(v.from[n], model.AtLeast(v.from, n+1).Not())
	}
	return v.exactly[n]
}

// spellCount gives a count the literals of all its values.
func (c *Compiler) spellCount(v *variable) {
	v.values = make([]int, len(v.from))
	for i := range v.values {
		v.values[i] = v.least + i
		c.countIs(v, v.least+i)
	}
	v.is = v.exactly
}

// asCount returns a plain number, a count or a sum of counts as a count, and anything else as nil.
func (c *Compiler) asCount(v value) *variable {
	if v.isPlainNumber() {
		return counted(v.n, []model.Lit{model.True})
	}
	if l := v.linear; l != nil && len(l.lits) == 0 && areCounts(l.terms) {
		v = c.single(v)
	}
	if v.variable == nil || v.variable.from == nil {
		return nil
	}
	return v.variable
}

func areCounts(terms []term) bool {
	return !slices.ContainsFunc(terms, func(t term) bool { return t.factor != 1 || t.of.from == nil })
}

// byBounds works a count out from two others, bound by bound, where a table would need an entry for each two values.
// It returns nil unless both are counts, and near each other. Hints need the tables, which pass more on.
func (c *Compiler) byBounds(a, b value, join func(a, b model.Lit) model.Lit) *variable {
	if c.m.Tagged || a.isConstant() && b.isConstant() {
		return nil
	}
	x, y := c.asCount(a), c.asCount(b)
	if x == nil || y == nil || x.least > y.most+1 || y.least > x.most+1 {
		return nil
	}
	if x == y {
		return x
	}
	least, from := min(x.least, y.least), []model.Lit{model.True}
	for n := least + 1; n <= max(x.most, y.most); n++ {
		from = append(from, join(c.atLeast(x, n), c.atLeast(y, n)))
	}
	return counted(least, from)
}

// extremeOfCounts is the min or max of two counts, or nil for any other formula.
func (c *Compiler) extremeOfCounts(n *formula.Node, a, b value) *variable {
	if a.isConstant() && a.n == formula.None { // A list's extreme starts so.
		a = b
	}
	switch n.Pairing() {
	case "min":
		return c.byBounds(a, b, func(a, b model.Lit) model.Lit { return c.m.And(a, b) })
	case "max":
		return c.byBounds(a, b, func(a, b model.Lit) model.Lit { return c.m.Or(a, b) })
	}
	return nil
}
