package format_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Each link and file here was loaded in pzprxs, which wrote the other from it.
func TestFaultsThatOtherReadersOfPzprHad(t *testing.T) {
	for _, c := range []struct{ fault, grid, query, file string }{
		{"rows and columns swapped", "genre: shikaku\n2 . . . 4\n. . . 4 .", "shikaku/5/2/2i4i4g", "pzprv3/shikaku/2/5/2 . . . 4 /. . . 4 . /0 0 0 0 /0 0 0 0 /0 0 0 0 0 /"},
		{"rooms on a board that is not square", "genre: heyawake\n1 . .\n. . .\nregions:\na b b\na b b", "heyawake/3/2/k01g", "pzprv3.1/heyawake/2/3/1 0 /1 0 /0 0 0 /1 . . /. . . /. . . /. . . /"},
		{"outside clues on a board that is not square", "genre: tents\n. 1 . 0\n1 . tree .\n. . . .", "tents/3/2/1g01gi4", "pzprv3/tents/2/3/. 1 . 0 /1 . 1 . /. . . . /0 0 /0 0 /0 0 0 /"},
		{"long numbers", "genre: nurikabe\n15 16 255\n256 4095 4096", "nurikabe/3/2/f-10-ff+100+fff=000", "pzprv3/nurikabe/2/3/15 16 255 /256 4095 4096 /"},
		{"long numbers beside arrows", "genre: yajilin\nright/15 right/16 . . . . . . . . . . . . . . . left/12", "yajilin/18/1/4f910o3c", "pzprv3/yajilin/1/18/4,15 4,16 . . . . . . . . . . . . . . . 3,12 /. . . . . . . . . . . . . . . . . . /0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 /"},
		{"long sums", "genre: kakuro\nsize: 3x2\nclues:\nsum r0c1 = 17\nsum r1c0 = 24", "kakuro/3/2/ph--E-/", "pzprv3/kakuro/2/3/0 17 -1 -1 /24 . . . /-1 . . . /. . . /. . . /"},
		{"question marks in Tapa", "genre: tapa\n? 1/? ?/?/2\n?/? 3 ?/1/1/?", "tapa/3/2/.a6b2a03cy", "pzprv3/tapa/2/3/- 1,- -,-,2 /-,- 3 -,1,1,- /"},
	} {
		expected := parse(t, c.grid)
		assert.Equal(t, "https://pzprxs.vercel.app/p?"+c.query, write(t, expected, "pzpr"), c.fault)
		for _, input := range []string{c.query, c.file, write(t, expected, "pzprv3")} {
			read := parse(t, input).Puzzle
			assert.ElementsMatch(t, expected.Puzzle.Clues, read.Clues, c.fault)
			assert.Equal(t, expected.Puzzle.WithClues(nil), read.WithClues(nil), c.fault)
		}
	}
}

// These are the flags that pzprxs writes for each of its settings that change a rule.
func TestEachRuleOptionOfPzprIsHonoured(t *testing.T) {
	for _, c := range []struct{ genre, flag, option string }{
		{"akichi", "x", "maximum"}, {"aqre", "b", "borders"}, {"aquarium", "r", "regions"},
		{"balance", "f", "full"}, {"country", "e", "empty"}, {"fillomino", "t", "small"},
		{"geradeweg", "f", "full"}, {"koburin", "o", "outside"}, {"koburin", "m", "minesweeper"},
		{"magnets", "a", "anti"}, {"mashu", "f", "full"}, {"midloop", "f", "full"},
		{"pentopia", "t", "transparent"}, {"slither", "f", "full"}, {"yajilin", "o", "outside"},
		{"yajilin-regions", "o", "outside"},
	} {
		example := parse(t, genre.Example(c.genre))
		example.Puzzle.Options = map[string]puzzle.Value{c.option: puzzle.Bool(true)}
		link := write(t, example, "pzpr")
		assert.Contains(t, link, "?"+c.genre+"/"+c.flag+"/")
		for _, input := range []string{link, write(t, example, "pzprv3")} {
			assert.Equal(t, example.Puzzle.Options, parse(t, input).Puzzle.Options, input)
		}
	}
}

func TestNoRuleOfASudokuIsLostOnTheWayIn(t *testing.T) {
	grid := `{"size":4,"grid":[[{"value":4,"given":true},{},{"value":1,"given":true},{}],[{},{},{},{}],[{},{},{},{}],[{},{"value":4,"given":true},{},{}]]`
	require.Equal(t, solver.Multiple, check(t, parse(t, grid+"}").Puzzle).Verdict)
	// Each shaft adds up to the circle by itself, and the circle is no part of it.
	arrows := `,"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C1","R2C2"],["R1C1","R1C2","R2C3"]]}]`
	assert.Equal(t, solver.Unique, check(t, parse(t, grid+arrows+`,"thermometer":[{"lines":[["R2C1","R2C2"]]}]}`).Puzzle).Verdict)
}
