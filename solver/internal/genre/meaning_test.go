package genre_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// answer is a board that breaks just the listed rules. Brute force shows that the engine agrees with Check;
// these show that Check agrees with the rule sheet.
type answer struct {
	// clues are lines of the text format, parted by semicolons.
	genre, clues string
	// picture has rows parted by commas. In a genre with lines, they are drawn between the cells; in one with
	// borders, those part unlike letters, with dots outside; in any other, each cell is one character.
	picture string
	breaks  string
}

const ring = "o-o-o,|   |,o o o,|   |,o-o-o"

var answers = []answer{
	{"slither", "number r1c1 = 3", "aa.,...", ""},
	{"slither", "number r1c1 = 2", "aa.,...", "sides-drawn"},
	{"slither", "", "a.a,...", "loop"},
	{"slither", "", "a.,.a", "loop"},
	{"slither", "", "..,..", "loop"},
	{"mashu", "black r1c1; white r1c2", ring, ""},
	{"mashu", "black r1c2", ring, "black-pearls"},
	{"mashu", "white r2c2", ring, "white-pearls"},
	{"mashu", "black r1c1", "o-o,| |,o-o", "black-pearls"},
	{"mashu", "white r1c3", "o-o-o-o-o,|       |,o-o-o-o-o", "white-pearls"},
	{"yajilin", `arrow r1c3 = ["down", 1]`, ".-. .,| |  ,.-. #", ""},
	{"yajilin", `arrow r1c3 = ["left", 1]`, ".-. .,| |  ,.-. #", "count"},
	{"yajilin", "", ".-. #,| |  ,.-. #", "apart"},
	{"yajilin", "", ".-. .,| |  ,.-. #", "exactly-when"},
	{"simpleloop", "block r2c2", ring, ""},
	{"simpleloop", "", ring, "visits-all"},
	{"legalese", "black r1c1; black r2c4; white r1c2", `o-o-o o,     \ ,o o o o`, ""},
	{"legalese", "black r1c1; black r2c4; white r1c3", `o-o-o o,     \ ,o o o o`, "straight-through"},
	{"legalese", "black r1c1; black r2c2", "o-o,  |,o o", "gentle-turns"},
	{"legalese", "black r1c1; black r1c4", "o-o-o-o", "longest-straight"},
	{"legalese", "black r1c1; black r1c3", "o-o o", "path"},
	{"skatesweeper", "number r1c2 = 1", "l-l-l,|   |,l x l,|   |,l-l-l", ""},
	{"skatesweeper", "number r1c2 = 0", "l-l-l,|   |,l x l,|   |,l-l-l", "count"},
	{"skatesweeper", "", "l-l-l,|   |,l x l,|   |,l-l-l", "near-clue"},
	{"skatesweeper", "number r1c2 = 1", "l-l #,| |  ,l-l x", ""},
	{"skatesweeper", "number r1c2 = 2", "l-l x,| |  ,l-l x", "skates"},
	{"hashikake", "number r1c1 = 2; number r1c3 = 2", "o=o=o", ""},
	{"hashikake", "number r1c1 = 2; number r1c3 = 2", "o-o-o", "lines-meeting"},
	{"hashikake", "number r1c1 = 1; number r1c2 = 1; number r2c1 = 1; number r2c2 = 1", "o-o,   ,o-o", "network"},
	{"numlin", "number r1c1 = 1; number r1c2 = 1; number r2c1 = 2; number r2c2 = 2", "o-o,   ,o-o", ""},
	{"numlin", "number r1c1 = 1; number r1c2 = 1; number r2c1 = 2; number r2c2 = 2", "o o,| |,o o", "links"},
	{"shikaku", "number r1c1 = 4; number r2c3 = 2", "aab,aab", ""},
	{"shikaku", "number r1c1 = 3; number r2c3 = 3", "aab,abb", "piece-shapes"},
	{"sashigane", `circle r1c1 = 3; arrow r1c3 = "down"`, "aab,abb", ""},
	{"sashigane", `arrow r1c1 = "right"`, "aab,abb", "piece-shapes"},
	{"fillomino", "number r1c1 = 2", "aab,ccc", ""},
	{"fillomino", "number r1c1 = 3", "aab,ccc", "piece-size"},
	{"fillomino", "", "aab,ccb", "sizes-differ"},
	{"dbchoco", "grey r1c1; grey r1c2; grey r2c1; number r2c3 = 3", "aaa,aaa", ""},
	{"dbchoco", "grey r1c1; grey r1c2; grey r2c1", "aab,abb", "twin-halves"},
	{"islands", "islands = [1, 2]; water r1c2 = 2", "lwl,wwl", ""},
	{"islands", "islands = [1, 2]", "lww,llw", "listed-sizes"},
	{"islands", "islands = [1, 2]; land r1c3 = 0", "lwl,wwl", "land-counts"},
	{"kurotto", "number r1c2 = 3", "#.#,..#", ""},
	{"kurotto", "number r1c2 = 2", "#.#,..#", "groups-beside"},
	{"nurikabe", "number r1c1 = 2", "..#,###", ""},
	{"nurikabe", "number r1c1 = 2", "..#,.##", "clued-islands"},
	{"nurikabe", "number r1c1 = 2", ".##,.##", "no-2x2"},
	{"nurikabe", "number r1c2 = 2", "#.#,#.#", "connected"},
	{"kakugram", "sums r1c0 = [3, 1]", "12e1", ""},
	{"kakugram", "sums r1c0 = [1, 3]", "12e1", "run-sums"},
	{"kakugram", "", "11e1", "distinct-runs"},
	{"skyscrapers", "view r1c0 = 2", "132,213,321", ""},
	{"skyscrapers", "view r0c1 = 2", "132,213,321", "skyline"},
}

