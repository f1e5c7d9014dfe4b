package pzpr_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/pzpr"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// describe writes clues and marks as "number r1c1 5; shaded r2c1".
func describe(read document.Document) string {
	var said []string
	for _, clue := range read.Puzzle.Clues {
		text := clue.Kind + " " + clue.At[0].String()
		if !clue.Value.IsZero() {
			text += " " + clue.Value.String()
		}
		said = append(said, text)
	}
	for _, layer := range []puzzle.Layer{read.Marks.Cells, read.Marks.Lines, read.Marks.Borders} {
		for _, mark := range layer {
			said = append(said, mark.Place.String()+"="+mark.Value.String())
		}
	}
	return strings.Join(said, "; ")
}

func TestLinksReadAndWriteBack(t *testing.T) {
	for query, clues := range map[string]string{
		"slither/3/2/b3.g":         `number r1c1 1; number r2c1 3; number r2c2 ?`,
		"nurikabe/4/2/-10i+12cg.g": `number r1c1 16; number r2c1 300; number r2c3 ?`,
		"nurikabe/2/4/-10i+12cg.g": `number r1c1 16; number r3c1 300; number r4c1 ?`,
		"mashu/4/1/b9":             `white r1c1; black r1c3; white r1c4`,
		"yajilin/4/1/120.a9a0":     `arrow r1c1 ["up",2]; arrow r1c2 ["none","?"]; arrow r1c4 ["right",160]`,
		"tapa/5/1/a3.9cub8":        `tapa r1c1 ["?",3]; tapa r1c2 ["?"]; tapa r1c3 [1,1,1,1]; tapa r1c4 ["?","?",1,"?"]; tapa r1c5 ["?",2,"?"]`,
		"hitori/3/1/a.-10":         `number r1c1 10; number r1c3 36`,
		"heyawake/2/2/8g3-11":      `number r1c1 3; number r2c1 17`,
		"lightup/3/1/.7":           `wall r1c1; wall r1c2 2`,
		"sashigane/4/1/.h-11@/":    `circle r1c1; arrow r1c2 down; circle r1c3 17; arrow r1c4 ?`,
		"dbchoco/2/1/g2g":          `grey r1c1; number r1c1 2`,
		"nurimaze/5/1/u15324":      `start r1c1; circle r1c3; goal r1c4; triangle r1c5`,
	} {
		read, err := pzpr.ReadLink(query, document.Request{})
		require.NoError(t, err, query)
		assert.Equal(t, clues, describe(read), query)
		assertRoundTrips(t, query, read)
	}
}

func TestWrittenLinksAreThoseOfPzpr(t *testing.T) {
	for _, query := range []string{"slither/f/3/2/bb", "nurikabe/5/5/z.j", "country/e/2/2/o0g1", "yajilin/o/2/1/a4./"} {
		read, err := pzpr.ReadLink(query, document.Request{})
		require.NoError(t, err)
		written, err := pzpr.WriteLink(read.Puzzle, puzzle.Marks{})
		require.NoError(t, err)
		assert.Equal(t, "https://pzprxs.vercel.app/p?"+query, written)
	}
}

func TestFlagsSwitchOptions(t *testing.T) {
	for query, options := range map[string][]string{
		"slither/f/1/1/g": {"full"}, "masyu/f/1/1/0": {"full"}, "yajirin/ob/1/1/a": {"outside"}, "country/e/1/1/g": {"empty"}, "yajilin/b/1/1/a": nil,
	} {
		read, err := pzpr.ReadLink(query, document.Request{})
		require.NoError(t, err, query)
		assert.Len(t, read.Puzzle.Options, len(options), query)
		for _, option := range options {
			assert.True(t, read.Puzzle.Options[option].Bool(), query)
		}
	}
}

func TestARoomsNumberStandsWherePzprShowsIt(t *testing.T) {
	read, err := pzpr.ReadLink("heyawake/2/2/gg02", document.Request{})
	require.NoError(t, err)
	assert.Equal(t, [][]puzzle.Cell{{{Row: 1, Col: 1}}, {{Row: 1, Col: 2}, {Row: 2, Col: 1}, {Row: 2, Col: 2}}}, read.Puzzle.Regions)
	assert.Equal(t, "number r1c1 0; number r2c1 2", describe(read))
}

