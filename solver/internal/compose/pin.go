package compose

import (
	"math"
	"math/bits"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// move edits a draft near its doubts. It may fail at once if the result would cost more than most.
type move func(d draft, most int) draft

// pinned edits a draft until its answer is the only one, or fails.
func (g *generator) pinned(d draft, attempt int) draft {
	clear(g.wasted[:])
	if !g.isFinishing() {
		if g.isEasing() {
			d = g.eased(d, g.longestWhatIf()/2)
		}
		d = g.tightened(d, everywhere(d.Board), d.Size, d.Size)
		if !g.isAdvised && attempt < 2 && len(d.doubts) > d.Size/5 {
			return draft{} // Another plan is likely to start nearer.
		}
		g.planted = fullness(d.answer)
		// A move looks for rivals only near what it changes, so the whole board is searched again once there seem to be none.
		for limit := g.work + g.patience; len(d.doubts) > 0; {
			if d = g.pin(d, limit-g.work, 2*d.Size, 10, g.replantedOnce, g.replantedWidely); len(d.doubts) > 0 {
				break
			}
			d = g.tightened(d, everywhere(d.Board), d.Size, d.Size)
		}
	} else if d = g.surveyed(d.Bound, math.MaxInt, d.answer); g.AddsNothing {
		// Some drafts want many fresh starts and some one long search, so every other attempt is short, and so on.
		d = g.pin(d, g.patience, 2*g.start.Size<<bits.TrailingZeros(uint(attempt+1)), warmth, g.reguessed, g.reread)
	} else {
		// Clues are added only once the setter's own have done what they soon can.
		d = g.pin(d, g.patience/8, g.start.Size, warmth, g.reguessed, g.reread)
		d = g.pin(d, g.patience, 2*g.start.Size, warmth, g.clinched, g.inserted, g.reguessed, g.reread)
	}
	if len(d.doubts) > 0 {
		return draft{}
	}
	return d
}

// warmth is that of the searches that count every slot in doubt.
const warmth = 65

// pin is a local search. It makes moves until a draft has no doubts, or the work is spent, or so many moves in a
// row have brought no new best. Each move suits only some genres, so it takes the one that has wasted the least work.
// It lets the cost rise by one with a chance of warmth in 100, by two with the square of that, and so on.
func (g *generator) pin(d draft, work int64, mostStalled, warmth int, moves ...move) draft {
	wasted, best := make([]int, len(moves)), d.cost
	for limit, stalled := g.work+work, 0; len(d.doubts) > 0 && g.work < limit && stalled < mostStalled; stalled++ {
		i, before, most := slices.Index(wasted, slices.Min(wasted)), g.work, d.cost+g.streak(warmth)
		other := moves[i](d, most)
		g.spend(int64(d.Size))
		wasted[i] += max(int(g.work-before), 200*d.Size) // Or a move with nothing to edit would take every turn.
		if other.Bound == nil || other.cost > most && len(other.doubts) > 0 {
			continue
		}
		if other.cost < d.cost {
			wasted[i] = slices.Min(wasted) / 2
		}
		if d = other; d.cost < best {
			best, stalled = d.cost, 0
		}
	}
	return d
}

func (g *generator) replantedOnce(d draft, most int) draft { return g.replanted(d, most, 1) }

func (g *generator) replantedWidely(d draft, most int) draft {
	return g.replanted(d, most, 1+len(d.doubts)/2)
}

// replanted draws the board anew round some of a draft's doubts.
func (g *generator) replanted(old draft, most, count int) draft {
	w := g.roundDoubts(old, count)
	d := g.replant(old, w, 0)
	if d.Bound == nil || len(d.doubts) > 0 || 4*fullness(d.answer) < 3*g.planted {
		return draft{}
	}
	if d.answer.Equal(old.answer) && g.keepsRivals(d.Bound, old) {
		return draft{}
	}
	w.distances = distancesFrom(d.Board, append(old.answer.Difference(d.answer), w.centres...))
	rivals, doubts := g.rivalsBeyond(w, old, d)
	if most -= len(rivals); most < 0 {
		return draft{}
	}
	const leeway = 6
	if d = g.tightened(d, w, most+leeway*count, most); d.Bound != nil {
		d.rivals, d.doubts, d.cost = append(rivals, d.rivals...), append(doubts, d.doubts...), len(doubts)+d.cost
	}
	return d
}

// rivalsBeyond carries over to a new draft those rivals of the old that reach beyond a window, and still stand. Each has a doubt.
func (g *generator) rivalsBeyond(w window, old, d draft) (rivals []*board.Answer, doubts []int) {
	for _, rival := range old.rivals {
		difference := old.answer.Difference(rival)
		if !slices.ContainsFunc(difference, func(slot int) bool { return !w.frees(d.Board, slot) }) {
			continue
		}
		if rival = (witness{old.answer, rival}).beside(d.answer); rival != nil && g.accepts(d.Bound, rival) {
			rivals, doubts = append(rivals, rival), append(doubts, g.anyOf(difference))
		}
	}
	return rivals, doubts
}

// keepsRivals reports whether an edit has done nothing for a tightened draft: its answer stands, and so does the rival of each doubt.
func (g *generator) keepsRivals(edited *genre.Bound, d draft) bool {
	return len(d.rivals) == len(d.doubts) && g.accepts(edited, d.answer) &&
		!slices.ContainsFunc(d.rivals, func(rival *board.Answer) bool { return !g.accepts(edited, rival) })
}

// roundDoubts returns a window round some of a draft's doubts.
func (g *generator) roundDoubts(d draft, count int) window {
	w := window{radius: 1 + g.random.IntN(3)/2}
	for _, i := range g.random.Perm(len(d.doubts))[:count] {
		w.centres = append(w.centres, cellOf(d.Board, d.doubts[i]))
	}
	w.distances = distancesFrom(d.Board, w.centres)
	return w
}

// fullness counts the marks of an answer. The emptier it is, the fewer rivals it has, so a search for fewer must not follow that lead.
func fullness(a *board.Answer) (marks int) {
	for slot, value := range a.Values {
		if value != board.None && value != a.Blank(slot) {
			marks++
		}
	}
	return marks
}

// tightened beats the rivals in or beside a window, so many at a time. Each one that is left gives one doubt, and costs one.
// It fails as soon as more than most are left.
//
// A search that runs long is cut short, and clues are added blindly instead, ever more at a time. Only when
// none can be added is a search given its whole budget.
func (g *generator) tightened(d draft, w window, atOnce, most int) draft {
	const rivalsKept = 12 // that an edit must not let back in
	var beaten, left []*board.Answer
	var tried, stuck [][]int
	budget, blind := g.budget/64, 1+d.Size/32
	for rounds, edited := 0, true; edited; rounds++ {
		edited, stuck, left = false, nil, nil
		rivals, isCutShort := g.rivals(d, w, atOnce, budget)
		for _, rival := range rivals {
			if len(stuck) > most {
				return draft{}
			}
			if edited && !g.accepts(d.Bound, rival) {
				continue
			}
			difference := d.answer.Difference(carried(rival, d.Bound))
			if len(difference) == 0 || rounds > d.Size || slices.ContainsFunc(tried, func(old []int) bool { return slices.Equal(old, difference) }) {
				stuck, left = append(stuck, difference), append(left, rival)
			} else if b := g.beat(d, rival, distancesFrom(d.Board, difference), beaten, 1); b == nil {
				stuck, left, tried = append(stuck, difference), append(left, rival), append(tried, difference)
			} else {
				if len(b.Clues) > len(d.Clues) {
					g.witnesses[lossOf(&b.Clues[len(d.Clues)])] = witness{d.answer, carried(rival, d.Bound)}
				}
				d, edited = draft{Bound: b, answer: carried(d.answer, b)}, true
				beaten = append(beaten[max(0, len(beaten)-rivalsKept):], rival)
			}
		}
		for i := 0; isCutShort && i < blind && rounds <= d.Size; i++ {
			b := g.beat(d, nil, distancesFrom(d.Board, []int{g.random.IntN(d.Size)}), beaten, 1)
			if b == nil {
				break
			}
			d, edited = draft{Bound: b, answer: carried(d.answer, b)}, true
		}
		switch {
		case !isCutShort:
		case edited:
			blind = min(2*blind, 1+d.Size/8)
		case budget < g.budget && len(stuck) == 0:
			budget, edited = g.budget, true
		default:
			stuck = append(stuck, []int{g.random.IntN(d.Size)})
		}
		stuck = slices.DeleteFunc(stuck, func(difference []int) bool { return len(difference) == 0 })
	}
	for _, difference := range stuck {
		d.doubts = append(d.doubts, g.anyOf(difference))
	}
	d.cost, d.rivals = len(stuck), left
	return d
}

// rivals lists other solutions that differ in or beside a window, each near the answer and agreeing with it at one place where each earlier one
// does not. So their number measures the ambiguity.
func (g *generator) rivals(d draft, w window, most int, budget int64) (rivals []*board.Answer, isCutShort bool) {
	g.withModel(d.Bound, w.holding(d.answer), func(m *model.Model) {
		e, facts := m.Engine, m.Lits(d.answer)
		e.AddClause(engine.Negated(facts)...)
		for budget += 2 * e.Work; len(rivals) < most; {
			e.Backtrack(0)
			for _, fact := range facts {
				e.Prefer(fact)
			}
			status := m.Solve(budget, nil)
			if isCutShort = status == engine.Paused; status != engine.Satisfied {
				return
			}
			rival := m.Answer()
			difference := d.answer.Difference(rival)
			slot := difference[len(difference)/2]
			rivals = append(rivals, rival)
			e.AddClause(m.Is(slot, d.answer.Values[slot]))
		}
	})
	return rivals, isCutShort
}
