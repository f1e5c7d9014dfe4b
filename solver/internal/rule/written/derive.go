package written

import (
	"errors"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Derivation works out clues of one kind from an answer, for the generator.
type Derivation struct {
	Kind board.Kind
	part
	scope *formula.Scope
	value *formula.Node // nil if any will do
}

// Derived is a clue that is to stand in one of some places. Each place is given by the names of its cells, of which
// a side on the rim has one outside the board.
type Derived struct {
	Places [][]puzzle.Cell
	Value  puzzle.Value
}

// NewDerivation checks the formulas of some advice.
func NewDerivation(names formula.Names, source board.Derivation) (_ *Derivation, err error) {
	d := &Derivation{Kind: source.Clue, scope: names.Scope}
	if source.For != "" {
		if d.For, names, err = names.Bind(source.For); err != nil {
			return nil, jsontree.Under("for", err)
		}
	}
	if err := d.locate(names, source.At); err != nil {
		return nil, err
	}
	if d.places == nil {
		d.places = d.clues
	}
	if kind := names.Layout.ClueKind(d.Kind); d.places == nil && kind != nil && kind.At != board.Nowhere {
		return nil, errors.New(`"at" must say where the clue goes`)
	}
	if source.Value != "" {
		if d.value, err = names.Check(source.Value, formula.Nothing); err == nil && isPlace(d.value.Type) {
			err = errors.New("expected a number, a word or a list of them, found " + d.value.Type.String())
		}
	}
	return d, jsontree.Under("value", err)
}

// mostPlaces bounds the clues and places that one derivation lists. No board has room for so many.
const mostPlaces = 1 << 16

// From returns a clue for each binding.
func (d *Derivation) From(a *board.Answer) (clues []Derived) {
	e, listed := d.scope.Reading(a), 0
	e.Each(d.For, func() bool {
		var clue Derived
		for _, at := range d.places {
			for _, place := range flattened(e, at.Type, e.Value(at), nil) {
				if place > formula.None {
					clue.Places = append(clue.Places, namesAt(e, innermost(at.Type), place))
				}
			}
		}
		if d.value != nil {
			clue.Value = valueOf(e, d.value.Type, e.Value(d.value))
		}
		clues, listed = append(clues, clue), listed+1+len(clue.Places)
		return listed < mostPlaces
	})
	e.Close()
	return clues
}

func namesAt(e *formula.Evaluator, sort formula.Sort, place int) (names []puzzle.Cell) {
	var cells []int
	switch sort {
	case formula.Clue:
		return e.Clues[place].At
	case formula.Corner:
		cells = e.CellsAtCorner(place)
	case formula.Side:
		cell, _ := e.Ends(place)
		for _, d := range board.Sides {
			if rows, cols := d.Step(); e.SideOf(cell, d) == place {
				name := e.Name(cell)
				return []puzzle.Cell{name, {Row: name.Row + rows, Col: name.Col + cols}}
			}
		}
	default:
		cells = appendSlots(nil, e, sort, place)
	}
	for _, cell := range cells {
		names = append(names, e.Name(cell))
	}
	return names
}

func valueOf(e *formula.Evaluator, t *formula.Type, value int) puzzle.Value {
	switch {
	case value <= formula.None:
		return puzzle.Value{}
	case t.Sort == formula.Word:
		return puzzle.Word(e.Words[value])
	case t.Sort != formula.List:
		return puzzle.Number(value)
	}
	var items []puzzle.Value
	for _, item := range e.Items(value) {
		items = append(items, valueOf(e, t.Item, item))
	}
	return puzzle.List(items...)
}
