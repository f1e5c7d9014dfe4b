package solver

import (
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/sketch"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Sketch draws a puzzle with its marks in characters, for a terminal.
func Sketch(p *puzzle.Puzzle, marks puzzle.Marks) (_ string, err error) {
	defer catch(&err)
	bound, err := genre.Bind(p)
	if err != nil {
		return "", err
	}
	return sketch.Draw(bound.Board, marks), nil
}
