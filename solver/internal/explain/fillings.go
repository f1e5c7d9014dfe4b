package explain

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// One instance about numbers is set against the candidates of its own cells, and nothing else on the board.

// narrowing finds what an instance strikes out at once, and fillings what none of its ways has.
func (p *position) narrowing() *deduction { return p.fitBest(false) }
func (p *position) fillings() *deduction  { return p.fitBest(true) }

// fit is an instance, with the ways to fill its open cells.
type fit struct {
	choice
	// given are what the position says of its cells, open their candidates, and struck the opposites of those that cannot be.
	given, open, struck []model.Lit
	isListed            bool
	// Where it strikes them out at once, that rests on these of what is given, and on the marks of these slots.
	roots  []model.Lit
	marked []int
}

// fitKey names one of the two tries at an instance.
type fitKey struct {
	tag   int
	lists bool
}

// isAboutNumbers reports whether a local instance looks only at cells that hold one number each.
func (t *tagged) isAboutNumbers(tag *model.Tag) bool {
	return t.HasNumbers && len(t.Layers) == 1 && slices.Max(tag.Slots) < t.Size
}

// fitBest takes the instance that strikes out the most, of those that a bounded effort tries.
func (p *position) fitBest(lists bool) *deduction {
	var best *fit
	fits, untried := p.listFits(lists)
	start := p.Engine.Work
	for i, f := range untried {
		if best != nil && p.Engine.Work-start > thorough/4 {
			break
		}
		p.breathe()
		if i == 0 || !slices.Equal(f.given, untried[i-1].given) {
			p.isolate(f)
		}
		if p.try(f, lists); len(f.struck) == 0 {
			p.barren[fitKey{f.tag, lists}] = f
		} else if best == nil || len(f.struck)*len(best.open) > len(best.struck)*len(f.open) {
			best = f
		}
	}
	if best != nil && !lists {
		p.isolate(best)
		p.try(best, true)
	}
	if untried != nil {
		p.assume(p.known, p.seen)
	}
	if best != nil {
		return p.proposeFit(best)
	}
	for _, f := range fits {
		if f.isListed {
			if d := p.proposeFit(f); d != nil {
				return d
			}
			if len(f.ways) > 1 && len(f.ways) <= mostNamed {
				p.listed = append(p.listed, f.choice)
			}
		}
	}
	return nil
}

// listFits returns the fits that have open cells, and those of them that are not known to strike nothing out.
func (p *position) listFits(lists bool) (fits, untried []*fit) {
	sums, fresh := p.plainSums(), &fit{}
	for _, tag := range p.fittable {
		if !p.bearsOn(tag) || !lists && slices.ContainsFunc(sums, func(sum model.Sum) bool { return sum.Tag == tag }) {
			continue
		}
		if p.readFit(fresh, tag); len(fresh.scope) == 0 {
			continue
		}
		f := p.barren[fitKey{tag, lists}]
		if f == nil || !slices.Equal(f.given, fresh.given) {
			f = &fit{choice: choice{tag: tag, scope: slices.Clone(fresh.scope)}, given: slices.Clone(fresh.given), open: slices.Clone(fresh.open)}
			untried = append(untried, f)
		}
		fits = append(fits, f)
	}
	return fits, untried
}

// readFit notes what the position says of an instance's cells.
func (p *position) readFit(f *fit, tag int) {
	f.scope, f.open, f.given = f.scope[:0], f.open[:0], f.given[:0]
	for _, slot := range p.Tags[tag].Slots {
		if open := p.cells[slot].open; len(open) > 0 && !slices.Contains(f.scope, slot) {
			f.scope, f.open = append(f.scope, slot), append(f.open, open...)
		}
		f.given = p.appendSettled(f.given, p.Values(slot))
	}
}

// repeatsOf returns the instances that keep a number out of two of an instance's cells at once.
func (p *position) repeatsOf(tag int) []int {
	tags, isKnown := p.repeats[tag]
	if !isKnown && tag > 0 && slices.Equal(p.Tags[tag].Slots, p.Tags[tag-1].Slots) {
		p.repeats[tag] = p.repeatsOf(tag - 1)
		return p.repeats[tag]
	}
	if slots := p.Tags[tag].Slots; !isKnown {
		isListed := make([]bool, len(p.Tags))
		for i, slot := range slots {
			for _, other := range slots[:i] {
				for _, limit := range p.differences(slot, other) {
					if !isListed[limit] {
						isListed[limit], tags = true, append(tags, limit)
					}
				}
			}
		}
		p.repeats[tag] = tags
	}
	return tags
}

// isolate leaves the position, and keeps only what it says of an instance's cells.
func (p *position) isolate(f *fit) {
	p.Engine.Backtrack(0)
	mustHold(p.Engine.Glance(f.given...))
}

// try works out what an isolated instance strikes out, and if asked, lists its ways or else tries each candidate.
func (p *position) try(f *fit, lists bool) {
	e := p.Engine
	e.Backtrack(1)
	mustHold(e.Glance(p.premises(nil, nil, append(slices.Clip(p.repeatsOf(f.tag)), f.tag))...))
	const mostFilled = 12 // cells whose ways a player would list
	tries := 8 * mostWays
	f.struck, f.isListed = nil, lists && len(f.scope) <= mostFilled && p.fillScope(&f.choice, 0, &tries, nil)
	for _, lit := range f.open {
		fits := !e.IsFalse(lit)
		if level := e.Level(); f.isListed {
			fits = slices.ContainsFunc(f.ways, func(way []model.Lit) bool { return slices.Contains(way, lit) })
		} else if lists && fits {
			fits = e.Glance(lit)
			e.Backtrack(level)
		}
		if !fits {
			f.struck = append(f.struck, lit.Not())
		}
	}
	if !lists || len(f.struck) == 0 || slices.ContainsFunc(f.struck, e.IsOpen) {
		return
	}
	a := p.trace(f.struck, p.known, unlimited)
	f.roots, f.marked = among(a.through, f.given), a.slots
}

