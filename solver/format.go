package solver

import (
	"github.com/inkling-solver/inkling/internal/format"
	"github.com/inkling-solver/inkling/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// FormatOptions say what to write beside the puzzle.
type FormatOptions struct {
	// Marks are a player's progress or an answer.
	Marks puzzle.Marks `json:"marks"`
}

// Format writes a puzzle as json, share, text, svg, pzpr, pzprv3, kudamono, fpuzzles, sudokupad or penpa.
// It refuses, by name, a clue, option or mark that the format cannot hold.
func Format(p *puzzle.Puzzle, name string, options FormatOptions) (string, error) {
	bound, err := genre.Bind(p)
	if err != nil {
		return "", err
	}
	return format.Write(name, bound.Board, options.Marks)
}
