package shade

import (
	"slices"
	"sync"

	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/model"
	"github.com/inkling-solver/inkling/internal/rule"
	"github.com/inkling-solver/inkling/internal/rule/basic"
)

func init() {
	rule.Register("room-tetrominoes", rule.Nothing, "The {of} cells of each room make one tetromino: four connected cells.", &RoomTetrominoes{Count: 1})
	rule.Register("unlike-tetrominoes", rule.Nothing,
		"Two {of} tetrominoes that touch across a room's border have different shapes, however they are turned or mirrored.", &UnlikeTetrominoes{})
}

const (
	tetrominoCells  = 4
	tetrominoShapes = 5
	squareShape     = 4
)

// tetrominoTurns lists the orientations of L, I, T, S and the square.
var tetrominoTurns = sync.OnceValue(func() (turns [tetrominoShapes][]board.Shape) {
	for i, picture := range [...]string{"###/#..", "####", "###/.#.", "##./.##", "##/##"} {
		shape, _ := board.ParseShape(picture)
		turns[i] = shape.Orientations()
	}
	return turns
})

// placing is a tetromino inside a room. Its literal says that it is a whole connected group of that room.
type placing struct {
	lit   model.Lit
	shape int
	cells [tetrominoCells]int
}

// tetrominoes are the helpers that both rules use.
type tetrominoes struct {
	placings [][]placing                  // by room
	shapeAt  [][tetrominoShapes]model.Lit // by cell: it is part of a tetromino of that shape
}

func tetrominoesOf(m *model.Model, class board.Class) *tetrominoes {
	in := m.In(class)
	return m.Shared("tetrominoes of "+string(class), func() any {
		// Two lemmas: squares may be ruled out, and a room's only tetromino is whole without being told.
		shapes, alone := tetrominoShapes, false
		for _, sibling := range m.Siblings {
			if no2x2, is := sibling.(*basic.No2x2); is && no2x2.Of == class {
				shapes = squareShape
			} else if rooms, is := sibling.(*RoomTetrominoes); is && rooms.Of == class && rooms.Count == 1 {
				alone = true
			}
		}
		t := &tetrominoes{make([][]placing, len(m.Rooms)), make([][tetrominoShapes]model.Lit, m.Size)}
		var placings []placing
		for room, cells := range m.Rooms {
			placings = appendPlacings(placings[:0], m, cells, shapes)
			for i := 0; i < len(placings) && !alone; i++ {
				defineWhole(m, in, &placings[i])
			}
			t.placings[room] = slices.Clone(placings)
			t.defineShapes(m, in, cells, placings)
		}
		return t
	}).(*tetrominoes)
}

func appendPlacings(placings []placing, m *model.Model, room []int, shapes int) []placing {
	allTurns := tetrominoTurns()
	for _, first := range room {
		row, col := m.RowCol(first)
		for shape, turns := range allTurns[:shapes] {
		turns:
			for _, turn := range turns {
				p := placing{shape: shape}
				for i, step := range turn {
					if p.cells[i] = m.Index(row+step.Row, col+step.Col-turn[0].Col); p.cells[i] == board.None || m.RoomOf[p.cells[i]] != m.RoomOf[first] {
						continue turns
					}
				}
				p.lit = m.New()
				placings = append(placings, p)
			}
		}
	}
	return placings
}

func defineWhole(m *model.Model, in model.Cells, p *placing) {
	otherwise := append(make([]model.Lit, 0, 20), p.lit)
	for _, cell := range p.cells {
		otherwise = append(otherwise, in[cell].Not())
		for _, next := range m.Neighbours(cell) {
			if m.RoomOf[next] == m.RoomOf[cell] && !slices.Contains(p.cells[:], next) {
				m.Never(p.lit, in[next])
				otherwise = append(otherwise, in[next])
			}
		}
	}
	m.Clause(otherwise...)
}

// defineShapes relies on a room's placings being in the order of their first cells.
func (t *tetrominoes) defineShapes(m *model.Model, in model.Cells, room []int, placings []placing) {
	const mostCovering = 32 // the L's 8 turns, by each of 4 cells
	var covering [tetrominoShapes][mostCovering]model.Lit
	for _, cell := range room {
		for len(placings) > 0 && placings[0].cells[0] < cell-(tetrominoCells-1)*m.Width {
			placings = placings[1:]
		}
		var counts [tetrominoShapes]int
		for i := 0; i < len(placings) && placings[i].cells[0] <= cell; i++ {
			if p := &placings[i]; p.covers(cell) {
				covering[p.shape][counts[p.shape]] = p.lit
				counts[p.shape]++
			}
		}
		for shape, count := range counts {
			if t.shapeAt[cell][shape] = m.Or(covering[shape][:count]...); count > 0 {
				m.Implies(t.shapeAt[cell][shape], in[cell])
			}
		}
	}
}

