package solver_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/golden"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func marked(t *testing.T, marks string) (options solver.Options) {
	t.Helper()
	if marks != "" {
		require.NoError(t, json.Unmarshal([]byte(marks), &options.Marks))
	}
	return options
}

// grid writes a puzzle in the text format, with slashes between its rows.
func grid(genre, rows string) string {
	return "genre: " + genre + "\n" + strings.ReplaceAll(rows, " / ", "\n")
}

func TestHintsSpeakTheGenresWords(t *testing.T) {
	for _, row := range []struct{ input, marks, text, nudge string }{
		{
			grid("slither", ". . . / . 3 . / . . ."), `{"borders": {"r1c2-r2c2": 0}}`,
			"The 3 at r2c2 already has one side crossed out, so its other three sides are on the loop.", "Look at the 3 at r2c2.",
		},
		{
			grid("lightup", ". . . / . 4 . / . . ."), "",
			"The wall 4 at r2c2 needs four lights beside it, and has only four places available, so r1c2, r2c1, r2c3 and r3c2 are lights.", "Look at the wall 4 at r2c2.",
		},
		{
			grid("lightup", ". ."), `{"cells": {"r1c2": "empty"}}`,
			"Since r1c2 is empty, only one cell is left that can light r1c1. So r1c1 is a light.", "Look around r1c1.",
		},
		{
			grid("sudoku", "1 2 3 . / . . . . / . . . . / . . . ."), `{"cells": {"r1c1": 1, "r1c2": 2, "r1c3": 3}}`,
			"Hidden single: row 1 has only one place left for a 4, so r1c4 is 4.", "Look at row 1.",
		},
	} {
		hint, err := solver.Hint(t.Context(), typed(t, row.input), marked(t, row.marks))
		require.NoError(t, err)
		assert.Equal(t, []any{row.text, row.nudge, 1}, []any{hint.Text, hint.Nudge, hint.Level})
	}
}

func TestARuleOverTheWholeBoardSaysWhereANumberCanGo(t *testing.T) {
	walked, err := solver.Walkthrough(t.Context(), parse(t, genre.Example("hidoku")), solver.Options{})
	require.NoError(t, err)
	assert.Equal(t, "The 13 must touch the number after it. With the candidates that are left, only r1c4 or r2c5 can be 13.", walked.Steps[1].Text)
}

func TestWalkthroughsNameKnownPatterns(t *testing.T) {
	for pattern, input := range map[string]string{
		"3 in a corner":    grid("slither", "3 . . / . . . / . . ."),
		"diagonal 3s":      grid("slither", ". . . . / . 3 . . / . . 3 . / . . . ."),
		"small loop":       grid("simpleloop", ". . . . / . . . . / . . . . / . . # #"),
		"one way to grow":  "nurikabe/5/5/1h2l1g2g1l1g1g",
		"unreachable cell": "nurikabe/5/5/1h2l1g2g1l1g1g",
		"only way through": grid("yinyang", "b . b / . w . / w . ."),
		"overlap":          `{"genre": "nonogram", "width": 3, "height": 1, "clues": [{"kind": "runs", "at": ["r1c0"], "value": [1, 1]}, {"kind": "runs", "at": ["r0c1"], "value": [1]}, {"kind": "runs", "at": ["r0c3"], "value": [1]}]}`,
		"sandwich":         grid("hitori", "1 2 1 / 2 3 4 / 3 4 2"),
	} {
		p := typed(t, input)
		walked, err := solver.Walkthrough(t.Context(), p, solver.Options{})
		require.NoError(t, err)
		var patterns []string
		for _, step := range walked.Steps {
			if patterns = append(patterns, step.Pattern); step.Pattern == pattern {
				assert.Contains(t, strings.ToLower(step.Text), pattern+": ")
			}
		}
		assert.Contains(t, patterns, pattern, walked.End.Text)
	}
}

func TestWalkthroughsMatchTheGoldenFiles(t *testing.T) {
	for name, input := range map[string]string{
		"slither":  "slither/4/4/hd7ci2a",
		"nurikabe": "nurikabe/5/5/1h2l1g2g1l1g1g",
		"sudoku":   "sudoku/4/4/j3h44g1j2",
		"mashu":    "mashu/5/5/0i0309360",
		"lightup":  "lightup/5/5/.g.k1.hchck",
	} {
		walked, err := solver.Walkthrough(t.Context(), typed(t, input), solver.Options{})
		require.NoError(t, err)
		require.True(t, walked.Solved, name)
		text := fmt.Sprintf("%s\n\n%s, %.2f; step %d is the hardest\n\n", input, walked.Difficulty.Label, walked.Difficulty.Score, walked.Hardest+1)
		for i, step := range walked.Steps {
			text += fmt.Sprintf("%d. [%d] %s\n   %s\n", i+1, step.Level, step.Nudge, step.Text)
		}
		golden.Require(t, "testdata/walkthroughs/"+name+".txt", text)
	}
}

