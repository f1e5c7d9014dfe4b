package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// Packing sets one count against others. If it can be met only by filling them, they hold nothing else,
// and all of its places that lie in none of them are filled too.

func (p *position) overlappingClues() *deduction { return p.pack(1, 1) }
func (p *position) packing() *deduction          { return p.pack(1, 4) }

// pack sets each count against so many others. Against one alone, it takes only clues.
func (p *position) pack(fewest, most int) *deduction {
	for limits := fewest; limits <= most; limits++ {
		for _, c := range p.counts {
			if c.tags == nil || c.need < 1 || len(c.open) <= c.need || c.least == 1 && p.isNumber(c) {
				continue
			}
			p.breathe()
			s := packSearch{position: p, need: c, most: limits, cluesOnly: most == 1, tries: 500}
			if d := s.cover(c.open, nil, nil, c.need); d != nil {
				return d
			}
		}
	}
	return nil
}

type packSearch struct {
	*position
	need        *count
	most, tries int
	cluesOnly   bool
}

// cover accounts for the first of the literals that are left, with a limit or by itself. Spare is the need that is still to be met.
func (s *packSearch) cover(left, alone []model.Lit, limits []*count, spare int) *deduction {
	if s.tries--; spare < 0 || s.tries < 0 {
		return nil
	}
	if len(left) == 0 || len(limits) == s.most {
		if spare != len(left) || len(limits) < s.most {
			return nil
		}
		return s.propose(slices.Concat(alone, left), limits)
	}
	for _, limit := range s.having[left[0]] {
		if limit == s.need || len(limit.open) <= limit.room || limit.room > spare || countShared(limit.open, left) <= limit.room || s.cluesOnly && len(s.clues(limit.tags))*len(s.clues(s.need.tags)) == 0 {
			continue
		}
		if d := s.cover(apart(left, limit.open), alone, append(limits, limit), spare-limit.room); d != nil {
			return d
		}
	}
	return s.cover(left[1:], append(alone, left[0]), limits, spare-1)
}

func (s *packSearch) propose(alone []model.Lit, limits []*count) *deduction {
	d, need := &deduction{concludes: slices.Clone(alone)}, s.need
	for _, limit := range limits {
		for _, lit := range limit.open {
			if !slices.Contains(need.open, lit) {
				d.concludes = include(d.concludes, lit.Not())
			}
		}
	}
	if len(d.concludes) == 0 || !s.confirmBy(d, []*count{need}, limits) {
		return nil
	}
	needs, first := wording.Say("packing.needs", s.where(need), wording.If(need.need < need.least), s.things(need, need.need)), limits[0]
	d.name = wording.Say("packing.name", wording.If(s.cluesOnly))
	if len(limits) == 1 {
		shared := s.slotsOf(among(first.open, need.open))
		d.text = wording.Say("packing.one", needs, s.where(first), wording.N(first.room), wording.If(first.room < first.most), s.x.placeList(shared),
			wording.N(len(alone)), wording.If(len(alone) == 0), s.so(d))
	} else {
		var parts []string
		for _, limit := range limits {
			parts = append(parts, wording.Say("packing.part", s.where(limit), wording.N(limit.room), wording.If(limit.room < limit.most)))
		}
		d.text = wording.Say("packing.several", needs, wording.If(len(alone) > 0), s.x.placeList(s.slotsOf(alone)), wording.And(parts), s.so(d))
	}
	d.look, d.nudge = need.slots, wording.Say("look.at", s.where(need))
	return d
}
