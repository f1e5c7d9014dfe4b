package format_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

const (
	solvedSudoku = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
	sudokuLine   = "1.3..67.9.5.7..12.7....3..6...5.7.9..........89..3.5.73..6...12.7.9.23.5.12.4...8"
)

// framed writes the Sudoku's rows in a pattern, in which each c is a cell, with lines above, between and below its bands.
func framed(top, row, between, bottom string) string {
	rows := strings.Repeat(row+"\n", 3)
	pattern := top + "\n" + rows + between + "\n" + rows + between + "\n" + rows + bottom
	for _, cell := range sudokuLine {
		pattern = strings.Replace(pattern, "c", string(cell), 1)
	}
	return pattern
}

func TestASudokuReadsTheSameInEveryShape(t *testing.T) {
	expected, rows := parse(t, sudokuLine), framed("", "ccccccccc", "", "")
	zeros := strings.ReplaceAll(sudokuLine, ".", "0")
	ruling := "+-------+-------+-------+"
	for _, input := range []string{
		framed("*-----------*", "|ccc|ccc|ccc|", "|---+---+---|", "*-----------*"),
		framed(" *-----------*", " |ccc|ccc|ccc|", " |---+---+---|", " *-----------*"),
		framed("", "ccc|ccc|ccc", "-----------", ""), framed("", "ccc!ccc!ccc", "---!---!---", ""),
		framed(".-------.-------.-------.", "| c c c | c c c | c c c |", ":-------+-------+-------:", "'-------'-------'-------'"),
		framed("┌───────┬───────┬───────┐", "│ c c c │ c c c │ c c c │", "├───────┼───────┼───────┤", "└───────┴───────┴───────┘"),
		framed("╔═══╤═══╗", "║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║", "╠═══╪═══╣", "╚═══╧═══╝"),
		framed("", "c c c | c c c | c c c", "- - - + - - - + - - -", ""), framed("", "c c c  c c c  c c c", "", ""),
		framed("[", "  [c, c, c, c, c, c, c, c, c],", "", "]"),
		strings.ReplaceAll(framed(ruling, "| c c c | c c c | c c c |", ruling, ruling), ".", " "),
		strings.ReplaceAll(framed("", "c c c | c c c | c c c", "------+-------+------", ""), ".", " "),
		strings.ReplaceAll(framed("", "|ccc|ccc|ccc|", "", ""), ".", " "),
		strings.ReplaceAll(rows, ".", "X"), strings.ReplaceAll(rows, ".", "*"), strings.ReplaceAll(rows, ".", "-"),
		"#AMe\n#DA random puzzle: easy\n#B03-08-2006\n#Uhttp://example.org/\n" + rows, "[Puzzle]\n" + rows,
		"Grid 01\n" + rows, "Difficulty: hard\n" + rows + "\nSE=7.2", "genre: sudoku\n// mine\n" + rows + "\nGood luck",
		sudokuLine + " ED=2.0/1.2/1.2", sudokuLine + " # X-Wing, by me", "00a1b2c3d4e5 " + zeros + "  2.3", "17," + sudokuLine + ",easy",
		sudokuLine + ";12;Top 95", sudokuLine + "\t9.1", `"` + sudokuLine + `"`, "# Week 1\n" + sudokuLine, "Puzzle: " + sudokuLine,
		sudokuLine + " https://example.org/forum", zeros + "," + solvedSudoku, "quizzes,solutions\n" + zeros + "," + solvedSudoku,
		"12\n" + sudokuLine + "\n7.2", sudokuLine + "\nhttps://example.org/forum", "Source: https://example.org/\n" + rows,
		strings.Join(strings.Fields(rows), "/"), "https://sudokupad.app/" + zeros,
		strings.ReplaceAll(sudokuLine, ".", "x"), strings.ReplaceAll(sudokuLine, ".", "_"),
		"https://example.org/sudoku.htm?bd=" + zeros, "example.org/solver/" + sudokuLine, "https://example.org/#" + sudokuLine,
		"[mine](https://example.org/play/?s=" + zeros + "&d=3&utm_source=chat)",
	} {
		for _, genre := range []string{"", "sudoku"} {
			read, err := solver.Parse(input, solver.ParseOptions{Genre: genre})
			if assert.NoError(t, err, input) {
				assert.Equal(t, expected, read, input)
			}
		}
	}
}

func TestLettersAreDigitsOnlyWhereNoNumberIsLong(t *testing.T) {
	rest := strings.Repeat("\n"+strings.Repeat(". ", 16), 15)
	assert.Equal(t, puzzle.Number(14), parse(t, "genre: sudoku\nE A"+strings.Repeat(" .", 14)+rest).Puzzle.Clues[0].Value)
	assert.Equal(t, "even", parse(t, "genre: sudoku\ne 10"+strings.Repeat(" .", 14)+rest).Puzzle.Clues[0].Kind)
}

