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
	switch box := min(b.Layout.Box, b.Size); {
	case len(regions) == 0 && b.Layout.Regions == "boxes" && box > 0:
		b.divide(box, box)
		return nil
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
	for cell, room := range b.RoomOf {
		if room == None && b.Layout.Regions == "rooms" && !b.IsHole(cell) {
			return fmt.Errorf("regions: %v is in no region", b.Name(cell))
		}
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

// readWalls notes the walls inside regions, and cuts up each region that they close a part of, or that has holes.
func (b *Board) readWalls() error {
	if len(b.Puzzle.Walls) > 0 && b.Layout.Regions == "" {
		return errors.New("walls: this genre has none")
	}
	for i, wall := range b.Puzzle.Walls {
		from, to := b.IndexOf(wall.From), b.IndexOf(wall.To)
		d, touch := Heading(wall.From, wall.To)
		if !touch || d > Left || from == None || to == None {
			return jsontree.UnderItem("walls", i, fmt.Errorf("%v is not a side between two cells of the %d×%d board", wall, b.Width, b.Height))
		}
		if b.walls == nil {
			b.walls = make([]uint8, b.Size)
		}
		b.walls[from] |= 1 << d
		b.walls[to] |= 1 << d.Opposite()
	}
	if b.walls != nil || b.holes != nil {
		b.cutRooms()
	}
	return nil
}

// cutRooms leaves a region whole, connected or not, unless a wall runs through it.
func (b *Board) cutRooms() {
	walled := make([]bool, len(b.Rooms))
	for cell, sides := range b.walls {
		for _, d := range Sides {
			if room := b.RoomOf[cell]; sides>>d&1 == 1 && room != None && room == b.RoomOf[b.Next(cell, d)] {
				walled[room] = true
			}
		}
	}
	rooms := b.Components(func(cell int) bool { return b.RoomOf[cell] != None && walled[b.RoomOf[cell]] && !b.IsHole(cell) },
		func(from, to int) bool {
			d, _ := b.Toward(from, to)
			return !b.Walled(from, d)
		})
	for room, cells := range b.Rooms {
		if cells = slices.DeleteFunc(cells, b.IsHole); !walled[room] && len(cells) > 0 {
			rooms = append(rooms, cells)
		}
	}
	b.Rooms, b.RoomOf = rooms, slices.Repeat([]int{None}, b.Size)
	for _, cells := range rooms {
		slices.Sort(cells)
	}
	slices.SortFunc(rooms, func(x, y []int) int { return x[0] - y[0] })
	for room, cells := range rooms {
		for _, cell := range cells {
			b.RoomOf[cell] = room
		}
	}
}

// Walled reports whether a wall parts a cell from its neighbour on one side: a room's outline, or a loose wall.
// There is none on the board's own outline.
func (b *Board) Walled(cell int, d Direction) bool {
	next := b.Next(cell, d)
	return next != None && !b.IsHole(cell) && !b.IsHole(next) && (b.RoomOf[cell] != b.RoomOf[next] || b.walls != nil && b.walls[cell]>>d&1 == 1)
}

// WallBetween is Walled for two cells that share a side.
func (b *Board) WallBetween(cell, next int) bool {
	if b.walls == nil && b.holes == nil {
		return b.RoomOf[cell] != b.RoomOf[next]
	}
	d, _ := b.Toward(cell, next)
	return b.Walled(cell, d)
}

// HasLooseWalls reports whether a wall may lie between two cells of one room.
func (b *Board) HasLooseWalls() bool { return b.walls != nil }
