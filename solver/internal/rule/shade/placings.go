package shade

import (
	"slices"
	"sync"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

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
		known := tetrominoLemmasOf(m, class)
		t := &tetrominoes{make([][]placing, len(m.Rooms)), make([][tetrominoShapes]model.Lit, m.Size)}
		var placings []placing
		for room, cells := range m.Rooms {
			placings = appendPlacings(placings[:0], m, in, cells, known)
			for i := 0; i < len(placings) && !known.alone; i++ {
				defineWhole(m, in, &placings[i])
			}
			t.placings[room] = slices.Clone(placings)
			t.defineShapes(m, in, cells, placings)
		}
		return t
	}).(*tetrominoes)
}

// tetrominoLemmas are what the other rules in force say of each tetromino.
type tetrominoLemmas struct {
	shapes   int  // how many of the shapes it may have
	alone    bool // it is its room's only one, and so is whole without being told
	outgoing bool // it touches a cell of the class in another room
}

func tetrominoLemmasOf(m *model.Model, class board.Class) tetrominoLemmas {
	known := tetrominoLemmas{shapes: tetrominoShapes}
	if m.Facts.Has(model.No2x2, string(class)) {
		known.shapes = squareShape
	}
	known.alone = m.Facts.Has(model.OneEach, string(class))
	areSeveral := m.Facts.Has(model.Tetrominoes, string(class)) || known.alone && len(m.Rooms) > 1
	known.outgoing = areSeveral && m.IsConnected(m.In(class))
	return known
}

func appendPlacings(placings []placing, m *model.Model, in model.Cells, room []int, known tetrominoLemmas) []placing {
	allTurns := tetrominoTurns()
	for _, first := range room {
		for shape, turns := range allTurns[:known.shapes] {
			for _, turn := range turns {
				p := placing{shape: shape}
				if !p.lay(m.Board, turn, first) {
					continue
				}
				var few [4 * tetrominoCells]model.Lit
				if outside := p.appendOutside(few[:0], m, in); len(outside) > 0 || !known.outgoing {
					if p.lit = m.New(); known.outgoing {
						m.Implies(p.lit, outside...)
					}
					placings = append(placings, p)
				}
			}
		}
	}
	return placings
}

// lay puts a turn of a shape down from its first cell, and reports whether it lies in one room and is not cut.
func (p *placing) lay(b *board.Board, turn board.Shape, first int) bool {
	row, col := b.RowCol(first)
	for i, step := range turn {
		p.cells[i] = b.Index(row+step.Row, col+step.Col-turn[0].Col)
		if p.cells[i] == board.None || b.RoomOf[p.cells[i]] != b.RoomOf[first] {
			return false
		}
	}
	return !b.HasLooseWalls() || !p.isCut(b)
}

// isCut reports whether loose walls part a placing. Three open sides join four cells, since only the square has more.
func (p *placing) isCut(b *board.Board) bool {
	open := 0
	for i, cell := range p.cells {
		for _, other := range p.cells[:i] {
			if b.Distance(cell, other) == 1 && !b.WallBetween(cell, other) {
				open++
			}
		}
	}
	return open < tetrominoCells-1
}

// appendOutside appends the literals of the cells that touch a placing across walls.
func (p *placing) appendOutside(lits []model.Lit, m *model.Model, in model.Cells) []model.Lit {
	for _, cell := range p.cells {
		for _, next := range m.Neighbours(cell) {
			if m.WallBetween(cell, next) {
				lits = append(lits, in[next])
			}
		}
	}
	return lits
}

func defineWhole(m *model.Model, in model.Cells, p *placing) {
	otherwise := append(make([]model.Lit, 0, 20), p.lit)
	for _, cell := range p.cells {
		otherwise = append(otherwise, in[cell].Not())
		for _, next := range m.Neighbours(cell) {
			if !m.WallBetween(cell, next) && !slices.Contains(p.cells[:], next) {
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
