package pzpr

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// filling reads the labels that a player has put in cells, as in Fillomino, as the borders that they imply.
type filling struct {
	// Given are the clues that label a cell too. Their tokens are spelt as the player's are.
	Given meanings `json:"given"`
	// Size is that of every piece. With 0, a piece has the size that its label says.
	Size int `json:"size"`
	// Parted is the kind of clue that is a given border.
	Parted string `json:"parted"`
}

// apply marks the sides between labelled cells, and those round a set of equal labels that is as large as it should be.
func (f *filling) apply(s *sheet) {
	labels := s.labels
	if labels == nil {
		// Pzpr shows the borders that the givens imply, so a player who draws only borders leaves those out.
		if !slices.ContainsFunc(s.Marks.Borders, func(mark puzzle.Mark) bool { return mark.Value.Equal(puzzle.Number(1)) }) {
			return
		}
		labels = make([]string, s.width*s.height)
	}
	g, known := board.NewGrid(s.width, s.height), newWriter(s.Puzzle, s.Marks)
	for cell := range labels {
		if token := f.Given.write(known, puzzle.At(g.Name(cell))); token != "" && token != hidden {
			labels[cell] = token
		}
	}
	parted := func(side puzzle.Place) bool {
		_, walled := known.clue(f.Parted, side)
		return walled || known.mark(borderLayer, side).Equal(puzzle.Number(1))
	}
	whole := make([]bool, g.Size)
	for _, set := range g.Components(func(cell int) bool { return labels[cell] != "" }, func(a, b int) bool {
		return labels[a] == labels[b] && !parted(puzzle.Between(g.Name(a), g.Name(b)))
	}) {
		n, _ := natural(labels[set[0]])
		for _, cell := range set {
			whole[cell] = len(set) == f.Size || f.Size == 0 && len(set) == n
		}
	}
	for _, side := range slices.Concat(s.innerSides()...) {
		a, b := s.index(side.From), s.index(side.To)
		switch {
		case parted(side) || !known.mark(borderLayer, side).IsZero():
		case labels[a] != labels[b] && (whole[a] || whole[b] || labels[a] != "" && labels[b] != ""):
			s.addMark(borderLayer, side, puzzle.Number(1))
		case labels[a] == labels[b] && labels[a] != "":
			s.addMark(borderLayer, side, puzzle.Number(0))
		}
	}
}
