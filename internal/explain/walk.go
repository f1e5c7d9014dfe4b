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
	x, known := New(b), newKnowledge(b.Board, marks)
	var path Path
	for {
		hint, err := x.Hint(known.marks(known.marked()), meter)
		if err != nil {
			return Path{}, err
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

// effort is the size of a step's argument. A direct step counts its instances, up to a few, since a player
// sees many of them at once; a supposition has a price of its own, and trying cases a higher one.
func (a *argument) effort() int {
	switch {
	case a.byCases:
		return 40 + min(len(a.tags), 60)
	case a.whatIf:
		return 4 + min(len(a.tags), 36)
	}
	return min(1+len(a.tags)/2, 4)
}

// rate scores the hardest step and the toil of all the suppositions, each by its square root so that
// neither swamps the other, and adds the mean effort of a direct step.
func (p *Path) rate() {
	p.Hardest = board.None
	hardest, toil, direct, directSteps := 0, 0, 0, 0
	for i, step := range p.Steps {
		if step.effort > hardest || p.Hardest == board.None {
			hardest, p.Hardest = step.effort, i
		}
		if step.Level >= ShortWhatIf {
			toil += step.effort
		} else {
			direct, directSteps = direct+step.effort, directSteps+1
		}
	}
	score := float64(math.Sqrt(float64(hardest))/2) + float64(math.Sqrt(float64(toil))/2) + float64(direct)/float64(2*max(1, directSteps))
	p.Score, p.Label = math.Round(100*score)/100, Labels[len(labelScores)]
	for i := len(labelScores) - 1; i >= 0 && p.Score < labelScores[i]; i-- {
		p.Label = Labels[i]
	}
}
