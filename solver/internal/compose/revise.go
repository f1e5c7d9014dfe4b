package compose

import (
	"cmp"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// The moves by which pin edits a setter's puzzle. Each changes a few clues, and lets the answer follow.

// reguessed gives a clue another value. Up to a few of its neighbours take the values that this calls for.
func (g *generator) reguessed(d draft, most int) draft {
	return g.revised(d, most, true, 1+g.streak(45))
}

// reread changes the answer near a few clues, and reads their values off it.
func (g *generator) reread(d draft, most int) draft { return g.revised(d, most, false, 2+g.streak(60)) }

func (g *generator) revised(d draft, most int, guesses bool, count int) draft {
	open := g.someNear(d.Bound, g.nearDoubt(d), 1, g.isOpen)
	if len(open) == 0 {
		return draft{}
	}
	first := &d.Clues[open[0]]
	near := distancesFrom(d.Board, first.Cells)
	open = append(open, g.someNear(d.Bound, near, count-1, func(clue *board.Clue) bool { return clue != first && g.isOpen(clue) })...)
	for i := 0; g.labels && i < len(d.Clues); i++ {
		// A label can change only with its twin.
		if g.isOpen(&d.Clues[i]) && !slices.Contains(open, i) && slices.ContainsFunc(open, func(j int) bool { return d.Clues[j].Number == d.Clues[i].Number }) {
			open = append(open, i)
		}
	}
	clues := slices.Clone(d.Puzzle.Clues)
	for _, index := range open {
		clues[index].Value = g.blurred(&d.Clues[index])
	}
	var changes []int
	if guesses {
		if clues[first.Index].Value = g.guessed(first); clues[first.Index].Equal(first.Clue) {
			return draft{}
		}
	} else {
		// A change in a slot that all solutions agree on is sure to change a value.
		for slot, value := range d.answer.Values {
			if value != board.None && !d.Closed(slot) && near[cellOf(d.Board, slot)] <= 1 && (!slices.Contains(d.doubts, slot) || g.chance(10)) {
				changes = append(changes, slot)
			}
		}
	}
	d = g.followed(d, g.bind(d.Puzzle.WithClues(clues)), open, changes)
	return g.surveyed(d.Bound, most, d.answer)
}

// clinched adds a clue that the answer keeps and a rival does not.
func (g *generator) clinched(d draft, most int) draft {
	if len(d.rivals) == 0 {
		return draft{}
	}
	const choices = 12
	rival := d.rivals[g.random.IntN(len(d.rivals))]
	if g.chance(30) && rival.Fits(g.marks) {
		// Any solution may be the one to keep.
		d.answer, rival, d.rivals = rival, d.answer, append(slices.DeleteFunc(slices.Clone(d.rivals), rival.Equal), d.answer)
	}
	b := g.beat(d, rival, distancesFrom(d.Board, d.answer.Difference(rival)), nil, choices)
	return g.surveyed(b, most, append([]*board.Answer{d.answer}, d.rivals...)...)
}

func (g *generator) inserted(d draft, most int) draft {
	d = g.withInsertion(d)
	return g.surveyed(d.Bound, most, d.answer)
}

// withInsertion adds a clue that the answer must make way for. Unless hurried, it at times takes away one that is near,
// or guesses the number. That reaches more puzzles, but fails more often.
func (g *generator) withInsertion(d draft) draft {
	b, near := d.Bound, g.nearDoubt(d)
	if gone := g.someNear(b, near, 1, func(clue *board.Clue) bool { return !g.isKept(clue.Index) && len(clue.At) > 0 }); !g.isHurried && len(gone) > 0 && g.chance(30) {
		b = g.removing(b, g.orbit(b, gone[0])...)
	}
	if b == nil {
		return draft{}
	}
	open, count := g.someNear(b, near, g.streak(30), g.isOpen), len(b.Clues)
	for i := 0; i < len(open) && b != nil; i++ {
		b = g.revaluing(b, open[i], g.blurred(&b.Clues[open[i]]))
	}
	if b == nil {
		return draft{}
	}
	sites := g.sitesNear(b, g.kinds, near)
	if len(sites) == 0 {
		return draft{}
	}
	if b = g.placed(b, sites[min(g.streak(55), len(sites)-1)]); b == nil {
		return draft{}
	}
	if newest := &b.Clues[len(b.Clues)-1]; !g.isHurried && g.isOpen(newest) && g.chance(50) {
		b = cmp.Or(g.revaluing(b, newest.Index, g.guessed(newest)), b)
	}
	for index := count; index < len(b.Clues); index++ {
		open = append(open, index)
	}
	return g.followed(d, b, open, nil)
}

func (g *generator) nearDoubt(d draft) distances {
	return distancesFrom(d.Board, []int{g.anyOf(d.doubts)})
}

// someNear picks up to count clues that suit, mostly the nearest.
func (g *generator) someNear(b *genre.Bound, near distances, count int, suits func(*board.Clue) bool) (picked []int) {
	left := slices.DeleteFunc(g.cluesNear(b, near), func(index int) bool { return !suits(&b.Clues[index]) })
	for len(picked) < count && len(left) > 0 {
		at := g.streak(50) % len(left)
		picked, left = append(picked, left[at]), slices.Delete(left, at, at+1)
	}
	return picked
}

// followed finds an answer to an edited draft that is near its old one, but differs in one of some slots if any
// are given. It fills the gaps of some clues from that answer. Where there are none, it may leave the search to a survey.
func (g *generator) followed(d draft, b *genre.Bound, open, changes []int) draft {
	if b == nil {
		return draft{}
	}
	var edited []int
	for _, index := range open {
		edited = append(edited, b.Clues[index].Cells...)
	}
	// Mostly the answer is held still beyond some distance, which makes the search short.
	a, w := d.answer, window{distancesFrom(b.Board, edited), edited, g.streak(70)}
	if len(changes) > 0 || w.radius < 3 || slices.ContainsFunc(open, func(index int) bool { return len(g.gapsOf(&b.Clues[index])) > 0 }) {
		a = g.answerNear(d, b, w, changes)
	}
	for _, index := range open {
		if a == nil || b == nil {
			return draft{}
		}
		b = g.valued(b, index, a)
	}
	if b == nil || slices.EqualFunc(b.Clues, d.Clues, func(x, y board.Clue) bool { return x.Equal(y.Clue) }) {
		return draft{}
	}
	return draft{Bound: b, answer: a}
}

// answerNear finds an answer to an edited draft that is the old one away from a window, or returns nil.
func (g *generator) answerNear(d draft, b *genre.Bound, w window, changes []int) (a *board.Answer) {
	g.withModel(b, w.holding(carried(d.answer, b)), func(m *model.Model) {
		m.Prefer(d.answer)
		var changed []model.Lit
		for _, slot := range changes {
			if lit := m.Is(slot, d.answer.Values[slot]).Not(); g.chance(30) || changed == nil {
				changed = append(changed, lit)
			}
		}
		if changed != nil {
			m.Engine.AddClause(changed...)
		}
		if m.Solve(g.budget/16, marked(m, g.marks)) == engine.Satisfied {
			a = m.Answer()
		}
	})
	return a
}
