package explain_test

import (
	_ "embed"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/explain"
	"github.com/inkling-solver/inkling/solver/internal/genre"
)

const (
	singles   = "sudoku/9/9/g7i86i3g5m4h6n3g8g1h2k26h7i18h9q945h2g6h3g"
	subsets   = "sudoku/9/9/k5k79i1g2g5i3h47g1h2h1j4g8n5l3j81g4h6h425h93g"
	pairs     = "sudoku/9/9/g4l7k32i2g5i6o2h42h51k3g6g9h1g7h8h75h9h19h81j"
	wings     = "sudoku/9/9/h7g6g1h64j2l2h9535n68l4h5h9i8h37i9j847j2g9h6"
	xWing     = "100000569492056108056109240009640801064010000218035604040500016905061402621000005"
	swordfish = "529410703006003002003200000052300076637050200190627530300069420200830600960742305"
	killer    = `
genre: sudoku
size: 6x6
clues:
cage r1c6 r1c5 r1c4 = 9
cage r2c2 r1c2 = 6
cage r3c3 r3c2 r4c2 r4c3 = 13
cage r3c4 r2c4 r2c5 = 9
cage r3c5 r3c6 r2c6 = 13
cage r4c5 r5c5 = 7
cage r4c6 r5c6 = 8
cage r5c3 r5c2 = 7
cage r6c5 r6c6 = 6`
)

// The rules of these two are formulas that no built-in genre has.
var (
	//go:embed testdata/beacons.json
	beacons string
	//go:embed testdata/totals.json
	totals string
)

func walk(t *testing.T, b *genre.Bound) explain.Path {
	t.Helper()
	path, err := explain.Walk(b, nil, nil)
	require.NoError(t, err)
	require.Equal(t, explain.Solved, path.End.Kind)
	return path
}

func TestEachTechniqueIsFoundToldAndSound(t *testing.T) {
	for _, c := range []struct {
		name, input string
		told        map[string]string // by technique, what one of its steps says
	}{
		{"subsets", subsets, map[string]string{
			"pointing":     "the only places for 8 in box 1 are r1c1 and r2c1, which both lie in column 1",
			"claiming":     "the only places for 6 in column 4 are r5c4 and r6c4, which both lie in box 5",
			"naked triple": "in row 1, r1c1, r1c7 and r1c9 can only be 6, 8 or 9",
		}},
		{"a hidden pair", swordfish, map[string]string{
			"hidden pair": "in row 3, 5 and 6 fit only in r3c6 and r3c8",
			"swordfish":   "in columns 1, 5 and 7, 8 fits only in rows 2, 3 and 4",
		}},
		{"an X-wing", xWing, map[string]string{"X-wing": "in rows 2 and 6, 7 fits only in columns 4 and 8"}},
		{"wings", wings, map[string]string{
			"two-string kite": "r8c9 and r9c8 cannot both be 1, so r8c4 or r4c8 is",
			"XY-wing":         "r5c5 is 4 or 9. If it is 4, r4c4 is 8; if it is 9, r2c5 is 8",
		}},
		{"a killer", killer, map[string]string{
			"cage combination":  "6 in two cells is 1+5 or 2+4",
			"innies and outies": "box 2 adds up to 21. The three cages that cover it make 31. That leaves 10 for the outies r3c4, r3c5 and r3c6",
		}},
		{"bands", "starbattle/7/7/1/549oses10she4014m0", map[string]string{"band": "the room at r1c1 still needs one star, and has places only in row 1"}},
		{"packing", "starbattle/9/9/2/9imag9d20iq1a80k00tjk2nsi0o4fg", map[string]string{
			"packing": "Its places all lie in row 1 (room for one more), and the pair r2c3 and r3c3 (room for one)",
		}},
		{"overlaps", "mines/6/6/3g4n23334l4l23g5h1", map[string]string{"overlapping clues": "the 3 at r3c2 allows only one more among r4c1 and r4c2"}},
		{"one clue", "skyscrapers/5/5/214h32j2l3g", map[string]string{"clue fitting": "r4c1 cannot be 5 and r5c1 cannot be 4 or 5"}},
		{"a king's move", "suguru/6/6/4aacqc6cpiek2j345u52g3h2j3g", map[string]string{
			"pointing":   "r2c3 cannot be 1 or 3. Remember that equal numbers never touch",
			"XYZ-wing":   "So one of the three is 4, and r4c5 cannot be 4",
			"either way": "r5c5 is 1 or 4. If r5c5 is 4, then r4c4 is 2",
		}},
		{"invented counts", beacons, map[string]string{"overlapping clues": "the 2 at r4c6 allows only one more among r5c5 and r5c6"}},
		{"invented sums", totals, map[string]string{
			"sum combination":   "21 in four cells is 4, 5, 6 and 6",
			"naked pair":        "in row 2, r2c3 and r2c4 can only be 1 or 2",
			"innies and outies": "rows 5 and 6 add up to 42",
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := bind(t, c.input)
			path := walk(t, b)
			assert.NotContains(t, path.Techniques, explain.WhatIf)
			assert.Subset(t, explain.Techniques(b.Genre), path.Techniques)
			last := 0
			for technique, words := range c.told {
				i := slices.IndexFunc(path.Steps, func(step explain.Hint) bool {
					return slices.Contains(step.Techniques(), technique) && strings.Contains(step.Text, words)
				})
				require.GreaterOrEqual(t, i, 0, "no %s says %q", technique, words)
				assert.NotEmpty(t, path.Steps[i].Claims, technique)
				last = max(last, i)
			}
			path.Steps = path.Steps[:last+1]
			requireSound(t, b, path)
		})
	}
}

