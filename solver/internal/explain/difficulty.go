package explain

import (
	"math"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// Labels name the difficulties, from the easiest. Each but the last ends below its score in labelScores.
var (
	Labels      = [...]string{"easy", "medium", "hard", "expert"}
	labelScores = [...]float64{3, 5.5, 9}
)

// routine is the most effort that a step can take and still not slow a practised player.
const routine = 3

// effort is that of a what-if, which counts each instance. Tracing across the board and trying cases cost more.
func (a *argument) effort() int {
	effort := min(routine+len(a.tags)+a.hidden/2, 40)
	if a.byCases {
		effort = 40 + min(len(a.tags), 60)
	}
	if a.wide {
		effort += 2 + min(len(a.slots), 12)/6
	}
	return effort
}

// effortOf is the effort of an argument that no technique made.
func (t *tagged) effortOf(a *argument) int {
	spoken := t.spoken(a.tags, board.None)
	switch {
	case a.whatIf:
		return a.effort()
	case a.wide:
		return 1 + min(len(spoken), 3) + min(len(a.slots), 12)/12
	case len(spoken) == 1 && t.Choices(int(t.meaning[a.conclusion].slot)) > 3 && t.Tags[spoken[0]].Pattern != model.HiddenSingle:
		return 2
	}
	return min(max(1, len(spoken)), routine+1)
}

// isHardToSpot reports whether an argument is a single that no scan of the boxes shows: a naked one with no pencil mark
// to go by, or a hidden one in a row or column that is far from full.
func (t *tagged) isHardToSpot(a *argument, known knowledge) bool {
	const fewOpen = 3
	slot := int(t.meaning[a.conclusion].slot)
	if a.whatIf || slot < 0 || slot >= t.Size || t.Choices(slot) <= fewOpen || len(a.tags)-a.tacit > 1 {
		return false
	}
	if len(a.tags) == a.tacit {
		return known[slot] == nil && a.tacit > fewOpen
	}
	house := &t.Tags[t.spoken(a.tags, board.None)[0]]
	if house.Pattern != model.HiddenSingle || t.RoomOf[slot] == board.None || t.shapeOf(house.Slots) == roomShape {
		return false
	}
	return countIf(house.Slots, func(cell int) bool { return known.value(cell) == board.None }) > fewOpen
}

func (p *Path) add(step Hint) {
	for _, name := range step.Techniques() {
		p.use(name, step.effort)
	}
	if step.effort > p.peak || p.Hardest == board.None {
		p.peak, p.Hardest = step.effort, len(p.Steps)
	}
	if step.effort > 1 {
		p.thought++
	}
	p.Steps, p.toil = append(p.Steps, step), p.toil+max(0, step.effort-routine)
}

func (p *Path) use(technique string, effort int) {
	p.Techniques, p.efforts[technique] = include(p.Techniques, technique), max(p.efforts[technique], effort)
}

// strain is mostly the hardest step, and partly how much hard work and how many techniques there are. It never falls.
func (p *Path) strain() float64 {
	// Only divisions and square roots come before each addition, so no platform fuses the arithmetic and rounds it otherwise.
	return math.Sqrt(float64(4*max(1, p.peak))) + math.Sqrt(float64(p.toil))/4 + float64(min(len(p.Techniques), 6)-9)/6
}

// mostStrain is far into the last label. To find the steps beyond it takes longer than to make the puzzle.
const mostStrain = 15

// rateByRest scores a puzzle that has left the scale, by its places that are then undecided. It is above any score on the scale.
func (p *Path) rateByRest(undecided int) {
	if !p.isRated {
		p.Score, p.isRated = mostStrain+1+math.Sqrt(float64(undecided))/2, true
	}
}

func (p *Path) rate() {
	slices.SortStableFunc(p.Techniques, func(a, b string) int { return p.efforts[a] - p.efforts[b] })
	if !p.isRated {
		p.Score = p.strain() + float64(p.thought)/float64(max(1, len(p.Steps)))
	}
	p.Score, p.Label = math.Round(100*p.Score)/100, Labels[len(labelScores)]
	for i := len(labelScores) - 1; i >= 0 && p.Score < labelScores[i]; i-- {
		p.Label = Labels[i]
	}
}
