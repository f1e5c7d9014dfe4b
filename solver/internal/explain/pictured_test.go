package explain_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/explain"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/pattern"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// staging is a board with nothing on it but one picture, and what every puzzle of the genre needs.
type staging struct {
	*puzzle.Puzzle
	layout *board.Layout
	room   []puzzle.Cell
}

const stageSide = 8

// stage lays a picture with its top left at a row and column, and with a gap of two. It returns nil if the clues do not fit there.
func stage(t *testing.T, g *genre.Genre, spots []pattern.Spot, row, col int) *genre.Bound {
	s := staging{Puzzle: &puzzle.Puzzle{Genre: g.ID, Width: stageSide, Height: stageSide}, layout: &g.Layout}
	for _, spot := range spots {
		at := board.Offset{Row: 2*row + spot.At.Row + 2*spot.Afar.Row, Col: 2*col + spot.At.Col + 2*spot.Afar.Col}
		cells := slices.Compact([]puzzle.Cell{{Row: at.Row >> 1, Col: at.Col >> 1}, {Row: (at.Row + 1) >> 1, Col: (at.Col + 1) >> 1}})
		if spot.Room {
			s.room = append(s.room, cells[0])
		}
		if spot.Char == pattern.InPart {
			s.room = append(s.room, puzzle.Cell{Row: cells[0].Row, Col: cells[0].Col + 1})
		}
		if isOn := min(at.Row, at.Col) >= 2 && max(at.Row, at.Col) <= 2*stageSide; spot.Char == pattern.Off && isOn {
			s.addWall(cells)
		} else if spot.Clue != "" && spot.Clue != pattern.NoClue {
			s.addClue(spot, cells)
		}
	}
	s.addRooms()
	s.addRest(t)
	b, _ := g.Bind(s.Puzzle)
	if b != nil && g.ID == "dungeonmap" {
		// Few boards let both its colours connect, and what holds under fewer rules holds under all.
		b.Rules = slices.DeleteFunc(b.Rules, func(r *genre.Rule) bool { return r.Name == "connected" })
	}
	return b
}

func (s *staging) addWall(at []puzzle.Cell) {
	if i := slices.IndexFunc(s.layout.Clues, func(kind board.ClueKind) bool { return kind.Blocks }); i >= 0 {
		s.Clues = append(s.Clues, puzzle.Clue{Kind: s.layout.Clues[i].Kind, At: at})
	}
}

func (s *staging) addClue(spot pattern.Spot, at []puzzle.Cell) {
	kind := s.layout.ClueKind(board.Kind(spot.Clue))
	if kind == nil {
		kind = &s.layout.Clues[slices.IndexFunc(s.layout.Clues, func(kind board.ClueKind) bool { return kind.Value != nil && kind.At != board.Nowhere })]
	}
	value := spot.Value
	if spot.Char >= 'a' && spot.Char <= 'd' {
		value = puzzle.Number(int(spot.Char-'a') + 2)
	}
	if kind.Value != nil && kind.Value.Type == "list" && !value.IsList() {
		value = puzzle.List(value)
	}
	s.Clues = append(s.Clues, puzzle.Clue{Kind: kind.Kind, At: at, Value: value})
}

// addRooms makes one room of the picture's, and rooms of the rest as far as it is connected.
func (s *staging) addRooms() {
	if s.layout.Regions != "rooms" {
		return
	}
	grid := board.NewGrid(stageSide, stageSide)
	isPictured := func(cell int) bool { return slices.Contains(s.room, grid.Name(cell)) }
	isTiled := s.room == nil && s.Genre == "nurimaze"
	for _, cells := range grid.Components(func(int) bool { return true }, func(a, b int) bool { return !isTiled && isPictured(a) == isPictured(b) }) {
		var room []puzzle.Cell
		for _, cell := range cells {
			room = append(room, grid.Name(cell))
		}
		s.Regions = append(s.Regions, room)
	}
}

// surroundings are the further clues that some genres need for a solution.
var surroundings = map[string]string{
	"nurikabe": `[{"kind": "number", "at": ["r8c8"], "value": "?"}]`,
	"nurimaze": `[{"kind": "start", "at": ["r8c1"]}, {"kind": "goal", "at": ["r8c8"]}]`,
	"legalese": `[{"kind": "black", "at": ["r2c2"]}, {"kind": "black", "at": ["r2c7"]}]`,
	"firefly":  `[{"kind": "firefly", "at": ["r8c8"], "value": ["up", "?"]}]`,
	"shikaku": `[{"kind": "number", "at": ["r8c8"], "value": "?"}, {"kind": "number", "at": ["r1c8"], "value": "?"}, {"kind": "number", "at": ["r8c1"], "value": "?"},
		{"kind": "number", "at": ["r1c1"], "value": "?"}]`,
	"islands": `[{"kind": "islands", "value": [1, 1, 2, 6, 12]}]`,
}

