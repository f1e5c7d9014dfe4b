package formula

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// Holds works out a truth.
func (e *Evaluator) Holds(n *Node) bool { return e.Value(n) == 1 }

// Value works out a formula.
func (e *Evaluator) Value(n *Node) int {
	// This much is short, so that it is inlined.
	if n.Op == Variable {
		return e.Frame[n.N]
	}
	return e.compute(n)
}

func (e *Evaluator) compute(n *Node) int {
	e.unpaid++
	switch n.Op {
	case Constant:
		return n.N
	case Apply:
		var args [2]int
		for i, arg := range n.Args {
			args[i] = e.Value(arg)
		}
		return e.Applied(n, args[0], args[1])
	case Call:
		return e.call(n)
	case Cached:
		if n.Guesses || n.Varies && e.Seen != nil {
			return e.Value(n.Args[0])
		}
		if e.caches[n.N] == unfilled {
			// What holds for the whole board is taken as read, or just the first instance to ask would cite it.
			cited := e.Cited
			e.Cited = nil
			e.keep(n.N, e.Value(n.Args[0]), n.Varies)
			e.Cited = cited
		}
		return e.caches[n.N]
	case Not:
		return 1 - e.Value(n.Args[0])
	case And:
		return truthOf(e.Holds(n.Args[0]) && e.Holds(n.Args[1]))
	case Or:
		return truthOf(e.Holds(n.Args[0]) || e.Holds(n.Args[1]))
	case If:
		return e.Value(n.Args[2-e.Value(n.Args[0])])
	case Compare:
		return Compared(n.N, e.Value(n.Args[0]), e.Value(n.Args[1]))
	case Add, Subtract, Multiply:
		return Calculated(n.Op, e.Value(n.Args[0]), e.Value(n.Args[1]))
	case Items, Range, Index, In, Collect:
		return e.listed(n)
	case Count, Any, All, Sum, AllDifferent, Fold:
		return e.aggregate(n)
	case Connected, Group, Distance:
		return e.explore(n)
	case Thread:
		return e.thread(n)
	case Reachable:
		return e.reachable(n)
	case SameShape:
		return e.sameShape(n)
	case Unknown:
		return e.unknown(n)
	default:
		return e.readAnswer(n, e.Value(n.Args[0]))
	}
}

func (e *Evaluator) listed(n *Node) int {
	start := len(e.pending)
	switch n.Op {
	case Items:
		for _, arg := range n.Args {
			value := e.Value(arg)
			e.pending = append(e.pending, value)
		}
	case Range:
		from, to := e.Value(n.Args[0]), e.Value(n.Args[1])
		for ; from > None && from < to; from++ {
			e.Spend(1)
			e.pending = append(e.pending, from)
		}
	case Collect:
		e.each(n.Clauses, n.Type.Item.Sort == List, func() bool {
			value := e.Value(n.Args[0])
			e.pending = append(e.pending, value)
			return true
		})
	case In:
		item, items := e.Value(n.Args[0]), e.Items(e.Value(n.Args[1]))
		e.Spend(len(items) / 8)
		return truthOf(slices.Contains(items, item))
	default:
		return ItemAt(n.Type, e.Items(e.Value(n.Args[0])), e.Value(n.Args[1]))
	}
	return e.close(start)
}

// ItemAt returns the item at a position, which counts from the end if it is negative.
func ItemAt(t *Type, items []int, i int) int {
	if i < 0 {
		i += len(items)
	}
	if i < 0 || i >= len(items) {
		return t.Missing()
	}
	return items[i]
}

// Each visits every binding of some clauses until visit returns false, and reports whether it never did.
// The lists that a visit makes last until it returns.
func (e *Evaluator) Each(clauses []Clause, visit func() bool) bool {
	return e.each(clauses, false, visit)
}

