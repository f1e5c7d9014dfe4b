package board

import (
	"sync/atomic"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// None stands for a cell, slot, clue, room or number that is not there.
const None = -1

// Direction is one of the eight ways out of a cell. The four sides come first, and each four run clockwise.
type Direction int

// The directions.
const (
	Up Direction = iota
	Right
	Down
	Left
	UpRight
	DownRight
	DownLeft
	UpLeft
)

// Directions through a cell's sides, and all eight in clockwise order.
var (
	Sides   = [4]Direction{Up, Right, Down, Left}
	Compass = [8]Direction{Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft}
)

var (
	directionNames = [8]string{"up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left"}
	rowSteps       = [8]int{-1, 0, 1, 0, -1, 1, 1, -1}
	colSteps       = [8]int{0, 1, 0, -1, 1, 1, -1, -1}
)

func (d Direction) String() string { return directionNames[d] }

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return d ^ 2 }

// Clockwise returns the direction a quarter turn to the right.
func (d Direction) Clockwise() Direction { return d&4 | (d+1)&3 }

// Step returns how the row and column change in this direction.
func (d Direction) Step() (rows, cols int) { return rowSteps[d], colSteps[d] }

// DirectionNamed returns the direction that String writes as name.
func DirectionNamed(name string) (Direction, bool) {
	for d, known := range directionNames {
		if known == name {
			return Direction(d), true
		}
	}
	return 0, false
}

// Grid is the geometry of a rectangle of cells, numbered from 0 in reading order.
// It is shared between boards, so nothing that it returns may be changed.
type Grid struct {
	Width, Height, Size int
	// Rows and Columns list the cells of each, from the left and from the top.
	Rows, Columns [][]int

	next       [][8]int32
	neighbours [][]int
	around     [][]int
}

// lastGrid saves rebuilding the geometry on each edit of one puzzle.
var lastGrid atomic.Pointer[Grid]

// NewGrid returns the geometry of a board of this size.
func NewGrid(width, height int) *Grid {
	if g := lastGrid.Load(); g != nil && g.Width == width && g.Height == height {
		return g
	}
	size := width * height
	g := &Grid{
		Width: width, Height: height, Size: size,
		next: make([][8]int32, size), neighbours: make([][]int, size), around: make([][]int, size),
	}
	store := make([]int, 0, 14*size)
	collect := func(cell int, directions []Direction) []int {
		start := len(store)
		for _, d := range directions {
			next := g.Index(cell/width+rowSteps[d], cell%width+colSteps[d])
			if g.next[cell][d] = int32(next); next != None {
				store = append(store, next)
			}
		}
		return store[start:len(store):len(store)]
	}
	for cell := range size {
		g.neighbours[cell], g.around[cell] = collect(cell, Sides[:]), collect(cell, Compass[:])
	}
	strips := func(count, length, gap, stride int) [][]int {
		all := make([][]int, count)
		for i := range all {
			for j := range length {
				store = append(store, i*gap+j*stride)
			}
			all[i] = store[len(store)-length : len(store) : len(store)]
		}
		return all
	}
	g.Rows, g.Columns = strips(height, width, width, 1), strips(width, height, 1, width)
	lastGrid.Store(g)
	return g
}

// Index returns the cell in a row and column counted from 0, or None off the board.
func (g *Grid) Index(row, col int) int {
	if row < 0 || col < 0 || row >= g.Height || col >= g.Width {
		return None
	}
	return row*g.Width + col
}

// RowCol returns a cell's row and column, counted from 0.
func (g *Grid) RowCol(cell int) (row, col int) { return cell / g.Width, cell % g.Width }

// IndexOf returns the number of a named cell, or None off the board.
func (g *Grid) IndexOf(cell puzzle.Cell) int { return g.Index(cell.Row-1, cell.Col-1) }

// Name returns a cell as users know it.
func (g *Grid) Name(cell int) puzzle.Cell {
	return puzzle.Cell{Row: cell/g.Width + 1, Col: cell%g.Width + 1}
}

// Next returns the cell one step away, or None off the board. From None it stays at None.
func (g *Grid) Next(cell int, d Direction) int {
	if cell == None {
		return None
	}
	return int(g.next[cell][d])
}

// Neighbours returns the cells that share a side with cell.
func (g *Grid) Neighbours(cell int) []int { return g.neighbours[cell] }

// Around returns the cells that share a side or a corner with cell, clockwise from above.
func (g *Grid) Around(cell int) []int { return g.around[cell] }

// Ray returns the cells from the one after cell to the rim.
//
//go:noinline
func (g *Grid) Ray(cell int, d Direction) []int {
	longest := g.Width
	if rowSteps[d] != 0 {
		longest = g.Height
	}
	ray := make([]int, 0, longest)
	for next := g.Next(cell, d); next != None; next = g.Next(next, d) {
		ray = append(ray, next)
	}
	return ray
}

// Toward returns the direction from one cell to another that it touches.
//
//go:noinline
func (g *Grid) Toward(from, to int) (Direction, bool) {
	for d, next := range g.next[from] {
		if int(next) == to {
			return Direction(d), true
		}
	}
	return 0, false
}

// Block returns the 2×2 block whose top left is cell, in reading order, if it lies on the board.
func (g *Grid) Block(cell int) ([4]int, bool) {
	return [4]int{cell, cell + 1, cell + g.Width, cell + g.Width + 1}, g.next[cell][DownRight] != None
}

// OnRim reports whether a cell touches the edge of the board.
func (g *Grid) OnRim(cell int) bool { return len(g.neighbours[cell]) < len(Sides) }

// Distance counts the steps through sides from one cell to another.
func (g *Grid) Distance(a, b int) int {
	rows, cols := a/g.Width-b/g.Width, a%g.Width-b%g.Width
	return max(rows, -rows) + max(cols, -cols)
}

// Components groups the member cells that are connected through sides, in reading order of their first cells.
// If joined is not nil, two neighbours connect only where it says so.
func (g *Grid) Components(member func(cell int) bool, joined func(a, b int) bool) [][]int {
	var components [][]int
	seen := make([]bool, g.Size)
	order := make([]int, 0, g.Size)
	for first := range g.Size {
		if seen[first] || !member(first) {
			continue
		}
		start := len(order)
		seen[first], order = true, append(order, first)
		for i := start; i < len(order); i++ {
			for _, next := range g.neighbours[order[i]] {
				if !seen[next] && member(next) && (joined == nil || joined(order[i], next)) {
					seen[next], order = true, append(order, next)
				}
			}
		}
		components = append(components, order[start:len(order):len(order)])
	}
	return components
}
