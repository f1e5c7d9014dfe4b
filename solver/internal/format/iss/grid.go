package iss

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// The solver's own limits.
const (
	longestSide = 16
	mostCells   = 1000
)

// singular lists the constraints of which a puzzle has one at most.
var singular = []string{"Shape", "RegionSize", "Jigsaw", "FullRankTies"}

// labels names the group whose cells say which region of a chaos construction each cell of the grid is in.
const labels = "CC"

// group is the grid, or a block of further cells below it.
type group struct {
	name  string
	width int
	cells []puzzle.Cell
}

// addGroup leaves a row of holes above each group but the first.
func (r *reader) addGroup(name string, count, width int) {
	if r.cellCount += count; count < 1 || width < 1 || width > longestSide || r.cellCount > mostCells || r.group(name) != nil {
		r.fail("a name may be used once, a row may have %d cells, and a puzzle %d", longestSide, mostCells)
		return
	}
	g, top := &group{name: name, width: width}, r.Height+1+min(len(r.groups), 1)
	for i := range count {
		cell := puzzle.Cell{Row: top + i/width, Col: 1 + i%width}
		g.cells, r.groupOf[cell] = append(g.cells, cell), g
		r.Width, r.Height = max(r.Width, cell.Col), cell.Row
		switch {
		case name == "":
			r.named["R"+strconv.FormatInt(int64(cell.Row), 17)+"C"+strconv.FormatInt(int64(cell.Col), 17)] = cell
		case count == 1:
			r.named[name] = cell
		default:
			r.named[name+strconv.Itoa(i+1)] = cell
		}
	}
	r.groups = append(r.groups, g)
}

func (r *reader) group(name string) *group {
	if at := slices.IndexFunc(r.groups, func(g *group) bool { return g.name == name }); at >= 0 {
		return r.groups[at]
	}
	return nil
}

// readShape reads Shape~rows x columns~digits~type.
func (r *reader) readShape(t *term) {
	rows, columns, _ := strings.Cut(t.arg(0), "x")
	r.rows, r.columns = r.number(rows), r.number(columns)
	r.lowest, r.highest = 1, max(r.rows, r.columns)
	if from, to, isRange := strings.Cut(t.arg(1), "-"); isRange {
		r.lowest, r.highest = r.number(from), r.number(to)
	} else if from != "" {
		r.highest = r.number(from)
	}
	r.facts["lines"] = t.arg(2) != "Raw"
	if min(r.rows, r.columns, r.digits()) < 1 || max(r.rows, r.columns, r.digits()) > longestSide || r.lowest > 1 ||
		!slices.Contains([]string{"", "Sudoku", "Raw"}, t.arg(2)) || len(t.args) > 3 {
		r.fail("expected a Sudoku or Raw grid of up to 16x16, with up to 16 digits from 0 or 1")
	}
}

func (r *reader) digits() int { return r.highest - r.lowest + 1 }

// readBoard reads the terms that shape the board, on which all the others depend.
func (r *reader) readBoard(terms []*term) {
	last := map[string]*term{}
	for _, r.term = range terms {
		name := r.term.name
		if other := last[name]; other != nil && slices.Contains(singular, name) && !slices.Equal(other.args, r.term.args) {
			r.fail("there is another %s; remove one of them", name)
		}
		last[name] = r.term
	}
	r.term = cmp.Or(last["Shape"], &term{args: []string{"9x9"}})
	if r.readShape(r.term); r.err != nil {
		return
	}
	r.addGroup("", r.rows*r.columns, r.columns)
	r.regionSize, r.windowSize = max(r.rows, r.columns), r.digits()
	if r.term = last["RegionSize"]; r.term != nil {
		r.regionSize = r.number(r.term.arg(0))
		r.windowSize = r.regionSize
	}
	for _, r.term = range terms {
		r.readGroups(r.term)
	}
	if last["NoBoxes"] == nil && r.facts["lines"] {
		r.Regions = r.blocks(r.regionSize, 0)
	}
	r.facts["boxes"] = r.Regions != nil
	r.facts["regions"] = r.facts["boxes"] || last["Jigsaw"] != nil
	r.facts["one set of regions"] = !r.facts["boxes"] || last["Jigsaw"] == nil
	r.facts["grid alone"] = len(r.groups) == 1
	r.facts["square"] = r.rows == r.columns
	r.facts["usual"] = r.facts["grid alone"] && r.facts["square"] && r.facts["lines"] && r.lowest == 1 && r.highest == r.rows
	r.facts["1 to 9"] = r.lowest == 1 && r.highest == 9
	r.facts["nine digits"] = r.digits() == 9
	r.facts["all digits"] = r.digits() == r.columns
	r.facts["decimal"] = r.highest <= 9
	r.facts["0 to N"] = r.lowest == 0 && r.highest == r.rows && r.regionSize == r.rows
	r.facts["chaos"] = r.group(labels) != nil
	r.facts["chaos fits"] = r.regionSize > 1 && r.rows*r.columns%r.regionSize == 0 && r.rows*r.columns/r.regionSize <= r.digits()
	r.facts["no chaos"] = !r.facts["chaos"]
	r.facts["no dots"] = !mentions(terms, "WhiteDot", "BlackDot")
}

