package line

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/travel"
)

// fixedLines returns the slots that stay drawn however the strands are rerouted, one at a time.
// A stretch can shift when a way round it leads through free cells: those that are empty, or on a stretch that can shift.
func fixedLines(a *board.Answer) (fixed []int) {
	isFree, strands := a.In(board.OnLine.Not()), travel.Strands(a)
	for isGrowing := true; isGrowing; {
		isGrowing, fixed = false, nil
		for _, steps := range strands {
			for i, furthest := range waysRound(a, steps, isFree) {
				if step := steps[i]; furthest <= i {
					fixed = append(fixed, step.Slot)
				} else if furthest > i+1 && !isFree[step.To] {
					isFree[step.To], isGrowing = true, true
				}
			}
		}
	}
	return fixed
}

// waysRound gives, for each step of a strand, how many steps along lies the furthest cell that could be reached
// without it, through free cells, from the part before it.
func waysRound(a *board.Answer, steps []travel.Step, isFree board.Set) []int {
	along, isSeen := make([]int32, a.Size), make(board.Set, a.Size)
	for i, step := range steps {
		along[step.To] = int32(i + 1)
	}
	ways, furthest := make([]int, len(steps)), 0
	for i, step := range steps {
		for queue := []int{step.From}; len(queue) > 0; queue = queue[1:] {
			for _, next := range a.Neighbours(queue[0]) {
				switch {
				case isSeen[next] || queue[0] == step.From && next == step.To && !isFree[next]:
				case isFree[next]:
					isSeen[next], queue = true, append(queue, next)
				default:
					furthest = max(furthest, int(along[next]))
				}
			}
		}
		ways[i] = furthest
	}
	return ways
}

// withoutALooseStrand returns the slots of all the strands but one that could go another way, or nil if none could.
func withoutALooseStrand(a *board.Answer) []int {
	isEmpty, strands := a.In(board.OnLine.Not()), travel.Strands(a)
	for at, steps := range strands {
		for i, furthest := range waysRound(a, steps, isEmpty) {
			if furthest > i {
				return travel.Slots(slices.Concat(slices.Delete(strands, at, at+1)...))
			}
		}
	}
	return nil
}
