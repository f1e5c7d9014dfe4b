package line

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("alternating-rooms", rule.SideLines, "In each room the loop visits every {first} and no {second}, or the other way round, "+
		"and at least one. It changes between the two from each room to the next.", &AlternatingRooms{})
}

// AlternatingRooms is Moon or Sun's rule.
type AlternatingRooms struct {
	First  board.Kind `json:"first" at:"cell" doc:"One kind of clue."`
	Second board.Kind `json:"second" at:"cell" doc:"The other."`
}

// byRoom sorts the clues of both kinds into rooms.
func (r *AlternatingRooms) byRoom(b *board.Board) [][2][]*board.Clue {
	rooms := make([][2][]*board.Clue, len(b.Rooms))
	for side, kind := range [...]board.Kind{r.First, r.Second} {
		for _, clue := range b.CluesOf(kind) {
			if room := b.RoomOf[clue.Cell]; room != board.None {
				rooms[room][side] = append(rooms[room][side], clue)
			}
		}
	}
	return rooms
}

// eachDoor visits the lines between two rooms.
func eachDoor(b *board.Board, visit func(slot, from, to int)) {
	for _, e := range b.Lines.Edges {
		if from, to := b.RoomOf[e.From], b.RoomOf[e.To]; from != to && min(from, to) != board.None {
			visit(e.Slot, from, to)
		}
	}
}

// Post implements rule.Rule.
func (r *AlternatingRooms) Post(m *model.Model) {
	rooms, on := r.byRoom(m.Board), m.In(board.OnLine)
	takes := make([][2]model.Lit, len(rooms))
	var lits []model.Lit
	for room, kinds := range rooms {
		m.Why("in {unit} the loop visits every {first} and no {second}, or the other way round", m.Rooms[room]...)
		for side, clues := range kinds {
			lits = lits[:0]
			for _, clue := range clues {
				lits = append(lits, on[clue.Cell])
			}
			takes[room][side] = m.Or(lits...)
			for _, lit := range lits {
				m.Implies(takes[room][side], lit)
			}
			cite(m, clues)
		}
		m.Same(takes[room][0], takes[room][1].Not())
	}
	eachDoor(m.Board, func(slot, from, to int) {
		for side := range 2 {
			m.Why("the loop changes between {first} and {second} where it enters the next room", slot)
			cite(cite(m, rooms[from][side]), rooms[to][side]).Never(m.Drawn(slot), takes[from][side], takes[to][side])
		}
	})
}

// Check implements rule.Rule.
func (r *AlternatingRooms) Check(a *board.Answer, fault rule.Fault) {
	rooms := r.byRoom(a.Board)
	met := make([][2]int, len(rooms))
	for room, kinds := range rooms {
		for side, clues := range kinds {
			for _, clue := range clues {
				met[room][side] += min(1, degree(a, clue.Cell))
			}
		}
		if found := met[room]; found == [2]int{} || found != [2]int{len(kinds[0]), 0} && found != [2]int{0, len(kinds[1])} {
			fault(a.Rooms[room]...)
		}
	}
	eachDoor(a.Board, func(slot, from, to int) {
		if a.Drawn(slot) && (min(met[from][0], met[to][0]) > 0 || min(met[from][1], met[to][1]) > 0) {
			fault(slot)
		}
	})
}
