package formula

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

func (c *checker) sameShape(symmetries int) func(at token, args []*Node) *Node {
	return func(at token, args []*Node) *Node {
		c.count(at, args, 2, 2)
		n := c.node(SameShape, truthType, c.convert(at, args[0], cellsType), c.convert(at, args[1], cellsType))
		n.N = symmetries
		return n
	}
}

func (e *Evaluator) sameShape(n *Node) int {
	one, other := e.shapeOf(n.Args[0]), e.shapeOf(n.Args[1])
	if n.N == board.Symmetries {
		return truthOf(one.Congruent(other))
	}
	return truthOf(slices.Equal(one, other))
}

// shapeOf leaves out none, and takes each cell once.
func (e *Evaluator) shapeOf(list *Node) board.Shape {
	cells := slices.DeleteFunc(slices.Clone(e.Items(e.Value(list))), func(cell int) bool { return cell <= None })
	e.Spend(board.Symmetries * len(cells))
	return slices.Compact(e.ShapeOf(cells))
}