// pencilled writes each cell of the Sudoku by a function of its digit in the solution.
func pencilled(open func(digit int) string) string {
	var text string
	for i, given := range sudokuLine {
		cell := string(given)
		if given == '.' {
			cell = open(int(solvedSudoku[i] - '0'))
		}
		text += cell + " \n"[(i%9)/8:][:1]
	}
	return text
}

func TestSeveralDigitsInACellAreItsCandidates(t *testing.T) {
	grid := pencilled(func(digit int) string { return fmt.Sprint(digit*10 + digit%9 + 1) })
	read := parse(t, regexp.MustCompile(`(\S+ \S+ \S+) ?`).ReplaceAllString(grid, "| $1   "))
	assert.Len(t, read.Puzzle.Clues, 81)
	assert.Equal(t, "candidates", read.Puzzle.Clues[1].Kind)
	assert.Equal(t, puzzle.List(puzzle.Number(2), puzzle.Number(3)), read.Puzzle.Clues[1].Value)

	everyCandidate := parse(t, "1........"+"..3.5...."+strings.Repeat("123456789", 79))
	assert.Equal(t, puzzle.Number(1), everyCandidate.Puzzle.Clues[0].Value)
	assert.Equal(t, puzzle.List(puzzle.Number(3), puzzle.Number(5)), everyCandidate.Puzzle.Clues[1].Value)
}

func TestAPlayersDigitsAreMarks(t *testing.T) {
	givens := parse(t, sudokuLine).Puzzle
	sdx := pencilled(func(digit int) string { return []string{fmt.Sprint("u", digit), "123456789"}[digit%2] })
	sdk := "[Puzzle]\n" + framed("", "ccccccccc", "", "") + "[State]\n" + regexp.MustCompile(".{9}").ReplaceAllString(solvedSudoku, "$0\n")
	for _, input := range []string{sdx, sdk} {
		read := parse(t, input)
		assert.Equal(t, givens, read.Puzzle, input)
		assert.Equal(t, puzzle.Number(2), read.Marks.Cells.Get(puzzle.At(puzzle.Cell{Row: 1, Col: 2})), input)
	}
}

func TestWhatMayBeMoreThanAPlainSudokuIsRefused(t *testing.T) {
	rows := framed("", "ccccccccc", "", "")
	for input, says := range map[string]string{
		sudokuLine + " Sudoku X":                                     "may give rules",
		"#DAnti-king\n" + rows:                                       "may give rules",
		rows + "\nNeighbours must not add up to five":                "may give rules",
		sudokuLine + " " + strings.Repeat("abcdefghi", 9):            "beside the digits",
		sudokuLine + "\n" + strings.Replace(sudokuLine, "1", "2", 1): "2 grids",
		"https://example.org/sudokux.aspx?bd=" + sudokuLine:          "may give rules",
		"https://example.org/solver?shape=7&bd=" + sudokuLine:        `"shape=7"`,
		"genre: sudoku\n1|...\n..|..\n..|..\n...|2":                  "usual boxes",
		"genre: sudoku\n" + strings.Repeat(". . | . . | . .\n", 6):   "usual boxes",
		"genre: sudoku\n0123456789ABCDEF" + strings.Repeat(".", 240): "0 may be a digit",
		"genre: sudoku\n12 . . .\n. . . .\n. . . .\n. . . .":         "from 1 to 4",
		strings.Repeat("3 . 2 . 1 . 2 . 3\n", 9):                     "with its genre",
	} {
		_, err := solver.Parse(input, solver.ParseOptions{})
		assert.ErrorContains(t, err, says, input)
	}
	standard, err := solver.Parse(sudokuLine+" Sudoku X", solver.ParseOptions{StandardRules: true})
	assert.NoError(t, err)
	assert.Len(t, standard.Warnings, 1)
}

func TestAPzprLinkOf81DigitsKeepsItsGenre(t *testing.T) {
	assert.Equal(t, "hitori", parse(t, "pzv.jp/p.html?hitori/9/9/"+solvedSudoku).Puzzle.Genre)
}

func FuzzPaste(f *testing.F) {
	for _, seed := range []string{
		framed("*---*", "| c c c | c c c | c c c |", "|---+---|", "SE=1"), "[Puzzle]\n#AMe\n" + sudokuLine + "," + solvedSudoku,
		"genre: sudoku\n│12│u3 4│\n│  │12│\n│21│43│\n│43│2 │", "[a](https://example.org/?bd=" + sudokuLine + ") <b|c>",
		"width 1\nrows\n1\n\ncolumns\n1\ngoal 1", "genre: numlin\nEasy\nA  a\n B B", "https://a.b/?to=https%3A%2F%2Fpuzz.link%2Fp%3Fslither/1/1/g hi",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if _, err := solver.Parse(input, solver.ParseOptions{}); err != nil {
			assert.NotEqual(t, puzzle.Internal, puzzle.CodeOf(err), "%v", err)
		}
	})
}
