package shade_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// picture shows one rule of a genre at work. Boards are rows joined by spaces.
type picture struct {
	genre, rule  string
	rooms, clues string // a letter for each cell; the puzzle's clues as JSON
	good, bad    string
	places       string // at fault in the bad board
}

// stateSymbols stand for a genre's states, in the order of its definition.
func stateSymbols(id string) string {
	if id == "shakashaka" {
		return ".◤◥◣◢"
	}
	return "#."
}

func clue(kind, at, value string) string {
	return `{"kind": "` + kind + `", "at": ["` + strings.ReplaceAll(at, " ", `", "`) + `"], "value": ` + value + `}`
}

func bind(t *testing.T, id string, width, height int, rooms, clues string) *genre.Bound {
	t.Helper()
	var p puzzle.Puzzle
	require.NoError(t, p.UnmarshalJSON([]byte(`{"genre": "`+id+`", "width": `+strconv.Itoa(width)+`, "height": `+strconv.Itoa(height)+`, "clues": [`+clues+`]}`)))
	for row, letters := range strings.Fields(rooms) {
		for col, letter := range letters {
			for len(p.Regions) <= int(letter-'a') {
				p.Regions = append(p.Regions, nil)
			}
			p.Regions[letter-'a'] = append(p.Regions[letter-'a'], puzzle.Cell{Row: row + 1, Col: col + 1})
		}
	}
	b, err := genre.Bind(&p)
	require.NoError(t, err)
	return b
}

func answerOf(b *genre.Bound, rows string) *board.Answer {
	a := b.NewAnswer()
	for cell, symbol := range []rune(strings.ReplaceAll(rows, " ", "")) {
		a.Values[cell] = slices.Index([]rune(stateSymbols(b.Genre.ID)), symbol)
	}
	return a
}

func engineAccepts(t *testing.T, b *genre.Bound, a *board.Answer) bool {
	t.Helper()
	m, err := b.Model(model.Options{})
	require.NoError(t, err)
	defer m.Engine.Release()
	return m.Engine.Solve(m.Lits(a)...) == engine.Satisfied
}

