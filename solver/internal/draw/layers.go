package draw

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// berths are where the further layers are shown small, in their order. The top left corner comes last, since clues use it.
var berths = [...]point{{13, -13}, {-13, 13}, {13, 13}, {0, 14}, {14, 0}, {-14, 0}, {0, -14}, {-13, -13}}

// hues tint the states of a further layer that suggest no symbol.
var hues = [...]colour{yellow, blue, pink, green, orange, purple, teal, red}

// backLayer returns the further layer whose states lie behind all else in a cell, or nil if the first layer's do.
func (s *scene) backLayer() *board.Layer {
	for i, layer := range s.Layers {
		if i > 0 && len(layer.Words) > 0 {
			return layer
		}
		if slices.ContainsFunc(layer.Words, func(state string) bool { return s.stateSymbol(state).liesBehind() }) {
			break
		}
	}
	return nil
}

// liesBehind reports whether a symbol can have a digit written over it.
func (s symbol) liesBehind() bool {
	f := s.figureInMiddle()
	return s.label() == "" && !s.has("none", "text") && (f == nil || f.isPlain())
}

// drawBackLayer draws the states that lie behind the first layer and the clues, and takes their marks as shown.
func (s *scene) drawBackLayer() {
	layer := s.backLayer()
	if layer == nil {
		return
	}
	for cell := range s.Size {
		m := &s.marks[layer.Base+cell]
		state := m.value.Word()
		if state == "" {
			continue
		}
		s.tone = m.tone
		sym, at := s.stateSymbol(state), s.spotIn(cell)
		if index := layer.State(state); sym.has("text") && s.Layout.Look.States[state] == "" && index != layer.BlankState() {
			s.fillCell(&at, hues[index%len(hues)])
		}
		if !sym.liesBehind() {
			continue
		}
		for i := range sym {
			s.layer, at.scale = shading, 1.12
			s.drawFigure(&sym[i], &at)
		}
		*m = mark{}
	}
}

// drawBerths shows the rest of the further layers small, round the edge of each cell.
func (s *scene) drawBerths() {
	for i, layer := range s.Layers[1:] {
		finished := s.finished(layer)
		for cell, m := range s.marks[layer.Base : layer.Base+s.Size] {
			s.tone = m.tone
			switch state := m.value.Word(); {
			case m.value.IsZero(), finished && state != "" && s.stateSymbol(state).has("dot"):
			case !m.value.IsList():
				s.drawInBerth(cell, berths[i], mark{value: puzzle.List(m.value)}, layer, 12.5)
			case m.isWorthShowing(layer):
				s.drawInBerth(cell, berths[i], m, layer, 7.5)
			}
		}
	}
}

// drawInBerth writes a mark's values in a row that runs from a berth along the cell's edge.
func (s *scene) drawInBerth(cell int, berth point, m mark, layer *board.Layer, size float64) {
	values := slices.DeleteFunc(slices.Clone(layer.States), func(value puzzle.Value) bool { return !m.mentions(value) })
	pitch := min(size*0.85, 33/float64(max(1, len(values))))
	length := pitch * float64(max(0, len(values)-1))
	first := s.centreOf(cell).plus(berth.x-length*(berth.x+14)/28, berth.y)
	if s.cells[cell].ground != 0 {
		s.layer = labels
		s.path(polyline(first, first.plus(length+0.01, 0)), paint{stroke: paper, width: size})
	}
	for i, value := range values {
		at := spot{at: first.plus(pitch*float64(i), 0), cell: board.None, ground: paper}
		s.drawSmall(value, &at, min(size, pitch*1.5), !slices.ContainsFunc(m.value.Items(), value.Equal), false)
	}
}
