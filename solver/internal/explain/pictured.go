package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/pattern"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// sightings finds a genre's patterns in one puzzle.
type sightings struct {
	*pattern.Finder
	// unproved lists, for each pattern, the keys of the matches that the solver did not bear out.
	unproved [][]int
}

// mostUnproved is how often a pattern may fail in one puzzle before it is no longer looked for.
const mostUnproved = 8

// pictured finds the first of the genre's patterns that is on the board, and that the solver proves there.
func (p *position) pictured() *deduction { return p.sight(false, p.isAmong, p.seen) }

// opening is pictured for the patterns that come before any other step. It builds nothing unless one is there.
func (t *tagged) opening(known knowledge) *deduction {
	isMarked := func(slot int, values []int) bool {
		return known[slot] != nil && !slices.ContainsFunc(known[slot], func(value int) bool { return !slices.Contains(values, value) })
	}
	return (&position{voice: t.voice(nil), known: known}).sight(true, isMarked, nil)
}

// sight takes it that some instances go without saying. It leaves the engine with those and the marks, if it uses it.
// A match that adds a mark of a sort that the player keeps comes before all that do not.
func (p *position) sight(isOpening bool, holds func(slot int, values []int) bool, unsaid []model.Lit) *deduction {
	patterns := p.x.Genre.Patterns()
	var lesser []int
	for i := range patterns {
		p.breathe()
		if patterns[i].Opening != isOpening {
			continue
		}
		if p.sightings == nil {
			p.sightings = &sightings{pattern.NewFinder(p.Board), make([][]int, len(patterns))}
		}
		p.sightings.Holds = holds
		d, passedOver := p.match(i, p.x.keeps, unsaid)
		if d != nil {
			return d
		} else if passedOver {
			lesser = append(lesser, i)
		}
	}
	for _, i := range lesser {
		if d, _ := p.match(i, everySort, unsaid); d != nil {
			return d
		}
	}
	return nil
}

// match proves the first match of a pattern that adds a wanted mark, and reports whether it passed over any that adds others.
func (p *position) match(index int, wanted habits, unsaid []model.Lit) (d *deduction, passedOver bool) {
	pictured, unproved := p.x.Genre.Patterns()[index], &p.sightings.unproved[index]
	if len(*unproved) >= mostUnproved {
		return nil, false
	}
	p.Engine.Work += int64(p.Size * p.sightings.Gaps(pictured))
	p.sightings.Find(pictured, func(m *pattern.Match) bool {
		if !p.adds(m, wanted) || slices.Contains(*unproved, m.Key) {
			passedOver = passedOver || p.adds(m, everySort)
			return false
		}
		if pictured.Opening {
			p.assume(p.known, unsaid)
		}
		if d = p.prove(m, unsaid); d != nil {
			p.tellPattern(d, pictured, m)
		} else {
			*unproved = append(*unproved, m.Key)
		}
		return d != nil || len(*unproved) >= mostUnproved
	})
	return d, passedOver
}

func cluesOf(m *pattern.Match) (clues []int) {
	for _, clue := range m.Clues {
		if clue != nil {
			clues = include(clues, clue.Index)
		}
	}
	return clues
}

func (p *position) adds(m *pattern.Match, wanted habits) bool {
	for i, mark := range m.Marks {
		if m.Spots[i].Follows && mark.Slot != board.None && len(mark.Values) > 0 && wanted[p.x.sortOf(mark.Slot, mark.Values...)] && !p.sightings.Holds(mark.Slot, mark.Values) {
			return true
		}
	}
	return false
}

// isAmong reports whether the engine has ruled out all of a slot's values but some.
func (t *tagged) isAmong(slot int, values []int) bool {
	for value, lit := range t.Values(slot) {
		if !t.Engine.IsFalse(lit) && !slices.Contains(values, value) {
			return false
		}
	}
	return true
}

