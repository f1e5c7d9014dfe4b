package format_test

import (
	"encoding/base64"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func packed(text string) string { return base64.RawURLEncoding.EncodeToString(link.Deflate(text)) }

// filled repeats a text to just under the limit on input.
func filled(text string) string { return strings.Repeat(text, (puzzle.MaxInputBytes-100)/len(text)) }

func TestHugeInputIsRefusedInBoundedMemory(t *testing.T) {
	const mostBytes = 160 << 20
	for name, c := range map[string]struct {
		input string
		code  puzzle.Code
	}{
		"length":          {strings.Repeat("1", puzzle.MaxInputBytes+1), puzzle.TooLarge},
		"unpacked size":   {"#inkling=1." + packed(strings.Repeat(" ", puzzle.MaxUnpackedBytes+1)), puzzle.TooLarge},
		"nesting":         {`{"clues":` + filled("["), puzzle.TooLarge},
		"link's cells":    {"nurikabe/10000/10000/z", puzzle.TooLarge},
		"file's cells":    {"pzprv3/nurikabe/10000/10000/", puzzle.TooLarge},
		"Kudamono cells":  {"?W=10000x10000&G=nurikabe", puzzle.TooLarge},
		"Kudamono clues":  {"?W=2x2&G=nurikabe&L=" + filled("y0"), puzzle.TooLarge},
		"grid's row":      {"genre: nurikabe\n" + filled(". "), puzzle.TooLarge},
		"grid's column":   {"genre: nurikabe\n" + filled(".\n"), puzzle.TooLarge},
		"grid's entry":    {"genre: nurikabe\n" + filled("1+") + "1 .", puzzle.TooLarge},
		"listed clues":    {"genre: nurikabe\n.\nclues:\n" + strings.Repeat("number r1c1 = 1\n", puzzle.MaxClues+1), puzzle.TooLarge},
		"file's lines":    {"pzprv3/nurikabe/1/1/" + filled("./"), puzzle.BadInput},
		"link's body":     {"nurikabe/2/2/" + filled("1"), puzzle.BadInput},
		"many links":      {"<https://puzz.link/p?nurikabe/1/1/1> " + filled("nurikabe/2/2/2i "), puzzle.BadInput},
		"much prose":      {"<https://puzz.link/p?nurikabe/1/1/1> " + filled("lorem "), puzzle.Unsupported},
		"many runs":       {"columns\n1\nrows\n" + filled("1,"), puzzle.TooLarge},
		"Sudoku's row":    {"genre: sudoku\n" + filled("1"), puzzle.TooLarge},
		"link's settings": {"https://example.org/?" + filled("a&"), puzzle.BadInput},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := solver.Parse(c.input, solver.ParseOptions{})
		runtime.ReadMemStats(&after)
		if assert.Error(t, err, name) {
			assert.Equal(t, c.code, puzzle.CodeOf(err), "%s: %v", name, err)
			assert.Less(t, len(err.Error()), 500, name)
		}
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(mostBytes), name)
	}
}
