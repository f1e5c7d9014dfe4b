package penpa

import (
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// stateSeen returns the state that looks like what is seen, if there is one.
func (r *reader) stateSeen(seen look) puzzle.Value {
	value, least := puzzle.Value{}, unlike
	if number := parseNumber(seen.text); r.layout.Numbers != nil && !number.IsUnknown() && !number.IsZero() {
		value, least = number, 0
	}
	for _, name := range r.layout.Cells {
		own := stateLook(r.layout, puzzle.Word(name))
		d := distance(own, seen)
		if isBlank(r.layout, name) && (seen == look{fill: "green"} || seen == look{figure: "cross"}) {
			d = 1
		} else if own == (look{}) {
			continue
		}
		if d < least {
			value, least = puzzle.Word(name), d
		}
	}
	return value
}

func isBlank(layout *board.Layout, state string) bool {
	return state == layout.Blank || state == "unshaded" || state == "empty"
}

// marksOf keeps what was drawn that is a mark of the genre. The rest is a player's notes.
func (r *reader) marksOf(d *drawing) (marks puzzle.Marks) {
	for _, point := range d.points() {
		if at, state := d.place(point), r.stateSeen(*d.looks[point]); at.IsCell() && d.onBoard(at.From) && !state.IsZero() {
			marks.Cells = append(marks.Cells, puzzle.Mark{Place: at, Value: state})
		}
	}
	if r.layout.Lines != "" {
		marks.Lines = d.lines
	}
	if r.layout.Borders != "" {
		marks.Borders = d.edges
	}
	return marks
}

// The lists of a stored solution.
const (
	storedShading = 0
	storedLines   = 1
	storedEdges   = 2
	storedNumbers = 4
)

// storedSolution reads what a link checks a player's answer against: its shading, lines, edges and numbers.
// The setter chooses which of them are checked, so it may be a part of the answer or nothing.
func (r *reader) storedSolution(packed string) puzzle.Marks {
	lists, _ := inflateJSON(packed)
	d := newDrawing(r.problem.canvas)
	for sort, list := range lists.Items {
		for _, item := range list.Items[:min(len(list.Items), 4*puzzle.MaxClues)] {
			points, value := item.Text, ""
			if last := strings.LastIndexByte(points, ','); last >= 0 {
				points, value = points[:last], points[last+1:]
			}
			switch sort {
			case storedShading:
				d.readMark("surface", points, jsontree.Node{Kind: jsontree.Number, Number: darkGrey})
			case storedLines, storedEdges:
				style := jsontree.Node{Kind: jsontree.Number, Number: greenStroke}
				if value == "2" {
					style.Number = doubleStroke
				}
				d.readMark([...]string{storedLines: "line", storedEdges: "lineE"}[sort], points, style)
			case storedNumbers:
				if point, err := strconv.Atoi(points); err == nil && point >= 0 && point < d.block() {
					d.at(point).text = value
				}
			}
		}
	}
	return r.marksOf(d)
}
