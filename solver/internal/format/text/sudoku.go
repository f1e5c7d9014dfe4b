package text

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

const sudoku = "sudoku"

// foldSudoku breaks a Sudoku on one line into rows. Past 9, its digits are the letters from A.
func (r *reader) foldSudoku() {
	if r.Puzzle.Genre != sudoku || len(r.grid) != 1 {
		return
	}
	whole := r.grid[0]
	entries := words(whole.text)
	if len(entries) == 1 {
		entries = strings.Split(entries[0], "")
	}
	for i, entry := range entries {
		if past := strings.Index("ABCDEFG", strings.ToUpper(entry)); past >= 0 && len(entry) == 1 {
			entries[i] = "1" + "0123456"[past:past+1]
		}
	}
	for size := 4; size <= 16; size++ {
		if len(entries) == size*size {
			r.grid = nil
			for row := range size {
				r.grid = append(r.grid, line{whole.number, strings.Join(entries[row*size:][:size], " ")})
			}
		}
	}
}

// guessSudoku reads a grid that names no genre, since Sudokus travel bare. A 9×9 of digits is taken for one at once.
// Another size might be any genre of numbers, so it must have boxes and no repeat in them, and it gets a warning.
func guessSudoku(text string, request document.Request) (document.Document, error) {
	request.Genre = sudoku
	read, err := Read(text, request)
	if err != nil || slices.ContainsFunc(read.Puzzle.Clues, func(c puzzle.Clue) bool { return c.Kind != "number" || c.Value.IsUnknown() }) {
		return read, ErrNoGenre
	}
	size := read.Puzzle.Width
	if size == 9 {
		return read, nil
	}
	width, height := board.BoxSize(size)
	if height == 1 || size > 16 || len(read.Puzzle.Clues) < size-1 {
		return read, ErrNoGenre
	}
	for i, clue := range read.Puzzle.Clues {
		repeats := func(other puzzle.Clue) bool {
			a, b := clue.At[0], other.At[0]
			return clue.Value.Equal(other.Value) &&
				(a.Row == b.Row || a.Col == b.Col || (a.Row-1)/height == (b.Row-1)/height && (a.Col-1)/width == (b.Col-1)/width)
		}
		if board.NumberOr(clue.Value, 0) > size || slices.ContainsFunc(read.Puzzle.Clues[:i], repeats) {
			return read, ErrNoGenre
		}
	}
	read.Warn(`the grid names no genre, and is read as a %d×%[1]d Sudoku; a first line such as "genre: sudoku" settles that`, size)
	return read, nil
}
