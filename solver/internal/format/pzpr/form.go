package pzpr

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// cursor is the unread end of a text.
type cursor struct {
	text string
	// ranOut says that some form wanted more than there was.
	ranOut bool
}

func (c *cursor) take(prefix string) (found bool) {
	c.text, found = strings.CutPrefix(c.text, prefix)
	return found
}

// takeLongest takes the longest of some texts that comes next, and returns its index or -1.
func (c *cursor) takeLongest(texts []string) int {
	best := -1
	for i, text := range texts {
		if strings.HasPrefix(c.text, text) && (best < 0 || len(text) > len(texts[best])) {
			best = i
		}
	}
	if best >= 0 {
		c.take(texts[best])
	} else if c.text == "" {
		c.ranOut = true
	}
	return best
}

// form is a way to write a value as text. One with nothing between Text and After writes the lack of a value.
type form struct {
	// Text comes before the value and After behind it. Any of each list is read, and the first is written.
	Text  []string `json:"text"`
	After []string `json:"after"`

	As    forms `json:"as"`
	Table table `json:"table"`
	numeral
	// Items are the forms of a list of fixed length, and Order gives the position of each in the list.
	Items []form `json:"items"`
	Order []int  `json:"order"`
	// Each is the form of every item in a list of any length.
	Each      forms  `json:"each"`
	Separator string `json:"separator"`

	ReadOnly bool `json:"readOnly"`
}

// forms are alternatives. The one that takes most text is read, and the first that can hold a value is written.
type forms []form

func (f forms) read(in *cursor) (value puzzle.Value, ok bool) {
	start, end := in.text, in.text
	for i := range f {
		if read, fits := f[i].read(in); fits && (!ok || len(in.text) < len(end)) {
			value, ok, end = read, true, in.text
		}
		in.text = start
	}
	in.text = end
	return value, ok
}

func (f forms) write(value puzzle.Value) (string, bool) {
	for i := range f {
		if text, ok := f[i].write(value); ok {
			return text, true
		}
	}
	return "", false
}

func (f *form) holdsValue() bool {
	return f.As != nil || f.Table.texts != nil || f.Base > 0 || f.Items != nil || f.Each != nil
}

// read leaves the cursor anywhere if it fails.
func (f *form) read(in *cursor) (value puzzle.Value, ok bool) {
	if f.Text != nil && in.takeLongest(f.Text) < 0 {
		return value, false
	}
	switch {
	case f.As != nil:
		value, ok = f.As.read(in)
	case f.Table.texts != nil:
		if i := in.takeLongest(f.Table.texts); i >= 0 {
			value, ok = f.Table.values[i], true
		}
	case f.Base > 0:
		value, ok = f.numeral.read(in)
	case f.Items != nil || f.Each != nil:
		value, ok = f.readList(in)
	default:
		ok = true
	}
	return value, ok && (f.After == nil || in.takeLongest(f.After) >= 0)
}

// item returns the form of the item that is written at an index, and its position in the list.
func (f *form) item(index int) (item forms, position int) {
	switch {
	case f.Each != nil:
		return f.Each, index
	case f.Order != nil:
		return f.Items[index : index+1], f.Order[index]
	}
	return f.Items[index : index+1], index
}

func (f *form) readList(in *cursor) (puzzle.Value, bool) {
	values := make([]puzzle.Value, len(f.Items))
	for i := 0; f.Each != nil || i < len(f.Items); i++ {
		if i > 0 && (f.Each != nil && in.text == "" || !in.take(f.Separator)) {
			return puzzle.List(values...), f.Each != nil
		}
		item, position := f.item(i)
		before := *in
		value, ok := item.read(in)
		if !ok && i > 0 && f.Each != nil && f.Separator == "" {
			*in = before
			break
		}
		if !ok {
			return value, false
		}
		if f.Each != nil {
			values = append(values, value)
		}
		values[position] = value
	}
	return puzzle.List(values...), true
}

func (f *form) write(value puzzle.Value) (text string, ok bool) {
	switch {
	case f.ReadOnly:
	case f.As != nil:
		text, ok = f.As.write(value)
	case f.Table.texts != nil:
		if i := slices.IndexFunc(f.Table.values, value.Equal); i >= 0 {
			text, ok = f.Table.texts[i], true
		}
	case f.Base > 0:
		text, ok = f.numeral.write(value)
	case f.Items != nil || f.Each != nil:
		text, ok = f.writeList(value.Items())
	default:
		ok = value.IsZero()
	}
	if !ok {
		return "", false
	}
	return first(f.Text) + text + first(f.After), true
}

func (f *form) writeList(values []puzzle.Value) (string, bool) {
	if len(values) == 0 || f.Each == nil && len(values) != len(f.Items) {
		return "", false
	}
	texts := make([]string, len(values))
	for i := range texts {
		item, position := f.item(i)
		text, ok := item.write(values[position])
		if !ok {
			return "", false
		}
		texts[i] = text
	}
	return strings.Join(texts, f.Separator), true
}

func first(texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	return texts[0]
}

// table pairs texts with values, in the order written.
type table struct {
	texts  []string
	values []puzzle.Value
}

func (t *table) DecodeJSON(node jsontree.Node) error {
	if node.Kind != jsontree.Object {
		return jsontree.Mismatch(jsontree.Object.String(), node)
	}
	t.texts = node.Keys
	return jsontree.Decode(jsontree.Node{Kind: jsontree.Array, Items: node.Items}, &t.values)
}
