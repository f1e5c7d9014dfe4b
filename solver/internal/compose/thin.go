package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// thinned wanders from a crowded unique draft through others, each with an answer of its own, toward the
// share of clues that the plan asks for. It serves genres in which only small pieces can be drawn at random.
func (g *generator) thinned(d draft) draft {
	wanted := d.Size * g.plan.Thin / 100
	if g.plan.Thin > 0 && g.labels && g.Symmetry == Asymmetric && d.Layout.Lines != "" {
		d = g.relinked(d, max(2, wanted))
	}
	if g.plan.Thin > 0 && g.Symmetry == Asymmetric && d.Layout.Borders == "inner" {
		d = g.coarsened(d, max(2, wanted))
	}
	for misses := 0; g.plan.Thin > 0 && len(d.Clues) > max(2, wanted) && misses < 4*d.Size; misses++ {
		b := g.stirred(d.Bound)
		if b == nil {
			continue
		}
		if verdict, solutions := g.check(b, g.budget/16); verdict == search.Unique && solutions[0].Fits(g.marks) {
			if len(b.Clues) < len(d.Clues) {
				misses = 0
			}
			d = draft{Bound: b, answer: solutions[0]}
		}
	}
	if (g.labels || g.plan.Thin > 0) && !g.isFinishing() {
		return g.relabelled(d)
	}
	return d
}

// coarsened thins a draft in which each piece has one clue, by joining pieces, the smaller first. The rules' checks refuse most joins,
// so the solver is seldom asked.
func (g *generator) coarsened(d draft, wanted int) draft {
	for misses := 0; len(d.Clues) > wanted && misses < 2*d.Size; misses++ {
		cell := g.random.IntN(d.Size)
		if next := g.anyOf(d.Neighbours(cell)); d.answer.Drawn(d.BorderAt(puzzle.Between(d.Name(cell), d.Name(next)))) {
			if b, a := g.withPiecesJoined(d, cell, next, 3+misses/12); b != nil && a.Fits(g.marks) {
				if verdict, _ := g.check(b, g.budget/16, a); verdict == search.Unique {
					d, misses = draft{Bound: b, answer: carried(a, b)}, 0
				}
			}
		}
	}
	return d
}

// withPiecesJoined makes one piece of those of two cells, with one clue in place of theirs. It returns nil if no clue fits,
// or the piece would have more than most cells.
func (g *generator) withPiecesJoined(d draft, cell, next, most int) (*genre.Bound, *board.Answer) {
	a, inside := carried(d.answer, d.Bound), make(board.Set, d.Size)
	border := func(x, y int) int { return d.BorderAt(puzzle.Between(d.Name(x), d.Name(y))) }
	for _, piece := range d.Components(func(int) bool { return true }, func(x, y int) bool { return !a.Drawn(border(x, y)) }) {
		for _, member := range piece {
			inside[member] = slices.Contains(piece, cell) || slices.Contains(piece, next)
		}
	}
	if inside.Count(slices.Concat(d.Rows...)) > most {
		return nil, nil
	}
	for slot := d.FirstBorder; slot < d.FirstFurther; slot++ {
		if x, y := d.CellsOf(slot); inside.Has(x) && inside.Has(y) {
			a.Values[slot] = 0
		}
	}
	var gone []int
	for _, clue := range d.Clues {
		if inside.Has(clue.Cell) {
			gone = append(gone, clue.Index)
		}
	}
	b := g.removing(d.Bound, gone...)
	if b == nil {
		return nil, nil
	}
	for _, kind := range g.kinds {
		sites := slices.DeleteFunc(slices.Clone(g.sitesOf(b, kind)), func(s site) bool { return inside.Count(s.cells) < len(s.cells) })
		for _, i := range g.random.Perm(len(sites)) {
			more := g.adding(b, g.anyClue(sites[i]))
			if more != nil {
				more = g.sharpened(more, len(b.Clues), a)
			}
			if g.fits(more, len(b.Clues), a) {
				return more, a
			}
		}
	}
	return nil, nil
}

// relabelled closes the gaps that lost pairs leave among the labels.
func (g *generator) relabelled(d draft) draft {
	var met []int
	clues := slices.Clone(d.Puzzle.Clues)
	for i, clue := range d.Clues {
		if !slices.Contains(met, clue.Number) {
			met = append(met, clue.Number)
		}
		clues[i].Value = puzzle.Number(1 + slices.Index(met, clue.Number))
	}
	if b := g.bind(d.Puzzle.WithClues(clues)); g.accepts(b, d.answer) {
		if verdict, _ := g.check(b, g.budget, d.answer); verdict == search.Unique {
			return draft{Bound: b, answer: carried(d.answer, b)}
		}
	}
	return d
}

// stirred mostly takes a clue away, with any that shares its label, and moves a neighbour toward its place.
func (g *generator) stirred(b *genre.Bound) *genre.Bound {
	gone := &b.Clues[g.random.IntN(len(b.Clues))]
	cells := gone.Cells
	if g.chance(70) {
		var indices []int
		for _, clue := range b.CluesOf(board.Kind(gone.Kind)) {
			if clue == gone || g.labels && clue.Value.Equal(gone.Value) {
				indices, cells = append(indices, clue.Index, g.Symmetry.partner(b, clue.Index)), slices.Concat(cells, clue.Cells)
			}
		}
		b = g.removing(b, indices...)
	}
	if b == nil || len(b.Clues) == 0 {
		return nil
	}
	near := distancesFrom(b.Board, cells)
	moved := &b.Clues[g.cluesNear(b, near)[0]]
	sites := g.sitesNear(b, []*board.ClueKind{g.siteOf(moved).kind}, distancesFrom(b.Board, moved.Cells))
	if sites = slices.DeleteFunc(sites, func(s site) bool { return near.to(s.cells) > 1 }); len(sites) == 0 {
		return nil
	}
	s, partner := sites[g.random.IntN(1+g.random.IntN(min(len(sites), 12)))], g.Symmetry.partner(b, moved.Index)
	clues := slices.Clone(b.Puzzle.Clues)
	if clues[moved.Index].At = s.at; partner != moved.Index && partner != board.None {
		clues[partner].At = g.image(s.kind, s.at)
	}
	if b = legible(g.bind(b.Puzzle.WithClues(clues)), moved.Index, partner); b == nil || !g.isBalanced(b) {
		return nil
	}
	return b
}
