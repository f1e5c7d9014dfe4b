package formula

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// Evaluator works out formulas on a board. With no Answer it can work out only those that do not vary.
// It serves one goroutine, and the answer must not change while it is in use.
type Evaluator struct {
	*board.Board
	Scope *Scope
	Frame []int
	// Words lists the words, by their values.
	Words []string
	// Cited, unless it is nil, collects the clues whose values are read, and Seen the slots.
	Cited, Seen []int
	// Steps counts down the work that is left. Past it, the evaluator refuses with a panic.
	Steps int

	answer *board.Answer
	spend  func(steps int)
	unpaid int
	caches []int
	// lists holds each list by its handle. The items of most are in store, and were first gathered in pending.
	lists          [][]int
	store, pending []int
	floor          Mark
	classes        []members
	guesses        *guesses
	// groups holds each cell's group as far as it has been asked for, by the cache of the list that it goes through.
	groups map[int]*groups
}

type members struct {
	class board.Class
	set   board.Set
}

const (
	unfilled = Hidden - 1
	// mostItems bounds the items of all the lists that are in use at once.
	mostItems = 4_000_000
)

// NewEvaluator returns an evaluator for what does not vary. It calls spend now and then.
func (s *Scope) NewEvaluator(b *board.Board, spend func(steps int)) *Evaluator {
	const usualLists, usualItems = 32, 128
	s.Lock()
	defer s.Unlock()
	ints := make([]int, s.Slots+s.Caches+2*usualItems)
	e := &Evaluator{Board: b, Scope: s, Words: s.words, Steps: MaxSteps, spend: spend, lists: make([][]int, 1, usualLists)}
	e.Frame, e.caches, ints = ints[:s.Slots], ints[s.Slots:][:s.Caches], ints[s.Slots+s.Caches:]
	e.store, e.pending = ints[:0:usualItems], ints[usualItems:usualItems]
	for i := range e.caches {
		e.caches[i] = unfilled
	}
	return e
}

// Reading returns an evaluator for any formula, on a finished answer.
func (s *Scope) Reading(a *board.Answer) *Evaluator {
	e := s.NewEvaluator(a.Board, a.Spend)
	e.answer = a
	return e
}

// Spend accounts for steps of work.
func (e *Evaluator) Spend(steps int) {
	const stepsBetweenLooks = 1024
	if e.unpaid += steps; e.unpaid >= stepsBetweenLooks {
		e.pay()
	}
}

func (e *Evaluator) pay() {
	if e.Steps -= e.unpaid; e.Steps < 0 {
		refuse("on this %d×%d board, a formula expands to more than the limit of %d steps", e.Width, e.Height, MaxSteps)
	}
	if len(e.store)+len(e.pending)+len(e.lists) > mostItems {
		refuse("on this %d×%d board, a formula's lists have more than the limit of %d items", e.Width, e.Height, mostItems)
	}
	e.spend(e.unpaid)
	e.unpaid = 0
}

// List returns a handle for some values, which must not change while it is in use.
func (e *Evaluator) List(items []int) int {
	e.lists = append(e.lists, items)
	return len(e.lists) - 1
}

// Items returns the values of a list.
func (e *Evaluator) Items(list int) []int { return e.lists[list] }

// close makes a list of the values that are pending from a position.
func (e *Evaluator) close(start int) int {
	first := len(e.store)
	e.store, e.pending = append(e.store, e.pending[start:]...), e.pending[:start]
	e.Spend(1 + len(e.store) - first)
	return e.List(e.store[first:len(e.store):len(e.store)])
}

// Mark says how many lists there were at some time.
type Mark struct{ lists, store int }

// Mark returns a mark to Release to.
func (e *Evaluator) Mark() Mark { return Mark{len(e.lists), len(e.store)} }

// Release forgets the lists that were made since a mark, as far as no cache holds them.
func (e *Evaluator) Release(mark Mark) {
	e.lists, e.store = e.lists[:max(mark.lists, e.floor.lists)], e.store[:max(mark.store, e.floor.store)]
}

func (e *Evaluator) keep(cache, value int) { e.caches[cache], e.floor = value, e.Mark() }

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
		start := len(e.pending)
		for _, arg := range n.Args {
			value := e.Value(arg)
			e.pending = append(e.pending, value)
		}
		for i, parameter := range n.Function.Parameters {
			e.Frame[parameter.N] = e.pending[start+i]
		}
		e.pending = e.pending[:start]
		e.Spend(1)
		return e.Value(n.Function.Body)
	case Cached:
		if n.Guesses || n.Varies && e.Seen != nil {
			return e.Value(n.Args[0])
		}
		if e.caches[n.N] == unfilled {
			e.keep(n.N, e.Value(n.Args[0]))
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
		e.Each(n.Clauses, func() bool {
			e.Frame[n.N] = result
			result = e.Value(body)
			return true
		})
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
