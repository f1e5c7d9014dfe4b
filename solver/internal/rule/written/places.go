package written

import (
	"errors"
	"slices"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
)

func innermost(t *formula.Type) formula.Sort {
	for t.Sort == formula.List {
		t = t.Item
	}
	return t.Sort
}

func isPlace(t *formula.Type) bool {
	return innermost(t) >= formula.Cell && innermost(t) <= formula.Clue
}

// locate notes each variable of the part's "for" that holds a clue, and its places: those of a formula, if one is
// given, or else the last variable that holds some.
func (p *part) locate(names formula.Names, text string) error {
	for _, clause := range p.For {
		switch variable := clause.Variable; {
		case clause.Form != formula.ForClause || !isPlace(variable.Type):
		case innermost(variable.Type) == formula.Clue:
			p.clues = append(p.clues, variable)
		default:
			p.places = []*formula.Node{variable}
		}
	}
	if text == "" {
		return nil
	}
	at, err := names.Check(text, formula.Nothing)
	if err == nil && !isPlace(at.Type) {
		err = errors.New("expected places or clues, found " + at.Type.String())
	}
	p.places = []*formula.Node{at}
	return jsontree.Under("at", err)
}

// slotsOf returns the slots of some formulas for places, given a way to work them out.
func slotsOf(e *formula.Evaluator, nodes []*formula.Node, values func(*formula.Node) []int) (slots []int) {
	for _, n := range nodes {
		for _, place := range values(n) {
			if place > formula.None {
				slots = appendSlots(slots, e, innermost(n.Type), place)
			}
		}
	}
	return slots
}

func appendSlots(slots []int, e *formula.Evaluator, sort formula.Sort, place int) []int {
	switch sort {
	case formula.Clue:
		return append(slots, e.Clues[place].Cells...)
	case formula.Corner:
		if e.Layout.Borders != "" {
			return append(slots, e.Borders.Meeting[place]...)
		}
		return append(slots, e.CellsAtCorner(place)...)
	case formula.Side:
		if slot := max(e.SlotOf(formula.Border, place), e.SlotOf(formula.Lines, place)); slot != board.None {
			return append(slots, slot)
		}
		first, second := e.Ends(place)
		return append(slots, first, second)
	default:
		return append(slots, place)
	}
}

func flattened(e *formula.Evaluator, t *formula.Type, value int, all []int) []int {
	if t.Sort != formula.List {
		return append(all, value)
	}
	for _, item := range e.Items(value) {
		all = flattened(e, t.Item, item, all)
	}
	return all
}

// slotsAtFault gives the places of an instance that fails; if it names none, its clues' cells; or else all that it read.
func (p *part) slotsAtFault(e *formula.Evaluator) []int {
	values := func(n *formula.Node) []int { return flattened(e, n.Type, e.Value(n), nil) }
	for _, nodes := range [...][]*formula.Node{p.places, p.clues} {
		if slots := slotsOf(e, nodes, values); len(slots) > 0 {
			return slots
		}
	}
	e.Seen = []int{}
	e.Holds(p.Holds)
	seen := e.Seen
	e.Seen = nil
	return eachOnce(seen)
}

func eachOnce(slots []int) []int {
	slices.Sort(slots)
	return slices.Compact(slots)
}