func TestAnswersBreakJustTheirRules(t *testing.T) {
	for _, c := range answers {
		t.Run(c.genre+" "+c.breaks, func(t *testing.T) {
			assert.Equal(t, c.breaks, c.broken(t, func(*puzzle.Puzzle) {}), c.picture)
		})
	}
}

// broken lists the rules that the picture breaks, once its puzzle has been changed.
func (c answer) broken(t *testing.T, change func(*puzzle.Puzzle)) string {
	t.Helper()
	b, a := c.read(t, change)
	var broken []string
	for _, breach := range b.Breaches(a) {
		broken = append(broken, breach.Rule.ID)
	}
	return strings.Join(slices.Compact(broken), " ")
}

// rows returns the picture's rows, and how far apart its cells are.
func (c answer) rows(t *testing.T) (rows []string, step int) {
	t.Helper()
	g, err := genre.Named(c.genre)
	require.NoError(t, err)
	if g.Layout.Lines != "" {
		return strings.Split(c.picture, ","), 2
	}
	return strings.Split(c.picture, ","), 1
}

func (c answer) read(t *testing.T, change func(*puzzle.Puzzle)) (*genre.Bound, *board.Answer) {
	t.Helper()
	rows, step := c.rows(t)
	text := fmt.Sprintf("genre: %s\nsize: %dx%d\nclues:\n%s", c.genre, (len(rows[0])-1)/step+1, (len(rows)-1)/step+1, strings.ReplaceAll(c.clues, ";", "\n"))
	parsed, err := solver.Parse(text, solver.ParseOptions{})
	require.NoError(t, err)
	change(parsed.Puzzle)
	b, err := genre.Bind(parsed.Puzzle)
	require.NoError(t, err)

	between := func(from, to int) byte {
		if b.Lacks(from) || b.Lacks(to) {
			return '.'
		}
		return rows[(from/b.Width+to/b.Width)*step/2][(from%b.Width+to%b.Width)*step/2]
	}
	a := b.NewAnswer()
	for slot := range a.Values {
		switch from, to := b.CellsOf(slot); {
		case slot < b.Size && b.Choices(slot) > 0:
			initial := strings.NewReplacer("#", "s", ".", "u").Replace(string(between(slot, slot)))
			for state, value := range b.States {
				if strings.HasPrefix(value.String(), initial) {
					a.Values[slot] = state
				}
			}
		case slot >= b.FirstBorder:
			a.Values[slot] = min(1, int(between(from, from)^between(to, to)))
		case slot >= b.Size:
			d, _ := b.Toward(from, to)
			stroke := map[board.Direction]byte{board.Right: '-', board.Down: '|', board.DownRight: '\\', board.DownLeft: '/'}[d]
			a.Values[slot] = map[byte]int{stroke: 1, '=': 2}[between(from, to)]
		}
	}
	return b, a
}
