package pzprxs_test

import (
	"math/rand/v2"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/ruletest"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// varier makes puzzles and answers near those that it is given.
type varier struct{ *rand.Rand }

// solutions draws different answers that keep the puzzle's rules: at random, or mostly like a given answer.
func (v varier) solutions(b *genre.Bound, near *board.Answer, count int) (found []*board.Answer) {
	const budget = 200_000
	m, err := b.Model(model.Options{})
	if err != nil {
		return nil
	}
	defer m.Engine.Release()
	for range count {
		// Sparse answers break other rules than dense ones.
		blankShare := max(0, 2*v.Float64()-1)
		for slot := range b.SlotCount {
			if b.Choices(slot) == 0 || b.Closed(slot) {
				continue
			}
			value := v.IntN(b.Choices(slot))
			if near != nil && v.IntN(8) > 0 {
				value = near.Values[slot]
			} else if blank := b.Blank(slot); blank != board.None && v.Float64() < blankShare {
				value = blank
			}
			m.Engine.Prefer(m.Is(slot, value))
			m.Engine.Promote(m.Is(slot, value), v.Float64())
		}
		if m.Engine.SolveWithin(budget, nil) != engine.Satisfied {
			break
		}
		a := m.Answer()
		found = append(found, filled(a))
		m.Engine.AddClause(engine.Negated(m.Lits(a))...)
	}
	return found
}

// filled copies an answer without its hidden numbers, and decides any slot that is undecided.
func filled(a *board.Answer) *board.Answer {
	whole := &board.Answer{Board: a.Board, Values: slices.Clone(a.Values)}
	for slot, value := range whole.Values {
		if value == board.None && a.Choices(slot) > 0 {
			whole.Values[slot] = 0
		}
	}
	return whole
}

// freeSlots lists the slots that an answer may vary. A line into a blocked cell is one, in case pzprxs allows it.
func freeSlots(b *board.Board) (slots []int) {
	for slot := range b.SlotCount {
		if b.Choices(slot) > 1 && (!b.Closed(slot) || b.IsLine(slot)) {
			slots = append(slots, slot)
		}
	}
	return slots
}

// window lists every answer that differs from this one only near a random cell: on a tiny board, all that there are.
func (v varier) window(a *board.Answer, most int) []*board.Answer {
	answers := []*board.Answer{a}
	for _, slot := range ruletest.PickWindow(a.Board, most, v.Rand) {
		for _, old := range answers {
			for step := 1; step < a.Choices(slot); step++ {
				next := filled(old)
				next.Values[slot] = (old.Values[slot] + step) % a.Choices(slot)
				answers = append(answers, next)
			}
		}
	}
	return answers
}

// mutated makes a few small changes to an answer, without regard to any rule.
func (v varier) mutated(old *board.Answer) *board.Answer {
	a, slots := filled(old), freeSlots(old.Board)
	flip := func(slots ...int) {
		for _, slot := range slots {
			if slot != board.None && a.Choices(slot) > 1 && (!a.Closed(slot) || a.IsLine(slot)) {
				a.Values[slot] = (a.Values[slot] + 1 + v.IntN(a.Choices(slot)-1)) % a.Choices(slot)
			}
		}
	}
	for range min(len(slots), 1+v.IntN(2)*v.IntN(3)) {
		slot, cell := slots[v.IntN(len(slots))], v.IntN(a.Size)
		layer, _ := a.LayerOf(slot)
		switch {
		case v.IntN(2) == 0:
			flip(slot)
		case layer != nil:
			if other := layer.Base + cell; a.Choices(other) > 0 {
				a.Values[slot], a.Values[other] = a.Values[other], a.Values[slot]
			}
		case a.IsBorder(slot):
			flip(a.Border(cell, board.Up), a.Border(cell, board.Right), a.Border(cell, board.Down), a.Border(cell, board.Left))
		default:
			// Flipping the four lines round a corner keeps a loop closed.
			if block, isInside := a.Block(cell); isInside {
				flip(a.Line(block[0], board.Right), a.Line(block[0], board.Down), a.Line(block[3], board.Up), a.Line(block[3], board.Left))
			}
		}
	}
	return a
}

// loosened takes away some of a puzzle's clues, but none of a kind that the genre counts.
func (v varier) loosened(b *genre.Bound) *puzzle.Puzzle {
	share := v.Float64()
	return b.Puzzle.WithClues(slices.DeleteFunc(slices.Clone(b.Puzzle.Clues), func(clue puzzle.Clue) bool {
		return v.Float64() < share && b.Layout.ClueKind(board.Kind(clue.Kind)).Count == nil
	}))
}

// edits lists puzzles that differ from this one in a single thing, mostly taken from a random puzzle. Some are not valid.
func (v varier) edits(b *genre.Bound) (edited []*puzzle.Puzzle) {
	p := b.Puzzle
	if donor := ruletest.RandomPuzzle(b.Genre, b.Width, b.Height, v.Rand); donor != nil {
		for _, clue := range donor.Puzzle.Clues[:min(6, len(donor.Clues))] {
			others := slices.DeleteFunc(slices.Clone(p.Clues), func(old puzzle.Clue) bool {
				return slices.Equal(old.At, clue.At) && (clue.At != nil || old.Kind == clue.Kind)
			})
			edited = append(edited, p.WithClues(append(others, clue)))
		}
		options, walls, rooms := *p, *p, *p
		options.Options, walls.Walls, rooms.Regions = donor.Puzzle.Options, donor.Puzzle.Walls, donor.Puzzle.Regions
		edited = append(edited, &options, &walls, &rooms)
	}
	for range min(3, len(p.Clues)) {
		i := v.IntN(len(p.Clues))
		changed := slices.Clone(p.Clues)
		changed[i].Value = v.nudged(changed[i].Value)
		edited = append(edited, p.WithClues(changed), p.WithClues(slices.Delete(slices.Clone(p.Clues), i, i+1)))
	}
	return edited
}

// nudged moves a number, or one in a list, by one, or hides it.
func (v varier) nudged(value puzzle.Value) puzzle.Value {
	if items := slices.Clone(value.Items()); len(items) > 0 {
		i := v.IntN(len(items))
		items[i] = v.nudged(items[i])
		return puzzle.List(items...)
	}
	if n, isNumber := value.Number(); isNumber {
		return []puzzle.Value{puzzle.Number(n - 1), puzzle.Number(n + 1), puzzle.Unknown()}[v.IntN(3)]
	}
	return value
}
