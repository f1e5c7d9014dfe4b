package draw

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

func (s *scene) read(clue *board.Clue) reading {
	kind := clue.Type
	sym := symbolOr(kind.Draw, "none")
	holds := content{letters: sym.is("letters")}
	holds.add(clue.Value, kind.Value, &s.Layout.Look, kind.Draw == "")
	if kind.Draw == "" {
		sym = symbolOr(defaultForClue(kind, holds), "")
	}
	for i, text := range holds.texts {
		if text == "0" && sym.is("wild") {
			holds.texts[i] = "∗"
		}
	}
	if _, isNumber := clue.Value.Number(); sym.is("halves") && isNumber {
		holds.texts[0] += "½"
	} else if sym.is("halves") || sym.is("silent") {
		holds.texts = nil
	}
	return reading{clue, slices.Concat(holds.symbols, sym), holds}
}

func (s *scene) drawClue(r *reading) {
	at := spot{content: r.content, value: r.Value, at: centre(r.At[0]), cell: r.Cell, scale: 1, room: 1}
	switch r.Type.At {
	case board.OnArea, board.OnCells, board.OnPath:
		s.drawSpread(r, at)
	case board.Outside:
		s.drawOutside(r.Clue, r.symbol, &at)
	case board.OnSide, board.OnCorner, board.OnPoint:
		last := r.At[len(r.At)-1]
		at.at, at.cell, at.scale = middle(r.At[0], last), board.None, scaleBetween(r.Clue, r.symbol, r.content)
		at.facing, at.between = board.Heading(r.At[0], last)
		if s.moveOver(r, &at); s.squeezed {
			return
		}
		at.room = at.scale
		s.include(at.at, half/2)
		s.drawFigures(r.symbol, &at)
		s.writeAt(&at)
	default:
		if r.Type.At == board.InRoom && r.Type.Value == nil && r.has("fill") {
			s.tintRoom(r)
		} else if s.drawInCell(r.symbol, &at) {
			s.writeInCell(&at, r.symbol)
		}
	}
}

func (s *scene) tintRoom(r *reading) {
	for _, cell := range r.Cells {
		at := s.spotIn(cell)
		s.drawFigures(r.symbol, &at)
	}
}

// drawInCell draws a clue's figures in a cell, and reports whether there was room for them.
func (s *scene) drawInCell(sym symbol, at *spot) bool {
	if f := sym.figureInMiddle(); f != nil {
		at.scale = s.nest(at.cell, f.scale(), f.isPlain()) / f.scale()
	}
	if at.scale > 0 {
		s.drawFigures(sym, at)
	}
	return at.scale > 0
}

// scaleBetween returns the size of a clue on a side, corner or point, which grows with what it holds.
func scaleBetween(clue *board.Clue, sym symbol, holds content) float64 {
	switch {
	case len(holds.texts) > 2:
		return 0.85
	case len(holds.texts) > 0 && clue.Type.At == board.OnCorner:
		return 0.75
	case len(holds.texts) > 0, sym.label() != "":
		return 0.62
	case sym.is("small"), sym.is("tiny"):
		return 0.55
	case clue.Type.At == board.OnSide:
		return 0.36
	}
	return 0.46
}

// writeInCell writes a clue's text, in the corner if another clue or the answer needs the middle.
func (s *scene) writeInCell(at *spot, sym symbol) {
	if len(at.texts) == 0 {
		return
	}
	answer, c := s.marks[at.cell], &s.cells[at.cell]
	_, numbered := answer.value.Number()
	isNeeded := numbered && !answer.value.Equal(at.value) || answer.value.IsList() && answer.tone != faint
	if sym.is("corner") || isNeeded || c.taken || c.solid && sym.figureInMiddle() == nil {
		size := 14.0
		if c.taken || isNeeded && len(at.texts) > 1 {
			size = 9
		} else if s.Layout.Numbers == nil && s.Layout.Lines == "" && !isNeeded && !c.solid {
			size = 19 // no answer needs the middle
		}
		s.writeInCorner(at, size, false)
		return
	}
	c.taken = true
	s.writeAt(at)
}

func (s *scene) drawOutside(clue *board.Clue, sym symbol, at *spot) {
	place := clue.At[0]
	_, inward := s.EdgeOf(place)
	isList := clue.Type.Value != nil && clue.Type.Value.Type == "list" && len(at.directions) == 0
	if isList && s.depth[place] > 0 {
		s.layer = labels // a stroke keeps the list from running on from the clue before it
		s.stamp("M-12 0h24", at.at.step(inward, half-s.depth[place]-2), 1, degrees(inward), paint{stroke: quiet, width: 1})
	}
	if isList {
		s.writeOutward(at.texts, place, inward)
		return
	}
	at.at, at.room = at.at.step(inward, -s.depth[place]), 0.88
	at.facing = inward
	s.depth[place] += Unit
	s.include(at.at, half-4)
	s.drawFigures(sym, at)
	s.writeAt(at)
}
