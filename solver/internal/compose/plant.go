package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// plant draws a whole puzzle that has a solution, and perhaps many. Its Bound is nil if that fails.
func (g *generator) plant() draft {
	whole := g.opened()
	p := whole
	for try := 0; g.drawsRooms && (p == whole || p == nil); try++ {
		if p = g.redivided(whole, g.start.RoomOf, g.start.Rooms[0][:1]); p == nil && try == 64 {
			return draft{}
		}
	}
	if p = g.withRequired(p); p == nil {
		return draft{}
	}
	b := g.bind(p)
	if b == nil {
		return draft{}
	}
	// A large board nearly always has some place where no clue fits, so those are drawn again, and not the whole.
	mostFlaws := b.Size / 4
	if g.isFinishing() {
		mostFlaws = 0
	}
	atOne := func(d draft, _ int) draft { return g.replant(d, g.roundDoubts(d, 1), mostFlaws) }
	atMany := func(d draft, _ int) draft { return g.replant(d, g.roundDoubts(d, 1+len(d.doubts)/2), mostFlaws) }
	d := g.complete(g.scattered(b, everywhere(b.Board)), draft{}, nil, everywhere(b.Board), 8*b.Size, mostFlaws)
	if d = g.pin(d, g.patience/2, b.Size/8, 10, atOne, atMany); len(d.doubts) > 0 {
		return draft{}
	}
	return d
}

// replant draws a window of a draft anew, its answer and its clues, and keeps the rest as far as it can.
func (g *generator) replant(d draft, w window, mostFlaws int) draft {
	b := d.Bound
	for _, centre := range w.centres {
		if g.hasFrame() && g.chance(70) {
			b = g.shaken(b, centre)
		}
	}
	var frame, kept []puzzle.Clue
	for i := range b.Clues {
		clue := b.Clues[i].Clue
		switch {
		case g.frames(b.Clues[i].Type):
			frame = append(frame, clue)
		case !w.holds(b.Clues[i].Cells):
			kept = append(kept, clue)
		}
	}
	blurred := slices.Clone(frame)
	for i, clue := range frame {
		if len(clue.At) > 0 {
			blurred[i].Value = outlineOf(g.typeOf(clue), clue.Value)
		}
	}
	if b = g.bind(b.Puzzle.WithClues(blurred)); b == nil {
		return draft{}
	}
	return g.complete(b, d, kept, w, 3, mostFlaws)
}

// frames reports whether clues of a kind are placed before the answer is drawn.
func (g *generator) frames(kind *board.ClueKind) bool {
	return isCounted(kind) || kind.At == board.Nowhere || g.scatterOf(kind) > 0 || g.evensOut(kind)
}

// evensOut reports whether clues of a kind are what makes the open cells a multiple of the plan's number.
func (g *generator) evensOut(kind *board.ClueKind) bool { return kind.Blocks && g.plan.Multiple > 1 }

func isCounted(kind *board.ClueKind) bool {
	return kind.Count != nil && kind.Count.From != board.Fixed(0)
}

func (g *generator) scatterOf(kind *board.ClueKind) (percent int) {
	for _, scatter := range g.plan.Scatter {
		if string(scatter.Clue) == kind.Kind {
			percent = scatter.Percent
		}
	}
	return percent
}

