package sudokupad_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/internal/testkit/seeded"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestWhatSudokuPadNames(t *testing.T) {
	for members, expected := range map[string]string{
		`"cages":[{"cells":[[0,0],[0,1]],"value":"4","unique":true},{"cells":[[3,3],[2,3]],"unique":true},{"value":"title: Spring"}]`:              "cage r1c1 r1c2 = 4; cage r4c4 r3c4",
		`"cages":[{"cells":[[0,0],[0,1],[0,2],[0,3]],"unique":true,"hidden":true,"type":"rowcol"},{"cells":[[0,0]],"unique":false,"hidden":true}]`: "",
		`"cages":[{"cells":[[0,0],[1,1],[2,2],[3,3]],"unique":true,"hidden":true}],"lines":[{"color":"#34BBE6","wayPoints":[[0,0],[4,4]]}]`:        "negative-diagonal",
		`"cages":[{"cells":[[1,1],[1,2],[2,1],[2,2]],"unique":true,"sum":10,"style":"extraregion"}]`:                                               "extra-region r2c2 r2c3 r3c2 r3c3",
		`"cages":[{"cells":[[0,0],[1,0]],"style":"fpColumnIndexer"}]`:                                                                              "column-index r1c1; column-index r2c1",
		`"metadata":{"antiknight":true,"antiking":false,"source":"x"},"global":["antiratio","disjoint"]`:                                           "all-black-dots; anti-knight; disjoint-groups",
		`"cages":[{"cells":[[0,0],[2,2]],"unique":"true","hidden":"true"}]`:                                                                        "cage r1c1 r3c3",
		`"metadata":{"norowcol":false,"solution":"0000000000000000","msgcorrect":"Yes"}`:                                                           "",
		`"cages":[{"value":"antiking: true"}],"id":"a","cellSize":50`:                                                                              "anti-king",
		`"lines":[{"color":"#000","wayPoints":[[0,0],[0,2],[2,2],[2,0]]},{"color":"#000","wayPoints":[[1,0],[1,4]]}]`:                              "",
	} {
		assert.Equal(t, expected, describe(parse(t, drawn(members)).Puzzle), members)
	}
	for members, id := range map[string]string{
		`"global":["antiqueen"]`:                                      "key-global.antiqueen",
		`"metadata":{"bgimage":"a.png"}`:                              "key-bgimage",
		`"metadata":{"toroidal":true}`:                                "key-toroidal",
		`"metadata":{"solution":"0123230110323210"}`:                  "solution",
		`"metadata":{"solution":"1234341221"}`:                        "solution",
		`"cages":[{"cells":[[0,0]],"unique":true,"product":4}]`:       "key-cages.product",
		`"cages":[{"cells":[[0,0]],"unique":true,"value":4,"sum":3}]`: "key-cages.sum",
		`"overlays":[{"center":[1,1],"imageUrl":"a.png"}]`:            "key-overlays.imageurl",
		`"lines":[{"d":"M0 0L9 9"}]`:                                  "key-lines.d",
		`"lines":[{"color":"#000","wayPoints":[[0,1],[1,1]]}]`:        "line-000000",
	} {
		assert.Equal(t, id, questionsOf(t, drawn(members), nil)[0].ID)
	}
}

func TestNoRowColIsRefusedUnlessCagesStandInForEveryLine(t *testing.T) {
	var cages []string
	for _, line := range []string{"0", "1", "2", "3"} {
		for _, cells := range []string{"[[#,0],[#,1],[#,2],[#,3]]", "[[0,#],[1,#],[2,#],[3,#]]"} {
			cages = append(cages, `{"unique":"true","hidden":true,"cells":`+strings.ReplaceAll(cells, "#", line)+"}")
		}
	}
	waived := func(cages []string) string {
		return drawn(`"metadata":{"norowcol":true},"cages":[` + strings.Join(cages, ",") + "]")
	}
	assert.Empty(t, describe(parse(t, waived(cages)).Puzzle))
	for _, input := range []string{waived(nil), waived(cages[1:]), drawn(`"cages":[{"value":"norowcol: true"}]`)} {
		_, err := solver.Parse(input, solver.ParseOptions{})
		assert.ErrorContains(t, err, "norowcol")
		assert.Equal(t, puzzle.Unsupported, puzzle.CodeOf(err))
	}
}

