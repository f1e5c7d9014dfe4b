package explain

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// mostCombinations is how many a sentence lists.
const mostCombinations = 8

// total is some open cells whose numbers add up to a sum, and the ways in which they can.
type total struct {
	cells []int
	sum   int
	// candidates has a bit for each number that a cell may hold, and differ for each earlier cell that it differs from.
	candidates, differ []uint64

	// combinations are the numbers of the ways, in rising order, and used has the numbers that each cell takes in some way.
	combinations [][]int
	used         []uint64
	numbers      []int
	fits         map[uint64]bool // by the numbers so far, if all must differ
	tries        int
}

// plainSums lists the sums that just add up some cells, each of which holds a small number.
func (p *position) plainSums() (sums []model.Sum) {
	if p.Layout.Numbers == nil || len(p.Layout.Cells) > 0 || p.Least < 0 || p.Most >= 64 {
		return nil
	}
	for _, sum := range p.Facts.Sums {
		if len(sum.Cells) > 0 && len(sum.Cells) < 64 && slices.Min(sum.Factors) == 1 && slices.Max(sum.Factors) == 1 && !slices.ContainsFunc(sum.Cells, p.Blocked) {
			sums = append(sums, sum)
		}
	}
	return sums
}

// newTotal takes from a sum the numbers that are placed.
func (p *position) newTotal(cells []int, sum int) *total {
	t := &total{sum: sum}
	for _, cell := range cells {
		candidates := uint64(0)
		for _, lit := range p.cells[cell].open {
			candidates |= 1 << p.NumberOfState(int(p.meaning[lit].value))
		}
		if candidates == 0 {
			t.sum -= p.NumberOfState(slices.IndexFunc(p.Values(cell), p.Engine.IsTrue))
			continue
		}
		differ := uint64(0)
		for i, earlier := range t.cells {
			if p.differences(cell, earlier) != nil {
				differ |= 1 << i
			}
		}
		t.cells, t.candidates, t.differ = append(t.cells, cell), append(t.candidates, candidates), append(t.differ, differ)
	}
	return t
}

// differences returns the instances that keep two cells from holding the same number, or nil if they may.
func (p *position) differences(a, b int) (tags []int) {
	for value, lit := range p.Values(a) {
		limit := p.excluder(lit, p.Is(b, value))
		if limit == nil {
			return nil
		}
		tags = append(tags, limit.tags...)
	}
	return tags
}

// list finds the ways, and reports whether they are few enough to tell.
func (t *total) list() bool {
	t.combinations, t.used, t.fits, t.tries = nil, make([]uint64, len(t.cells)), nil, 20_000
	allDiffer := true
	for i, differ := range t.differ {
		allDiffer = allDiffer && differ == 1<<i-1
	}
	if allDiffer {
		t.fits = map[uint64]bool{}
	}
	t.fill(0, t.sum)
	slices.SortFunc(t.combinations, slices.Compare)
	return t.tries > 0 && len(t.combinations) > 0
}

// fill reports whether the cells that have no number yet can make up the rest of the sum. Taken are the numbers so far.
func (t *total) fill(taken uint64, rest int) (fits bool) {
	i := len(t.numbers)
	if fits, isKnown := t.fits[taken]; isKnown {
		return fits
	}
	if t.tries--; i == len(t.cells) {
		if sorted := slices.Sorted(slices.Values(t.numbers)); rest == 0 && !slices.ContainsFunc(t.combinations, func(c []int) bool { return slices.Equal(c, sorted) }) {
			t.combinations = append(t.combinations, sorted)
		}
		if len(t.combinations) > mostCombinations {
			t.tries = 0
		}
		return rest == 0
	}
	left := t.candidates[i] & (1<<(min(rest, 63)+1) - 1)
	if i == len(t.cells)-1 {
		left &= 1 << rest
	}
	for j, n := range t.numbers {
		left &^= t.differ[i] >> j & 1 << n
	}
	for ; left != 0 && t.tries > 0; left &= left - 1 {
		n := bits.TrailingZeros64(left)
		if t.numbers = append(t.numbers, n); t.fill(taken|1<<n, rest-n) {
			fits, t.used[i] = true, t.used[i]|1<<n
		}
		t.numbers = t.numbers[:i]
	}
	if t.fits != nil {
		t.fits[taken] = fits
	}
	return fits
}

func (p *position) lastOfSum() *deduction        { return p.cageCombination(0, 0) }
func (p *position) plainCombination() *deduction { return p.cageCombination(1, 2) }
func (p *position) anyCombination() *deduction   { return p.cageCombination(3, mostCombinations) }

