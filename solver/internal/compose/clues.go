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
	all := slices.DeleteFunc(outlines(g.start, s.kind.Value), func(value puzzle.Value) bool {
		if parts := value.Items(); len(parts) == 2 && s.kind.Value.Type == "tuple" {
			value = parts[0]
		}
		d, points := board.DirectionNamed(value.Word())
		if _, isZero := value.Number(); isZero && g.numbers != nil {
			return g.start.Amount(g.numbers.From) > 0
		}
		return value.Word() == "none" || points && s.kind.At == board.InCell && g.start.Next(g.start.IndexOf(s.at[0]), d) == board.None
	})
	if t := s.kind.Value; t != nil && t.Type != "number" && (t.Type != "list" || t.Of.Type != "number") {
		g.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	}
	if g.wary {
		return append(all, g.guesses(s.kind.Value, all)...)
	}
	return all
}

// guesses returns some outlines with small numbers in their gaps, in random order. One gap alone gets each in turn.
func (g *generator) guesses(t *board.ValueType, outlines []puzzle.Value) (guesses []puzzle.Value) {
	const mostGuesses = 40
	for i := 0; i < mostGuesses && len(outlines) > 0; i++ {
		value := outlines[i%len(outlines)]
		gaps := gapsIn(t, value)
		for _, open := range gaps {
			least, most := g.span(open, g.start)
			n := i / len(outlines)
			if len(gaps) > 1 {
				n = g.random.IntN(1 + n)
			}
			value = filled(value, open.path, puzzle.Number(least+n%max(1, most-least+1)))
		}
		if len(gaps) > 0 && !slices.ContainsFunc(guesses, value.Equal) {
			guesses = append(guesses, value)
		}
	}
	g.random.Shuffle(len(guesses), func(i, j int) { guesses[i], guesses[j] = guesses[j], guesses[i] })
	return guesses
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
	record := g.fitted[clue.Kind]
	if !g.wary && !g.isKept(index) {
		start = record.shortened(start, max(b.Width, b.Height))
	}
	take := func(found *genre.Bound) bool {
		sharp = found
		return false
	}
	gaps := g.gapsOf(&b.Clues[index])
	g.fillings(b, index, gaps, a, start, take)
	if cells := len(b.Clues[index].Cells); sharp == nil && len(gaps) == 1 && cells > 1 {
		g.fillings(b, index, []gap{gaps[0].forProducts(b.Board, cells)}, a, fromLeast, take)
	}
	if sharp == nil {
		record.misses++
	} else {
		record.greatest = max(record.greatest, greatestIn(sharp.Clues[index].Value))
	}
	g.fitted[clue.Kind] = record
	// Where any number would do, as for a Kakuro's run of no cells, the gap is left or the clue is not made.
	for _, open := range gaps {
		if least, most := open.span(b.Board); sharp != nil && least < most && (open.Optional || b.Clues[index].Type.At == board.Outside && !g.isKept(index)) {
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

// valued is sharpened for a clue that must stay. Where no usual number fits, a label or a greater number will do.
func (g *generator) valued(b *genre.Bound, index int, a *board.Answer) (sharp *genre.Bound) {
	if !g.labels || !b.Clues[index].Value.IsUnknown() {
		sharp = g.sharpened(b, index, a)
	}
	if usual := g.numbers; sharp == nil && usual != nil && g.isKept(index) {
		g.numbers = nil
		sharp, g.numbers = g.sharpened(b, index, a), usual
	}
	if sharp == nil {
		sharp = g.labelled(b, index, a)
		g.labels = sharp != nil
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

// labelled gives a clue and another the same new number, for clues that only say which two belong
// together. It returns nil if no two will do.
func (g *generator) labelled(b *genre.Bound, index int, a *board.Answer) *genre.Bound {
	kind := b.Clues[index].Kind
	label := newLabel(b, kind)
	first := g.revaluing(b, index, label)
	for _, peer := range b.CluesOf(board.Kind(kind)) {
		if first != nil && peer.Index != index && peer.Value.IsUnknown() && g.isOpen(peer) {
			if both := g.revaluing(first, peer.Index, label); g.fits(both, index, a) {
				return both
			}
		}
	}
	return nil
}

// anyOfFew starts a search among a few numbers anywhere, since several may fit and the least would be dull.
// Among many, the small ones are the likeliest.
func (g *generator) anyOfFew(count int) (first, tried int) {
	if count > max(g.start.Width, g.start.Height) && (g.numbers == nil || !g.numbers.To.Given) {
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
		if g.fits(more, len(b.Clues), a) {
			if more = g.sharpened(more, len(b.Clues), a); more != nil {
				return more
			}
		}
	}
	return nil
}

// filledIn adds a clue at each site that can take one. Where no usual number fits, a greater one is better than a gap.
func (g *generator) filledIn(start *genre.Bound, sites []site, a *board.Answer) *genre.Bound {
	return g.skimmed(a, func() *genre.Bound {
		b := start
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
	})
}

// sitesNear lists the free sites of some kinds, nearest first and else in random order. A kind that spans
// gets random shapes.
func (g *generator) sitesNear(b *genre.Bound, kinds []*board.ClueKind, near distances) []site {
	var sites []site
	for _, kind := range kinds {
		covered := coveredLike(b.Board, kind)
		for _, s := range g.sitesOf(b, kind) {
			if spans(kind) {
				if s = g.stretched(s, covered); covered[s.cells[0]] || kind.At == board.OnPath && len(s.cells) == 1 {
					continue
				}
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
	if g.sites[index] == nil || kind.At == board.InRoom && g.drawsRooms {
		g.sites[index] = sitesOf(b.Board, kind)
		for i := 0; i < len(g.sites[index]) && !spans(kind); i++ {
			g.sites[index][i].truths = &truths{}
		}
	}
	return g.sites[index]
}

// coveredLike returns the cells of the clues of a kind that spans, and nil for any other kind.
func coveredLike(b *board.Board, kind *board.ClueKind) board.Set {
	if !spans(kind) {
		return nil
	}
	covered := make(board.Set, b.Size)
	for _, clue := range b.CluesOf(board.Kind(kind.Kind)) {
		for _, cell := range clue.Cells {
			covered[cell] = true
		}
	}
	return covered
}

// stretched grows a single cell, as far as the covered cells let it: into an area of up to three cells,
// a set of two to four, or a path of three to five.
func (g *generator) stretched(s site, covered board.Set) site {
	more := g.random.IntN(3) + slices.Index([]board.Site{board.OnArea, board.OnCells, board.OnPath}, s.kind.At)
	for range more {
		if longer := slices.DeleteFunc(grown(g.start, s), func(s site) bool { return covered.Count(s.cells) > 0 }); len(longer) > 0 {
			s = longer[g.random.IntN(len(longer))]
		}
	}
	return s
}

// siteOf returns where a clue stands.
func (g *generator) siteOf(clue *board.Clue) site {
	return site{kind: g.genre.Layout.ClueKind(board.Kind(clue.Kind)), at: clue.At, cells: clue.Cells}
}