func (e *Evaluator) each(clauses []Clause, keepsLists bool, visit func() bool) bool {
	for ; len(clauses) > 0 && clauses[0].Form != ForClause; clauses = clauses[1:] {
		if value := e.Value(clauses[0].Of); clauses[0].Form == LetClause {
			e.Frame[clauses[0].Variable.N] = value
		} else if value == 0 {
			return true
		}
	}
	if len(clauses) == 0 {
		return visit()
	}
	loop, rest := &clauses[0], clauses[1:]
	items := e.Items(e.Value(loop.Of))
	mark := e.Mark()
	for _, item := range items {
		e.Spend(1)
		e.Frame[loop.Variable.N] = item
		for i := range loop.Unpacked {
			e.Frame[loop.Unpacked[i].Variable.N] = e.Value(loop.Unpacked[i].Of)
		}
		if loop.While != nil && !e.Holds(loop.While) {
			break
		}
		if len(rest) == 0 && !visit() || len(rest) > 0 && !e.each(rest, keepsLists, visit) {
			return false
		}
		if !keepsLists {
			e.Release(mark)
		}
	}
	return true
}

func (e *Evaluator) aggregate(n *Node) (result int) {
	body, mark := n.Args[0], e.Mark()
	switch n.Op {
	case Any:
		result = truthOf(!e.Each(n.Clauses, func() bool { return !e.Holds(body) }))
	case All:
		result = truthOf(e.Each(n.Clauses, func() bool { return e.Holds(body) }))
	case AllDifferent:
		start := len(e.pending)
		result = truthOf(e.Each(n.Clauses, func() bool {
			value := e.Value(body)
			e.Spend((len(e.pending) - start) / 8)
			e.pending = append(e.pending, value)
			return value <= None || slices.Index(e.pending[start:], value) == len(e.pending)-start-1
		}))
		e.pending = e.pending[:start]
	case Fold:
		result = e.Value(n.Args[1])
		e.each(n.Clauses, n.Type.Sort == List, func() bool {
			e.Frame[n.N] = result
			result = e.Value(body)
			return true
		})
		if n.Type.Sort == List {
			return result
		}
	default:
		e.Each(n.Clauses, func() bool {
			if value := e.Value(body); value > None {
				result = Bounded(int64(result) + int64(value))
			}
			return true
		})
	}
	e.Release(mark)
	return result
}

func (e *Evaluator) readAnswer(n *Node, place int) int {
	slot := board.None
	switch {
	case place <= None:
	case n.Op == InClass:
		e.see(place)
		return truthOf(e.members(n.Class)[place])
	case n.Op == Lines || n.Op == Border:
		slot = e.SlotOf(n.Op, place)
	default:
		slot = e.Layers[n.N].Base + place
	}
	value := board.None
	if slot != board.None {
		e.see(slot)
		value = e.answer.Values[slot]
	}
	switch {
	case n.Type.Sort == Truth:
		return truthOf(value > 0)
	case n.Op == Lines:
		return max(value, 0)
	default:
		return e.ValueOfState(n, value)
	}
}

// ValueOfState returns what a NumberIn or StateIn node gives for an index of its layer's States, or for board.None.
func (e *Evaluator) ValueOfState(n *Node, state int) int {
	switch layer := e.Layers[n.N]; {
	case state == board.None:
	case n.Op == NumberIn:
		return place(layer.NumberOfState(state))
	case state < len(layer.Words):
		return e.WordOf(layer.Words[state])
	}
	return None
}

func (e *Evaluator) see(slot int) {
	if e.Seen != nil {
		e.Seen = append(e.Seen, slot)
	}
}

func (e *Evaluator) members(class board.Class) board.Set {
	for _, known := range e.classes {
		if known.class == class {
			return known.set
		}
	}
	e.classes = append(e.classes, members{class, e.answer.In(class)})
	return e.members(class)
}

// Caches counts the Cached nodes that the evaluator has room for.
func (e *Evaluator) Caches() int { return len(e.caches) }
