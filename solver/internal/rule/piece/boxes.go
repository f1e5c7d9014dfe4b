package piece

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// postBoxes is a lemma for clues that give the size of a group. If other rules make each group a rectangle,
// it lists those that a clue could lie in.
func postBoxes(m *model.Model, in model.Cells, clues []*board.Clue) {
	const easyWork, mostWork = 20_000, 100_000
	m.Later(easyWork, func() {
		if !hasNoInnerCorners(m, in) {
			return
		}
		spare := mostWork
		for _, clue := range clues {
			if area := clue.Number; area > 0 && area <= spare/area {
				spare -= area * area
				m.Implies(in[clue.Cell], boxesRound(m, in, clue.Cell, area)...)
			}
		}
	})
}

// hasNoInnerCorners reports whether the engine sees at a glance that no 2×2 block can have just three cells in a class.
// That holds however the rules put it.
func hasNoInnerCorners(m *model.Model, in model.Cells) bool {
	e := m.Engine
	if !e.Settle() {
		return false
	}
	for row := range m.Height - 1 {
		for col := range m.Width - 1 {
			block := in.Pick([]int{m.Index(row, col), m.Index(row, col+1), m.Index(row+1, col), m.Index(row+1, col+1)})
			for out := range block {
				block[out] = block[out].Not()
				if e.Admits(block...) || !e.Breathe() {
					return false
				}
				block[out] = block[out].Not()
			}
		}
	}
	return true
}

// boxesRound returns a helper for each rectangle of an area that holds a cell. It says that this is a whole group.
func boxesRound(m *model.Model, in model.Cells, cell, area int) (boxes []model.Lit) {
	row, col := m.RowCol(cell)
	var needs []model.Lit
	for height := 1; height <= min(area, m.Height); height++ {
		width := area / height
		for top := max(0, row-height+1); width*height == area && top <= min(row, m.Height-height); top++ {
			for left := max(0, col-width+1); left <= min(col, m.Width-width); left++ {
				needs = needs[:0]
				for y := top; y < top+height; y++ {
					needs = append(needs, in.At(m.Index(y, left-1)).Not(), in.At(m.Index(y, left+width)).Not())
					for x := left; x < left+width; x++ {
						needs = append(needs, in.At(m.Index(y, x)))
					}
				}
				for x := left; x < left+width; x++ {
					needs = append(needs, in.At(m.Index(top-1, x)).Not(), in.At(m.Index(top+height, x)).Not())
				}
				boxes = append(boxes, m.And(needs...))
			}
		}
	}
	return boxes
}
