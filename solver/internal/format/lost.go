package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// checkNothingLost reads back what was written. So no writer can drop a rule in silence, whatever it overlooks.
func checkNothingLost(f *format, text string, b *board.Board, marks []board.Mark) error {
	if err := findLoss(f, text, b, marks); err != nil {
		return puzzle.Unsupported.Errorf("the format %s cannot hold %v; json and share hold any puzzle", f.name, err)
	}
	return nil
}

func findLoss(f *format, text string, b *board.Board, marks []board.Mark) error {
	genre := b.Puzzle.Genre
	read, err := f.read(text, document.Request{
		Genre:  genre,
		Layout: func(string) (string, *board.Layout, error) { return genre, b.Layout, nil },
	})
	if err != nil {
		return fmt.Errorf("this puzzle (%w)", err)
	}
	if p := read.Puzzle; p.Width != b.Width || p.Height != b.Height {
		return fmt.Errorf("a %d×%d board", b.Width, b.Height)
	}
	again, err := board.New(b.Layout, read.Puzzle)
	if err != nil {
		return fmt.Errorf("this puzzle (%w)", err)
	}
	for _, option := range b.Layout.Options {
		if !again.Option(option.ID).Equal(b.Option(option.ID)) {
			return fmt.Errorf("the option %q as %v", option.ID, b.Option(option.ID))
		}
	}
	if err := findLostShape(b, again); err != nil {
		return err
	}
	if err := findLostClue(b, again); err != nil {
		return err
	}
	reading := Reading{read, f}
	return findLostMark(b, marks, reading.keepValidMarks(again))
}

func findLostShape(b, again *board.Board) error {
	for cell := range b.Size {
		if b.IsHole(cell) != again.IsHole(cell) {
			return fmt.Errorf("the hole at %v", b.Name(cell))
		}
	}
	for cell := range b.Size {
		if !b.Blocked(cell) && firstOfRoom(b, cell) != firstOfRoom(again, cell) {
			return fmt.Errorf("the region at %v", b.Name(cell))
		}
	}
	for cell := range b.Size {
		for _, d := range board.Sides {
			if next := b.Next(cell, d); next > cell && !b.Blocked(cell) && !b.Blocked(next) && b.Walled(cell, d) != again.Walled(cell, d) {
				return fmt.Errorf("the wall at %v", puzzle.Between(b.Name(cell), b.Name(next)))
			}
		}
	}
	return nil
}

// firstOfRoom stands for a cell's room. Blocked cells are no part of the answer, so they count as in none.
func firstOfRoom(b *board.Board, cell int) int {
	if b.RoomOf[cell] != board.None && !b.Blocked(cell) {
		for _, first := range b.Rooms[b.RoomOf[cell]] {
			if !b.Blocked(first) {
				return first
			}
		}
	}
	return board.None
}

// essence is all that rules can see of a clue.
func essence(b *board.Board, clue *board.Clue) string {
	at := slices.Clone(clue.At)
	switch clue.Type.At {
	case board.InRoom:
		if open := slices.IndexFunc(clue.Cells, func(cell int) bool { return !b.Blocked(cell) }); open >= 0 {
			at[0] = b.Name(clue.Cells[open])
		}
	case board.OnSide, board.OnPoint, board.OnArea:
		board.SortCells(at)
	}
	value := clue.Value
	if value.IsList() && clue.Type.Value.Signature() == "list(choice)" {
		// Words in a list, such as a cell's arrows, have no order.
		words := make([]string, len(value.Items()))
		for i, item := range value.Items() {
			words[i] = item.Word()
		}
		slices.Sort(words)
		value = puzzle.Word(strings.Join(slices.Compact(words), " "))
	}
	return jsontree.Text(puzzle.Clue{Kind: clue.Kind, At: at, Value: value})
}

