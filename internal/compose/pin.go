package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/internal/genre"
	"github.com/inkling-solver/inkling/internal/search"
)

// rivalsKept is how many beaten rivals an edit must not let back in.
const rivalsKept = 12

// pin edits a draft until its answer is the only one. It beats rival solutions one by one, and where no
// edit tells a rival from the answer, it replants the place where they differ. The Bound is nil if it gives up.
func (g *generator) pin(d draft) draft {
	var beaten []*board.Answer
	for replants, limit := 0, g.work+g.patience; g.work < limit; {
		verdict, solutions := g.check(d.Bound, nil, g.budget, d.answer)
		if verdict == search.Unique {
			return d
		}
		var rival *board.Answer
		difference := []int{g.random.IntN(d.Size)}
		if verdict == search.Multiple {
			rival, difference = solutions[1], d.answer.Difference(solutions[1])
		}
		if b := g.beat(d, rival, distancesFrom(d.Board, difference), beaten); b != nil {
			if d = (draft{b, carried(d.answer, b)}); rival != nil {
				beaten = append(beaten[max(0, len(beaten)-rivalsKept):], rival)
			}
			continue
		}
		if replants++; replants > 4*d.Size {
			break
		}
		slot := difference[g.random.IntN(len(difference))]
		if other := g.replant(d, window{distancesFrom(d.Board, []int{slot}), 1 + g.random.IntN(2)}); other.Bound != nil {
			d, beaten = other, nil
		}
	}
	return draft{}
}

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
	for _, s := range sites {
		if wins(g.clued(d.Bound, s, d.answer)) {
			return winner
		}
	}
	if rival == nil {
		return nil
	}
	const cluesTried = 6
	clues := g.cluesNear(d.Bound, near)
	for _, index := range clues[:min(len(clues), cluesTried)] {
		if g.rework(d, index, sites, wins) {
			return winner
		}
	}
	for _, cell := range g.nearestFirst(d.Size, near, func(cell int) []int { return []int{cell} }) {
		if !g.hasRooms() || near[cell] > 0 || g.roomEdits(d.Bound, cell, keepsAndWins) {
			break
		}
	}
	return winner
}

// rework visits the other values and places that a clue could have with the answer kept, until visit returns true.
func (g *generator) rework(d draft, index int, sites []site, visit func(*genre.Bound) bool) bool {
	clue := &d.Clues[index]
	if len(clue.At) == 0 {
		return false
	}
	for _, outline := range g.outlinesAt(g.siteOf(clue)) {
		b := g.revaluing(d.Bound, index, outline)
		if g.accepts(b, d.answer) && !g.fillings(b, index, gapsIn(g.typeOf(clue.Clue), outline), d.answer, g.random.IntN, func(b *genre.Bound) bool { return !visit(b) }) {
			return true
		}
	}
	const sitesTried = 40
	for _, s := range sites[:min(len(sites), sitesTried)] {
		if s.kind.Kind != clue.Kind {
			continue
		}
		b := g.replacing(d.Bound, index, s.holding(outlineOf(s.kind.Value, clue.Value)))
		if g.accepts(b, d.answer) && visit(g.sharpened(b, index, d.answer)) {
			return true
		}
	}
	return false
}
