package formula

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// The bits of a SameShape node's N.
const (
	NoTurn   = 1 << 0
	halfTurn = 1 << 2
	anyTurn  = 1<<board.Symmetries - 1
	// Within lets the second list have more cells than the first.
	Within = 1 << board.Symmetries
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
	switch n.N {
	case anyTurn:
		return truthOf(one.Congruent(other))
	case NoTurn | Within:
		e.Spend(len(one) * len(other))
		return truthOf(fitsIn(one, other))
	case halfTurn:
		for i, cell := range one {
			one[i] = board.Offset{Row: -cell.Row, Col: -cell.Col}
		}
		one = board.NewShape(one)
	}
	return truthOf(slices.Equal(one, other))
}

func fitsIn(one, other board.Shape) bool {
	holds := map[board.Offset]bool{}
	for _, cell := range other {
		holds[cell] = true
	}
	return len(one) == 0 || slices.ContainsFunc(other, func(target board.Offset) bool {
		return !slices.ContainsFunc(one, func(cell board.Offset) bool {
			return !holds[board.Offset{Row: cell.Row - one[0].Row + target.Row, Col: cell.Col - one[0].Col + target.Col}]
		})
	})
}

// shapeOf leaves out none, and takes each cell once.
func (e *Evaluator) shapeOf(list *Node) board.Shape {
	cells := slices.DeleteFunc(slices.Clone(e.Items(e.Value(list))), func(cell int) bool { return cell <= None })
	e.Spend(board.Symmetries * len(cells))
	return slices.Compact(e.ShapeOf(cells))
}

func (e *Evaluator) joints(_ *Node, clue, _ int) int {
	shape, _ := board.ParseShape(e.read(clue).Value.Word())
	e.Spend(8 * len(shape))
	// position is that of a cell among the joints, or board.None for a cell that a line goes straight through.
	position := map[board.Offset]int{}
	for _, cell := range shape {
		position[cell] = board.None
	}
	onward := func(cell board.Offset, d board.Direction) (next board.Offset, isInShape bool) {
		rows, cols := d.Step()
		next = board.Offset{Row: cell.Row + rows, Col: cell.Col + cols}
		_, isInShape = position[next]
		return next, isInShape
	}
	var joints []board.Offset
	for _, cell := range shape {
		var ways [len(board.Sides)]bool
		for _, d := range board.Sides {
			_, ways[d] = onward(cell, d)
		}
		if ways != [...]bool{true, false, true, false} && ways != [...]bool{false, true, false, true} {
			position[cell], joints = len(joints), append(joints, cell)
		}
	}
	return e.gather(len(joints), func(i int) int {
		return e.gather(len(board.Sides), func(way int) int {
			var ahead []int
			for cell, goesOn := onward(joints[i], board.Sides[way]); goesOn; cell, goesOn = onward(cell, board.Sides[way]) {
				if e.Spend(1); position[cell] != board.None {
					ahead = append(ahead, position[cell])
				}
			}
			return e.List(ahead)
		})
	})
}
