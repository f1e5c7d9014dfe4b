package board_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

var layout = &board.Layout{
	Numbers: &board.Range{From: board.Fixed(1), To: board.Amount{Name: "cells", Given: true}},
	Layers:  []board.LayerKind{{Name: "shade", States: []string{"shaded", "unshaded"}}},
	Lines:   "sides", Borders: "all", Regions: "rooms",
	Clues: []board.ClueKind{
		{Kind: "given", At: board.InCell}, {Kind: "sum", At: board.Outside}, {Kind: "cage", At: board.OnArea},
		{Kind: "dot", At: board.OnSide}, {Kind: "pin", At: board.OnCorner, Edges: []string{"top"}},
	},
}

// threeByThree reads the members of a puzzle's JSON.
func threeByThree(t *testing.T, members string) (*board.Board, error) {
	t.Helper()
	var p puzzle.Puzzle
	require.NoError(t, p.UnmarshalJSON([]byte(`{"genre": "any", "width": 3, "height": 3, `+members+`}`)))
	return board.New(layout, &p)
}

func valid(t *testing.T, members string) *board.Board {
	t.Helper()
	b, err := threeByThree(t, members)
	require.NoError(t, err)
	return b
}

// picture shows a character for each cell, with a space after each row.
func picture(b *board.Board, show func(cell int) byte) string {
	var text []byte
	for _, row := range b.Rows {
		for _, cell := range row {
			text = append(text, show(cell))
		}
		text = append(text, ' ')
	}
	return strings.TrimSpace(string(text))
}

func TestRoomsFollowFromRegionsWallsAndHoles(t *testing.T) {
	for members, rooms := range map[string]string{
		`"walls": ["r1c1-r1c2"]`:                    "aaa aaa aaa",
		`"walls": ["r1c1-r1c2", "r1c1-r2c1"]`:       "abb bbb bbb",
		`"walls": ["r1c1-r1c2"], "holes": ["r2c1"]`: "abb .bb bbb",
		`"holes": ["r1c2", "r2c2", "r3c2"]`:         "a.a a.a a.a",
		`"regions": [["r1c1", "r1c2", "r1c3"], ["r2c1", "r2c2", "r2c3"]], "holes": ["r3c1", "r3c2", "r3c3"], "walls": ["r2c2-r2c3"]`: "aaa bbc ...",
	} {
		b := valid(t, members)
		assert.Equal(t, rooms, picture(b, func(cell int) byte { return ".abc"[1+b.RoomOf[cell]] }), members)
	}
}

func TestALooseWallPartsJustItsTwoCells(t *testing.T) {
	b := valid(t, `"walls": ["r1c2-r1c1"], "holes": ["r3c3"]`)
	assert.True(t, b.Walled(0, board.Right) && b.Walled(1, board.Left) && b.WallBetween(1, 0))
	assert.False(t, b.Walled(0, board.Down) || b.Walled(0, board.Up) || b.WallBetween(7, 8))
	assert.False(t, b.Same(valid(t, `"holes": ["r3c3"]`)))
}

func TestAnAmountMayAddTheTwoSidesOrHaveAFactor(t *testing.T) {
	for text, want := range map[string]int{"width+height-2": 4, "4*cells": 36, "2*size+1": 7} {
		var amount board.Amount
		require.NoError(t, amount.DecodeJSON(jsontree.Node{Kind: jsontree.String, Text: text}))
		require.NoError(t, layout.CheckAmount(amount))
		assert.Equal(t, want, valid(t, `"holes": []`).Amount(amount), text)
	}
}

