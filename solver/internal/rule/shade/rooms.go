package shade

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
)

// eachWall visits each two cells in rooms that have a wall between them, loose or not.
func eachWall(b *board.Board, visit func(cell, next int)) {
	for cell, room := range b.RoomOf {
		for _, next := range b.Neighbours(cell) {
			if next > cell && room != board.None && b.RoomOf[next] != board.None && b.WallBetween(cell, next) {
				visit(cell, next)
			}
		}
	}
}

// eachRoomsGroups visits each room with the groups of a class that are connected inside it, through no wall.
func eachRoomsGroups(a *board.Answer, class board.Class, visit func(room int, groups [][]int)) {
	in, unseen, store := a.In(class), make(board.Set, a.Size), make([]int, a.Size)
	var groups [][]int
	for room, cells := range a.Rooms {
		for _, cell := range cells {
			unseen[cell] = in[cell]
		}
		free := store
		groups = groups[:0]
		for _, cell := range cells {
			if group := takeGroup(a.Grid, unseen, cell, free, a.WallBetween); len(group) > 0 {
				groups, free = append(groups, group), free[len(group):]
			}
		}
		visit(room, groups)
	}
}
