package puzzle

import (
	"slices"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
)

// Mark is what is known of one place. In a cell, a list holds the values still possible.
type Mark struct {
	Place Place
	Value Value
}

// Layer is the marks of one sort: cells, lines or borders. It names each place at most once.
type Layer []Mark

// Get returns the value at a place, or the zero Value where the place is undecided.
func (l Layer) Get(place Place) Value {
	for i := range l {
		if l[i].Place == place {
			return l[i].Value
		}
	}
	return Value{}
}

func (l Layer) with(newer Layer) Layer {
	merged := slices.Clone(l)
	position := make(map[Place]int, len(l))
	for i, mark := range l {
		position[mark.Place] = i
	}
	for _, mark := range newer {
		if i, known := position[mark.Place]; known {
			merged[i] = mark
		} else {
			merged = append(merged, mark)
		}
	}
	return merged
}

// Marks is a solution, a player's progress or a set of forced facts. A missing place is undecided.
// A layer that is nil is left out of the JSON; one that is empty is written as {}.
type Marks struct {
	Cells   Layer
	Lines   Layer // between two cells' centres: 0, 1, or 2 for a double bridge
	Borders Layer // along the side that two cells share: 0 or 1
	// Layers are the further values in cells, in the genres that have them.
	Layers []NamedLayer
}

// NamedLayer is the marks of one of a definition's "layers".
type NamedLayer struct {
	Name  string
	Marks Layer
}

// Layer returns the marks of a further layer, or nil.
func (m Marks) Layer(name string) Layer {
	for _, layer := range m.Layers {
		if layer.Name == name {
			return layer.Marks
		}
	}
	return nil
}

// Len counts the marks.
func (m Marks) Len() int {
	count := len(m.Cells) + len(m.Lines) + len(m.Borders)
	for _, layer := range m.Layers {
		count += len(layer.Marks)
	}
	return count
}

// With returns these marks overlaid by newer ones. Neither is changed.
func (m Marks) With(newer Marks) Marks {
	merged := Marks{m.Cells.with(newer.Cells), m.Lines.with(newer.Lines), m.Borders.with(newer.Borders), slices.Clone(m.Layers)}
	for _, layer := range newer.Layers {
		if i := slices.IndexFunc(m.Layers, func(old NamedLayer) bool { return old.Name == layer.Name }); i >= 0 {
			merged.Layers[i].Marks = m.Layers[i].Marks.with(layer.Marks)
		} else {
			merged.Layers = append(merged.Layers, layer)
		}
	}
	return merged
}

var marksKeys = []string{"cells", "lines", "borders", "layers"}

// MarshalJSON writes each layer as an object keyed by place.
func (m Marks) MarshalJSON() ([]byte, error) {
	const bytesPerMark = 20
	out := append(make([]byte, 0, 40+bytesPerMark*m.Len()), '{')
	for i, layer := range [...]Layer{m.Cells, m.Lines, m.Borders} {
		if layer != nil {
			out = layer.appendTo(jsontree.AppendKey(out, marksKeys[i]))
		}
	}
	if len(m.Layers) > 0 {
		out = append(jsontree.AppendKey(out, "layers"), '{')
		for _, layer := range m.Layers {
			out = layer.Marks.appendTo(append(jsontree.AppendString(jsontree.AppendComma(out), layer.Name), ':'))
		}
		out = append(out, '}')
	}
	return append(out, '}'), nil
}

func (l Layer) appendTo(out []byte) []byte {
	out = append(out, '{')
	for i := range l {
		out = l[i].Place.appendTo(append(jsontree.AppendComma(out), '"'))
		out = l[i].Value.appendTo(append(out, '"', ':'))
	}
	return append(out, '}')
}

// UnmarshalJSON reads the marks.
func (m *Marks) UnmarshalJSON(data []byte) error {
	*m = Marks{}
	layers := [...]*Layer{&m.Cells, &m.Lines, &m.Borders}
	return unmarshal(data, func(node jsontree.Node) error {
		return decodeMembers(node, marksKeys, func(key int, member jsontree.Node) error {
			if key < len(layers) {
				return layers[key].decode(member)
			}
			return m.decodeLayers(member)
		})
	})
}

func (m *Marks) decodeLayers(node jsontree.Node) error {
	if node.Kind != jsontree.Object {
		return jsontree.Mismatch("an object keyed by the name of a layer", node)
	}
	m.Layers = make([]NamedLayer, len(node.Keys))
	for i, name := range node.Keys {
		m.Layers[i].Name = name
		if err := m.Layers[i].Marks.decode(node.Items[i]); err != nil {
			return jsontree.Under(spelling.Quote(name), err)
		}
	}
	return nil
}

func (l *Layer) decode(node jsontree.Node) error {
	if node.Kind != jsontree.Object {
		return jsontree.Mismatch("an object keyed by place", node)
	}
	*l = make(Layer, len(node.Keys))
	for i, key := range node.Keys {
		place, err := ParsePlace(key)
		if err != nil {
			return err
		}
		(*l)[i].Place = place
		if err := (*l)[i].Value.decode(node.Items[i]); err != nil {
			return jsontree.Under(place.String(), err)
		}
	}
	return nil
}
