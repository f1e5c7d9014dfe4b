package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// pin edits a draft until its answer is the only one. It beats the rival solutions that it can. Then it
// replants the places where the others differ, and keeps each change that leaves no more of them.
// The Bound is nil if it gives up.
func (g *generator) pin(d draft) draft {
	clear(g.records[:])
	limit := g.work + g.patience
	d, stuck := g.tightened(d, window{distances: make(distances, d.Size)}, d.Size)
	for stalled := 0; len(stuck) > 0; stalled++ {
		if g.work > limit || stalled > 2*d.Size {
			return draft{}
		}
		difference := stuck[g.random.IntN(len(stuck))]
		w := window{distancesFrom(d.Board, []int{difference[g.random.IntN(len(difference))]}), 1 + g.random.IntN(3)/2}
		other := g.replant(d, w)
		if other.Bound == nil {
			continue
		}
		const leeway = 6
		other, left := g.tightened(other, w, len(stuck)+leeway)
		if len(left) < len(stuck) {
			stalled /= 2
		}
		if len(left) <= len(stuck) || len(left) == len(stuck)+1 && g.chance(10) {
			d, stuck = other, left
		}
	}
	return d
}

// tightened beats the rivals in or beside a window, and returns where each one that is left differs from the answer.
func (g *generator) tightened(d draft, w window, most int) (_ draft, stuck [][]int) {
	const rivalsKept = 12 // that an edit must not let back in
	var beaten []*board.Answer
	var tried [][]int
	for rounds, edited := 0, true; edited; rounds++ {
		edited, stuck = false, nil
		for _, rival := range g.rivals(d, most) {
			difference := []int{g.random.IntN(d.Size)}
			if rival != nil {
				if edited && !g.accepts(d.Bound, rival) {
					continue
				}
				difference = d.answer.Difference(carried(rival, d.Bound))
			}
			inReach := slices.ContainsFunc(difference, func(slot int) bool { return w.toSlot(d.Board, slot) <= w.radius+1 })
			if !inReach || rounds > d.Size || slices.ContainsFunc(tried, func(old []int) bool { return slices.Equal(old, difference) }) {
				stuck = append(stuck, difference)
			} else if b := g.beat(d, rival, distancesFrom(d.Board, difference), beaten); b == nil {
				stuck, tried = append(stuck, difference), append(tried, difference)
			} else if d, edited = (draft{b, carried(d.answer, b)}), true; rival != nil {
				beaten = append(beaten[max(0, len(beaten)-rivalsKept):], rival)
			}
		}
		stuck = slices.DeleteFunc(stuck, func(difference []int) bool { return len(difference) == 0 })
	}
	return d, stuck
}

// rivals lists other solutions, each near the answer and agreeing with it at one place where each earlier one
// does not. So their number measures the ambiguity. A last one of nil says that the search ran too long.
func (g *generator) rivals(d draft, most int) (rivals []*board.Answer) {
	g.withModel(d.Bound, false, func(m *model.Model) {
		e, facts := m.Engine, m.Lits(d.answer)
		e.AddClause(engine.Negated(facts)...)
		for len(rivals) < most {
			e.Backtrack(0)
			for _, fact := range facts {
				e.Prefer(fact)
			}
			switch e.SolveWithin(g.budget, nil) {
			case engine.Refuted:
				return
			case engine.Paused:
				rivals = append(rivals, nil)
				return
			default:
				rival := m.Answer()
				difference := d.answer.Difference(rival)
				slot := difference[len(difference)/2]
				rivals = append(rivals, rival)
				e.AddClause(m.Is(slot, d.answer.Values[slot]))
			}
		}
	})
	return rivals
}
