package sudokupad

import (
	"math"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// dropTwins explains each drawing that only pictures a clue, an option or the grid.
func (r *reader) dropTwins() {
	// A step of a line has one picture, so a second line in another colour is a second rule. A script's own goes first.
	var steps []step
	for _, clue := range r.Puzzle.Clues {
		if k := kindNamed(clue.Kind); k != nil && k.Script != "" && k.isLine() {
			for i := 1; i < len(clue.At); i++ {
				steps = append(steps, step{place: puzzle.Between(clue.At[i-1], clue.At[i])})
			}
		}
	}
	for _, isScripted := range [...]bool{true, false} {
		for _, d := range r.drawings {
			if d.isScripted == isScripted && !d.isExplained {
				d.isExplained = d.shape == "line" && (claim(steps, d) || r.isGridLine(d) || r.uses(r.diagonal(d))) || r.picturesClues(d)
			}
		}
	}
}

// step is one step of a clue's line, with the colour of the drawing that pictures it.
type step struct {
	place  puzzle.Place
	colour string
}

// claim takes the steps that a line pictures, if all are to be had.
func claim(steps []step, d *drawing) bool {
	var claimed []int
	for i := 1; i < len(d.path); i++ {
		place := puzzle.Between(d.path[i-1], d.path[i])
		at := slices.IndexFunc(steps, func(s step) bool { return s.place == place && (s.colour == "" || s.colour == d.colour) })
		if claimed = append(claimed, at); at < 0 {
			return false
		}
	}
	for _, at := range claimed {
		steps[at].colour = d.colour
	}
	return claimed != nil
}

// diagonal returns the option of the diagonal that a line runs along from corner to corner, or "".
func (r *reader) diagonal(d *drawing) string {
	for i, option := range vocabulary().Options[:2] {
		off := func(p point) bool {
			return math.Abs([...]float64{p.row + p.col - float64(r.grid.Width+1), p.row - p.col}[i]) > 0.1
		}
		if d.shape == "line" && d.points[0].distance(d.points[len(d.points)-1]) > float64(r.grid.Width)-1.1 && !slices.ContainsFunc(d.points, off) {
			return option.Name
		}
	}
	return ""
}

// isGridLine reports whether a line only draws the grid: it keeps to the borders of regions, or crosses the whole board.
func (r *reader) isGridLine(d *drawing) bool {
	region := func(row, col float64) int {
		if cell := r.grid.IndexOf(point{row, col}.cell()); cell != board.None {
			return r.regionOf[cell]
		}
		return board.None
	}
	for i, to := range d.points[1:] {
		from := d.points[i]
		length := from.distance(to)
		if math.Abs(from.distance(centres(from.cell())[0])-0.5) > 0.05 || from.row != to.row && from.col != to.col {
			return false
		}
		for along := 0.5; along < length && length < float64(r.grid.Width); along++ {
			down, across := (to.row-from.row)/length, (to.col-from.col)/length
			row, col := from.row+along*down, from.col+along*across
			if one := region(row+across/4, col+down/4); one != board.None && one == region(row-across/4, col-down/4) {
				return false
			}
		}
		if ends := to.round(); len(ends) != 2 || ends[0].Row == ends[1].Row || ends[0].Col == ends[1].Col {
			return false
		}
	}
	return true
}

// picturesClues reports whether each cell of a drawing has a clue of which it could be the picture.
func (r *reader) picturesClues(d *drawing) bool {
	cells := d.cells()
	for _, cell := range cells {
		if !slices.ContainsFunc(r.Puzzle.Clues, func(c puzzle.Clue) bool { return slices.Contains(c.At, cell) && d.pictures(c, cells) }) {
			return false
		}
	}
	return true
}

// pictures is asked of a clue that shares one of the drawing's cells.
func (d *drawing) pictures(c puzzle.Clue, cells []puzzle.Cell) bool {
	k := kindNamed(c.Kind)
	if k == nil {
		return false
	}
	isArea := strings.HasSuffix(k.Name, "index") || lists("clone extra-region minimum maximum", k.Name)
	switch greater := d.greaterFirst(); {
	case greater != nil:
		// f-puzzles has no inequality, so setters hide a short thermometer under the sign.
		slices.Reverse(greater)
		return k.Name == "thermometer" && slices.Equal(c.At, greater) || k.Name == "inequality" && c.At[0] == greater[1] && slices.Contains(c.At, greater[0])
	case d.shape == "fill" || d.shape == "cage":
		return isArea && d.text == ""
	case !d.isMark() || k.Script == "" || len(cells) > 1:
		return false
	case k.isLine():
		isEnd := k.Ends > 0 && cells[0] == c.At[0] || k.Ends > 1 && cells[0] == c.At[len(c.At)-1]
		return d.isScripted || d.text == "" && isEnd
	}
	return d.isScripted || lists("x-sum skyscraper", k.Name) && (d.text == "" || d.text == c.Value.String())
}
