package draw_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/solver"
)

func TestTheGridFollowsTheOutline(t *testing.T) {
	m := drawn(t, `{"genre": "heyawake", "width": 3, "height": 2, "holes": ["r1c3"], "walls": ["r1c1-r1c2"]}`, "", solver.Drawing{})
	assert.True(t, m.has(`d="M40 0L40 80M80 40L80 80M0 40L80 40"`), "the rulings")
	assert.True(t, m.has(`d="M0 0L0 80M80 0L80 40M120 40L120 80M0 0L80 0M80 40L120 40M0 80L120 80"`), "the rim")
	assert.True(t, m.has(`d="M40 0L40 40"`), "the loose wall")

	m = drawn(t, `{"genre": "slither", "width": 2, "height": 1, "holes": ["r1c2"]}`, `{"borders": {"r0c2-r1c2": 0}}`, solver.Drawing{})
	assert.True(t, m.has(`d="M0 0h.01M40 0h.01M0 40h.01M40 40h.01"`), "the dots")
	assert.False(t, m.has("l6 6"), "no border is there to be crossed out")
}

func layered(look string) string {
	return `{"width": 2, "height": 1, "genre": {"numbers": {"from": 1, "to": 4}, "look": {"states": {` + look + `}},
		"layers": [{"name": "colour", "states": ["black", "white"]}, {"name": "rank", "numbers": {"from": 1, "to": 9}}]}}`
}

func TestFurtherLayersLeaveTheDigitLegible(t *testing.T) {
	const marks = `{"cells": {"r1c1": 1, "r1c2": 2}, "layers": {"colour": {"r1c1": "black", "r1c2": "white"}, "rank": {"r1c1": 9}}}`
	for _, look := range []string{"", `"black": "fill black", "white": "dot"`} {
		m := drawn(t, layered(look), marks, solver.Drawing{Theme: "print"})
		assert.Equal(t, []string{"r1c1=1", "r1c2=2", "r1c1=9"}, m.written())
		assert.Equal(t, []string{"#fff", "#4a4a4a", "#4a4a4a"}, []string{m.Texts[0].Fill, m.Texts[1].Fill, m.Texts[2].Fill})
		assert.Equal(t, look != "", m.has(`d="M0 0h40v40h-40z"`))
	}
}

func TestEachToneShowsInAFurtherLayer(t *testing.T) {
	for _, layer := range []string{`"colour": {"r1c1": "black"}`, `"colour": {"r1c1": ["white"]}`, `"rank": {"r1c1": 3}`, `"rank": {"r1c1": [3]}`} {
		marks, seen := `{"layers": {`+layer+`}}`, map[string]bool{}
		for _, m := range []image{
			drawn(t, layered(""), "", solver.Drawing{}), drawn(t, layered(""), marks, solver.Drawing{}),
			drawn(t, layered(""), "", solver.Drawing{Faint: marksOf(t, marks)}), drawn(t, layered(""), "", solver.Drawing{Fresh: marksOf(t, marks)}),
		} {
			seen[m.source] = true
		}
		assert.Len(t, seen, 4, layer)
	}
}

func TestAClueWithNoRoomIsWrittenUnderTheBoard(t *testing.T) {
	for clue, want := range map[string]string{
		`{"kind": "white-dot", "at": ["r1c1", "r1c2"]}`:           ">Also white-dot at r1c1, r1c2<",
		`{"kind": "renban", "at": ["r1c1", "r1c2"]}`:              ">Also renban at r1c1, r1c2<",
		`{"kind": "cage", "at": ["r1c1", "r1c2"]}`:                ">Also cage at r1c1, r1c2<",
		`{"kind": "candidates", "at": ["r1c1"], "value": [1, 2]}`: ">Also candidates [1,2] at r1c1<",
	} {
		copies := func(count int) image {
			return drawn(t, `{"genre": "sudoku", "width": 9, "height": 9, "clues": [`+strings.Repeat(clue+",", count-1)+clue+`]}`, "", solver.Drawing{})
		}
		assert.False(t, copies(2).has("Also"), clue)
		assert.Equal(t, 2, strings.Count(copies(6).source, want)-strings.Count(copies(4).source, want), clue)
	}
}

func TestATagHasTheColourOfItsLineAndKeepsClearOfDots(t *testing.T) {
	m := drawn(t, `{"genre": "sudoku", "width": 4, "height": 4, "clues": [
		{"kind": "polychess", "at": ["r1c1", "r1c2", "r1c3"]}, {"kind": "white-dot", "at": ["r1c2", "r1c3"]}]}`, "", solver.Drawing{})
	assert.True(t, m.has(`d="M35 15L45 15L45 25L35 25z" fill="#cfccc5"`))
}