func findLostClue(b, again *board.Board) error {
	held := map[string]int{}
	for i := range again.Clues {
		held[essence(again, &again.Clues[i])] = i
	}
	matched := map[string]int{}
	for i := range b.Clues {
		key := essence(b, &b.Clues[i])
		if _, found := held[key]; !found && !isIdleWall(b, &b.Clues[i]) && !isIdleZero(b.Puzzle, b.Clues[i].Clue) {
			return fmt.Errorf("clues[%d], %s", i, jsontree.Text(b.Clues[i].Clue))
		}
		matched[key] = i
	}
	for i := range again.Clues {
		if _, found := matched[essence(again, &again.Clues[i])]; !found {
			return errors.New("the puzzle without adding the clue " + jsontree.Text(again.Clues[i].Clue))
		}
	}
	return nil
}

// isIdleWall reports whether a clue gives the border of a hole, which is there in any case.
func isIdleWall(b *board.Board, clue *board.Clue) bool {
	return clue.Kind == "wall" && clue.Type.At == board.OnSide && b.Layout.Borders != "" && slices.ContainsFunc(clue.Cells, b.Blocked)
}

// isIdleZero reports whether a clue above or left of the board says that a Nonogram's line is empty, as it is with no clue.
func isIdleZero(p *puzzle.Puzzle, clue puzzle.Clue) bool {
	return p.Genre == "nonogram" && clue.Value.Equal(puzzle.List(puzzle.Number(0))) && min(clue.At[0].Row, clue.At[0].Col) == 0
}

// findLostMark lets a format leave out a mark that only repeats the clue in its place.
func findLostMark(b *board.Board, marks, held []board.Mark) error {
	values := make([][]int, b.SlotCount)
	for _, mark := range held {
		values[mark.Slot] = mark.Values
	}
	for _, mark := range marks {
		kept := values[mark.Slot]
		if len(kept) == len(mark.Values) && !slices.ContainsFunc(kept, func(value int) bool { return !slices.Contains(mark.Values, value) }) {
			continue
		}
		if layer, _ := b.LayerOf(mark.Slot); mark.Slot >= b.FirstFurther {
			return fmt.Errorf("the marks of the layer %q", layer.Key)
		}
		if kept != nil || !repeatsClue(b, mark) {
			return fmt.Errorf("the mark at %v", b.Place(mark.Slot))
		}
	}
	return nil
}

func repeatsClue(b *board.Board, mark board.Mark) bool {
	if len(mark.Values) != 1 {
		return false
	}
	if mark.Slot >= b.Size {
		return mark.Slot >= b.FirstBorder && mark.Values[0] == 1 && slices.ContainsFunc(b.CluesOf("wall"), func(wall *board.Clue) bool {
			return len(wall.At) == 2 && puzzle.Between(wall.At[0], wall.At[1]) == b.Place(mark.Slot)
		})
	}
	clue, state := b.ClueIn(mark.Slot), mark.Values[0]
	if clue != nil && clue.Type.Draw == "fill black" {
		return b.States[state].Word() == "shaded"
	}
	return clue != nil && (state == b.BlankState() || b.States[state].Equal(clue.Value) || b.States[state].Word() == clue.Kind)
}

// withBordersAsWalls turns the clues that draw a wall inside a room into walls, which is how editors know them.
// It leaves the board as it is if that would close a room, which a clue does not.
func withBordersAsWalls(b *board.Board) *board.Board {
	const kind = "border"
	if b.Layout.Regions == "" || len(b.CluesOf(kind)) == 0 {
		return b
	}
	p := b.Puzzle.WithClues(slices.DeleteFunc(slices.Clone(b.Puzzle.Clues), func(clue puzzle.Clue) bool { return clue.Kind == kind }))
	for _, clue := range b.CluesOf(kind) {
		p.Walls = append(slices.Clip(p.Walls), puzzle.Between(clue.At[0], clue.At[len(clue.At)-1]))
	}
	if walled, err := board.New(b.Layout, p); err == nil && len(walled.Rooms) == len(b.Rooms) {
		return walled
	}
	return b
}
