package pzpr

import (
	"slices"
	"strconv"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Pzpr stores walls and not rooms, so a wall may have the same room on both sides. Some genres' rules
// see such a wall and some do not. Each part that reads rooms is given the meaning of one, as the token 1:
// ignored, refusedWall, or a symbol.

func refusedWall() meaning { return refused("1", "a wall that has the same region on both sides") }

// roomBits is pzpr's Border in a link, read as regions.
func roomBits(strayWall meaning) part { return walled(strayWall, sideBits) }

// roomWalls is pzpr's BorderQues in a file, read as regions.
func roomWalls(strayWall meaning) part {
	return walled(strayWall, func(meanings ...meaning) part { return zeroGrid(innerSides, meanings...) })
}

// walled makes regions from a part that holds the token 1 for each wall.
func walled(strayWall meaning, walls func(meanings ...meaning) part) part {
	return part{
		read: func(s *sheet) {
			var found []puzzle.Place
			walls(meaning{read: func(_ *sheet, at puzzle.Place, token string) bool {
				found = append(found, at)
				return token == "1"
			}}).read(s)
			s.enclose(found)
			for _, wall := range found {
				if !s.parts(wall) {
					s.readToken(strayWall, wall, "1")
				}
			}
		},
		write: walls(meaning{write: func(s *sheet, at puzzle.Place) string {
			if s.parts(at) {
				return "1"
			}
			return strayWall.write(s, at)
		}}).write,
	}
}

// roomLabels is pzpr's AreaRoom in a file: a count of the rooms, then a label in each cell.
func roomLabels() part {
	return part{
		read: func(s *sheet) {
			s.takeLine()
			labelled(grid).read(s)
		},
		write: func(s *sheet) {
			s.putLine(strconv.Itoa(len(s.rooms())))
			labelled(grid).write(s)
		},
	}
}

// labelled makes regions from a part that holds a label for each cell.
func labelled(labels func(where sites, meanings ...meaning) part) part {
	return part{
		read: func(s *sheet) {
			label := make([]string, s.width*s.height)
			labels(cells, meaning{read: func(s *sheet, at puzzle.Place, token string) bool {
				label[s.index(at.From)] = token
				return true
			}}).read(s)
			s.enclose(slices.DeleteFunc(slices.Concat(innerSides(s)...), func(side puzzle.Place) bool {
				return label[s.index(side.From)] == label[s.index(side.To)]
			}))
		},
		write: labels(cells, meaning{write: func(s *sheet, at puzzle.Place) string {
			return strconv.Itoa(s.room(at.From))
		}}).write,
	}
}

// enclose sets the regions to those that these walls make.
func (s *sheet) enclose(walls []puzzle.Place) {
	size := s.width * s.height
	wallRight, wallBelow := make([]bool, size), make([]bool, size)
	for _, wall := range walls {
		if wall.From.Row == wall.To.Row {
			wallRight[s.index(wall.From)] = true
		} else {
			wallBelow[s.index(wall.From)] = true
		}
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
		if cell%s.width > 0 && !wallRight[cell-1] {
			leader[cell] = first(cell - 1)
		}
		if cell >= s.width && !wallBelow[cell-s.width] {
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
	s.Puzzle.Regions, s.heads = regions, nil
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
		s.Puzzle = &own
		s.enclose(slices.DeleteFunc(slices.Concat(innerSides(s)...), func(side puzzle.Place) bool {
			return given[s.index(side.From)] == given[s.index(side.To)]
		}))
	}
	return s.Puzzle.Regions
}

// room returns the index in rooms of a cell's room.
func (s *sheet) room(cell puzzle.Cell) int {
	s.rooms()
	return s.roomOf[s.index(cell)]
}

// parts reports whether a side lies between two rooms.
func (s *sheet) parts(side puzzle.Place) bool { return s.room(side.From) != s.room(side.To) }

// head returns the cell in which pzpr shows a room's number: the top one of its leftmost column.
func (s *sheet) head(room int) puzzle.Cell {
	if s.heads == nil {
		for _, region := range s.rooms() {
			head := region[0]
			for _, cell := range region {
				if cell.Col < head.Col {
					head = cell
				}
			}
			s.heads = append(s.heads, head)
		}
	}
	return s.heads[room]
}

// roomHeads are the cells in which pzpr shows the rooms' numbers.
func roomHeads(s *sheet) [][]puzzle.Place {
	places := make([]puzzle.Place, len(s.rooms()))
	for room := range places {
		places[room] = puzzle.At(s.head(room))
	}
	return [][]puzzle.Place{places}
}

// ofRoom is a clue that stands for its whole room. Wherever it is, it is written at the room's head.
func ofRoom(m meaning) meaning {
	return meaning{read: m.read, write: func(s *sheet, at puzzle.Place) string {
		if room := s.room(at.From); at.From == s.head(room) {
			for _, cell := range s.rooms()[room] {
				if token := m.write(s, puzzle.At(cell)); token != "" {
					return token
				}
			}
		}
		return ""
	}}
}

// roomNumber is a number or question mark that stands for its whole room.
func roomNumber(kind string) meaning { return ofRoom(number(kind)) }
