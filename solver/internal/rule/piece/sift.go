package piece

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// sideSets holds bits for the sides of one cell.
type sideSets struct {
	// joined and parted are known of every solution.
	joined, parted uint8
	// everJoined and everParted are true of some placement that is left.
	everJoined, everParted uint8
}

// sift is a lemma: where all the placements of a cell agree on a side, those next door that disagree are dropped.
// The engine would find the same, but most placements go this way, and here they cost no clauses.
// Then it gives the rest their helpers.
func (t *tiling) sift() {
	cells := make([]sideSets, t.Size)
	for more := true; more; more = t.settleSides(cells) {
		t.Spend(len(t.tiles)/4 + t.Size)
		t.tiles = keepAgreeing(t.tiles, cells)
	}
	offer, lit := model.Lit(0), model.False
	for i := range t.tiles {
		if t.tiles[i].lit != offer {
			offer, lit = t.tiles[i].lit, t.New()
		}
		t.tiles[i].lit = lit
	}
}

// keepAgreeing drops the placements that go against what is known, and notes what the others do.
func keepAgreeing(tiles []tile, cells []sideSets) []tile {
	kept := tiles[:0]
	for start, end := 0, 0; start < len(tiles); start = end {
		var clash uint8
		for ; end < len(tiles) && tiles[end].lit == tiles[start].lit; end++ {
			known, joined := &cells[tiles[end].cell], tiles[end].joined
			clash |= known.joined&^joined | known.parted&joined
		}
		for i := start; i < end && clash == 0; i++ {
			known := &cells[tiles[i].cell]
			known.everJoined |= tiles[i].joined
			known.everParted |= ^tiles[i].joined
			kept = append(kept, tiles[i])
		}
	}
	return kept
}

// settleSides tells each cell what its neighbours' placements agree on, and reports whether that rules any out.
func (t *tiling) settleSides(cells []sideSets) (news bool) {
	for cell := range cells {
		known := &cells[cell]
		for _, side := range board.Sides {
			if next := t.Next(cell, side); next != board.None && !t.Blocked(next) {
				known.joined |= ^cells[next].everParted >> side.Opposite() & 1 << side
				known.parted |= ^cells[next].everJoined >> side.Opposite() & 1 << side
			}
		}
		news = news || known.joined&known.everParted|known.parted&known.everJoined != 0
	}
	for cell := range cells {
		cells[cell].everJoined, cells[cell].everParted = 0, 0
	}
	return news
}