// complete draws an answer for a frame, shaking the frame some times if it has none, and then fits clues to it.
// Where no clue fits, it leaves a flaw, up to some number of them. A draft with flaws has those for its doubts.
func (g *generator) complete(b *genre.Bound, old draft, kept []puzzle.Clue, w window, shakes, mostFlaws int) draft {
	b, a := g.settled(b, old.answer, w, shakes)
	if a == nil {
		return draft{}
	}
	if g.plan.Derive != nil && old.answer != nil {
		kept = awayFrom(b.Board, old.answer.Difference(a), kept)
	}
	frame := make([]int, len(b.Clues))
	for i := range frame {
		frame[i] = i
	}
	if more := legible(g.bind(b.Puzzle.WithClues(slices.Concat(b.Puzzle.Clues, kept))), frame...); more != nil {
		b = more
	}
	var flaws []int
	if !g.isFinishing() {
		b, flaws = g.repaired(g.derived(b, a), a, mostFlaws/3)
	}
	if len(flaws) > 0 {
		// A broken rule is worse than any number of clues with no value.
		return draft{Bound: b, answer: carried(a, b), doubts: flaws, cost: b.Size + len(flaws)}
	}
	blurred := b
	b = g.skimmed(a, func() (sharp *genre.Bound) {
		sharp, flaws = g.allValued(blurred, old, a, mostFlaws)
		return sharp
	})
	if len(flaws) > 0 {
		return draft{Bound: b, answer: carried(a, b), doubts: flaws, cost: len(flaws)}
	}
	if b != nil && (old.Bound == nil || mostFlaws > 0) && !g.isFinishing() && g.Symmetry == Asymmetric {
		b = g.lined(b, a)
	}
	for _, kind := range g.kinds {
		if b != nil && !g.isFinishing() && !isLine(kind) && (slices.Contains(g.plan.Fill, board.Kind(kind.Kind)) || g.wary && !kind.Blocks) {
			sites := g.sitesNear(b, []*board.ClueKind{kind}, w.distances)
			if old.Bound != nil {
				// Where no clue fitted before, none is likely to, outside the window.
				sites = slices.DeleteFunc(sites, func(s site) bool { return !w.holds(s.cells) && !taken(old.Bound, s) && s.kind.At != board.InRoom })
			}
			isNumber := kind.Value != nil && kind.Value.Type == "number" && !kind.Value.Optional
			if b = g.filledIn(b, sites, a); isNumber && !g.wary && old.Bound == nil && len(b.CluesOf(board.Kind(kind.Kind))) == 0 {
				// A number that belongs in every place fits in none, so its question mark must ask something.
				g.wary = true
				b = g.filledIn(b, sites, a)
			}
		}
	}
	if b = g.balanced(b, a); b == nil {
		return draft{}
	}
	return draft{Bound: b, answer: carried(a, b)}
}

// allValued fills the gaps of every clue, with its value in an older draft if that fits. It returns too a cell
// of each clue that can neither be filled nor go, and nil if there are more of those than most.
func (g *generator) allValued(b *genre.Bound, old draft, a *board.Answer, most int) (_ *genre.Bound, flaws []int) {
	if b != nil && old.Bound != nil && g.plan.Derive == nil {
		b = g.restoredAfar(b, old, a)
	}
	for i := 0; b != nil && i < len(b.Clues); i++ {
		sharp := g.restored(b, i, old, a)
		if sharp == nil {
			sharp = g.valued(b, i, a)
		}
		if sharp != nil || g.isKept(i) {
			b = sharp
			continue
		}
		// No number fits, as for an island with no bridge.
		switch less := g.removing(b, i); {
		case g.accepts(less, a):
			b, i = less, i-1
		case len(flaws) < most && len(b.Clues[i].Cells) > 0:
			flaws = append(flaws, b.Clues[i].Cells[0])
		default:
			b = nil
		}
	}
	if b == nil {
		return nil, nil
	}
	return b, flaws
}

// restoredAfar gives their old values at once to all the clues that are not beside a change in the answer, if those still fit.
func (g *generator) restoredAfar(b *genre.Bound, old draft, a *board.Answer) *genre.Bound {
	near, clues := distancesFrom(b.Board, old.answer.Difference(a)), slices.Clone(b.Puzzle.Clues)
	for i := range b.Clues {
		if clue := &b.Clues[i]; old.Has(clue.Cell, board.Kind(clue.Kind)) && near.to(clue.Cells) > 1 {
			clues[i].Value = old.ClueIn(clue.Cell).Value
		}
	}
	if restored := g.bind(b.Puzzle.WithClues(clues)); !g.labels && g.accepts(restored, a) {
		return restored
	}
	return b
}

// restored gives a clue of the frame the value that it had in an older draft, or returns nil if that no longer fits.
func (g *generator) restored(b *genre.Bound, index int, old draft, a *board.Answer) *genre.Bound {
	clue := &b.Clues[index]
	if old.Bound == nil || g.labels || len(g.gapsOf(clue)) == 0 || !old.Has(clue.Cell, board.Kind(clue.Kind)) || old.ClueIn(clue.Cell).Value.Equal(clue.Value) {
		return nil
	}
	if b = g.revaluing(b, index, old.ClueIn(clue.Cell).Value); !g.fits(b, index, a) {
		return nil
	}
	return b
}