func mentions(terms []*term, names ...string) bool {
	return slices.ContainsFunc(terms, func(t *term) bool { return slices.Contains(names, t.name) || mentions(t.children, names...) })
}

func (r *reader) readGroups(t *term) {
	switch t.name {
	case "Var":
		size := strings.Split(cmp.Or(t.arg(2), "1"), "x")
		count, width := r.number(size[0]), r.columns
		if len(size) > 1 {
			width = r.number(size[1])
			count *= min(width, mostCells)
		}
		r.addGroup("V"+t.arg(0), count, width)
	case "ChaosConstruction":
		r.addGroup(labels, r.rows*r.columns, r.columns)
	case "Doppelganger":
		// The digit that each row, each column and each box lacks.
		_, boxWidth := r.boxSize(r.rows)
		r.addGroup("DGC", r.rows, r.columns)
		r.addGroup("DGR", r.rows, r.columns)
		r.addGroup("DGB", r.rows, max(boxWidth, 1))
	}
}

// boxSize returns the squarest box of so many cells that tiles the grid, or zeros.
func (r *reader) boxSize(cells int) (height, width int) {
	for short := longestSide; short >= 2; short-- {
		long := cells / short
		switch {
		case long < short || short*long != cells:
		case r.rows%short == 0 && r.columns%long == 0:
			return short, long
		case r.rows%long == 0 && r.columns%short == 0:
			return long, short
		}
	}
	return 0, 0
}

// blocks returns the boxes of so many cells, with a gap before each.
func (r *reader) blocks(cells, gap int) (blocks [][]puzzle.Cell) {
	height, width := r.boxSize(cells)
	for top := gap; height > 0 && top+height+gap <= r.rows; top += height + gap {
		for left := gap; left+width+gap <= r.columns; left += width + gap {
			var block []puzzle.Cell
			for i := range cells {
				block = append(block, puzzle.Cell{Row: top + i/width + 1, Col: left + i%width + 1})
			}
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// jigsaw returns the pieces of a layout. One label may mark the cells that are in no piece.
func (r *reader) jigsaw(layout string) (pieces [][]puzzle.Cell) {
	if len(layout) != r.rows*r.columns {
		r.fail("expected a label for each of the %d cells", r.rows*r.columns)
		return nil
	}
	var byLabel [256][]puzzle.Cell
	for i, cell := range r.groups[0].cells {
		byLabel[layout[i]] = append(byLabel[layout[i]], cell)
	}
	others := 0
	for _, piece := range byLabel {
		if len(piece) == r.regionSize && len(piece) < len(layout) {
			pieces = append(pieces, piece)
		} else if len(piece) > 0 {
			others++
		}
	}
	if others > 1 {
		r.fail("each piece must have %d cells", r.regionSize)
	}
	return pieces
}

// cell finds a cell by name, moved as a Replicate asks.
func (r *reader) cell(name string) puzzle.Cell {
	if len(name) == 4 && strings.EqualFold(name[:1]+name[2:3], "RC") {
		name = "R" + strings.ToLower(name[1:2]) + "C" + strings.ToLower(name[3:])
	}
	cell, found := r.named[name]
	moved := puzzle.Cell{Row: cell.Row + r.shift.Row, Col: cell.Col + r.shift.Col}
	if !found || r.groupOf[moved] != r.groupOf[cell] || r.replicated != nil && r.replicated != r.groupOf[cell] {
		r.fail("%.20q is no cell of the board, or a Replicate moves it off", name)
		return r.groups[0].cells[0]
	}
	return moved
}

func (r *reader) cells(names []string) (cells []puzzle.Cell) {
	for _, name := range names {
		cells = append(cells, r.cell(name))
	}
	return cells
}

// ray returns the cells of the grid that lie beyond a place, in one direction.
func (r *reader) ray(from puzzle.Cell, rows, columns int) (cells []puzzle.Cell) {
	for {
		if from = (puzzle.Cell{Row: from.Row + rows, Col: from.Col + columns}); r.groupOf[from] != r.groups[0] {
			return cells
		}
		cells = append(cells, from)
	}
}

func (r *reader) holes() (holes []puzzle.Cell) {
	for i := range r.Width * r.Height {
		if cell := (puzzle.Cell{Row: 1 + i/r.Width, Col: 1 + i%r.Width}); r.groupOf[cell] == nil {
			holes = append(holes, cell)
		}
	}
	return holes
}
