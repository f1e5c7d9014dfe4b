package shade

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
)

func init() {
	rule.Register("rooms-apart", rule.Nothing, "No two {of} cells touch across a room's border.", &RoomsApart{})
	rule.Register("connected-in-rooms", rule.Nothing, "The {of} cells of each room are connected inside it.", &ConnectedInRooms{})
	rule.Register("room-counts-differ", rule.Nothing, "Two rooms that share a side never have the same number of {of} cells, unless they have none.", &RoomCountsDiffer{})
}

// RoomsApart keeps the cells of a class from sharing a side that has a wall, loose or not.
type RoomsApart struct {
	Of    board.Class `json:"of" doc:"The cells that may not touch."`
	Walls board.Kind  `json:"walls,omitempty" at:"side" doc:"A kind of clue that is a border too, inside a room."`
}

// Post implements rule.Rule.
func (r *RoomsApart) Post(m *model.Model) {
	in := m.In(r.Of)
	eachWall(m.Board, func(cell, next int) {
		m.Why("{of} cells cannot touch across a border", cell, next).Breaks("the {of} cells at {places} touch across a border").Never(in[cell], in[next])
	})
	for _, clue := range m.CluesOf(r.Walls) {
		if len(clue.Cells) == 2 {
			m.WhyClue(clue, "{places} touch across {clue}, so they cannot both be {of}").Never(in.Pick(clue.Cells)...)
		}
	}
}

// Check implements rule.Rule.
func (r *RoomsApart) Check(a *board.Answer, fault rule.Fault) {
	in := a.In(r.Of)
	eachWall(a.Board, func(cell, next int) {
		if in[cell] && in[next] {
			fault(cell, next)
		}
	})
	for _, clue := range a.CluesOf(r.Walls) {
		if in.Count(clue.Cells) == 2 {
			fault(clue.Cells...)
		}
	}
}

// ConnectedInRooms leaves each room at most one group of a class. A loose wall parts cells too.
type ConnectedInRooms struct {
	Of board.Class `json:"of" doc:"The cells that must be connected."`
}

// Post implements rule.Rule.
func (r *ConnectedInRooms) Post(m *model.Model) {
	in := m.In(r.Of)
	for _, room := range m.Rooms {
		if len(room) > 1 {
			m.Why("the {of} cells of {unit} must be connected", room...).
				Breaks("the {of} cells of {unit} are cut in two").Connected(roomGraph(m, room), in.Pick(room))
		}
	}
}

// Check implements rule.Rule.
func (r *ConnectedInRooms) Check(a *board.Answer, fault rule.Fault) {
	eachRoomsGroups(a, r.Of, func(_ int, groups [][]int) { basic.FaultAllButLargest(groups, fault) })
}

// RoomCountsDiffer is Shimaguni's rule.
type RoomCountsDiffer struct {
	Of board.Class `json:"of" doc:"The cells to count."`
}

// Post implements rule.Rule.
func (r *RoomCountsDiffer) Post(m *model.Model) {
	in := m.In(r.Of)
	// A room is counted only as far as a neighbour could match it.
	limits := make([]int, len(m.Rooms))
	eachNeighbouringRooms(m.Board, func(room, other int, _ [][2]int) {
		shared := min(len(m.Rooms[room]), len(m.Rooms[other]))
		limits[room], limits[other] = max(limits[room], shared), max(limits[other], shared)
	})
	exactly := make([][]model.Lit, len(m.Rooms))
	for room, cells := range m.Rooms {
		counts := m.Unary(in.Pick(cells), limits[room]+1)
		for n := range limits[room] + 1 {
			counts[n] = m.And(counts[n], counts[n+1].Not())
		}
		exactly[room] = counts[:limits[room]+1]
	}
	eachNeighbouringRooms(m.Board, func(room, other int, sides [][2]int) {
		m.Why("the rooms of {places} touch, so their numbers of {of} cells differ", sides[0][:]...)
		for n := 1; n < min(len(exactly[room]), len(exactly[other])); n++ {
			m.Never(exactly[room][n], exactly[other][n])
		}
	})
}

// Check implements rule.Rule.
func (r *RoomCountsDiffer) Check(a *board.Answer, fault rule.Fault) {
	in := a.In(r.Of)
	counts := make([]int, len(a.Rooms))
	for room, cells := range a.Rooms {
		counts[room] = in.Count(cells)
	}
	eachNeighbouringRooms(a.Board, func(room, other int, _ [][2]int) {
		if counts[room] > 0 && counts[room] == counts[other] {
			fault(append(append([]int(nil), a.Rooms[room]...), a.Rooms[other]...)...)
		}
	})
}
