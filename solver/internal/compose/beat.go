package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
)

const (
	// The nearest few clues are tried with other values, and at the nearest few sites.
	cluesTried, sitesTried = 6, 40
	// tactics counts the ways to beat a rival: a new clue nearby or far off, another value or place for an old one, or other rooms.
	tactics = 5
)

// beat returns an edit near some place that keeps the answer and shuts out a rival, or nil. With no rival,
// as when the search ran too long, any new clue will do.
func (g *generator) beat(d draft, rival *board.Answer, near distances, beaten []*board.Answer) (winner *genre.Bound) {
	wins := func(b *genre.Bound) bool {
		if b == nil || rival != nil && g.accepts(b, rival) {
			return false
		}
		b = g.balanced(b, d.answer)
		if b == nil || slices.ContainsFunc(beaten, func(old *board.Answer) bool { return g.accepts(b, old) && !carried(old, b).Equal(carried(d.answer, b)) }) {
			return false
		}
		winner = b
		return true
	}
	keepsAndWins := func(b *genre.Bound) bool { return g.accepts(b, d.answer) && wins(b) }
	sites := g.sitesNear(d.Bound, g.kinds, near)
	nearby := 0
	for nearby < len(sites) && near.to(sites[nearby].cells) <= 1 {
		nearby++
	}
	adds := func(sites []site) bool {
		return slices.ContainsFunc(sites, func(s site) bool { return wins(g.clued(d.Bound, s, d.answer)) })
	}
	clues := g.cluesNear(d.Bound, near)
	clues = slices.DeleteFunc(clues[:min(len(clues), cluesTried)], func(index int) bool { return len(d.Clues[index].At) == 0 })
	for i, tactic := range [tactics]func() bool{
		func() bool { return adds(sites[:nearby]) },
		func() bool { return adds(sites[nearby:]) },
		func() bool {
			return slices.ContainsFunc(clues, func(index int) bool { return g.revalues(d, index, wins) })
		},
		func() bool {
			return slices.ContainsFunc(clues, func(index int) bool { return g.moves(d, index, sites[:min(len(sites), sitesTried)], wins) })
		},
		func() bool {
			cells := g.nearestFirst(d.Size, near, func(cell int) []int { return []int{cell} })
			return g.hasRooms() && slices.ContainsFunc(cells, func(cell int) bool { return near[cell] == 0 && g.roomEdits(d.Bound, cell, keepsAndWins) })
		},
	} {
		if rival == nil && i > 1 {
			break
		}
		if record := &g.records[i]; record.isWorthTrying() && tactic() {
			record.wins++
			return winner
		}
	}
	return nil
}

// record is how a tactic for beating rivals has fared. Each suits only some genres, and failing is dear.
type record struct{ chances, wins int }

// isWorthTrying passes over ever more chances while a tactic does not win.
func (r *record) isWorthTrying() bool {
	r.chances++
	return r.chances%(1+r.chances/(6+24*r.wins)) == 0
}

// revalues visits the other values that a clue could have with the answer kept, until visit returns true.
func (g *generator) revalues(d draft, index int, visit func(*genre.Bound) bool) bool {
	clue, tries := &d.Clues[index], max(d.Width, d.Height)
	fewOnly := func(count int) (first, tried int) {
		first, _ = g.anyOfFew(count)
		return first, max(d.Width, d.Height)
	}
	for _, outline := range g.outlinesAt(g.siteOf(clue)) {
		won := false
		if b := g.revaluing(d.Bound, index, outline); g.accepts(b, d.answer) {
			g.fillings(b, index, gapsIn(g.typeOf(clue.Clue), outline), d.answer, fewOnly, func(b *genre.Bound) bool {
				won, tries = visit(b), tries-1
				return !won && tries > 0
			})
		}
		if won {
			return true
		}
	}
	return false
}

// moves visits the other places where a clue could stand with the answer kept, until visit returns true.
func (g *generator) moves(d draft, index int, sites []site, visit func(*genre.Bound) bool) bool {
	clue := &d.Clues[index]
	return slices.ContainsFunc(sites, func(s site) bool {
		if s.kind.Kind != clue.Kind {
			return false
		}
		b := g.replacing(d.Bound, index, s.holding(outlineOf(s.kind.Value, clue.Value)))
		return g.accepts(b, d.answer) && visit(g.sharpened(b, index, d.answer))
	})
}
