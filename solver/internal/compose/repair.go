package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
)

// repaired edits clues until an answer solves the puzzle, each time with the nearest edit that lessens the breaches.
// It sets aside up to most that no edit lessens, and returns a slot of each. It gives up, with nil, if there are more,
// or if it fails half as often as it succeeds.
func (g *generator) repaired(b *genre.Bound, a *board.Answer, most int) (_ *genre.Bound, flaws []int) {
	breaches, cost := g.breaches(b, a)
	if cost < 0 {
		return nil, nil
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

// mend visits edits to the clues, nearest first, until visit returns true: a clue loses its numbers, goes or comes.
func (g *generator) mend(b *genre.Bound, near distances, visit func(*genre.Bound) bool) bool {
	clues, sites := g.cluesNear(b, near), g.sitesNear(b, g.kinds, near)
	if !g.wary {
		// An edit far from a breach seldom mends it, and there are many to try.
		const reach = 1
		clues = slices.DeleteFunc(clues, func(index int) bool { return near.to(b.Clues[index].Cells) > reach })
		sites = slices.DeleteFunc(sites, func(s site) bool { return near.to(s.cells) > reach })
	}
	for len(clues) > 0 || len(sites) > 0 {
		if len(clues) == 0 || len(sites) > 0 && near.to(sites[0].cells) < near.to(b.Clues[clues[0]].Cells) {
			values := g.outlinesAt(sites[0])
			if t := sites[0].kind.Value; t != nil && t.Type == "number" {
				values = append(values, newLabel(b, sites[0].kind.Kind))
			}
			for _, outline := range values {
				if visit(g.addingAt(b, sites[0], outline)) {
					return true
				}
			}
			sites = sites[1:]
			continue
		}
		index := clues[0]
		if clues = clues[1:]; len(b.Clues[index].At) == 0 {
			continue
		}
		for _, outline := range g.outlinesAt(g.siteOf(&b.Clues[index])) {
			if !outline.Equal(b.Clues[index].Value) && visit(g.revaluing(b, index, outline)) {
				return true
			}
		}
		if visit(g.removing(b, index)) {
			return true
		}
	}
	return false
}
