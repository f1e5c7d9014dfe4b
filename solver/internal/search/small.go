package search

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// trySmallNumbers looks for solutions among the least of a great many numbers, and those that the clues name.
// A loose board most often has some, and their model is far smaller than the whole.
func (s *Search) trySmallNumbers() {
	const many, leastWork, workForPair = 32, 2_000_000, 1000
	for _, states := range [...][]int{{0, 1, 2, 3}, {0, 1, 2, 3, 4, 5, 6, 7}} {
		if len(s.States) < many || s.states != nil || s.model != nil || len(s.Solutions) > 1 {
			return
		}
		for i := range s.Clues {
			if state := s.StateOfNumber(s.Clues[i].Number); state != board.None && !slices.Contains(states, state) {
				states = append(states, state)
			}
		}
		small := New(s.Bound, s.marks, s.meter)
		small.states, small.lead, small.Budget = states, s.lead, min(s.Budget, int64(leastWork+workForPair*s.Size*s.Size))
		small.Check()
		small.Close()
		for _, a := range small.Solutions {
			s.Offer(a)
		}
	}
}
