package explain

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// technique looks at a position for one sort of argument.
type technique struct {
	// effort is the least that its steps take.
	effort int
	// find returns a deduction that the position has confirmed, or nil. It leaves the engine as it found it.
	find func(p *position) *deduction
}

// techniques are tried in this order, which is from the easiest, after the genre's pictured patterns.
var techniques = []technique{
	{1, (*position).lastOfSum},
	{2, (*position).plainCombination},
	{2, (*position).narrowing},
	{2, (*position).waysOfOne},
	{3, (*position).loneInnie},
	{3, (*position).anyCombination},
	{3, (*position).band},
	{3, (*position).overlappingClues},
	{3, (*position).fillings},
	{3, (*position).twoColours},
	{4, (*position).lockedCandidates},
	{4, (*position).pointing},
	{5, (*position).pairs},
	{5, (*position).innies},
	{2, (*position).waysNearby},
	{5, (*position).packing},
	{7, (*position).largerSubsets},
	{9, (*position).fish},
	{10, (*position).kite},
	{10, (*position).wing},
	{4, (*position).waysAcrossAll},
}

// position is what a player sees: the engine holds the marks, and what follows by the instances that go without saying.
type position struct {
	*voice
	known   knowledge
	fitting []*board.Answer
	// rival, if not nil, decides something by several instances at once. Techniques that list ways take it apart.
	rival *argument
	// choices are those with a scope, and hasLoose says that the others have been listed too.
	choices  []choice
	hasLoose bool
	// filled is a pool for the ways of choices.
	filled []model.Lit
	// listed are the instances about numbers that were found to have few ways, and are not yet among the choices.
	listed []choice
}

// bearsOn reports whether it is worth listing the ways of an instance.
func (p *position) bearsOn(tag int) bool { return p.rival == nil || slices.Contains(p.rival.tags, tag) }

// deduction is a technique's argument.
type deduction struct {
	// name is what players call it, if anything.
	name string
	// technique is what a walkthrough lists for it, if it has no name.
	technique string
	// It takes the greater of effort and its technique's, and extra on top.
	effort, extra int
	// premises are true in the position. With the instances in tags, and any that are needed of those in among,
	// they give each of concludes.
	premises    []model.Lit
	tags, among []int
	concludes   []model.Lit
	// isShown, if not nil, tries to prove it with no search.
	isShown func(*deduction) bool

	// slots are the player's marks that it rests on, and marks are what it adds. Confirming it completes both.
	slots []int
	marks []board.Mark
	// last are the marks of cells that it leaves one candidate, and told are cells for which its text already says so.
	last []board.Mark
	told []int

	// background are the instances that only its premises rest on, and stated the rules that its text has told.
	background, stated []int
	// needsNoSearch says that it is proved by adding up sums, or that the engine has already gone through each of its cases.
	needsNoSearch bool

	text, nudge string
	look        []int
	claims      []Claim
	// chain is its proof, if that is a what-if.
	chain []Link
}

// byTechnique returns the deduction of the easiest technique that applies, unless a rival takes less effort.
func (t *tagged) byTechnique(known knowledge, fitting []*board.Answer, rival *argument, bySight bool) *deduction {
	t.assume(known, t.unsaid())
	p := &position{voice: t.voice(nil), known: known, fitting: fitting, rival: rival}
	d := p.easiest(bySight)
	if d == nil {
		return nil
	}
	d.effort += d.extra
	d.text += p.reminders(d)
	if last := slices.DeleteFunc(d.last, func(mark board.Mark) bool { return slices.Contains(d.told, mark.Slot) }); len(last) > 0 {
		d.text += wording.Say("last-candidate", p.facts(last, nil))
	}
	return d
}

func (p *position) easiest(bySight bool) *deduction {
	const pictured = 2
	if d := p.pictured(); d != nil {
		d.effort = pictured
		return d
	}
	most := math.MaxInt
	if p.rival != nil {
		most = p.effortOf(p.rival)
	}
	// Only among numbers does a technique better a rival that takes so little.
	if bySight || most <= pictured && !p.HasNumbers {
		return nil
	}
	p.tally()
	for _, technique := range techniques {
		if technique.effort > most {
			continue
		}
		p.breathe()
		if d := technique.find(p); d != nil {
			d.effort = max(d.effort, technique.effort)
			return d
		}
	}
	return nil
}

// reminders states the rules beyond houses by which a deduction's candidates were struck out, if its text has not.
func (p *position) reminders(d *deduction) (text string) {
	for _, tag := range d.tags {
		if rule := p.Tags[tag].Rule; p.isSight[tag] && !slices.Contains(d.stated, rule) && (!p.isTacit(tag) || !slices.Contains(d.background, tag)) {
			text, d.stated = text+wording.Say("reminder", wording.Clause(p.x.Rules[rule].Text)), append(d.stated, rule)
		}
	}
	return text
}

