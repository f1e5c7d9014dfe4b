package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// knowledge holds, for each slot, the values that a player's mark leaves, or nil where there is no mark.
type knowledge [][]int

func newKnowledge(b *board.Board, marks []board.Mark) knowledge {
	known := make(knowledge, b.SlotCount)
	for _, mark := range marks {
		known[mark.Slot] = mark.Values
	}
	return known
}

// value returns a slot's value, or None while it is undecided.
func (k knowledge) value(slot int) int {
	if len(k[slot]) != 1 {
		return board.None
	}
	return k[slot][0]
}

func (k knowledge) allows(slot, value int) bool {
	return k[slot] == nil || slices.Contains(k[slot], value)
}

func (k knowledge) marks(slots []int) []board.Mark {
	marks := make([]board.Mark, len(slots))
	for i, slot := range slots {
		marks[i] = board.Mark{Slot: slot, Values: k[slot]}
	}
	return marks
}

func (k knowledge) add(marks []board.Mark) {
	for _, mark := range marks {
		k[mark.Slot] = mark.Values
	}
}

// marked lists the slots that have a mark.
func (k knowledge) marked() []int {
	slots := make([]int, 0, len(k))
	for slot, values := range k {
		if values != nil {
			slots = append(slots, slot)
		}
	}
	return slots
}
