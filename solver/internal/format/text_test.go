package format_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestAGridReadsTheSameHoweverItIsTyped(t *testing.T) {
	for _, c := range []struct {
		genre, link string
		grids       []string
	}{
		{"nurikabe", "nurikabe/3/2/g2h.g", []string{
			". 2 .\n. ? .", ".2.\n.?.", "\t2\t\n\t?\t", "\t2\t\n\t?", ",2,\n,?,", ";2;\r\n;?;\r\n", `"","2",""` + "\n" + `"","?",""`,
			"., 2, .\n., ?, .", "0 2 0\n0 ? 0", "_ 2 _\n- ? -", ".;2.0;.;;\n;;;;\n.;?;.;;", "|   | 2 |   |\n|---|---|---|\n|   | ? |   |",
			"．　２　．\n．　？　．", "My first puzzle\n\n. 2 .\n. ? .", "Puzzle 12,,\n,2,\n,?,", "sep=;\n;2;\n;?;", "Nurikabe\n.2.\n.?.",
			"  . 2 .\n  . ? .", "\t. 2 .\n\t. ? .",
		}},
		{"nurikabe", "nurikabe/2/2/cg-10g", []string{"12 .\n16 .", "12,\n16,"}},
		{"yajilin", "yajilin/3/1/12a0.", []string{"up/2 . ?", "2↑ . none/?", "U2\t\t?", "^2 . ?", "2 up;;?"}},
		{"yajilin", "yajilin/2/2/a1.4112", []string{". up/?\nright/1 up/2", "\tup/?\nright/1\tup/2", ",up/?\nright/1,up/2"}},
		{"sudoku", "sudoku/4/4/1t2", []string{"1 . | . .\n. . | . .\n----+----\n. . | . .\n. . | . 2", "1. ..\n.. ..\n.. ..\n.. .2"}},
		{"tapa", "tapa/2/2/a8h.", []string{"1/2 .\n. ?", "1,2 .\n. ?", "12 .\n. ?", "1 2\t\n\t?", `"1,2",` + "\n,?"}},
		{"tapa", "pzprv3/tapa/2/3/. . - /1 2 1,1,2 /", []string{"\t\t?\n1\t2\t1/1/2"}},
		{"mashu", "mashu/3/1/b", []string{"w.b", "White . BLACK", "○ . ●"}},
		{"lightup", "lightup/3/1/.7", []string{"# 2 .", "x2.", "wall wall:2 ."}},
		{"dbchoco", "dbchoco/2/1/g2g", []string{"g+2 ."}},
		{"numlin", "numlin/3/2/1g12g2", []string{"A.A\nB.B", "a . a\nb . b", "A.a\nB.b", "R,,R\nY,,Y", "1.1\nB.B", "A.A\na.a", "Level\nA.A\nB.B"}},
		{"numlin", "numlin/3/3/123i123", []string{"ABC\n...\nABC"}},
		{"nurikabe", "nurikabe/6/1/g2j", []string{"Puzzle\n.2...."}},
		{"hitori", "hitori/3/3/123231312", []string{"1 2 3\n2  3 1\n3 1 2 ", "  1  2  3\n  2  3  1\n  3  1  2"}},
		{"heyawake", "genre: heyawake\nsize: 2x1\n1 .", []string{"1 .\nregions:"}},
		{"norinori", "norinori/2/2/gg", []string{"a b\nb b", "12\n22", "Today's puzzle\nA,B\nB,B"}},
	} {
		expected := parse(t, c.link).Puzzle
		for _, grid := range c.grids {
			read, err := solver.Parse(grid, solver.ParseOptions{Genre: c.genre})
			if assert.NoError(t, err, "%q", grid) {
				assert.Equal(t, expected, read.Puzzle, "%q", grid)
			}
		}
	}
}

func TestALinkInATitleIsNotThePuzzle(t *testing.T) {
	const source = "https://puzz.link/p?nurikabe/3/3/j1j"
	read := parse(t, "genre: tapa\ntitle: "+source+"\n. 1")
	assert.Equal(t, "tapa", read.Puzzle.Genre)
	assert.Equal(t, source, read.Puzzle.Title)
	assert.Equal(t, "nurikabe", parse(t, "Genre: Nurikabe\n"+source).Puzzle.Genre)
}

func TestAnEmptyEdgeOfASpreadsheetIsPointedOut(t *testing.T) {
	assert.Contains(t, parse(t, "genre: nurikabe\n1,,\n,2,").Warnings[0], "3×2 board")
	assert.Empty(t, parse(t, "genre: nurikabe\nsize: 3x2\n1,,\n,2,").Warnings)
	assert.Empty(t, parse(t, "genre: nurikabe\n1,,\n,,2").Warnings)
}

func TestOutsideCluesFrameTheGrid(t *testing.T) {
	read, err := solver.Parse("\t3\t1 ?\n10\t\t\n\t\t", solver.ParseOptions{Genre: "kakugram"})
	require.NoError(t, err)
	assert.Equal(t, strings.Join([]string{"genre: kakugram", "size: 2x2", ".  3 1/?", "10 . .", ".  . .", ""}, "\n"), write(t, read, "text"))
	assert.Equal(t, []puzzle.Cell{{Row: 0, Col: 2}}, read.Puzzle.Clues[1].At)
}

func TestAGridInDoubtIsRefused(t *testing.T) {
	for _, c := range []struct{ genre, grid, says string }{
		{"nurikabe", ". . .\n. 2\n. . .", "line 2 has 2 entries, but line 1 has 3"},
		{"nurikabe", "10 . .\n. . . .", "line 2 has 4 entries"},
		{"nurikabe", ". two .\n. . .", `line 1, entry 2: "two" is not a clue`},
		{"nurikabe", "size: 3x3\n. . .", "the board is 3×3"},
		{"nurikabe", "optoins: full\n. . .", `the nearest is "options"`},
		{"nurikabe", "genre: nurikabe\n1 .\ngenre: nurikabe\n1 .", "one puzzle at a time"},
		{"nurikabe", "1,#DIV/0!\n,2", `line 1, entry 2: "#DIV/0!"`},
		{"nurikabe", "A.A\n.1.\n...", `line 1, entry 1: "A" is not a clue`},
		{"mashu", "w blck b\n. . .", `"blck" is not a clue`},
		{"mashu", "wbq\n...", `"q" is not a clue`},
		{"norinori", "Puzzle\naaabbb\naaabbb\ncccddd", "may be a title or a row"},
		{"norinori", "aabb\naabb\nccdd\n2026", "may be a title or a row"},
		{"norinori", "Day 1 of 7\na a b b\na a b b", "may be a title or a row"},
		{"numlin", "Easy\nA..A\nB..B", "may be a title or a row"},
		{"norinori", "a \ufffd\n\ufffd \ufffd", "label"},
		{"nurikabe", "3  \n   \n  1", "spaces may stand"},
		{"nurikabe", "  3\n1  ", "spaces may stand"},
		{"nurikabe", "3 1\n   \n2 2", "spaces may stand"},
		{"nurikabe", "   \n 1 \n   ", "spaces may stand"},
		{"nurikabe", "1  2 3   \n 4   5  6", "spaces may stand"},
		{"nurikabe", "Tapa\n. 1", "names the genre tapa"},
		{"heyawake", "1 .\n. .", "no regions"},
		{"sudoku", "1 . .\n. . .", "square"},
		{"tapa", "1,2 3\n1,1 2", "either commas or spaces"},
	} {
		_, err := solver.Parse(c.grid, solver.ParseOptions{Genre: c.genre})
		assertRefused(t, err, puzzle.BadInput, c.says)
	}
}