// A 4×4 with a row above it and a column to its left, in SudokuPad's shortened JSON.
const shortened = `{id:'x',ce:[[,,{v:5},,],[,{v:1},,,],[,,,,],[,,,,],[,,,,{v:2}]],` +
	`re:[[[1,1],[1,2],[2,1],[2,2]],[[1,3],[1,4],[2,3],[2,4]],[[3,1],[3,2],[4,1],[4,2]],[[3,3],[3,4],[4,3],[4,4]]],` +
	`metadata:{t:'It\'s {odd}, t:f',rules:'Sandwich rules apply.',antiking:f,solution:'......1234.3421.2143.4312'},` +
	`u:[{ct:[2.5,2.5],w:0.7,h:0.7,r:t,c2:999999,c1:#0}],ca:[{ce:[[1,3],[1,4]],v:7,unique:t}]}`

func TestShortenedJSONWithAMargin(t *testing.T) {
	assign := map[string]string{"text-000000": "sandwich", "circle-999999": "odd", "solution": puzzle.Decoration}
	packed := link.Escape(link.PackLZ(shortened))
	for _, input := range []string{
		shortened, "scl" + packed, "https://sudokupad.app/scl" + packed + "?setting-nogrid=1", "https://beta.sudokupad.app/?puzzleid=ctc" + packed,
		"https://app.crackingthecryptic.com/sudoku/scl" + link.PackLZ(shortened),
	} {
		parsed, err := solver.Parse(input, solver.ParseOptions{Assign: assign})
		require.NoError(t, err, input)
		assert.Equal(t, "number r1c1 = 1; number r4c4 = 2; cage r1c3 r1c4 = 7; sandwich r0c2 = 5; odd r2c2", describe(parsed.Puzzle))
		assert.Equal(t, []any{"sudokupad", "It's {odd}, t:f", 4, 0}, []any{parsed.Format, parsed.Puzzle.Title, parsed.Puzzle.Width, len(parsed.Puzzle.Regions)})
		assert.Contains(t, parsed.Warnings[0], `the stored solution, which breaks the rule "odd" at [r2c2]`)
	}
}

func TestCompactLinks(t *testing.T) {
	// "p" is a 1 and five blanks, "o" six blanks, and "A" two.
	const digits = "pooooooooooooA7"
	const givens = "number r1c1 = 1; number r9c9 = 7"
	assert.Equal(t, givens, describe(parse(t, "https://sudokupad.app/scf"+digits).Puzzle))
	parsed := parse(t, "scf"+digits+"*xtA**B*aMe")
	assert.Equal(t, []string{"negative-diagonal; positive-diagonal; " + givens, "A*B", "Me"}, []string{describe(parsed.Puzzle), parsed.Puzzle.Title, parsed.Puzzle.Author})
	assert.Contains(t, describe(parse(t, "scf"+digits+"w").Puzzle), "extra-region r6c2 r6c3 r6c4 r7c2 r7c3 r7c4 r8c2 r8c3 r8c4")
}

func TestALinkReadsTheSameHoweverItTravels(t *testing.T) {
	packed := link.PackLZ(fpuzzles(`"title":"Plus and slash ~~ 四角 ÿÿÿ","antiking":true,"odd":[{"cell":"R1C1"}]`))
	require.Contains(t, packed, "+")
	for _, data := range []string{packed, link.Escape(packed), strings.ReplaceAll(packed, "+", " "), strings.TrimRight(packed, "="), packed[:50] + "\n" + packed[50:]} {
		for _, start := range []string{"https://www.f-puzzles.com/?load=", "f-puzzles.com/?load=", "https://sudokupad.app/fpuzzles", "sudokupad.app/fpuz", "fpuz", ""} {
			assert.Equal(t, "anti-king; odd r1c1", describe(parse(t, start+data).Puzzle))
		}
	}
}