func TestADefinitionCanNameATechnique(t *testing.T) {
	const rule = `"text": "A number counts the beacons round it."`
	b := bind(t, strings.Replace(beacons, rule, rule+`, "hint": {"pattern": "headcount"}`, 1))
	assert.Contains(t, walk(t, b).Techniques, "headcount")
	assert.Contains(t, explain.Techniques(b.Genre), "headcount")
}

func TestDifficultyFollowsTheTechniques(t *testing.T) {
	for input, label := range map[string]string{singles: "easy", pairs: "medium", xWing: "hard", wings: "hard"} {
		assert.Equal(t, label, walk(t, bind(t, input)).Label, input)
	}
	techniques := walk(t, bind(t, xWing)).Techniques
	assert.Equal(t, "X-wing", techniques[len(techniques)-1], "the hardest is listed last")
}

func TestOneArgumentIsOneStep(t *testing.T) {
	b := bind(t, "starbattle/7/7/1/549oses10she4014m0")
	stars := map[int]bool{}
	for _, step := range walk(t, b).Steps {
		if strings.HasPrefix(step.Text, "No two stars touch") && step.Level == explain.AtAGlance {
			require.Len(t, step.Because.Marks, 1, step.Text)
			assert.False(t, stars[step.Because.Marks[0]], "the star was used before: %s", step.Text)
			stars[step.Because.Marks[0]] = true
		}
	}
	assert.NotEmpty(t, stars)
}

// fillings returns the marks that every player makes: numbers, shaded cells and lines.
func fillings(b *genre.Bound, marks []board.Mark) []board.Mark {
	return slices.DeleteFunc(slices.Clone(marks), func(mark board.Mark) bool { return len(mark.Values) > 1 || mark.Values[0] == b.Blank(mark.Slot) })
}

func TestEachHintAddsWhatThePlayerKeeps(t *testing.T) {
	for name, input := range map[string]string{"no crosses": genre.Example("slither"), "no pencil marks": killer, "no dots": genre.Example("lightup")} {
		t.Run(name, func(t *testing.T) {
			b := bind(t, input)
			var marks []board.Mark
			for _, step := range walk(t, b).Steps {
				if marks = fillings(b, step.Marks); len(marks) > 0 {
					break
				}
			}
			for x := explain.New(b); ; {
				hint, err := x.Hint(marks, nil)
				require.NoError(t, err)
				if hint.Kind == explain.Solved {
					break
				}
				require.NotEmpty(t, fillings(b, hint.Marks), hint.Text)
				assert.LessOrEqual(t, len(hint.Text), 600, hint.Text)
				for _, mark := range hint.Marks {
					require.False(t, holdTogether(t, b, hint.Because, marks, &mark), hint.Text)
				}
				marks = overlay(marks, fillings(b, hint.Marks))
			}
		})
	}
}

func TestAPatternThatFillsACellComesFirst(t *testing.T) {
	b := bind(t, "hitori/5/5/32..332.1...3....2.23.313")
	require.Equal(t, "sandwich", walk(t, b).Steps[0].Pattern, "a player who keeps dots gets the definition's order")
	hint, err := explain.New(b).Hint(nil, nil)
	require.NoError(t, err)
	assert.Equal(t, "pair", hint.Pattern)
	assert.Len(t, fillings(b, hint.Marks), 1)
}

func TestAFirstHintSupposesNothingBeyondADot(t *testing.T) {
	b := bind(t, "norinori/5/5/2rdsua65")
	require.GreaterOrEqual(t, walk(t, b).Steps[1].Level, explain.ShortWhatIf)
	hint, err := explain.New(b).Hint(nil, nil)
	require.NoError(t, err)
	assert.Equal(t, "L of three", hint.Pattern)
	assert.Empty(t, hint.Chain)
}

func TestARatingStopsAtCasesWithTheScoreOfTheWholeWalk(t *testing.T) {
	for _, input := range []string{"kusabi/4/4/a.c..c3e", "batten/6/6/042002093233g34g3h3"} {
		b := bind(t, input)
		whole := walk(t, b)
		rating, err := explain.Route{Label: len(explain.Labels) - 1, OnlyRates: true}.Walk(b, nil, nil)
		require.NoError(t, err)
		assert.Equal(t, explain.Cases, whole.Steps[len(rating.Steps)].Level, input)
		assert.Equal(t, whole.Score, rating.Score, input) //nolint:testifylint // They must be the very same.
		assert.Equal(t, "expert", rating.Label, input)
		assert.Contains(t, rating.Techniques, explain.WhatIf, input)
		assert.Subset(t, whole.Techniques, rating.Techniques, input)
	}
}
