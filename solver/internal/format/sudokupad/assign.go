package sudokupad

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/colour"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// errUnfit says that a drawing cannot be what it was assigned.
var errUnfit = errors.New("unfit")

// fits tries an assignment out, and leaves no trace of it.
func (r *reader) fits(g *group, choice string) bool {
	trial := *r
	trial.Puzzle, trial.Questions, trial.isTrial = r.Puzzle.WithClues(nil), nil, true
	trial.assign(g, choice)
	return trial.err == nil && trial.Questions == nil
}

// explain marks drawings as parts of a clue.
func (r *reader) explain(drawings ...*drawing) {
	for _, d := range drawings {
		d.isExplained = d.isExplained || !r.isTrial
	}
}

func (r *reader) require(fits bool) bool {
	if !fits {
		r.fail(errUnfit)
	}
	return r.err == nil
}

// assign makes clues of a group of drawings.
func (r *reader) assign(g *group, choice string) {
	name, label, _ := strings.Cut(choice, ":")
	k := kindNamed(name)
	switch {
	case k == nil:
		for _, d := range g.members {
			r.SwitchOn(r.diagonal(d))
		}
	case k.in(r.layout).At == board.OnPath:
		if value, isRead := r.valueOf(k, label); r.require(isRead) {
			r.assignLines(g, k, value)
		}
	case name == "extra-region" || name == "clone":
		r.assignAreas(g, name)
	default:
		for _, d := range g.members {
			r.assignOne(d, k, label)
		}
	}
}

func (r *reader) assignOne(d *drawing, k *kind, label string) {
	site, cells := k.in(r.layout).At, d.cells()
	value, isRead := r.valueOf(k, cmp.Or(label, d.text))
	switch k.Name {
	case "x", "v":
		isRead = d.text == "" || strings.ToLower(d.text) == k.Name
	case "inequality":
		cells = d.greaterFirst()
		isRead = cells != nil
	case "cage":
		if !isRead {
			value, isRead = puzzle.Value{}, true
		}
	case "little-killer":
		r.assignPointer(d)
		return
	}
	if site == board.Outside && r.require(len(cells) == 1) {
		edge, _ := r.grid.EdgeOf(cells[0])
		isRead = isRead && edge != "" && edge != "corners"
	}
	isOffBoard := site != board.Outside && slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return !r.isInside(c) })
	if !r.require(isRead && !isOffBoard && cmp.Or(r.site(d), site) == site) {
		return
	}
	if site != board.InCell {
		r.add(k.Name, value, cells...)
		return
	}
	for _, cell := range cells {
		r.add(k.Name, value, cell)
	}
}

// assignPointer makes a little killer of an arrow and the number nearest to its tail.
func (r *reader) assignPointer(d *drawing) {
	tail, tip := d.points[0], d.points[1]
	at, rows, cols := tail.cell(), cmp.Compare(round(100*tip.row), round(100*tail.row)), cmp.Compare(round(100*tip.col), round(100*tail.col))
	next := puzzle.Cell{Row: at.Row + rows, Col: at.Col + cols}
	direction, _ := board.Heading(at, next)
	var sum *drawing
	for _, other := range r.drawings {
		if other.isMark() && number(other.text) > 0 && other.points[0].cell() == at && (sum == nil || other.points[0].distance(tail) < sum.points[0].distance(tail)) {
			sum = other
		}
	}
	if r.require(sum != nil && rows*cols != 0 && r.isInside(next)) {
		r.explain(sum)
		r.add("little-killer", puzzle.List(puzzle.Word(direction.String()), puzzle.Number(number(sum.text))), at)
	}
}

// assignAreas takes each cage, or each patch of colour, for an extra region or a copy of the first.
// As many cells as a row has are one region, however they lie.
func (r *reader) assignAreas(g *group, name string) {
	patchOf, count := make([]int, r.grid.Size), 0
	for i, d := range g.members {
		for _, cell := range d.cells() {
			if !r.require(r.isInside(cell) && d.text == "") {
				return
			}
			if count++; d.shape == "fill" {
				i = 0
			}
			patchOf[r.grid.IndexOf(cell)] = i + 1
		}
	}
	patches := r.grid.Components(func(cell int) bool { return patchOf[cell] > 0 }, func(a, b int) bool { return patchOf[a] == patchOf[b] })
	if name == "extra-region" && count == r.grid.Width {
		patches = [][]int{slices.Concat(patches...)}
	}
	var first []puzzle.Cell
	for _, patch := range patches {
		var cells []puzzle.Cell
		for _, cell := range patch {
			cells = append(cells, r.grid.Name(cell))
		}
		board.SortCells(cells)
		switch {
		case name == "extra-region" && r.require(len(cells) > 1 && len(cells) <= r.grid.Width):
			r.add(name, puzzle.Value{}, cells...)
		case first == nil:
			first = cells
			r.require(len(patches) > 1)
		case r.require(slices.EqualFunc(first, cells, func(a, b puzzle.Cell) bool {
			return b.Row-a.Row == cells[0].Row-first[0].Row && b.Col-a.Col == cells[0].Col-first[0].Col
		})):
			r.add(name, puzzle.Value{}, slices.Concat(first, cells)...)
		}
	}
}

