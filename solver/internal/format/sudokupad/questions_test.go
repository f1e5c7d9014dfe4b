package sudokupad_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// drawn returns SudokuPad's JSON of an empty 4×4 with some more members.
func drawn(members string) string {
	return `{"cells":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],` +
		`"regions":[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],` + members + "}"
}

func questionsOf(t testing.TB, input string, assign map[string]string) []puzzle.Unexplained {
	t.Helper()
	_, err := solver.Parse(input, solver.ParseOptions{Assign: assign})
	var refusal *puzzle.Error
	require.ErrorAs(t, err, &refusal, input)
	require.Equal(t, puzzle.Unsupported, refusal.Code, "%v", err)
	for _, q := range refusal.Unexplained {
		assert.Contains(t, refusal.Message, q.Text)
		assert.Equal(t, puzzle.Decoration, q.Choices[len(q.Choices)-1])
	}
	return refusal.Unexplained
}

func TestEachDrawingIsAskedAboutAndItsLikeliestReadingFits(t *testing.T) {
	const (
		grey = `"color":"#CFCFCF","thickness":21`
		bulb = `"backgroundColor":"#CFCFCF","rounded":true,"width":0.85,"height":0.85`
		ring = `"backgroundColor":"#FFFFFF","borderColor":"#000000","rounded":true`
	)
	for _, c := range []struct{ input, asked, expected string }{
		{fpuzzles(`"line":[{"lines":[["R1C1","R1C2","R2C3"]],"outlineC":"#CFCFCF"}],"ruleset":"Each grey line is a Polychess line."`),
			"1 grey line", "polychess r1c1 r1c2 r2c3"},
		{fpuzzles(`"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#CFCFCF"}],"ruleset":"Digits on a line are a rook's move apart on a keypad."`),
			"1 grey line", "chess r1c1 r1c2 = rook"},
		{fpuzzles(`"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#CFCFCF"}],"ruleset":"Polyline rules apply."`),
			"1 grey line", `polyline r1c1 r1c2 = ["renban","whisper","entropic"]`},
		{fpuzzles(`"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#CFCFCF"}],"ruleset":"Polyline: a renban or a whisper."`),
			`1 grey line; the sentence "Polyline: a renban or a whisper"`, `polyline r1c1 r1c2 = ["renban","whisper"]`},
		{`{"cells":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}`, "a grid with no regions", ""},
		{fpuzzles(`"renban":[{"lines":[["R1C1","R1C2"]]}],"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#67F067"},{"lines":[["R1C1","R1C2"]],"outlineC":"#F067F0","fromConstraint":"Renban"}]`),
			"1 green line", "renban r1c1 r1c2; whisper r1c1 r1c2"},
		{fpuzzles(`"text":[{"cells":["R1C1","R1C2"],"value":"<"},{"cells":["R2C1","R3C1"],"value":">","angle":90}]`),
			"2 inequality signs between cells", "inequality r1c2 r1c1; inequality r2c1 r3c1"},
		{fpuzzles(`"thermometer":[{"lines":[["R1C1","R1C2"]]}],"text":[{"cells":["R1C1","R1C2"],"value":">"}]`),
			"1 inequality sign between cells", "thermometer r1c1 r1c2; inequality r1c1 r1c2"},
		{withCorner(`{"c":"#FFA0A0"}`, `"ruleset":"Digits in red cells are even."`), "1 red cell", "even r1c1"},
		{drawn(`"lines":[{` + grey + `,"wayPoints":[[2.5,0.5],[0.5,2.5],[0.5,3.5]]}],"underlays":[{` + bulb + `,"center":[0.5,3.5]}]`),
			"1 grey line with a bulb", "thermometer r1c4 r1c3 r2c2 r3c1"},
		{drawn(`"lines":[{` + grey + `,"wayPoints":[[0.5,0.5],[0.5,2.5]]},{` + grey + `,"wayPoints":[[1.5,1.5],[0.5,1.5]]}],"underlays":[{` + bulb + `,"center":[0.5,0.5]}],"metadata":{"rules":"Digits increase along thermometers."}`),
			"1 grey line with a bulb; 1 grey line", "thermometer r1c1 r1c2 r1c3; thermometer r1c1 r1c2 r2c2"},
		{drawn(`"lines":[{"color":"#F067F0","wayPoints":[[0.5,1.5],[0.5,0.5]]},{"color":"#F067F0","wayPoints":[[0.5,1.5],[1.5,2.5]]}]`),
			"2 purple lines", "renban r1c1 r1c2 r2c3"},
		{drawn(`"lines":[{"color":"#CFCFCF","wayPoints":[[0.5,0.9],[0.5,2.1]]}],"overlays":[{` + ring + `,"width":0.8,"height":0.8,"center":[0.5,0.5]},{` + ring + `,"width":0.8,"height":0.8,"center":[0.5,2.5]}]`),
			"1 grey line with marked ends", "between r1c1 r1c2 r1c3"},
		{drawn(`"arrows":[{"color":"#a1a1a1","wayPoints":[[0.9,0.5],[2.3,0.5]]}],"overlays":[{` + ring + `,"width":1.8,"height":0.8,"center":[0.5,1]}]`),
			"1 grey arrow", "pill-arrow r1c1 r1c2 r2c1 r3c1 = 2"},
		{drawn(`"arrows":[{"color":"#000","wayPoints":[[-0.2,0.8],[-0.02,0.98]]}],"overlays":[{"center":[-0.5,0.5],"text":"7"}]`),
			"1 arrow outside the board", `little-killer r0c1 = ["down-right",7]`},
		{drawn(`"overlays":[{` + ring + `,"width":0.3,"height":0.3,"center":[0.5,1]},{"backgroundColor":"#000","rounded":true,"width":0.3,"height":0.3,"center":[1,0.5],"text":3}]`),
			"1 white circle between cells; 1 black circle between cells", "white-dot r1c1 r1c2; black-dot r1c1 r2c1 = 3"},
		{drawn(`"overlays":[{` + ring + `,"width":0.7,"height":0.7,"center":[1,1]},{"center":[0.9,1],"text":"1 2"},{"center":[1.1,1],"text":"4"}]`),
			"1 white circle on corners", "quadruple r1c1 r2c2 = [1,2,4]"},
		{drawn(`"overlays":[{"center":[0.5,1],"text":"V"},{"center":[1.5,-0.5],"text":"5"}],"metadata":{"rules":["Sandwich rules apply."]}`),
			`1 text "V" between cells; 1 number outside the board`, "v r1c1 r1c2; sandwich r2c0 = 5"},
		{drawn(`"lines":[{"color":"#000","wayPoints":[[0.4,1.1],[0.5,0.9],[0.6,1.1]]}]`), "1 inequality sign between cells", "inequality r1c2 r1c1"},
		{drawn(`"lines":[{"color":"#34BBE6","wayPoints":[[0,4],[4,0]]}]`), "1 blue line along a diagonal", "positive-diagonal"},
		{drawn(`"underlays":[{"backgroundColor":"#CFCFCF","width":2,"height":2,"center":[2,2]}]`), "4 grey cells", "extra-region r2c2 r2c3 r3c2 r3c3"},
		{drawn(`"underlays":[{"backgroundColor":"#CFCFCF","width":2,"height":1,"center":[0.5,1]},{"backgroundColor":"#CFCFCF","width":2,"height":1,"center":[2.5,3]}],"metadata":{"rules":"The grey cells are clones."}`),
			"4 grey cells", "clone r1c1 r1c2 r3c3 r3c4"},
		{drawn(`"cages":[{"cells":[[0,0],[0,1]],"value":"4"}]`), "1 black cage", "cage r1c1 r1c2 = 4"},
		{fpuzzles(`"ruleset":"Normal sudoku rules apply. Cells a knight's move apart can't hold the same digit."`),
			`the sentence "Cells a knight's move apart can't hold the same digit"`, "anti-knight"},
		{fpuzzles(`"ruleset":"All possible dots are given."`), `the sentence "All possible dots are given"`, "all-black-dots; non-consecutive"},
		{fpuzzles(`"title":"Anti-Knight Sudoku"`), `the title "Anti-Knight Sudoku"`, ""},
		{fpuzzles(`"ruleset":"Two odd digits must not touch."`), `the sentence "Two odd digits must not touch"`, ""},
	} {
		assign, asked := map[string]string{}, []string{}
		for _, q := range questionsOf(t, c.input, nil) {
			assign[q.ID], asked = q.Choices[0], append(asked, q.Text)
		}
		assert.Equal(t, c.asked, strings.Join(asked, "; "), c.input)
		if parsed, err := solver.Parse(c.input, solver.ParseOptions{Assign: assign}); assert.NoError(t, err, c.input) {
			assert.Equal(t, c.expected, describe(parsed.Puzzle), c.input)
		}
	}
}

