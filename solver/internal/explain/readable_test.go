package explain_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/explain"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// typedGrid binds rows of clues that slashes part.
func typedGrid(t *testing.T, id, rows string) *genre.Bound {
	t.Helper()
	parsed, err := solver.Parse(strings.ReplaceAll(rows, " / ", "\n"), solver.ParseOptions{Genre: id})
	require.NoError(t, err)
	b, err := genre.Bind(parsed.Puzzle)
	require.NoError(t, err)
	return b
}

// firstSteps walks a puzzle, which need not be unique, until a step has some words. It confirms each.
func firstSteps(t *testing.T, b *genre.Bound, words string) explain.Hint {
	t.Helper()
	hasWords := func(step explain.Hint) bool { return strings.Contains(step.Text, words) }
	path, err := explain.Route{Label: len(explain.Labels) - 1, StopsAfter: hasWords}.Walk(b, nil, nil)
	require.NoError(t, err)
	requireSound(t, b, path)
	var texts []string
	for _, step := range path.Steps {
		texts = append(texts, step.Text)
	}
	i := slices.IndexFunc(path.Steps, hasWords)
	require.GreaterOrEqual(t, i, 0, "no step has %q:\n%s", words, strings.Join(texts, "\n"))
	return path.Steps[i]
}

// edgeMarks reads places, each of a line or border that is drawn, or crossed out if it begins with x.
func edgeMarks(t *testing.T, b *genre.Bound, places string) (marks []board.Mark) {
	t.Helper()
	for _, text := range strings.Fields(places) {
		text, isCrossed := strings.CutPrefix(text, "x")
		place, err := puzzle.ParsePlace(text)
		require.NoError(t, err)
		mark := board.Mark{Slot: max(b.LineAt(place), b.BorderAt(place)), Values: []int{1}}
		if isCrossed {
			mark.Values[0] = 0
		}
		marks = append(marks, mark)
	}
	return marks
}

func TestARoomInACornerIsOneStep(t *testing.T) {
	step := firstSteps(t, bind(t, `{"genre": "heyawake", "width": 4, "height": 3, "clues": [{"kind": "number", "at": ["r3c4"], "value": 2}], "regions": [
		["r2c3", "r2c4", "r3c3", "r3c4"], ["r1c1", "r1c2", "r1c3", "r1c4"], ["r2c1", "r2c2", "r3c1", "r3c2"]]}`), "2 in a corner: ")
	assert.Len(t, step.Marks, 4)
}

func TestADiagonalOf3sAnd2sIsOneStep(t *testing.T) {
	step := firstSteps(t, typedGrid(t, "slither", ". . . . . / . . . 3 . / . . 2 . . / . 3 . . . / . . . . ."), "Diagonal 3-2-3: ")
	assert.Contains(t, step.Text, "the top and right sides of r2c4")
	assert.Len(t, step.Marks, 4)
}

func TestALoopPartsInsideFromOutside(t *testing.T) {
	for _, c := range []struct{ id, rows, marks, text string }{
		{"slither", ". . . . . / . . . . . / . . . . . / . . . . . / . . . . .", "r0c3-r1c3 xr1c3-r2c3 xr2c3-r3c3 xr3c0-r3c1 xr3c1-r3c2",
			"Inside and outside: the way from r3c2 to r3c3 by r3c1, the outside, r1c3 and r2c3 crosses the loop once, so they lie on opposite sides of it."},
		{"slither", ". . . . . / . . . . . / . . 1 . . / . . . . . / . . . . .", "xr0c3-r1c3 xr1c3-r2c3 xr3c0-r3c1 xr3c1-r3c2",
			"so they lie on the same side of it. As the 1 at r3c3 has exactly one side on the loop, it follows that the top and left sides of r3c3 are crossed out."},
		{"mashu", ". . . . . / . . . . . / . . . . . / . . . . . / . . . . .", "r1c3-r1c4 xr2c3-r2c4 xr3c3-r3c4 xr3c1-r4c1 xr3c3-r4c3",
			"One line crosses its outline so far, with one place undecided, where one more must cross. So the line r3c2-r4c2 is drawn."},
	} {
		b := typedGrid(t, c.id, c.rows)
		path, err := explain.Walk(b, edgeMarks(t, b, c.marks), nil)
		require.NoError(t, err)
		var texts string
		for _, step := range path.Steps {
			texts += step.Text + "\n"
		}
		assert.Contains(t, texts, c.text)
	}
}

