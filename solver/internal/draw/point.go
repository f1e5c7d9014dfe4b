package draw

import (
	"math"
	"strconv"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

type point struct{ x, y float64 }

func (p point) plus(x, y float64) point { return point{p.x + x, p.y + y} }

// step moves in a direction. A diagonal step covers the distance along both axes.
func (p point) step(d board.Direction, distance float64) point {
	rows, cols := d.Step()
	return p.plus(float64(cols)*distance, float64(rows)*distance)
}

// toward moves a share of the way to another point.
func (p point) toward(q point, share float64) point { return p.plus((q.x-p.x)*share, (q.y-p.y)*share) }

// across returns a step of length 1 at right angles to the way to another point.
func (p point) across(q point) point {
	length := math.Hypot(q.x-p.x, q.y-p.y)
	if length == 0 {
		return point{1, 0}
	}
	return point{(p.y - q.y) / length, (q.x - p.x) / length}
}

func (p point) String() string { return decimal(p.x) + " " + decimal(p.y) }

func decimal(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100+0, 'f', -1, 64) }

// degrees returns the turn that takes up to a direction.
func degrees(d board.Direction) float64 { return float64(d&3)*90 + float64(d>>2)*45 }

// polyline returns path data that joins points.
func polyline(points ...point) string {
	data := make([]byte, 0, 12*len(points))
	for i, p := range points {
		data = append(append(data, "ML"[min(i, 1)]), p.String()...)
	}
	return string(data)
}

// box returns path data for a square.
func box(at point, radius float64) string {
	side := decimal(2 * radius)
	return "M" + at.plus(-radius, -radius).String() + "h" + side + "v" + side + "h-" + side + "z"
}

// side returns path data for the side of a cell.
func side(centre point, d board.Direction) string {
	mid := centre.step(d, half)
	return polyline(mid.step(d.Clockwise(), -half), mid.step(d.Clockwise(), half))
}
