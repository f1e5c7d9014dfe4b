package line

import (
	"errors"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
	"github.com/inkling-solver/inkling/solver/internal/travel"
	"github.com/inkling-solver/inkling/solver/internal/wording"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func init() {
	rule.Register("beams", rule.SideLines, "A beam leaves each {clue} in its direction, turns as often as its number says, and ends "+
		"at a side of a {clue} from which no beam leaves. Beams do not branch or cross.", &Beams{})
}

// Beams is Hotaru Beam's rule. It also lets a line close on itself without meeting any clue.
type Beams struct {
	Clue board.Kind `json:"clue" at:"cell" value:"tuple(choice number)" doc:"The kind of clue."`
}

// Validate implements rule.Validator.
func (r *Beams) Validate(layout *board.Layout) error {
	if layout.ClueKind(r.Clue).Stacks {
		return errors.New("beams cannot start from a clue that stacks")
	}
	return nil
}

// mostBeamStates bounds the sides of cells times the turns that a beam may make.
const mostBeamStates = 1 << 22

// beamStates has a helper for each way in which a beam can leave a cell: the direction, and its count,
// which is the turns that it has still to make, or uncounted.
type beamStates struct {
	*model.Model
	source    []*board.Clue // by cell
	uncounted int
	lits      []model.Lit // by state; see number
}

func (b *beamStates) number(cell int, d board.Direction, count int) int {
	return (4*cell+int(d))*(b.uncounted+1) + count
}

func (b *beamStates) parts(state int) (cell int, d board.Direction, count int) {
	side := state / (b.uncounted + 1)
	return side / 4, board.Direction(side % 4), state % (b.uncounted + 1)
}

// first returns the state in which a clue's beam starts, or None if it has no beam.
func (b *beamStates) first(clue *board.Clue) int {
	d, points, turns := clue.Arrow()
	if !points || d > board.Left {
		return board.None
	}
	if turns == board.None {
		turns = b.uncounted
	}
	return b.number(clue.Cell, d, min(turns, b.uncounted))
}

// leaving appends the states in which a beam can leave a cell that it entered heading d with a count.
// A change of +1 instead of -1 reads the beam backward.
func (b *beamStates) leaving(states []int, cell int, d board.Direction, count, change int) []int {
	for _, way := range [...]board.Direction{d, d.Clockwise(), d.Clockwise().Opposite()} {
		from, left := cell, count
		if change > 0 {
			from = b.Next(cell, way.Opposite())
		}
		if way != d && count != b.uncounted {
			if left += change; left < 0 || left == b.uncounted {
				continue
			}
		}
		if b.Line(from, way) != board.None {
			states = append(states, b.number(from, way, left))
		}
	}
	return states
}

// ends reports whether a beam heading d with a count may stop at a clue.
func (b *beamStates) ends(clue *board.Clue, d board.Direction, count int) bool {
	own, points, _ := clue.Arrow()
	return (count == 0 || count == b.uncounted) && (!points || own != d.Opposite())
}

// Post implements rule.Rule.
func (r *Beams) Post(m *model.Model) {
	b, clues := &beamStates{Model: m, source: make([]*board.Clue, m.Size)}, m.CluesOf(r.Clue)
	for _, clue := range clues {
		_, _, turns := clue.Arrow()
		if turns > m.Size && b.first(clue) != board.None {
			m.WhyClue(clue, "beams.board").Clause()
			return
		}
		b.source[clue.Cell], b.uncounted = clue, max(b.uncounted, min(turns, m.Size)+1)
	}
	if 4*m.Size*(b.uncounted+1) > mostBeamStates {
		m.Refuse(puzzle.TooLarge.Errorf("a beam with %d turns is too long for a %d×%d board", b.uncounted-1, m.Width, m.Height))
	}
	b.lits = slices.Repeat([]model.Lit{model.False}, 4*m.Size*(b.uncounted+1))
	for _, state := range b.possible(clues) {
		b.lits[state] = m.New()
	}
	for _, clue := range clues {
		if first := b.first(clue); first != board.None {
			_, _, turns := clue.Arrow()
			m.WhyClue(clue, "").Saying("beams.start", wording.If(turns != board.None)).With(turns).Clause(b.lits[first])
		}
	}
	for cell := range m.Size {
		b.postCell(cell)
	}
	b.postLines()
}

// possible lists the states that need a helper. As a lemma, those are the ones on some way from a clue to a clue.
func (b *beamStates) possible(clues []*board.Clue) (states []int) {
	const unseen, reached, useful = 0, 1, 2
	seen := make([]uint8, len(b.lits))
	for _, clue := range clues {
		if first := b.first(clue); first != board.None {
			seen[first], states = reached, append(states, first)
		}
	}
	// Only a network with a beam in it rules out a line that closes on itself.
	if len(states) == 0 || !b.Facts.Has(model.LineNetwork, "") {
		return b.everyState()
	}
	var kept []int
	var few [3]int
	for i := 0; i < len(states); i++ {
		cell, d, count := b.parts(states[i])
		switch next := b.Next(cell, d); {
		case next == board.None:
		case b.source[next] == nil:
			for _, state := range b.leaving(few[:0], next, d, count, -1) {
				if seen[state] == unseen {
					seen[state], states = reached, append(states, state)
				}
			}
		case b.ends(b.source[next], d, count):
			seen[states[i]], kept = useful, append(kept, states[i])
		}
	}
	for i := 0; i < len(kept); i++ {
		cell, d, count := b.parts(kept[i])
		for _, state := range b.leaving(few[:0], cell, d, count, 1) {
			if seen[state] == reached && b.source[cell] == nil {
				seen[state], kept = useful, append(kept, state)
			}
		}
	}
	return kept
}

func (b *beamStates) everyState() (states []int) {
	for state := range b.lits {
		if cell, d, _ := b.parts(state); b.Line(cell, d) != board.None {
			states = append(states, state)
		}
	}
	return states
}

func (b *beamStates) oneOf(condition model.Lit, states []int) {
	clause := [4]model.Lit{condition.Not(), model.False, model.False, model.False}
	for i, state := range states {
		clause[i+1] = b.lits[state]
	}
	b.Clause(clause[:]...)
}

// postOnward says that a beam on one side of a cell goes on in one of some states. For hints, it also says so of each
// other line there, which the rest implies only by way of a supposition.
func (b *beamStates) postOnward(beam model.Lit, cell int, side board.Direction, states []int) {
	if b.oneOf(beam, states); !b.Tagged {
		return
	}
	onward := [...]model.Lit{model.False, model.False, model.False, model.False}
	for _, state := range states {
		from, d, _ := b.parts(state)
		if from != cell {
			d = d.Opposite()
		}
		onward[d] = b.lits[state]
	}
	for _, other := range board.Sides {
		if slot := b.Line(cell, other); other != side && slot != board.None {
			b.Clause(beam.Not(), b.Drawn(slot).Not(), onward[other])
		}
	}
}

// postCell ties the beams that enter a cell to those that leave it.
func (b *beamStates) postCell(cell int) {
	clue := b.source[cell]
	if clue != nil {
		b.WhyClue(clue, "beams.beam-may").Weighs(model.Tacit)
	} else {
		var edges [4]model.Lit
		b.Why("beams.beam-stop", cell).Weighs(model.Tacit)
		postPassing(b.Model, appendDrawn(edges[:0], b.Model, b.Lines.Meeting[cell]), b.In(board.OnLine)[cell])
	}
	var few [3]int
	for _, d := range board.Sides {
		behind := b.Next(cell, d.Opposite())
		for count := range b.uncounted + 1 {
			into, state := model.False, b.number(cell, d, count)
			if behind != board.None {
				into = b.lits[b.number(behind, d, count)]
			}
			switch {
			case into == model.False:
			case clue == nil:
				b.postOnward(into, cell, d.Opposite(), b.leaving(few[:0], cell, d, count, -1))
			case !b.ends(clue, d, count):
				b.Clause(into.Not())
			}
			switch out := b.lits[state]; {
			case out == model.False:
			case clue == nil:
				b.postOnward(out, cell, d, b.leaving(few[:0], cell, d, count, 1))
			case state != b.first(clue):
				b.Clause(out.Not())
			}
		}
	}
}

// postLines gives each drawn line one state. That rules nothing out, since any line could be in any state.
func (b *beamStates) postLines() {
	var states []model.Lit
	b.Define(func() {
		for _, e := range b.Lines.Edges {
			d, _ := b.Toward(e.From, e.To)
			states = append(states[:0], b.Drawn(e.Slot).Not())
			for _, start := range [...]int{b.number(e.From, d, 0), b.number(e.To, d.Opposite(), 0)} {
				for _, lit := range b.lits[start : start+b.uncounted+1] {
					if !b.Engine.IsFalse(lit) {
						states = append(states, lit)
					}
				}
			}
			b.Exactly(states, 1)
		}
	})
}

// Check implements rule.Rule.
func (r *Beams) Check(a *board.Answer, fault rule.Fault) {
	sources, lit := basic.Covered(a.Board, r.Clue), make([]bool, a.FirstBorder)
	for _, clue := range a.CluesOf(r.Clue) {
		d, points, turns := clue.Arrow()
		if !points || d > board.Left {
			continue
		}
		steps := travel.Follow(a, clue.Cell, d, sources)
		if len(steps) == 0 || lit[steps[0].Slot] || !sources[steps[len(steps)-1].To] ||
			turns != board.None && len(travel.Turns(steps, false)) != turns {
			fault(append(travel.Slots(steps), clue.Cell)...)
		}
		for _, step := range steps {
			lit[step.Slot] = true
		}
	}
	for cell, slots := range a.Lines.Meeting {
		if count := a.CountDrawn(slots); !sources[cell] && count != 0 && count != 2 {
			fault(cell)
		}
		for _, slot := range slots {
			if sources[cell] && a.Drawn(slot) && !lit[slot] {
				fault(slot)
			}
		}
	}
}
