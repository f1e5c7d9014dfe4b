package compose

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Under a ceiling on difficulty, clues are added and stripped by what a deducer can solve. That spares the long
// searches and the many ratings of a puzzle that would prove too hard.

const (
	// longestAtNeed is the most instances that a what-if may cite where no clue can shorten it.
	longestAtNeed = 15
	// cellsToWhatIf sets how many what-ifs stripping may make a puzzle need. Many short ones are hard too.
	cellsToWhatIf = 20
)

// isEasing reports whether a deducer guides the choice of clues.
func (g *generator) isEasing() bool { return g.isCeiling && g.Level < hardest }

// longestWhatIf is the most instances that a what-if may cite, if a puzzle is to be likely to keep to the level.
func (g *generator) longestWhatIf() int { return 3 * g.Level }

// eased adds clues where a deducer gets stuck, until it solves the draft or no clue fits there.
func (g *generator) eased(d draft, longest int) draft {
	var known []board.Mark
	near, unfit := make(distances, d.Size), map[loss]bool{}
	for round := 0; ; round++ {
		var open []int
		err := g.tryModel(d.Bound, model.Options{Tagged: true}, func(m *model.Model) {
			player := newDeducer(m, d.answer, longest)
			m.Engine.Assume(marked(m, known)...)
			open = player.deduce(near, math.MaxInt, g.budget/40)
		})
		if d.isDeduced = err == nil && len(open) == 0; len(open) == 0 {
			return d
		}
		known = known[:0]
		for slot, value := range d.answer.Values {
			if value != board.None && !slices.Contains(open, slot) {
				known = append(known, board.Mark{Slot: slot, Values: []int{value}})
			}
		}
		// Each round costs a model, so later ones add more clues, and so do those with much left open.
		b := g.skimmed(d.answer, func() *genre.Bound { return g.cluedAt(d, open, 2+round/2+d.Size*len(open)/d.SlotCount/5, unfit) })
		if b == d.Bound {
			if longest == longestAtNeed {
				return d
			}
			longest = longestAtNeed
		}
		var cells []int
		for _, clue := range b.Clues[len(d.Clues):] {
			cells = append(cells, clue.Cells...)
		}
		d, near = draft{Bound: b, answer: carried(d.answer, b)}, distancesFrom(d.Board, cells)
	}
}

// cluedAt adds up to count clues at or beside some slots. It skips the sites at which none has fitted.
func (g *generator) cluedAt(d draft, slots []int, count int, unfit map[loss]bool) *genre.Bound {
	b, near, wanted := d.Bound, distancesFrom(d.Board, slots), len(d.Clues)+count
	for _, s := range g.sitesNear(b, g.kinds, near) {
		place := lossOf(&board.Clue{Clue: s.holding(puzzle.Value{})})
		if len(b.Clues) >= wanted || near.to(s.cells) > 1 || unfit[place] {
			continue
		}
		more := g.balanced(g.clued(b, s, d.answer), d.answer)
		b, unfit[place] = cmp.Or(more, b), more == nil
	}
	return b
}

// pared takes from a draft each clue that a deducer can do without. To switch off the instances that cite a clue is only mostly
// the same as to take it away, so the result may not be unique. Clues that shape the board are the least like switches, and are left to trimmed.
func (g *generator) pared(d draft) draft {
	b := g.shuffled(d)
	less := b
	_ = g.tryModel(b, model.Options{Tagged: true}, func(m *model.Model) {
		player, all := newDeducer(m, d.answer, g.longestWhatIf()), make(distances, b.Size)
		if player.deduce(all, math.MaxInt, g.budget) != nil {
			player.longest = longestAtNeed
			if player.begin(nil); player.deduce(all, math.MaxInt, g.budget) != nil {
				return
			}
		}
		most := max(len(player.refuted), b.Size/cellsToWhatIf)
		var gone []int
		for i, clue := range slices.Backward(b.Clues) {
			orbit := g.orbit(b, i)
			if g.stays(&clue) || g.shapesBoard(clue.Type) || slices.ContainsFunc(orbit, g.isKept) || slices.Max(orbit) > i {
				continue
			}
			more := slices.Concat(gone, orbit)
			if edited := g.removing(b, more...); g.keeps(edited, d.answer) {
				player.hold(func(index int) bool { return index <= i || slices.Contains(more, index) })
				if player.begin(more); player.deduce(distancesFrom(b.Board, clue.Cells), most, g.budget/200) == nil {
					gone, less = more, edited
				}
			}
		}
	})
	return draft{Bound: less, answer: carried(d.answer, less)}
}

func (g *generator) shapesBoard(kind *board.ClueKind) bool {
	return kind.Blocks || g.frames(kind) && kind.Value == nil
}

// trimmed takes away what no switch stands for: the clues that shape the board, and the values that a clue may lack.
// Each needs a model of its own, so it stops after some work.
func (g *generator) trimmed(d draft) draft {
	b, limit := d.Bound, g.work+g.budget/2
	takes := func(less *genre.Bound) (isDeduced bool) {
		if g.keeps(less, d.answer) {
			_ = g.tryModel(less, model.Options{Tagged: true}, func(m *model.Model) {
				isDeduced = newDeducer(m, d.answer, g.longestWhatIf()/2).deduce(make(distances, d.Size), d.Size/cellsToWhatIf, g.budget/40) == nil
			})
		}
		if isDeduced {
			b = less
		}
		return isDeduced
	}
	for i := len(b.Clues) - 1; i >= 0 && g.work < limit; i = min(i, len(b.Clues)) - 1 {
		clue, orbit := &b.Clues[i], g.orbit(b, i)
		if g.stays(clue) || slices.ContainsFunc(orbit, g.isKept) || g.shapesBoard(clue.Type) && takes(g.removing(b, orbit...)) {
			continue
		}
		if t := clue.Type.Value; t != nil && t.Optional && !clue.Value.IsZero() {
			takes(g.revaluing(b, i, puzzle.Value{}))
		}
	}
	return draft{Bound: b, answer: carried(d.answer, b)}
}

// deduced makes a puzzle within the ceiling from a unique draft. Its Puzzle is nil if that fails.
func (g *generator) deduced(d draft) Generated {
	longest := g.longestWhatIf() / 2
	if !d.isDeduced {
		d = g.eased(d, longest)
	}
	if !d.isDeduced {
		return Generated{}
	}
	for d = g.trimmed(g.pared(d)); ; {
		if verdict, _ := g.check(d.Bound, g.budget, d.answer); verdict == search.Unique {
			g.latest = d
			made := g.rated(d.Bound, d.answer, g.Level)
			if made.Complete = true; made.level() <= g.Level {
				return made
			}
			longest /= 2
		}
		before := d.Bound
		if d = g.eased(d, longest); d.Bound == before {
			d = g.eased(d, 0)
		}
		if d.Bound == before {
			return Generated{}
		}
	}
}
