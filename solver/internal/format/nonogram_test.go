package format_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestANonogramReadsTheSameInEveryShape(t *testing.T) {
	const size, columns = "width 3\nheight 3\n", "columns\n1\n0\n1,1\n"
	const picture = "genre: nonogram\nsize: 3x3\ncells:\n# + #\n+ + +\n+ + #"
	for _, input := range []string{
		size + "rows\n1,1\n0\n1\n" + columns, size + "\ncolumns\n1\n\n1,1\n\nrows\n1,1\n\n1\n\n",
		"ROWS:\n1 1\n0\n1\nCOLUMNS:\n1\n0\n1 1", strings.ReplaceAll(size+"rows\n1, 1\n0\n1\n"+columns, "\n", " \r\n\r\n"),
		"catalogue \"http://example.org/ #1\"\ntitle \"Dots\"\nby \"Me\"\nlicense MIT\n" + size + "rows\n1,1\n0\n1\n" + columns + "\ngoal \"101000001\"",
		"genre: nonogram\n0 1 0 1/1\n1/1 . . .\n0 . . .\n1 . . .",
		`{"genre":"nonogram","width":3,"height":3,"clues":[{"kind":"runs","at":"r0c1","value":[1]},{"kind":"runs","at":"r0c2","value":[0]},
		{"kind":"runs","at":"r0c3","value":[1,1]},{"kind":"runs","at":"r1c0","value":[1,1]},{"kind":"runs","at":"r3c0","value":[1]}]}`,
	} {
		read := parse(t, input)
		assert.Empty(t, read.Warnings, input)
		for _, p := range []*puzzle.Puzzle{read.Puzzle, parse(t, write(t, read, "pzpr")).Puzzle, parse(t, write(t, read, "text")).Puzzle} {
			assert.Equal(t, []puzzle.Marks{parse(t, picture).Marks}, check(t, p).Solutions, input)
		}
	}
}

func TestANonFileKeepsItsTitleAndChecksItsGoal(t *testing.T) {
	const file = "title \"Dot\"\nby \"Me\"\nwidth 2\nheight 2\nrows\n1\n\ncolumns\n1\n\ngoal "
	read := parse(t, file+`"1000"`)
	assert.Equal(t, []string{"Dot", "Me"}, []string{read.Puzzle.Title, read.Puzzle.Author})
	_, err := solver.Parse(file+`"0100"`, solver.ParseOptions{})
	assertRefused(t, err, puzzle.Unsupported, "stored solution")
}

func TestPzprGetsNoClueForAnEmptyLine(t *testing.T) {
	assert.Equal(t, write(t, parse(t, "genre: nonogram\n. 1 .\n1 . .\n. . ."), "pzpr"), write(t, parse(t, "genre: nonogram\n. 1 0\n1 . .\n0 . ."), "pzpr"))
}

func TestANonogramInDoubtIsRefused(t *testing.T) {
	const whole = "width 1\nheight 2\nrows\n1\n1\ncolumns\n2\n"
	for input, says := range map[string]string{
		"width 2\nheight 2\nrows\n1\n1\ncolumns\n2\n": `"columns" has 1 lines, where the board has 2`,
		"color a #ff0000\n" + whole:                   "colours",
		"rows\n1a\ncolumns\n1a":                       "colours",
		whole + "====\n" + whole:                      "one at a time",
		"genre: coral\n. . .\n2 . .\n0 . .":           "no clue 0",
		whole + "wrap 1":                              `unknown key "wrap"`,
		"rows\n1\n\n1\ncolumns\n2":                    "write that as 0",
		"genre: nonogram\n. 0/1\n1 .\n. .":            `"0/1" is not a clue`,
		"rows\n0,1\ncolumns\n1":                       "a 0 stands alone",
	} {
		_, err := solver.Parse(input, solver.ParseOptions{})
		assert.ErrorContains(t, err, says, input)
	}
}
