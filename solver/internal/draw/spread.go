package draw

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// drawSpread draws a clue that covers several cells.
func (s *scene) drawSpread(r *reading, first spot) {
	var repeated symbol
	inCorner, tag, band := r.is("corner") || s.Layout.Numbers != nil, r.label(), paper
	for _, f := range r.symbol {
		switch s.layer = bands; f.shape {
		case "cage":
			inCorner = true
			s.drawOutline(r.Cells, 3.5, paint{stroke: f.colourOr(s.tone.ink()), width: 1, dashes: "3 3"})
		case "outline":
			s.drawOutline(r.Cells, 2.5, paint{stroke: f.colourOr(s.tone.ink()), width: 1.8, dashes: dashes(&f, 2)})
		case "line", "thermometer", "between", "lockout":
			band = s.solid(f.colourOr(grey))
			s.drawBand(r, &f)
		case "sum-arrow":
			s.drawSumArrow(r, &f)
			first.texts = nil
		default:
			repeated = append(repeated, f)
			repeated[len(repeated)-1].label = ""
		}
	}
	for _, cell := range r.Cells {
		at := s.spotIn(cell)
		s.drawInCell(repeated, &at)
	}
	if r.Type.At == board.OnPath && len(r.At) > 1 {
		s.drawTag(s.listed(tag, first.texts, r.Clue), r, band)
		return
	}
	if r.Type.At == board.OnCells && len(repeated) > 0 && len(s.CluesOf(board.Kind(r.Kind))) > 1 {
		s.setApart(r.Clue)
	}
	at := s.spotIn(s.labelCell(r.Cells))
	if at.content = first.content; len(at.texts) == 0 && tag != "" {
		at.texts, inCorner = []string{tag}, true
	}
	if !inCorner && s.cells[at.cell].areas <= 1 {
		s.writeInArea(&at)
	} else if len(at.texts) > 0 {
		s.writeInCorner(&at, smallText, len(repeated) == 0)
	}
}

// drawOutline runs round some cells, inside any outlines that they have. Over dark cells it needs a ground to show.
func (s *scene) drawOutline(cells []int, inset float64, stroke paint) {
	s.layer = figures
	data := s.outline(cells, s.inset(cells, inset))
	if slices.ContainsFunc(cells, func(cell int) bool { return s.cells[cell].isDark() || s.cells[cell].ground == black }) {
		s.path(data, paint{stroke: paper, width: stroke.width + 1})
	}
	s.path(data, stroke)
}

// setApart frames a tinted set of cells that has others of its kind, and gives its parts a letter if it has several.
func (s *scene) setApart(clue *board.Clue) {
	s.drawOutline(clue.Cells, 2.5, paint{stroke: quiet, width: 0.8})
	parts := s.Components(func(cell int) bool { return slices.Contains(clue.Cells, cell) }, nil)
	for i := 0; i < len(parts) && len(parts) > 1; i++ {
		at := s.spotIn(slices.Min(parts[i]))
		at.texts = []string{spell(puzzle.Number(1+slices.Index(s.CluesOf(board.Kind(clue.Kind)), clue)), true)}
		s.writeInCorner(&at, smallText, false)
	}
}

// listed returns a line's tag, and enters it in the legend. Several words are too long for a tag, and get a letter.
func (s *scene) listed(tag string, texts []string, clue *board.Clue) string {
	name := clue.Type.Name
	if name == "" {
		name = clue.Kind
	}
	if len(texts) > 1 {
		name += " of " + strings.Join(texts, ", ")
		index := slices.IndexFunc(s.legend, func(entry string) bool { return strings.HasSuffix(entry, ": "+name) })
		if index < 0 {
			index = len(s.legend)
		}
		tag, texts = string(rune('a'+index%26)), nil
	}
	if entry := tag + ": " + name; tag != "" && !slices.Contains(s.legend, entry) {
		s.legend = append(s.legend, entry)
	}
	return tag + strings.Join(texts, "")
}

func (s *scene) writeInArea(at *spot) {
	s.cells[at.cell].taken, at.room = len(at.texts) > 0, 0.9
	s.writeAt(at)
}

// outline returns path data that runs round some cells, a little inside them.
func (s *scene) outline(cells []int, inset float64) string {
	member := make(board.Set, s.Size)
	for _, cell := range cells {
		member[cell] = true
	}
	var data strings.Builder
	for _, cell := range cells {
		for _, d := range board.Sides {
			if member.Has(s.Next(cell, d)) {
				continue
			}
			var ends [2]point
			for i, along := range [...]board.Direction{d.Clockwise().Opposite(), d.Clockwise()} {
				reach := half - inset
				if next := s.Next(cell, along); member.Has(next) {
					if reach = half; member.Has(s.Next(next, d)) {
						reach += inset
					}
				}
				ends[i] = s.centreOf(cell).step(d, half-inset).step(along, reach)
			}
			data.WriteString(polyline(ends[:]...))
		}
	}
	return data.String()
}