// placedFor returns the filled cells that account for all that an instance strikes out, if there are just a few.
func (p *position) placedFor(f *fit) []int {
	slots := union(f.marked, p.trace(f.roots, p.known, unlimited).slots)
	if len(slots) > mostClues || slices.ContainsFunc(slots, func(slot int) bool { return p.known.value(slot) == board.None }) {
		return nil
	}
	return slots
}

func (p *position) proposeFit(f *fit) *deduction {
	d := &deduction{tags: append(slices.Clip(p.repeatsOf(f.tag)), f.tag), premises: f.given, concludes: slices.Clone(f.struck), told: f.scope, needsNoSearch: true}
	all, outside := Claim{Slots: f.scope}, ""
	if f.isListed {
		for _, way := range f.ways {
			values := p.valuesOf(way)
			if slices.Sort(values); !slices.ContainsFunc(all.Combinations, func(c []int) bool { return slices.Equal(c, values) }) {
				all.Combinations = append(all.Combinations, values)
			}
		}
		slices.SortFunc(all.Combinations, slices.Compare)
		outside = p.clearOutside(d, all, f.struck)
	}
	if !p.confirm(d) {
		return nil
	}
	if f.isListed {
		d.claims = append([]Claim{p.claimOfWays(f.ways), all}, d.claims...)
	}
	d.technique, d.stated = wording.Say("fillings.name"), []int{p.Tags[f.tag].Rule}
	d.text = strings.TrimSpace(sentences([]string{p.statement(f.tag)})) + p.tellFit(d, f, all.Combinations) + outside
	d.look, d.nudge = p.nudge(f.tag, f.scope[0])
	return d
}

// tellFit gives the shortest account that shows why: the other cells, the ways, or their combinations.
func (p *position) tellFit(d *deduction, f *fit, combinations [][]int) string {
	const mostListed = 6
	so, slots, placed := p.leaves(f.struck), p.Tags[f.tag].Slots, p.placedFor(f)
	if homes := p.homesLeft(d, f); homes != "" {
		so, d.told = homes, nil
	}
	others := p.candidates(slots).marks(apart(slots, p.slotsOf(f.struck)))
	others = slices.DeleteFunc(others, func(mark board.Mark) bool { return len(mark.Values) == p.Choices(mark.Slot) })
	isByCombination := f.isListed && len(combinations) <= mostListed && len(f.scope) > 1 && len(f.scope) < len(p.States)
	for _, lit := range f.struck {
		isByCombination = isByCombination && !slices.ContainsFunc(combinations, func(c []int) bool { return slices.Contains(c, int(p.meaning[lit].value)) })
	}
	cells, isNarrowed := wording.And(ListMarks(p.Board, f.scope)), wording.If(len(f.struck) > 0)
	switch {
	case len(f.struck) > 0 && len(others) > 0 && len(slots) <= 3 && len(others) == len(slots)-1:
		d.claims = append(d.claims, claimOfMarks(others))
		return " " + since(p.facts(others, nil), so)
	case len(placed) > 0:
		return " " + since(p.facts(p.known.marks(placed), nil), so)
	case f.isListed && len(f.ways) == 1:
		return wording.Say("fillings.one", so)
	case f.isListed && len(f.ways) <= mostNamed && len(f.scope) > 1:
		var ways [][]int
		for _, way := range f.ways {
			ways = append(ways, p.valuesOf(way))
		}
		return wording.Say("fillings.ways", cells, p.sequences(f.scope[0], ways), wording.If(false), isNarrowed, so)
	case isByCombination:
		return wording.Say("fillings.ways", cells, p.sequences(f.scope[0], combinations), wording.If(true), isNarrowed, so)
	}
	return wording.Say("fillings.any", wording.If(len(f.given) > 0), isNarrowed, so)
}

// homesLeft says where each number can still go, if an instance spans the board and that is shorter than where it cannot.
// Otherwise it is empty. It leaves out the cells that are left with one candidate, which a last sentence tells.
func (p *position) homesLeft(d *deduction, f *fit) string {
	const mostHomes = 8
	slots := p.Tags[f.tag].Slots
	if len(slots) < p.CellCount() {
		return ""
	}
	values := p.valuesOf(except(f.struck, func(lit model.Lit) bool {
		return slices.ContainsFunc(d.last, func(mark board.Mark) bool { return mark.Slot == int(p.meaning[lit].slot) })
	}))
	slices.Sort(values)
	var clauses []string
	saved := len(values)
	for _, value := range slices.Compact(values) {
		homes := except(slots, func(slot int) bool {
			return p.Engine.IsFalse(p.Is(slot, value)) || slices.Contains(f.struck, p.Is(slot, value).Not())
		})
		if saved -= len(homes); len(homes) == 0 || len(homes) > mostHomes || saved <= 0 {
			return ""
		}
		clauses = append(clauses, wording.Say("fillings.homes", wording.Or(ListMarks(p.Board, homes)), p.valueName(homes[0], value)))
	}
	return list(clauses)
}

func (t *tagged) valuesOf(lits []model.Lit) (values []int) {
	for _, lit := range lits {
		values = append(values, int(t.meaning[lit].value))
	}
	return values
}

// sequences says lists of values as "1-2 or 2-4".
func (v *voice) sequences(slot int, lists [][]int) string {
	var names []string
	for _, values := range lists {
		var words []string
		for _, value := range values {
			words = append(words, v.valueName(slot, value))
		}
		names = append(names, strings.Join(words, "-"))
	}
	return wording.Or(names)
}
