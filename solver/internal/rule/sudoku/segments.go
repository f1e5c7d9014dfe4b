package sudoku

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// segment is a connected piece of line inside one room.
type segment struct {
	figure
	// clues are the paths that run through it.
	clues []*board.Clue
}

// join is a step from one segment to another, across the border of a room.
type join struct {
	cells    []int
	from, to int
}

// cutLines merges the paths that share cells, and cuts them where they leave a room.
func cutLines(b *board.Board, clues []*board.Clue) (segments []segment, joins []join) {
	linked, segmentOf := make([][]int, b.Size), slices.Repeat([]int{board.None}, b.Size)
	for _, clue := range clues {
		for _, step := range pathFigure(clue.Cells).steps {
			if from, to := step[0], step[1]; b.RoomOf[from] != b.RoomOf[to] {
				joins = append(joins, join{cells: step})
			} else if !slices.Contains(linked[from], to) {
				linked[from], linked[to] = append(linked[from], to), append(linked[to], from)
			}
		}
	}
	for _, clue := range clues {
		for i, cell := range clue.Cells {
			if segmentOf[cell] == board.None {
				segments = append(segments, segment{figure: trace(linked, cell)})
				for _, member := range segments[len(segments)-1].cells {
					segmentOf[member] = len(segments) - 1
				}
			}
			s := &segments[segmentOf[cell]]
			if !slices.Contains(s.clues, clue) {
				s.clues = append(s.clues, clue)
			}
			if i > 0 && segmentOf[clue.Cells[i-1]] == segmentOf[cell] {
				s.steps = append(s.steps, clue.Cells[i-1:i+1])
			}
		}
	}
	for i, j := range joins {
		joins[i].from, joins[i].to = segmentOf[j.cells[0]], segmentOf[j.cells[1]]
	}
	return segments, joins
}

// trace returns the figure that a cell is linked into, without its steps, which keep the direction that they were drawn in.
func trace(linked [][]int, start int) (f figure) {
	spread := func(from int) []int {
		cells := []int{from}
		for i := 0; i < len(cells); i++ {
			for _, next := range linked[cells[i]] {
				if !slices.Contains(cells, next) {
					cells = append(cells, next)
				}
			}
		}
		return cells
	}
	// The cell that is reached last is an end, if the figure has ends.
	reached := spread(start)
	f.cells = spread(reached[len(reached)-1])
	f.branches = len(linked[f.cells[0]]) > 1
	for _, cell := range f.cells {
		f.branches = f.branches || len(linked[cell]) > 2
		for i, next := range linked[cell] {
			for _, earlier := range linked[cell][:i] {
				f.skips = append(f.skips, []int{earlier, next})
			}
		}
	}
	return f
}
