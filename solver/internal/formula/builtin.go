package formula

import (
	"strings"
	"sync"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// Builtin is one signature of a function with fixed types. It takes at most two arguments, and none of them a list.
type Builtin struct {
	Heading, Doc string
	Takes        []*Type
	Gives        *Type
	// Do does not read the answer. Unless it is Total, it is not called with none or a hidden value.
	Do    func(e *Evaluator, n *Node, a, b int) int
	Total bool
	// reads makes the node of a function that does read the answer.
	reads func(c *checker, at token, args []*Node) *Node
}

// Name is the heading without its parameters.
func (b *Builtin) Name() string {
	name, _, _ := strings.Cut(b.Heading, "(")
	return name
}

// Applied returns the value of an Apply node for some arguments. Those that it lacks are 0.
func (e *Evaluator) Applied(n *Node, a, b int) int {
	switch {
	case a > None && b > None || n.Builtin.Total:
		return n.Builtin.Do(e, n, a, b)
	case n.Type.Sort == Number && a != None && b != None:
		return Hidden
	}
	return n.Type.Missing()
}

var isKnown = &Builtin{Total: true, Do: func(_ *Evaluator, _ *Node, a, _ int) int { return truthOf(a > None) }}

// builtins is filled in when it is first needed, so that a genre with no formulas starts sooner.
var (
	builtins     []Builtin
	needBuiltins sync.Once
)

type do = func(e *Evaluator, _ *Node, a, b int) int

func pure(heading, doc string, gives *Type, do do, takes ...*Type) {
	builtins = append(builtins, Builtin{Heading: heading, Doc: doc, Takes: takes, Gives: gives, Do: do})
}

func reader(heading, doc string, place *Type, reads func(c *checker, at token, args []*Node) *Node) {
	builtins = append(builtins, Builtin{Heading: heading, Doc: doc, Takes: []*Type{place}, reads: reads})
}

func addBuiltins() {
	addReaders()
	addArithmetic()
	addLists()
	addSteps()
	addSpans()
	addClues()
	addDeclared()
	addStates()
}

func addReaders() {
	numbers := func(class board.Class) func(c *checker, at token, args []*Node) *Node {
		return func(c *checker, at token, args []*Node) *Node {
			layer := c.Layout.NumberLayer()
			if c.needs(at, layer != board.None, `"numbers"`); class == "" {
				return c.inLayer(at, layer, true, args)
			}
			return c.inClass(at, class, args)
		}
	}
	lines := func(c *checker, at token, args []*Node) *Node {
		c.needs(at, c.Layout.Lines != "", `"lines"`)
		return c.reading(at, Lines, truthType, sideType, args)
	}
	border := func(c *checker, at token, args []*Node) *Node {
		c.needs(at, c.Layout.Borders != "", `"borders"`)
		return c.reading(at, Border, truthType, sideType, args)
	}
	reader("digit(cell)", "The cell's number, or none.", cellType, numbers(""))
	reader("numbered(cell)", "The cell holds a number.", cellType, numbers(board.Numbered))
	reader("odd(cell)", "The cell holds an odd number; also of a number. So too even.", cellType, numbers(board.Odd))
	reader("even(cell)", "", cellType, numbers(board.Even))
	reader("state(cell)", "The cell's named state, as a word, or none.", cellType, func(c *checker, at token, args []*Node) *Node {
		c.needs(at, len(c.Layout.Cells) > 0, `"cells"`)
		return c.inLayer(at, 0, false, args)
	})
	visited := func(c *checker, at token, args []*Node) *Node {
		c.needs(at, c.Layout.Lines != "", `"lines"`)
		return c.inClass(at, board.OnLine, args)
	}
	reader("visited(cell)", "A line enters the cell.", cellType, visited)
	reader("line(side)", "A line crosses the side. Of a cell, it is visited.", sideType, lines)
	reader("line(cell)", "", cellType, visited)
	reader("bridges(side)", "How many lines cross the side.", sideType, func(c *checker, at token, args []*Node) *Node {
		n := lines(c, at, args)
		n.Type = numberType
		return n
	})
	reader("border(side)", "A border runs along the side.", sideType, border)
	reader("drawn(side)", "In a genre with borders, border(side); in any other, line(side).", sideType, func(c *checker, at token, args []*Node) *Node {
		if c.Layout.Borders == "" && c.Layout.Lines != "" {
			return lines(c, at, args)
		}
		return border(c, at, args)
	})
}

func addArithmetic() {
	remainder := func(a, b int) int { return (a%b + b) % b }
	pure("//(a, b)", "", numberType, func(_ *Evaluator, _ *Node, a, b int) int {
		if b == 0 {
			return None
		}
		return (a - remainder(a, b)) / b
	}, numberType, numberType)
	pure("%(a, b)", "", numberType, func(_ *Evaluator, _ *Node, a, b int) int {
		if b == 0 {
			return None
		}
		return remainder(a, b)
	}, numberType, numberType)
	pure("abs(number)", "The number without its sign.", numberType, func(_ *Evaluator, _ *Node, a, _ int) int { return max(a, -a) }, numberType)
	pure("odd(number)", "", truthType, func(_ *Evaluator, _ *Node, a, _ int) int { return a & 1 }, numberType)
	pure("even(number)", "", truthType, func(_ *Evaluator, _ *Node, a, _ int) int { return 1 - a&1 }, numberType)
	for i, name := range [...]string{"min", "max", "product"} {
		pure(name+ofTwo+"(a, b)", "", numberType, func(_ *Evaluator, _ *Node, a, b int) int {
			switch {
			case a <= None || b <= None:
				return max(a, b)
			case name == "product":
				return Calculated(Multiply, a, b)
			}
			return [...]int{min(a, b), max(a, b)}[i]
		}, numberType, numberType)
		builtins[len(builtins)-1].Total = true
	}
	pure("width", "The board's width; so too height.", numberType, func(e *Evaluator, _ *Node, _, _ int) int { return e.Width })
	pure("height", "", numberType, func(e *Evaluator, _ *Node, _, _ int) int { return e.Height })
	pure("lowest", "The least digit that a cell may hold; highest is the greatest.", numberType, func(e *Evaluator, _ *Node, _, _ int) int {
		return e.Layers[max(0, e.Layout.NumberLayer())].Least
	})
	pure("highest", "", numberType, func(e *Evaluator, _ *Node, _, _ int) int { return e.Layers[max(0, e.Layout.NumberLayer())].Most })
}

func addClues() {
	pure("cell(clue)", "A clue's first cell. A clue stands for this wherever a cell is wanted.", cellType,
		func(e *Evaluator, _ *Node, clue, _ int) int { return place(e.Clues[clue].Cell) }, clueType)
	pure("cells(clue)", "The cells that a clue covers, in order; the room that it is in; or the line that it faces, nearest first. A clue stands for these wherever a list is wanted.",
		cellsType, func(e *Evaluator, _ *Node, clue, _ int) int { return e.List(e.Clues[clue].Cells) }, clueType)
	pure("side(clue)", "The side that a clue lies on; corner(clue) is its corner.", sideType,
		func(e *Evaluator, _ *Node, clue, _ int) int { return e.sideOfClue(&e.Clues[clue]) }, clueType)
	pure("corner(clue)", "", cornerType, func(e *Evaluator, _ *Node, clue, _ int) int { return e.cornerOfClue(&e.Clues[clue]) }, clueType)
	pure("amount(clue)", "The number in a clue of any kind, or a question mark if it has none.", numberType, func(e *Evaluator, _ *Node, clue, _ int) int {
		if _, _, n := e.read(clue).Arrow(); n != board.None {
			return n
		}
		return Hidden
	}, clueType)
	pure("joints(clue)", "The ends, turns and branches of a clue's shape. Each lists, for each of the directions, the positions of the joints "+
		"that lie straight on that way, nearest first. A question mark has none.", listOf(listOf(listOf(numberType))), (*Evaluator).joints, clueType)
	// This tells an empty list from a missing one, as value cannot.
	pure("holds_list(clue)", "", truthType, func(e *Evaluator, _ *Node, clue, _ int) int { return truthOf(e.read(clue).Value.IsList()) }, clueType)
	pure("pointed_at(clue)", "The cells from an arrow to the edge of the grid, carrying on across holes.", cellsType, func(e *Evaluator, _ *Node, clue, _ int) int {
		at := e.Clues[clue].At
		d, points, _ := e.read(clue).Arrow()
		if !points || len(at) == 0 {
			return 0
		}
		rows, cols := d.Step()
		return e.gather(max(e.Width, e.Height), func(i int) int { return e.present(e.Index(at[0].Row-1+(i+1)*rows, at[0].Col-1+(i+1)*cols)) })
	}, clueType)
	pure("ray(clue, direction)", "", cellsType, func(e *Evaluator, _ *Node, clue, d int) int {
		at := e.Clues[clue].At
		if len(at) == 0 || d >= sidesOfCell {
			return 0
		}
		rows, cols := board.Direction(d).Step()
		return e.rayFrom(e.Index(at[0].Row-1+rows, at[0].Col-1+cols), board.Direction(d))
	}, clueType, wordType)
	builtins = append(builtins, Builtin{Heading: "kind(clue)", Doc: "A clue's kind, as a word.", Takes: []*Type{clueType},
		reads: func(c *checker, _ token, args []*Node) *Node {
			c.layoutWords()
			return c.apply(kindOfClue, wordType, args...)
		}})
}

var kindOfClue = &Builtin{Do: func(e *Evaluator, _ *Node, clue, _ int) int { return e.WordOf(e.Clues[clue].Kind) }}