func TestHintsThatAreNoStep(t *testing.T) {
	unique := grid("nurikabe", ". . . / . 1 . / . . .")
	for _, row := range []struct {
		input, marks string
		kind         solver.HintKind
		text         string
	}{
		{unique, `{"cells": {"r1c1": "unshaded"}}`, solver.HintMistake, "The mark at r1c1 is wrong."},
		{grid("slither", "4"), `{"borders": {"r0c1-r1c1": 1, "r1c0-r1c1": 1, "r1c1-r1c2": 1, "r1c1-r2c1": 1}}`, solver.HintSolved, "The puzzle is solved."},
		{grid("slither", "4 4"), "", solver.HintImpossible, "The puzzle has no solution, whatever is marked."},
		{grid("lightup", ". ."), "", solver.HintAmbiguous, "Nothing more is forced: the puzzle has several solutions, which differ at r1c1 and r1c2."},
		{grid("lightup", ". ."), `{"cells": {"r1c1": "light", "r1c2": "light"}}`, solver.HintMistake, "No solution has all the marks at r1c1 and r1c2."},
	} {
		hint, err := solver.Hint(t.Context(), typed(t, row.input), marked(t, row.marks))
		require.NoError(t, err)
		assert.Equal(t, []any{row.kind, row.text}, []any{hint.Kind, hint.Text})
	}
}

func TestAConflictIsASentence(t *testing.T) {
	for _, row := range [][3]string{
		{grid("sudoku", "2 . . 2 / . . . . / . . 1 . / . . . ."), "", "The 2 at r1c1 and the 2 at r1c4 cannot both hold: row 1 has a 2 twice."},
		{grid("tapa", "1/2 . . / . . . / . . ."), "", "The clue (1, 2) at r1c1 cannot hold: the clue (1, 2) at r1c1 does not fit into the cells round it."},
		{grid("tapa", "5 . . / . . . / . . ."), "", "The clue 5 at r1c1 cannot hold: the clue 5 at r1c1 does not fit into the cells round it."},
		{
			grid("lightup", ". . / . ."), `{"cells": {"r1c1": "light", "r1c2": "light"}}`,
			"The marks say that r1c1 and r1c2 are lights, which the rules do not allow: no light shines on another.",
		},
	} {
		conflict, err := solver.Conflict(t.Context(), typed(t, row[0]), marked(t, row[1]))
		require.NoError(t, err)
		assert.Equal(t, row[2], conflict.Text)
	}
}

// eachDeadline runs a call with time running out ever later, until it reports that it was complete.
func eachDeadline(t *testing.T, call func(ctx *expiring, options solver.Options) (complete bool)) {
	t.Helper()
	for ticks := 0; ; ticks += 1 + ticks/3 {
		ctx, left := &expiring{Context: t.Context(), expired: ticks == 0}, ticks
		if call(ctx, solver.Options{OnProgress: func(solver.Progress) {
			left--
			ctx.expired = left <= 0
		}}) {
			require.Positive(t, ticks, "a call with no time at all was complete")
			return
		}
	}
}

func TestExplainingKeepsWhatItProvedWhenTimeRunsOut(t *testing.T) {
	p := generated(t, solver.GenerateOptions{Genre: "slither", Width: 9, Seed: 1}).Puzzle
	whole, err := solver.Walkthrough(t.Context(), p, solver.Options{})
	require.NoError(t, err)

	eachDeadline(t, func(ctx *expiring, options solver.Options) bool {
		hint, err := solver.Hint(ctx, p, options)
		require.NoError(t, err)
		assert.Contains(t, []solver.HintKind{solver.HintStep, solver.HintUnknown}, hint.Kind)
		return hint.Kind == solver.HintStep
	})

	partial := 0
	eachDeadline(t, func(ctx *expiring, options solver.Options) bool {
		walked, err := solver.Walkthrough(ctx, p, options)
		require.NoError(t, err)
		assert.Equal(t, walked.Complete, walked.Solved)
		if last := len(walked.Steps) - 1; !walked.Complete && last > 0 {
			partial++
			assert.Equal(t, whole.Steps[:last], walked.Steps[:last])
			assert.Equal(t, solver.HintUnknown, walked.End.Kind)
		}
		return walked.Complete
	})
	assert.Positive(t, partial)

	late := whole.Steps[len(whole.Steps)*2/3].Marks.Borders[0]
	drawn, _ := late.Value.Number()
	wrong := puzzle.Marks{Borders: puzzle.Layer{{Place: late.Place, Value: puzzle.Number(1 - drawn)}}}
	eachDeadline(t, func(ctx *expiring, options solver.Options) bool {
		options.Marks = wrong
		conflict, err := solver.Conflict(ctx, p, options)
		require.NoError(t, err)
		assert.Equal(t, conflict.Complete, !strings.Contains(strings.ToLower(conflict.Text), "time ran out"))
		if len(conflict.Rules) > 0 {
			var cited []puzzle.Clue
			for _, index := range conflict.Clues {
				cited = append(cited, p.Clues[index])
			}
			checked, err := solver.Check(t.Context(), p.WithClues(cited), solver.Options{Marks: wrong})
			require.NoError(t, err)
			assert.Equal(t, solver.None, checked.Verdict)
		}
		return conflict.Complete
	})
}