func (g *generator) hasFrame() bool {
	return g.start.Size > 1 && (g.drawsRooms || slices.ContainsFunc(g.kinds, func(kind *board.ClueKind) bool { return g.frames(kind) && kind.At != board.Nowhere }))
}

// relaxed returns the puzzle under the rules by which the plan draws an answer.
func (g *generator) relaxed(b *genre.Bound) *genre.Bound {
	rules := slices.DeleteFunc(slices.Clone(b.Rules), func(r *genre.Rule) bool { return slices.Contains(g.plan.Without, r.ID) })
	if g.plan.With != nil {
		rules = append(rules, g.genre.Scaffolding...)
	}
	return b.With(rules)
}

// withRequired adds the clues that every puzzle of the genre has, or returns nil.
func (g *generator) withRequired(p *puzzle.Puzzle) *puzzle.Puzzle {
	b, err := board.New(g.start.Layout, p)
	for _, kind := range g.kinds {
		if err != nil {
			return nil
		}
		sites, needed := g.sitesNear(&genre.Bound{Board: b}, []*board.ClueKind{kind}, make(distances, b.Size)), 0
		if kind.Count != nil {
			needed = b.Amount(kind.Count.From)
		}
		if kind.At == board.Nowhere && kind.Value != nil && kind.Value.Type == "list" && len(b.CluesOf(board.Kind(kind.Kind))) == 0 {
			b, err = board.New(b.Layout, b.Puzzle.WithClues(append(slices.Clip(b.Puzzle.Clues), sites[0].holding(g.drawBank(kind.Value)))))
			continue
		}
		for _, s := range sites {
			if len(b.CluesOf(board.Kind(kind.Kind))) >= needed {
				break
			}
			if more, err := board.New(b.Layout, b.Puzzle.WithClues(append(slices.Clip(b.Puzzle.Clues), g.anyClue(s)))); err == nil && !isHidden(more, len(b.Clues)) {
				b = more
			}
		}
	}
	if err != nil {
		return nil
	}
	return b.Puzzle
}

// drawBank draws sizes at random, or takes shapes in order, until they cover enough of the board.
func (g *generator) drawBank(t *board.ValueType) puzzle.Value {
	items, bank := g.plan.Bank.Items, []puzzle.Value(nil)
	if len(items) == 0 && t.Of.Type == "number" {
		for size := range min(g.start.Width, g.start.Height, 6) {
			items = append(items, puzzle.Number(size+1))
		}
	} else if len(items) == 0 {
		items = plainOutlines(g.start, t.Of)
	}
	var sizes []int
	for left := g.start.CellCount() * positiveOr(g.plan.Bank.Percent, 35) / 100; left > 0 || len(bank) == 0; left -= sizes[len(sizes)-1] {
		item := items[len(bank)%len(items)]
		if t.Of.Type == "number" {
			item = items[g.random.IntN(len(items))]
		}
		shape, _ := board.ParseShape(item.Word())
		bank, sizes = append(bank, item), append(sizes, max(1, len(shape), board.NumberOr(item, 0)))
	}
	sorted := make([]puzzle.Value, len(bank))
	for i, index := range ranked(len(bank), func(i int) int { return slices.Max(sizes) - sizes[i] }) {
		sorted[i] = bank[index]
	}
	return puzzle.List(sorted...)
}

// anyClue returns a clue with an outline that asks little of the answer.
func (g *generator) anyClue(s site) puzzle.Clue {
	all := g.outlinesAt(s)
	if len(all) == 0 {
		return s.holding(outlines(g.start, s.kind.Value)[0])
	}
	if t := s.kind.Value; t != nil && t.Type == "list" {
		return s.holding(all[g.random.IntN(min(2, len(all)))])
	}
	return s.holding(all[0])
}

// placed adds a clue and its partner with any outline, or returns nil.
func (g *generator) placed(b *genre.Bound, s site) *genre.Bound {
	if b = g.adding(b, g.anyClue(s)); b != nil && g.Symmetry.partner(b, len(b.Clues)-1) == board.None {
		return g.adding(b, g.anyClue(site{kind: s.kind, at: g.image(s.kind, s.at)}))
	}
	return b
}

