package board

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// MaxStates is the most values that a cell may have to choose from.
const MaxStates = 1024

// Board is a puzzle that is known to suit its layout. It does not change once made.
type Board struct {
	*Grid
	*Slots
	Layout *Layout
	// Puzzle is the puzzle with its names spelt as the layout spells them.
	Puzzle *puzzle.Puzzle
	Clues  []Clue
	// Rooms lists the cells of each region, and RoomOf each cell's region or None.
	// A genre without regions has one room.
	Rooms  [][]int
	RoomOf []int
	// States are the values that a cell may take: the named states, then the numbers from Least to Most.
	States      []puzzle.Value
	Least, Most int

	largestRoom int
	blocked     []bool
	clueIn      []int32
	byKind      [][]*Clue
}

// New validates a puzzle against a layout.
func New(layout *Layout, p *puzzle.Puzzle) (*Board, error) {
	if err := puzzle.CheckSize(p.Width, p.Height); err != nil {
		return nil, err
	}
	if layout.Square && p.Width != p.Height {
		return nil, puzzle.BadInput.Errorf("the board is %d×%d, but this genre's boards are square", p.Width, p.Height)
	}
	spelt := *p
	b := &Board{Grid: NewGrid(p.Width, p.Height), Layout: layout, Puzzle: &spelt}
	b.Slots = newSlots(b.Grid, layout)
	for _, step := range [...]func() error{b.readOptions, b.readRooms, b.listStates, b.readClues} {
		if err := step(); err != nil {
			return nil, puzzle.BadInput.Wrap(err)
		}
	}
	return b, nil
}

func (b *Board) readOptions() error {
	if len(b.Puzzle.Options) == 0 {
		return nil
	}
	given, ids := b.Puzzle.Options, b.Layout.OptionIDs()
	b.Puzzle.Options = make(map[string]puzzle.Value, len(given))
	names := make([]string, 0, len(given))
	for name := range given {
		names = append(names, name)
	}
	slices.Sort(names)
	for _, name := range names {
		index := spelling.Index(name, ids)
		if index < 0 {
			return puzzle.Unsupported.Errorf("options: %s", spelling.Unknown("option", name, ids))
		}
		if err := b.Layout.Options[index].check(given[name]); err != nil {
			return jsontree.Under("options."+ids[index], err)
		}
		b.Puzzle.Options[ids[index]] = given[name]
	}
	return nil
}

func (o Option) check(value puzzle.Value) error {
	if o.Default.IsBool() {
		if !value.IsBool() {
			return errors.New("expected true or false")
		}
	} else if n, ok := value.Number(); !ok || n < 0 || n > puzzle.MaxCells {
		return puzzle.BadInput.Errorf("expected a number from 0 to %d", puzzle.MaxCells)
	}
	return nil
}

// Option returns the value that the puzzle gives an option, or its default.
func (b *Board) Option(id string) puzzle.Value {
	if value, set := b.Puzzle.Options[id]; set {
		return value
	}
	for _, option := range b.Layout.Options {
		if option.ID == id {
			return option.Default
		}
	}
	return puzzle.Value{}
}

func (b *Board) listStates() error {
	for _, room := range b.Rooms {
		b.largestRoom = max(b.largestRoom, len(room))
	}
	b.Most = None
	if numbers := b.Layout.Numbers; numbers != nil {
		b.Least, b.Most = b.Amount(numbers.From), b.Amount(numbers.To)
		if b.Least < 0 || b.Most < b.Least && len(b.Layout.Cells) == 0 {
			return puzzle.BadInput.Errorf("cells would hold the numbers from %d to %d", b.Least, b.Most)
		}
	}
	if count := len(b.Layout.Cells) + b.Most - b.Least + 1; count > MaxStates {
		return puzzle.TooLarge.Errorf("a cell would have %d values to choose from; the limit is %d", count, MaxStates)
	}
	for _, name := range b.Layout.Cells {
		b.States = append(b.States, puzzle.Word(name))
	}
	for n := b.Least; n <= b.Most; n++ {
		b.States = append(b.States, puzzle.Number(n))
	}
	return nil
}

// State returns the index in States of a named state, or None.
func (b *Board) State(name string) int { return slices.Index(b.Layout.Cells, name) }

// StateOfNumber returns the index in States of a number, or None.
func (b *Board) StateOfNumber(n int) int {
	if n < b.Least || n > b.Most {
		return None
	}
	return len(b.Layout.Cells) + n - b.Least
}

// NumberOfState returns the number at an index of States, or None for a named state.
func (b *Board) NumberOfState(state int) int {
	if state < len(b.Layout.Cells) {
		return None
	}
	return state - len(b.Layout.Cells) + b.Least
}

// BlankState returns the state that an unmarked cell reads as, or None.
func (b *Board) BlankState() int {
	if b.Layout.Blank != "" {
		return b.State(b.Layout.Blank)
	}
	if state := b.State("unshaded"); state != None {
		return state
	}
	return b.State("empty")
}

// Blocked reports whether a clue takes the cell out of the answer. A blocked cell is in no class.
func (b *Board) Blocked(cell int) bool { return b.blocked[cell] }

// Negated splits "not shaded" into "shaded" and true.
func (c Class) Negated() (Class, bool) {
	name, negated := strings.CutPrefix(string(c), "not ")
	return Class(name), negated
}

// Not returns the class of the other cells.
func (c Class) Not() Class {
	if plain, negated := c.Negated(); negated {
		return plain
	}
	return "not " + c
}

// StatesIn says for each of States whether it is in a class, which is neither negated nor OnLine.
func (b *Board) StatesIn(class Class) []bool {
	names, isGroup := b.Layout.Groups[string(class)]
	if !isGroup {
		names = []string{string(class)}
	}
	in := make([]bool, len(b.States))
	for state, value := range b.States {
		name := value.Word()
		if name == "" {
			name = string(Numbered)
		}
		in[state] = class == AnyCell || slices.Contains(names, name)
	}
	return in
}

// Choices counts the values that a slot may take. They run from 0, and a blocked cell has none.
func (b *Board) Choices(slot int) int {
	switch {
	case slot < b.Size && b.blocked[slot]:
		return 0
	case slot < b.Size:
		return len(b.States)
	case slot < b.FirstBorder && b.Layout.Lines == "double":
		return 3
	default:
		return 2
	}
}

// Closed reports whether a slot is a line into a blocked cell, which is never drawn.
func (b *Board) Closed(slot int) bool {
	if slot < b.Size || slot >= b.FirstBorder {
		return false
	}
	from, to := b.CellsOf(slot)
	return b.blocked[from] || b.blocked[to]
}

// Same reports whether two boards hold the same puzzle. It compares what the boards worked out for
// themselves, which stays right even if the caller has since changed the older puzzle's lists in place.
func (b *Board) Same(other *Board) bool {
	return b.Layout == other.Layout && b.Width == other.Width && b.Height == other.Height &&
		slices.Equal(b.RoomOf, other.RoomOf) && maps.EqualFunc(b.Puzzle.Options, other.Puzzle.Options, puzzle.Value.Equal) &&
		slices.EqualFunc(b.Clues, other.Clues, func(x, y Clue) bool { return x.Equal(y.Clue) && x.Cell == y.Cell && slices.Equal(x.Cells, y.Cells) })
}
