package draw

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// drawSpread draws a clue that covers several cells.
func (s *scene) drawSpread(clue *board.Clue, sym symbol, first spot) {
	var repeated symbol
	inCorner, tag := sym.is("corner") || s.Layout.Numbers != nil, ""
	for _, f := range sym {
		switch s.layer = bands; f.shape {
		case "cage":
			s.layer, inCorner = figures, true
			s.path(s.outline(clue.Cells, 3.5), paint{stroke: f.colourOr(s.tone.ink()), width: 1, dashes: "3 3"})
		case "outline":
			s.layer = figures
			s.path(s.outline(clue.Cells, 2.5), paint{stroke: f.colourOr(s.tone.ink()), width: 1.8, dashes: dashes(&f, 2)})
		case "line", "thermometer", "between", "lockout":
			s.drawBand(clue, &f)
		case "sum-arrow":
			s.drawSumArrow(clue, &f)
			first.texts = nil
		default:
			repeated = append(repeated, f)
			repeated[len(repeated)-1].label = ""
		}
		tag += f.label
	}
	for _, cell := range clue.Cells {
		at := s.spotIn(cell)
		s.drawFigures(repeated, &at)
	}
	if clue.Type.At == board.OnPath && len(clue.At) > 1 {
		s.drawTag(s.listed(tag, first.texts, clue), clue)
		return
	}
	if clue.Type.At == board.OnCells && len(repeated) > 0 && len(s.CluesOf(board.Kind(clue.Kind))) > 1 {
		s.setApart(clue)
	}
	at := s.spotIn(slices.Min(clue.Cells))
	if at.content = first.content; len(at.texts) == 0 && tag != "" {
		at.texts, inCorner = []string{tag}, true
	}
	if !inCorner {
		s.writeInArea(&at, clue.Cells)
	} else if len(at.texts) > 0 {
		s.writeOnOutline(&at, len(repeated) == 0)
	}
}

// setApart frames a tinted set of cells that has others of its kind, and gives its parts a letter if it has several.
func (s *scene) setApart(clue *board.Clue) {
	s.layer = figures
	s.path(s.outline(clue.Cells, 2.5), paint{stroke: quiet, width: 0.8})
	parts := s.Components(func(cell int) bool { return slices.Contains(clue.Cells, cell) }, nil)
	for i := 0; i < len(parts) && len(parts) > 1; i++ {
		at := s.spotIn(slices.Min(parts[i]))
		at.texts = []string{spell(puzzle.Number(1+slices.Index(s.CluesOf(board.Kind(clue.Kind)), clue)), true)}
		s.writeInCorner(&at, smallText)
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

func (s *scene) writeInArea(at *spot, cells []int) {
	for _, cell := range cells {
		s.cells[cell].taken = true
	}
	at.room = 0.9
	s.writeAt(at)
}

// writeOnOutline writes in a cell's corner, over a gap in the outline.
func (s *scene) writeOnOutline(at *spot, gap bool) {
	if gap && !s.cells[at.cell].dark {
		s.layer = labels
		width := min(35, textWidth(strings.Join(at.texts, " "), smallText))
		s.path("M"+at.at.plus(-18, -18).String()+"h"+decimal(width+2)+"v12H"+decimal(at.at.x-18), paint{fill: paper})
	}
	s.writeInCorner(at, smallText)
}

// drawTag names a line on its middle step, so that lines differ by more than colour.
func (s *scene) drawTag(text string, clue *board.Clue) {
	if text == "" {
		return
	}
	step := (len(clue.At) - 1) / 2
	if step == len(clue.At)-1 {
		step--
	}
	at := middle(clue.At[step], clue.At[step+1])
	reach := max(0, textWidth(text, 8)/2-3)
	s.layer = figures
	s.path(polyline(at.plus(-reach, 0), at.plus(reach+0.01, 0)), paint{stroke: paper, width: 11})
	s.text(text, at, 8, s.tone.ink())
}

func (s *scene) centres(cells []int) []point {
	points := make([]point, len(cells))
	for i, cell := range cells {
		points[i] = s.centreOf(cell)
	}
	return points
}

// drawBand draws a broad line, with the bulb or the ends that its figure has.
func (s *scene) drawBand(clue *board.Clue, f *figure) {
	points := s.centres(clue.Cells)
	ends := [...]point{points[0], points[len(points)-1]}
	band := paint{stroke: s.solid(f.colourOr(grey)), width: 10 * f.scale()}
	if f.shape == "between" || f.shape == "lockout" {
		band.width /= 2
	}
	if band.dashes = dashes(f, band.width); band.dashes != "" {
		s.path(polyline(points...), paint{stroke: band.stroke, width: 2})
	}
	data := polyline(append(points, ends[1])...) // the repeated end makes a dot of a single cell
	s.path(data, band)
	if f.is("hollow") {
		s.path(data, paint{stroke: paper, width: band.width * 0.4})
	}
	switch f.shape {
	case "thermometer":
		s.stamp(disc, ends[0], 1, 0, paint{fill: band.stroke})
	case "between", "lockout":
		body := disc
		if f.shape == "lockout" {
			body = lozenge
		}
		for _, end := range ends {
			s.stamp(body, end, 1.05, 0, paint{fill: paper, stroke: band.stroke, width: 3})
		}
	}
}

// drawSumArrow draws a circle or pill, and an arrow that leaves it from the cell nearest to the shaft.
func (s *scene) drawSumArrow(clue *board.Clue, f *figure) {
	bulb := min(max(1, clue.Number), len(clue.Cells))
	points, stroke := s.centres(clue.Cells), paint{stroke: f.colourOr(ruling), width: 2}
	if f.colour == grey {
		stroke.stroke = ruling
	}
	if last := len(points) - 1; bulb <= last {
		root := bulb - 1
		for i := range bulb {
			if s.Distance(clue.Cells[i], clue.Cells[bulb]) < s.Distance(clue.Cells[root], clue.Cells[bulb]) {
				root = i
			}
		}
		shaft := append([]point{points[root]}, points[bulb:]...)
		s.path(polyline(shaft...), stroke)
		d, _ := board.Heading(clue.At[last-1], clue.At[last])
		s.stamp("M-6 7 0 0 6 7", points[last], 1, degrees(d), stroke)
	}
	pill := polyline(append(points[:bulb:bulb], points[bulb-1])...)
	s.path(pill, paint{stroke: stroke.stroke, width: 34})
	s.path(pill, paint{stroke: paper, width: 30})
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
