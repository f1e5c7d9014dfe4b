package board

import (
	"errors"
	"fmt"
	"slices"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

func (b *Board) offBoard(cell puzzle.Cell) error {
	return fmt.Errorf("%v is off the %d×%d board", cell, b.Width, b.Height)
}

// Locate checks that a clue's cells suit its site, and fills in Cell and Cells.
func (b *Board) Locate(clue *Clue) error {
	site, at := clue.Type.At, clue.At
	clue.Cell = None
	if site == Nowhere {
		if len(at) > 0 {
			return errors.New("this kind of clue has no place")
		}
		return nil
	}
	if len(at) == 0 {
		return errors.New("the clue needs a place")
	}
	clue.Cell = b.IndexOf(at[0])
	switch {
	case site == OnSide, site == OnPoint && len(at) == 2 && (at[0].Row == at[1].Row || at[0].Col == at[1].Col):
		return b.locateSide(clue)
	case site == OnCorner, site == OnPoint && len(at) > 1:
		return b.locateCorner(clue)
	case site == OnArea, site == OnCells, site == OnPath:
		return b.locateMany(clue)
	case len(at) > 1:
		return fmt.Errorf("expected one cell, found %d", len(at))
	case site == Outside:
		return b.locateOutside(clue)
	case clue.Cell == None:
		return b.offBoard(at[0])
	case b.IsHole(clue.Cell):
		return fmt.Errorf("%v is a hole in the board", at[0])
	case site == InRoom && b.RoomOf[clue.Cell] == None:
		return fmt.Errorf("%v is in no region", at[0])
	case site == InRoom:
		clue.Cells = b.Rooms[b.RoomOf[clue.Cell]]
	default:
		row, col := b.RowCol(clue.Cell)
		clue.Cells = b.Rows[row][col : col+1 : col+1]
	}
	return nil
}

func (b *Board) locateSide(clue *Clue) error {
	if len(clue.At) != 2 {
		return fmt.Errorf("expected two cells, found %d", len(clue.At))
	}
	if d, ok := Heading(clue.At[0], clue.At[1]); !ok || d > Left {
		return fmt.Errorf("%v and %v do not share a side", clue.At[0], clue.At[1])
	}
	return b.cover(clue, clue.At...)
}

// locateCorner accepts either diagonal pair or all four cells, and keeps the pair from above left.
func (b *Board) locateCorner(clue *Clue) error {
	first, last := clue.At[0], clue.At[0]
	for _, cell := range clue.At {
		first = puzzle.Cell{Row: min(first.Row, cell.Row), Col: min(first.Col, cell.Col)}
		last = puzzle.Cell{Row: max(last.Row, cell.Row), Col: max(last.Col, cell.Col)}
	}
	if last.Row != first.Row+1 || last.Col != first.Col+1 {
		return errors.New("expected two cells that meet at a corner, such as r1c1 and r2c2")
	}
	clue.At, clue.Cell = []puzzle.Cell{first, last}, b.IndexOf(first)
	return b.cover(clue, first, puzzle.Cell{Row: first.Row, Col: last.Col}, puzzle.Cell{Row: last.Row, Col: first.Col}, last)
}

// cover keeps those of the cells that are on the board. Only a kind that lists edges may touch the rim.
func (b *Board) cover(clue *Clue, names ...puzzle.Cell) error {
	for _, name := range names {
		if cell := b.IndexOf(name); cell != None {
			clue.Cells = append(clue.Cells, cell)
		} else if len(clue.Type.Edges) == 0 {
			return b.offBoard(name)
		}
	}
	if len(clue.Cells) == 0 {
		return b.offBoard(names[0])
	}
	return nil
}

func (b *Board) locateMany(clue *Clue) error {
	clue.Cells = make([]int, len(clue.At))
	for i, name := range clue.At {
		if clue.Cells[i] = b.IndexOf(name); clue.Cells[i] == None {
			return b.offBoard(name)
		}
		if i > 0 && clue.Type.At == OnPath {
			if _, touches := Heading(clue.At[i-1], name); !touches {
				return fmt.Errorf("%v is not a king's step from %v", name, clue.At[i-1])
			}
		}
	}
	if clue.Type.At != OnArea {
		return nil
	}
	sorted := slices.Clone(clue.Cells)
	slices.Sort(sorted)
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			return fmt.Errorf("%v is listed twice", b.Name(sorted[i]))
		}
	}
	if stray := b.firstStray(sorted); stray != None {
		return fmt.Errorf("%v is not connected to %v", b.Name(stray), b.Name(sorted[0]))
	}
	return nil
}

// firstStray returns one of some sorted cells that is not connected to the first, or None. Unlike Components,
// it costs nothing for the rest of the board.
func (g *Grid) firstStray(sorted []int) int {
	seen, reached := make([]bool, len(sorted)), append(make([]int, 0, len(sorted)), sorted[0])
	seen[0] = true
	for i := 0; i < len(reached); i++ {
		for _, next := range g.Neighbours(reached[i]) {
			if at, listed := slices.BinarySearch(sorted, next); listed && !seen[at] {
				seen[at], reached = true, append(reached, next)
			}
		}
	}
	if at := slices.Index(seen, false); at >= 0 {
		return sorted[at]
	}
	return None
}

func (b *Board) locateOutside(clue *Clue) error {
	name, allowed := clue.At[0], clue.Type.OutsideEdges()
	edge, inward := b.EdgeOf(name)
	if !slices.Contains(allowed, edge) {
		return fmt.Errorf("%v is not just outside the board at one of %q, as r0c1 and r1c0 are at the top and left", name, allowed)
	}
	rows, cols := inward.Step()
	nearest := b.IndexOf(puzzle.Cell{Row: name.Row + rows, Col: name.Col + cols})
	clue.Cells = append([]int{nearest}, b.Ray(nearest, inward)...)
	return nil
}

// OutsideEdges returns the edges of the board at which an outside clue of this kind may stand.
func (k *ClueKind) OutsideEdges() []string {
	if len(k.Edges) == 0 {
		return []string{"top", "left"}
	}
	return k.Edges
}

// EdgeOf returns the edge of the board that a cell lies just outside, and the direction into the board.
// The edge is "" for any other cell.
func (g *Grid) EdgeOf(cell puzzle.Cell) (edge string, inward Direction) {
	for _, d := range Compass {
		rowFits := [...]bool{cell.Row == g.Height+1, cell.Row >= 1 && cell.Row <= g.Height, cell.Row == 0}[rowSteps[d]+1]
		colFits := [...]bool{cell.Col == g.Width+1, cell.Col >= 1 && cell.Col <= g.Width, cell.Col == 0}[colSteps[d]+1]
		if rowFits && colFits {
			return [...]string{"bottom", "left", "top", "right", "corners"}[min(d, UpRight)], d
		}
	}
	return "", 0
}
