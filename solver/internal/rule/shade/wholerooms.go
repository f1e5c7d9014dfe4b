package shade

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("whole-rooms", rule.Nothing, "Each room is {of} either wholly or not at all.", &WholeRooms{})
	rule.Register("symmetric-rooms", rule.Nothing, "Each room, with its {of} cells, looks the same after a half turn.", &SymmetricRooms{})
}

// WholeRooms makes each room one tile.
type WholeRooms struct {
	Of board.Class `json:"of" doc:"The class that takes whole rooms."`
}

// Post implements rule.Rule.
func (r *WholeRooms) Post(m *model.Model) {
	in := m.In(r.Of)
	for _, room := range m.Rooms {
		if len(room) > 1 {
			m.Why("{unit} is {of} either wholly or not at all", room...).Weighs(model.Binding)
		}
		for _, cell := range room[1:] {
			m.Same(in[room[0]], in[cell])
		}
	}
}

// Check implements rule.Rule.
func (r *WholeRooms) Check(a *board.Answer, fault rule.Fault) {
	in := a.In(r.Of)
	for _, room := range a.Rooms {
		if count := in.Count(room); count != 0 && count != len(room) {
			fault(room...)
		}
	}
}

// SymmetricRooms gives each room point symmetry. A room whose own shape lacks it allows no answer.
type SymmetricRooms struct {
	Of board.Class `json:"of" doc:"The cells that must be symmetric."`
}

// Post implements rule.Rule. A half turn reverses the reading order.
func (r *SymmetricRooms) Post(m *model.Model) {
	in := m.In(r.Of)
	for _, room := range m.Rooms {
		first, last := room[0], room[len(room)-1]
		for i, cell := range room[:(len(room)+1)/2] {
			twin := room[len(room)-1-i]
			if cell+twin != first+last || cell/m.Width+twin/m.Width != first/m.Width+last/m.Width {
				m.Why("the shape of {unit} is not symmetric", room...).Clause()
				break
			}
			if twin != cell {
				m.Why("{places} lie opposite in their room, so both are {of} or neither is", cell, twin).Same(in[cell], in[twin])
			}
		}
	}
}

// Check implements rule.Rule.
func (r *SymmetricRooms) Check(a *board.Answer, fault rule.Fault) {
	in := a.In(r.Of)
	for room, cells := range a.Rooms {
		top, left, bottom, right := a.Height, a.Width, 0, 0
		for _, cell := range cells {
			row, col := a.RowCol(cell)
			top, left, bottom, right = min(top, row), min(left, col), max(bottom, row), max(right, col)
		}
		for _, cell := range cells {
			row, col := a.RowCol(cell)
			if twin := a.Index(top+bottom-row, left+right-col); a.RoomOf[twin] != room || in[cell] && !in[twin] {
				fault(cell, twin)
			}
		}
	}
}
