package draw

import (
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

const (
	textSize  = 26
	smallText = 11.5
)

// writeAt writes a spot's texts: one large, or several packed as Tapa packs them.
func (s *scene) writeAt(at *spot) {
	s.layer = labels
	count, fill := len(at.texts), s.inkOn(at)
	if at.cell != board.None && at.ground == 0 && len(s.Layers) > 1 {
		at.room *= 0.88
	}
	if count > 0 && at.ground == 0 && s.crossed(at) {
		s.stamp(disc, at.at, 0.8*at.room, 0, paint{fill: s.clearing(at)})
		at.room *= 0.82
	}
	switch {
	case count == 1:
		s.text(at.texts[0], at.at, fitted(at.texts[0], textSize, 31)*at.room, fill)
	case count > 4:
		s.writeTable(at.texts, at.at, 34*at.room, fill)
	case count > 1:
		offsets := [...][4]point{{{-8, -7}, {8, 7}}, {{-10, -7}, {0, 9}, {10, -7}}, {{0, -11}, {-11, 0}, {11, 0}, {0, 11}}}[count-2]
		if at.cell == board.None {
			offsets = [...][4]point{{{-8, 0}, {8, 0}}, {{-7, -7}, {7, -7}, {0, 9}}, {{-7, -8}, {7, -8}, {-7, 8}, {7, 8}}}[count-2]
		}
		size := 23 - 2*float64(count)
		if at.cell == board.None {
			size = 25 - 2*float64(count)
		}
		for i, text := range at.texts {
			s.text(text, at.at.plus(offsets[i].x*at.room, offsets[i].y*at.room), fitted(text, size, 18)*at.room, fill)
		}
	}
}

// crossed reports whether a line of the grid or of the answer runs through a spot.
func (s *scene) crossed(at *spot) bool {
	if at.cell == board.None {
		return at.scale < 1
	}
	c := &s.cells[at.cell]
	return s.visited(at.cell) || c.banded && (c.ground == ink || c.ground == black)
}

// clearing returns the colour that hides the lines behind a spot's text.
func (s *scene) clearing(at *spot) colour {
	switch {
	case at.cell == board.None, s.cells[at.cell].ground == 0:
		return paper
	case s.cells[at.cell].ground == ink && s.cells[at.cell].filled:
		return shade
	}
	return s.cells[at.cell].ground
}

// writeTable packs texts into a square, in reading order.
func (s *scene) writeTable(texts []string, at point, width float64, fill colour) {
	across := 3
	for across*across < len(texts) {
		across++
	}
	pitch, rows := width/float64(across), (len(texts)+across-1)/across
	for i, text := range texts {
		place := at.plus((float64(i%across)-float64(across-1)/2)*pitch, (float64(i/across)-float64(rows-1)/2)*pitch)
		s.text(text, place, fitted(text, pitch, pitch), fill)
	}
}

// writeInCorner writes small in a cell's top left corner, after what is there. With gap, it clears the outlines behind it.
func (s *scene) writeInCorner(at *spot, size float64, gap bool) {
	const room = 35
	text, c := strings.Join(at.texts, " "), &s.cells[at.cell]
	if c.corner > 0 {
		size = smallText
	} else {
		size = fitted(text, size, room)
	}
	width, start := textWidth(text, size), at.at.plus(c.corner-17, -17.5)
	if c.corner > 0 && c.corner+width > room {
		s.squeezed = true
		return
	}
	s.layer, c.corner = labels, c.corner+width+5
	behind := spot{cell: board.None, ground: c.backdrop}
	if !c.isDark() && (gap || c.ground == black || c.ground == white && c.backdrop == 0) {
		s.path("M"+start.plus(-1, -0.5).String()+"h"+decimal(width+2)+"v"+decimal(size+0.5)+"H"+decimal(start.x-1), paint{fill: paper})
		behind.ground = paper
	}
	s.text(text, start.plus(width/2, size/2), size, s.inkOn(&behind))
}

// writeOutward writes a list beside the board, so that it reads from the left or from the top.
func (s *scene) writeOutward(texts []string, place puzzle.Cell, inward board.Direction) {
	const size = 20
	s.layer = labels
	reach := s.depth[place] + 4
	for i := range texts {
		text := texts[i]
		if inward == board.Right || inward == board.Down {
			text = texts[len(texts)-1-i]
		}
		pitch := size + 4.0
		if inward == board.Right || inward == board.Left {
			pitch = textWidth(text, size) + 11
		}
		s.text(text, centre(place).step(inward, half-reach-pitch/2), fitted(text, size, 36), s.tone.ink())
		reach += pitch
	}
	s.depth[place] = reach
}
