package draw

import (
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

func (s *scene) drawGrid(margins bool) {
	corner := point{float64(s.Width * Unit), float64(s.Height * Unit)}
	s.include(corner, 0)
	if margins {
		s.leaveMargins(corner)
	}
	s.layer = bands
	s.drawOptions(corner)
	s.layer = rulings
	switch style := gridStyle(s.Layout); style {
	case "dots":
		s.drawLattice(point{}, s.Width+1, s.Height+1, paint{stroke: ink, width: 4.5})
	case "points":
		s.drawLattice(point{half, half}, s.Width, s.Height, paint{stroke: ruling, width: 4})
	case "solid", "dashed":
		s.drawRulings(corner, style == "dashed")
	}
	var walls strings.Builder
	for cell := range s.Size {
		for _, d := range [...]board.Direction{board.Right, board.Down} {
			if next := s.Next(cell, d); next != board.None && s.RoomOf[cell] != s.RoomOf[next] {
				walls.WriteString(side(s.centreOf(cell), d))
			}
		}
	}
	s.path(walls.String(), paint{stroke: ink, width: 3})
}

func (s *scene) drawLattice(first point, across, down int, dot paint) {
	var data strings.Builder
	for i := range across * down {
		data.WriteString("M" + first.plus(float64(i%across*Unit), float64(i/across*Unit)).String() + "h.01")
	}
	s.path(data.String(), dot)
}

func (s *scene) drawRulings(corner point, dashed bool) {
	var data strings.Builder
	for x := float64(Unit); x < corner.x; x += Unit {
		data.WriteString(polyline(point{x, 0}, point{x, corner.y}))
	}
	for y := float64(Unit); y < corner.y; y += Unit {
		data.WriteString(polyline(point{0, y}, point{corner.x, y}))
	}
	inner, rim := paint{stroke: ruling, width: 1}, paint{stroke: ink, width: 3.2}
	if dashed {
		inner.dashes = "3 5"
	}
	if s.Layout.Borders == "all" {
		rim = inner // a heavy rim would pass for part of the answer
	}
	s.path(data.String(), inner)
	s.path(polyline(point{}, point{corner.x, 0}, corner, point{0, corner.y})+"z", rim)
}

// drawOptions draws the diagonals that options switch on.
func (s *scene) drawOptions(corner point) {
	for _, option := range s.Layout.Options {
		if !s.Option(option.ID).Bool() {
			continue
		}
		for _, f := range symbolOr(s.Layout.Look.Options[option.ID], "none") {
			stroke := paint{stroke: f.colourOr(blue), width: 2.5, dashes: dashes(&f, 3)}
			if f.shape == "slash" || f.shape == "cross" {
				s.path(polyline(point{0, corner.y}, point{corner.x, 0}), stroke)
			}
			if f.shape == "backslash" || f.shape == "cross" {
				s.path(polyline(point{}, corner), stroke)
			}
		}
	}
}

// drawCoordinates writes beyond all else, at the right and the bottom, where clues stand least often.
func (s *scene) drawCoordinates() {
	const size = 9
	s.layer = labels
	beyond := s.to.plus(14, 12)
	for row := 1; row <= s.Height; row++ {
		s.text("r"+strconv.Itoa(row), point{beyond.x, float64(row*Unit - half)}, size, quiet)
	}
	for col := 1; col <= s.Width; col++ {
		s.text("c"+strconv.Itoa(col), point{float64(col*Unit - half), beyond.y}, size, quiet)
	}
}

// leaveMargins makes room on each edge at which a clue may stand.
func (s *scene) leaveMargins(corner point) {
	for i := range s.Layout.Clues {
		kind, reach := &s.Layout.Clues[i], float64(half)
		edges := kind.Edges
		if kind.At == board.Outside {
			edges, reach = kind.OutsideEdges(), Unit
		}
		for _, edge := range edges {
			if edge == "top" || edge == "corners" {
				s.include(point{0, -reach}, 0)
			}
			if edge == "left" || edge == "corners" {
				s.include(point{-reach, 0}, 0)
			}
			if edge == "bottom" || edge == "corners" {
				s.include(corner.plus(0, reach), 0)
			}
			if edge == "right" || edge == "corners" {
				s.include(corner.plus(reach, 0), 0)
			}
		}
	}
}
