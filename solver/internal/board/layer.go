package board

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// MaxStates is the most values that a cell may have to choose from, in one layer.
const MaxStates = 1024

// FirstLayer is the key of the layer that a definition's "cells" and "numbers" make.
const FirstLayer = "cells"

// LayerKind defines a further value that each cell holds, such as a colour beside its digit.
type LayerKind struct {
	Name    string   `json:"name" doc:"Its key in the marks, and its function in formulas."`
	States  []string `json:"states,omitempty" doc:"The named states that a cell may take in it. Each is a class of cells."`
	Numbers *Range   `json:"numbers,omitempty" doc:"The numbers that a cell may hold in it."`
	Blank   string   `json:"blank,omitempty" doc:"The state that an unmarked cell reads as in a finished answer. The default is unshaded or empty, if there is one."`
}

// Layer is one value in each cell. A cell's slot in it is Base plus the cell.
type Layer struct {
	Key  string
	Base int
	// States are the values that a cell may take: the named ones in Words, then the numbers from Least to Most.
	States      []puzzle.Value
	Words       []string
	Least, Most int
	HasNumbers  bool

	blank int
}

// LayerKinds lists the layout's layers in cells: the first, which may have no values, and then the further ones.
func (l *Layout) LayerKinds() []LayerKind {
	return append([]LayerKind{{FirstLayer, l.Cells, l.Numbers, l.Blank}}, l.Layers...)
}

func (b *Board) listStates() (err error) {
	for _, room := range b.Rooms {
		b.largestRoom = max(b.largestRoom, len(room))
	}
	b.Layers = make([]*Layer, 1+len(b.Layout.Layers))
	for i, kind := range b.Layout.LayerKinds() {
		if b.Layers[i] = &b.Layer; i > 0 {
			b.Layers[i] = &Layer{Base: b.FirstFurther + (i-1)*b.Size}
		}
		if err := b.fill(b.Layers[i], kind); err != nil {
			return err
		}
	}
	return nil
}

func (b *Board) fill(layer *Layer, kind LayerKind) error {
	layer.Key, layer.Words, layer.Most, layer.HasNumbers = kind.Name, kind.States, None, kind.Numbers != nil
	if layer.HasNumbers {
		layer.Least, layer.Most = b.Amount(kind.Numbers.From), b.Amount(kind.Numbers.To)
		if layer.Least < 0 || layer.Most < layer.Least && len(kind.States) == 0 {
			return puzzle.BadInput.Errorf("cells would hold the numbers from %d to %d", layer.Least, layer.Most)
		}
	}
	if count := len(kind.States) + layer.Most - layer.Least + 1; count > MaxStates {
		return puzzle.TooLarge.Errorf("a cell would have %d values to choose from; the limit is %d", count, MaxStates)
	}
	for _, name := range kind.States {
		layer.States = append(layer.States, puzzle.Word(name))
	}
	for n := layer.Least; n <= layer.Most; n++ {
		layer.States = append(layer.States, puzzle.Number(n))
	}
	layer.blank = None
	for _, name := range [...]string{"empty", "unshaded", kind.Blank} {
		if state := layer.State(name); state != None {
			layer.blank = state
		}
	}
	return nil
}

// State returns the index in States of a named state, or None.
func (l *Layer) State(name string) int { return slices.Index(l.Words, name) }

// StateOfNumber returns the index in States of a number, or None.
func (l *Layer) StateOfNumber(n int) int {
	if n < l.Least || n > l.Most {
		return None
	}
	return len(l.Words) + n - l.Least
}

// NumberOfState returns the number at an index of States, or None for a named state.
func (l *Layer) NumberOfState(state int) int {
	if state < len(l.Words) {
		return None
	}
	return state - len(l.Words) + l.Least
}

// BlankState returns the state that an unmarked cell reads as, or None.
func (l *Layer) BlankState() int { return l.blank }

// IsEdge reports whether a slot is a line or a border.
func (s *Slots) IsEdge(slot int) bool { return slot >= s.grid.Size && slot < s.FirstFurther }

// IsLine reports whether a slot is a line.
func (s *Slots) IsLine(slot int) bool { return slot >= s.grid.Size && slot < s.FirstBorder }

// IsBorder reports whether a slot is a border.
func (s *Slots) IsBorder(slot int) bool { return slot >= s.FirstBorder && slot < s.FirstFurther }

// AreAlike reports whether two slots are both lines, both borders, or cells of one layer.
func (b *Board) AreAlike(slot, other int) bool {
	layer, _ := b.LayerOf(slot)
	otherLayer, _ := b.LayerOf(other)
	return layer == otherLayer && b.IsLine(slot) == b.IsLine(other)
}

// LayerOf returns the layer and cell of a slot, or nil and None for a line or border.
func (b *Board) LayerOf(slot int) (layer *Layer, cell int) {
	switch {
	case slot < b.Size:
		return &b.Layer, slot
	case slot < b.FirstFurther:
		return nil, None
	}
	return b.Layers[1+(slot-b.FirstFurther)/b.Size], (slot - b.FirstFurther) % b.Size
}

// Blank returns the value that an unmarked slot reads as in a finished answer, or None.
func (b *Board) Blank(slot int) int {
	switch layer, cell := b.LayerOf(slot); {
	case layer == nil:
		return 0
	case b.blocked[cell]:
		return None
	default:
		return layer.blank
	}
}

// Choices counts the values that a slot may take. They run from 0, and a blocked cell has none.
func (b *Board) Choices(slot int) int {
	switch layer, cell := b.LayerOf(slot); {
	case layer != nil && b.blocked[cell]:
		return 0
	case layer != nil:
		return len(layer.States)
	case slot < b.FirstBorder && b.Layout.Lines == "double":
		return 3
	default:
		return 2
	}
}