// cageCombination lists the combinations of the sum that has the fewest, among those that tell something.
// A sum with one open cell counts as having none.
func (p *position) cageCombination(fewest, most int) *deduction {
	sums := p.plainSums()
	totals := make([]*total, len(sums))
	for i, sum := range sums {
		open := countIf(sum.Cells, func(cell int) bool { return len(p.cells[cell].open) > 0 })
		if p.bearsOn(sum.Tag) && open > 0 && (open == 1) == (most == 0) {
			p.breathe()
			if t := p.newTotal(sum.Cells, sum.Total); t.list() {
				totals[i] = t
			}
		}
	}
	for count := fewest; count <= most; count++ {
		for i, t := range totals {
			if t == nil || len(t.combinations) != max(count, 1) {
				continue
			}
			sum, d := sums[i], &deduction{tags: []int{sums[i].Tag}}
			text, isNew := p.combine(d, t, sum.Cells)
			if !isNew {
				continue
			}
			name := p.whereIs(&p.Tags[sum.Tag], sum.Cells)
			d.look, d.nudge = sum.Cells, wording.Say("look.at", name)
			if len(t.cells) == 1 {
				d.text, d.told = wording.Say("combination.last", name, wording.N(sum.Total), wording.N(sum.Total-t.sum), wording.N(len(sum.Cells)), p.facts(d.marks, nil)), t.cells
				return d
			}
			d.name, d.extra = cmp.Or(p.Tags[sum.Tag].Pattern, wording.Say("combination.name")), min(count/5, 1)
			d.text = wording.Say("combination", name, wording.If(len(t.cells) < len(sum.Cells)), wording.N(t.sum), p.x.placeList(t.cells), text)
			return d
		}
	}
	return nil
}

// combine confirms what the listed ways of a total decide, and tells it. The cells are its own and those that were taken from it.
func (p *position) combine(d *deduction, t *total, cells []int) (text string, isNew bool) {
	listed, needsOrder := uint64(0), false
	for _, used := range t.used {
		listed |= used
	}
	for i, cell := range t.cells {
		for _, lit := range p.cells[cell].open {
			if n := p.NumberOfState(int(p.meaning[lit].value)); t.used[i]>>n&1 == 0 {
				d.concludes, needsOrder = append(d.concludes, lit.Not()), needsOrder || listed>>n&1 != 0
			}
		}
	}
	inside, claim := slices.Clone(d.concludes), p.claimOfTotal(t)
	outside := p.clearOutside(d, claim, inside)
	if len(d.concludes) == 0 {
		return "", false
	}
	for _, cell := range cells {
		d.premises = p.appendSettled(d.premises, p.Values(cell))
		for _, other := range t.cells {
			d.tags = union(d.tags, p.differences(cell, other))
		}
	}
	if d.claims = append(d.claims, claim); !p.confirm(d) {
		return "", false
	}
	if text = p.tellCombinations(t); len(inside) > 0 {
		text, d.told = text+wording.Say("combination.inside", p.leaves(inside), wording.If(needsOrder && len(t.cells) > 1)), t.cells
	}
	return text + outside, true
}

// tellCombinations lists them, and says so if the cells' candidates leave fewer than arithmetic does.
func (p *position) tellCombinations(t *total) string {
	const mostStruckOut = 5
	bare := total{cells: t.cells, sum: t.sum, differ: t.differ, candidates: slices.Repeat([]uint64{1<<(p.Most+1) - 1<<p.Least}, len(t.cells))}
	sum, size, isFew, names := wording.N(t.sum), wording.N(len(t.cells)), bare.list(), p.combinationNames(t.combinations)
	switch {
	case len(t.cells) == 1:
		return ""
	case isFew && len(bare.combinations) == 1:
		return wording.Say("combination.list", sum, size, wording.And(strings.Split(names[0], "+")))
	case isFew && len(bare.combinations) == len(names):
		return wording.Say("combination.list", sum, size, wording.Or(names))
	case isFew && len(bare.combinations) <= mostStruckOut:
		return wording.Say("combination.fitting", sum, size, wording.Or(p.combinationNames(bare.combinations)), wording.And(names), wording.N(len(names)))
	}
	return wording.Say("combination.left", sum, size, wording.Or(names))
}

func (p *position) combinationNames(combinations [][]int) (names []string) {
	for _, combination := range combinations {
		var numbers []string
		for _, n := range combination {
			numbers = append(numbers, p.x.numberName(n))
		}
		names = append(names, strings.Join(numbers, "+"))
	}
	return names
}

// claimOfTotal says that the cells hold one of the combinations.
func (p *position) claimOfTotal(t *total) Claim {
	claim := Claim{Slots: t.cells}
	for _, combination := range t.combinations {
		var values []int
		for _, n := range combination {
			values = append(values, p.StateOfNumber(n))
		}
		claim.Combinations = append(claim.Combinations, values)
	}
	return claim
}
