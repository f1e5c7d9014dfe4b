package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// repaired edits clues until an answer solves the puzzle, each time with the nearest edit that lessens the breaches.
// It sets aside up to most that no edit lessens, and returns a slot of each. It gives up, with nil, if there are more,
// or if it fails half as often as it succeeds.
func (g *generator) repaired(b *genre.Bound, a *board.Answer, most int) (_ *genre.Bound, flaws []int) {
	breaches, cost := g.breaches(b, a)
	if cost < 0 {
		return nil, nil
	}
	if cost > 0 {
		b, breaches, cost = g.cleanlyMended(b, a, breaches, cost)
	}
	isCount := false
	improves := func(edited *genre.Bound) bool {
		found, lower := g.breaches(edited, a)
		// A count of the clues stays wrong until the last one comes, so there it is enough to add some and break nothing.
		if lower < 0 || lower > cost || lower == cost && (!isCount || len(edited.Clues) <= len(b.Clues)) {
			return false
		}
		b, breaches, cost = edited, found, lower
		return true
	}
	// Mending one breach may have to wait for another, so the first few misses set none aside.
	const patience = 2
	var stuck []int
	isStuck := func(breach genre.Breach) bool {
		return slices.ContainsFunc(breach.Slots, func(slot int) bool { return slices.Contains(stuck, slot) })
	}
	for misses, mended := 0, 0; misses <= patience+min(most, 1+mended/2); {
		open := slices.DeleteFunc(slices.Clone(breaches), isStuck)
		if len(open) == 0 {
			for _, breach := range breaches {
				flaws = append(flaws, g.anyOf(breach.Slots))
			}
			return b, flaws
		}
		slots := open[g.random.IntN(len(open))].Slots
		isCount = misses > 0 && len(breaches) == 1 && len(slots) >= b.CellCount()
		if near := distancesFrom(b.Board, slots); g.mend(b, near, improves) || g.mendTwice(b, near, improves) {
			mended++
		} else if misses++; misses > patience {
			stuck = append(stuck, slots...)
		}
	}
	return nil, nil
}

// cleanlyMended adds, in the places of breaches, the clues that mend some and make none. A clue that trades one breach
// for another is mostly misplaced, and hard to be rid of. One that blocks a cell is left out too: it would mend by erasing the answer.
func (g *generator) cleanlyMended(b *genre.Bound, a *board.Answer, breaches []genre.Breach, cost int) (*genre.Bound, []genre.Breach, int) {
	const missesAtFirst, missesForEach = 24, 8
	near, allowed := distancesFrom(b.Board, slotsOf(breaches)), missesAtFirst
	for _, s := range g.sitesNear(b, g.kinds, near) {
		if len(breaches) == 0 || allowed <= 0 {
			break
		}
		if s.kind.Blocks || slices.ContainsFunc(s.cells, func(cell int) bool { return near[cell] > 0 }) || taken(b, s) {
			continue
		}
		allowed--
		for _, value := range g.mendsAt(b, s) {
			more := g.addingAt(b, s, value)
			if found, lower := g.breaches(more, a); lower >= 0 && lower < cost && !breaksMore(found, breaches) {
				b, breaches, cost, allowed = more, found, lower, allowed+missesForEach
				near = distancesFrom(b.Board, slotsOf(breaches))
				break
			}
		}
	}
	return b, breaches, cost
}

func slotsOf(breaches []genre.Breach) (slots []int) {
	for _, breach := range breaches {
		slots = append(slots, breach.Slots...)
	}
	return slots
}

// breaksMore reports whether some breach is new: none of the old ones is of its rule and has its first slot.
func breaksMore(found, old []genre.Breach) bool {
	return slices.ContainsFunc(found, func(breach genre.Breach) bool {
		return !slices.ContainsFunc(old, func(was genre.Breach) bool {
			return was.Rule == breach.Rule && (len(breach.Slots) == 0 || slices.Contains(was.Slots, breach.Slots[0]))
		})
	})
}

// mendsAt lists the values to try in a new clue: its outlines, and a label that no other has.
func (g *generator) mendsAt(b *genre.Bound, s site) []puzzle.Value {
	values := g.outlinesAt(s)
	if t := s.kind.Value; t != nil && t.Type == "number" {
		values = append(values, newLabel(b, s.kind.Kind))
	}
	return values
}

// breaches weighs how far an answer is from solving a puzzle. The cost is negative if it is no answer to it.
func (g *generator) breaches(b *genre.Bound, a *board.Answer) (found []genre.Breach, cost int) {
	if b != nil {
		a = carried(a, b)
	}
	if b == nil || a == nil {
		return nil, -1
	}
	g.spend(2 * g.readingWork(b))
	found = b.Watched(g.meter.Poll).Breaches(a)
	for _, breach := range found {
		if breach.Rule.Rule == nil {
			return nil, -1
		}
		cost += 1 + len(breach.Slots)
	}
	return found, cost
}

// mendTwice visits the edits that follow one new clue, for a piece that needs two.
func (g *generator) mendTwice(b *genre.Bound, near distances, visit func(*genre.Bound) bool) bool {
	sites := g.sitesNear(b, g.kinds, near)
	if len(sites) > 0 {
		b = g.addingAt(b, sites[0], g.anyClue(sites[0]).Value)
	}
	return len(sites) > 0 && b != nil && g.mend(b, near, visit)
}

// mend visits edits to the clues, nearest first, until visit returns true: a clue is altered, or one comes.
// Unless wary, it gives up after some work.
func (g *generator) mend(b *genre.Bound, near distances, visit func(*genre.Bound) bool) bool {
	clues, sites := g.cluesNear(b, near), g.sitesNear(b, g.kinds, near)
	if !g.wary {
		// An edit far from a breach seldom mends it, and there are many to try.
		const reach = 1
		clues = slices.DeleteFunc(clues, func(index int) bool { return near.to(b.Clues[index].Cells) > reach })
		sites = slices.DeleteFunc(sites, func(s site) bool { return near.to(s.cells) > reach })
	}
	for limit := g.work + g.budget/8; len(clues)+len(sites) > 0 && (g.wary || g.work < limit); {
		if len(clues) == 0 || len(sites) > 0 && near.to(sites[0].cells) < near.to(b.Clues[clues[0]].Cells) {
			for _, outline := range g.mendsAt(b, sites[0]) {
				if visit(g.addingAt(b, sites[0], outline)) {
					return true
				}
			}
			sites = sites[1:]
			continue
		}
		index := clues[0]
		if clues = clues[1:]; len(b.Clues[index].At) > 0 && g.alter(b, index, visit) {
			return true
		}
	}
	return false
}

// alter visits edits to one clue, until visit returns true: it takes another outline, goes, or makes way for another kind.
func (g *generator) alter(b *genre.Bound, index int, visit func(*genre.Bound) bool) bool {
	s := g.siteOf(&b.Clues[index])
	for _, outline := range g.outlinesAt(s) {
		if !outline.Equal(b.Clues[index].Value) && visit(g.revaluing(b, index, outline)) {
			return true
		}
	}
	less := g.removing(b, index)
	return visit(less) || less != nil && slices.ContainsFunc(g.kinds, func(kind *board.ClueKind) bool {
		other := site{kind: kind, at: s.at, cells: s.cells}
		return kind != s.kind && kind.At == s.kind.At && (kind.Value == nil || s.kind.Value == nil) && visit(g.addingAt(less, other, g.anyClue(other).Value))
	})
}
