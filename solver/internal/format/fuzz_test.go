package format_test

import (
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// fuzz starts from each genre's example in one format. Unpack and pack let it vary the text inside a compressed link.
func fuzz(f *testing.F, name string, unpack, pack func(string) string) {
	f.Helper()
	for _, id := range genre.IDs() {
		if example, err := solver.Parse(genre.Example(id), solver.ParseOptions{}); err == nil {
			if written, err := solver.Format(example.Puzzle, name, solver.FormatOptions{}); err == nil {
				f.Add(unpack(written))
			}
		}
	}
	f.Fuzz(func(t *testing.T, input string) {
		parsed, err := solver.Parse(pack(input), solver.ParseOptions{})
		if err != nil {
			require.NotEqual(t, puzzle.Internal, puzzle.CodeOf(err), "%v", err)
			for _, r := range err.Error() {
				require.False(t, unicode.IsControl(r), "%q could act on a terminal", err.Error())
			}
			return
		}
		require.Len(t, parse(t, write(t, parsed, "json")).Puzzle.Clues, len(parsed.Puzzle.Clues))
		if _, err := solver.Format(parsed.Puzzle, name, solver.FormatOptions{Marks: parsed.Marks}); err != nil {
			require.Equal(t, puzzle.Unsupported, puzzle.CodeOf(err), "%v", err)
		}
	})
}

func same(text string) string { return text }

func FuzzJSON(f *testing.F)     { fuzz(f, "json", same, same) }
func FuzzText(f *testing.F)     { fuzz(f, "text", same, same) }
func FuzzPzprLink(f *testing.F) { fuzz(f, "pzpr", same, same) }
func FuzzPzprFile(f *testing.F) { fuzz(f, "pzprv3", same, same) }
func FuzzKudamono(f *testing.F) { fuzz(f, "kudamono", same, same) }

func FuzzPenpa(f *testing.F) {
	fuzz(f, "penpa", unpackPenpa, packPenpa)
}

func FuzzShare(f *testing.F) { fuzz(f, "share", same, same) }