// litsOf returns literals that together say a mark.
func (t *tagged) litsOf(mark board.Mark) (lits []model.Lit) {
	var kept []model.Lit
	for value, lit := range t.Values(mark.Slot) {
		if slices.Contains(mark.Values, value) {
			kept = append(kept, lit)
		} else {
			lits = append(lits, lit.Not())
		}
	}
	if len(kept) == 1 {
		return kept
	}
	return lits
}

// prove confirms a match from its own clues and marks, and the instances at its places that need no others.
// Failing that, it may take it that the answer goes on elsewhere, as a loop does beyond two 3s.
func (p *position) prove(m *pattern.Match, unsaid []model.Lit) *deduction {
	var proposed deduction
	var slots []int
	clues := cluesOf(m)
	for i, mark := range m.Marks {
		if mark.Slot != board.None {
			slots = append(slots, mark.Slot)
		}
		switch {
		case mark.Slot == board.None || len(mark.Values) == 0:
		case m.Spots[i].Follows:
			proposed.concludes = append(proposed.concludes, p.litsOf(mark)...)
		default:
			proposed.premises = append(proposed.premises, p.litsOf(mark)...)
		}
	}
	if slices.ContainsFunc(proposed.concludes, p.Engine.IsFalse) {
		return nil
	}
	near := p.cellsRound(m)
	isNear := func(slot int) bool { return near[p.cellOf(slot)] }
	for slot := range p.SlotCount {
		if isNear(slot) {
			slots = append(slots, slot)
		}
	}
	isUnpictured := func(clue int) bool { return !slices.Contains(clues, clue) && p.Clues[clue].Type.Count == nil }
	for i := range p.Tags {
		if tag := &p.Tags[i]; (len(tag.Slots) == 0 || len(tag.Clues) > 0 || slices.ContainsFunc(tag.Slots, isNear)) && !slices.ContainsFunc(tag.Clues, isUnpictured) {
			proposed.among = append(proposed.among, i)
		}
	}
	proposed.isShown = func(d *deduction) bool { return p.failsByCases(d, slots, unsaid) }
	d := proposed
	if d.concludes = slices.Clone(d.concludes); !p.confirm(&d) {
		if d = proposed; !p.addWitness(&d, near) || !p.confirm(&d) {
			return nil
		}
	}
	d.extra = max(0, len(clues)-1) / 3
	return &d
}

// failsByCases reports whether the opposite of each conclusion soon fails, however some slots are filled, and if so adds
// the instances that it fails by. That spares most patterns a search, and the second model that a search needs.
func (p *position) failsByCases(d *deduction, slots []int, unsaid []model.Lit) bool {
	const mostTries = 64
	e, why := p.Engine, &argument{tags: slices.Clip(d.tags)}
	cited := position{voice: p.voice, known: newKnowledge(p.Board, p.known.marks(d.slots))}
	defer p.assume(p.known, unsaid)
	e.Backtrack(0)
	mustHold(e.Assume(p.premises(p.known, d.slots, slices.Concat(d.tags, d.among))...))
	for _, lit := range d.concludes {
		if tries := mostTries; !cited.fails(lit.Not(), slots, &tries, why) {
			return false
		}
	}
	d.tags = why.tags
	return true
}

// fails reports whether a supposition fails with each value of some slots, within a number of tries, and gathers why.
func (p *position) fails(supposed model.Lit, slots []int, tries *int, why *argument) bool {
	e := p.Engine
	defer e.Backtrack(e.Level())
	if *tries--; !e.Assume(supposed) {
		p.absorb(why, p.follow(e.Conflict(), p.known, unlimited))
		return true
	}
	i := slices.IndexFunc(slots, func(slot int) bool { return p.countOpen(slot) > 0 })
	if i < 0 || *tries <= 0 {
		return false
	}
	lit := p.appendOpen(nil, slots[i])[0]
	return p.fails(lit, slots[i:], tries, why) && p.fails(lit.Not(), slots[i:], tries, why)
}

