package board

import (
	"errors"
	"fmt"
	"slices"

	"github.com/inkling-solver/inkling/internal/jsontree"
)

// readRooms takes regions as given. Cells that none of them lists are in no room.
func (b *Board) readRooms() error {
	b.RoomOf = make([]int, b.Size)
	regions := b.Puzzle.Regions
	switch {
	case len(regions) == 0 && b.Layout.Regions == "boxes":
		b.divide(BoxSize(b.Width))
		return nil
	case len(regions) == 0:
		b.divide(b.Width, b.Height)
		return nil
	case b.Layout.Regions == "":
		return errors.New("regions: this genre has none")
	}
	for cell := range b.RoomOf {
		b.RoomOf[cell] = None
	}
	b.Rooms = make([][]int, len(regions))
	for room := range regions {
		if err := b.readRoom(room); err != nil {
			return jsontree.UnderItem("regions", room, err)
		}
	}
	if stray := slices.Index(b.RoomOf, None); stray >= 0 && b.Layout.Regions == "rooms" {
		return fmt.Errorf("regions: %v is in no region", b.Name(stray))
	}
	return nil
}

func (b *Board) readRoom(room int) error {
	names := b.Puzzle.Regions[room]
	if len(names) == 0 {
		return errors.New("the region has no cells")
	}
	cells := make([]int, len(names))
	for i, name := range names {
		cell := b.IndexOf(name)
		if cell == None {
			return b.offBoard(name)
		}
		if b.RoomOf[cell] != None {
			return fmt.Errorf("%v is already in regions[%d]", name, b.RoomOf[cell])
		}
		b.RoomOf[cell], cells[i] = room, cell
	}
	slices.Sort(cells)
	b.Rooms[room] = cells
	return nil
}

func (b *Board) divide(width, height int) {
	across := (b.Width + width - 1) / width
	b.Rooms = make([][]int, across*((b.Height+height-1)/height))
	for room := range b.Rooms {
		b.Rooms[room] = make([]int, 0, width*height)
	}
	for cell := range b.Size {
		row, col := b.RowCol(cell)
		room := row/height*across + col/width
		b.RoomOf[cell], b.Rooms[room] = room, append(b.Rooms[room], cell)
	}
}

// BoxSize returns the usual box of a Sudoku of this size: as square as can be, and no taller than wide.
func BoxSize(size int) (width, height int) {
	height = 1
	for h := 2; h*h <= size; h++ {
		if size%h == 0 {
			height = h
		}
	}
	return size / height, height
}
