package sudokupad_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// fpuzzles returns the JSON of an empty 6×6 with some more members.
func fpuzzles(members string) string { return withCorner("{}", members) }

// withCorner is fpuzzles with a given first cell.
func withCorner(cell, members string) string {
	const restOfRow = ",{},{},{},{},{}]"
	return `{"size":6,"grid":[[` + cell + restOfRow + strings.Repeat(",[{}"+restOfRow, 5) + "]" + strings.TrimSuffix(","+members, ",") + "}"
}

// describe writes a puzzle's options and clues as "anti-king; cage r1c1 r1c2 = 3".
func describe(p *puzzle.Puzzle) string {
	parts := slices.Sorted(maps.Keys(p.Options))
	for _, clue := range p.Clues {
		part := clue.Kind + " " + strings.Trim(fmt.Sprint(clue.At), "[]")
		if !clue.Value.IsZero() {
			part += " = " + clue.Value.String()
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}

func parse(t testing.TB, input string) solver.Parsed {
	t.Helper()
	parsed, err := solver.Parse(input, solver.ParseOptions{})
	require.NoError(t, err, input)
	return parsed
}

func TestEachKeyOfFPuzzles(t *testing.T) {
	const line = `[{"lines":[["R1C1","R2C2","R2C3"]]}]`
	cases := map[string]string{
		`"diagonal+":true,"diagonal-":false,"antiking":true`:                                                                                   "anti-king; positive-diagonal",
		`"diagonal-":true,"antiknight":true,"renban":[]`:                                                                                       "anti-knight; negative-diagonal",
		`"disjointgroups":true,"nonconsecutive":true`:                                                                                          "disjoint-groups; non-consecutive",
		`"negative":["ratio","xv"],"ratio":[]`:                                                                                                 "all-black-dots; all-xv",
		`"highlightConflicts":false,"disabledlogic":["aic"],"truecandidatesoptions":["colored"],"somescript":[]`:                               "",
		`"odd":[{"cell":"R1C2"}],"even":[{"cell":"R2C1"}]`:                                                                                     "odd r1c2; even r2c1",
		`"minimum":[{"cell":"R1C2"}],"maximum":[{"cell":"R2C1"}]`:                                                                              "minimum r1c2; maximum r2c1",
		`"rowindexer":[{"cells":["R1C2","R1C3"]}],"columnindexer":[{"cells":["R2C1"]}],"boxindexer":[{"cells":["R3C1"]}]`:                      "row-index r1c2; row-index r1c3; column-index r2c1; box-index r3c1",
		`"difference":[{"cells":["R1C2","R1C1"]},{"cells":["R2C1","R3C1"],"value":"3"}]`:                                                       "white-dot r1c2 r1c1; white-dot r2c1 r3c1 = 3",
		`"ratio":[{"cells":["R1C2","R1C1"],"value":""},{"cells":["R2C1","R3C1"],"value":3}]`:                                                   "black-dot r1c2 r1c1; black-dot r2c1 r3c1 = 3",
		`"xv":[{"cells":["R1C1","R1C2"],"value":"X"},{"cells":["R2C1","R3C1"],"value":"v"}]`:                                                   "x r1c1 r1c2; v r2c1 r3c1",
		`"killercage":[{"cells":["R1C1","R1C2"],"value":"11"},{"cells":["R3C3","R4C3"]}]`:                                                      "cage r1c1 r1c2 = 11; cage r3c3 r4c3",
		`"extraregion":[{"cells":["R1C1","R3C4"]}]`:                                                                                            "extra-region r1c1 r3c4",
		`"clone":[{"cells":["R1C1","R1C2"],"cloneCells":["R4C4","R4C5"]}]`:                                                                     "clone r1c1 r1c2 r4c4 r4c5",
		`"quadruple":[{"cells":["R2C3","R1C2","R1C3","R2C2"],"values":[1,1,6]}]`:                                                               "quadruple r1c2 r2c3 = [1,1,6]",
		`"littlekillersum":[{"cell":"R7C2","cells":["R6C1"],"direction":"UL","value":"4"}]`:                                                    `little-killer r7c2 = ["up-left",4]`,
		`"sandwichsum":[{"cell":"R0C2","value":"0"}],"xsum":[{"cell":"R2C7","value":"12"}],"skyscraper":[{"cell":"R7C1","value":"2"}]`:         "sandwich r0c2 = 0; x-sum r2c7 = 12; skyscraper r7c1 = 2",
		`"arrow":[{"cells":["R2C2"],"lines":[["R2C2","R1C1","R1C2"],["R2C2","R3C3"]]}]`:                                                        "arrow r2c2 r1c1 r1c2; arrow r2c2 r3c3",
		`"arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C1","R2C1","R3C1"]]}]`:                                                                 "pill-arrow r1c1 r1c2 r2c1 r3c1 = 2",
		`"whispers":[{"lines":[["R1C1","R1C2"]],"value":"3"},{"lines":[["R2C1","R2C2"]],"value":"2"},{"lines":[["R3C1","R3C2"]],"value":"4"}]`: "whisper r1c1 r1c2; dutch-whisper r2c1 r2c2; whisper r3c1 r3c2 = 4",
		`"thermometer":[{"lines":[["R1C1","R1C2"],["R1C1","R2C1"]]}]`:                                                                          "thermometer r1c1 r1c2; thermometer r1c1 r2c1",
	}
	for key, kind := range map[string]string{
		"palindrome": "palindrome", "slowthermometer": "slow-thermometer", "renban": "renban", "whispers": "whisper", "germanwhispers": "whisper",
		"dutchwhispers": "dutch-whisper", "regionsumline": "region-sum", "entropicline": "entropic", "modularline": "modular", "nabner": "nabner",
		"zipperline": "zipper", "betweenline": "between", "lockout": "lockout", "doublearrow": "double-arrow", "parityline": "parity",
	} {
		cases[`"`+key+`":`+line] = kind + " r1c1 r2c2 r2c3"
	}
	for members, expected := range cases {
		parsed := parse(t, fpuzzles(members))
		assert.Equal(t, expected, describe(parsed.Puzzle), members)
		assert.Empty(t, parsed.Warnings, members)
	}
}

func TestCellsOfFPuzzles(t *testing.T) {
	for cell, expected := range map[string][2]string{
		`{"value":4,"given":true}`:          {"number r1c1 = 4", ""},
		`{"value":4,"highlight":"#FFA0A0"}`: {"", "4"},
		`{"centerPencilMarks":[1,2],"cornerPencilMarks":[3],"givenPencilMarks":null}`: {"", "[1,2]"},
		`{"givenPencilMarks":[1,2],"centerPencilMarks":[1,2]}`:                        {"candidates r1c1 = [1,2]", ""},
		`{"parity":"Odd"}`: {"odd r1c1", ""},
	} {
		parsed, mark := parse(t, withCorner(cell, "")), ""
		if parsed.Marks.Len() > 0 {
			mark = parsed.Marks.Cells[0].Value.String()
		}
		assert.Equal(t, expected, [2]string{describe(parsed.Puzzle), mark}, cell)
	}
}

func TestRegionsOfFPuzzles(t *testing.T) {
	assert.Empty(t, parse(t, withCorner(`{"region":0}`, "")).Puzzle.Regions)
	swapped := parse(t, `{"size":4,"grid":[[{},{},{"region":0},{}],[{},{"region":1},{},{}],[{},{},{},{}],[{},{},{},{"region":null}]]}`)
	assert.Equal(t, "[[r1c1 r1c2 r1c3 r2c1] [r1c4 r2c2 r2c3 r2c4] [r3c1 r3c2 r4c1 r4c2] [r3c3 r3c4 r4c3]]", fmt.Sprint(swapped.Puzzle.Regions))
}

func TestAPictureOfAClueIsNoQuestion(t *testing.T) {
	const path = `"lines":[["R1C1","R1C2","R1C3"]]`
	for _, members := range []string{
		`"renban":[{` + path + `}],"line":[{` + path + `,"outlineC":"#F067F0","width":0.25,"fromConstraint":"Renban"}]`,
		`"line":[{` + path + `,"outlineC":"#60C060","isNewConstraint":true}],"whispers":[{` + path + `}]`,
		`"zipperline":[{` + path + `}],"line":[{"lines":[["R1C2","R1C1"],["R1C2","R1C3"]],"outlineC":"#CC99FF"}]`,
		`"slowthermometer":[{` + path + `}],"circle":[{"cells":["R1C1"],"baseC":"#6495ED","width":0.8,"height":0.8,"fromConstraint":"Slow Thermometer"}]`,
		`"lockout":[{` + path + `}],"rectangle":[{"cells":["R1C3"],"baseC":"#FFFFFF","outlineC":"#0000FF","width":0.55,"height":0.55,"angle":45}]`,
		`"columnindexer":[{"cells":["R1C1","R2C1"]}],"cage":[{"cells":["R1C1","R2C1"],"outlineC":"#C77C7C","fromConstraint":"Column Indexer"}]`,
		`"xsum":[{"cell":"R0C1","value":"9"}],"text":[{"cells":["R0C1"],"value":"◯","fromConstraint":"X Sum"},{"cells":["R0C1"],"value":"9"}]`,
		`"thermometer":[{"lines":[["R2C1","R1C1"]]}],"text":[{"cells":["R2C1","R1C1"],"value":">","angle":90}]`,
		`"diagonal-":true,"line":[{"lines":[["R1C1","R6C6"]],"outlineC":"#34BBE6"}]`,
		`"line":[{` + path + `,"outlineC":"#00000000"}],"text":[{"cells":["R1C1"],"value":" "}]`,
		`"cage":[{"cells":[],"value":"msgcorrect: Well done"}]`,
	} {
		assert.Empty(t, parse(t, fpuzzles(members)).Warnings, members)
	}
	clone := parse(t, withCorner(`{"c":"#D0D0FF"}`, `"clone":[{"cells":["R1C1"],"cloneCells":["R4C4"]}]`))
	assert.Empty(t, clone.Warnings)
}

func TestRefusalsOfFPuzzles(t *testing.T) {
	for _, c := range []struct {
		input string
		code  puzzle.Code
		says  string
	}{
		{fpuzzles(`"sumline":[{"lines":[["R1C1","R1C2"]]}]`), puzzle.Unsupported, `the key "sumline"`},
		{fpuzzles(`"antitaxicab":true`), puzzle.Unsupported, `the key "antitaxicab"`},
		{fpuzzles(`"negative":["sandwichsum"]`), puzzle.Unsupported, `the key "negative.sandwichsum"`},
		{fpuzzles(`"killercage":[{"cells":["R1C1"],"repeats":true}]`), puzzle.Unsupported, `the key "killercage.repeats"`},
		{withCorner(`{"doubler":true}`, ""), puzzle.Unsupported, `the key "grid.doubler"`},
		{fpuzzles(`"killercage":[{"cells":["R1C1","R1C2"],"value":"<7"}]`), puzzle.Unsupported, `cage with "<7"`},
		{fpuzzles(`"cage":[{"cells":["R1C1","R1C2"],"value":"product: 12"}]`), puzzle.Unsupported, `cage with "product: 12"`},
		{fpuzzles(`"littlekillersum":[{"cell":"R0C0","direction":"DR"}]`), puzzle.Unsupported, `"littlekillersum"`},
		{fpuzzles(`"xv":[{"cells":["R1C1","R1C2"]}]`), puzzle.Unsupported, `"xv"`},
		{fpuzzles(`"arrow":[{"cells":["R1C1"],"lines":[]}]`), puzzle.Unsupported, `"arrow"`},
		{fpuzzles(`"negative":["ratio"],"ratio":[{"cells":["R1C1","R1C2"],"value":"3"}]`), puzzle.Unsupported, "other ratios than 1:2"},
		{fpuzzles(`"negative":["difference"],"difference":[{"cells":["R1C1","R1C2"],"value":"3"}]`), puzzle.Unsupported, "other differences than 1"},
		{fpuzzles(`"regions":[[[0,0]]]`), puzzle.Unsupported, `the key "regions"`},
		{fpuzzles(`"line":[{"lines":[["R1C1","R1C2"]]}]`), puzzle.Unsupported, "1 black line"},
		{fpuzzles(`"thermometer":[{"lines":[["R1C1","R2C3"]]}]`), puzzle.Unsupported, "from r1c1 to r2c3"},
		{withCorner(`{"value":"Q","given":true}`, ""), puzzle.Unsupported, `"Q" at r1c1`},
		{withCorner(`{"region":1}`, ""), puzzle.Unsupported, "more cells in a region"},
		{fpuzzles(`"odd":[{"cell":"R9C9"}]`), puzzle.BadInput, "r9c9 is off the 6×6 board"},
		{fpuzzles(`"odd":[{"cell":"B2"}]`), puzzle.BadInput, `a cell such as R2C3, found the text "B2"`},
		{fpuzzles(`"clone":[{"cells":["R1C1"],"cloneCells":[]}]`), puzzle.BadInput, "a clone has 1 cells"},
		{`{"grid":[[{},{}],[{}]]}`, puzzle.BadInput, "row 2 has 1 cells"},
		{`{"grid":[[{}` + strings.Repeat(",{}", 40) + `]]}`, puzzle.TooLarge, "32 a side"},
		{fpuzzles(`"odd":[` + strings.Repeat(`{"cell":"R1C1"},`, 8000) + `{"cell":"R1C1"}]`), puzzle.TooLarge, "8000 cells"},
	} {
		_, err := solver.Parse(c.input, solver.ParseOptions{})
		assert.ErrorContains(t, err, c.says)
		assert.Equal(t, c.code, puzzle.CodeOf(err), c.says)
	}
}

func TestAStrayFlagThatBreaksTheStoredSolutionIsAskedAbout(t *testing.T) {
	// r2c3 and r3c4 hold the same digit.
	const solution = `"solution":[1,2,3,4,5,6,4,5,6,1,2,3,2,3,1,6,4,5,5,6,4,2,3,1,3,1,2,5,6,4,6,4,5,3,1,2]`
	assert.Empty(t, parse(t, fpuzzles(solution)).Warnings)
	stray := fpuzzles(solution + `,"antiking":true`)
	assert.Equal(t, `the stored solution, which breaks the rule "anti-king" at [r2c3 r3c4]`, questionsOf(t, stray, nil)[0].Text)
	parsed, err := solver.Parse(stray, solver.ParseOptions{Assign: map[string]string{"solution": puzzle.Decoration}})
	require.NoError(t, err)
	assert.Equal(t, "anti-king", parsed.Rules[len(parsed.Rules)-1].ID)
	assert.Len(t, parsed.Warnings, 1)
}
