package puzzle

import (
	"slices"
	"strconv"

	"github.com/inkling-solver/inkling/internal/jsontree"
)

// Value is what a clue, mark or option holds: a whole number, a word, true or false, or a list of values.
// The zero Value is no value.
type Value struct {
	_      [0]func() // Compare values with Equal.
	kind   jsontree.Kind
	number int32
	// A Value of two words stays in registers, which matters to both the speed and the size of the module.
	content *content
}

type content struct {
	word  string
	items []Value
}

// Number returns a whole number as a Value. It must fit in 32 bits.
func Number(n int) Value { return Value{kind: jsontree.Number, number: int32(n)} }

// Word returns a word such as "shaded" as a Value.
func Word(word string) Value { return Value{kind: jsontree.String, content: &content{word: word}} }

// Unknown returns the question mark that stands for a number which the setter does not give.
func Unknown() Value { return Word("?") }

// List returns a list as a Value.
func List(items ...Value) Value { return Value{kind: jsontree.Array, content: &content{items: items}} }

// Bool returns true or false as a Value.
func Bool(on bool) Value {
	if on {
		return Value{kind: jsontree.Bool, number: 1}
	}
	return Value{kind: jsontree.Bool}
}

// IsZero reports whether there is no value.
func (v Value) IsZero() bool { return v.kind == jsontree.Null }

// IsList reports whether the value is a list.
func (v Value) IsList() bool { return v.kind == jsontree.Array }

// IsBool reports whether the value is true or false.
func (v Value) IsBool() bool { return v.kind == jsontree.Bool }

// IsUnknown reports whether the value is a question mark.
func (v Value) IsUnknown() bool { return v.Word() == "?" }

// Number returns the value if it is a number.
func (v Value) Number() (n int, ok bool) { return int(v.number), v.kind == jsontree.Number }

// Word returns the value if it is a word, and otherwise "".
func (v Value) Word() string {
	if v.content == nil {
		return ""
	}
	return v.content.word
}

// Bool reports whether the value is true.
func (v Value) Bool() bool { return v.kind == jsontree.Bool && v.number == 1 }

// Items returns the items of a list, and otherwise nil.
func (v Value) Items() []Value {
	if v.content == nil {
		return nil
	}
	return v.content.items
}

// Equal reports whether two values are the same.
func (v Value) Equal(other Value) bool {
	return v.kind == other.kind && v.number == other.number &&
		(v.content == other.content || v.Word() == other.Word() && slices.EqualFunc(v.Items(), other.Items(), Value.Equal))
}

// String writes a word as it is, and any other value as JSON.
func (v Value) String() string {
	if v.kind == jsontree.String {
		return v.Word()
	}
	return string(v.appendTo(nil))
}

func (v Value) appendTo(out []byte) []byte {
	switch v.kind {
	case jsontree.Number:
		return appendInt(out, int(v.number))
	case jsontree.String:
		return jsontree.AppendString(out, v.Word())
	case jsontree.Bool:
		return strconv.AppendBool(out, v.Bool())
	case jsontree.Array:
		out = append(out, '[')
		for _, item := range v.Items() {
			out = item.appendTo(jsontree.AppendComma(out))
		}
		return append(out, ']')
	default:
		return append(out, "null"...)
	}
}

// MarshalJSON writes the value.
func (v Value) MarshalJSON() ([]byte, error) { return v.appendTo(nil), nil }

// UnmarshalJSON reads the value.
func (v *Value) UnmarshalJSON(data []byte) error { return unmarshal(data, v.decode) }

func (v *Value) decode(node jsontree.Node) error {
	switch node.Kind {
	case jsontree.Null:
		*v = Value{}
	case jsontree.Bool:
		*v = Bool(node.Bool)
	case jsontree.String:
		*v = Word(node.Text)
	case jsontree.Array:
		*v = List(make([]Value, len(node.Items))...)
		return decodeItems(node, func(i int, item jsontree.Node) error { return v.Items()[i].decode(item) })
	default:
		n, ok := node.Int()
		if !ok {
			return jsontree.Mismatch("a whole number, a word or a list", node)
		}
		*v = Number(n)
	}
	return nil
}
