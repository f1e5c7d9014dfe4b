package digit_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/search"
)

// allows reports whether the clues or the option, with no other rule, can hold round the numbers of a picture.
// The picture is the top left of the board, with slashes between its rows.
func allows(t *testing.T, size int, setting, picture string) bool {
	t.Helper()
	if !strings.HasPrefix(setting, "options:") {
		setting = "clues:\n" + setting
	}
	parsed, err := solver.Parse(fmt.Sprintf("genre: sudoku\nsize: %dx%[1]d\n%s", size, strings.ReplaceAll(setting, "; ", "\n")), solver.ParseOptions{})
	require.NoError(t, err)
	b := bind(t, parsed.Puzzle)
	var marks []board.Mark
	for row, text := range strings.Split(picture, "/") {
		for col, entry := range strings.Fields(text) {
			if n, err := strconv.Atoi(entry); err == nil {
				marks = append(marks, board.Mark{Slot: b.Index(row, col), Values: []int{b.StateOfNumber(n)}})
			}
		}
	}
	const standard = 4 // givens, rows, columns and boxes
	s := search.New(b.With(b.Rules[standard:]), marks, nil)
	defer s.Close()
	found := s.First() != nil
	require.NoError(t, s.Err())
	return found
}

func TestEachRuleMeansWhatSettersMean(t *testing.T) {
	const two, three, four = " r1c1 r1c2", " r1c1 r1c2 r1c3", " r1c1 r1c2 r1c3 r1c4"
	for _, c := range []struct {
		size int
		// Good and bad are pictures, parted by commas.
		setting, good, bad string
	}{
		{4, "options: positive-diagonal", "1 . . 2 / . 1 3", ". . . 2 / . . 2"},
		{4, "options: negative-diagonal", ". . . 2 / . . 2", "1 / . 1"},
		{9, "options: anti-knight", "1 / . 1", "1 / . . 1, . 1 / . / 1"},
		{9, "options: anti-king", "1 / . . 1", ". 1 / 1"},
		{9, "options: disjoint-groups", "1 / . . . 1", "1 / . / . / . . . 1"},
		{9, "options: non-consecutive", "1 / . 2", "1 2, 5 / 4"},
		{9, "options: non-consecutive; clues:; black-dot" + two, "1 2", "1 2 3"},
		{9, "options: all-black-dots; clues:; white-dot" + two, "1 2 3", "1 2 4"},
		{9, "options: all-xv; clues:; v" + two, "1 4 2", "1 4 6, 1 4 1"},
		{9, "odd r1c1; even r1c2", "3 4", "2 4, 3 5"},
		{9, "candidates r1c1 = [2,7]", "2, 7", "3"},
		{9, "minimum r1c1; minimum r1c2", "5 1 2 / 6 2", "5 1 / 5"},
		{9, "maximum r1c1", "3 2 / 1 9", "3 3, 3 / 4"},
		{9, "white-dot" + two, "4 5, 5 4", "4 4, 4 6"},
		{9, "white-dot" + two + " = 3", "4 7", "4 5"},
		{9, "black-dot" + two, "1 2, 6 3", "3 9"},
		{9, "black-dot" + two + " = 3", "3 9", "3 6"},
		{9, "x" + two + "; v r2c1 r2c2", "3 7 / 1 4", "1 4, . / 3 7"},
		{9, "inequality r1c2 r1c1", "1 2", "2 1, 2 2"},
		{9, "quadruple r1c1 r2c2 = [1,1,5]", "1 5 / 9 1", "1 5 / 9 5"},
		{9, "cage" + three + " = 10", "1 2 7", "1 2 6, 3 4 3"},
		{9, "cage r1c1 r2c2", "1 / . 2", "1 / . 1"},
		{16, "cage" + two + " = 31", "15 16", "14"},
		{9, "extra-region r1c1 r2c4", "1 / . . . 2", "1 / . . . 1"},
		{9, "clone r1c1 r1c2 r2c3 r2c4", "1 2 / . . 1 2", "1 2 / . . 2 1"},
		{9, "thermometer" + three, "1 5 6", "1 5 5, 6 5 1"},
		{9, "slow-thermometer" + three, "1 5 5", "1 5 4"},
		{9, "arrow" + three, "8 4 4", "8 4 3, 3 4 7"},
		{9, "pill-arrow" + four + " = 2", "1 7 8 9", "7 1, 1 2 1 2"},
		{9, "double-arrow" + four, "1 3 4 6", "1 3 4 7"},
		{9, "palindrome" + four, "1 2 2 1", "1 2 1 2"},
		{9, "zipper" + three, "2 7 5", "2 6 5"},
		{9, "zipper" + four, "1 4 6 9", "1 4 6 8"},
		{9, "renban" + three, "5 3 4", "5 3 6, 3 4 3"},
		{9, "nabner" + three, "1 3 5", "1 5 2, 1 5 1"},
		{9, "whisper" + three, "1 6 1", "1 5, 5"},
		{6, "whisper" + two, "1 4", "1 3"},
		{9, "whisper" + two + " = 2", "1 3", "1 2"},
		{9, "dutch-whisper" + two, "1 5", "1 4"},
		{6, "dutch-whisper" + two, "1 3", "1 2"},
		{9, "region-sum r1c2 r1c3 r1c4", ". 2 5 7", ". 2 5 8"},
		{9, "region-sum r1c3 r1c4 r2c3", ". . 5 5 / . . 5", ". . 2 5 / . . 3"},
		{9, "between" + four, "2 5 5 6, 6 3 4 2", "2 2 5 6, 2 7 5 6"},
		{9, "lockout" + four, "3 1 8 7, 7 9 9 3", "3 3 8 7, 3 5 8 7, 3 1 8 6"},
		{9, "entropic" + four, "1 9 5 3", "1 9 2, 1 9 5 7"},
		{4, "entropic" + three, "1 2 4, 1 3 4", "2 3"},
		{8, "entropic" + three, "3 4 6, 3 5 6", "4 5, 6 8"},
		{9, "modular" + four, "1 2 3 7", "1 2 4, 1 2 3 5"},
		{9, "parity" + three, "1 2 7", "1 3"},
		{9, "row-index r2c1", "2 / 1, . / 3 / 2", ". / 3 / 1"},
		{9, "column-index r1c1", "3 . 1", "3 . 2"},
		{9, "box-index r1c2", ". 4 / 2", ". 4 / 3"},
		{4, `little-killer r0c2 = ["down-right",6]`, ". . 3 / . . . 3", ". . 3 / . . . 4"},
		{6, "sandwich r1c0 = 7", "2 6 3 4 1 5", "6 2 3 4 1 5"},
		{6, "sandwich r1c0 = 0", "2 1 6", "1 2 6"},
		{6, "x-sum r1c0 = 8", "3 1 4, 2 6", "3 1 5"},
		{4, "x-sum r1c5 = 5", "1 4 3 2", "2 3 4 1"},
		{4, "skyscraper r1c0 = 2", "3 1 2 4, 1 4", "2 3 1 4, 4"},
		{9, "chess" + two + " = knight", "1 6, 1 8", "1 5"},
		{9, "chess" + two + " = bishop", "1 9, 2 4", "1 3"},
		{9, "chess" + two + " = rook", "1 3, 2 8", "3 4, 1 1"},
		{9, "chess" + two + " = king", "1 2, 1 5", "1 3"},
		{9, "chess" + two + " = queen", "1 3, 1 9", "1 6"},
		// 1-2 fits both rook and king, and a lone cell fits every piece.
		{9, "polychess" + three, "1 2 4, 1 3 9", "1 2 3, 1 6 3"},
		{9, "polychess" + four, "", "."},
		{9, "polychess r1c2 r1c3 r1c4 r1c5", ". 1 3 1 6", ". 1 3 4 6"},
		{9, "polychess" + three + "; polychess r1c2 r2c2", "1 2 4 / . 6", "1 2 4 / . 8"},
		{9, `polyline r1c2 r1c3 r1c4 r1c5 = ["renban","whisper"]`, ". 1 2 1 6", ". 1 2 4 5, . 1 3"},
		{9, `polyline` + three + ` = ["renban","thermometer"]`, "2 1 3, 1 2 4", "1 2 3"},
	} {
		for picture := range strings.SplitSeq(c.good, ",") {
			assert.True(t, c.good == "" || allows(t, c.size, c.setting, picture), "%s refuses %s", c.setting, picture)
		}
		for picture := range strings.SplitSeq(c.bad, ",") {
			assert.False(t, allows(t, c.size, c.setting, picture), "%s allows %s", c.setting, picture)
		}
	}
}

func TestKnownCounts(t *testing.T) {
	for options, expected := range map[string]int{"": 288, "positive-diagonal negative-diagonal": 48, "anti-king": 0} {
		parsed, err := solver.Parse("genre: sudoku\nsize: 4x4\noptions: "+options, solver.ParseOptions{})
		require.NoError(t, err)
		count, exact := search.New(bind(t, parsed.Puzzle), nil, nil).Count(1000)
		assert.Equal(t, []any{expected, true}, []any{count, exact}, options)
	}
}
