package piece

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// Post implements rule.Rule. The placements must cover each cell once.
func (r *Shapes) Post(m *model.Model) {
	t := newTiling(m, r)
	switch {
	case r.Bank != "":
		t.postBank()
	case r.Size > 0:
		t.offerShapes(polyominoes(r.Size))
	case r.Shape == "ell":
		t.offerElls()
	default:
		t.offerRectangles()
	}
	if r.Of == byBorders {
		postNoHoleBorders(m)
	}
	if r.Of == byBorders && r.Size > 0 {
		postEvenAreas(m, r.Size)
	}
	if t.sifting {
		t.sift()
	}
	t.postObjections()
	byCell := t.tilesByCell()
	for cell, tiles := range byCell {
		if !m.Blocked(cell) {
			t.postCell(cell, tiles)
			m.Define(func() { t.postPlugs(cell, byCell) })
		}
	}
	if r.Differ != "" {
		t.postDiffer(byCell)
	}
}

// why begins an instance that rests on the bank, if there is one, and on some other clues.
func (t *tiling) why(key string, clues []*board.Clue, slots ...int) {
	t.Why(key, slots...)
	for _, clue := range slices.Concat(clues, t.CluesOf(t.rule.Bank)) {
		t.Also(clue)
	}
}

// pick returns the helpers of the tiles whose joined sides, within a mask, are as given. It is valid until the next call.
func (t *tiling) pick(tiles []tile, mask, joined uint8) []model.Lit {
	t.lits = t.lits[:0]
	for _, tile := range tiles {
		if tile.joined&mask == joined {
			t.lits = append(t.lits, tile.lit)
		}
	}
	return t.lits
}

func (t *tiling) postCell(cell int, tiles []tile) {
	if t.Tagged {
		key := "shapes.part"
		switch isPiece, isAsked := t.rule.Of == byBorders, t.asks[cell] != nil; {
		case isPiece && isAsked:
			key = "shapes.piece-of-clue"
		case isPiece:
			key = "shapes.piece"
		case isAsked:
			key = "shapes.part-of-clue"
		}
		t.why("", t.cited[cell], cell)
		t.Saying(key, t.rule.family())
	}
	if t.Tagged && t.rule.Of == byBorders {
		tiles = t.merged(tiles)
	}
	in := t.d.in[cell]
	t.Engine.AddAtMostOne(t.pick(tiles, 0, 0))
	t.oneOf(in, t.lits)
	if t.rule.Of != byBorders {
		t.each(t.lits, in)
	}
	for _, side := range board.Sides {
		link := t.d.link(cell, side)
		if link == model.False || t.meets.has(cell, t.Next(cell, side)) || t.rule.Of != byBorders && !t.Tagged {
			continue
		}
		// A placement that goes on across a side has a tile on the other side too, which can say so.
		if t.pick(tiles, 1<<side, 1<<side); side == board.Right || side == board.Down {
			t.each(t.lits, link)
		}
		t.oneOf(link, append(t.lits, in.Not()))
		t.each(t.pick(tiles, 1<<side, 0), link.Not())
		t.oneOf(link.Not(), append(t.lits, in.Not()))
	}
}

// merged returns one tile for all of a cell's that join the same sides. A tagged model has hundreds to a cell, and
// the borders keep them apart as well as one constraint on them all would.
func (t *tiling) merged(tiles []tile) (merged []tile) {
	for _, tile := range tiles {
		t.alike[tile.joined] = append(t.alike[tile.joined], tile.lit)
	}
	for joined, lits := range t.alike {
		if len(lits) > 0 {
			merged, t.alike[joined] = append(merged, tile{lit: t.Or(lits...), joined: uint8(joined)}), lits[:0]
		}
	}
	return merged
}

// each defines that any of the placements makes a fact true.
func (t *tiling) each(placements []model.Lit, fact model.Lit) {
	for _, lit := range placements {
		t.Engine.AddClause(lit.Not(), fact)
	}
}

// oneOf requires one of the placements when a fact is true.
func (t *tiling) oneOf(fact model.Lit, placements []model.Lit) {
	t.clause = append(append(t.clause[:0], fact.Not()), placements...)
	t.Clause(t.clause...)
}

func (t *tiling) postBank() {
	var shapes []board.Shape
	var counts []int
	keys, total := t.rule.bankKeys(t.Board), 0
	for i, key := range keys {
		if i == 0 || key != keys[i-1] {
			shape, _ := board.ParseShape(key)
			shapes, counts = append(shapes, shape), append(counts, 0)
		}
		counts[len(counts)-1]++
		total += len(shapes[len(shapes)-1])
	}
	t.ofKind = make([][]model.Lit, len(shapes))
	t.offerShapes(shapes)
	for kind, count := range counts {
		t.why("", nil)
		t.Saying("shapes.at-most", shapeWords(shapes[kind])).With(count).AtMost(t.ofKind[kind], count)
		if !t.rule.Spare {
			t.why("", nil)
			t.Saying("shapes.at-least", shapeWords(shapes[kind])).With(count).AtLeast(t.ofKind[kind], count)
		}
	}
	if !t.rule.Spare {
		t.why("shapes.total", nil)
		t.With(total).Exactly(t.d.in, total)
		if t.d.of != byBorders {
			basic.PostTotal(t.Model, t.d.of, total)
		}
	}
}

// shapeWords calls a straight shape by its length, and draws any other.
func shapeWords(shape board.Shape) string {
	if width, height := shape.Extent(); min(width, height) == 1 {
		return wording.Say("shapes.length", wording.N(len(shape)))
	}
	return wording.Say("shapes.picture", shape.String())
}

// postDiffer names the kind of shape in each cell, and keeps two of a kind from touching.
func (t *tiling) postDiffer(byCell [][]tile) {
	kindAt := slices.Repeat([]model.Lit{model.False}, t.Size*t.kindCount)
	for cell, tiles := range byCell {
		for len(tiles) > 0 {
			kind, lits := tiles[0].kind, t.lits[:0]
			for ; len(tiles) > 0 && tiles[0].kind == kind; tiles = tiles[1:] {
				lits = append(lits, tiles[0].lit)
			}
			kindAt[cell*t.kindCount+int(kind)] = t.Or(lits...)
		}
	}
	differ := func(cell, next int, joined, alsoJoined model.Lit) {
		t.Why("shapes.differ", cell, next)
		for kind := range t.kindCount {
			t.Clause(kindAt[cell*t.kindCount+kind].Not(), kindAt[next*t.kindCount+kind].Not(), joined, alsoJoined)
		}
	}
	if t.rule.Of == byBorders {
		eachInnerSide(t.Board, func(cell, next, border int) { differ(cell, next, t.Drawn(border).Not(), model.False) })
		return
	}
	for cell := range t.Size {
		if block, fits := t.Block(cell); fits {
			differ(block[0], block[3], t.d.in[block[1]], t.d.in[block[2]])
			differ(block[1], block[2], t.d.in[block[0]], t.d.in[block[3]])
		}
	}
}
