package sudokupad

import (
	"errors"
	"fmt"
	"slices"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// setBoard takes the region of each cell of the editor's grid. A grid with room for outside clues has
// its regions in a smaller square, which is then the board.
func (r *reader) setBoard(regionOf [][]int) error {
	first, last := puzzle.Cell{Row: maxSide, Col: maxSide}, puzzle.Cell{}
	labelled, sizes := 0, [maxSide * maxSide]int{}
	for row, labels := range regionOf {
		if len(labels) != len(regionOf[0]) {
			return fmt.Errorf("row %d has %d cells, and row 1 has %d", row+1, len(labels), len(regionOf[0]))
		}
		for col, label := range labels {
			if label != board.None {
				first = puzzle.Cell{Row: min(first.Row, row), Col: min(first.Col, col)}
				last = puzzle.Cell{Row: row, Col: max(last.Col, col)}
				labelled++
				sizes[label]++
			}
		}
	}
	size, largest := last.Row-first.Row+1, slices.Max(sizes[:])
	if size == last.Col-first.Col+1 && labelled == size*size && largest == size {
		r.margin = first
	} else if size = len(regionOf); size != len(regionOf[0]) {
		r.refuse("Sudoku on a grid that is not square, such as this %d×%d", len(regionOf[0]), size)
	} else if largest > size {
		r.refuse("Sudoku with more cells in a region than in a row: %d against %d", largest, size)
	}
	if r.err != nil {
		return r.err
	}
	r.grid, r.columns, r.Puzzle.Width, r.Puzzle.Height = board.NewGrid(size, size), len(regionOf[0]), size, size
	for row := range size {
		r.regionOf = append(r.regionOf, regionOf[r.margin.Row+row][r.margin.Col:][:size]...)
	}
	if labelled == 0 {
		// Its boxes may be drawn as lines, or be left for the solver to find. With none, the rows stand in for them.
		hasBoxes := r.ask(puzzle.Unexplained{ID: "regions", Text: "a grid with no regions", Choices: []string{"boxes"}}) == "boxes"
		for cell := range r.regionOf {
			r.regionOf[cell] = cell / size
			if hasBoxes {
				r.regionOf[cell] = usualBox(size, cell/size, cell%size)
			}
		}
	}
	r.listRegions()
	return nil
}

// usualBox labels the box of a cell, whose row and column count from 0.
func usualBox(size, row, col int) int {
	width, height := board.BoxSize(size)
	return row/height*height + col/width
}

// listRegions gives the puzzle its regions, unless they are the usual boxes.
func (r *reader) listRegions() {
	var labels []int
	var regions [][]puzzle.Cell
	isUsual := true
	for cell, label := range r.regionOf {
		region := slices.Index(labels, label)
		if region < 0 && label != board.None {
			region, labels, regions = len(labels), append(labels, label), append(regions, nil)
		}
		if region >= 0 {
			regions[region] = append(regions[region], r.grid.Name(cell))
		}
		row, col := r.grid.RowCol(cell)
		isUsual = isUsual && region == usualBox(r.grid.Width, row, col)
	}
	if !isUsual {
		r.Puzzle.Regions = regions
	}
}

// checkRows refuses a grid that is empty or too large.
func checkRows(rows []jsontree.Node) error {
	for _, row := range rows {
		if len(rows) > maxSide || len(row.Items) > maxSide {
			return puzzle.TooLarge.Errorf("the grid is %d×%d; the limit is %d a side", len(row.Items), len(rows), maxSide)
		}
	}
	if len(rows) == 0 || len(rows[0].Items) == 0 {
		return errors.New(`it has no rows under "grid" or "cells"`)
	}
	return nil
}

// cell names a cell of the editor's grid, whose row and column count from 0.
func (r *reader) cell(row, col int) puzzle.Cell {
	return puzzle.Cell{Row: row + 1 - r.margin.Row, Col: col + 1 - r.margin.Col}
}

func (r *reader) isInside(cell puzzle.Cell) bool { return r.grid.IndexOf(cell) != board.None }
