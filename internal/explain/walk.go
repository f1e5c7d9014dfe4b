package explain

import (
	"math"

	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/genre"
	"github.com/inkling-solver/inkling/internal/search"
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
}

// Labels name the difficulties, from the easiest. Each but the last ends below its score in labelScores.
var (
	Labels      = [...]string{"easy", "medium", "hard", "expert"}
	labelScores = [...]float64{3, 6, 10}
)

// Walk follows hints from some marks for as long as there are any. It is the same on every platform.
func Walk(b *genre.Bound, marks []board.Mark, meter *search.Meter) (Path, error) {
	return WalkWithin(b, marks, len(Labels)-1, meter)
}

// WalkWithin is Walk that stops, with an End of Unknown, once the puzzle is sure to be harder than a label.
func WalkWithin(b *genre.Bound, marks []board.Mark, label int, meter *search.Meter) (Path, error) {
	x, known := New(b), newKnowledge(b.Board, marks)
	path, hardest, toil := Path{}, 0, 0
	for {
		hint, err := x.Hint(known.marks(known.marked()), meter)
		if err != nil {
			return Path{}, err
		}
		if hint.Kind == Step && hint.effort > routine {
			if hardest, toil = max(hardest, hint.effort), toil+hint.effort; label < len(labelScores) && strain(hardest, toil) >= labelScores[label] {
				path.Steps, hint = append(path.Steps, hint), Hint{Kind: Unknown}
			}
		}
		if hint.Kind != Step {
			path.End = hint
			path.rate()
			return path, nil
		}
		path.Steps = append(path.Steps, hint)
		for _, mark := range hint.Marks {
			known[mark.Slot] = mark.Values
		}
	}
}

// routine is the most effort that a step can take and still not slow a practised player.
const routine = 4

// effort is the size of a step's argument. A direct step counts its instances, up to a few, since a player
// sees many of them at once. A supposition counts each, tracing across the board counts its marks, and
// trying cases has a high price of its own.
func (a *argument) effort() (effort int) {
	switch {
	case a.byCases:
		return 40 + min(len(a.tags), 60)
	case a.whatIf:
		effort = min(1+len(a.tags), 40)
	default:
		effort = min(1+len(a.tags)/2, routine)
	}
	if a.wide {
		effort += routine + min(len(a.slots), 12)/3
	}
	return effort
}

// strain converts each product, so that no platform fuses it with the sum and rounds otherwise.
func strain(hardest, toil int) float64 {
	return float64(math.Sqrt(float64(hardest))/2) + float64(math.Sqrt(float64(toil))/2)
}

// rate scores the hardest step and the toil of all that are not routine, each by its square root so that
// neither swamps the other, and adds the mean effort of a routine step.
func (p *Path) rate() {
	p.Hardest = board.None
	hardest, toil, direct, directSteps := 0, 0, 0, 0
	for i, step := range p.Steps {
		if step.effort > hardest || p.Hardest == board.None {
			hardest, p.Hardest = step.effort, i
		}
		if step.effort > routine {
			toil += step.effort
		} else {
			direct, directSteps = direct+step.effort, directSteps+1
		}
	}
	score := strain(hardest, toil) + float64(direct)/float64(2*max(1, directSteps))
	p.Score, p.Label = math.Round(100*score)/100, Labels[len(labelScores)]
	for i := len(labelScores) - 1; i >= 0 && p.Score < labelScores[i]; i-- {
		p.Label = Labels[i]
	}
}