func TestPictures(t *testing.T) {
	ends := clue("start", "r1c1", "null") + "," + clue("goal", "r1c3", "null")
	for _, c := range []picture{
		{genre: "dungeonmap", rule: "odd-runs", good: "###.#", bad: "##..#", places: "r1c1 r1c2"},
		{genre: "dungeonmap", rule: "even-runs", good: ".#..#", bad: "#...#", places: "r1c2 r1c3 r1c4"},
		{genre: "aqre", rule: "shaded-runs", good: "###.", bad: "####", places: "r1c1 r1c2 r1c3 r1c4"},
		{genre: "chocona", rule: "rectangles", good: "##. ##. ..#", bad: "... .## ..#", places: "r2c2 r2c3 r3c2 r3c3"},
		{genre: "kurodoko", rule: "sees", clues: clue("number", "r1c2", "3"), good: "..#. .... .#..", bad: "..#. .... ....", places: "r1c2"},
		{genre: "tapa", rule: "ring-clusters", clues: clue("tapa", "r2c2", `[3, "?"]`), good: "##. #.. .##", bad: "##. ... .##", places: "r2c2"},
		{genre: "tapa", rule: "ring-clusters", clues: clue("tapa", "r1c1", `["?"]`), good: ".. ..", bad: ".# #.", places: "r1c1"},
		{genre: "sillytapa", rule: "ring-clusters", clues: clue("tapa", "r1c1", `["?"]`), good: ".# ..", bad: ".. ..", places: "r1c1"},
		{genre: "sillytapa", rule: "ring-clusters", clues: clue("tapa", "r2c2 r2c3", "[10]"), good: "#### #..# ####", bad: "#### #..# ###.", places: "r2c2 r2c3"},
		{genre: "nurimisaki", rule: "dead-ends", clues: clue("number", "r1c1", "2"), good: "... #.. ###", bad: "..# #.# ###", places: "r2c2"},
		{genre: "heyawake", rule: "room-span", rooms: "abbc", good: "...#", bad: "....", places: "r1c1 r1c2 r1c3 r1c4"},
		{genre: "hitori", rule: "rows", clues: clue("number", "r1c1", "2") + "," + clue("number", "r1c3", "2"), good: "#..", bad: ".#.", places: "r1c1 r1c3"},
		{genre: "lits", rule: "room-tetrominoes", good: "### #..", bad: "#.# #.#", places: "r1c1 r1c2 r1c3 r2c1 r2c2 r2c3"},
		{genre: "double-lits", rule: "room-tetrominoes", good: "####.####", bad: "########.", places: "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9"},
		{genre: "lits", rule: "unlike-tetrominoes", rooms: "aaabbb aaabbb", good: "###### #...#.", bad: "###### #....#", places: "r1c3 r1c4"},
		{genre: "nurimaze", rule: "whole-rooms", rooms: "aab", clues: ends, good: "##.", bad: "#..", places: "r1c1 r1c2"},
		{genre: "nurimaze", rule: "maze", clues: ends + "," + clue("circle", "r2c2", "null"), good: ".#. ...", bad: "... #.#", places: "r2c2"},
		{genre: "nurimaze", rule: "maze", clues: ends + "," + clue("triangle", "r2c2", "null"), good: "... #.#", bad: ".#. ...", places: "r2c2"},
		{genre: "nurimaze", rule: "maze", clues: ends, good: "... .#. .#.", bad: "... .#. ...", places: "r1c1 r1c2 r1c3 r2c1 r2c3 r3c1 r3c2 r3c3"},
		{genre: "lightup", rule: "unseen", clues: clue("wall", "r1c3", "null"), good: "#.X#", bad: "##X.", places: "r1c1 r1c2"},
		{genre: "lightup", rule: "all-lit", clues: clue("wall", "r1c3", "null"), good: "#.X#", bad: "#.X.", places: "r1c4"},
		{genre: "shakashaka", rule: "white-rectangles", good: "◤◥ ◣◢", bad: "◤◥ ◣.", places: "r1c1 r1c2 r2c1 r2c2"},
		{genre: "shakashaka", rule: "white-rectangles", clues: clue("wall", "r1c3", "null") + "," + clue("wall", "r3c1", "null"),
			good: "◤◥X ◣.◥ X◣◢", bad: "..X ... X..", places: "r1c1 r1c2 r2c1 r2c2 r2c3 r3c2 r3c3"},
		{genre: "cave", rule: "reach-rim", good: ".#. .#. ...", bad: "#.. .#. ...", places: "r2c2"},
		{genre: "nonogram", rule: "listed-runs", clues: clue("runs", "r1c0", "[1]") + "," + clue("runs", "r0c1", "[1]"), good: "#. ..", bad: ".# ..", places: "r1c1 r2c1 r1c2"},
		{genre: "coral", rule: "listed-runs", clues: clue("runs", "r1c0", "[1, 2]"), good: "##.#", bad: "###.", places: "r1c1 r1c2 r1c3 r1c4"},
		{genre: "ayeheya", rule: "symmetric-rooms", good: "#.. ..#", bad: "#.. ...", places: "r1c1 r2c3"},
		{genre: "akichi", rule: "largest-group", rooms: "aaaab", clues: clue("number", "r1c1", "2"), good: "..#..", bad: ".#.#.", places: "r1c1 r1c2 r1c3 r1c4"},
		{genre: "shimaguni", rule: "rooms-apart", rooms: "aab", good: "##.", bad: ".##", places: "r1c2 r1c3"},
		{genre: "shimaguni", rule: "connected-in-rooms", rooms: "aaa aba", good: "### #.#", bad: "#.# ###", places: "r1c1 r1c2 r1c3 r2c1 r2c3"},
		{genre: "shimaguni", rule: "room-counts-differ", rooms: "aab", good: "###", bad: "#.#", places: "r1c2 r1c3"},
		{genre: "cocktail", rule: "connected", good: "#.. .##", bad: "#.# ..#", places: "r1c1"},
		{genre: "stostone", rule: "fall-to-half", good: "## .. ## ..", bad: "#. ## .. .#", places: "r2c1 r2c2"},
		{genre: "aquarium", rule: "water-level", rooms: "aaa aba", good: "... #..", bad: "#.. #..", places: "r1c1 r1c2"},
		{genre: "aquarium", rule: "water-level", rooms: "aba aaa", good: "#.# ###", bad: "#.. ###", places: "r1c1 r1c3"},
		{genre: "aquapelago", rule: "chain-size", clues: clue("number", "r1c1", "3"), good: "#.# .#.", bad: "#.. .##", places: "r1c1"},
		{genre: "nothree", rule: "uneven-spacing", good: "#.#..#.", bad: "#..#..#", places: "r1c1 r1c4 r1c7"},
		{genre: "yajikazu", rule: "count", clues: clue("arrow", "r1c1", `["right", 1]`), good: "#..", bad: "...", places: "r1c1"},
	} {
		t.Run(c.genre+"/"+c.rule, func(t *testing.T) {
			rows := strings.Fields(c.good)
			b := bind(t, c.genre, len([]rune(rows[0])), len(rows), c.rooms, c.clues)
			b = b.With(slices.DeleteFunc(slices.Clone(b.Rules), func(r *genre.Rule) bool { return r.ID != c.rule }))
			good, bad := answerOf(b, c.good), answerOf(b, c.bad)
			assert.Empty(t, b.Breaches(good))
			assert.True(t, engineAccepts(t, b, good))
			var places []string
			for _, breach := range b.Breaches(bad) {
				for _, place := range b.Places(breach.Slots) {
					places = append(places, place.String())
				}
			}
			assert.ElementsMatch(t, strings.Fields(c.places), places)
			assert.False(t, engineAccepts(t, b, bad))
		})
	}
}
