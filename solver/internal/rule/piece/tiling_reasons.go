package piece

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// mostDoomedTiles bounds what a tagged model spends on placements that a clue rules out.
const mostDoomedTiles = 200_000

// refuse lets a tagged model say which clues rule out a placement.
//
// One that a player might consider is kept, for each objector's own instance to rule out, so that a step cites
// an objector only while the marks leave the placement open. Any other is dropped, and its cells cite a reason.
func (t *tiling) refuse(cells []int, f figure) {
	if !t.Tagged {
		return
	}
	var few [2][16]*board.Clue
	objectors, rivals := few[0][:0], few[1][:0]
	for _, cell := range cells {
		for _, ask := range t.asks[cell] {
			if ask.role == roleOne {
				rivals = append(rivals, ask.clue)
			} else if !t.suits(ask, len(cells), f) {
				objectors = append(objectors, ask.clue)
			}
		}
	}
	tempting := t.rule.Size > 0 || t.parts != nil || slices.ContainsFunc(cells, func(cell int) bool {
		return t.asks[cell] != nil && !slices.Contains(objectors, t.asks[cell][0].clue)
	})
	switch {
	case !tempting || len(t.tiles) > mostDoomedTiles:
		t.thank(cells, objectors, rivals)
	case len(objectors) > 0:
		lit := t.place(cells, f.kind)
		for _, clue := range objectors {
			t.objections[clue.Index] = append(t.objections[clue.Index], lit)
		}
	default:
		t.WhyClue(rivals[0], "tiling.share").Also(rivals[1]).Weighs(model.Tacit).Never(t.place(cells, f.kind))
	}
}

// postObjections has each clue rule out the placements that were kept for it.
func (t *tiling) postObjections() {
	for index, placements := range t.objections {
		if len(placements) == 0 {
			continue
		}
		clue := &t.Clues[index]
		if t.WhyClue(clue, "tiling.holds"); t.rule.Size == 0 {
			t.Weighs(model.Tacit)
		}
		if clue.Kind == string(t.rule.Outline) {
			t.Saying("tiling.outline").With(clue.Number)
		}
		for _, lit := range placements {
			t.Never(lit)
		}
	}
}

// thank has each cell of a dropped placement cite a reason for it: a clue that it does not suit, or else two that
// cannot share it. Reasons that the cell cites already come first.
func (t *tiling) thank(cells []int, objectors, rivals []*board.Clue) {
	for _, cell := range cells {
		known := 0
		for _, clue := range t.cited[cell] {
			if t.covers(clue.Cell) && slices.Contains(objectors, clue) {
				known = 2
				break
			} else if t.covers(clue.Cell) && clue.Kind == string(t.rule.One) {
				if known++; known == 2 {
					break
				}
			}
		}
		if known < 2 && len(objectors) > 0 {
			t.cite(cell, objectors[0])
			continue
		}
		for i := 0; known < 2; i++ {
			known += t.cite(cell, rivals[i])
		}
	}
}

// cite returns how many clues it added to a cell's reasons.
func (t *tiling) cite(cell int, clue *board.Clue) int {
	if slices.Contains(t.cited[cell], clue) {
		return 0
	}
	t.cited[cell] = append(t.cited[cell], clue)
	return 1
}
