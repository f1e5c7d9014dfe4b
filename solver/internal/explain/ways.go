package explain

import (
	"math"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// The ways that are left to some choice are listed, and what holds in each of them holds.

const (
	mostSteps   = 2 // instances from a way to its failure, or to the conclusion
	mostReasons = 3 // clues and rules in all, beside the choice's own
	mostDetours = 2 // ways that need a sentence of their own
)

// The instances that ways are tried against.
const (
	byItself = iota
	byLocal
	byAll
)

func (p *position) waysOfOne() *deduction     { return p.eitherWay(byItself) }
func (p *position) waysNearby() *deduction    { return p.eitherWay(byLocal) }
func (p *position) waysAcrossAll() *deduction { return p.eitherWay(byAll) }

// outcome is what came of trying the ways of a choice.
type outcome struct {
	position
	*choice
	against    int
	live, dead [][]model.Lit
	concludes  []model.Lit
	// failures is why the dead ways fail, and follows is why the conclusions follow from each that lives.
	failures argument
	follows  []argument
	// reasons counts the clues and rules that those cite, and cost orders outcomes as a player would.
	reasons, cost int
	// detours counts the ways that fail or conclude only by way of other facts, and isRoundabout says that one of those fails.
	detours      int
	isRoundabout bool
	// The cases are sentences on how ways fail, and on how they go on. last are the instances that give the conclusions.
	deadCases, liveCases string
	last                 []int
	claims               []Claim
}

// eitherWay finds the simplest choice whose ways all agree on something.
func (p *position) eitherWay(against int) *deduction {
	e := p.Engine
	if p.rival != nil && (against > byItself || !p.HasNumbers) || against == byAll && len(p.wide) == 0 && !p.HasNumbers {
		return nil
	}
	all, level := p.choicesAgainst(against), e.Level()
	mustHold((against < byLocal || e.Glance(p.local...)) && (against < byAll || e.Assume(p.wide...)))
	var best *outcome
	start, isStale, o := e.Work, p.staleCells(against), &outcome{}
	for _, choices := range all {
		for i := 0; i < len(choices) && (best == nil || e.Work-start <= thorough); i++ {
			p.breathe()
			c := &choices[i]
			// The places and the candidates of numbers have techniques of their own, which come first.
			if c.scope == nil && (against == byLocal && p.holdsNumbers(c.ways[0][0]) || best != nil && best.cost <= loose) || !p.mayYield(c, against, isStale) {
				continue
			}
			*o = outcome{position: *p, choice: c, against: against, live: o.live[:0], concludes: o.concludes[:0]}
			if o.try() && (best == nil || o.cost < best.cost) && o.narrate() {
				best, o = o, &outcome{}
			}
		}
	}
	if best == nil && p.x.remembers && (isStale != nil || e.Work-start > thorough/2) {
		p.fruitless[against] = p.openCounts()
	}
	if e.Backtrack(level); best == nil {
		return nil
	}
	return best.propose()
}

// choicesAgainst lists the choices that are tried against some instances, in order.
func (p *position) choicesAgainst(against int) [][]choice {
	if p.choices == nil {
		p.listChoices()
	}
	if against == byItself {
		return [][]choice{p.choices}
	}
	if !p.hasLoose {
		p.hasLoose = true
		p.listLoose()
	}
	return [][]choice{p.choices, p.loose.choices, p.listed}
}

// staleCells marks the cells in or beside which something has changed since a long search of the choices found nothing.
// A way is followed for only a few steps, so a walk passes over the choices elsewhere. It returns nil if there was no such search.
func (p *position) staleCells(against int) (isStale []bool) {
	if p.fruitless[against] == nil {
		return nil
	}
	isStale = make([]bool, p.Size)
	for slot, count := range p.openCounts() {
		if count != p.fruitless[against][slot] {
			p.markAround(isStale, slot)
		}
	}
	return isStale
}

// reaches reports whether a way of a choice decides something in some cells.
func (t *tagged) reaches(c *choice, cells []bool) bool {
	for _, way := range c.ways {
		for _, lit := range way {
			if slot := int(t.meaning[lit].slot); slot != board.None && cells[t.cellOf(slot)] {
				return true
			}
		}
	}
	return false
}

// openCounts returns the number of open values in each slot.
func (t *tagged) openCounts() []int {
	counts := make([]int, t.SlotCount)
	for slot := range counts {
		counts[slot] = t.countOpen(slot)
	}
	return counts
}

// mayYield is a quick test that most choices fail.
func (p *position) mayYield(c *choice, against int, isStale []bool) bool {
	return (isStale == nil || p.reaches(c, isStale)) && (against > byItself || p.leavesOut(c))
}

// leavesOut reports whether some open value of a choice's slots is in none of its ways.
func (p *position) leavesOut(c *choice) bool {
	isLeftOut := func(lit model.Lit) bool {
		return p.Engine.IsOpen(lit) && !slices.ContainsFunc(c.ways, func(way []model.Lit) bool { return slices.Contains(way, lit) })
	}
	return slices.ContainsFunc(c.scope, func(slot int) bool { return slices.ContainsFunc(p.Values(slot), isLeftOut) })
}

// loose is the least cost of a choice that is not all the ways of a clue or a room.
const loose = 12

func (t *tagged) holdsNumbers(lit model.Lit) bool {
	layer, _ := t.LayerOf(int(t.meaning[lit].slot))
	return layer != nil && layer.HasNumbers
}

// take makes a way, from a level, and reports whether propagation allows it.
func (o *outcome) take(level int, way []model.Lit) bool {
	o.Engine.Backtrack(level)
	if o.against == byItself {
		var few [16]model.Lit
		return o.Engine.Glance(append(append(few[:0], o.Tags[o.tag].Lit), way...)...)
	}
	if o.against == byLocal {
		return o.Engine.Glance(way...)
	}
	return o.Engine.Assume(way...)
}

// try takes each way in turn, and reports whether they soon agree on something.
func (o *outcome) try() bool {
	e := o.Engine
	level, before := e.Level(), len(e.Trail())
	defer e.Backtrack(level)
	for _, way := range o.ways {
		// To rule out one of a few alternatives is a what-if, and is told as one.
		if !o.take(level, way) && o.scope != nil && o.ruleOut(way) {
			continue
		}
		if o.live = append(o.live, way); len(o.live) == 1 {
			for _, lit := range e.Trail()[before:] {
				if slot := int(o.meaning[lit].slot); slot != board.None && (o.against > byItself || slices.Contains(o.scope, slot)) {
					o.concludes = append(o.concludes, lit)
				}
			}
		}
		o.concludes = slices.DeleteFunc(o.concludes, func(lit model.Lit) bool { return !e.IsTrue(lit) || o.scope == nil && lit == way[0] })
		if len(o.concludes) == 0 || o.detours > mostDetours {
			return false
		}
	}
	// What the ways themselves agree on needs no further reason, and so comes first.
	if own := except(o.concludes, o.isBeyondWays); len(own) > 0 {
		o.concludes = own
	}
	o.gatherReasons(level)
	if o.cost = len(o.live) + 3*o.reasons + 2*o.detours + len(o.ways)/8; o.scope == nil {
		o.cost += loose - 5
	} else if !slices.ContainsFunc(o.concludes, o.fills) {
		o.cost += 2
	}
	return len(o.concludes) > 0 && o.detours <= mostDetours && (len(o.live) <= mostNamed || o.against > byItself && o.reasons <= 1 || o.against == byItself && o.HasNumbers)
}

// ruleOut counts a way that has just failed as dead, if a player sees why. Of many ways, that takes an outright clash.
func (o *outcome) ruleOut(way []model.Lit) bool {
	a := o.soon(way, o.Engine.Conflict())
	if a == nil {
		return false
	}
	if len(o.between(a, way, nil)) > 0 {
		if len(o.ways) > mostNamed {
			return false
		}
		o.detours, o.isRoundabout = o.detours+1, true
	}
	o.absorb(&o.failures, a)
	o.dead = append(o.dead, way)
	return true
}

func (t *tagged) fills(lit model.Lit) bool {
	return t.decides(lit) && t.x.sortOf(int(t.meaning[lit].slot), int(t.meaning[lit].value)) == filling
}

// isBeyondWays reports whether a literal says more than the live ways themselves do.
func (o *outcome) isBeyondWays(lit model.Lit) bool {
	return !slices.Contains(o.scope, int(o.meaning[lit].slot)) || slices.ContainsFunc(o.live, func(way []model.Lit) bool {
		return slices.Contains(way, lit.Not()) || o.decides(lit) && !slices.Contains(way, lit)
	})
}

// gatherReasons keeps the conclusions that follow soon in each way, for as long as their reasons are few.
func (o *outcome) gatherReasons(level int) {
	why := make([][]*argument, len(o.concludes))
	for n, way := range o.live {
		o.take(level, way)
		for i, lit := range o.concludes {
			if len(why[i]) < n || !o.Engine.IsTrue(lit) {
				continue
			}
			if a := o.soon(way, o.concludes[i:i+1]); a != nil {
				why[i] = append(why[i], a.kept())
			}
		}
		if !slices.ContainsFunc(why, func(some []*argument) bool { return len(some) > n }) {
			break
		}
	}
	all, cited, through := o.concludes, o.failures.tags, make([][]model.Lit, len(o.live))
	o.concludes, o.follows = nil, make([]argument, len(o.live))
	for i, lit := range all {
		if len(why[i]) < len(o.live) || len(o.live) == 0 {
			continue
		}
		more := cited
		for _, a := range why[i] {
			more = union(more, a.tags)
		}
		reasons := o.countReasons(more)
		if reasons > mostReasons || o.concludes != nil && reasons > o.reasons || o.tag != board.None && len(o.clues(append(more, o.tag))) > mostClues || len(o.clues(more)) > mostClues {
			continue
		}
		o.concludes, o.reasons, cited = append(o.concludes, lit), reasons, more
		for way, a := range why[i] {
			o.absorb(&o.follows[way], a)
			through[way] = append(through[way], a.through...)
		}
	}
	for i, way := range o.live {
		if o.follows[i].through = through[i]; len(o.between(&o.follows[i], way, o.concludes)) > 0 {
			o.detours++
		}
	}
}

// countReasons counts one for each instance with a clue, and one for each rule among the others that are spoken.
func (t *tagged) countReasons(tags []int) (reasons int) {
	var rules []int
	for _, tag := range t.spoken(tags, board.None) {
		if len(t.Tags[tag].Clues) > 0 || t.Tags[tag].Pattern == model.HiddenSingle || t.shapeOf(t.Tags[tag].Slots) == roomShape {
			reasons++
		} else {
			rules = include(rules, t.Tags[tag].Rule)
		}
	}
	return reasons + len(rules)
}

// soon returns why some literals are true once a way is taken, if a player sees that without writing anything down.
// The argument is valid as follow's is.
func (o *outcome) soon(way, lits []model.Lit) *argument {
	a := o.follow(lits, o.known, limit{cost: tolerableCost, spoken: mostSteps + min(len(o.scope), 1)})
	if a == nil {
		return nil
	}
	if o.scope != nil {
		a.tags = slices.DeleteFunc(a.tags, func(tag int) bool { return tag == o.tag })
	}
	if len(a.tags)-a.tacit > mostSteps || len(o.between(a, way, lits)) > mostSteps*min(o.against, 1) || len(o.lemmasOf(a)) > 0 || a.hidden > 0 {
		return nil
	}
	return a
}

// between returns what an argument settles on the way from a way to some literals.
func (o *outcome) between(a *argument, way, lits []model.Lit) []model.Lit {
	return except(a.through, func(lit model.Lit) bool {
		return !o.settles(lit) || slices.Contains(way, lit) || slices.Contains(lits, lit)
	})
}

func (o *outcome) propose() *deduction {
	e, why := o.Engine, &argument{}
	if level, tries := e.Level(), math.MaxInt; o.scope != nil {
		e.Glance(o.Tags[o.tag].Lit)
		o.fillScope(&choice{scope: o.scope}, 0, &tries, why)
		e.Backtrack(level)
	}
	o.absorb(why, &o.failures)
	for i := range o.live {
		o.absorb(why, &o.follows[i])
	}
	d := &deduction{tags: why.tags, slots: why.slots, premises: o.appendSettled(nil, o.among), concludes: o.concludes, claims: append(o.claims, o.claimOfWays(o.live))}
	d.needsNoSearch = true
	if o.tag != board.None {
		d.tags = include(d.tags, o.tag)
	}
	if !o.confirm(d) {
		return nil
	}
	d.extra = max(0, o.reasons-1) + min(len(o.live)/(mostNamed+1), 1) + min(max(len(o.clues(d.tags))-1, 0), 1)
	switch {
	case o.against == byAll && o.HasNumbers:
		d.extra += 5
	case o.against == byLocal && o.HasNumbers:
		d.extra += 3
	case o.scope == nil:
		d.extra++
	}
	o.tell(d)
	return d
}
