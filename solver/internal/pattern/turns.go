package pattern

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// turnsOf returns the different turns and mirrors of a picture.
func turnsOf(spots []Spot) (turns [][]Spot) {
	for symmetry := range board.Symmetries {
		turn, first := make([]Spot, len(spots)), spots[0].At.Turned(symmetry)
		for i, spot := range spots {
			turn[i] = spot.turned(symmetry)
			turn[i].fromOrigin = board.Offset{Row: turn[i].At.Row - first.Row&^1, Col: turn[i].At.Col - first.Col&^1}
		}
		if !slices.ContainsFunc(turns, func(other []Spot) bool { return areOnePicture(turn, other) }) {
			turns = append(turns, turn)
		}
	}
	return turns
}

func areOnePicture(spots, others []Spot) bool {
	for i := range spots {
		if !slices.ContainsFunc(others, spots[i].asksAs) {
			return false
		}
	}
	return true
}

// asksAs reports whether two spots ask the same of one place. A capital letter is only a label, and a line's character only its slope.
func (s *Spot) asksAs(other Spot) bool {
	return s.fromOrigin == other.fromOrigin && s.Afar == other.Afar && s.Follows == other.Follows && s.Along.Row*s.Along.Col == other.Along.Row*other.Along.Col &&
		(s.Char == other.Char || s.IsEdge() || s.isLabel() && other.isLabel()) &&
		s.Clue == other.Clue && s.Value.Equal(other.Value) && s.OrRim == other.OrRim && s.Room == other.Room &&
		areAlike(puzzle.List(s.Is...), puzzle.List(other.Is...))
}

func (s *Spot) isLabel() bool { return s.Char >= 'A' && s.Char <= 'Z' }

func (s Spot) turned(symmetry int) Spot {
	s.At, s.Along, s.Afar = s.At.Turned(symmetry), s.Along.Turned(symmetry), s.Afar.Turned(symmetry)
	if s.Value = turnedValue(s.Value, symmetry); s.Is != nil {
		s.Is = turnedValue(puzzle.List(s.Is...), symmetry).Items()
	}
	return s
}

// compassWords name the directions, in the order of board.Direction, in each of the two ways that genres do.
var compassWords = [...][8]string{
	{"up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left"},
	{"top", "right", "bottom", "left", "top-right", "bottom-right", "bottom-left", "top-left"},
}

// turnedValue turns each word that names a direction.
func turnedValue(value puzzle.Value, symmetry int) puzzle.Value {
	if value.IsList() {
		items := slices.Clone(value.Items())
		for i, item := range items {
			items[i] = turnedValue(item, symmetry)
		}
		return puzzle.List(items...)
	}
	for _, words := range compassWords {
		if d := slices.Index(words[:], value.Word()); d >= 0 {
			rows, cols := board.Direction(d).Step()
			to, _ := board.Heading(puzzle.Cell{}, puzzle.Cell(board.Offset{Row: rows, Col: cols}.Turned(symmetry)))
			return puzzle.Word(words[to])
		}
	}
	return value
}