func TestAnswers(t *testing.T) {
	input := drawn(`"lines":[{"color":"#CFCFCF","wayPoints":[[0.5,0.5],[0.5,1.5]]}],` +
		`"underlays":[{"backgroundColor":"#CFCFCF","rounded":true,"width":0.7,"height":0.7,"center":[0.5,0.5]}]`)
	first := questionsOf(t, input, nil)
	require.Len(t, first, 1)
	assert.Equal(t, "line-cfcfcf [r1c1 r1c2]", fmt.Sprint(first[0].ID, " ", first[0].Places))

	// If the line is no thermometer, its bulb is something else.
	assign := map[string]string{"line-cfcfcf": "whisper:3"}
	assert.Equal(t, "circle-cfcfcf", questionsOf(t, input, assign)[0].ID)
	assign["circle-cfcfcf"] = puzzle.Decoration
	parsed, err := solver.Parse(input, solver.ParseOptions{Assign: assign})
	require.NoError(t, err)
	assert.Equal(t, "whisper r1c1 r1c2 = 3", describe(parsed.Puzzle))
	assert.Equal(t, []string{"passed over as decoration: 1 grey circle"}, parsed.Warnings)

	for _, wrong := range []string{"cage", "chess", "renban:3", "decoration:1", ""} {
		assign["line-cfcfcf"] = wrong
		_, err = solver.Parse(input, solver.ParseOptions{Assign: assign})
		assert.ErrorContains(t, err, "line-cfcfcf cannot be", wrong)
		assert.Equal(t, puzzle.BadInput, puzzle.CodeOf(err), wrong)
	}
}