func TestLinksThatCannotBeRead(t *testing.T) {
	packed := strings.TrimRight(link.PackLZ(fpuzzles("")), "=")
	for _, c := range []struct {
		input string
		code  puzzle.Code
		says  string
	}{
		{"https://f-puzzles.com/?id=y2abc", puzzle.Unsupported, "press Export"},
		{"https://sudokupad.app/a1b2c3", puzzle.Unsupported, "give the long link"},
		{"https://sudokupad.app/scf-daily", puzzle.Unsupported, "short link"},
		{"https://app.crackingthecryptic.com/sudoku/Ab3", puzzle.Unsupported, "short link"},
		{"https://tinyurl.com/abc", puzzle.Unsupported, "the address that it leads to"},
		{"https://sudokupad.app/scfpooooooooooooA7*q", puzzle.Unsupported, `the letter "q"`},
		{"https://sudokupad.app/scf123456789123456789", puzzle.BadInput, "cut short"},
		{"https://f-puzzles.com/?load=" + packed[:len(packed)-5], puzzle.BadInput, "cut short"},
		{"https://f-puzzles.com/?load=", puzzle.BadInput, "cut short"},
		{"https://f-puzzles.com/?load=" + packed + packed, puzzle.BadInput, "runs on"},
		{"https://sudokupad.app/fpuz" + packed[:20] + "!" + packed[20:], puzzle.BadInput, "not Base64"},
		{"https://f-puzzles.com/?load=" + link.PackLZ("[1]"), puzzle.BadInput, "no rows"},
	} {
		_, err := solver.Parse(c.input, solver.ParseOptions{})
		assert.ErrorContains(t, err, c.says, c.input)
		assert.Equal(t, c.code, puzzle.CodeOf(err), c.input)
	}
}

func TestRandomSudokusRoundTrip(t *testing.T) {
	g, err := genre.Named("sudoku")
	require.NoError(t, err)
	written := map[string]bool{}
	seeded.Check(t, 150, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{4, 6, 9}).Draw(t, "size")
		p := ruletest.RandomPuzzle(g, size, size, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))).Puzzle
		// A cell of f-puzzles has room for one list of candidates, so the test sets that one itself.
		p = p.WithClues(append(slices.DeleteFunc(p.Clues, func(c puzzle.Clue) bool { return !isWritable(c) }),
			puzzle.Clue{Kind: "candidates", At: []puzzle.Cell{{Row: 1, Col: 2}}, Value: puzzle.List(puzzle.Number(1), puzzle.Number(3))}))
		p.Walls, p.Holes = nil, nil // The editors have neither.
		p.Title = `"genre" \ 四角`
		name := rapid.SampledFrom([]string{"fpuzzles", "fpuzzles-json", "sudokupad"}).Draw(t, "format")
		text, err := solver.Format(p, name, solver.FormatOptions{})
		require.NoError(t, err, describe(p))
		read, err := solver.Parse(text, solver.ParseOptions{})
		require.NoError(t, err)
		require.ElementsMatch(t, strings.Split(describe(p), "; "), strings.Split(describe(read.Puzzle), "; "))
		require.Equal(t, p.Title, read.Puzzle.Title)
		require.Empty(t, read.Warnings)
		for _, clue := range p.Clues {
			written[clue.Kind] = true
		}
	})
	assert.Len(t, written, len(g.Layout.Clues))
}

// isWritable leaves out the random clues that f-puzzles has no form for.
func isWritable(c puzzle.Clue) bool {
	switch n, _ := c.Value.Number(); c.Kind {
	case "number":
		return !c.Value.IsUnknown()
	case "candidates":
		return false
	case "black-dot":
		return n == 0
	case "clone":
		return len(c.At)%2 == 0
	case "arrow":
		return len(c.At) > 1
	case "pill-arrow":
		return n == 2 && len(c.At) > n && c.At[0].Before(c.At[1])
	}
	return true
}

func TestEachSudokuOfTheCorpusGivesItsSolution(t *testing.T) {
	for i, row := range corpus.Rows[struct{ Input, Solution string }](t, "corpus/sudoku.jsonl") {
		p := parse(t, row.Input).Puzzle
		rewritten, err := solver.Format(p, "sudokupad", solver.FormatOptions{})
		require.NoError(t, err, "line %d", i+1)
		result, err := solver.Check(t.Context(), parse(t, rewritten).Puzzle, solver.Options{})
		require.NoError(t, err)
		require.Equal(t, solver.Unique, result.Verdict, "line %d", i+1)
		digits := ""
		for _, mark := range result.Solutions[0].Cells {
			digits += mark.Value.String()
		}
		assert.Equal(t, row.Solution, digits, "line %d", i+1)
	}
}
