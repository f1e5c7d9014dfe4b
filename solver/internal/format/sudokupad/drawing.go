package sudokupad

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// point is a place on the board, where r2c3 has its centre at 2, 3.
type point struct{ row, col float64 }

func centres(cells ...puzzle.Cell) (points []point) {
	for _, cell := range cells {
		points = append(points, point{float64(cell.Row), float64(cell.Col)})
	}
	return points
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }

func (p point) cell() puzzle.Cell { return puzzle.Cell{Row: round(p.row), Col: round(p.col)} }

func (p point) distance(q point) float64 { return max(math.Abs(p.row-q.row), math.Abs(p.col-q.col)) }

// round returns the cell that a point is in, the two on whose side it is, or the two that a corner's clue names.
func (p point) round() []puzzle.Cell {
	const slack = 0.24
	return slices.Compact([]puzzle.Cell{point{p.row - slack, p.col - slack}.cell(), point{p.row + slack, p.col + slack}.cell()})
}

func places(cells []puzzle.Cell) (all []puzzle.Place) {
	for _, cell := range cells {
		all = append(all, puzzle.At(cell))
	}
	return all
}

// drawing is something on the board that names no rule.
type drawing struct {
	// shape is line, arrow, pointer (an arrow outside the board), sign (a chevron), cage, fill, or one of
	// the marks, which stand at one point: circle, square, diamond and text.
	shape, colour, text  string
	width, height, angle float64
	points               []point
	// path holds the cells along a line or an arrow, if it runs through their centres.
	path []puzzle.Cell
	// isScripted says that a user script drew it, to picture a constraint of its own.
	isScripted bool
	// isExplained says that a clue accounts for it.
	isExplained bool
}

func (d *drawing) isMark() bool { return lists("circle square diamond text", d.shape) }

// cells returns those that the drawing touches.
func (d *drawing) cells() (cells []puzzle.Cell) {
	switch {
	case d.path != nil:
		return d.path
	case d.shape == "sign":
		return d.points[1].round()
	case d.isMark():
		return d.points[0].round()
	}
	for _, p := range d.points {
		cells = append(cells, p.cell())
	}
	return cells
}

// covered returns the cells whose centres lie under a mark.
func (d *drawing) covered() (cells []puzzle.Cell) {
	p, down, across := d.points[0], min(d.height, maxSide)/2, min(d.width, maxSide)/2
	if round(d.angle)%180 != 0 && round(d.angle)%90 == 0 {
		down, across = across, down
	}
	for row := math.Ceil(p.row - down + 0.1); row < p.row+down; row++ {
		for col := math.Ceil(p.col - across + 0.1); col < p.col+across; col++ {
			cells = append(cells, point{row, col}.cell())
		}
	}
	return cells
}

// draw keeps a drawing, unless it cannot be seen.
func (r *reader) draw(d drawing) {
	isStroke := d.shape == "line" || d.shape == "arrow"
	if len(d.points) == 0 || d.colour == "" || d.shape == "text" && d.text == "" || d.shape == "fill" && d.colour == white || isStroke && len(d.points) < 2 {
		return
	}
	if isStroke {
		r.trace(&d)
	}
	// A bulb is drawn once for each line that starts in it.
	repeats := func(other *drawing) bool {
		return other.points[0] == d.points[0] && other.shape == d.shape && other.colour == d.colour && other.width == d.width && other.text == d.text
	}
	if r.hasRoomFor(len(d.points)+len(d.path)) && (!lists("circle square diamond", d.shape) || !slices.ContainsFunc(r.drawings, repeats)) {
		r.drawings = append(r.drawings, &d)
	}
}

