package draw

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// read returns a clue's symbol, and its value taken apart.
func (s *scene) read(clue *board.Clue) (symbol, content) {
	kind := clue.Type
	sym := symbolOr(kind.Draw, "none")
	holds := content{letters: sym.is("letters")}
	holds.add(clue.Value, kind.Value, &s.Layout.Look, kind.Draw == "")
	if kind.Draw == "" {
		sym = symbolOr(defaultForClue(kind, holds), "")
	}
	if sym.is("silent") {
		holds.texts = nil
	}
	return slices.Concat(holds.symbols, sym), holds
}

func (s *scene) drawClue(clue *board.Clue) {
	if clue.Type.At == board.Nowhere {
		return
	}
	sym, holds := s.read(clue)
	at := spot{content: holds, value: clue.Value, at: centre(clue.At[0]), cell: clue.Cell, scale: 1, room: 1}
	switch clue.Type.At {
	case board.OnArea, board.OnCells, board.OnPath:
		s.drawSpread(clue, sym, at)
	case board.Outside:
		s.drawOutside(clue, sym, &at)
	case board.OnSide, board.OnCorner, board.OnPoint:
		last := clue.At[len(clue.At)-1]
		at.at, at.cell, at.scale = middle(clue.At[0], last), board.None, scaleBetween(clue, sym, holds)
		at.facing, at.between = board.Heading(clue.At[0], last)
		at.room = at.scale
		s.include(at.at, half/2)
		s.drawFigures(sym, &at)
		s.writeAt(&at)
	default:
		s.drawFigures(sym, &at)
		s.writeInCell(&at, sym)
	}
}

// scaleBetween returns the size of a clue on a side, corner or point, which grows with what it holds.
func scaleBetween(clue *board.Clue, sym symbol, holds content) float64 {
	switch {
	case len(holds.texts) > 2:
		return 0.85
	case len(holds.texts) > 0 && clue.Type.At == board.OnCorner:
		return 0.75
	case len(holds.texts) > 0, slices.ContainsFunc(sym, func(f figure) bool { return f.label != "" }):
		return 0.62
	case sym.is("small"), sym.is("tiny"):
		return 0.55
	case clue.Type.At == board.OnSide:
		return 0.36
	}
	return 0.46
}

// writeInCell writes a clue's text, in the corner if the answer needs the middle for another number.
func (s *scene) writeInCell(at *spot, sym symbol) {
	if len(at.texts) == 0 {
		return
	}
	answer := s.marks[at.cell].value
	_, numbered := answer.Number()
	if sym.is("corner") || numbered && !answer.Equal(at.value) {
		size := 14.0
		if s.Layout.Numbers == nil && s.Layout.Lines == "" {
			size = 19 // no answer needs the middle
		}
		s.writeInCorner(at, size)
		return
	}
	s.cells[at.cell].taken = true
	s.writeAt(at)
}

func (s *scene) drawOutside(clue *board.Clue, sym symbol, at *spot) {
	place := clue.At[0]
	_, inward := s.EdgeOf(place)
	if t := clue.Type.Value; t != nil && t.Type == "list" && len(at.directions) == 0 {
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
