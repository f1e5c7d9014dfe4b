package pzpr

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/inkling-solver/inkling/internal/testkit/seeded"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// verbatim keeps each token as a clue's value.
func verbatim() meaning { return clueOf("token", puzzle.Word, puzzle.Value.Word) }

func TestEverySyntaxReadsWhatItWrites(t *testing.T) {
	numbers := []string{"-", "0", "9", "15", "16", "255", "256", "4095", "4096", "8192", "12287", "12288", "77775", "77776", "999999"}
	for name, c := range map[string]struct {
		part   func(sites, ...meaning) part
		where  sites
		tokens []string
	}{
		"number16":     {number16, allAround, numbers},
		"number10":     {number10, cells, numbers[:3]},
		"number10or16": {number10or16, topAndLeft, numbers[:4]},
		"number4":      {number4, corners, []string{"-", "0", "1", "4"}},
		"sparseOnes":   {sparseOnes, cells, []string{"1"}},
		"crossMarks":   {crossMarks, innerCorners, []string{"1"}},
		"bits":         {bits, innerThenRimSides, []string{"1"}},
		"triples":      {triples, innerSides, []string{"1", "2"}},
		"arrow16":      {arrow16, cells, []string{"#", "0,-", "4,15", "1,16", "2,255", "3,256"}},
		"dots":         {func(_ sites, m ...meaning) part { return dots(m...) }, points, []string{"1", "2"}},
	} {
		property := func(t *rapid.T) {
			given := newReader("test", rapid.IntRange(1, 9).Draw(t, "width"), rapid.IntRange(1, 9).Draw(t, "height"))
			rarity := rapid.IntRange(0, 60).Draw(t, "rarity")
			for _, line := range c.where(given) {
				for _, at := range line {
					if rapid.IntRange(0, rarity).Draw(t, "chance") == rarity/2 {
						given.addClue("token", at, puzzle.Word(rapid.SampledFrom(c.tokens).Draw(t, "token")))
					}
				}
			}
			p, written := c.part(c.where, verbatim()), newWriter(given.Puzzle, puzzle.Marks{})
			p.write(written)
			read := newReader("test", given.width, given.height)
			read.body = string(written.out) + "/next"
			p.read(read)
			require.NoError(t, read.err)
			require.Equal(t, given.Puzzle.Clues, read.Puzzle.Clues)
			require.Equal(t, "/next", read.body)
		}
		t.Run(name, func(t *testing.T) { seeded.Check(t, 60, property) })
	}
}