func TestAnOldPercentSignIsAClue(t *testing.T) {
	for query, clues := range map[string]string{
		"hitori/3/1/%12":      "number r1c1 ?; number r1c2 1; number r1c3 2",
		"hitori/2/1/%401":     "number r1c1 ?; number r1c2 1",
		"nurikabe/1/1/%2B100": "number r1c1 256",
	} {
		read, err := pzpr.ReadLink(query, document.Request{})
		require.NoError(t, err, query)
		assert.Equal(t, clues, describe(read), query)
	}
}

func TestOnlyALinkWithNoBodyIsAnEmptyBoard(t *testing.T) {
	for _, query := range []string{"nurikabe/3/3", "nurikabe/3/3/", "starbattle/3/3", "aquarium/3/3", "kakuro/3/3", "pzprv3/heyawake/3/3"} {
		read, err := pzpr.ReadLink(query, document.Request{})
		require.NoError(t, err, query)
		assert.Empty(t, read.Puzzle.Clues, query)
	}
}

func TestAFileMayStopOnlyBetweenThePlayersBlocks(t *testing.T) {
	const clues, shading = "pzprv3/kurodoko/2/1/2 /. /", "+ /. /"
	for _, file := range []string{clues, clues + shading, clues + shading + "1 /"} {
		_, err := pzpr.ReadFile(file, document.Request{})
		require.NoError(t, err, file)
	}
	for _, file := range []string{
		"pzprv3/kurodoko/2/1/2 /", clues + "+ /", "pzprv3.1/heyawake/1/2/1 /",
		// Fillomino's given walls are among the player's borders.
		"pzprv3/fillomino/1/2/1 . /. . /",
	} {
		_, err := pzpr.ReadFile(file, document.Request{})
		assert.ErrorContains(t, err, "cut short", file)
	}
}

func TestAWallThatClosesNoRoomIsKept(t *testing.T) {
	wall := []puzzle.Place{puzzle.Between(puzzle.Cell{Row: 1, Col: 1}, puzzle.Cell{Row: 1, Col: 2})}
	for _, query := range []string{
		"heyawake/2/2/g0g", "lits/2/2/g0", "norinori/2/2/g0", "country/2/2/g0g", "aqre/b/2/2/g0g", "aquarium/2/2/g0/j", "nanro/2/2/g0j",
		"ripple/2/2/g0j", "doubleback/2/2/g0", "magnets/a/2/2/ng0", "pzprv3.1/lits/2/2/1 /0 /0 0 /",
	} {
		read, err := pzpr.ReadLink(query, document.Request{})
		require.NoError(t, err, query)
		assert.Equal(t, wall, read.Puzzle.Walls, query)
		assert.Len(t, read.Puzzle.Regions, 1, query)
		assertRoundTrips(t, query, read)
	}
}

func TestAWallAndABlackCellCloseARoomTogether(t *testing.T) {
	for _, query := range []string{"ripple/2/2/g0j2", "doubleback/2/2/g02"} {
		read, err := pzpr.ReadLink(query, document.Request{})
		require.NoError(t, err, query)
		assert.Equal(t, "[[r1c1 r2c1] [r1c2] [r2c2]]", fmt.Sprint(read.Puzzle.Regions), query)
		assert.Empty(t, read.Puzzle.Walls, query)
	}
}

func TestAZeroIsAnEmptyNonogramLine(t *testing.T) {
	for _, query := range []string{"nonogram/2/1/101", "pzprv3/nonogram/1/2/. 1 0 /1 . . /", "pzprv3/nonogram/1/2/. 1 c0 /1 . . /"} {
		read, err := pzpr.ReadLink(query, document.Request{})
		require.NoError(t, err, query)
		assert.Equal(t, "runs r0c1 [1]; runs r1c0 [1]", describe(read), query)
	}
}

