package digit

import (
	"math/bits"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
)

// Combination is a set of different numbers, with a bit for each.
type Combination uint64

// combinationLimit is the least number that a Combination cannot hold.
const combinationLimit = 64

// Has reports whether the combination holds a number.
func (c Combination) Has(n int) bool { return c>>n&1 != 0 }

// Size counts its numbers.
func (c Combination) Size() int { return bits.OnesCount64(uint64(c)) }

func (c Combination) sum() (sum int) {
	for ; c != 0; c &= c - 1 {
		sum += bits.TrailingZeros64(uint64(c))
	}
	return sum
}

// mostCombinations is enough for any cage of a 16×16 board.
const mostCombinations = 600

// wanted bounds the size and the sum of a combination.
type wanted struct {
	fewest, most int
	lowest, top  int
}

// sumRange returns the least and the greatest sum of so many different numbers.
func sumRange(b *board.Board, size int) (least, most int) {
	steps := size * (size - 1) / 2
	return size*b.Least + steps, size*b.Most - steps
}

// CanSum reports whether so many different numbers can have a sum, which may be None for any.
func CanSum(b *board.Board, size, sum int) bool {
	least, most := sumRange(b, size)
	return size <= b.Most-b.Least+1 && (sum == board.None || sum >= least && sum <= most)
}

// combinations lists the wanted ones among those that the cells could hold, or reports that there are too many.
func combinations(m *model.Model, cells []int, want wanted, limit int) (found []Combination, few bool) {
	if m.Most >= combinationLimit {
		return nil, false
	}
	var possible Combination
	for _, cell := range cells {
		for n := m.Least; n <= m.Most; n++ {
			if !m.Engine.IsFalse(m.Holds(cell, n)) {
				possible |= 1 << n
			}
		}
	}
	var extend func(set Combination, below, size, sum int)
	extend = func(set Combination, below, size, sum int) {
		m.Spend(2)
		if size >= want.fewest && sum >= want.lowest {
			found = append(found, set)
		}
		lacking := max(want.fewest-size-1, 0)
		least, _ := sumRange(m.Board, lacking)
		for n := min(below-1, want.top-sum-least); n >= m.Least+lacking && size < want.most && len(found) <= limit; n-- {
			room := min(want.most-size, n-m.Least+1)
			if sum+room*n-room*(room-1)/2 < want.lowest {
				break
			}
			if possible.Has(n) {
				extend(set|1<<n, n, size+1, sum+n)
			}
		}
	}
	if want.top >= 0 {
		extend(0, m.Most+1, 0, 0)
	}
	return found, len(found) <= limit
}

// collect makes the chosen cells hold different numbers from those allowed, and says for each number that they
// hold it. If chosen is nil, all are.
func collect(m *model.Model, cells []int, chosen []model.Lit, allowed func(n int) bool) (has []model.Lit) {
	has = make([]model.Lit, 0, len(m.States))
	isChosen := func(i int) model.Lit {
		if chosen == nil {
			return model.True
		}
		return chosen[i]
	}
	for i, numbered := range m.In(board.Numbered).Pick(cells) {
		m.Implies(isChosen(i), numbered)
	}
	holders := make([]model.Lit, 0, len(cells))
	for n := m.Least; n <= m.Most; n++ {
		holders = holders[:0]
		for i, cell := range cells {
			if allowed(n) {
				holders = append(holders, m.And(isChosen(i), m.Holds(cell, n)))
			} else {
				m.Never(isChosen(i), m.Holds(cell, n))
			}
		}
		m.AtMost(holders, 1)
		has = append(has, m.Or(holders...))
	}
	for _, house := range m.Facts.HousesAround(cells) {
		postInHouse(m, house, cells, chosen, has)
	}
	return has
}

// postInHouse is a lemma: a number that the chosen cells hold is nowhere else in a house round them.
func postInHouse(m *model.Model, house, cells []int, chosen, has []model.Lit) {
	rest := slices.DeleteFunc(slices.Clone(house), func(cell int) bool { return slices.Contains(cells, cell) })
	var places []model.Lit
	for n := m.Least; n <= m.Most; n++ {
		held := has[n-m.Least]
		for i := range chosen {
			m.Clause(held.Not(), m.Holds(cells[i], n).Not(), chosen[i])
		}
		places = Holders(m, rest, n, places)
		for _, place := range places {
			m.Never(held, place)
		}
		if chosen == nil && len(rest) > 0 && IsFull(m.Board, house) {
			m.Implies(held.Not(), places...)
		}
	}
}

