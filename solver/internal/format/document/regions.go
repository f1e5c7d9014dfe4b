package document

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Regions returns the parts of a board in which neighbours are joined.
func Regions(g *board.Grid, joined func(a, b int) bool) [][]puzzle.Cell {
	parts := g.Components(func(int) bool { return true }, joined)
	partOf := make([]int, g.Size)
	for part, cells := range parts {
		for _, cell := range cells {
			partOf[cell] = part
		}
	}
	regions := make([][]puzzle.Cell, len(parts))
	for cell, part := range partOf {
		regions[part] = append(regions[part], g.Name(cell))
	}
	return regions
}

// Enclose returns the regions that walls make, and those walls that have the same region on both sides.
// A wall on the rim is neither.
func Enclose(g *board.Grid, walls []puzzle.Place) (regions [][]puzzle.Cell, stray []puzzle.Place) {
	walled := make([][2]bool, g.Size)
	side := func(a, b int) *bool {
		if max(a, b)-min(a, b) == g.Width {
			return &walled[min(a, b)][1]
		}
		return &walled[min(a, b)][0]
	}
	for _, wall := range walls {
		if a, b := g.IndexOf(wall.From), g.IndexOf(wall.To); a != board.None && b != board.None {
			*side(a, b) = true
		}
	}
	regions = Regions(g, func(a, b int) bool { return !*side(a, b) })
	regionOf := make([]int, g.Size)
	for region, cells := range regions {
		for _, cell := range cells {
			regionOf[g.IndexOf(cell)] = region
		}
	}
	for _, wall := range walls {
		if a, b := g.IndexOf(wall.From), g.IndexOf(wall.To); a != board.None && b != board.None && regionOf[a] == regionOf[b] {
			stray = append(stray, wall)
		}
	}
	return regions, stray
}

// Walls returns the sides that part a board's rooms, and its loose walls.
func Walls(b *board.Board) []puzzle.Place {
	var walls []puzzle.Place
	for cell := range b.Size {
		for _, next := range b.Neighbours(cell) {
			if next > cell && b.WallBetween(cell, next) {
				walls = append(walls, puzzle.Between(b.Name(cell), b.Name(next)))
			}
		}
	}
	return walls
}
