package shade

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
)

// eachRoomBorder visits each two cells that share a side and lie in two rooms.
func eachRoomBorder(b *board.Board, visit func(cell, next int)) {
	for cell, room := range b.RoomOf {
		for _, next := range b.Neighbours(cell) {
			if other := b.RoomOf[next]; next > cell && other != room && other != board.None && room != board.None {
				visit(cell, next)
			}
		}
	}
}

// eachRoomsGroups visits each room with the groups of a class that are connected inside it.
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
			if group := takeGroup(a.Grid, unseen, cell, free); len(group) > 0 {
				groups, free = append(groups, group), free[len(group):]
			}
		}
		visit(room, groups)
	}
}

// eachNeighbouringRooms visits each two rooms that touch, with the pairs of cells at which they do.
func eachNeighbouringRooms(b *board.Board, visit func(room, other int, sides [][2]int)) {
	var sides [][2]int
	for room, cells := range b.Rooms {
		sides = sides[:0]
		for _, cell := range cells {
			for _, next := range b.Neighbours(cell) {
				if b.RoomOf[next] > room {
					sides = append(sides, [2]int{cell, next})
				}
			}
		}
		for rest := sides; len(rest) > 0; {
			other, shared := b.RoomOf[rest[0][1]], 0
			for i, side := range rest {
				if b.RoomOf[side[1]] == other {
					rest[i], rest[shared] = rest[shared], side
					shared++
				}
			}
			visit(room, other, rest[:shared])
			rest = rest[shared:]
		}
	}
}

// isConnected reports whether another rule connects a class through sides. It is false without lemmas.
func isConnected(m *model.Model, class board.Class) bool {
	return slices.ContainsFunc(m.Siblings, func(sibling model.Poster) bool {
		connected, is := sibling.(*basic.Connected)
		return is && !connected.Corners && (connected.Of == class || basic.AreOpposite(m, connected.Of, class.Not()))
	})
}
