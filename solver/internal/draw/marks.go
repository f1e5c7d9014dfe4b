package draw

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/travel"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// mark is what one slot shows. A list is pencil marks, even with one item.
type mark struct {
	value puzzle.Value
	tone  tone
	// struck are the pencil marks that a fresh mark rules out.
	struck []puzzle.Value
}

func (s *scene) readMarks(options Options) error {
	s.marks = make([]mark, s.SlotCount)
	for i, marks := range [...]puzzle.Marks{options.Faint, options.Marks, options.Fresh} {
		read, err := s.ReadMarks(marks)
		if err != nil {
			return err
		}
		given := slices.DeleteFunc(slices.Concat(marks.Cells, marks.Lines, marks.Borders), func(m puzzle.Mark) bool { return m.Value.IsZero() })
		for j, m := range read {
			items := make([]puzzle.Value, len(m.Values))
			for k, choice := range m.Values {
				items[k] = s.ValueOf(m.Slot, choice)
			}
			shown := mark{value: puzzle.List(items...), tone: [...]tone{faint, penned, fresh}[i]}
			if !given[j].Value.IsList() {
				shown.value = items[0]
			} else if shown.tone == fresh {
				shown.struck = s.marks[m.Slot].value.Items()
			}
			s.marks[m.Slot] = shown
		}
	}
	return nil
}

// strands counts the lines drawn in a slot for certain.
func (m mark) strands() int {
	if items := m.value.Items(); len(items) > 0 {
		least := 2
		for _, item := range items {
			least = min(least, board.NumberOr(item, 0))
		}
		return least
	}
	return board.NumberOr(m.value, 0)
}

func (s *scene) visited(cell int) bool {
	return s.Layout.Lines != "" && slices.ContainsFunc(s.Lines.Meeting[cell], func(slot int) bool { return s.marks[slot].strands() > 0 })
}

// finished reports whether every cell is decided in one tone, which makes dots needless.
func (s *scene) finished() bool {
	var last tone
	for cell, m := range s.marks[:s.Size] {
		if s.Choices(cell) == 0 {
			continue
		}
		if m.value.IsZero() || m.value.IsList() || last != printed && m.tone != last {
			return false
		}
		last = m.tone
	}
	return true
}

func (s *scene) stateSymbol(state string) symbol {
	return symbolOr(s.Layout.Look.States[state], defaultForState(state))
}

// drawStates draws the cells' named states and the grounds of their numbers. Clues are drawn over them.
func (s *scene) drawStates() {
	finished, clued := s.finished(), make([]bool, s.Size)
	for i := range s.Clues {
		if clue := &s.Clues[i]; clue.Type.At == board.InCell && !clue.Type.Stacks || clue.Type.At == board.OnArea && s.Layout.Numbers == nil {
			for _, cell := range clue.Cells {
				clued[cell] = true
			}
		}
	}
	for cell, m := range s.marks[:s.Size] {
		var sym symbol
		if _, numbered := m.value.Number(); numbered {
			sym = symbolOr(s.Layout.Look.States[string(board.Numbered)], "none")
		} else if state := m.value.Word(); state != "" {
			sym = s.stateSymbol(state)
		}
		if len(sym) == 0 {
			continue
		}
		s.tone = m.tone
		at := s.spotIn(cell)
		switch shape := sym[0].shape; {
		case shape == "light":
			s.shine(cell)
		case shape != "dot":
		case finished, s.visited(cell), clued[cell] && m.tone == faint && slices.Contains(clued, false):
			continue
		case clued[cell]:
			at.at = at.at.plus(14, 14)
		}
		s.drawFigures(sym, &at)
		s.writeAt(&at)
	}
}

// shine tints the cells that a player's light reaches.
func (s *scene) shine(from int) {
	if s.tone == faint {
		return
	}
	tone := s.tone
	s.layer, s.tone = tints, washed
	for _, d := range board.Sides {
		for cell := from; cell != board.None && !s.Blocked(cell); cell = s.Next(cell, d) {
			if !s.cells[cell].lit {
				s.path(box(s.centreOf(cell), half), paint{fill: yellow})
			}
			s.cells[cell].lit = true
		}
	}
	s.tone = tone
}

// drawCellMarks writes numbers and pencil marks where no clue stands in their way.
func (s *scene) drawCellMarks() {
	for cell, m := range s.marks[:s.Size] {
		if s.cells[cell].taken {
			continue
		}
		s.tone = m.tone
		at := s.spotIn(cell)
		if _, numbered := m.value.Number(); numbered {
			at.texts = []string{spell(m.value, s.Layout.Look.Letters)}
			s.writeAt(&at)
		} else if m.value.IsList() && (m.tone == penned || len(m.value.Items()) < len(s.States)) {
			s.drawPencilMarks(&at, m)
		}
	}
}