func TestALineThatBranchesIsNoRenban(t *testing.T) {
	input := drawn(`"lines":[{"color":"#F067F0","wayPoints":[[0.5,0.5],[0.5,2.5]]},{"color":"#F067F0","wayPoints":[[0.5,1.5],[1.5,1.5]]}]`)
	choices := questionsOf(t, input, nil)[0].Choices
	assert.NotContains(t, choices, "renban")
	assert.Contains(t, choices, "polychess")
}

func TestProseThatGivesNoNewRule(t *testing.T) {
	for _, members := range []string{
		`"ruleset":"Every row, column and box must hold the digits 1 to 6. Thanks for looking!"`,
		`"antiknight":true,"ruleset":"Digits a knight's move apart must differ."`,
		`"ratio":[{"cells":["R1C1","R1C2"]}],"ruleset":"One digit on a dot must be double the other. Not all dots are given."`,
		`"littlekillersum":[{"cell":"R0C0","direction":"DR","value":"20"}],"ruleset":"Digits can repeat on the diagonal."`,
	} {
		assert.Empty(t, parse(t, fpuzzles(members)).Warnings, members)
	}
}

func TestAStoredSolutionThatIsTheOnlyOneSettlesASentence(t *testing.T) {
	const digits, rules = "1234341221434321", `"ruleset":"Ein Gruß an Oma."`
	board := func(givens, members string) string {
		cells := make([]string, len(digits))
		for i := range cells {
			if cells[i] = "{}"; i < len(givens) {
				cells[i] = `{"given":true,"value":` + givens[i:i+1] + "}"
			}
		}
		var rows []string
		for row := range slices.Chunk(cells, 4) {
			rows = append(rows, "["+strings.Join(row, ",")+"]")
		}
		return `{"grid":[` + strings.Join(rows, ",") + "]," + members + "}"
	}
	const stored = rules + `,"solution":"` + digits + `"`
	assert.Contains(t, parse(t, board(digits[:12], stored)).Warnings[0], "the stored solution is the only one")
	// A second solution shows that a rule is missing, and a full grid is no stored solution.
	assert.Equal(t, "sentence-1", questionsOf(t, board(digits[:4], stored), nil)[0].ID)
	assert.Equal(t, "sentence-1", questionsOf(t, board(digits, rules), nil)[0].ID)
}

func TestASentenceMayBeAssignedAnyOption(t *testing.T) {
	input := fpuzzles(`"ruleset":"Springerzüge sind verboten. Anti-knight rules apply."`)
	require.Len(t, questionsOf(t, input, nil), 2)
	parsed, err := solver.Parse(input, solver.ParseOptions{Assign: map[string]string{"sentence-1": "anti-knight"}})
	require.NoError(t, err)
	assert.Equal(t, "anti-knight", describe(parsed.Puzzle))
	_, err = solver.Parse(input, solver.ParseOptions{Assign: map[string]string{"sentence-1": "anti-queen"}})
	assert.ErrorContains(t, err, "sentence-1 cannot be")
}

func TestWhatIsPassedOverIsWarnedOf(t *testing.T) {
	for input, says := range map[string]string{
		withCorner(`{"c":"#D0D0FF"}`, `"ruleset":"Normal sudoku rules apply."`): "the rules speak of no colour: 1 blue cell",
		fpuzzles(`"fogofwar":["R1C1"],"text":[{"cells":["R1C1"],"value":"💡"}]`): "the fog is lifted",
		fpuzzles(`"ruleset":"Taxicab rules apply."`):                            "a rule in words is not applied",
	} {
		parsed, err := solver.Parse(input, solver.ParseOptions{StandardRules: true})
		require.NoError(t, err)
		assert.Contains(t, strings.Join(parsed.Warnings, "\n"), says)
	}
}
