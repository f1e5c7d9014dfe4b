package explain

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
)

// Path is a puzzle's hints from start to end.
type Path struct {
	Steps []Hint
	// End is the hint after the last step, which says why there are no more.
	End Hint
	// Hardest is the index of the step that takes the most effort, or None.
	Hardest int
	Score   float64
	Label   string
	// Techniques are those that the steps use, from the easiest.
	Techniques []string

	// peak is the greatest effort of a step, toil all the effort beyond routine, and thought the steps that take more than a glance.
	peak, toil, thought int
	// efforts has the greatest for each technique.
	efforts map[string]int
}

// Walk follows hints from some marks for as long as there are any. It is the same on every platform.
func Walk(b *genre.Bound, marks []board.Mark, meter *search.Meter) (Path, error) {
	return WalkWithin(b, marks, len(Labels)-1, false, meter)
}

// WalkWithin is Walk that stops, with an End of Unknown, once the puzzle is sure to be harder than a label,
// or if asked, at a step that only a search through cases would find.
func WalkWithin(b *genre.Bound, marks []board.Mark, label int, avoidsCases bool, meter *search.Meter) (Path, error) {
	return WalkUntil(b, marks, label, avoidsCases, nil, meter)
}

// WalkUntil is WalkWithin that also stops after a step for which stop, unless it is nil, returns true.
func WalkUntil(b *genre.Bound, marks []board.Mark, label int, avoidsCases bool, stop func(Hint) bool, meter *search.Meter) (Path, error) {
	x, known := New(b), newKnowledge(b.Board, marks)
	defer x.Close()
	x.remembers, x.avoidsCases, x.keeps = true, avoidsCases, habits{filling: true, cross: true, dot: true}
	path := Path{Hardest: board.None, End: Hint{Kind: Unknown}, efforts: map[string]int{}}
	for steps := []Hint(nil); label >= len(labelScores) || path.strain() < labelScores[label]; steps = steps[1:] {
		if len(steps) == 0 {
			var err error
			if steps, err = x.steps(known.marks(known.marked()), meter); err != nil {
				return Path{}, err
			}
		}
		if steps[0].Kind != Step {
			path.End = steps[0]
			break
		}
		path.add(steps[0])
		known.add(steps[0].Marks)
		if stop != nil && stop(steps[0]) {
			break
		}
	}
	path.rate()
	return path, nil
}