// lacking returns how many more clues of a kind the plan would scatter.
func (g *generator) lacking(b *genre.Bound, kind *board.ClueKind) int {
	wanted := (len(g.sitesOf(b, kind))*g.scatterOf(kind) + 50) / 100
	if isLine(kind) {
		return wanted - coveredLike(b.Board, kind).Count(slices.Concat(b.Rows...))
	}
	if g.evensOut(kind) {
		wanted += (b.CellCount() - wanted) % g.plan.Multiple
	}
	return wanted - len(b.CluesOf(board.Kind(kind.Kind)))
}

func (g *generator) scattered(b *genre.Bound, w window) *genre.Bound {
	for _, kind := range g.kinds {
		if isLine(kind) && slices.ContainsFunc(g.genre.Layout.Generate.Scatter, func(s board.Scatter) bool { return string(s.Clue) == kind.Kind }) {
			b = g.paved(b, kind)
			continue
		}
		for _, s := range g.sitesNear(b, []*board.ClueKind{kind}, w.distances) {
			if g.lacking(b, kind) <= 0 {
				break
			}
			if more := g.placed(b, s); more != nil && (!g.evensOut(kind) || g.lacking(more, kind) >= 0) {
				b = more
			}
		}
	}
	return b
}

// shaken makes one random change to the frame at or near a cell: to its rooms, or a clue comes, goes or moves.
func (g *generator) shaken(b *genre.Bound, cell int) *genre.Bound {
	near, edited := distancesFrom(b.Board, []int{cell}), b
	take := func(other *genre.Bound) bool {
		if other != nil {
			edited = other
		}
		return other != nil
	}
	kinds := slices.DeleteFunc(slices.Clone(g.kinds), func(kind *board.ClueKind) bool { return !g.frames(kind) || kind.At == board.Nowhere })
	if open := g.someNear(b, near, 1, func(clue *board.Clue) bool { return g.isKept(clue.Index) && len(g.kept[clue.Index]) > 1 }); len(open) > 0 && (len(kinds) == 0 || g.chance(50)) {
		take(g.revaluing(b, open[0], g.blurred(&b.Clues[open[0]])))
		return edited
	}
	if g.drawsRooms && (len(kinds) == 0 || g.chance(60)) {
		g.shakeRooms(b, cell, take)
		return edited
	}
	if len(kinds) == 0 {
		return b
	}
	kind := kinds[g.random.IntN(len(kinds))]
	sites, lacking := g.sitesNear(b, []*board.ClueKind{kind}, near), g.lacking(b, kind)
	index := board.None
	for _, i := range g.cluesNear(b, near) {
		if index == board.None && b.Clues[i].Kind == kind.Kind && !slices.ContainsFunc(g.orbit(b, i), g.isKept) {
			index = i
		}
	}
	switch roll := g.random.IntN(8) - 4 + min(max(lacking, -3), 3); {
	case g.evensOut(kind) && lacking == 0:
		if index != board.None && len(sites) > 0 && take(g.removing(b, index, g.Symmetry.partner(b, index))) {
			if !take(g.placed(edited, sites[g.random.IntN(min(len(sites), 8))])) || len(edited.Clues) != len(b.Clues) {
				return b
			}
		}
	case len(sites) > 0 && index != board.None && isCounted(kind) && g.scatterOf(kind) == 0:
		take(g.replacing(b, index, g.anyClue(sites[g.random.IntN(len(sites))])))
	case len(sites) > 0 && (index == board.None || roll >= 2):
		take(g.placed(b, sites[0]))
	case index != board.None && take(g.removing(b, index, g.Symmetry.partner(b, index))) && roll >= -2 && len(sites) > 0:
		take(g.placed(edited, sites[g.random.IntN(min(len(sites), 6))]))
	}
	return edited
}

// shakeRooms passes take some other rooms at a cell.
func (g *generator) shakeRooms(b *genre.Bound, cell int, take func(*genre.Bound) bool) {
	if g.chance(30) || !g.roomEdits(b, cell, take) {
		if p := g.redivided(b.Puzzle, b.RoomOf, append([]int{cell}, b.Neighbours(cell)...)); p != nil {
			take(g.bind(p))
		}
	}
}