// choose makes the chosen cells hold one of the combinations, and says for each that it is the one.
// A variable for each combination, and one for each number held, let the search learn what a player would note.
func choose(m *model.Model, cells []int, chosen []model.Lit, sets []Combination) []model.Lit {
	var used Combination
	picked := make([]model.Lit, len(sets))
	for i, set := range sets {
		used, picked[i] = used|set, m.New()
	}
	m.Clause(picked...)
	var with, without []model.Lit
	for offset, held := range collect(m, cells, chosen, used.Has) {
		if !used.Has(m.Least + offset) {
			continue
		}
		with, without = with[:0], without[:0]
		for i, set := range sets {
			if set.Has(m.Least + offset) {
				with = append(with, picked[i])
			} else {
				without = append(without, picked[i])
			}
			m.Implies(picked[i], held.Is(set.Has(m.Least+offset)))
		}
		m.Implies(held, with...)
		m.Implies(held.Not(), without...)
	}
	for i := 0; i < len(sets) && chosen == nil; i++ {
		for _, cell := range cells {
			with = with[:0]
			for set := uint64(sets[i]); set != 0; set &= set - 1 {
				with = append(with, m.Holds(cell, bits.TrailingZeros64(set)))
			}
			m.Implies(picked[i], with...)
		}
	}
	return picked
}

// sortOut says for each key from least to most that the picked combination has it.
func sortOut(m *model.Model, sets []Combination, picked []model.Lit, key func(Combination) int, least, most int) []model.Lit {
	sorted := make([]model.Lit, most-least+1)
	var alike []model.Lit
	for i := range sorted {
		alike = alike[:0]
		for j, set := range sets {
			if key(set) == least+i {
				alike = append(alike, picked[j])
			}
		}
		sorted[i] = m.Or(alike...)
	}
	return sorted
}

// weigh stands in for choose where the combinations are too many, or the sum is None.
func weigh(m *model.Model, cells []int, chosen []model.Lit, sum int) {
	has := collect(m, cells, chosen, func(int) bool { return true })
	if sum == board.None {
		return
	}
	weights := make([]int, len(has))
	for i := range weights {
		weights[i] = m.Least + i
	}
	m.Sum(has, weights, sum, sum)
}

// PostCage makes cells hold different numbers with a sum.
func PostCage(m *model.Model, cells []int, sum int) {
	if len(cells) == 2 {
		PostPair(m, cells[0], cells[1], func(a, b int) bool { return a != b && a+b == sum })
	}
	if sets, few := combinations(m, cells, wanted{len(cells), len(cells), sum, sum}, mostCombinations); few {
		choose(m, cells, nil, sets)
	} else {
		weigh(m, cells, nil, sum)
	}
}

// CheckCage reports cells that do not hold different numbers with a sum, which may be None for any.
func CheckCage(a *board.Answer, cells []int, sum int, fault rule.Fault) {
	total := 0
	for _, cell := range cells {
		if total += Worth(a, cell); a.Number(cell) == board.None {
			fault(cell)
		}
	}
	if basic.CheckDistinct(a, cells, fault); sum != board.None && total != sum {
		fault(cells...)
	}
}

// Stretch is one place where a cage may lie in a line of cells: from one position up to another, which it leaves out.
type Stretch struct {
	From, To int
	Taken    model.Lit
}

// PostMovingCage makes exactly one of the stretches taken, and its cells a cage with a sum, which may be None for any.
// It says for each cell that it is in the cage. Admits, if not nil, tells it early of combinations that other
// constraints rule out.
func PostMovingCage(m *model.Model, line []int, stretches []Stretch, sum int, admits func(Combination) bool) []model.Lit {
	lits := make([]model.Lit, 0, len(stretches))
	taken := func(counts func(Stretch) bool) []model.Lit {
		m.Spend(len(stretches))
		lits = lits[:0]
		for _, s := range stretches {
			if counts(s) {
				lits = append(lits, s.Taken)
			}
		}
		return lits
	}
	m.Exactly(taken(func(Stretch) bool { return true }), 1)
	inside, want := make([]model.Lit, len(line)), wanted{len(line), 0, sum, sum}
	for i := range line {
		inside[i] = m.Or(taken(func(s Stretch) bool { return s.From <= i && i < s.To })...)
		m.Implies(inside[i].Not(), taken(func(s Stretch) bool { return i < s.From || s.To <= i })...)
	}
	for _, s := range stretches {
		want.fewest, want.most = min(want.fewest, s.To-s.From), max(want.most, s.To-s.From)
	}
	sets, few := combinations(m, line, want, mostCombinations)
	if !few || sum == board.None {
		weigh(m, line, inside, sum)
		return inside
	}
	if admits != nil {
		sets = slices.DeleteFunc(sets, func(set Combination) bool { return !admits(set) })
	}
	for size, sized := range sortOut(m, sets, choose(m, line, inside, sets), Combination.Size, 0, want.most) {
		m.Same(sized, m.Or(taken(func(s Stretch) bool { return s.To-s.From == size })...))
	}
	return inside
}
