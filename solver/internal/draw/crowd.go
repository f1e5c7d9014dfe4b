package draw

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// No clue may hide another. Clues that share a place make room for each other, and one for which there is still no room
// is written out under the board.

// crowd is what is known of the places that clues share.
type crowd struct {
	// sharing lists the clues at the middle of each side or corner, and lanes the lines along each step.
	sharing map[point][]*board.Clue
	lanes   map[step][]*board.Clue
	tagged  map[point]bool
	// squeezed says that the clue being drawn has found no room, and unplaced lists all such clues.
	squeezed bool
	unplaced []*board.Clue
}

// step is two cells that follow each other on a line, the lesser first.
type step [2]int

const (
	mostLanes = 3
	lanePitch = 7.5
)

// reading is a clue with its symbol, and its value taken apart.
type reading struct {
	*board.Clue
	symbol
	content
}

// drawClues draws the puzzle's own clues, and then the ghosts that follow them.
func (s *scene) drawClues(own int) {
	s.crowd = crowd{sharing: map[point][]*board.Clue{}, lanes: map[step][]*board.Clue{}, tagged: map[point]bool{}}
	var turns [2 * turnCount][]reading
	for i := range s.Clues {
		r := s.read(&s.Clues[i])
		switch turn := r.turn(); {
		case r.Type.At == board.Nowhere, r.Type.Draw == "none silent":
		case !s.reserve(&r):
			s.unplaced = append(s.unplaced, r.Clue)
		case i < own:
			turns[turn] = append(turns[turn], r)
		default:
			turns[turnCount+turn] = append(turns[turnCount+turn], r)
		}
	}
	for turn, readings := range turns {
		s.tone = [...]tone{printed, ghostly}[turn/turnCount]
		for i := range readings {
			r, before := &readings[i], s.length()
			s.squeezed = false
			s.drawClue(r)
			if s.squeezed || s.length() == before && r.Type.Draw != "none" {
				s.unplaced = append(s.unplaced, r.Clue)
			}
		}
	}
}

// The turns order the clues in a cell, from the bottom up.
const (
	tintsTurn = iota
	spreadTurn
	figuresTurn
	labelledFiguresTurn
	textTurn
	lastTurn
	turnCount
)

func (r *reading) turn() int {
	isBare, hasFigure := len(r.texts) == 0 && r.label() == "", r.figureInMiddle() != nil
	switch site := r.Type.At; {
	case site == board.OnArea, site == board.OnCells, site == board.OnPath:
		return spreadTurn
	case site != board.InCell:
		return lastTurn
	case isBare && !hasFigure:
		return tintsTurn
	case isBare:
		return figuresTurn
	case hasFigure:
		return labelledFiguresTurn
	case !r.Type.Stacks:
		return textTurn
	}
	return lastTurn
}

// reserve notes the places that a clue shares before any is drawn, and reports whether they have room for it.
func (s *scene) reserve(r *reading) bool {
	switch r.Type.At {
	case board.OnSide, board.OnCorner, board.OnPoint:
		at, most := middle(r.At[0], r.At[len(r.At)-1]), 3
		if len(r.Cells) != 2 || r.has("bar") {
			most = 2
		}
		if len(s.sharing[at]) >= most {
			return false
		}
		s.sharing[at] = append(s.sharing[at], r.Clue)
	case board.OnArea, board.OnCells, board.OnPath:
		if r.has("line", "thermometer", "between", "lockout", "sum-arrow") {
			return s.reserveLanes(r)
		}
		for _, cell := range r.Cells {
			s.cells[cell].areas++
		}
	default:
	}
	return true
}

func stepsOf(cells []int) []step {
	steps := make([]step, max(1, len(cells)-1))
	for i := range steps {
		from, to := cells[i], cells[min(i+1, len(cells)-1)]
		steps[i] = step{min(from, to), max(from, to)}
	}
	return steps
}

func (s *scene) reserveLanes(r *reading) bool {
	steps := stepsOf(r.Cells)
	if slices.ContainsFunc(steps, func(each step) bool { return s.laneOf(r, each) == mostLanes }) {
		return false
	}
	for _, each := range steps {
		if s.laneOf(r, each) == len(s.lanes[each]) {
			s.lanes[each] = append(s.lanes[each], r.Clue)
		}
	}
	return true
}

