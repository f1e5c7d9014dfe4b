package format

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// FitMarks checks the marks against the puzzle's board. Editors let a player mark more than an answer
// holds, such as a dot on a wall, so their formats lose those marks where the others are refused.
func (r *Reading) FitMarks(b *board.Board) error {
	checked, err := b.ReadMarks(r.Marks)
	if err != nil && !r.format.strictMarks {
		checked, err = r.keepValidMarks(b), nil
	}
	if r.Marks = (puzzle.Marks{}); len(checked) > 0 {
		r.Marks = b.WriteMarks(checked)
	}
	return err
}

func (r *Reading) keepValidMarks(b *board.Board) []board.Mark {
	var kept []board.Mark
	seen, warned := make([]bool, b.SlotCount), false
	keep := func(layer puzzle.Layer, alone func(mark puzzle.Layer) puzzle.Marks) {
		for j, mark := range layer {
			read, err := b.ReadMarks(alone(layer[j : j+1]))
			switch {
			case len(read) == 1 && !seen[read[0].Slot]:
				kept, seen[read[0].Slot] = append(kept, read[0]), true
			case err != nil && !warned && !saysNothingIsThere(b, mark.Value):
				r.Warn("marks that no answer can have are left out, the first at %v", mark.Place)
				warned = true
			}
		}
	}
	keep(r.Marks.Cells, func(mark puzzle.Layer) puzzle.Marks { return puzzle.Marks{Cells: mark} })
	keep(r.Marks.Lines, func(mark puzzle.Layer) puzzle.Marks { return puzzle.Marks{Lines: mark} })
	keep(r.Marks.Borders, func(mark puzzle.Layer) puzzle.Marks { return puzzle.Marks{Borders: mark} })
	for _, layer := range r.Marks.Layers {
		keep(layer.Marks, func(mark puzzle.Layer) puzzle.Marks {
			return puzzle.Marks{Layers: []puzzle.NamedLayer{{Name: layer.Name, Marks: mark}}}
		})
	}
	return kept
}

func saysNothingIsThere(b *board.Board, value puzzle.Value) bool {
	return value.Equal(puzzle.Number(0)) || slices.Contains([]string{"unshaded", "empty", b.Layout.Blank}, value.String())
}
