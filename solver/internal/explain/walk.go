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
	// isRated says that the rest of the walk cannot change the score.
	isRated bool
}

// Walk follows hints from some marks for as long as there are any. It is the same on every platform.
func Walk(b *genre.Bound, marks []board.Mark, meter *search.Meter) (Path, error) {
	return Route{Label: len(Labels) - 1}.Walk(b, marks, meter)
}

// Route says what a walk knows beforehand, and where it stops short with an End of Unknown.
type Route struct {
	// Only, if not nil, is the puzzle's one solution, which saves a search for it.
	Only *board.Answer
	// Label stops the walk once the puzzle is sure to be harder than that index of Labels.
	Label int
	// AvoidsCases stops it at a step that only a search through cases would find.
	AvoidsCases bool
	// OnlyRates stops it once the score is final, so that Techniques may lack those of the later steps.
	OnlyRates bool
	// StopsAfter, if not nil, is asked of each step.
	StopsAfter func(Hint) bool
}

// Walk follows hints from some marks as far as the route goes.
func (r Route) Walk(b *genre.Bound, marks []board.Mark, meter *search.Meter) (Path, error) {
	x, known := New(b), newKnowledge(b.Board, marks)
	defer x.Close()
	if r.Only != nil {
		x.solutions, x.unique = []*board.Answer{r.Only}, true
	}
	x.remembers, x.avoidsCases, x.keeps = true, r.AvoidsCases || r.OnlyRates, habits{filling: true, cross: true, dot: true}
	path := Path{Hardest: board.None, End: Hint{Kind: Unknown}, efforts: map[string]int{}}
	for steps := []Hint(nil); r.goesOn(&path); steps = steps[1:] {
		if len(steps) == 0 {
			var err error
			if steps, err = x.steps(known.marks(known.marked()), meter); err != nil {
				return Path{}, err
			}
		}
		if steps[0].isLastResort && !r.AvoidsCases {
			path.use(WhatIf, steps[0].effort)
			path.rateByRest(x.countUndecided(known))
		}
		if steps[0].Kind != Step {
			path.End = steps[0]
			break
		}
		path.add(steps[0])
		if known.add(steps[0].Marks); path.strain() >= mostStrain {
			path.rateByRest(x.countUndecided(known))
		}
		if r.StopsAfter != nil && r.StopsAfter(steps[0]) {
			break
		}
	}
	path.rate()
	return path, nil
}

func (r Route) goesOn(p *Path) bool {
	return (r.Label >= len(labelScores) || p.strain() < labelScores[r.Label]) && (!r.OnlyRates || !p.isRated)
}

// countUndecided counts the places that have yet to be filled.
func (x *Explainer) countUndecided(known knowledge) (count int) {
	for slot := range known {
		if known.value(slot) == board.None && x.Choices(slot) > 0 && !x.Closed(slot) {
			count++
		}
	}
	return count
}
