package search

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// proposeImages has the model try the turned and shifted images of a solution, if a search for another is slow.
// A second solution may differ everywhere from the first, where there are few clues to break the symmetry.
func (s *Search) proposeImages(solution *board.Answer) {
	m := s.model
	m.ByTurns(s.firstTurn(), func() (pause int64) {
		if len(s.Solutions) > 1 {
			return 0 // The turn has fallen due in a later question.
		}
		for _, sources := range movesOf(s.Board) {
			if a := s.image(solution, sources); !a.Equal(solution) && s.isSolution(a) {
				m.Propose(m.Lits(a))
				break
			}
		}
		return 0
	})
}

func (s *Search) image(of *board.Answer, sources []int) *board.Answer {
	a := s.NewAnswer()
	for slot, source := range sources {
		if a.Values[slot] = s.Blank(slot); source != board.None && s.Choices(slot) > 0 {
			a.Values[slot] = of.Values[source]
		}
	}
	return a
}

// strikeByImages turns and shifts solutions, and strikes out candidates with each image that is a solution too.
// On a nearly empty board many are, and reading one costs far less than a search.
func (s *Search) strikeByImages(forced *board.Answer, moves [][]int, solutions ...*board.Answer) {
	for queue := slices.Clip(solutions); len(queue) > 0 && s.meter.Poll(); queue = queue[1:] {
		for _, sources := range moves {
			a, isNews := s.image(queue[0], sources), false
			for slot, value := range forced.Values {
				isNews = isNews || value != board.None && value != a.Values[slot]
			}
			if isNews && s.isSolution(a) {
				strike(forced, a)
				queue = append(queue, a)
			}
		}
	}
}

// movesOf lists the symmetries of a board's rectangle, and its shifts by one cell. Each gives, for each slot,
// the slot that it takes its value from, or None.
func movesOf(b *board.Board) (moves [][]int) {
	// The slots of one layer, or all lines, or all borders, have different places.
	family := func(slot int) int {
		if layer, _ := b.LayerOf(slot); layer != nil {
			return layer.Base
		} else if slot < b.FirstBorder {
			return b.Size
		}
		return b.SlotCount
	}
	type site struct {
		family int
		place  puzzle.Place
	}
	slotAt := make(map[site]int, b.SlotCount)
	for slot := range b.SlotCount {
		slotAt[site{family(slot), b.Place(slot)}] = slot + 1
	}
	add := func(move func(puzzle.Cell) puzzle.Cell) {
		sources := make([]int, b.SlotCount)
		for slot := range sources {
			place := b.Place(slot)
			sources[slot] = slotAt[site{family(slot), puzzle.Between(move(place.From), move(place.To))}] - 1
		}
		moves = append(moves, sources)
	}
	const flipsRows, flipsColumns, transposes = 1, 2, 4
	for way := 1; way < transposes || way < 2*transposes && b.Width == b.Height; way++ {
		add(func(cell puzzle.Cell) puzzle.Cell {
			if way&flipsRows != 0 {
				cell.Row = b.Height + 1 - cell.Row
			}
			if way&flipsColumns != 0 {
				cell.Col = b.Width + 1 - cell.Col
			}
			if way&transposes != 0 {
				cell.Row, cell.Col = cell.Col, cell.Row
			}
			return cell
		})
	}
	for _, side := range board.Sides {
		rows, cols := side.Step()
		add(func(cell puzzle.Cell) puzzle.Cell { return puzzle.Cell{Row: cell.Row + rows, Col: cell.Col + cols} })
	}
	return moves
}
