package compile

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// pairTests keeps the results of calls such as is_double(digit(a), digit(b)), which are the same for all cells.
type pairTests struct {
	isPure map[*formula.Function]bool
	// results holds one more than the truth for each two numbers, or 0 until it is asked for.
	results map[pairKey][]int8
}

type pairKey struct {
	formula.CallKey
	least, width int
}

// isPairTest reports whether a call is a truth about the numbers in two cells, which reads no clue and nothing else of the answer.
func (c *Compiler) isPairTest(n *formula.Node) bool {
	isDigit := func(arg *formula.Node) bool { return arg.Op == formula.NumberIn && !arg.Args[0].Varies }
	if n.Type.Sort != formula.Truth || len(n.Args) < 2 || len(n.Args) > 2+len(formula.CallKey{}.Args) || !isDigit(n.Args[0]) || !isDigit(n.Args[1]) {
		return false
	}
	if c.tests.isPure == nil {
		c.tests = pairTests{map[*formula.Function]bool{}, map[pairKey][]int8{}}
	}
	isPure, isKnown := c.tests.isPure[n.Function]
	if !isKnown {
		isPure = isCalculation(n.Function.Body) && !slices.ContainsFunc(n.Args[2:], func(arg *formula.Node) bool {
			return arg.Varies || arg.Type.Sort != formula.Number && arg.Type.Sort != formula.Word
		})
		c.tests.isPure[n.Function] = isPure
	}
	return isPure
}

// isCalculation reports whether a formula is only logic and arithmetic on its variables.
func isCalculation(n *formula.Node) bool {
	switch n.Op {
	case formula.Call:
		if !isCalculation(n.Function.Body) {
			return false
		}
	case formula.Constant, formula.Variable, formula.Apply, formula.Not, formula.And, formula.Or, formula.If, formula.Compare,
		formula.Add, formula.Subtract, formula.Multiply:
	default:
		return false
	}
	return n.Type.Sort != formula.Clue && !slices.ContainsFunc(n.Args, func(arg *formula.Node) bool { return !isCalculation(arg) })
}

// pairTest is the value of a call for which isPairTest holds.
func (c *Compiler) pairTest(n *formula.Node) value {
	a, b, key := c.value(n.Args[0]), c.value(n.Args[1]), formula.CallKey{Function: n.Function}
	for i, arg := range n.Args[2:] {
		key.Args[i] = int32(c.Value(arg))
	}
	// Each layer's numbers lie in one range, and position 0 is for none.
	first, second := c.Layers[n.Args[0].N], c.Layers[n.Args[1].N]
	least, parameters := min(first.Least, second.Least), n.Function.Parameters
	width := max(first.Most, second.Most, least) - least + 2
	results := c.tests.results[pairKey{key, least, width}]
	if results == nil {
		c.Spend(width * width / 8)
		results = make([]int8, width*width)
		c.tests.results[pairKey{key, least, width}] = results
	}
	for i, parameter := range parameters[2:] {
		c.Frame[parameter.N] = int(key.Args[i])
	}
	return c.typed(n.Type, c.tabulate(a, b, func(a, b int) int {
		result := &results[max(a-least+1, 0)*width+max(b-least+1, 0)]
		if *result == 0 {
			c.Frame[parameters[0].N], c.Frame[parameters[1].N] = a, b
			*result = int8(1 + c.Value(n.Function.Body))
		}
		return int(*result - 1)
	}))
}

// areApart reports whether two variables are the digits of cells that are known to differ.
func (c *Compiler) areApart(x, y *variable) bool {
	return value{variable: x}.isDigit() && value{variable: y}.isDigit() && c.m.Facts.Differ(x.cell, y.cell)
}

// isDigit reports whether a value is just the number in a cell.
func (v value) isDigit() bool {
	return v.variable != nil && v.variable.cell != board.None && !v.variable.isWorth
}

// requireUnequal needs no table, since each value has only itself for a foe.
func (c *Compiler) requireUnequal(x, y *variable) {
	if c.m.Lemmas && c.isFact() && c.m.Gate() == model.True && x != y {
		c.m.Facts.Rivals = append(c.m.Facts.Rivals, []int{x.cell, y.cell})
	}
	c.guarded(func() {
		for i, n := range x.values {
			c.m.Never(x.is[i], y.equals(n))
		}
	})
}
