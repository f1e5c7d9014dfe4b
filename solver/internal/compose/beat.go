package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

const (
	// The nearest few clues are tried with other values, and at the nearest few sites.
	cluesTried, sitesTried = 6, 40
	// ways counts the ways to beat a rival: a new clue nearby or far off, another value or place for an old one, or other rooms.
	ways = 5
)

// beat returns an edit near some place that keeps the answer and shuts out a rival, or nil. With no rival,
// as when the search ran too long, any new clue will do. Of so many choices of a new clue, it takes the one that
// shuts out the most of the draft's rivals.
func (g *generator) beat(d draft, rival *board.Answer, near distances, beaten []*board.Answer, choices int) (winner *genre.Bound) {
	fewest := len(d.rivals) + 1
	wins := func(b *genre.Bound) bool {
		if b == nil || rival != nil && g.accepts(b, rival) || !g.accepts(b, d.answer) {
			return false
		}
		b = g.balanced(b, d.answer)
		returns := func(old *board.Answer) bool { return g.accepts(b, old) && !carried(old, b).Equal(carried(d.answer, b)) }
		// New clues may let an old rival back in too, but that is rare, and they cannot go round in circles.
		if b == nil || len(b.Clues) <= len(d.Clues) && slices.ContainsFunc(beaten, returns) {
			return false
		}
		left := g.countAccepted(b, d.rivals, fewest)
		if choices--; left < fewest {
			winner, fewest = b, left
		}
		return choices <= 0
	}
	sites := g.sitesNear(d.Bound, g.kinds, near)
	nearby := 0
	for nearby < len(sites) && near.to(sites[nearby].cells) <= 1 {
		nearby++
	}
	addsAt := func(s site) bool { return g.adds(d, s, rival, near.to(s.cells) <= 1, wins) }
	clues := slices.DeleteFunc(g.cluesNear(d.Bound, near), func(index int) bool { return len(d.Clues[index].At) == 0 || g.isKept(index) })
	clues = clues[:min(len(clues), cluesTried)]
	var cells []int
	if g.drawsRooms {
		cells = slices.DeleteFunc(g.random.Perm(d.Size), func(cell int) bool { return near[cell] > 0 })
	}
	for i, way := range [ways]struct {
		count int
		try   func(i int) bool
	}{
		{nearby, func(i int) bool { return addsAt(sites[i]) }},
		{len(sites) - nearby, func(i int) bool { return addsAt(sites[nearby+i]) }},
		{len(clues), func(i int) bool { return g.revalues(d, clues[i], wins) }},
		{len(clues), func(i int) bool { return g.moves(d, clues[i], sites[:min(len(sites), sitesTried)], wins) }},
		{len(cells), func(i int) bool { return g.roomEdits(d.Bound, cells[i], wins) }},
	} {
		for j := 0; j < way.count && (rival != nil || i < 2) && g.mayWaste(i); j++ {
			before := g.work
			isDone := way.try(j)
			if g.wasted[i] += g.work - before; isDone {
				break
			}
		}
		if winner != nil {
			g.wasted[i], g.hasWon[i] = g.wasted[i]/4, true
			break
		}
	}
	return winner
}

// adds visits the clues that could stand at a site with the answer kept, until visit returns true. It skips one that a rival
// suits, unless the site is near the rival, and the clue may break a rule that is not about it.
func (g *generator) adds(d draft, s site, rival *board.Answer, isNear bool, visit func(*genre.Bound) bool) bool {
	var values []puzzle.Value
	g.skimming(func() { values = g.truthsAt(d, s) })
	skips := rival != nil && !s.kind.Blocks && (!isNear || g.isSkimmed(s.kind.Kind))
	return slices.ContainsFunc(values, func(value puzzle.Value) bool {
		b := g.adding(d.Bound, s.holding(value))
		return (!skips || !g.suits(b, len(d.Clues), rival)) && visit(b)
	})
}

// mayWaste holds a way to beat rivals to a share of all the work. Each suits only some genres, and failing is dear.
func (g *generator) mayWaste(way int) bool {
	allowance, parts := g.budget/96, int64(48)
	if way == 0 {
		allowance, parts = g.budget/24, 9
	}
	if !g.hasWon[way] {
		parts *= 4
	}
	return g.wasted[way] < allowance+g.work/parts
}

// truths are some values that a clue at one site could hold under an answer. They are dear to find, and mostly
// stay true while the answer changes elsewhere.
type truths struct {
	answer *board.Answer
	values []puzzle.Value
}

func (g *generator) truthsAt(d draft, s site) []puzzle.Value {
	const mostTruths = 4
	known := s.truths
	if known == nil {
		known = &truths{}
	}
	if known.answer != nil && (len(s.cells) > 0 || known.answer.Equal(d.answer)) {
		if changed := known.answer.Difference(d.answer); len(changed) == 0 || distancesFrom(d.Board, changed).to(s.cells) > 1 && g.chance(90) {
			return known.values
		}
	}
	*known = truths{answer: d.answer}
	for _, outline := range g.outlinesAt(s) {
		b := g.adding(d.Bound, s.holding(outline))
		if b == nil || len(known.values) == mostTruths {
			break
		}
		if !g.fits(b, len(d.Clues), d.answer) {
			continue
		}
		if b = g.sharpened(b, len(d.Clues), d.answer); b != nil && !slices.ContainsFunc(known.values, b.Clues[len(d.Clues)].Value.Equal) {
			known.values = append(known.values, b.Clues[len(d.Clues)].Value)
		}
	}
	return known.values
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
		if b := g.revaluing(d.Bound, index, outline); g.fits(b, index, d.answer) {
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
		return g.fits(b, index, d.answer) && visit(g.sharpened(b, index, d.answer))
	})
}

// countAccepted counts the answers that solve a puzzle, up to a limit.
func (g *generator) countAccepted(b *genre.Bound, answers []*board.Answer, limit int) (count int) {
	for i := 0; i < len(answers) && count < limit; i++ {
		if g.accepts(b, answers[i]) {
			count++
		}
	}
	return count
}
