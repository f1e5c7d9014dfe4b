package solver_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// cellsUnder counts the cells of all the clues of some kinds.
func cellsUnder(p *puzzle.Puzzle, kinds ...string) (cells int) {
	for _, clue := range p.Clues {
		if slices.Contains(kinds, clue.Kind) {
			cells += len(clue.At)
		}
	}
	return cells
}

func TestAPolychessSudokuIsAboutItsLines(t *testing.T) {
	p := generated(t, solver.GenerateOptions{Genre: "sudoku", Clues: []string{"polychess", "number"}, Difficulty: "medium"}).Puzzle
	assert.GreaterOrEqual(t, cellsUnder(p, "polychess"), 20)
}

func TestLinesOutlastSimplerClues(t *testing.T) {
	p := generated(t, solver.GenerateOptions{Genre: "sudoku", Width: 6, Clues: []string{"thermometer", "number"}}).Puzzle
	assert.Greater(t, cellsUnder(p, "thermometer"), 2*cellsUnder(p, "number"))
	assert.Empty(t, spareByBruteForce(t, p))
}

// An Evolmino with no arrow has just one solution, which is empty.
func TestGenerateLeavesSomethingToMark(t *testing.T) {
	for seed := range int64(10) {
		made := generated(t, solver.GenerateOptions{Genre: "evolmino", Seed: seed})
		assert.Positive(t, cellsUnder(made.Puzzle, "arrow"), "seed %d", seed)
	}
}

func TestGeneratedPuzzlesFillTheirBoards(t *testing.T) {
	for seed := range int64(2) {
		links := generated(t, solver.GenerateOptions{Genre: "numlin", Width: 10, Seed: seed})
		assert.LessOrEqual(t, len(links.Puzzle.Clues), 26)
		assert.Len(t, links.Solution.Lines, 100-len(links.Puzzle.Clues)/2)

		assert.Greater(t, cellsUnder(generated(t, solver.GenerateOptions{Genre: "thermometers", Width: 8, Seed: seed}).Puzzle, "tube"), 56)

		slalom := generated(t, solver.GenerateOptions{Genre: "slalom", Width: 8, Seed: seed})
		assert.GreaterOrEqual(t, cellsUnder(slalom.Puzzle, "upright", "across"), 8)
		assert.Greater(t, len(slalom.Solution.Lines), 24)
	}
	assert.LessOrEqual(t, len(generated(t, solver.GenerateOptions{Genre: "nikoji", Width: 5}).Puzzle.Clues), 12)
}
