package ruletest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Middling boards are here since some genres refuse the largest at once.
var extremeSizes = [][2]int{{100, 100}, {100, 100}, {100, 100}, {10_000, 1}, {1, 10_000}, {2, 5000}, {1000, 1}, {1000, 10}, {32, 32}, {25, 25}, {16, 16}}

// ExtremePuzzle returns a legal puzzle that no setter would make: huge or thin, empty or crowded, with any numbers
// that its clues allow. It also says how it was made. It returns nil if the genre allows no such board.
func ExtremePuzzle(g *genre.Genre, random *rand.Rand) (*puzzle.Puzzle, string) {
	size := pick(random, extremeSizes...)
	if g.Layout.Square && size[0] != size[1] {
		size[0] = pick(random, 16, 30, 64)
		size[1] = size[0]
	}
	p := &puzzle.Puzzle{Genre: g.ID, Width: size[0], Height: size[1], Options: map[string]puzzle.Value{}}
	for _, option := range g.Layout.Options {
		if !option.Default.IsBool() {
			p.Options[option.ID] = puzzle.Number(pick(random, 0, 1, 3, 25, 100, 1000, puzzle.MaxCells))
		} else if random.IntN(3) == 0 {
			p.Options[option.ID] = puzzle.Bool(!option.Default.Bool())
		}
	}
	if block := pick(random, [2]int{}, [2]int{1, 1}, [2]int{2, 2}, [2]int{5, 5}, [2]int{30, 30}, [2]int{p.Width, 1}); g.Layout.Regions != "" && block[0] > 0 {
		p.Regions = blocks(p.Width, p.Height, block[0], block[1])
	}
	b, err := board.New(g.Layout.Draft(), p)
	if err != nil {
		return nil, ""
	}
	x := extreme{b, random, pick(random, 1, 3, 9, 50, 500, 5000, 999_999), pick(random, 1, 4, 30, 5000)}
	oneIn := pick(random, 0, b.Size, b.Size/3, 50, 5, 1)
	x.addClues(g, p, oneIn)
	if _, err := g.Bind(p); err != nil {
		return nil, ""
	}
	return p, fmt.Sprintf("%d×%d, %d rooms, %d clues, numbers to %d, lists to %d, options %v",
		p.Width, p.Height, len(b.Rooms), len(p.Clues), x.number, x.length, p.Options)
}

func blocks(width, height, blockWidth, blockHeight int) [][]puzzle.Cell {
	across := (width + blockWidth - 1) / blockWidth
	regions := make([][]puzzle.Cell, across*((height+blockHeight-1)/blockHeight))
	for cell := range width * height {
		row, col := cell/width, cell%width
		region := &regions[row/blockHeight*across+col/blockWidth]
		*region = append(*region, puzzle.Cell{Row: row + 1, Col: col + 1})
	}
	return regions
}

// extreme draws clues whose numbers, and whose lists and paths, come near these.
type extreme struct {
	*board.Board
	random         *rand.Rand
	number, length int
}

// addClues fills about one in so many places, with the clues that the genre demands and one or two other kinds.
func (x extreme) addClues(g *genre.Genre, p *puzzle.Puzzle, oneIn int) {
	kinds, taken := g.Layout.Clues, map[puzzle.Cell]bool{}
	chosen := []int{x.random.IntN(len(kinds) + 1), x.random.IntN(len(kinds) + 1), x.random.IntN(max(1, len(kinds)))}
	for i, kind := range kinds {
		places := x.places(&kind)
		x.random.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
		count := 0
		if oneIn > 0 && slices.Contains(chosen, i) {
			count = (len(places) + oneIn - 1) / oneIn
		}
		if kind.Count != nil {
			count = max(x.Amount(kind.Count.From), min(count, x.AmountOr(kind.Count.To, count)))
		}
		// The values of one kind stay within what an input can hold.
		x.length = max(1, min(x.length, 100_000/max(1, count)))
		for _, at := range places {
			if count > 0 && (kind.Stacks || !slices.ContainsFunc(at, func(cell puzzle.Cell) bool { return taken[cell] })) {
				p.Clues, count = append(p.Clues, puzzle.Clue{Kind: kind.Kind, At: at, Value: x.value(kind.Value)}), count-1
				for _, cell := range at {
					taken[cell] = taken[cell] || !kind.Stacks
				}
			}
		}
	}
}

// places lists places for a kind of clue, no two of which clash.
func (x extreme) places(kind *board.ClueKind) (places [][]puzzle.Cell) {
	switch kind.At {
	case board.Nowhere:
		return [][]puzzle.Cell{nil}
	case board.InRoom:
		for _, room := range x.Rooms {
			places = append(places, names(x.Grid, room[:1]))
		}
	case board.OnArea, board.OnCells, board.OnPath:
		var snake []int
		for row, cells := range x.Rows {
			if snake = append(snake, cells...); row%2 == 1 {
				slices.Reverse(snake[len(snake)-len(cells):])
			}
		}
		places = slices.Collect(slices.Chunk(names(x.Grid, snake), 1+x.length))
	case board.Outside:
		for cell := range (x.Width + 2) * (x.Height + 2) {
			at := puzzle.Cell{Row: cell / (x.Width + 2), Col: cell % (x.Width + 2)}
			if edge, _ := x.EdgeOf(at); slices.Contains(kind.OutsideEdges(), edge) {
				places = append(places, []puzzle.Cell{at})
			}
		}
	case board.OnSide, board.OnCorner:
		d := board.DownRight
		if kind.At == board.OnSide {
			d = pick(x.random, board.Right, board.Down)
		}
		for cell := range x.Size {
			if next := x.Next(cell, d); next != board.None {
				places = append(places, names(x.Grid, []int{cell, next}))
			}
		}
	default:
		for cell := range x.Size {
			places = append(places, names(x.Grid, []int{cell}))
		}
	}
	return places
}

func (x extreme) value(t *board.ValueType) puzzle.Value {
	switch {
	case t == nil:
		return puzzle.Value{}
	case t.Unknown && x.number == 1:
		return puzzle.Unknown()
	}
	near := func(aim int) int {
		aim = min(aim, x.AmountOr(t.Max, aim))
		return max(0, x.Amount(t.Min), aim-x.random.IntN(1+max(0, aim)*2/3))
	}
	var items []puzzle.Value
	switch t.Type {
	case "number":
		return puzzle.Number(near(x.number))
	case "choice":
		return puzzle.Word(pick(x.random, t.Choices...))
	case "shape":
		side := near(min(x.number, 300/(1+x.length)+3))
		return puzzle.Word(strings.Repeat("#", side) + strings.Repeat("/#", near(side)))
	case "list":
		for range near(x.length) {
			x.length = 1
			items = append(items, x.value(t.Of))
		}
	default:
		for i := range t.Parts {
			items = append(items, x.value(&t.Parts[i]))
		}
	}
	return puzzle.List(items...)
}
