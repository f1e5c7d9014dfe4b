package board

import (
	"errors"
	"fmt"
	"slices"

	"github.com/inkling-solver/inkling/internal/jsontree"
)

// readHoles takes cells out of the board. They keep their numbers, and are blocked.
func (b *Board) readHoles() error {
	b.blocked = make([]bool, b.Size)
	if len(b.Puzzle.Holes) == 0 {
		return nil
	}
	for i, name := range b.Puzzle.Holes {
		cell := b.IndexOf(name)
		if cell == None {
			return jsontree.UnderItem("holes", i, b.offBoard(name))
		}
		b.blocked[cell] = true
	}
	if !slices.Contains(b.blocked, false) {
		return errors.New("holes: no cell is left")
	}
	b.holes = slices.Clone(b.blocked)
	return nil
}

// IsHole reports whether the board lacks a cell. None is no hole.
func (b *Board) IsHole(cell int) bool { return b.holes != nil && b.holes.Has(cell) }

// IsWhole reports whether the board is a rectangle with no holes.
func (b *Board) IsWhole() bool { return b.holes == nil }

// Blocked reports whether a cell is a hole, or a clue takes it out of the answer. A blocked cell is in no class.
func (b *Board) Blocked(cell int) bool { return b.blocked[cell] }

// OnRim reports whether a cell touches the board's outline.
func (b *Board) OnRim(cell int) bool {
	return b.Grid.OnRim(cell) || b.holes != nil && b.holes.Count(b.Neighbours(cell)) > 0
}

// Closed reports whether a slot is never drawn: a line into a blocked cell, an inner border that lies on the outline,
// or any border with no open cell on either side.
func (b *Board) Closed(slot int) bool {
	if !b.IsEdge(slot) {
		return false
	}
	from, to := b.CellsOf(slot)
	switch {
	case slot < b.FirstBorder:
		return b.blocked[from] || b.blocked[to]
	case b.Layout.Borders == "inner":
		return b.IsHole(from) || b.IsHole(to)
	}
	return (from == None || b.blocked[from]) && (to == None || b.blocked[to])
}

// checkOnOutline refuses a clue that stands where the board has no cell. One that faces or rings a hole leaves it out.
func (b *Board) checkOnOutline(clue *Clue) error {
	if b.holes == nil || b.holes.Count(clue.Cells) == 0 {
		return nil
	}
	left := slices.DeleteFunc(slices.Clone(clue.Cells), b.IsHole)
	if site := clue.Type.At; site == Outside || len(left) > 0 && len(clue.Type.Edges) > 0 && site != InCell {
		clue.Cells = left
		return nil
	}
	return fmt.Errorf("%v is a hole in the board", b.Name(clue.Cells[slices.IndexFunc(clue.Cells, b.IsHole)]))
}