// drawMark draws a circle, a rectangle or a text amid its points. Its colour is that of its outline, so far.
func (r *reader) drawMark(d drawing, fill string) {
	if len(d.points) == 0 || d.text == "💡" {
		return
	}
	var middle point
	for _, p := range d.points {
		middle = point{middle.row + p.row/float64(len(d.points)), middle.col + p.col/float64(len(d.points))}
	}
	d.points = []point{middle}
	isHollow := fill == "" || fill == white
	switch {
	case d.text == "◯":
		d.shape, d.colour, d.text, d.width, d.height = "circle", white, "", 0.8, 0.8
	case d.text == "▯":
		d.shape, d.colour, d.text, d.width, d.height = "square", white, "", 0.8, 0.8
	case d.shape == "text" || isHollow && (d.colour == "" || d.colour == white) || d.width == 0:
		d.shape, d.colour = "text", black
	case isHollow:
		d.colour = white
	default:
		d.colour = fill
	}
	if d.shape == "rectangle" {
		switch {
		case round(d.angle)%90 != 0:
			d.shape = "diamond"
		case !isHollow && d.text == "" && min(d.width, d.height) > 0.95 && d.covered() != nil:
			d.shape, d.points = "fill", centres(d.covered()...)
		default:
			d.shape = "square"
		}
	}
	r.draw(d)
}

// trace finds what a stroke runs through. Its ends may stop short of their cells' centres, and its bends stray a little.
func (r *reader) trace(d *drawing) {
	first, last := d.points[0], d.points[len(d.points)-1]
	switch {
	case d.shape == "line" && len(d.points) == 3 && first.distance(last) < 0.5 && first.distance(d.points[1]) < 0.4:
		d.shape = "sign"
		return
	case d.shape == "arrow" && len(d.points) == 2 && !r.isInside(first.cell()) && first.distance(last) < 0.9:
		d.shape = "pointer"
		return
	}
	path := []puzzle.Cell{first.cell()}
	for i, p := range d.points {
		at, to, slack := path[len(path)-1], p.cell(), 0.3
		if i == 0 || i == len(d.points)-1 {
			slack = 0.47
		}
		rows, cols := to.Row-at.Row, to.Col-at.Col
		if p.distance(centres(to)[0]) > slack || !r.isInside(to) || rows*cols != 0 && rows*rows != cols*cols {
			return
		}
		for at != to {
			at = puzzle.Cell{Row: at.Row + cmp.Compare(rows, 0), Col: at.Col + cmp.Compare(cols, 0)}
			path = append(path, at)
		}
	}
	if len(path) > 1 {
		d.path = path
	}
}

// marksOn returns the unlabelled circles and the like that cover a cell, as a bulb or a pill does.
func (r *reader) marksOn(cell puzzle.Cell) (marks []*drawing) {
	centre := centres(cell)[0]
	for _, d := range r.drawings {
		if d.points[0].distance(centre) < 1.1 && d.text == "" && d.isMark() && slices.Contains(d.covered(), cell) {
			marks = append(marks, d)
		}
	}
	return marks
}

// site returns the sort of place at which a mark or a sign stands.
func (r *reader) site(d *drawing) board.Site {
	switch cells := d.cells(); {
	case !d.isMark() && d.shape != "sign":
		return ""
	case !r.isInside(cells[0]) || !r.isInside(cells[len(cells)-1]):
		return board.Outside
	case len(cells) == 1:
		return board.InCell
	case cells[0].Row == cells[1].Row || cells[0].Col == cells[1].Col:
		return board.OnSide
	}
	return board.OnCorner
}

// greaterFirst returns the cells of an inequality sign, or nil if the drawing is none.
func (d *drawing) greaterFirst() []puzzle.Cell {
	cells := slices.Clone(d.cells())
	var toward point
	if d.shape == "sign" {
		a, tip, b := d.points[0], d.points[1], d.points[2]
		toward = point{2*tip.row - a.row - b.row, 2*tip.col - a.col - b.col}
	} else if turns := slices.Index([]string{">", "∨", "<", "∧", "＞", "v", "＜", "^"}, d.text); turns >= 0 {
		toward = [...]point{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}[(turns+round(d.angle/90))&3]
	}
	if len(cells) != 2 {
		return nil
	}
	along := toward.row*float64(cells[1].Row-cells[0].Row) + toward.col*float64(cells[1].Col-cells[0].Col)
	if math.Abs(along) <= toward.distance(point{})/2 {
		return nil
	}
	if along < 0 {
		slices.Reverse(cells)
	}
	return cells
}
