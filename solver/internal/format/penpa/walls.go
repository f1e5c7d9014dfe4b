package penpa

import (
	"cmp"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// readStrokes reads the problem's edges as the walls of regions, or passes over those that only frame something.
func (r *reader) readStrokes() error {
	d, p := r.problem, r.Puzzle
	if len(d.lines) > 0 {
		return r.unexplained("the line at " + d.lines[0].Place.String())
	}
	var walls []puzzle.Place
	for _, edge := range d.edges {
		if edge.Value.Equal(puzzle.Number(0)) {
			return r.unexplained("the cross at " + edge.Place.String())
		}
		if d.isInner(edge.Place) {
			walls = append(walls, edge.Place)
		}
	}
	if r.layout.Regions != "" {
		p.Regions, walls = document.Enclose(board.NewGrid(p.Width, p.Height), walls)
	}
	if r.layout.Regions == "rooms" {
		p.Walls, walls = walls, nil
		slices.SortFunc(p.Walls, func(a, b puzzle.Place) int {
			return cmp.Or(d.point(a)%d.block()-d.point(b)%d.block(), d.point(b)-d.point(a))
		})
	}
	if r.layout.Regions == "boxes" && areBoxes(p.Regions, p.Width) {
		p.Regions = nil
	} else if r.layout.Regions == "boxes" && len(p.Regions) == 1 {
		return r.unexplained("a grid with no boxes")
	}
	for _, wall := range walls {
		switch {
		case r.hasRulings() || r.isFramed(wall.From) || r.isFramed(wall.To):
		case wallKind(r.layout) != nil:
			r.add(wallKind(r.layout), puzzle.Value{}, wall.From, wall.To)
		default:
			return r.unexplained("the wall at " + wall.String())
		}
	}
	return nil
}

// hasRulings reports whether the edges only help the eye along, as they do beside long lists of clues.
func (r *reader) hasRulings() bool { return len(r.lists) > 0 && r.layout.Regions == "" }

// wallKind returns the kind of clue that gives a border between pieces, or nil.
func wallKind(layout *board.Layout) *board.ClueKind {
	if layout.Borders == "" {
		return nil
	}
	return kindDrawnAs(layout, "bar")
}

// isFramed reports whether a cell may have an outline that means nothing: it is black, or a loop's clue.
func (r *reader) isFramed(cell puzzle.Cell) bool {
	l := r.problem.looks[r.problem.point(puzzle.At(cell))]
	return l != nil && (l.fill == "black" && !r.hasGivens || r.layout.Lines != "" && r.layout.Regions == "" && l.figure != "circle" || l.isRing && l.fill != "")
}

func areBoxes(regions [][]puzzle.Cell, size int) bool {
	width, height := board.BoxSize(size)
	return !slices.ContainsFunc(regions, func(region []puzzle.Cell) bool {
		first, last := region[0], region[len(region)-1]
		return len(region) != size || (first.Row-1)%height != 0 || (first.Col-1)%width != 0 ||
			slices.ContainsFunc(region, func(cell puzzle.Cell) bool { return cell.Col < first.Col || cell.Col >= first.Col+width }) ||
			last.Row != first.Row+height-1
	})
}
