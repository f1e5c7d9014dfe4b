package shade

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("water-level", rule.Nothing,
		"The {of} cells behave like water in tanks: they rest on the floor of their room, and each body of them has one level.", &WaterLevel{})
}

// WaterLevel is Aquarium's rule. Each room is a tank, and blocked cells and loose walls hold water back too.
type WaterLevel struct {
	Of     board.Class `json:"of" doc:"The cells that hold water."`
	ByRoom bool        `json:"by-room,omitempty" doc:"A whole room has one level, even where its water lies in separate pools."`
}

// Text implements rule.Worder.
func (r *WaterLevel) Text() string {
	if r.ByRoom {
		return "Each room is {of} from its floor up to one level."
	}
	return "The {of} cells behave like water in tanks: they rest on the floor of their room, and each body of them has one level."
}

// Post implements rule.Rule. It works upward: cells of one row are level when they are joined no higher than it.
func (r *WaterLevel) Post(m *model.Model) {
	in := m.In(r.Of)
	// Level holds the last cell met in each basin.
	leader, level := make(leaders, m.Size), make([]int, m.Size)
	basin := func(cell int) int {
		if room := m.RoomOf[cell]; r.ByRoom && room != board.None {
			return m.Rooms[room][0]
		}
		return leader.of(cell)
	}
	for cell := range leader {
		leader[cell], level[cell] = cell, board.None
	}
	rests := func(cell, below int) {
		m.Why("{at} can be {of} only if its room is {of} below it", cell, below).Implies(in[cell], in[below])
	}
	for row := m.Height - 1; row >= 0; row-- {
		for _, cell := range m.Rows[row] {
			for _, next := range [...]int{m.Next(cell, board.Down), m.Next(cell, board.Right)} {
				if r.ByRoom || !sameTank(m.Board, cell, next) {
					continue
				}
				if leader[basin(next)] = basin(cell); next == cell+m.Width {
					rests(cell, next)
				}
			}
		}
		for _, cell := range m.Rows[row] {
			if m.Blocked(cell) {
				continue
			}
			last := &level[basin(cell)]
			if *last != board.None && *last/m.Width == row {
				m.Why("{places} share one level, so both are {of} or neither is", *last, cell).Same(in[*last], in[cell])
			} else if *last != board.None && r.ByRoom {
				rests(cell, *last)
			}
			*last = cell
		}
	}
}

// leaders lead from each cell to one that stands for its basin.
type leaders []int

func (l leaders) of(cell int) int {
	for l[cell] != cell {
		cell, l[cell] = l[cell], l[l[cell]]
	}
	return cell
}

func sameTank(b *board.Board, cell, next int) bool {
	return next != board.None && !b.WallBetween(cell, next) && b.RoomOf[cell] != board.None && !b.Blocked(cell) && !b.Blocked(next)
}

// Check implements rule.Rule.
func (r *WaterLevel) Check(a *board.Answer, fault rule.Fault) {
	in := a.In(r.Of)
	if r.ByRoom {
		for _, room := range a.Rooms {
			checkOneLevel(a, in, room, fault)
		}
		return
	}
	for _, pool := range a.Components(in.Has, func(cell, next int) bool { return sameTank(a.Board, cell, next) }) {
		surface := pool[0] / a.Width
		for _, cell := range pool {
			for _, next := range a.Neighbours(cell) {
				if !in[next] && next/a.Width >= surface && sameTank(a.Board, cell, next) {
					fault(cell, next)
				}
			}
		}
	}
}

func checkOneLevel(a *board.Answer, in board.Set, room []int, fault rule.Fault) {
	surface := a.Height
	for _, cell := range room {
		if in[cell] {
			surface = min(surface, cell/a.Width)
		}
	}
	for _, cell := range room {
		if !in[cell] && !a.Blocked(cell) && cell/a.Width >= surface {
			fault(cell)
		}
	}
}
