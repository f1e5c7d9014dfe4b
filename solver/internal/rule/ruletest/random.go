package ruletest

import (
	"math/rand/v2"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// RandomPuzzle returns a valid puzzle of a genre with random options, holes, rooms, walls and clues, or nil if a board of
// this size will not do. It need not have a solution.
func RandomPuzzle(g *genre.Genre, width, height int, random *rand.Rand) *genre.Bound {
	if g.Layout.Square {
		height = width
	}
	p := &puzzle.Puzzle{Genre: g.ID, Width: width, Height: height, Options: map[string]puzzle.Value{}}
	for _, option := range g.Layout.Options {
		if !option.Default.IsBool() {
			p.Options[option.ID] = puzzle.Number(1 + random.IntN(2))
		} else if random.IntN(2+len(g.Layout.Options)) == 0 {
			p.Options[option.ID] = puzzle.Bool(!option.Default.Bool())
		}
	}
	grid := board.NewGrid(width, height)
	if g.Layout.Regions == "rooms" {
		p.Regions = randomRooms(grid, random)
	}
	if g.Layout.Regions != "" && random.IntN(3) == 0 {
		p.Walls = randomWalls(grid, random)
	}
	if random.IntN(4) == 0 {
		p.Holes = names(grid, random.Perm(grid.Size)[:min(1+random.IntN(3), grid.Size-1)])
	}
	// Clues are tried one at a time, so the counts that the genre demands are waived until the end.
	lenient := g.Layout
	lenient.Clues = slices.Clone(lenient.Clues)
	var wanted []*board.ClueKind
	for i := range lenient.Clues {
		lenient.Clues[i].Count = nil
	}
	b, err := board.New(&lenient, p)
	if err != nil {
		return nil
	}
	for i := range g.Layout.Clues {
		if kind := &g.Layout.Clues[i]; kind.Count != nil {
			wanted = append(wanted, slices.Repeat([]*board.ClueKind{kind}, b.Amount(kind.Count.From))...)
		}
	}
	for range random.IntN(2+b.Size/2) * min(1, len(g.Layout.Clues)) {
		if kind := &g.Layout.Clues[random.IntN(len(g.Layout.Clues))]; kind.Count == nil || b.Amount(kind.Count.From) == 0 && !slices.Contains(wanted, kind) {
			wanted = append(wanted, kind)
		}
	}
	for _, kind := range wanted {
		for range 8 {
			clue := puzzle.Clue{Kind: kind.Kind, At: randomSite(b, kind.At, random), Value: randomValue(b, kind.Value, random)}
			more := p.WithClues(append(slices.Clip(p.Clues), clue))
			if _, err := board.New(&lenient, more); err == nil {
				p = more
				break
			}
		}
	}
	bound, _ := g.Bind(p)
	return bound
}

func randomRooms(g *board.Grid, random *rand.Rand) [][]puzzle.Cell {
	room := make([]int, g.Size)
	for cell := range room {
		room[cell] = cell
	}
	for range random.IntN(2*g.Size) + g.Size/2 {
		cell := random.IntN(g.Size)
		if next := g.Next(cell, board.Sides[random.IntN(4)]); next != board.None {
			from, to := room[cell], room[next]
			for i := range room {
				if room[i] == from {
					room[i] = to
				}
			}
		}
	}
	var regions [][]puzzle.Cell
	for _, cells := range g.Components(func(int) bool { return true }, func(a, b int) bool { return room[a] == room[b] }) {
		regions = append(regions, names(g, cells))
	}
	return regions
}

func randomWalls(g *board.Grid, random *rand.Rand) (walls []puzzle.Place) {
	for range 1 + random.IntN(1+g.Size/3) {
		cell := random.IntN(g.Size)
		if next := g.Next(cell, board.Sides[random.IntN(4)]); next != board.None {
			walls = append(walls, puzzle.Between(g.Name(cell), g.Name(next)))
		}
	}
	return walls
}

func names(g *board.Grid, cells []int) (named []puzzle.Cell) {
	for _, cell := range cells {
		named = append(named, g.Name(cell))
	}
	return named
}

// randomSite may return a place that the board refuses.
func randomSite(b *board.Board, site board.Site, random *rand.Rand) []puzzle.Cell {
	anywhere := puzzle.Cell{Row: random.IntN(b.Height + 1), Col: random.IntN(b.Width + 1)}
	switch site {
	case board.Nowhere:
		return nil
	case board.OnPoint:
		return randomSite(b, []board.Site{board.InCell, board.OnSide, board.OnCorner}[random.IntN(3)], random)
	case board.OnCorner:
		return []puzzle.Cell{anywhere, {Row: anywhere.Row + 1, Col: anywhere.Col + 1}}
	case board.OnSide:
		down := random.IntN(2)
		pair := []puzzle.Cell{anywhere, {Row: anywhere.Row + down, Col: anywhere.Col + 1 - down}}
		random.Shuffle(2, func(i, j int) { pair[i], pair[j] = pair[j], pair[i] })
		return pair
	case board.Outside:
		for {
			cell := puzzle.Cell{Row: random.IntN(b.Height + 2), Col: random.IntN(b.Width + 2)}
			if b.IndexOf(cell) == board.None {
				return []puzzle.Cell{cell}
			}
		}
	}
	cells := []int{random.IntN(b.Size)}
	for steps := random.IntN(6); steps > 0 && site != board.InCell && site != board.InRoom; steps-- {
		directions := board.Compass[:]
		if site == board.OnArea {
			directions = board.Sides[:]
		}
		if next := b.Next(cells[len(cells)-1], directions[random.IntN(len(directions))]); next != board.None && !slices.Contains(cells, next) {
			cells = append(cells, next)
		}
	}
	return names(b.Grid, cells)
}

func randomValue(b *board.Board, t *board.ValueType, random *rand.Rand) puzzle.Value {
	switch {
	case t == nil || t.Optional && random.IntN(4) == 0:
		return puzzle.Value{}
	case t.Unknown && random.IntN(6) == 0:
		return puzzle.Unknown()
	}
	least := b.Amount(t.Min)
	upTo := func(spread int) int {
		return least + random.IntN(1+max(0, min(spread, b.AmountOr(t.Max, least+spread)-least)))
	}
	var items []puzzle.Value
	switch t.Type {
	case "number":
		return puzzle.Number(upTo([]int{2, 4, 9}[random.IntN(3)]))
	case "choice":
		return puzzle.Word(t.Choices[random.IntN(len(t.Choices))])
	case "shape":
		return puzzle.Word([]string{"#", "##", "###", "##/#.", "##/##", "###/#.."}[random.IntN(6)])
	case "list":
		for range upTo(2) {
			items = append(items, randomValue(b, t.Of, random))
		}
	default:
		for i := range t.Parts {
			items = append(items, randomValue(b, &t.Parts[i], random))
		}
	}
	return puzzle.List(items...)
}