// confirmBudget is the most work that the search may spend on one conclusion of a technique.
const confirmBudget = 2_000_000

// confirm reports whether a deduction tells something new, and a search under its premises alone bears it out.
func (p *position) confirm(d *deduction) bool {
	d.concludes = slices.DeleteFunc(d.concludes, func(lit model.Lit) bool { return !p.Engine.IsOpen(lit) })
	if len(d.concludes) == 0 {
		return false
	}
	read := p.trace(append(p.mark(d), d.premises...), p.known, unlimited)
	d.background = apart(read.tags, d.tags)
	d.tags, d.slots = union(d.tags, read.tags), union(d.slots, read.slots)
	if slices.ContainsFunc(p.fitting, func(a *board.Answer) bool { return !a.Fits(d.marks) }) || !d.needsNoSearch && !p.isProved(d) {
		return false
	}
	for _, clue := range p.clues(d.tags) {
		p.focus = append(p.focus, p.Clues[clue].Cell)
	}
	return true
}

// isProved searches for a way round each conclusion, and adds to a deduction the instances that leave none.
func (p *position) isProved(d *deduction) bool {
	if d.isShown != nil && d.isShown(d) {
		return true
	}
	// Where a rule lists every placement, a search proves no pattern that propagation does not, and a second model is dear.
	const mostVarsForEachSlot = 16
	if d.isShown != nil && p.Engine.Vars() > mostVarsForEachSlot*p.SlotCount {
		return false
	}
	deep, err := p.x.tagged(&p.x.deep)
	if err != nil {
		return false
	}
	for _, lit := range d.concludes {
		assumed := append(p.premises(p.known, d.slots, slices.Concat(d.tags, d.among)), lit.Not())
		if deep.solveUnder(assumed, confirmBudget) != engine.Refuted {
			return false
		}
		for _, used := range deep.Engine.Core() {
			if tag := p.meaning[used].tag; tag != board.None {
				d.tags = include(d.tags, int(tag))
			}
		}
	}
	return true
}

// mark works out a deduction's marks, and returns the further premises that they rest on.
func (p *position) mark(d *deduction) (premises []model.Lit) {
	d.marks, d.last = nil, nil
	for _, slot := range p.slotsOf(d.concludes) {
		var allowed, open []int
		isDecided := false
		for value, lit := range p.Values(slot) {
			switch {
			case isDecided, slices.Contains(d.concludes, lit.Not()):
			case slices.Contains(d.concludes, lit):
				allowed, isDecided = []int{value}, true
			case p.known.allows(slot, value):
				if allowed = append(allowed, value); p.Engine.IsOpen(lit) {
					open = append(open, value)
				}
			}
		}
		if !isDecided && p.known[slot] != nil {
			d.slots = include(d.slots, slot)
		}
		if !isDecided && len(open) == 1 {
			allowed, premises, d.last = open, p.appendSettled(premises, p.Values(slot)), append(d.last, board.Mark{Slot: slot, Values: open})
		}
		d.marks = append(d.marks, board.Mark{Slot: slot, Values: allowed})
	}
	return premises
}

// so says what a confirmed deduction concludes, as a clause.
func (p *position) so(d *deduction) string {
	lits := except(d.concludes, func(lit model.Lit) bool {
		return !p.decides(lit) && slices.ContainsFunc(d.concludes, func(other model.Lit) bool { return p.decides(other) && p.meaning[other].slot == p.meaning[lit].slot })
	})
	slices.SortStableFunc(lits, func(a, b model.Lit) int { return int(p.meaning[a].slot - p.meaning[b].slot) })
	return p.says(lits...)
}

// tell makes a step of a deduction.
func (t *tagged) tell(d *deduction) Hint {
	t.Engine.Backtrack(0)
	return Hint{
		Kind: Step, Text: headed(d.name, d.text), Marks: d.marks, Because: t.groundsOf(d.tags, d.slots), Nudge: d.nudge, Look: d.look,
		Level: min(d.effort, Combined), Pattern: d.name, Chain: d.chain, Claims: d.claims, effort: d.effort, techniques: []string{cmp.Or(d.name, d.technique)},
	}
}

func (t *tagged) groundsOf(tags, slots []int) Grounds {
	slices.Sort(slots)
	grounds := Grounds{Clues: t.clues(tags), Marks: slots}
	for _, tag := range tags {
		grounds.Clues = union(grounds.Clues, t.Tags[tag].Found)
	}
	slices.Sort(grounds.Clues)
	for i, r := range t.x.Rules {
		if slices.ContainsFunc(tags, func(tag int) bool { return t.Tags[tag].Rule == i }) {
			grounds.Rules = append(grounds.Rules, r)
		}
	}
	return grounds
}
