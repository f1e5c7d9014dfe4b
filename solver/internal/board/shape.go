package board

import (
	"cmp"
	"slices"
	"strings"
)

// Offset is a step of some rows down and some columns right.
type Offset struct{ Row, Col int }

// Shape is a set of cells in reading order, moved so that it touches row 0 and column 0.
type Shape []Offset

// NewShape moves and sorts cells into a Shape. It takes over the slice.
func NewShape(cells []Offset) Shape {
	if len(cells) == 0 {
		return nil
	}
	corner := cells[0]
	for _, cell := range cells {
		corner = Offset{min(corner.Row, cell.Row), min(corner.Col, cell.Col)}
	}
	for i := range cells {
		cells[i] = Offset{cells[i].Row - corner.Row, cells[i].Col - corner.Col}
	}
	SortCells(cells)
	return cells
}

// SortCells puts cells in reading order. It sorts them as numbers, which is faster and makes a smaller module.
func SortCells[Cell ~struct{ Row, Col int }](cells []Cell) {
	const half = 1 << 31
	var few [32]int64
	keys := few[:0]
	for _, cell := range cells {
		keys = append(keys, int64(Offset(cell).Row)<<32+int64(Offset(cell).Col)+half)
	}
	slices.Sort(keys)
	for i, key := range keys {
		cells[i] = Cell(Offset{int(key >> 32), int(int64(uint32(key)) - half)})
	}
}

func compareShapes(one, other Shape) int {
	return slices.CompareFunc(one, other, func(a, b Offset) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
}

// ParseShape reads rows of # and . joined by slashes, such as "##/#.".
func ParseShape(text string) (Shape, bool) {
	var cells []Offset
	for row, line := range strings.Split(text, "/") {
		for col, symbol := range line {
			if symbol == '#' {
				cells = append(cells, Offset{row, col})
			} else if symbol != '.' {
				return nil, false
			}
		}
	}
	return NewShape(cells), len(cells) > 0
}

// ShapeOf returns the shape of some cells.
func (g *Grid) ShapeOf(cells []int) Shape {
	offsets := make([]Offset, len(cells))
	for i, cell := range cells {
		offsets[i].Row, offsets[i].Col = g.RowCol(cell)
	}
	return NewShape(offsets)
}

// Extent returns the size of the smallest rectangle round the shape.
func (s Shape) Extent() (width, height int) {
	for _, cell := range s {
		width, height = max(width, cell.Col+1), max(height, cell.Row+1)
	}
	return width, height
}

// String writes the shape as ParseShape reads it.
func (s Shape) String() string {
	width, height := s.Extent()
	text := []byte(strings.Repeat(strings.Repeat(".", width)+"/", height))
	for _, cell := range s {
		text[cell.Row*(width+1)+cell.Col] = '#'
	}
	return strings.TrimSuffix(string(text), "/")
}

// Symmetries is the number of ways to turn and mirror a shape.
const Symmetries = 8

// Turned returns an offset under one of the Symmetries. The first four are the turns.
func (o Offset) Turned(symmetry int) Offset {
	if symmetry >= 4 {
		o.Col = -o.Col
	}
	for range symmetry % 4 {
		o = Offset{o.Col, -o.Row}
	}
	return o
}

// Orientations returns the different turns and mirrors of the shape.
// They are sorted, so two shapes are congruent when their first orientations are equal.
func (s Shape) Orientations() []Shape {
	all := make([]Shape, 0, Symmetries)
	for symmetry := range Symmetries {
		turned := make([]Offset, len(s))
		for i, cell := range s {
			turned[i] = cell.Turned(symmetry)
		}
		shape := NewShape(turned)
		if at, known := slices.BinarySearchFunc(all, shape, compareShapes); !known {
			all = slices.Insert(all, at, shape)
		}
	}
	return all
}

// Congruent reports whether one shape is a turn or mirror of the other.
func (s Shape) Congruent(other Shape) bool {
	return len(s) == len(other) && slices.Equal(s.Orientations()[0], other.Orientations()[0])
}
