package compose

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
)

// repaired edits clues until an answer solves the puzzle, each time with the nearest edit that lessens the
// breaches. It returns nil when there is none.
func (g *generator) repaired(b *genre.Bound, a *board.Answer) *genre.Bound {
	breaches, cost := g.breaches(b, a)
	if cost < 0 {
		return nil
	}
	improves := func(edited *genre.Bound) bool {
		found, lower := g.breaches(edited, a)
		if lower < 0 || lower >= cost {
			return false
		}
		b, breaches, cost = edited, found, lower
		return true
	}
	// Mending one breach may have to wait for another.
	const patience = 3
	for misses := 0; cost > 0; {
		near := distancesFrom(b.Board, breaches[g.random.IntN(len(breaches))].Slots)
		if !g.mend(b, near, improves) && !g.mendTwice(b, near, improves) {
			if misses++; misses == patience {
				return nil
			}
		}
	}
	return b
}

// breaches weighs how far an answer is from solving a puzzle. The cost is negative if it is no answer to it.
func (g *generator) breaches(b *genre.Bound, a *board.Answer) (found []genre.Breach, cost int) {
	if b != nil {
		a = carried(a, b)
	}
	if b == nil || a == nil {
		return nil, -1
	}
	g.spend(int64(8 * b.SlotCount))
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
