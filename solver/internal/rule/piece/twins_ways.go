package piece

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/slab"
)

// twinWays lists the pieces that could cover a cell, as a player does. Only hints use it: the search is faster without.
type twinWays struct {
	division
	tinted board.Set
	// labels has the helpers for the sizes of a half in sizes, and then those for any other size.
	labels []model.Cells
	sizes  []int
	// small has, for each cell, the pieces over it whose halves have up to smallHalf cells.
	small [][][]model.Lit
	tries int
	// orientations are those of each shape of a half so far, and lits is a pool for the ways.
	orientations map[string][]board.Shape
	lits         []model.Lit
}

const (
	smallHalf = 4
	// largestWithWays is the most cells of a board on which the small pieces are listed.
	largestWithWays = 400
	// mostTwinTries bounds the halves and pieces that are tried for one cell.
	mostTwinTries = 4000
)

// postCell states that a cell lies in one of the small pieces, or else in a larger one.
func (w *twinWays) postCell(cell int) {
	if w.small == nil {
		w.listSmall()
	}
	ways := w.small[cell]
	for _, label := range w.labels[smallHalf:] {
		ways = append(ways, label[cell:cell+1])
	}
	if w.in[cell] == model.True {
		w.OneWay(ways)
	}
}

func (w *twinWays) listSmall() {
	w.small = make([][][]model.Lit, w.Size)
	for root := range w.Size {
		for size := 1; size <= smallHalf && w.tinted[root] && !w.Blocked(root); size++ {
			w.tries = 1 << 30
			w.grow(nil, []int{root}, 0, size, root, func(cells []int, way []model.Lit) {
				for _, cell := range cells {
					w.small[cell] = append(w.small[cell], way)
				}
			})
		}
	}
}

// postClue states that a clue lies in one of the pieces of its size, unless they are too many.
func (w *twinWays) postClue(clue *board.Clue) {
	if clue.Number < 1 || clue.Number > w.Size {
		return
	}
	var ways [][]model.Lit
	w.tries = mostTwinTries
	if w.grow(nil, []int{clue.Cell}, 0, clue.Number, 0, func(_ []int, way []model.Lit) { ways = append(ways, way) }); w.tries > 0 {
		w.OneWay(ways)
	}
}

// grow finds each half of a size once, by adding cells of a frontier from an index on. It takes no cell before the least.
func (w *twinWays) grow(half, frontier []int, from, size, least int, visit func(cells []int, way []model.Lit)) {
	if w.tries--; len(half) == size {
		w.pair(half, visit)
		return
	}
	for i := from; i < len(frontier) && w.tries > 0; i++ {
		wider := slices.Clip(frontier)
		for _, next := range w.Neighbours(frontier[i]) {
			if next >= least && w.tinted[next] == w.tinted[frontier[i]] && !w.Blocked(next) && !slices.Contains(wider, next) {
				wider = append(wider, next)
			}
		}
		w.grow(append(half, frontier[i]), wider, i+1, size, least, visit)
	}
}

// pair visits each piece that a half makes with a copy of itself.
func (w *twinWays) pair(half []int, visit func(cells []int, way []model.Lit)) {
	var anchors []int
	for _, cell := range half {
		for _, next := range w.Neighbours(cell) {
			if w.tinted[next] != w.tinted[cell] && !slices.Contains(anchors, next) {
				anchors = append(anchors, next)
			}
		}
	}
	if anchors == nil {
		return
	}
	cells := append(make([]int, 0, 2*len(half)), half...)
	for _, shape := range w.orientationsOf(half) {
		w.Spend(len(anchors) * len(shape))
		for i, anchor := range anchors {
			row, col := w.RowCol(anchor)
			for _, onAnchor := range shape {
				// A copy that covers an earlier anchor has been found from there.
				cells = cells[:len(half)]
				for _, offset := range shape {
					cell := w.Index(row+offset.Row-onAnchor.Row, col+offset.Col-onAnchor.Col)
					if cell == board.None || w.Blocked(cell) || w.tinted[cell] != w.tinted[anchor] || slices.Contains(anchors[:i], cell) {
						break
					}
					cells = append(cells, cell)
				}
				if len(cells) == 2*len(half) {
					w.tries--
					visit(cells, w.wayOf(cells))
				}
			}
		}
	}
}

func (w *twinWays) orientationsOf(half []int) []board.Shape {
	var few [32]byte
	key := few[:0]
	top, left := w.RowCol(half[0])
	for _, cell := range half {
		row, col := w.RowCol(cell)
		key = append(key, byte(row-top), byte(col-left))
	}
	if w.orientations[string(key)] == nil {
		w.orientations[string(key)] = w.ShapeOf(half).Orientations()
	}
	return w.orientations[string(key)]
}

// wayOf returns the borders of a piece, and its size at each clue, which that clue's own instance may deny.
func (w *twinWays) wayOf(cells []int) []model.Lit {
	var few [64]model.Lit
	way := few[:0]
	label := w.labels[slices.Index(w.sizes, len(cells)/2)]
	for _, cell := range cells {
		for _, side := range board.Sides {
			next := w.Next(cell, side)
			if link, isInner := w.link(cell, side), slices.Contains(cells, next); link != model.False && (!isInner || next > cell) {
				way = append(way, link.Is(isInner))
			}
		}
		if w.ClueIn(cell) != nil {
			way = append(way, label[cell])
		}
	}
	return slab.Carve(&w.lits, way...)
}