func TestAVariantIsReadOnlyOnRequest(t *testing.T) {
	for query, sign := range map[string]string{
		"nurikabe/v:odd/2/1/2g":                    "v:odd",
		"v:odd/pzprv3/nurikabe/1/2/2%20./":         "v:odd",
		"?variant=1&nurikabe/2/1/2g":               "variant=1",
		"?type=editor&variant=0&nurikabe/2/1/2g":   "variant=0",
		"?variant=1&pzprv3/nurikabe/1/2/2%20./":    "variant=1",
		"?nurikabe/2/1/2g&variant=1&utm_source=me": "variant=1",
	} {
		_, err := pzpr.ReadLink(query, document.Request{})
		assert.Equal(t, puzzle.Unsupported, puzzle.CodeOf(err))
		assert.ErrorContains(t, err, sign)
		read, err := pzpr.ReadLink(query, document.Request{StandardRules: true})
		require.NoError(t, err)
		assert.Equal(t, "number r1c1 2", describe(read))
		assert.Len(t, read.Warnings, 1)
	}
}

func TestGivensImplyBordersOnceAPlayerHasDrawnOne(t *testing.T) {
	for file, said := range map[string]string{
		"pzprv3/fillomino/1/4/1 . . . /. . . . /0 0 0 /": "number r1c1 1",
		"pzprv3/fillomino/1/4/1 . . . /. . . . /0 0 1 /": "number r1c1 1; r1c3-r1c4=1; r1c1-r1c2=1",
	} {
		read, err := pzpr.ReadFile(file, document.Request{})
		require.NoError(t, err, file)
		assert.Equal(t, said, describe(read), file)
	}
}

func TestASashiganeQuestionMarkIsWrittenAsPzprWritesIt(t *testing.T) {
	const file = "pzprv3\nsashigane\n1\n2\no-2 . \n0 \n"
	read, err := pzpr.ReadFile(file, document.Request{})
	require.NoError(t, err)
	written, err := pzpr.WriteFile(read.Puzzle, read.Marks)
	require.NoError(t, err)
	assert.Equal(t, file, written)
}

func TestFilesHoldMarks(t *testing.T) {
	for file, said := range map[string]string{
		"pzprv3/castle/1/2/0,-1,0 1,0,2 /0 /":                        `black r1c2 ["up",0]`,
		"pzprv3/nurikabe/1/3/1 # + /":                                "number r1c1 1; r1c2=shaded; r1c3=unshaded",
		"pzprv3/mashu/2/2/. . /. 2 /1 /-1 /0 1 /":                    "black r2c2; r1c1-r1c2=1; r2c1-r2c2=0; r1c2-r2c2=1",
		"pzprv3/slither/1/1/. /1 0 /-1 /1 /":                         "r1c0-r1c1=1; r0c1-r1c1=0; r1c1-r2c1=1",
		"pzprv3.1/slither/1/1/3 /2 /0 1 /0 /0 /history:{/}":          "number r1c1 3; r1c1-r1c2=1",
		"pzprv3/shakashaka/1/3/5 . . /. 2 + /":                       "wall r1c1; r1c2=bottom-left; r1c3=empty",
		"pzprv3/sudoku/2/1 . /. . /. 2 /.[1,,2,] .[1,,,] /":          "number r1c1 1; r1c2=2; r2c1=[1,2]",
		"pzprv3/lightup/1/2/# + /TrialData(1)/. . /":                 "r1c1=light; r1c2=empty",
		"pzprv3\nshikaku\n\n1\n2\n\n2\t.\n1\nhttp://pzv.jp/p.html?x": "number r1c1 2; r1c1-r1c2=1",
	} {
		read, err := pzpr.ReadFile(file, document.Request{})
		require.NoError(t, err, file)
		assert.Equal(t, said, describe(read), file)
		assertRoundTrips(t, file, read)
	}
}

func TestFilesHoldTheAuthorAndTitle(t *testing.T) {
	p := &puzzle.Puzzle{Genre: "tapa", Width: 1, Height: 1, Title: `1/2 {"way"`, Author: "Ünal"}
	file, err := pzpr.WriteFile(p, puzzle.Marks{})
	require.NoError(t, err)
	read, err := pzpr.ReadFile(file, document.Request{})
	require.NoError(t, err)
	assert.Equal(t, p, read.Puzzle)
}