func TestADiagonalChainIsToldFromRimToRim(t *testing.T) {
	b := typedGrid(t, "kurodoko", ". . . . . / . . . . . / . . . . . / . . . . .")
	shaded := []int{b.State("shaded")}
	path, err := explain.Walk(b, []board.Mark{{Slot: 1, Values: shaded}, {Slot: 7, Values: shaded}, {Slot: 15, Values: []int{b.State("unshaded")}}}, nil)
	require.NoError(t, err)
	assert.True(t, slices.ContainsFunc(path.Steps, func(step explain.Hint) bool {
		return step.Text == "Chain between rims: if r1c4 were shaded, the diagonal chain r1c2, r2c3 and r1c4 would run from rim to rim "+
			"and cut the unshaded cells in two. So r1c4 is unshaded."
	}), "%v", path.Steps)
}

func TestIslandsSayWhichSizesAreLeft(t *testing.T) {
	b := bind(t, `{"genre": "islands", "width": 7, "height": 1, "clues": [{"kind": "islands", "value": [1, 3]},
		{"kind": "land", "at": ["r1c1"], "value": 0}, {"kind": "land", "at": ["r1c7"]}]}`)
	firstSteps(t, b, "a size that is left in the list (3)")
}

func TestAPolychessSegmentNamesItsPiece(t *testing.T) {
	b := bind(t, `{"genre": "sudoku", "width": 9, "height": 9, "clues": [{"kind": "polychess", "at": ["r1c1", "r1c2", "r1c3"]},
		{"kind": "number", "at": ["r1c1"], "value": 1}, {"kind": "number", "at": ["r1c2"], "value": 6}]}`)
	step := firstSteps(t, b, "which can only be knight")
	assert.Contains(t, step.Text, "r1c3 is 7")
}

func TestAHintCitesTheCluesThatAFormulaFinds(t *testing.T) {
	for _, rule := range []string{
		`"for": "c in cells if has(c, circle)", "holds": "any(shaded(x) for x in neighbours(c))"`,
		`"for": "c in cells", "holds": "any(has(x, circle) for x in neighbours(c)) implies shaded(c)"`,
	} {
		b := bind(t, `{"genre": {"cells": ["shaded", "unshaded"], "clues": [{"kind": "circle"}], "rules": [{`+rule+`, "text": "A circle has a shaded cell beside it."}]},
			"width": 2, "height": 1, "clues": [{"kind": "circle", "at": ["r1c1"]}]}`)
		assert.Equal(t, []int{0}, firstSteps(t, b, "r1c2 is shaded").Because.Clues, rule)
	}
}

// Only the last picture is true.
func TestAPatternThatIsNotTrueGivesNoHint(t *testing.T) {
	b := bind(t, `{"genre": {"extends": "hitori", "patterns": [
		{"name": "mistaken", "picture": ["a a > a#a"], "says": "it is so"},
		{"name": "half true", "picture": ["a a > #oa"], "says": "it is so"},
		{"name": "between", "picture": ["aAa > aoa"], "says": "{A} lies between {a}"}
		]}, "width": 3, "height": 2, "clues": [{"kind": "number", "at": ["r1c1"], "value": 1}, {"kind": "number", "at": ["r1c3"], "value": 1}]}`)
	path, err := explain.Walk(b, nil, nil)
	require.NoError(t, err)
	requireSound(t, b, path)
	assert.Equal(t, "Between: r1c2 lies between r1c1 and r1c3. So r1c2 is unshaded.", path.Steps[0].Text)
	assert.NotContains(t, path.Techniques, "mistaken")
	assert.NotContains(t, path.Techniques, "half true")
}

// An L that an arrow rules out may hold other clues, which rule it out too. The pattern cites none of those.
func TestAnArrowIsProvedAmongOtherClues(t *testing.T) {
	for _, side := range []string{"8", "14"} {
		step := firstSteps(t, bind(t, `{"genre": "sashigane", "width": `+side+`, "height": `+side+`, "clues": [
			{"kind": "arrow", "at": ["r4c3"], "value": "right"}, {"kind": "circle", "at": ["r2c3"], "value": 4}]}`), "Arrow: ")
		assert.Len(t, step.Marks, 4)
		assert.Len(t, step.Because.Clues, 1)
	}
}