// cellsRound marks the cells that a match spans, and those next to them.
func (p *position) cellsRound(m *pattern.Match) []bool {
	least, most := m.At(&m.Spots[0]), m.At(&m.Spots[0])
	for i := range m.Spots {
		at := m.At(&m.Spots[i])
		least, most = board.Offset{Row: min(least.Row, at.Row), Col: min(least.Col, at.Col)}, board.Offset{Row: max(most.Row, at.Row), Col: max(most.Col, at.Col)}
	}
	near := make([]bool, p.Size)
	for cell := range near {
		row, col := p.RowCol(cell)
		near[cell] = 2*row >= least.Row-2 && 2*row <= most.Row+2 && 2*col >= least.Col-2 && 2*col <= most.Col+2
	}
	return near
}

// addWitness adds to a deduction a line or else a clue that is far from some cells, and reports whether there is one.
func (p *position) addWitness(d *deduction, near []bool) bool {
	for slot := p.Size; slot < p.FirstFurther; slot++ {
		if p.known.value(slot) > 0 && !near[p.cellOf(slot)] {
			d.slots = []int{slot}
			return true
		}
	}
	for i := range p.Clues {
		if clue := &p.Clues[i]; clue.Cell != board.None && !near[clue.Cell] && clue.Number != 0 && !clue.Value.IsUnknown() && p.FirstFurther > p.Size {
			for j := range p.Tags {
				if slices.Equal(p.Tags[j].Clues, []int{i}) {
					d.among = append(d.among, j)
				}
			}
			return true
		}
	}
	return false
}

func (p *position) tellPattern(d *deduction, pictured *pattern.Pattern, m *pattern.Match) {
	clues, seen := cluesOf(m), []int(nil)
	for i, mark := range m.Marks {
		if mark.Slot != board.None && !m.Spots[i].Follows {
			seen = append(seen, mark.Slot)
		}
	}
	d.look = union(p.cellsOf(clues), seen)
	p.focus = except(d.look, func(slot int) bool { return slot >= p.Size })
	var reason string
	for text := wording.Quote(pictured.Says); text != ""; {
		before, char, rest := wording.CutBraces(text)
		if reason, text = reason+before, rest; char != "" {
			reason += p.placesOf(m, char[0])
		}
	}
	d.name, d.technique, d.text = pictured.Name, wording.Say("pictured.name"), wording.Say("pictured", reason, p.facts(d.marks, p.known))
	d.nudge = wording.Say("nudge.at", p.x.clueList(clues))
	if len(clues) == 0 {
		d.nudge = wording.Say("nudge.around", p.cellAt(d.marks[0].Slot))
	}
}

// placesOf names the places of one character of a match.
func (p *position) placesOf(m *pattern.Match, char byte) string {
	var slots []int
	var names []string
	for i := range m.Spots {
		s, slot := &m.Spots[i], m.Marks[i].Slot
		switch at := m.At(s); {
		case s.Char != char || s.Follows:
		case s.Room && slot != board.None && (char == pattern.InRoom || char == pattern.InPart || m.Clues[i] != nil):
			return p.x.unitName(p.Rooms[p.RoomOf[p.Index(at.Row>>1, at.Col>>1)]])
		case m.Clues[i] != nil && (!s.IsCell() || m.Clues[i].Cell == board.None):
			names = append(names, p.x.clueName(m.Clues[i]))
		case m.Clues[i] != nil:
			slots = append(slots, m.Clues[i].Cell)
		case slot != board.None:
			slots = append(slots, slot)
		case at.Row&at.Col&1 == 1:
			names = append(names, p.x.cornerName((at.Row+1)>>1, (at.Col+1)>>1, p.focus))
		}
	}
	if slots != nil || names == nil {
		subject, _ := p.subject(slots, true)
		names = append(names, subject)
	}
	return list(names)
}