func TestACommentThatSpeaksOfRulesIsNotPassedOver(t *testing.T) {
	const file = `pzprv3/tapa/1/1/. /info:{/ "metadata": {/  "comment": "Tuesday\nExtra rule: no column is empty."/ }/}`
	_, err := pzpr.ReadFile(file, document.Request{})
	assert.ErrorContains(t, err, "may give rules")
	read, err := pzpr.ReadFile(file, document.Request{StandardRules: true})
	require.NoError(t, err)
	assert.Equal(t, "Tuesday", read.Puzzle.Title)
	assert.Len(t, read.Warnings, 1)

	_, err = pzpr.ReadFile(file[:len(file)-20], document.Request{})
	assert.ErrorContains(t, err, "cut short")

	written, err := pzpr.WriteFile(&puzzle.Puzzle{Genre: "tapa", Width: 1, Height: 1, Title: "House rules"}, puzzle.Marks{})
	require.NoError(t, err)
	assert.Equal(t, "pzprv3\ntapa\n1\n1\n. \n", written)
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for _, c := range []struct {
		query string
		code  puzzle.Code
		says  string
	}{
		{"https://puzz.link/p?slither", puzzle.BadInput, "cut short"},
		{"slither/5/", puzzle.BadInput, "cut short"},
		{"nurikabe/3/3/2g", puzzle.BadInput, "cut short before the end of its 3×3 board"},
		{"statuepark/3/1/9", puzzle.BadInput, "cut short"},
		{"statuepark/3/1/9/1/337", puzzle.BadInput, "the bank may be cut short"},
		{"?rules=odd&nurikabe/1/1/g", puzzle.Unsupported, `the parameter "rules=odd"`},
		{"?nurikabe/1/1/g&odd", puzzle.Unsupported, `the parameter "odd"`},
		{"?nurikabe/1/1/g&nurikabe/1/1/1", puzzle.BadInput, "a second puzzle"},
		{"?pzprv3/kurodoko/1/2/. . /# . /", puzzle.Unsupported, "the parameter"},
		{"pzprv3/kurodoko/1/2/. . /. . /0 /1 2 /", puzzle.BadInput, "runs on"},
		{"pzprv3/nurikabe/1/1/. /history:{/}/pzprv3/nurikabe/1/1/1 /", puzzle.BadInput, "a second file"},
		{"pzprv3/nonogram/1/1/. %23 /. . /", puzzle.BadInput, `"#" at r0c1`},
		{"nurikabe/2/2/1-1", puzzle.BadInput, "cut short in the middle of a clue"},
		{"yajilin/2/2/a1", puzzle.BadInput, "cut short in the middle of a clue"},
		{"slither/2/2/0000123", puzzle.BadInput, `the board is 2×2, but the clues run on with "123"`},
		{"slither/2/2/0!00", puzzle.BadInput, `"!00"`},
		{"mashu/3/1/z", puzzle.BadInput, `"z"`},
		{"slither/0/5/", puzzle.BadInput, "at least 1"},
		{"slither/101/100/", puzzle.TooLarge, "10000 cells"},
		{"slither/99999999999/99999999999/", puzzle.TooLarge, "10000 cells"},
		{"slither/q/2/2/j", puzzle.Unsupported, `the flag "q"`},
		{"tawa/2/2/0j", puzzle.Unsupported, `genre "tawa"`},
		{"slithre/2/2/j", puzzle.Unsupported, `the nearest is "slither"`},
		{"sudoku/8/8/", puzzle.Unsupported, "boxes"},
		{"pzprv3.2/country/1/1/country_odd/. /0 /", puzzle.Unsupported, `setting "country_odd"`},
		{"pzprv3.9/nurikabe/1/1/. /", puzzle.Unsupported, "version 9"},
		{"pzprv3/nurikabe/2/3/. . . /. .", puzzle.BadInput, "cut short"},
		{"pzprv3/nurikabe/2/2/. . . /. . /", puzzle.BadInput, "has 3 entries"},
		{"pzprv3/nurikabe/1/2/. q /", puzzle.BadInput, `"q" at r1c2`},
		{"pzprv3/nurikabe/1/1/. /pzprv3/", puzzle.BadInput, "runs on"},
	} {
		_, err := pzpr.ReadLink(c.query, document.Request{})
		assert.ErrorContains(t, err, c.says, c.query)
		assert.Equal(t, c.code, puzzle.CodeOf(err), c.query)
	}
}