// markedEnds returns the ends of a line that bear a bulb in its colour, or else those that bear any mark, if both do.
func (r *reader) markedEnds(d *drawing) (bulbs []puzzle.Cell) {
	ends := []puzzle.Cell{d.path[0], d.path[len(d.path)-1]}
	for _, end := range ends {
		if r.bulbOn(end, d, false) != nil {
			bulbs = append(bulbs, end)
		}
	}
	if bulbs == nil && r.marksOn(ends[0]) != nil && r.marksOn(ends[1]) != nil {
		return ends
	}
	return bulbs
}

// bulbOn returns the circle in a cell from which a line may start: a hollow one, or one in the line's colour.
func (r *reader) bulbOn(cell puzzle.Cell, line *drawing, isHollow bool) *drawing {
	for _, mark := range r.marksOn(cell) {
		if mark.shape == "circle" && (isHollow && mark.colour == white || !isHollow && colour.Name(mark.colour) == colour.Name(line.colour)) {
			return mark
		}
	}
	return nil
}

func (r *reader) assignLines(g *group, k *kind, value puzzle.Value) {
	var paths [][]puzzle.Cell
	for _, d := range g.members {
		if !r.require(d.path != nil) {
			return
		}
		paths = append(paths, slices.Clone(d.path))
	}
	if k.Ends == 1 {
		r.assignRooted(g, k, paths)
		return
	}
	// These rules see a line whole, so it matters that strokes which meet are one line.
	if lists("renban nabner palindrome zipper region-sum entropic modular", k.Name) {
		paths = r.joined(paths)
	}
	for _, path := range paths {
		if k.Ends == 2 {
			for _, end := range [...]puzzle.Cell{path[0], path[len(path)-1]} {
				marks := r.marksOn(end)
				if hollow := slices.IndexFunc(marks, func(d *drawing) bool { return d.colour == white }); marks != nil {
					r.explain(marks[max(hollow, 0)])
				}
			}
		}
		r.add(k.Name, value, path...)
	}
}

// joined joins the paths that meet end to end. Paths that branch fit no rule that sees a line whole.
func (r *reader) joined(paths [][]puzzle.Cell) (lines [][]puzzle.Cell) {
	for _, path := range paths {
		for range 2 {
			slices.Reverse(path)
			end := path[len(path)-1]
			if i := slices.IndexFunc(lines, func(line []puzzle.Cell) bool { return line[0] == end || line[len(line)-1] == end }); i >= 0 {
				if lines[i][0] != end {
					slices.Reverse(lines[i])
				}
				path, lines = append(path, lines[i][1:]...), slices.Delete(lines, i, i+1)
			}
		}
		lines = append(lines, path)
	}
	for i, line := range lines {
		for j, other := range lines {
			r.require(i == j || !slices.Contains(other, line[0]) && !slices.Contains(other, line[len(line)-1]))
		}
	}
	return lines
}

// assignRooted makes thermometers or arrows, which run from a bulb. A stroke that has none goes on from where it meets
// one that has, or else as it was drawn.
func (r *reader) assignRooted(g *group, k *kind, paths [][]puzzle.Cell) {
	isArrow := k.Name == "arrow"
	var branches [][]puzzle.Cell
	for i, path := range paths {
		bulbAt := func(cell puzzle.Cell) *drawing { return r.bulbOn(cell, g.members[i], isArrow) }
		hasBulb := func(cell puzzle.Cell) bool { return bulbAt(cell) != nil }
		at := slices.IndexFunc(path, hasBulb)
		if at < 0 || at > 0 && g.members[i].shape == "arrow" {
			branches = append(branches, path)
			continue
		}
		r.require(isArrow || !slices.ContainsFunc(path[at+1:], hasBulb))
		bulb, back := bulbAt(path[at]), slices.Clone(path[:at+1])
		r.explain(bulb)
		slices.Reverse(back)
		for _, arm := range [...][]puzzle.Cell{back, path[at:]} {
			if pill := bulb.covered(); len(arm) > 1 && isArrow {
				r.addArrow(pill, slices.DeleteFunc(slices.Clone(arm), func(c puzzle.Cell) bool { return slices.Contains(pill, c) }))
			} else if len(arm) > 1 {
				r.add(k.Name, puzzle.Value{}, arm...)
			}
		}
	}
	for _, branch := range branches {
		r.addBranch(k, branch, g.members[0].shape == "arrow")
	}
}

func (r *reader) addBranch(k *kind, branch []puzzle.Cell, hasHead bool) {
	for range 2 {
		for _, stem := range r.Puzzle.Clues {
			if at := slices.Index(stem.At, branch[0]); at >= 0 && strings.TrimPrefix(stem.Kind, "pill-") == k.Name {
				r.add(stem.Kind, stem.Value, slices.Concat(stem.At[:max(at+1, board.NumberOr(stem.Value, 0))], branch[1:])...)
				return
			}
		}
		if !hasHead {
			slices.Reverse(branch)
		}
	}
	r.add(k.Name, puzzle.Value{}, branch...)
}
