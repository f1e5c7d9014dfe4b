// Package jsontree reads and writes JSON with errors that name a path and the nearest valid key.
// It stands in for encoding/json, which gives neither and would add a tenth to the download.
// It imports only spelling.
package jsontree

// Kind is the type of a JSON value.
type Kind uint8

// The kinds of JSON value.
const (
	Null Kind = iota
	Bool
	Number
	String
	Array
	Object
)

func (k Kind) String() string {
	return [...]string{"null", "true or false", "a number", "a string", "a list", "an object"}[k]
}

// Node is one JSON value. The zero Node is null.
type Node struct {
	Kind   Kind
	Bool   bool
	Number float64
	Text   string
	Items  []Node   // an array's items, or an object's values
	Keys   []string // an object's keys, in the order written
}

// Get returns an object's value for exactly this key, or null.
func (n Node) Get(key string) Node {
	for i, k := range n.Keys {
		if k == key {
			return n.Items[i]
		}
	}
	return Node{}
}

// Int returns the node's value if it is a whole number that fits in 32 bits.
func (n Node) Int() (int, bool) {
	const limit = 1 << 31
	if n.Kind != Number || n.Number <= -limit || n.Number >= limit || n.Number != float64(int(n.Number)) {
		return 0, false
	}
	return int(n.Number), true
}

// Split divides an object into the members whose key is chosen, and the rest.
func (n Node) Split(chosen func(key string) bool) (in, out Node) {
	in.Kind, out.Kind = Object, Object
	for i, key := range n.Keys {
		side := &out
		if chosen(key) {
			side = &in
		}
		side.Keys, side.Items = append(side.Keys, key), append(side.Items, n.Items[i])
	}
	return in, out
}
