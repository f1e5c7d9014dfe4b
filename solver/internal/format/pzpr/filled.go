package pzpr

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// filledPieces is the answer of Fillomino's family: a number in each cell, and then borders, among which the
// setter's walls stand. Either may show the pieces, so the numbers are read as the borders that they imply.
// Each piece has the given size, or if that is 0, the size that its number says.
func filledPieces(given meaning, size int) part {
	wall := oneOf(symbol("X", "wall"), readOnly(symbol("-X", "wall")))
	sides := zeroGrid(innerSides, wall, answerBorder())
	return part{
		write: seq(grid(cells, ignored()), sides).write,
		read: func(s *sheet) {
			f := filling{sheet: s, Grid: board.NewGrid(s.width, s.height), labels: make([]string, s.width*s.height)}
			grid(cells, meaning{read: func(_ *sheet, at puzzle.Place, token string) bool {
				token, _, _ = strings.Cut(token, "[")
				if _, isNumber := natural(token); isNumber {
					f.labels[s.index(at.From)] = token
				}
				return true
			}}).read(s)
			if sides.read(s); s.err == nil && slices.ContainsFunc(f.labels, func(label string) bool { return label != "" }) {
				f.drawImplied(given, size)
			}
		},
	}
}

// filling is the numbers that a board shows, entered or given.
type filling struct {
	*sheet
	*board.Grid
	labels []string
}

// drawImplied marks the sides between numbered cells, and those round a set of equal numbers that is as large as it should be.
func (f *filling) drawImplied(given meaning, size int) {
	known := newWriter(f.Puzzle, f.Marks)
	for cell := range f.labels {
		if token := given.write(known, puzzle.At(f.Name(cell))); token != "" && token != hidden {
			f.labels[cell] = token
		}
	}
	parted := func(side puzzle.Place) bool {
		_, walled := known.clue("wall", side)
		return walled || known.mark(borderLayer, side).Equal(puzzle.Number(1))
	}
	whole := make([]bool, f.Size)
	for _, set := range f.Components(func(cell int) bool { return f.labels[cell] != "" }, func(a, b int) bool {
		return f.labels[a] == f.labels[b] && !parted(puzzle.Between(f.Name(a), f.Name(b)))
	}) {
		n, _ := natural(f.labels[set[0]])
		for _, cell := range set {
			whole[cell] = len(set) == size || size == 0 && len(set) == n
		}
	}
	for _, side := range slices.Concat(innerSides(f.sheet)...) {
		a, b := f.index(side.From), f.index(side.To)
		switch {
		case parted(side) || !known.mark(borderLayer, side).IsZero():
		case f.labels[a] != f.labels[b] && (whole[a] || whole[b] || f.labels[a] != "" && f.labels[b] != ""):
			f.addMark(borderLayer, side, puzzle.Number(1))
		case f.labels[a] == f.labels[b] && f.labels[a] != "":
			f.addMark(borderLayer, side, puzzle.Number(0))
		}
	}
}
