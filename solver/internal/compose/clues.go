package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// outlinesAt lists, in random order, the outlines that a setter would write at a site: no arrow that points
// nowhere or straight off the board, and zero only after the gap that may stand for it.
func (g *generator) outlinesAt(s site) []puzzle.Value {
	all := slices.DeleteFunc(outlines(g.blank, s.kind.Value), func(value puzzle.Value) bool {
		if parts := value.Items(); len(parts) == 2 && s.kind.Value.Type == "tuple" {
			value = parts[0]
		}
		d, points := board.DirectionNamed(value.Word())
		if _, isZero := value.Number(); isZero && g.numbers != nil {
			return g.blank.Amount(g.numbers.From) > 0
		}
		return value.Word() == "none" || points && s.kind.At == board.InCell && g.blank.Next(g.blank.IndexOf(s.at[0]), d) == board.None
	})
	if t := s.kind.Value; t != nil && t.Type != "number" && (t.Type != "list" || t.Of.Type != "number") {
		g.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	}
	return all
}

// sharpened fills the gaps of a clue so that the answer still stands, or returns nil.
func (g *generator) sharpened(b *genre.Bound, index int, a *board.Answer) (sharp *genre.Bound) {
	clue := b.Clues[index].Clue
	t, start := g.typeOf(clue), fromLeast
	if t != nil && t.Optional && b.Clues[index].Type.At == board.OnSide && clue.Value.IsZero() {
		return b // A bare dot says as much as one with its usual number.
	}
	if t != nil && t.Type == "number" {
		start = g.anyOfFew
	}
	g.fillings(b, index, gapsIn(t, clue.Value), a, start, func(found *genre.Bound) bool {
		sharp = found
		return false
	})
	// Where any number would do, as for a Kakuro's run of no cells, the gap is left or the clue is not made.
	for _, open := range gapsIn(t, clue.Value) {
		if least, most := open.span(b.Board); sharp != nil && least < most && (open.Optional || b.Clues[index].Type.At == board.Outside) {
			with := func(value puzzle.Value) *genre.Bound {
				return g.revaluing(sharp, index, filled(sharp.Clues[index].Value, open.path, value))
			}
			if g.accepts(with(puzzle.Number(least)), a) && g.accepts(with(puzzle.Number(most)), a) {
				sharp = with(puzzle.Value{}) // The board refuses that unless the number is optional.
			}
		}
	}
	return sharp
}

// newLabel returns the least number above 0 that no clue of a kind has.
func newLabel(b *genre.Bound, kind string) puzzle.Value {
	label := 1
	for slices.ContainsFunc(b.CluesOf(board.Kind(kind)), func(peer *board.Clue) bool { return peer.Number == label }) {
		label++
	}
	return puzzle.Number(label)
}

// labelled gives a clue and a later one the same new number, for clues that only say which two belong
// together. It returns nil if no two will do.
func (g *generator) labelled(b *genre.Bound, index int, a *board.Answer) *genre.Bound {
	kind := b.Clues[index].Kind
	label := newLabel(b, kind)
	first := g.revaluing(b, index, label)
	for _, peer := range b.CluesOf(board.Kind(kind)) {
		if first != nil && peer.Index > index && peer.Value.IsUnknown() {
			if both := g.revaluing(first, peer.Index, label); g.accepts(both, a) {
				return both
			}
		}
	}
	return nil
}

// anyOfFew starts a search among a few numbers anywhere, since several may fit and the least would be dull.
// Among many, the small ones are the likeliest.
func (g *generator) anyOfFew(count int) (first, tried int) {
	if count > max(g.blank.Width, g.blank.Height) && (g.numbers == nil || !g.numbers.To.Given) {
		return 0, count
	}
	return g.random.IntN(count), count
}

// clued adds a clue at a site so that the answer still stands, or returns nil.
func (g *generator) clued(b *genre.Bound, s site, a *board.Answer) *genre.Bound {
	for _, outline := range g.outlinesAt(s) {
		more := g.adding(b, s.holding(outline))
		if more == nil {
			return nil
		}
		if g.accepts(more, a) {
			if more = g.sharpened(more, len(b.Clues), a); more != nil {
				return more
			}
		}
	}
	return nil
}

// filledIn adds a clue at each site that can take one. Where no usual number fits, a greater one is better than a gap.
func (g *generator) filledIn(b *genre.Bound, sites []site, a *board.Answer) *genre.Bound {
	for _, s := range sites {
		more, usual := g.clued(b, s, a), g.numbers
		if more == nil && usual != nil {
			g.numbers = &board.Range{From: usual.From}
			more, g.numbers = g.clued(b, s, a), usual
		}
		if more != nil {
			b = more
		}
	}
	return b
}

// sitesNear lists the free sites of some kinds, nearest first and else in random order. A kind that spans
// gets random shapes.
func (g *generator) sitesNear(b *genre.Bound, kinds []*board.ClueKind, near distances) []site {
	var sites []site
	for _, kind := range kinds {
		for _, s := range g.sitesOf(b, kind) {
			if spans(kind) {
				s = g.stretched(s)
			}
			if !taken(b, s) {
				sites = append(sites, s)
			}
		}
	}
	g.spend(int64(10 * len(sites)))
	sorted := make([]site, len(sites))
	for i, index := range g.nearestFirst(len(sites), near, func(i int) []int { return sites[i].cells }) {
		sorted[i] = sites[index]
	}
	return sorted
}

func (g *generator) nearestFirst(count int, near distances, cellsOf func(index int) []int) []int {
	const shuffle = 1024
	return ranked(count, func(i int) int { return shuffle*near.to(cellsOf(i)) + g.random.IntN(shuffle) })
}

func (g *generator) cluesNear(b *genre.Bound, near distances) []int {
	return g.nearestFirst(len(b.Clues), near, func(i int) []int { return b.Clues[i].Cells })
}

func (g *generator) sitesOf(b *genre.Bound, kind *board.ClueKind) []site {
	index := slices.Index(g.kinds, kind)
	if g.sites[index] == nil || kind.At == board.InRoom {
		g.sites[index] = sitesOf(b.Board, kind)
	}
	return g.sites[index]
}

// stretched grows a single cell into a small area, or a path of three to five cells.
func (g *generator) stretched(s site) site {
	more := g.random.IntN(3)
	if s.kind.At != board.OnArea {
		more += 2
	}
	for range more {
		if longer := grown(g.blank, s); len(longer) > 0 {
			s = longer[g.random.IntN(len(longer))]
		}
	}
	return s
}

// siteOf returns where a clue stands.
func (g *generator) siteOf(clue *board.Clue) site {
	return site{g.genre.Layout.ClueKind(board.Kind(clue.Kind)), clue.At, clue.Cells}
}
