package pzpr

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Pzpr stores walls and not rooms. Those that part rooms become the puzzle's regions, and the rest its loose walls.

// closeRooms makes the rooms from the walls or the labels that have been read.
func (s *sheet) closeRooms() {
	if label := s.labels; label != nil {
		s.walls, s.labels = s.sidesWhere(func(a, b int) bool { return label[a] != label[b] }), nil
	}
	s.enclose(s.walls)
}

// invertWalls makes walls of just those inner sides that have not been read.
func (s *sheet) invertWalls() {
	isOpen := make([]bool, 2*s.width*s.height)
	for _, side := range s.walls {
		isOpen[s.wallIndex(side)] = true
	}
	s.walls = slices.DeleteFunc(slices.Concat(s.innerSides()...), func(side puzzle.Place) bool { return isOpen[s.wallIndex(side)] })
}

// sidesWhere lists the inner sides whose two cells pass a test.
func (s *sheet) sidesWhere(test func(a, b int) bool) []puzzle.Place {
	return slices.DeleteFunc(slices.Concat(s.innerSides()...), func(side puzzle.Place) bool {
		return !test(s.index(side.From), s.index(side.To))
	})
}

// wallIndex numbers the inner sides: those right of the cells, then those below them.
func (s *sheet) wallIndex(side puzzle.Place) int {
	return s.index(side.From) + (side.To.Row-side.From.Row)*s.width*s.height
}

// enclose sets the puzzle's regions and loose walls to those that these walls make.
func (s *sheet) enclose(walls []puzzle.Place) {
	size := s.width * s.height
	s.walled = make([]bool, 2*size)
	for _, wall := range walls {
		s.walled[s.wallIndex(wall)] = true
	}
	// Each cell leads, through earlier ones, to the first cell of its room.
	leader := make([]int, size)
	first := func(cell int) int {
		for leader[cell] != cell {
			cell, leader[cell] = leader[cell], leader[leader[cell]]
		}
		return cell
	}
	for cell := range leader {
		leader[cell] = cell
		if cell%s.width > 0 && !s.walled[cell-1] {
			leader[cell] = first(cell - 1)
		}
		if cell >= s.width && !s.walled[size+cell-s.width] {
			a, b := first(cell), first(cell-s.width)
			leader[max(a, b)] = min(a, b)
		}
	}
	var regions [][]puzzle.Cell
	s.roomOf = make([]int, size)
	for cell := range leader {
		room := s.roomOf[first(cell)]
		if leader[cell] == cell {
			room, regions = len(regions), append(regions, nil)
		}
		s.roomOf[cell], regions[room] = room, append(regions[room], puzzle.Cell{Row: cell/s.width + 1, Col: cell%s.width + 1})
	}
	s.Puzzle.Regions, s.Puzzle.Walls, s.heads = regions, nil, nil
	for _, wall := range walls {
		if s.room(wall.From) == s.room(wall.To) {
			s.Puzzle.Walls = append(s.Puzzle.Walls, wall)
		}
	}
}

// rooms returns the regions in pzpr's order, which is that of their first cells.
func (s *sheet) rooms() [][]puzzle.Cell {
	if s.roomOf == nil {
		given, own := make([]int, s.width*s.height), *s.Puzzle
		for room, region := range own.Regions {
			for _, cell := range region {
				given[s.index(cell)] = room + 1
			}
		}
		walls := s.sidesWhere(func(a, b int) bool { return given[a] != given[b] })
		for _, wall := range own.Walls {
			walls = append(walls, puzzle.Between(wall.From, wall.To))
		}
		s.Puzzle = &own
		s.enclose(walls)
	}
	return s.Puzzle.Regions
}

// room returns the index in rooms of a cell's room.
func (s *sheet) room(cell puzzle.Cell) int {
	s.rooms()
	return s.roomOf[s.index(cell)]
}

func (s *sheet) isWall(side puzzle.Place) bool {
	s.rooms()
	return s.walled[s.wallIndex(side)]
}

// roomHeads are the cells in which pzpr shows the rooms' numbers: the top one of each room's leftmost column.
func (s *sheet) roomHeads() []puzzle.Place {
	if s.heads == nil {
		for _, region := range s.rooms() {
			s.heads = append(s.heads, puzzle.At(slices.MinFunc(region, func(a, b puzzle.Cell) int { return a.Col - b.Col })))
		}
	}
	return s.heads
}

// roomClue returns a clue from anywhere in a cell's room, if the cell is the room's head or the clue has no value.
func (s *sheet) roomClue(kind string, cell puzzle.Cell) (value puzzle.Value, found bool) {
	room := s.room(cell)
	isHead := s.roomHeads()[room].From == cell
	for _, member := range s.rooms()[room] {
		if clue, found := s.clue(kind, puzzle.At(member)); found {
			return clue.Value, isHead || clue.Value.IsZero()
		}
	}
	return value, false
}

// cutting lets the cells with a kind of clue part rooms as walls do. Each becomes a room of its own,
// if that changes any other room or Always.
type cutting struct {
	Cut    string `json:"cut"`
	Always bool   `json:"always"`
}

func (c *cutting) apply(s *sheet) {
	blocked := s.cellsWith(c.Cut)
	if !slices.Contains(blocked, true) {
		return
	}
	openRooms := func() (count int) {
		for _, room := range s.rooms() {
			if slices.ContainsFunc(room, func(cell puzzle.Cell) bool { return !blocked[s.index(cell)] }) {
				count++
			}
		}
		return count
	}
	before := openRooms()
	s.enclose(append(s.sidesWhere(func(a, b int) bool { return blocked[a] || blocked[b] }), s.walls...))
	if !c.Always && openRooms() == before {
		s.enclose(s.walls)
	}
}
