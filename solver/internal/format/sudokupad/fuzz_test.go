package sudokupad_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// readAnyhow reads an input, answering each question with the choice at a position, and checks how that ends.
func readAnyhow(t *testing.T, input string, position uint8) {
	assign := map[string]string{}
	for range 4 {
		parsed, err := solver.Parse(input, solver.ParseOptions{Assign: assign})
		if err == nil {
			if _, err := solver.Format(parsed.Puzzle, "fpuzzles", solver.FormatOptions{Marks: parsed.Marks}); err != nil {
				require.Equal(t, puzzle.Unsupported, puzzle.CodeOf(err), "%v", err)
			}
			return
		}
		var refusal *puzzle.Error
		require.ErrorAs(t, err, &refusal)
		require.NotEqual(t, puzzle.Internal, refusal.Code, "%v", err)
		require.False(t, strings.ContainsFunc(refusal.Message, unicode.IsControl), "%q could act on a terminal", err)
		if refusal.Unexplained == nil {
			return
		}
		for _, q := range refusal.Unexplained {
			require.NotContains(t, assign, q.ID, "it was asked twice")
			assign[q.ID] = q.Choices[int(position)%len(q.Choices)]
		}
	}
}

func FuzzJSON(f *testing.F) {
	f.Add(shortened, uint8(0))
	f.Add(withCorner(`{"c":"#F00","givenPencilMarks":[1]}`, `"arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C1","R2C1"]]}],"xv":[{"cells":["R1C1","R1C2"],"value":"X"}],`+
		`"littlekillersum":[{"cell":"R0C0","direction":"DR","value":"9"}],"quadruple":[{"cells":["R1C1","R2C2"],"values":[1]}],"clone":[{"cells":["R1C1"],"cloneCells":["R3C3"]}],`+
		`"lockout":[{"lines":[["R1C1","R2C2"]]}],"inequality":[{"cells":["R1C1","R1C2"]}],"text":[{"cells":["R1C1","R1C2"],"value":"<","angle":90}],"ruleset":"A knight."`), uint8(1))
	f.Add(drawn(`"lines":[{"color":"#CCC","wayPoints":[[0.5,0.5],[2.5,2.5]]},{"color":"#CCC","wayPoints":[[1.5,1.5],[1.5,2.5]]},{"wayPoints":[[0,0],[0,2]]},{"wayPoints":[[0.4,1.1],[0.5,0.9],[0.6,1.1]]}],`+
		`"arrows":[{"wayPoints":[[-0.2,0.8],[0,1]]},{"wayPoints":[[3.5,0.5],[2.5,0.5]]}],"cages":[{"cells":[[0,0],[1,1],[2,2],[3,3]],"unique":true},{"cells":[[0,1]],"value":3}],`+
		`"overlays":[{"center":[0.5,0.5],"rounded":true,"width":0.8,"height":0.8,"backgroundColor":"#CCC"},{"center":[3.5,1],"rounded":true,"width":1.8,"height":0.8,"borderColor":"#000"},`+
		`{"center":[-0.5,0.5],"text":7},{"center":[2,2],"width":2,"height":2,"backgroundColor":"#F00"}]`), uint8(0))
	f.Fuzz(readAnyhow)
}

func FuzzLink(f *testing.F) {
	f.Add("https://f-puzzles.com/?load="+link.PackLZ(fpuzzles("")), uint8(0))
	f.Add("https://sudokupad.app/scl"+link.PackLZ(shortened), uint8(0))
	f.Add("sudokupad.app/?puzzleid=scfpooooooooooooA7*xwtA**B*aMe", uint8(0))
	f.Fuzz(readAnyhow)
}
