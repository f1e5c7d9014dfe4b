package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule/written"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// derived adds the clues that the definition says how to work out from an answer. It returns nil if the genre refuses them.
func (g *generator) derived(b *genre.Bound, a *board.Answer) *genre.Bound {
	for _, derivation := range g.genre.Derivations {
		kind := g.genre.Layout.ClueKind(derivation.Kind)
		if b == nil || g.plan.Derive == nil || !slices.Contains(g.kinds, kind) {
			continue
		}
		if a = carried(a, b); a == nil {
			return nil
		}
		g.spend(g.readingWork(b))
		clues := slices.Clone(b.Puzzle.Clues)
		for _, found := range b.Watched(g.meter.Poll).Derive(derivation, a) {
			g.spend(int64(b.Size * len(found.Places) / 8))
			s, index := g.siteFor(b, kind, found)
			if s.kind == nil || slices.ContainsFunc(clues[len(b.Clues):], func(added puzzle.Clue) bool { return slices.Equal(added.At, s.at) }) {
				continue
			}
			values := []puzzle.Value{found.Value}
			if t := kind.Value; t != nil && (t.Type == "number" || t.Type == "choice") && len(found.Value.Items()) > 0 {
				values = found.Value.Items()
			}
			switch clue := s.holding(values[g.random.IntN(len(values))]); {
			case index == board.None && clue.Value.IsZero():
				clues = append(clues, g.anyClue(s))
			case index == board.None:
				clues = append(clues, clue)
			case !clue.Value.IsZero() && !g.isKept(index) && !slices.ContainsFunc(values, clues[index].Value.Equal):
				clues[index] = clue
			}
		}
		b = g.bind(b.Puzzle.WithClues(clues))
	}
	return b
}

// siteFor chooses among a derived clue's places: one that has a clue of its kind, whose index it returns too, or else any that is free.
func (g *generator) siteFor(b *genre.Bound, kind *board.ClueKind, found written.Derived) (chosen site, index int) {
	isPlace := func(s site) bool {
		return kind.At == board.Nowhere || slices.ContainsFunc(found.Places, func(place []puzzle.Cell) bool { return s.isAt(b.Board, place) })
	}
	for _, clue := range b.CluesOf(board.Kind(kind.Kind)) {
		if s := g.siteOf(clue); isPlace(s) {
			return s, clue.Index
		}
	}
	free := 0
	for _, s := range g.sitesOf(b, kind) {
		if isPlace(s) && !taken(b, s) && (kind.At != board.OnSide || slices.IsSorted(s.cells)) {
			if free++; g.random.IntN(free) == 0 {
				chosen = s
			}
		}
	}
	return chosen, board.None
}

// isAt reports whether a formula's place means a site. Any cell stands for its room, and a side on the rim for the place outside it.
func (s site) isAt(b *board.Board, place []puzzle.Cell) bool {
	isCovered := func(name puzzle.Cell) bool { return slices.Contains(s.cells, b.IndexOf(name)) }
	switch s.kind.At {
	case board.InRoom:
		return slices.ContainsFunc(place, isCovered)
	case board.Outside:
		return slices.Contains(place, s.at[0])
	case board.OnSide:
		return samePlace(place, s.at)
	default:
		return samePlace(place, s.at) || len(place) == len(s.cells) && !slices.ContainsFunc(place, func(name puzzle.Cell) bool { return !isCovered(name) })
	}
}

// awayFrom drops the clues at some slots, since what was derived from a part of the answer goes with it.
func awayFrom(b *board.Board, slots []int, clues []puzzle.Clue) []puzzle.Clue {
	near := distancesFrom(b, slots)
	return slices.DeleteFunc(clues, func(clue puzzle.Clue) bool {
		cell := b.IndexOf(clue.At[0])
		return len(slots) > 0 && cell != board.None && near[cell] == 0
	})
}
