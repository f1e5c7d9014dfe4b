package piece

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("room-dominoes", rule.Nothing,
		"A room holds one {of} cell beside one {with} cell, or none of either. A room of one cell may hold anything.", &RoomDominoes{})
}

// RoomDominoes lets each room hold at most one domino, whose two ends are of different classes, as a magnet's are.
type RoomDominoes struct {
	Of   board.Class `json:"of" doc:"The cells at one end."`
	With board.Class `json:"with" doc:"The cells at the other."`
}

// openRooms returns the parts of the rooms that blocked cells leave, of those with more than one cell.
func openRooms(b *board.Board) [][]int {
	rooms := b.Components(func(cell int) bool { return !b.Blocked(cell) && b.RoomOf[cell] != board.None },
		func(from, to int) bool { return !b.WallBetween(from, to) })
	return slices.DeleteFunc(rooms, func(room []int) bool { return len(room) == 1 })
}

// Post implements rule.Rule.
func (r *RoomDominoes) Post(m *model.Model) {
	ends := [...]model.Cells{m.In(r.Of), m.In(r.With)}
	rooms := openRooms(m.Board)
	partOf := indexCells(m.Size, rooms)
	for _, room := range rooms {
		m.Why("the room at {at} holds a {of} cell beside a {with} cell, or neither", room...)
		for i, end := range ends {
			m.AtMost(end.Pick(room), 1)
			for _, cell := range room {
				mates := slices.DeleteFunc(slices.Clone(m.Neighbours(cell)), func(next int) bool { return partOf[next] != partOf[cell] })
				m.Implies(end[cell], ends[1-i].Pick(mates)...)
			}
		}
	}
}

// Check implements rule.Rule.
func (r *RoomDominoes) Check(a *board.Answer, fault rule.Fault) {
	of, with := a.In(r.Of), a.In(r.With)
	for _, room := range openRooms(a.Board) {
		switch one, other := of.Count(room), with.Count(room); {
		case one+other == 0:
		case one != 1 || other != 1, a.Distance(room[slices.IndexFunc(room, of.Has)], room[slices.IndexFunc(room, with.Has)]) != 1:
			fault(room...)
		}
	}
}
