package piece

import (
	"slices"
	"strconv"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// ofSize returns a helper for each cell that can be true only if the cell's piece has this many cells, and is
// then true throughout the piece. Pieces of one size share their helpers, so swapping them changes nothing.
func (d division) ofSize(size int) model.Cells {
	return d.Shared(string(d.of)+" of size "+strconv.Itoa(size), func() any {
		lits := d.newLabel()
		// Where equal sizes never meet, the helpers alone show which cells are joined, sooner than borders do.
		if d.of != byBorders || !d.Facts.Has(model.SizesDiffer, "") {
			d.bound(lits, size, size)
			return lits
		}
		for cell := range lits {
			d.spread(lits, cell)
		}
		d.Engine.AddSized(d.Gate(), d.PlainGraph(), lits, size, size)
		return lits
	}).(model.Cells)
}

// newLabel returns a helper for each cell, which can be true only in a piece.
func (d division) newLabel() model.Cells {
	lits := make(model.Cells, d.Size)
	for cell, in := range d.in {
		if lits[cell] = model.False; !d.Engine.IsFalse(in) {
			lits[cell] = d.New()
			d.Engine.AddClause(lits[cell].Not(), in)
		}
	}
	return lits
}

// bound makes a label cover whole pieces, each of from least to most cells.
func (d division) bound(label model.Cells, least, most int) {
	d.Spend(16 * d.Size)
	for cell := 0; cell < d.Size && d.of != byBorders; cell++ {
		d.spread(label, cell)
	}
	d.Engine.AddSized(d.Gate(), d.graph(), label, least, most)
}

// ofSizes returns ofSize for each of some different sizes, and lets no cell have two.
func (d division) ofSizes(sizes []int) []model.Cells {
	labels := make([]model.Cells, len(sizes))
	for i, size := range sizes {
		labels[i] = d.ofSize(size)
	}
	for cell := range d.Size {
		d.Engine.AddAtMostOne(across(labels, cell))
	}
	return labels
}

// labelOf says that a clue's piece has the label of the clue's number. It is False for a number with none.
func labelOf(labels []model.Cells, sizes []int, clue *board.Clue) model.Lit {
	if i := slices.Index(sizes, clue.Number); i >= 0 {
		return labels[i][clue.Cell]
	}
	return model.False
}

// across returns each label's helper in one cell.
func across(labels []model.Cells, cell int) []model.Lit {
	lits := make([]model.Lit, len(labels), len(labels)+1)
	for i, label := range labels {
		lits[i] = label[cell]
	}
	return lits
}

func distinct(numbers []int) []int {
	sorted := slices.Clone(numbers)
	slices.Sort(sorted)
	return slices.Compact(sorted)
}
