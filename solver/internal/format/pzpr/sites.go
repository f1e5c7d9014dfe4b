package pzpr

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// sites lists places in pzpr's order, as the lines of a file hold them. A link joins the lines.
type sites func(s *sheet) [][]puzzle.Place

// block lists the cells of a rectangle, each paired with the cell so far down and across from it.
func block(top, left, bottom, right, down, across int) [][]puzzle.Place {
	rows, cols := max(bottom-top+1, 0), max(right-left+1, 0)
	lines, places := make([][]puzzle.Place, rows), make([]puzzle.Place, 0, rows*cols)
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			places = append(places, puzzle.Place{From: puzzle.Cell{Row: row, Col: col}, To: puzzle.Cell{Row: row + down, Col: col + across}})
		}
		lines[row-top] = places[len(places)-cols:]
	}
	return lines
}

func cells(s *sheet) [][]puzzle.Place { return block(1, 1, s.height, s.width, 0, 0) }

// corners are the grid's corners, those on the rim included.
func corners(s *sheet) [][]puzzle.Place { return block(0, 0, s.height, s.width, 1, 1) }

func innerCorners(s *sheet) [][]puzzle.Place { return block(1, 1, s.height-1, s.width-1, 1, 1) }

// uprightSides lie between neighbours in a row, and levelSides between neighbours in a column.
func uprightSides(s *sheet) [][]puzzle.Place { return block(1, 1, s.height, s.width-1, 0, 1) }

func levelSides(s *sheet) [][]puzzle.Place { return block(1, 1, s.height-1, s.width, 1, 0) }

func innerSides(s *sheet) [][]puzzle.Place { return append(uprightSides(s), levelSides(s)...) }

// allSides are the sides with those on the rim, in the order of a file.
func allSides(s *sheet) [][]puzzle.Place {
	return append(block(1, 0, s.height, s.width, 0, 1), block(0, 1, s.height, s.width, 1, 0)...)
}

// innerThenRimSides are the sides with those on the rim, in the order of a link.
func innerThenRimSides(s *sheet) [][]puzzle.Place {
	return slices.Concat(innerSides(s), block(0, 1, 0, s.width, 1, 0), block(s.height, 1, s.height, s.width, 1, 0),
		block(1, 0, s.height, 0, 0, 1), block(1, s.width, s.height, s.width, 0, 1))
}

// points are the centres of the cells, the inner sides and the inner corners.
func points(s *sheet) [][]puzzle.Place {
	lines := block(2, 2, 2*s.height, 2*s.width, 1, 1)
	for _, line := range lines {
		for i, doubled := range line {
			line[i].From = puzzle.Cell{Row: doubled.From.Row / 2, Col: doubled.From.Col / 2}
			line[i].To = puzzle.Cell{Row: doubled.To.Row / 2, Col: doubled.To.Col / 2}
		}
	}
	return lines
}

// topAndLeft are the cells above the columns, then those left of the rows.
func topAndLeft(s *sheet) [][]puzzle.Place {
	return append(block(0, 1, 0, s.width, 0, 0), block(1, 0, s.height, 0, 0, 0)...)
}

// allAround are the cells above, below, left and right of the board.
func allAround(s *sheet) [][]puzzle.Place {
	return slices.Concat(block(0, 1, 0, s.width, 0, 0), block(s.height+1, 1, s.height+1, s.width, 0, 0),
		block(1, 0, s.height, 0, 0, 0), block(1, s.width+1, s.height, s.width+1, 0, 0))
}

// margins are the cells that hold a list for each column and then each row, from the board outward.
// They have room for the longest list of runs that a line can have. See listed.
func margins(s *sheet) [][]puzzle.Place {
	lines := make([][]puzzle.Place, 0, s.width+s.height)
	for col := 1; col <= s.width; col++ {
		lines = append(lines, slices.Concat(block(1-(s.height+1)/2, col, 0, col, 0, 0)...))
	}
	lines = append(lines, block(1, 1-(s.width+1)/2, s.height, 0, 0, 0)...)
	for _, line := range lines {
		slices.Reverse(line)
	}
	return lines
}

// cellsWithMargins are the board and its margins as a file draws them.
func cellsWithMargins(s *sheet) [][]puzzle.Place {
	return block(1-(s.height+1)/2, 1-(s.width+1)/2, s.height, s.width, 0, 0)
}

// framed is the board as a file draws it, with so many more rows and columns before it and after it.
// See inside and outside.
func framed(before, after int) sites {
	return func(s *sheet) [][]puzzle.Place {
		return block(1-before, 1-before, s.height+after, s.width+after, 0, 0)
	}
}
