package iss_test

import (
	"encoding/json"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func parse(t *testing.T, input string) *puzzle.Puzzle {
	t.Helper()
	parsed, err := solver.Parse(input, solver.ParseOptions{})
	require.NoError(t, err, input)
	return parsed.Puzzle
}

// smallBoards returns lines of a count and a notation. Interactive Sudoku Solver gives the same counts.
func smallBoards(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/counts.txt")
	require.NoError(t, err)
	return string(data)
}

func TestSmallBoardsHaveTheirCounts(t *testing.T) {
	for line := range strings.Lines(smallBoards(t)) {
		count, notation, _ := strings.Cut(strings.TrimSpace(line), " ")
		counted, err := solver.Count(t.Context(), parse(t, notation), 0, solver.Options{})
		require.NoError(t, err, notation)
		assert.Equal(t, count, strconv.Itoa(counted.Count), notation)
	}
}

func TestEachConstraintHasASmallBoard(t *testing.T) {
	data, err := os.ReadFile("constraints.json")
	require.NoError(t, err)
	var mapping struct {
		Constraints map[string]struct{ Arguments string }
	}
	require.NoError(t, json.Unmarshal(data, &mapping))
	boards := smallBoards(t)
	for name, c := range mapping.Constraints {
		if c.Arguments != "" && name != "Given" {
			assert.True(t, regexp.MustCompile(`\.`+name+`[.~\n]`).MatchString(boards), name)
		}
	}
}

func TestPlainCluesStaySudoku(t *testing.T) {
	p := parse(t, ".AntiKnight.~R1C1_5~R1C2_1_2.Whisper~R2C1~R3C2.Modular~2~R5C5~R5C6.PillArrow~2~R7C2~R7C1~R8C1.LittleKiller~9~R9C8.XSum~C2~~20")
	text, err := solver.Format(p, "json", solver.FormatOptions{})
	require.NoError(t, err)
	assert.JSONEq(t, `{"version": 1, "genre": "sudoku", "width": 9, "height": 9, "options": {"anti-knight": true}, "clues": [
		{"kind": "number", "at": ["r1c1"], "value": 5}, {"kind": "candidates", "at": ["r1c2"], "value": [1, 2]},
		{"kind": "whisper", "at": ["r2c1", "r3c2"]}, {"kind": "parity", "at": ["r5c5", "r5c6"]},
		{"kind": "pill-arrow", "at": ["r7c1", "r7c2", "r8c1"], "value": 2},
		{"kind": "little-killer", "at": ["r10c7"], "value": ["up-right", 9]}, {"kind": "x-sum", "at": ["r10c2"], "value": 20}]}`, text)
}

func TestLinksAndSavedTextsReadAlike(t *testing.T) {
	const site = "https://sigh.github.io/Interactive-Sudoku-Solver/"
	want := parse(t, ".Shape~4x4.Sum~0_=_1_-1~R1C1~R2C3.Pair~ewB~_odd%20one~R1C1~R1C2")
	for _, input := range []string{
		site + "?q=.Shape~4x4.Sum~0_=_1_-1~R1C1~R2C3.Pair~ewB~_odd%2520one~R1C1~R1C2",
		site + "?mode=all-possibilities&q=.Shape%7E4x4.Sum%7E0_%3D_1_-1%7ER1C1%7ER2C3.Pair%7EewB%7E_odd%2520one%7ER1C1%7ER1C2",
		"\ufeff# A comment.\r\n.Shape~4x4\r\n\r\n  .Sum~0_=_1_-1~r1c1~r2c3\r\n.Pair~ewB~_odd%20one~R1C1~R1C2\r\n",
	} {
		assert.Equal(t, want, parse(t, input), input)
	}
}

func TestADefinitionInPlaceIsDrawnAndShared(t *testing.T) {
	p := parse(t, ".Shape~4x4~0-4.Var~A~~2.Arrow~VA1~R1C1.HiddenSkyscraper~R1~2~.Or.~R1C1_0.Cage~3~R2C1~R2C2.End")
	link, err := solver.Format(p, "share", solver.FormatOptions{})
	require.NoError(t, err)
	assert.Equal(t, p, parse(t, link))
	for line := range strings.Lines(smallBoards(t)) {
		_, err := solver.Format(parse(t, strings.Fields(line)[1]), "svg", solver.FormatOptions{})
		assert.NoError(t, err, line)
	}
}

func TestAlternativesDoNotCrowdTheDrawing(t *testing.T) {
	svg, err := solver.Format(parse(t, ".Or"+strings.Repeat(".Cage~7~R1C1~R1C2", 30)+".End"), "svg", solver.FormatOptions{})
	require.NoError(t, err)
	assert.NotContains(t, svg, "Also")
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for _, c := range []struct {
		notation string
		code     puzzle.Code
		says     string
	}{
		{".Fortress~R1C1", puzzle.Unsupported, `"Fortress~R1C1": Inkling does not know`},
		{".AntiKing.Or.Snake~R1C1.End", puzzle.Unsupported, "Snake"},
		{".Shape~6x6.GlobalEntropy", puzzle.Unsupported, "the digits 1 to 9"},
		{".ChaosConstruction.Thermo~CC1~CC2", puzzle.Unsupported, "labels of chaos regions"},
		{".ChaosConstruction.~CC1_1", puzzle.Unsupported, "labels of chaos regions"},
		{".Or.AntiKing.End", puzzle.BadInput, "cannot be inside"},
		{".Or.~R1C1_1", puzzle.BadInput, "Or has no End"},
		{".AntiKing.End", puzzle.BadInput, "closes no"},
		{".Shape~4x4.Thermo~R1C1~R5C1", puzzle.BadInput, `"R5C1" is no cell`},
		{".Shape~17x17", puzzle.BadInput, "up to 16x16"},
		{".Shape~4x4.Shape~6x6", puzzle.BadInput, "another Shape"},
		{".~R1C1_0", puzzle.BadInput, "from 1 to 9"},
		{".WhiteDot~R1C1~R3C3", puzzle.BadInput, "share a side"},
		{".Renban~R1C1~R1C2~R1C1", puzzle.BadInput, "twice"},
		{".XSum~R1~5~.XSum~R1~6~", puzzle.BadInput, "another such clue"},
		{".Replicate~AE.Thermo~R1C1~R1C2.End", puzzle.BadInput, "moves it off"},
		{".Regex~KDE~R1C1", puzzle.BadInput, "not closed"},
		{".Regex~MXs5OTk5OX0~R1C1", puzzle.TooLarge, "states"},
		{".NFA~_w~_~R1C1", puzzle.BadInput, "damaged"},
		{strings.Repeat(".Replicate~_", 8) + strings.Repeat(".End", 8), puzzle.TooLarge, "in all"},
		{"https://sigh.github.io/Interactive-Sudoku-Solver/", puzzle.BadInput, "no constraints"},
	} {
		_, err := solver.Parse(c.notation, solver.ParseOptions{})
		require.ErrorContains(t, err, c.says, c.notation)
		assert.Equal(t, c.code, puzzle.CodeOf(err), c.notation)
	}
}

func FuzzNotation(f *testing.F) {
	for line := range strings.Lines(smallBoards(f)) {
		if strings.Contains(line, "End") || strings.Contains(line, "NFA") || strings.Contains(line, "Regex") || strings.Contains(line, "Jigsaw") {
			f.Add(strings.Fields(line)[1])
		}
	}
	f.Fuzz(func(t *testing.T, notation string) {
		if _, err := solver.Parse(notation, solver.ParseOptions{}); err != nil {
			require.NotEqual(t, puzzle.Internal, puzzle.CodeOf(err), err)
		}
	})
}