// laneOf returns a line's lane along a step, or the next free one. Branches from one bulb keep to one lane until they part.
func (s *scene) laneOf(r *reading, along step) int {
	for lane, other := range s.lanes[along] {
		if other == r.Clue || r.has("thermometer", "sum-arrow") && branches(r.Clue, other) {
			return lane
		}
	}
	return len(s.lanes[along])
}

func branches(a, b *board.Clue) bool {
	return a.Type == b.Type && a.Cell == b.Cell && a.Value.Equal(b.Value) &&
		!slices.Contains(a.Cells, b.Cells[len(b.Cells)-1]) && !slices.Contains(b.Cells, a.Cells[len(a.Cells)-1])
}

// aside returns the way across a step, and how far that way a line's lane lies.
func (s *scene) aside(r *reading, along step) (across point, distance float64) {
	return s.centreOf(along[0]).across(s.centreOf(along[1])), spaced(s.laneOf(r, along), len(s.lanes[along]), lanePitch)
}

// spaced returns the offset of one of some things that stand in a row about a point.
func spaced(index, count int, pitch float64) float64 {
	return (float64(index) - float64(count-1)/2) * pitch
}

// track returns the points of a line, each moved into its lanes, and whether the line shares any step.
func (s *scene) track(r *reading) (points []point, shares bool) {
	steps := stepsOf(r.Cells)
	for i, cell := range r.Cells {
		before, after := steps[max(0, i-1)], steps[min(i, len(steps)-1)]
		p, far := s.aside(r, before)
		q, further := s.aside(r, after)
		shift := point{(p.x*far + q.x*further) / 2, (p.y*far + q.y*further) / 2}
		if turn := p.x*q.y - p.y*q.x; turn*turn > 0.1 {
			shift = point{(far*q.y - further*p.y) / turn, (further*p.x - far*q.x) / turn} // where the two lanes meet
		}
		points, shares = append(points, s.centreOf(cell).plus(shift.x, shift.y)), shares || len(s.lanes[after]) > 1
	}
	return points, shares
}

// moveOver shrinks a clue on a side or corner, and sets it beside the others there.
func (s *scene) moveOver(r *reading, at *spot) {
	others := s.sharing[at.at]
	index := slices.Index(others, r.Clue)
	if len(r.At) == 1 {
		s.squeezed = s.cells[r.Cell].taken || s.cells[r.Cell].inner > 0
	}
	if r.has("bar") {
		s.squeezed = index > 0
	} else if len(others) > 1 {
		along, pitch := board.Right, 26.0
		if len(r.Cells) <= 2 {
			along, pitch = at.facing.Clockwise()&1, 37/float64(len(others))
		}
		at.at, at.scale = at.at.step(along, spaced(index, len(others), pitch)), min(at.scale, pitch/32)
	}
}

// nest makes room for a figure in the middle of a cell, inside those that are there, and returns the size left for it.
// Only a shape with a plain body can hold another, or go in one.
func (s *scene) nest(cell int, size float64, plain bool) float64 {
	const shrinkage, smallest = 0.76, 0.4
	c := &s.cells[cell]
	if plain && len(s.Layers) > 1 {
		size = min(size, 0.8) // a further layer's circle may lie behind it
	}
	if c.inner > 0 {
		size = min(size, c.inner*shrinkage)
	}
	if c.taken || c.inner > 0 && (!plain || c.solid || size < smallest) {
		s.squeezed = true
		return 0
	}
	c.inner, c.solid = size, !plain
	return size
}

// inset returns how far inside its cells an outline runs, so as to clear those drawn there before.
func (s *scene) inset(cells []int, usual float64) float64 {
	depth := 0
	for _, cell := range cells {
		depth = max(depth, s.cells[cell].outlines)
	}
	for _, cell := range cells {
		s.cells[cell].outlines = depth + 1
	}
	s.squeezed = s.squeezed || depth > 2
	return usual + 3*float64(min(depth, 2))
}

// labelCell returns the cell in which an area is labelled: its first, unless another is less shared.
func (s *scene) labelCell(cells []int) int {
	return slices.MinFunc(cells, func(a, b int) int {
		if shared := s.cells[a].areas - s.cells[b].areas; shared != 0 {
			return shared
		}
		return a - b
	})
}
