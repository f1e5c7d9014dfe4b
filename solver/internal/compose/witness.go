package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// loss names the removal of a clue, or of its value.
type loss struct {
	kind    string
	place   puzzle.Place
	ofValue bool
}

func lossOf(clue *board.Clue) loss {
	if len(clue.At) == 0 {
		return loss{kind: clue.Kind}
	}
	return loss{kind: clue.Kind, place: puzzle.Place{From: clue.At[0], To: clue.At[len(clue.At)-1]}}
}

// witness is a rival that a clue shut out, with the answer of that time. If it solves the puzzle without the clue,
// the clue is needed, and reading it is far cheaper than a search.
type witness struct{ answer, rival *board.Answer }

// beside returns an answer changed as the rival changed its own, or nil if that is no change.
// So a witness outlives changes to the answer elsewhere.
func (w witness) beside(a *board.Answer) *board.Answer {
	if w.rival == nil {
		return nil
	}
	rival := &board.Answer{Board: a.Board, Values: slices.Clone(a.Values), Unknowns: w.rival.Unknowns}
	for _, slot := range w.answer.Difference(w.rival) {
		if a.Values[slot] != board.None && w.rival.Values[slot] != board.None {
			rival.Values[slot] = w.rival.Values[slot]
		}
	}
	if rival.Equal(a) {
		return nil
	}
	return rival
}
