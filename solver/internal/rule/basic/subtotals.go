package basic

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// PostTotal is a lemma for a rule that says how many of the board's cells are in a class. It takes away
// what the counts of other rules already account for, and gives the rest subtotals.
func PostTotal(m *model.Model, class board.Class, total int) {
	if m.Tagged {
		// Subtotals alone rest on no other rule, so they may join the instance in hand.
		postSubtotals(m, m.In(class), Units(m.Board, "board")[0], total)
	}
	m.Lastly(func() {
		in, counted := m.In(class), make(board.Set, m.Size)
		for _, t := range openCounts(m, class) {
			if counted.Count(t.Cells) == 0 {
				total -= t.Count
				for _, cell := range t.Cells {
					counted[cell] = true
				}
			}
		}
		var rest []int
		for cell := range m.Size {
			if !counted[cell] {
				rest = append(rest, cell)
			}
		}
		open, known := openCells(m, in, rest)
		m.Exactly(in.Pick(open), total-known)
		postSubtotals(m, in, open, total-known)
	})
}

// openCells also counts the cells that are known to be in.
func openCells(m *model.Model, in model.Cells, cells []int) (open []int, known int) {
	m.Spend(len(cells))
	for _, cell := range cells {
		if m.Engine.IsOpen(in[cell]) {
			open = append(open, cell)
		} else if m.Engine.IsTrue(in[cell]) {
			known++
		}
	}
	return open, known
}

// postSubtotals is a lemma for a large count. With a name for how many each part of the cells holds,
// the search learns about those numbers, and need not refute each way to arrange the same few cells.
func postSubtotals(m *model.Model, in model.Cells, cells []int, count int) {
	const fewestCells, smallestCount, largestTable = 24, 3, 20_000
	fewer := min(count, len(cells)-count)
	if len(cells) < fewestCells || fewer < smallestCount || len(cells)*fewer > largestTable {
		return
	}
	lits := in.Pick(inPatches(m.Grid, slices.Clone(cells), true))
	if fewer < count {
		lits = engine.Negated(lits)
	}
	atLeast := m.Unary(lits, fewer+1)
	m.Clause(atLeast[fewer])
	m.Clause(atLeast[fewer+1].Not())
}

// inPatches orders cells so that each half of them lies together, and each half of a half.
func inPatches(g *board.Grid, cells []int, byRow bool) []int {
	if len(cells) < 2 {
		return cells
	}
	turn := func(width, height int) {
		for i := 0; i < len(cells) && !byRow; i++ {
			cells[i] = cells[i]%width*height + cells[i]/width
		}
	}
	turn(g.Width, g.Height)
	slices.Sort(cells)
	turn(g.Height, g.Width)
	inPatches(g, cells[:len(cells)/2], !byRow)
	inPatches(g, cells[len(cells)/2:], !byRow)
	return cells
}

// openCounts lists the exact counts of a class as they stand for the undecided cells, the largest first.
func openCounts(m *model.Model, class board.Class) []model.Count {
	var byCount [][]model.Count
	for _, count := range m.Facts.Counts {
		if count.Class != class {
			continue
		}
		open, known := openCells(m, m.In(class), count.Cells)
		// A path may cross itself, and so count a cell twice.
		slices.Sort(open)
		isPlain := len(slices.Compact(open)) == len(open)
		if left := count.Count - known; left > 0 && left <= len(open) && isPlain {
			byCount = append(byCount, make([][]model.Count, max(0, left+1-len(byCount)))...)
			byCount[left] = append(byCount[left], model.Count{Cells: open, Count: left})
		}
	}
	slices.Reverse(byCount)
	return slices.Concat(byCount...)
}