func (s *staging) addRest(t *testing.T) {
	var clues []puzzle.Clue
	require.NoError(t, json.Unmarshal([]byte(cmp.Or(surroundings[s.Genre], "[]")), &clues))
	s.Clues = append(s.Clues, clues...)
	for cell := 0; s.Genre == "dbchoco" && cell < stageSide*stageSide/2; cell++ {
		s.Clues = append(s.Clues, puzzle.Clue{Kind: "grey", At: []puzzle.Cell{{Row: 1 + cell/stageSide*2, Col: 1 + cell%stageSide}}})
	}
}

// requireTrue solves with the plain model and none of the explainer's code. It reports whether the marks can arise at all.
func requireTrue(t *testing.T, b *genre.Bound, seen, follows []board.Mark) bool {
	m, err := b.Model(model.Options{})
	require.NoError(t, err)
	defer m.Engine.Release()
	for _, mark := range seen {
		m.Engine.AddClause(m.Marked(mark))
	}
	for _, mark := range follows {
		require.Equal(t, engine.Refuted, m.Engine.Solve(m.Marked(mark).Not()), "%v does not follow in %s", b.Place(mark.Slot), jsontree.Text(b.Puzzle))
	}
	return m.Engine.Solve() == engine.Satisfied
}

// Each picture is laid on an empty board in the open, on the rim and in the corner, wherever it can be seen there.
func TestEveryPatternIsTrue(t *testing.T) {
	for _, id := range genre.IDs() {
		g, err := genre.Named(id)
		require.NoError(t, err)
		source, _ := genre.Source(id)
		definition, _ := jsontree.Parse(source)
		for i := range definition.Get("patterns").Items {
			t.Run(fmt.Sprint(id, "/", i, " ", g.Pictures()[i].Name), func(t *testing.T) {
				p, err := pattern.Read(&g.Pictures()[i], &g.Layout)
				require.NoError(t, err)
				alone, told := *g, 0
				alone.Patterns = func() []*pattern.Pattern { return []*pattern.Pattern{p} }
				for _, at := range [...][2]int{{4, 4}, {3, 2}, {0, 2}, {0, 0}} {
					if b := stage(t, &alone, p.Turns[0], at[0], at[1]); b != nil {
						told += proveOn(t, b, p)
					}
				}
				assert.Positive(t, told, "no hint can use it:\n%s", strings.Join(p.Picture, "\n"))
			})
		}
	}
}

// proveOn proves a few matches of a pattern, and counts those that the explainer proves and tells too.
func proveOn(t *testing.T, b *genre.Bound, p *pattern.Pattern) (told int) {
	const mostProved = 3
	var all [][2][]board.Mark
	finder := pattern.NewFinder(b.Board)
	finder.Holds = func(int, []int) bool { return true }
	finder.Find(p, func(m *pattern.Match) bool {
		var seen, follows []board.Mark
		if b.Layout.Borders == "all" {
			seen = append(seen, board.Mark{Slot: b.Border(b.Size-1, board.Down), Values: []int{1}})
		}
		for i, mark := range m.Marks {
			mark.Values = slices.DeleteFunc(slices.Clone(mark.Values), func(value int) bool { return mark.Slot == board.None || value >= b.Choices(mark.Slot) })
			if len(mark.Values) > 0 && m.Spots[i].Follows {
				follows = append(follows, mark)
			} else if len(mark.Values) > 0 {
				seen = append(seen, mark)
			}
		}
		all = append(all, [2][]board.Mark{seen, follows})
		return false
	})
	for i := len(all) / (2 * mostProved); i < len(all); i += len(all)/mostProved + 1 {
		if seen, follows := all[i][0], all[i][1]; requireTrue(t, b, seen, follows) {
			if hint := explain.Pictured(b, seen); hint != nil {
				require.NotRegexp(t, `[{}]|the cells marked|  | [,.]`, hint.Text)
				told++
			}
		}
	}
	return told
}