func (p *placing) covers(cell int) bool {
	return p.cells[0] == cell || p.cells[1] == cell || p.cells[2] == cell || p.cells[3] == cell
}

// RoomTetrominoes puts tetrominoes in every room, which do not touch each other there.
type RoomTetrominoes struct {
	Of    board.Class `json:"of" doc:"The cells that make up tetrominoes."`
	Count int         `json:"count,omitempty" doc:"How many each room has."`
}

// Text implements rule.Worder.
func (r *RoomTetrominoes) Text() string {
	if r.Count == 1 {
		return "The {of} cells of each room make one tetromino: four connected cells."
	}
	return "The {of} cells of each room make {count} tetrominoes, which share no side."
}

// Post implements rule.Rule.
func (r *RoomTetrominoes) Post(m *model.Model) {
	const largestSmallRoom = 16
	in, t := m.In(r.Of), tetrominoesOf(m, r.Of)
	var lits []model.Lit
	for room, cells := range m.Rooms {
		lits = lits[:0]
		for _, p := range t.placings[room] {
			lits = append(lits, p.lit)
		}
		if r.Count == 1 {
			m.Why("the {of} cells of {unit} must make one tetromino", cells...)
		} else {
			m.Why("the {of} cells of {unit} must make {count} separate tetrominoes", cells...)
		}
		m.Exactly(lits, r.Count)
		for _, cell := range cells {
			m.Implies(in[cell], t.shapeAt[cell][:]...)
		}
		// A cell that every remaining placing covers is in the class.
		for i := 0; i < len(cells) && len(cells) <= largestSmallRoom && r.Count > 0; i++ {
			lits = append(lits[:0], in[cells[i]])
			for _, p := range t.placings[room] {
				if !p.covers(cells[i]) {
					lits = append(lits, p.lit)
				}
			}
			m.Clause(lits...)
		}
	}
	if r.Count == 1 {
		postRoomsConnected(m, r.Of)
	}
}

// Check implements rule.Rule.
func (r *RoomTetrominoes) Check(a *board.Answer, fault rule.Fault) {
	eachRoomsGroups(a, r.Of, func(room int, groups [][]int) {
		if len(groups) != r.Count || slices.ContainsFunc(groups, func(group []int) bool { return len(group) != tetrominoCells }) {
			fault(a.Rooms[room]...)
		}
	})
}

// UnlikeTetrominoes is the rule of LITS. A tetromino is a group of four cells that are connected inside one room.
type UnlikeTetrominoes struct {
	Of board.Class `json:"of" doc:"The cells that make up tetrominoes."`
}

// Post implements rule.Rule.
func (r *UnlikeTetrominoes) Post(m *model.Model) {
	shapeAt := tetrominoesOf(m, r.Of).shapeAt
	eachRoomBorder(m.Board, func(cell, next int) {
		m.Why("tetrominoes that touch at {places} cannot have the same shape", cell, next)
		for shape, lit := range shapeAt[cell] {
			if lit != model.False {
				m.Clause(lit.Not(), shapeAt[next][shape].Not())
			}
		}
	})
}

// Check implements rule.Rule. The five shapes differ in the sum of the squared distances between their cells.
func (r *UnlikeTetrominoes) Check(a *board.Answer, fault rule.Fault) {
	spread := make([]int, a.Size)
	eachRoomsGroups(a, r.Of, func(_ int, groups [][]int) {
		for _, group := range groups {
			sum := 0
			for i := 0; i < len(group) && len(group) == tetrominoCells; i++ {
				for _, other := range group[:i] {
					rows, cols := group[i]/a.Width-other/a.Width, group[i]%a.Width-other%a.Width
					sum += rows*rows + cols*cols
				}
			}
			for _, cell := range group {
				spread[cell] = sum
			}
		}
	})
	eachRoomBorder(a.Board, func(cell, next int) {
		if spread[cell] != 0 && spread[cell] == spread[next] {
			fault(cell, next)
		}
	})
}