// drawPencilMarks gives each value its own place in the cell while there are few enough to choose from.
func (s *scene) drawPencilMarks(at *spot, m mark) {
	const mostPlaces = 16
	places, width := s.States, 33.0
	if s.cells[at.cell].cornered {
		at.at, width = at.at.plus(1, 5), 25
	}
	if len(places) > mostPlaces {
		if places = m.value.Items(); len(places) > mostPlaces {
			return
		}
	}
	across := 3 + len(places)/10
	pitch, rows := width/float64(across), (len(places)+across-1)/across
	for i, value := range places {
		kept := slices.ContainsFunc(m.value.Items(), value.Equal)
		if !kept && !slices.ContainsFunc(m.struck, value.Equal) {
			continue
		}
		s.layer = labels
		place := at.at.plus((float64(i%across)-float64(across-1)/2)*pitch, (float64(i/across)-float64(rows-1)/2)*pitch)
		if state := value.Word(); state != "" {
			s.drawSmallState(state, place)
		} else {
			text := spell(value, s.Layout.Look.Letters)
			s.text(text, place, fitted(text, pitch, pitch), s.inkOn(at))
		}
		if !kept {
			s.stamp(saltire, place, 0.5, 0, paint{stroke: alarm, width: 1})
		}
	}
}

func (s *scene) drawSmallState(state string, place point) {
	sym, at := s.stateSymbol(state), spot{at: place, cell: board.None, scale: 0.26, room: 0.4, ground: paper}
	for i := range sym {
		if p := pictureNamed(sym[i].shape); p != nil && p.tint != 0 {
			sym[i] = figure{shape: "square", colour: p.tint}
		} else if sym[i].shape == "fill" || sym[i].shape == "ship" {
			sym[i].shape, sym[i].colour = "square", sym[i].colourOr(black)
		} else if sym[i].shape == "arrow" {
			sym[i].flags = []string{"tiny"}
		}
	}
	s.drawFigures(sym, &at)
	s.writeAt(&at)
}

// drawEdgeMarks draws lines and borders, one path for each tone so that faint joints do not darken.
func (s *scene) drawEdgeMarks() {
	s.layer = strokes
	for s.tone = faint; s.tone > printed; s.tone-- {
		var drawn, crosses strings.Builder
		for slot := s.Size; slot < s.SlotCount; slot++ {
			if m := s.marks[slot]; m.tone == s.tone {
				drawn.WriteString(s.edge(slot, m.strands()))
				crosses.WriteString(s.cross(slot, m))
			}
		}
		stroke := paint{stroke: s.tone.ink(), width: 4}
		if s.Layout.Lines == "double" {
			stroke.width = 2.6
		}
		s.path(drawn.String(), stroke)
		stroke.width = 1.3
		s.path(crosses.String(), stroke)
	}
}

// drawTravel shows the way round a closed loop that has one, by an arrowhead after each turn.
func (s *scene) drawTravel() {
	if s.Layout.Look.Skates == "" {
		return
	}
	answer := s.NewAnswer()
	for slot, m := range s.marks {
		if answer.Values[slot] = m.strands(); slot < s.Size {
			answer.Values[slot] = slices.IndexFunc(s.States, m.value.Equal)
		}
	}
	steps := travel.Arrows(answer)
	for i, step := range steps {
		if step.Toward != steps[(i+len(steps)-1)%len(steps)].Toward {
			s.tone = s.marks[step.Slot].tone
			s.stamp("M-7 6 0-7 7 6z", middle(s.Name(step.From), s.Name(step.To)), 1, degrees(step.Toward), paint{fill: s.tone.ink()})
		}
	}
}

// edge returns path data for the strands of a line or border.
func (s *scene) edge(slot, strands int) string {
	place := s.Place(slot)
	from, to := centre(place.From), centre(place.To)
	d, _ := board.Heading(place.From, place.To)
	switch across := d.Clockwise(); {
	case strands == 0:
		return ""
	case slot >= s.FirstBorder:
		return side(from, d)
	case strands == 2:
		return polyline(from.step(across, 4), to.step(across, 4)) + polyline(from.step(across, -4), to.step(across, -4))
	}
	return polyline(from, to)
}

// cross returns path data for the sign of a line or border that is ruled out, unless the board makes that plain.
func (s *scene) cross(slot int, m mark) string {
	first, second := s.CellsOf(slot)
	isLine := slot < s.FirstBorder
	if n, decided := m.value.Number(); !decided || n > 0 || isLine && m.tone != fresh && (s.Closed(slot) || s.cells[first].dark || s.cells[second].dark) {
		return ""
	}
	if m.tone == faint && (s.settled(slot) || isLine && s.Layout.Lines == "diagonals") {
		return ""
	}
	place := s.Place(slot)
	at := middle(place.From, place.To)
	if d, _ := board.Heading(place.From, place.To); d > board.Left {
		at = at.step(d, -4) // two diagonals cross here
	} else if !isLine && s.Layout.Borders == "inner" {
		return polyline(at.step(d, -5), at.step(d, 5))
	}
	return "M" + at.plus(-3, -3).String() + "l6 6m0-6l-6 6"
}

// settled reports whether everything that meets a line or border is decided, which makes its cross needless.
func (s *scene) settled(slot int) bool {
	graph, first := &s.Lines, s.Size
	if slot >= s.FirstBorder {
		graph, first = &s.Borders, s.FirstBorder
	}
	edge := graph.Edges[slot-first]
	open := func(other int) bool { return s.marks[other].value.IsZero() && !s.Closed(other) }
	return !slices.ContainsFunc(graph.Meeting[edge.From], open) && !slices.ContainsFunc(graph.Meeting[edge.To], open)
}
