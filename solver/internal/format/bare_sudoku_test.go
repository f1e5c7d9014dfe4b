package format_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestASudokuNeedsNoGenre(t *testing.T) {
	line := "1.3......" + strings.Repeat(".", 63) + "........9"
	expected := parse(t, "sudoku/9/9/1g3zzzw9").Puzzle
	rows := regexp.MustCompile(".{9}").ReplaceAllString(line, "$0\n")
	for _, input := range []string{
		line, strings.ReplaceAll(line, ".", "0"), " " + line + "\r\n", strings.Join(strings.Split(line, ""), ","),
		rows, strings.ReplaceAll(rows, ".", "0"), regexp.MustCompile(`[.\d]`).ReplaceAllString(rows, "$0 "),
		regexp.MustCompile(`(...)(...)(...)\n`).ReplaceAllString(rows, "$1|$2|$3\n---+---+---\n"),
	} {
		parsed := parse(t, input)
		assert.Equal(t, expected, parsed.Puzzle, input)
		assert.Empty(t, parsed.Warnings, input)
	}
}

func TestABareGridOfAnotherSizeMustLookLikeASudoku(t *testing.T) {
	for input, last := range map[string]int{"12.............3": 3, "1 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 4": 4, "123456789ABCDEFG" + strings.Repeat(".", 240): 16} {
		parsed := parse(t, input)
		assert.Equal(t, puzzle.Number(last), parsed.Puzzle.Clues[len(parsed.Puzzle.Clues)-1].Value)
		assert.Contains(t, parsed.Warnings[0], "names no genre")
	}
	for _, input := range []string{"2 . . 2\n. . . .\n. 1 . .\n. . . .", "1 2 3\n. . .\n. . .", strings.Repeat(".", 80)} {
		_, err := solver.Parse(input, solver.ParseOptions{})
		assertRefused(t, err, puzzle.BadInput, "genre")
	}
}
