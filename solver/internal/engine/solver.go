package engine

import "sync"

// Solver holds one formula and the state of the search through it. It is not safe for concurrent use.
// Constraints are added at level 0, to which each of the adding methods returns.
type Solver struct {
	// Poll is called about every millisecond of work, and may block. If it returns false, Solve stops.
	Poll func() bool
	// Work counts steps of roughly equal cost. It is the same on every platform, unlike time.
	Work int64
	// Conflicts counts the dead ends that were learnt from.
	Conflicts int64
	// AnswerVars says how many of the first variables make up the answer. The rest are helpers.
	AnswerVars int
	// FixedByProbing counts those of the answer that probing has decided for good.
	FixedByProbing int
	// Entangled says that most variables bear on most others. The search then does better to settle on one
	// order of decisions than to follow its latest conflicts.
	Entangled bool
	// Sweeping keeps the order of decisions as Promote left it, and never restarts.
	Sweeping bool
	// Loose says that the formula is known to have several solutions, so that more are sooner found by search than by probing.
	Loose bool

	value  []int8       // by literal
	info   []assignment // by variable
	trail  []Lit
	head   int // the trail before this has been propagated
	levels []levelStart
	broken bool // no assignment can hold, whatever is assumed

	arena   []Lit // clauses; see clause.go
	groups  []Lit // at-most-one groups, each after its length
	lists   []watchList
	watches []watch

	propagation
	learning
	order
	schedule
	probing

	conflict []Lit // true literals that cannot hold together
	core     []Lit
	scratch  []Lit
}

// assignment says when and why a variable got its value.
type assignment struct {
	level, position int32
	reason          int32 // a clause's offset, or one of the constants below
	note            int32
}

const (
	decided      = 0
	byBinary     = -1 // note is the literal that implied it
	byStored     = -2 // note is an offset in stored
	byPropagator = -3 // less the propagator's index; note is the propagator's own
)

// levelStart records what to cut back to when a decision level is undone.
type levelStart struct{ trail, stored, changes int32 }

// spare keeps one released solver. A sync.Pool would lose it at each collection.
var spare struct {
	sync.Mutex
	solver *Solver
}

// largestKept is the most watches that a released solver may hold on to.
const largestKept = 1 << 20

// New returns a solver with no constraints.
func New() *Solver {
	spare.Lock()
	old := spare.solver
	spare.solver = nil
	spare.Unlock()
	if old == nil {
		old = &Solver{}
	}
	s := &Solver{
		value: old.value[:0], info: old.info[:0], trail: old.trail[:0], levels: old.levels[:0],
		arena: append(old.arena[:0], 0), groups: old.groups[:0], lists: old.lists[:0], watches: old.watches[:0],
		propagation: old.propagation.emptied(), learning: old.learning.emptied(), order: old.order.emptied(),
		schedule: newSchedule(), conflict: old.conflict[:0], scratch: old.scratch[:0],
	}
	s.assign(s.NewVar(), decided, 0)
	return s
}

// Release gives the solver's memory to the next one. The solver must not be used again.
func (s *Solver) Release() {
	if cap(s.watches) > largestKept || cap(s.arena) > 2*largestKept {
		return
	}
	clear(s.propagators)
	s.Poll = nil
	spare.Lock()
	spare.solver = s
	spare.Unlock()
}

// NewVar returns the positive literal of a new variable. The search tries false first.
func (s *Solver) NewVar() Lit {
	lit := Lit(len(s.value))
	s.value = append(s.value, unset, unset)
	s.lists = append(s.lists, watchList{}, watchList{})
	s.info = append(s.info, assignment{})
	s.seen = append(s.seen, 0)
	s.ranks = append(s.ranks, rank{heapIndex: notInHeap, phase: lit.Not()})
	return lit
}

// Vars counts the variables, the constant included.
func (s *Solver) Vars() int { return len(s.info) }

// Size is about how many bytes the formula takes.
func (s *Solver) Size() int { return 64*len(s.info) + 8*len(s.watches) + 4*len(s.arena) }

// IsTrue reports whether a literal is true now. After Solve finds a solution, it reads that solution.
func (s *Solver) IsTrue(lit Lit) bool { return s.value[lit] == yes }

// IsFalse reports whether a literal is false now.
func (s *Solver) IsFalse(lit Lit) bool { return s.value[lit] == no }

// IsOpen reports whether a literal has no value now.
func (s *Solver) IsOpen(lit Lit) bool { return s.value[lit] == unset }

// Broken reports whether the formula is known to have no solution.
func (s *Solver) Broken() bool { return s.broken }

// Level returns the number of decisions in force.
func (s *Solver) Level() int { return len(s.levels) }

// LevelOf returns the level at which an assigned literal got its value.
func (s *Solver) LevelOf(lit Lit) int { return int(s.info[lit>>1].level) }

// Position returns where an assigned literal's variable stands in the trail.
func (s *Solver) Position(lit Lit) int { return int(s.info[lit>>1].position) }

// Trail returns the true literals, oldest first. It is valid until the solver next changes.
func (s *Solver) Trail() []Lit { return s.trail }

func (s *Solver) assign(lit Lit, reason, note int32) {
	s.value[lit], s.value[lit^1] = yes, no
	s.info[lit>>1] = assignment{int32(len(s.levels)), int32(len(s.trail)), reason, note}
	s.trail = append(s.trail, lit)
}

func (s *Solver) openLevel() {
	s.levels = append(s.levels, levelStart{int32(len(s.trail)), int32(len(s.stored)), int32(len(s.changes))})
}

// Backtrack undoes the levels above this one. Each variable keeps its value as its phase.
func (s *Solver) Backtrack(level int) {
	if len(s.levels) <= level {
		return
	}
	start := s.levels[level]
	value, ranks, swept := s.value, s.ranks, s.swept
	for _, lit := range s.trail[start.trail:] {
		value[lit], value[lit^1] = unset, unset
		rank := &ranks[lit>>1]
		if rank.phase = lit; rank.activity == 0 {
			swept = min(swept, int32(lit>>1))
		} else if rank.heapIndex == notInHeap {
			s.insert(int32(lit >> 1))
		}
	}
	s.swept = swept
	s.trail, s.head, s.levels = s.trail[:start.trail], int(start.trail), s.levels[:level]
	s.undoPropagation(start)
}
