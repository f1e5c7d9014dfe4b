package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// candidates returns the values that the position leaves to some slots.
func (t *tagged) candidates(slots []int) knowledge {
	left := make(knowledge, t.SlotCount)
	for _, slot := range slots {
		for value, lit := range t.Values(slot) {
			if !t.Engine.IsFalse(lit) {
				left[slot] = append(left[slot], value)
			}
		}
	}
	return left
}

// leaves says what is left in some slots once candidates are struck out. Where that is a lot, it says what goes.
func (p *position) leaves(struck []model.Lit) string {
	slots := p.slotsOf(struck)
	before := p.candidates(slots)
	marks := before.marks(slots)
	for i, mark := range marks {
		marks[i].Values = except(mark.Values, func(value int) bool { return slices.Contains(struck, p.Is(mark.Slot, value).Not()) })
		if len(marks[i].Values) <= min(mostNamed, p.Choices(mark.Slot)/2) && len(slots) <= mostNamed {
			before[mark.Slot] = marks[i].Values
		}
	}
	return p.facts(marks, before)
}

// clearOutside strikes each number that is in all of a claim's combinations from the cells that see every place for it,
// and returns the sentence that says so. The places are the candidates that are not struck out.
func (p *position) clearOutside(d *deduction, all Claim, struck []model.Lit) string {
	var numbers []string
	var cleared, holders []model.Lit
	for _, value := range slices.Compact(slices.Clone(all.Combinations[0])) {
		if slices.ContainsFunc(all.Combinations, func(c []int) bool { return !slices.Contains(c, value) }) {
			continue
		}
		var places []model.Lit
		for _, slot := range all.Slots {
			if lit := p.Is(slot, value); p.Engine.IsOpen(lit) && !slices.Contains(struck, lit.Not()) {
				places = append(places, lit)
			}
		}
		if len(places) < 2 {
			continue
		}
		excluded, tags := p.excludedByAll(places...)
		if excluded = slices.DeleteFunc(excluded, func(lit model.Lit) bool { return slices.Contains(all.Slots, int(p.meaning[lit].slot)) }); len(excluded) > 0 {
			cleared, numbers = append(cleared, engine.Negated(excluded)...), append(numbers, p.valueName(all.Slots[0], value))
			holders = append(holders, places...)
			d.tags, d.claims = union(d.tags, tags), append(d.claims, p.claimOf(places, 1, len(places)))
		}
	}
	if cleared == nil {
		return ""
	}
	d.concludes = append(d.concludes, cleared...)
	if houses := p.housesAround(all.Slots, p.slotsOf(cleared)); houses != nil {
		return wording.Say("outside.houses", wording.Or(numbers), wording.Or(houses))
	}
	return wording.Say("outside.cells", wording.And(numbers), p.x.placeList(p.slotsOf(holders)), p.says(cleared...))
}

// housesAround names houses that each hold all of some cells, and between them all of some others.
// It returns nil if there are none, or if the others are few enough to be named themselves.
func (p *position) housesAround(cells, others []int) (names []string) {
	if len(others) <= 2 {
		return nil
	}
	for _, h := range p.houses {
		if rest := apart(others, h.slots); len(h.limits) > 0 && len(rest) < len(others) && countShared(cells, h.slots) == len(cells) {
			names, others = append(names, p.where(h.limits[0])), rest
		}
	}
	if len(others) > 0 {
		return nil
	}
	return names
}