func TestTheOutlineOfAHoleIsRim(t *testing.T) {
	b := valid(t, `"holes": ["r1c2", "r1c1", "r1c1"]`)
	assert.True(t, b.OnRim(4))
	assert.False(t, valid(t, `"holes": ["r1c1"]`).OnRim(4))
	assert.Equal(t, 7, b.Most, "the amount of cells")
	assert.True(t, b.Closed(b.Line(4, board.Up)) && b.Closed(b.Border(0, board.Right)) && b.Closed(b.Border(0, board.Up)))
	assert.False(t, b.Closed(b.Border(4, board.Up)))
	assert.Zero(t, b.Choices(0)+b.Choices(b.Layers[1].Base))
}

func TestCluesLeaveHolesOut(t *testing.T) {
	b := valid(t, `"holes": ["r1c2", "r2c1"], "clues": [{"kind": "sum", "at": ["r1c0"]}, {"kind": "sum", "at": ["r2c0"]}, {"kind": "pin", "at": ["r1c1", "r2c2"]}]`)
	assert.Equal(t, []int{0, 2}, b.Clues[0].Cells)
	assert.Equal(t, []int{0, 1, 2}, b.WithHoles(&b.Clues[0]))
	assert.Equal(t, []int{4, 5}, b.WithHoles(&b.Clues[1]))
	assert.Equal(t, []int{0, 4}, b.Clues[2].Cells)
}

func TestMistakesInTheOutline(t *testing.T) {
	const top = `"holes": ["r1c1", "r1c2", "r1c3"], `
	for members, message := range map[string]string{
		`"holes": ["r4c1"]`:      "holes[0]: r4c1 is off the 3×3 board",
		`"walls": ["r1c1-r2c2"]`: "walls[0]: r1c1-r2c2 is not a side between two cells",
		`"holes": ["r1c1", "r1c2", "r1c3", "r2c1", "r2c2", "r2c3", "r3c1", "r3c2", "r3c3"]`: "no cell is left",
		top + `"clues": [{"kind": "given", "at": ["r1c2"]}]`:                                "r1c2 is a hole",
		top + `"clues": [{"kind": "cage", "at": ["r2c2", "r1c2"]}]`:                         "r1c2 is a hole",
		top + `"clues": [{"kind": "dot", "at": ["r2c2", "r1c2"]}]`:                          "r1c2 is a hole",
		top + `"clues": [{"kind": "sum", "at": ["r1c0"]}]`:                                  "r1c1 is a hole",
	} {
		_, err := threeByThree(t, members)
		assert.ErrorContains(t, err, message)
	}
}

func TestMarksOfEveryLayerAreReadAndWritten(t *testing.T) {
	b := valid(t, `"holes": ["r3c3"]`)
	const text = `{"cells": {"r1c1": 3}, "lines": {"r1c1-r1c2": 1}, "borders": {"r1c1-r2c1": 0}, "layers": {"shade": {"r1c2": "shaded"}}}`
	var marks puzzle.Marks
	require.NoError(t, marks.UnmarshalJSON([]byte(text)))
	read, err := b.ReadMarks(marks)
	require.NoError(t, err)
	written, err := b.WriteMarks(read).MarshalJSON()
	require.NoError(t, err)
	assert.JSONEq(t, text, string(written))

	a := b.NewAnswer()
	for _, mark := range read {
		a.Values[mark.Slot] = mark.Values[0]
	}
	for class, want := range map[board.Class]string{"odd": "#.. ... ...", "shaded": ".#. ... ...", "not shaded": "#.# ### ##.", "line": "##. ... ..."} {
		in := a.In(class)
		assert.Equal(t, want, picture(b, func(cell int) byte { return ".#"[in.Count([]int{cell})] }), class)
	}

	for text, message := range map[string]string{
		`{"layers": {"shady": {"r1c1": "shaded"}}}`: "shade", `{"layers": {"shade": {"r3c3": "shaded"}}}`: "no such place", `{"layers": {"shade": {"r1c1": 1}}}`: "state",
	} {
		var wrong puzzle.Marks
		require.NoError(t, wrong.UnmarshalJSON([]byte(text)))
		_, err := b.ReadMarks(wrong)
		assert.ErrorContains(t, err, message)
	}
}
