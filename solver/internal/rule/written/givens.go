package written

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
)

// giving is a Rule with a part by which a clue states a slot's value outright.
type giving struct{ *Rule }

// statement returns what a part reads and the value that it wants, if it has the form x, not x or x == value.
func (p *part) statement() (reading, wanted *formula.Node, isNegated bool) {
	switch reading = p.Holds; {
	case reading.Op == formula.Not:
		return reading.Args[0], nil, true
	case reading.Op == formula.Compare && reading.N == formula.Equal && !reading.Args[1].Varies:
		return reading.Args[0], reading.Args[1], false
	}
	return reading, nil, false
}

func (p *part) isGiven() bool {
	reading, wanted, isNegated := p.statement()
	isFixed := !slices.ContainsFunc(p.For, func(c formula.Clause) bool { return c.Of.Varies || c.While != nil && c.While.Varies })
	switch reading.Op {
	case formula.InClass:
		isFixed = isFixed && wanted == nil && !isNegated
	case formula.Lines, formula.Border:
		isFixed = isFixed && wanted == nil
	case formula.NumberIn, formula.StateIn:
	default:
		return false
	}
	return isFixed && !p.isLemma && len(p.clues) > 0 && p.clues[0].Type.Sort == formula.Clue && !reading.Args[0].Varies
}

// Give implements rule.Giver.
func (g giving) Give(b *board.Board, give func(clue *board.Clue, slot, value int)) {
	e := g.scope.NewEvaluator(b, b.Spend)
	e.Steps = g.steps
	for _, p := range g.parts {
		if !p.isGiven() {
			continue
		}
		e.Each(p.For, func() bool {
			clue := clueOf(b, e.Value(p.clues[0]))
			if slot, value := p.given(e); clue != nil && slot != board.None && value != board.None {
				give(clue, slot, value)
			}
			return true
		})
	}
	e.Close()
}

func (p *part) given(e *formula.Evaluator) (slot, value int) {
	reading, wanted, isNegated := p.statement()
	place := e.Value(reading.Args[0])
	switch {
	case place <= formula.None:
		return board.None, board.None
	case reading.Op == formula.InClass:
		layer, state := e.StateNamed(string(reading.Class))
		if _, isGroup := e.Layout.Groups[string(reading.Class)]; isGroup {
			state = board.None
		}
		return layer.Base + place, state
	case wanted != nil:
		layer, want := e.Layers[reading.N], e.Value(wanted)
		for state := range layer.States {
			if want > formula.None && e.ValueOfState(reading, state) == want {
				return layer.Base + place, state
			}
		}
		return board.None, board.None
	}
	if slot = e.SlotOf(reading.Op, place); isNegated {
		return slot, 0
	} else if slot != board.None && e.Choices(slot) == 2 {
		return slot, 1
	}
	return board.None, board.None
}
