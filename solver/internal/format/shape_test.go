package format_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestAGridHoldsWallsHolesAndLayers(t *testing.T) {
	const genre = `{"extends":"heyawake","layers":[{"name":"colour","states":["red","blue"]},{"name":"height","numbers":{"from":1,"to":3}}]}`
	stored := parse(t, `{"genre":`+genre+`,"width":3,"height":2,"walls":["r1c1-r1c2"],"holes":["r2c3"],
		"marks":{"cells":{"r1c1":"shaded"},"layers":{"colour":{"r1c2":"red"},"height":{"r2c1":[1,3]}}}}`)
	grid := "genre: " + genre + "\nsize: 3x2\n. . .\n. . .\nwalls:\nr1c1-r1c2\nholes:\nr2c3\ncells:\n# . .\n. . .\n" +
		"layer colour:\n. red .\n. .   .\nlayer height:\n.   . .\n1/3 . .\n"
	assert.Equal(t, grid, write(t, stored, "text"))
	assert.Equal(t, stored, withFormat(parse(t, grid), "json"))

	for section, says := range map[string]string{
		"layer color:\n. . .\n. . .": `the nearest is "colour"`, "walls: r1c1": "not a side", "holes: r1c1-r1c2": "not a cell",
	} {
		_, err := solver.Parse("genre: "+genre+"\nsize: 3x2\n"+section, solver.ParseOptions{})
		assertRefused(t, err, puzzle.BadInput, says)
	}
}

func TestEveryFormatKeepsAWallOrAHoleOrRefusesIt(t *testing.T) {
	for _, c := range []struct{ grid, says string }{
		{"genre: sudoku\nsize: 4x4\nholes: r1c1", "hole"},
		{"genre: sudoku\nsize: 4x4\nwalls: r1c1-r1c2", "wall"},
		{"genre: heyawake\nsize: 3x3\nholes: r2c2", "hole"},
		{"genre: heyawake\nsize: 3x3\nwalls: r1c1-r1c2", "wall"},
	} {
		read := parse(t, c.grid)
		bare := *read.Puzzle
		bare.Walls, bare.Holes = nil, nil
		for _, name := range solver.Formats() {
			if _, err := solver.Format(&bare, name, solver.FormatOptions{}); err != nil || name == "svg" {
				continue
			}
			written, err := solver.Format(read.Puzzle, name, solver.FormatOptions{})
			if err != nil {
				assertRefused(t, err, puzzle.Unsupported, c.says)
				continue
			}
			again := parse(t, written).Puzzle
			assert.Equal(t, read.Puzzle.Walls, again.Walls, name)
			assert.Equal(t, read.Puzzle.Holes, again.Holes, name)
		}
	}
}
