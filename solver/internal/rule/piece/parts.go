package piece

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// part is one cell of a piece, as a jigsaw tile. Each side on which the piece goes on has a plug, which the next
// part must match. A board has too many rectangles and ells to list, so those that no clue measures are made of parts.
type part [len(board.Sides)]uint8

// rectangleParts have for a plug whether the piece goes on to the left and right of it.
func rectangleParts() []part {
	parts := make([]part, 1<<len(board.Sides))
	for joined := range parts {
		for _, side := range board.Sides {
			if joined>>side&1 == 1 {
				parts[joined][side] = uint8(1 + joined&^(1<<side|1<<side.Opposite()))
			}
		}
	}
	return parts
}

// ellParts have for a plug the way to the bend.
func ellParts() (parts []part) {
	toward := func(way board.Direction) uint8 { return uint8(1 + way) }
	for _, way := range board.Sides {
		var end, middle, bend part
		end[way] = toward(way)
		middle[way], middle[way.Opposite()] = toward(way), toward(way)
		turned := way.Clockwise()
		bend[way], bend[turned] = toward(way.Opposite()), toward(turned.Opposite())
		parts = append(parts, end, middle, bend)
	}
	return parts
}

// offerParts offers each part in each cell that no clue measures. A tagged model has them in those cells too, for their
// clues to rule out. It has only those of ells: a rectangle's do not propagate all that a player sees of the whole.
func (t *tiling) offerParts(parts []part) {
	if t.Tagged && t.rule.Shape != "ell" || t.rule.One != "" {
		return
	}
	t.parts = parts
	for cell := range t.Size {
		if !t.isOfferedParts(cell) {
			continue
		}
		for i, p := range parts {
			if t.coverPart(cell, p) {
				t.consider(append(t.cells[:0], cell), figure{kind: ^i})
			}
		}
	}
}

func (t *tiling) isOfferedParts(cell int) bool {
	return t.takesParts(cell) || t.Tagged && cell != board.None && t.openCount(cell) > 0
}

// isMeasuredWell reports whether a placement suits a clue that measures it. If not, parts can stand for it.
func (t *tiling) isMeasuredWell(cells []int, f figure) bool {
	for _, cell := range cells {
		for _, ask := range t.asks[cell] {
			if ask.measures() && t.suits(ask, len(cells), f) {
				return true
			}
		}
	}
	return false
}

// takesParts reports whether a cell may be in a piece that is made of parts.
func (t *tiling) takesParts(cell int) bool {
	return t.parts != nil && cell != board.None && t.openCount(cell) > 0 && !slices.ContainsFunc(t.asks[cell], ask.measures)
}

// measures reports whether a clue needs to see the whole of its piece.
func (a ask) measures() bool {
	return a.role == roleAspect || (a.role == roleArea || a.role == roleSide) && a.clue.Number != board.None
}

// coverPart begins the offer of a part, and reports whether the piece has room to go on.
func (t *tiling) coverPart(cell int, p part) bool {
	t.cover(append(t.cells[:0], cell))
	for _, side := range board.Sides {
		if p[side] == 0 {
			continue
		}
		next := t.Next(cell, side)
		if !t.isOfferedParts(next) {
			return false
		}
		// What lies beside the next cell is for its own part to keep clear.
		for _, beside := range t.Neighbours(next) {
			if !t.covers(beside) {
				t.inside[beside] = -t.offered
			}
		}
		t.inside[next] = t.offered
	}
	return true
}

// postPlugs gives each plug of a cell's parts its match. That only says what a part is, so a hint speaks of whole pieces.
func (t *tiling) postPlugs(cell int, byCell [][]tile) {
	for _, own := range byCell[cell] {
		if own.kind >= 0 {
			return
		}
		for _, side := range board.Sides {
			if plug := t.parts[^own.kind][side]; plug != 0 {
				t.oneOf(own.lit, t.plugged(byCell[t.Next(cell, side)], side.Opposite(), plug))
			}
		}
	}
}

// plugged returns the helpers of the parts, which come first among a cell's tiles, that have a plug on a side.
func (t *tiling) plugged(tiles []tile, side board.Direction, plug uint8) []model.Lit {
	t.lits = t.lits[:0]
	for ; len(tiles) > 0 && tiles[0].kind < 0; tiles = tiles[1:] {
		if t.parts[^tiles[0].kind][side] == plug {
			t.lits = append(t.lits, tiles[0].lit)
		}
	}
	return t.lits
}
