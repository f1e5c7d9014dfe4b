package model

import "github.com/inkling-solver/inkling/solver/internal/board"

// Quantity is something that the answer does not show but a player reasons about, such as what a letter stands for.
type Quantity struct {
	// Name is the subject of a sentence. In it, {clue} stands for the clue with the index Clue.
	Name string
	Clue int
	// Is has a literal for each of the Values, of which exactly one is true. Words, if not nil, say the values.
	Is     []Lit
	Values []int
	Words  []string
}

type unknown struct {
	key   board.UnknownKey
	least int
	is    []Lit
}

// Unknown returns a literal for each value of a new hidden number. An Answer carries its value, as a witness.
func (m *Model) Unknown(key board.UnknownKey, least, most int) []Lit {
	is := m.OneOf(most - least + 1)
	m.unknowns = append(m.unknowns, unknown{key, least, is})
	return is
}
