package sudoku

import (
	"errors"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("polyline", rule.Numbers,
		"Room borders cut each {clue} into segments. Each segment fits exactly one type of line, and joined segments fit different types.", &Polyline{})
}

// Polyline leaves the type of each segment of a line for the player to find.
type Polyline struct {
	Clue  board.Kind `json:"clue" at:"path" value:"none,list(choice)" doc:"The kind of clue. Paths that share a cell are one branching line. A list in a clue adds to types."`
	Types []string   `json:"types,omitempty" doc:"The types of line, named as in the rule relation. A segment that branches fits no type that needs two ends."`
}

// Validate implements rule.Validator.
func (r *Polyline) Validate(layout *board.Layout) error {
	value := layout.ClueKind(r.Clue).Value
	switch {
	case value != nil:
		return checkSortNames(slices.Concat(r.Types, value.Of.Choices))
	case len(r.Types) == 0:
		return errors.New(`give "types", or a clue that lists them`)
	}
	return checkSortNames(r.Types)
}

// types names the types that a segment may have.
func (r *Polyline) types(s segment) (names []string) {
	names = slices.Clone(r.Types)
	for _, clue := range s.clues {
		for _, item := range clue.Value.Items() {
			names = append(names, item.Word())
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return sortNamed(name) < 0 })
}

// Post implements rule.Rule.
func (r *Polyline) Post(m *model.Model) {
	segments, joins := cutLines(m.Board, m.CluesOf(r.Clue))
	fits := make([][len(sortNames)]model.Lit, len(segments))
	for i, s := range segments {
		for other := range fits[i] {
			fits[i][other] = model.False
		}
		var options []model.Lit
		types := r.types(s)
		for _, name := range types {
			t := newTie(m.Board, sortNamed(name), board.None, s.figure)
			fits[i][t.sort] = t.fits(m, s.figure)
			options = append(options, fits[i][t.sort])
		}
		text := "the segment {places} of {clue} fits exactly one of "
		if len(s.cells) == 1 && len(types) > 1 {
			text = "the segment at {at} of {clue} has only one cell, so it fits every type, but it must fit exactly one of "
		}
		cite(m.Why(text+strings.Join(types, ", "), s.cells...), s.clues)
		postNumbered(m, s.cells)
		m.Exactly(options, 1)
	}
	for _, j := range joins {
		from, to := segments[j.from], segments[j.to]
		cite(m.Why("the segments of {clue} that join at {places} are of different types", j.cells...), slices.Concat(from.clues, to.clues))
		for s := range sortNames {
			m.Never(fits[j.from][s], fits[j.to][s])
		}
	}
}

func cite(m *model.Model, clues []*board.Clue) {
	for i, clue := range clues {
		if !slices.Contains(clues[:i], clue) {
			m.Also(clue)
		}
	}
}

// Check implements rule.Rule.
func (r *Polyline) Check(a *board.Answer, fault rule.Fault) {
	segments, joins := cutLines(a.Board, a.CluesOf(r.Clue))
	typeOf := make([]string, len(segments))
	for i, s := range segments {
		if !checkNumbered(a, s.cells, fault) {
			continue
		}
		fitting := slices.DeleteFunc(r.types(s), func(name string) bool {
			t := newTie(a.Board, sortNamed(name), board.None, s.figure)
			return s.branches && t.sort >= palindrome || t.broken(a, s.figure) != nil
		})
		if len(fitting) == 1 {
			typeOf[i] = fitting[0]
		} else {
			fault(s.cells...)
		}
	}
	for _, j := range joins {
		if typeOf[j.from] != "" && typeOf[j.from] == typeOf[j.to] {
			fault(j.cells...)
		}
	}
}
