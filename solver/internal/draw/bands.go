package draw

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
)

// drawBand draws a broad line, with the bulb or the ends that its figure has.
func (s *scene) drawBand(r *reading, f *figure) {
	points, shares := s.track(r)
	band := paint{stroke: s.solid(f.colourOr(grey)), width: 10 * f.scale()}
	if f.shape == "between" || f.shape == "lockout" {
		band.width /= 2
	}
	if shares {
		band.width = min(band.width, lanePitch-1.5)
	}
	band.dashes = dashes(f, band.width)
	if band.dashes != "" {
		s.path(polyline(points...), paint{stroke: band.stroke, width: 2})
	}
	data := polyline(append(points, points[len(points)-1])...) // the repeated end makes a dot of a single cell
	s.path(data, band)
	if f.is("hollow") {
		s.path(data, paint{stroke: paper, width: band.width * 0.4})
	}
	for _, cell := range r.Cells {
		s.cells[cell].banded = true
	}
	switch f.shape {
	case "thermometer":
		s.drawBulb(r, r.Cell, disc, 1, paint{fill: band.stroke})
	case "between", "lockout":
		body := disc
		if f.shape == "lockout" {
			body = lozenge
		}
		for _, end := range [...]int{r.Cell, r.Cells[len(r.Cells)-1]} {
			s.drawBulb(r, end, body, 1.05, paint{fill: paper, stroke: band.stroke, width: 3})
		}
	}
}

// drawBulb draws the end of a line. Lines of one kind share it, and that of another kind goes inside.
func (s *scene) drawBulb(r *reading, cell int, body string, size float64, p paint) {
	c := &s.cells[cell]
	full := size
	if c.bulb == r.Type {
		size = c.inner
	} else {
		size = s.nest(cell, size, true)
	}
	if (size < full || c.tints > 0) && p.stroke == 0 {
		p.stroke, p.width = quiet, 1
	}
	if size > 0 {
		c.bulb, c.ground = r.Type, p.fill
		s.stamp(body, s.centreOf(cell), size, 0, p)
	}
}

// drawSumArrow draws a circle or pill, and an arrow that leaves it from the cell nearest to the shaft.
func (s *scene) drawSumArrow(r *reading, f *figure) {
	bulb := min(max(1, r.Number), len(r.Cells))
	points, _ := s.track(r)
	stroke := paint{stroke: f.colourOr(ruling), width: 2}
	if f.colour == grey {
		stroke.stroke = ruling
	}
	if last := len(points) - 1; bulb <= last {
		root := bulb - 1
		for i := range bulb {
			if s.Distance(r.Cells[i], r.Cells[bulb]) < s.Distance(r.Cells[root], r.Cells[bulb]) {
				root = i
			}
		}
		shaft := append([]point{points[root]}, points[bulb:]...)
		s.path(polyline(shaft...), stroke)
		d, _ := board.Heading(r.At[last-1], r.At[last])
		s.stamp("M-6 7 0 0 6 7", points[last], 1, degrees(d), stroke)
	}
	if bulb == 1 {
		stroke.fill = paper
		s.drawBulb(r, r.Cell, disc, 1.07, stroke)
		return
	}
	size := 1.07
	for i, cell := range r.Cells[:bulb] {
		if s.cells[cell].bulb != r.Type {
			size = min(size, s.nest(cell, size, true))
		}
		points[i], s.cells[cell].bulb, s.cells[cell].ground = s.centreOf(cell), r.Type, paper
	}
	if size > 0 {
		s.path(polyline(points[:bulb]...), paint{stroke: stroke.stroke, width: 30*size + 2})
		s.path(polyline(points[:bulb]...), paint{stroke: paper, width: 30*size - 2})
	}
}

// drawTag names a line, so that lines differ by more than colour. It is a square patch in the line's own colour,
// since a round white one would pass for a dot.
func (s *scene) drawTag(text string, r *reading, band colour) {
	if text == "" {
		return
	}
	at, found := s.placeTag(r)
	if !found {
		s.squeezed = true
		return
	}
	const size, reach = 8.5, 5.0
	width := max(reach, textWidth(text, size)/2+1)
	s.layer = figures
	s.path(polyline(at.plus(-width, -reach), at.plus(width, -reach), at.plus(width, reach), at.plus(-width, reach))+"z", paint{fill: band})
	s.text(text, at, size, s.inkOn(&spot{cell: board.None, ground: band}))
}

// placeTag finds a free point on a line: the middle of a step as near to its own middle as may be, or else beside that.
func (s *scene) placeTag(r *reading) (at point, found bool) {
	steps := stepsOf(r.Cells)
	for _, share := range [...]float64{0.5, 0.22, 0.78} {
		for i := range steps {
			along := steps[(len(steps)/2+i)%len(steps)]
			at = s.centreOf(along[0]).toward(s.centreOf(along[1]), share)
			if len(s.sharing[at]) == 0 && !s.tagged[at] {
				s.tagged[at] = true
				across, distance := s.aside(r, along)
				return at.plus(across.x*distance, across.y*distance), true
			}
		}
	}
	return at, false
}
