package solver_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// classicRow holds two grids of tokens, each under a line with the board's height and width.
type classicRow struct{ Genre, Problem, Solution, Source string }

func TestClassicsGiveTheirSolutions(t *testing.T) {
	rows := corpus.Rows[classicRow](t, "corpus/classics.jsonl")
	eachGenre(t, rows, func(row classicRow) string { return row.Genre }, func(t *testing.T, row classicRow) {
		p, recorded := row.puzzle(), row.answer()
		verified, err := solver.Verify(p, recorded)
		require.NoError(t, err, row.Problem)
		// Some setters of Binairo let rows be alike, and the rows do not say which.
		if len(verified.Violations) > 0 && verified.Violations[0].Rule == "unlike" {
			p.Options = map[string]puzzle.Value{"repeats": puzzle.Bool(true)}
			verified, err = solver.Verify(p, recorded)
			require.NoError(t, err, row.Problem)
		}
		require.Empty(t, verified.Violations, row.Problem)
		checked, err := solver.Check(t.Context(), p, solver.Options{})
		require.NoError(t, err, row.Problem)
		require.Equal(t, solver.Unique, checked.Verdict, row.Problem)
	})
}

func tokenRows(text string) (rows [][]string) {
	for line := range strings.Lines(text) {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

func eachToken(rows [][]string, visit func(at puzzle.Cell, token string)) {
	for r, row := range rows {
		for c, token := range row {
			if token != "-" && token != "." {
				visit(puzzle.Cell{Row: r + 1, Col: c + 1}, token)
			}
		}
	}
}

func wholeNumber(token string) int {
	n, _ := strconv.Atoi(token)
	return n
}

func regionsOf(rows [][]string) (regions [][]puzzle.Cell) {
	index := map[string]int{}
	eachToken(rows, func(at puzzle.Cell, label string) {
		if _, seen := index[label]; !seen {
			index[label], regions = len(regions), append(regions, nil)
		}
		regions[index[label]] = append(regions[index[label]], at)
	})
	return regions
}

// classicKinds gives the kind of clue by a token's sign, which is what is left of it without its digits.
var classicKinds = map[string]map[string]string{
	"kenken":   {"": "result", "+": "plus", "*": "times", "x": "times", "-": "minus", "/": "divide"},
	"str8ts":   {"": "number", "x": "wall"},
	"shingoki": {"b": "black", "w": "white"},
	"mosaic":   {"": "number"},
	"dominosa": {"": "number"},
	"samurai":  {"": "number"},
}

var binairoColours = map[string]string{"1": "white", "2": "black"}

func (row classicRow) puzzle() *puzzle.Puzzle {
	rows := tokenRows(row.Problem)
	p := &puzzle.Puzzle{Genre: row.Genre, Height: wholeNumber(rows[0][0]), Width: wholeNumber(rows[0][1])}
	add := func(kind string, at puzzle.Cell, digits string) {
		clue := puzzle.Clue{Kind: kind, At: []puzzle.Cell{at}}
		if digits != "" {
			clue.Value = puzzle.Number(wholeNumber(digits))
		}
		p.Clues = append(p.Clues, clue)
	}
	rows = rows[1:]
	switch row.Genre {
	case "binairo":
		eachToken(rows, func(at puzzle.Cell, token string) { add(binairoColours[token], at, "") })
	case "thermometers", "kakurasu", "stitches":
		eachToken(rows[:1], func(at puzzle.Cell, token string) { add("number", puzzle.Cell{Col: at.Col}, token) })
		eachToken(rows[1:2], func(at puzzle.Cell, token string) { add("number", puzzle.Cell{Row: at.Col}, token) })
	default:
		eachToken(rows[:p.Height], func(at puzzle.Cell, token string) {
			sign := strings.Trim(token, "0123456789")
			add(classicKinds[row.Genre][sign], at, strings.Trim(token, sign))
		})
	}
	switch row.Genre {
	case "kenken", "stitches":
		p.Regions = regionsOf(rows[len(rows)-p.Height:])
	case "thermometers":
		p.Clues = append(p.Clues, tubesOf(rows[2:])...)
	case "samurai":
		for r, tokens := range tokenRows(row.Solution)[1:] {
			for c, token := range tokens {
				if token == "-" {
					p.Holes = append(p.Holes, puzzle.Cell{Row: r + 1, Col: c + 1})
				}
			}
		}
	}
	return p
}

// tubesOf reads tokens such as 3.1, which is the bulb of thermometer 3.
func tubesOf(rows [][]string) (tubes []puzzle.Clue) {
	cells := map[string]puzzle.Cell{}
	eachToken(rows, func(at puzzle.Cell, token string) { cells[token] = at })
	eachToken(rows, func(_ puzzle.Cell, token string) {
		if name, isBulb := strings.CutSuffix(token, ".1"); isBulb {
			tube := puzzle.Clue{Kind: "tube"}
			for i := 1; cells[name+"."+strconv.Itoa(i)].Row > 0; i++ {
				tube.At = append(tube.At, cells[name+"."+strconv.Itoa(i)])
			}
			tubes = append(tubes, tube)
		}
	})
	return tubes
}

func (row classicRow) answer() (marks puzzle.Marks) {
	rows := tokenRows(row.Solution)[1:]
	mark := func(layer *puzzle.Layer, from, to puzzle.Cell, value puzzle.Value) {
		*layer = append(*layer, puzzle.Mark{Place: puzzle.Between(from, to), Value: value})
	}
	eachToken(rows, func(at puzzle.Cell, token string) {
		right, below := puzzle.Cell{Row: at.Row, Col: at.Col + 1}, puzzle.Cell{Row: at.Row + 1, Col: at.Col}
		switch row.Genre {
		case "binairo":
			mark(&marks.Cells, at, at, puzzle.Word(binairoColours[token]))
		case "mosaic", "kakurasu":
			mark(&marks.Cells, at, at, puzzle.Word("shaded"))
		case "thermometers":
			mark(&marks.Cells, at, at, puzzle.Word("filled"))
		case "shingoki", "stitches":
			for compass, next := range map[string]puzzle.Cell{"e": right, "s": below} {
				if strings.Contains(token, compass) {
					mark(&marks.Lines, at, next, puzzle.Number(1))
				}
			}
		case "dominosa":
			for _, next := range []puzzle.Cell{right, below} {
				if next.Row <= len(rows) && next.Col <= len(rows[0]) && rows[next.Row-1][next.Col-1] != token {
					mark(&marks.Borders, at, next, puzzle.Number(1))
				}
			}
		default:
			if problem := tokenRows(row.Problem)[at.Row][at.Col-1]; row.Genre != "str8ts" || !strings.HasSuffix(problem, "x") {
				mark(&marks.Cells, at, at, puzzle.Number(wholeNumber(token)))
			}
		}
	})
	return marks
}

func TestKenKenWritesTheSignAfterItsNumber(t *testing.T) {
	svg, err := solver.Format(parse(t, "genre: kenken\nsize: 2x2\nclues:\ntimes r1c1 = 4"), "svg", solver.FormatOptions{})
	require.NoError(t, err)
	require.Contains(t, svg, ">4×<")
}
