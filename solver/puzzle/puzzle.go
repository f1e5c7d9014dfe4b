// Package puzzle holds what every part of Inkling speaks in: puzzles, places, marks, limits and errors.
// It knows no genre and no rule.
package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// Version is the version of the puzzle JSON that this release writes.
const Version = 1

// Puzzle is a board of some genre with its clues.
type Puzzle struct {
	// Genre is a genre's id or usual name. It is empty when Definition is set.
	Genre string
	// Definition is the JSON text of a genre defined in place.
	Definition    string
	Width, Height int
	Options       map[string]Value
	// Clues are known by their index here.
	Clues []Clue
	// Regions are the rooms that the board is divided into, in the genres that have them.
	Regions [][]Cell
	// Walls are further walls between neighbours, which need not close a room.
	Walls []Place
	// Holes are the cells that the board lacks.
	Holes         []Cell
	Title, Author string
}

// Clue is one thing that the setter put on or beside the board.
type Clue struct {
	Kind  string
	At    []Cell
	Value Value
}

// Equal reports whether two clues have the same kind, cells and value.
func (c Clue) Equal(other Clue) bool {
	return c.Kind == other.Kind && slices.Equal(c.At, other.At) && c.Value.Equal(other.Value)
}

// WithClues returns a copy of the puzzle that has these clues and shares all else.
func (p *Puzzle) WithClues(clues []Clue) *Puzzle {
	edited := *p
	edited.Clues = clues
	return &edited
}

// Describe says the clue in a few words: its kind, its value and its cells.
func (c Clue) Describe() string {
	text := c.Kind
	if !c.Value.IsZero() {
		text += " " + c.Value.String()
	}
	if len(c.At) > 0 {
		text += " at " + strings.Trim(fmt.Sprint(c.At), "[]")
	}
	return text
}
