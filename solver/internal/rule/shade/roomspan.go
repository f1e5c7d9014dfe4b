package shade

import (
	"errors"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("room-span", rule.Nothing, "A straight run of {of} cells passes through at most {max} rooms.", &RoomSpan{Max: 2})
}

// RoomSpan is Heyawake's rule. A run that comes back into a room counts it again.
type RoomSpan struct {
	Of  board.Class `json:"of" doc:"The cells that make up runs."`
	Max int         `json:"max,omitempty" doc:"The most rooms for one run."`
}

// Validate implements rule.Validator.
func (r *RoomSpan) Validate(*board.Layout) error {
	if r.Max < 1 {
		return errors.New(`"max" must be 1 or more`)
	}
	return nil
}

// Post implements rule.Rule.
func (r *RoomSpan) Post(m *model.Model) {
	in := m.In(r.Of)
	var entries []int // where the line enters each room after its first
	var breaks []model.Lit
	for _, line := range rowsAndColumns(m.Board) {
		entries = entries[:0]
		for i := 1; i < len(line); i++ {
			if m.RoomOf[line[i]] == m.RoomOf[line[i-1]] {
				continue
			}
			if entries = append(entries, i); len(entries) < r.Max {
				continue
			}
			run := line[entries[len(entries)-r.Max]-1 : i+1]
			breaks = breaks[:0]
			for _, cell := range run {
				breaks = append(breaks, in[cell].Not())
			}
			m.Why("a run of {of} cells over {places} would pass through {count} rooms, which is one too many", run...).
				Breaks("the {of} cells at {places} run through {count} rooms, which is one too many").With(r.Max + 1).Clause(breaks...)
		}
	}
}

// Check implements rule.Rule.
func (r *RoomSpan) Check(a *board.Answer, fault rule.Fault) {
	in := a.In(r.Of)
	for _, line := range rowsAndColumns(a.Board) {
		eachRun(in, line, func(run []int) {
			rooms := 1
			for i := 1; i < len(run); i++ {
				if a.RoomOf[run[i]] != a.RoomOf[run[i-1]] {
					rooms++
				}
			}
			if rooms > r.Max {
				fault(run...)
			}
		})
	}
}
