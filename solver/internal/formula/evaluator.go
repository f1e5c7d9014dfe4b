package formula

import (
	"slices"
	"sync/atomic"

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
	// instances last as long as the caches that do not depend on the answer.
	instances map[*Statement]instances
	// lists holds each list by its handle. The items of most are in store, and were first gathered in pending.
	lists          [][]int
	store, pending []int
	// floor is above all the lists that caches hold, and fixedFloor above those that do not depend on the answer.
	floor, fixedFloor Mark
	// varying lists the caches that do depend on it.
	varying []int
	calls   map[CallKey]int
	classes []members
	guesses *guesses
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

// spare keeps the evaluator that was last closed. Its buffers serve any board, and its caches the same one again.
var spare atomic.Pointer[Evaluator]

// NewEvaluator returns an evaluator for what does not vary. It calls spend now and then.
func (s *Scope) NewEvaluator(b *board.Board, spend func(steps int)) *Evaluator {
	e := spare.Swap(nil)
	if e == nil {
		e = &Evaluator{calls: map[CallKey]int{}}
	}
	s.Lock()
	defer s.Unlock()
	// A board has a Puzzle of its own, which its watched copies share.
	if e.Scope != s || e.Puzzle != b.Puzzle || len(e.Frame) != s.Slots || len(e.caches) != s.Caches {
		e.Frame, e.caches = slices.Grow(e.Frame[:0], s.Slots)[:s.Slots], slices.Grow(e.caches[:0], s.Caches)[:s.Caches]
		e.Forget()
	}
	e.Board, e.Scope, e.Words, e.Steps, e.spend, e.unpaid = b, s, s.words, MaxSteps, spend, 0
	return e
}

// Forget empties the caches, so that the steps that are spent do not depend on what was worked out before.
func (e *Evaluator) Forget() {
	for i := range e.caches {
		e.caches[i] = unfilled
	}
	e.lists, e.store = append(e.lists[:0], nil), e.store[:0]
	e.floor, e.fixedFloor, e.instances = e.Mark(), e.Mark(), map[*Statement]instances{}
}

// Tidy drops all but the caches that depend only on the puzzle.
func (e *Evaluator) Tidy() {
	for _, cache := range e.varying {
		e.caches[cache] = unfilled
	}
	clear(e.calls)
	e.varying, e.classes, e.pending, e.floor = e.varying[:0], e.classes[:0], e.pending[:0], e.fixedFloor
	e.Release(Mark{})
}

// Close ends the use of an evaluator, so that the next can take over what it holds.
func (e *Evaluator) Close() {
	const mostKept = 1 << 16
	e.Tidy()
	e.answer, e.spend, e.guesses, e.groups, e.Cited, e.Seen = nil, nil, nil, nil, nil, nil
	if cap(e.store)+cap(e.pending)+cap(e.lists) <= mostKept {
		spare.Store(e)
	}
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

// Lasts reports whether a handle stands for the same list until Tidy.
func (e *Evaluator) Lasts(list int) bool { return list < e.floor.lists }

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

// keep fills the cache of a node. What a node varies with stays the same until Tidy.
func (e *Evaluator) keep(cache, value int, varies bool) {
	if e.caches[cache], e.floor = value, e.Mark(); varies {
		e.varying = append(e.varying, cache)
	} else {
		e.fixedFloor = e.floor
	}
}
