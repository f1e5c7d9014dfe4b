package explain

import (
	"math"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/slab"
)

// argument is why a literal must be true.
type argument struct {
	conclusion  model.Lit
	tags, slots []int // the instances of rules, and the marks
	// whatIf says that the opposite of the conclusion was supposed, and byCases that propagation alone does not refute it.
	whatIf, byCases bool
	wide            bool // one of its instances looks at the whole board
	clues           []int
	hidden          int // how many quantities get their values on the way
	tacit           int // how many of its instances go without saying
	// cases, if not nil, are the further suppositions by which it fails. also are further conclusions of one by cases.
	cases []proof
	also  []model.Lit
	// settledBy, if not nil, rules out the values that would be left beside one after a what-if.
	settledBy *argument
	// through lists the literals about slots and quantities that were derived on the way.
	through []model.Lit
	// lemmas are taken as proved. isTold says of one that the player has heard it.
	lemmas []*argument
	isTold bool
}

func (t *tagged) cite(a *argument, tag int) {
	cited := &t.Tags[tag]
	if a.tags, a.wide = append(a.tags, tag), a.wide || len(cited.Slots) == 0; cited.Weight != model.Spoken {
		a.tacit++
	}
	for _, clue := range cited.Clues {
		a.clues = include(a.clues, clue)
	}
}

// size counts an argument's instances, with several tacit ones to the unit.
func (a *argument) size() int { return max(1, len(a.tags)-a.tacit+a.tacit/4) }

// cost orders arguments as a player would: an instance of a rule weighs far more than a mark to look at,
// unless the marks have to be traced across the board. More clues than one can hold in mind weigh most.
func (a *argument) cost() int {
	cost := 8*len(a.tags) - 5*a.tacit + 2*a.hidden + min(len(a.slots), 24)
	if len(a.clues) > mostClues {
		cost += 16 + 2*min(len(a.clues), 12)
	}
	if a.wide {
		cost += 4 + 3*min(len(a.slots), 12)
	}
	return cost
}

// limit is what makes trace give up.
type limit struct {
	cost       int
	noDecision bool // it may not pass through a slot's being decided
	spoken     int  // if not 0, the most instances that need saying
}

var unlimited = limit{cost: math.MaxInt}

// trace follows true literals back to the marks and tags that they rest on. It returns nil past the limit.
func (t *tagged) trace(from []model.Lit, known knowledge, within limit) *argument {
	return t.follow(from, known, within).kept()
}

// follow is trace for an argument that is mostly thrown away. It is valid until the next call.
func (t *tagged) follow(from []model.Lit, known knowledge, within limit) *argument {
	e, a := t.Engine, &t.traced
	*a = argument{tags: a.tags[:0], slots: a.slots[:0], clues: a.clues[:0], through: a.through[:0]}
	t.walk++
	t.queue = t.queue[:0]
	t.enqueue(from)
	for i := 0; i < len(t.queue); i++ { //nolint:intrange // The queue grows.
		lit := t.queue[i]
		meant := &t.meaning[lit]
		switch slot := int(meant.slot); {
		case meant.tag != board.None:
			if t.cite(a, int(meant.tag)); within.spoken > 0 && len(a.tags)-a.tacit > within.spoken {
				return nil
			}
		case slot != board.None && known[slot] != nil && (len(known[slot]) == 1 || meant.rulesOut && !known.allows(slot, int(meant.value))):
			a.slots = include(a.slots, slot)
		case within.noDecision && i >= len(from) && slot != board.None && !meant.rulesOut:
			return nil
		default:
			if slot != board.None || meant.quantity != nil {
				a.through = append(a.through, lit)
			}
			t.causes = e.Causes(lit, t.causes[:0])
			if t.enqueue(t.causes); meant.quantity == nil || meant.rulesOut {
				continue
			}
			a.hidden++
		}
		if a.cost() >= within.cost {
			return nil
		}
	}
	e.Work += int64(len(t.queue))
	return a
}

// kept copies an argument that follow made.
func (a *argument) kept() *argument {
	if a == nil {
		return nil
	}
	kept, all := *a, make([]int, 0, len(a.tags)+len(a.slots)+len(a.clues))
	kept.tags, kept.slots, kept.clues, kept.through = slab.Carve(&all, a.tags...), slab.Carve(&all, a.slots...), slab.Carve(&all, a.clues...), slices.Clone(a.through)
	return &kept
}

func (t *tagged) enqueue(lits []model.Lit) {
	for _, lit := range lits {
		if visit := &t.visit[lit>>1]; *visit != t.walk {
			if *visit = t.walk; t.Engine.LevelOf(lit) > 0 {
				t.queue = append(t.queue, lit)
			}
		}
	}
}

// trim drops each tag and mark that the argument can do without. It ends with the engine at level 0.
func (t *tagged) trim(a *argument, known knowledge) {
	e := t.Engine
	for i := len(a.lemmas) - 1; i >= 0; i-- {
		all := a.lemmas
		a.lemmas = without(all, i)
		e.Backtrack(0)
		if !t.follows(a, append(t.premises(known, a.slots, a.tags), conclusions(a.lemmas)...)) {
			a.lemmas = all
		}
	}
	a.tags = t.needed(a, t.premises(known, a.slots, nil), a.tags, 1, func(tags []int) []model.Lit { return t.premises(known, nil, tags) })
	a.slots = t.needed(a, t.premises(known, nil, a.tags), a.slots, 0, func(slots []int) []model.Lit { return t.premises(known, slots, nil) })
	kept := a.tags
	a.tags, a.clues, a.wide, a.tacit = nil, nil, false, 0
	for _, tag := range kept {
		t.cite(a, tag)
	}
	e.Backtrack(0)
}

// follows assumes some further premises, and reports whether an argument's conclusion then follows.
func (t *tagged) follows(a *argument, premises []model.Lit) bool {
	e := t.Engine
	return !e.Assume(premises...) || e.IsTrue(a.conclusion) || a.whatIf && !e.Assume(a.conclusion.Not())
}

// needed drops, from the last, each item that an argument can do without, as long as the fewest are left.
// Each item is assumed at a level of its own, so that the given premises and the earlier items are propagated only once.
func (t *tagged) needed(a *argument, given []model.Lit, items []int, fewest int, premises func(items []int) []model.Lit) []int {
	e := t.Engine
	if len(items) <= fewest {
		return items
	}
	e.Backtrack(0)
	isEnough := !e.Assume(append(given, conclusions(a.lemmas)...)...) || e.IsTrue(a.conclusion)
	taken := 0
	for ; !isEnough && taken < len(items)-1; taken++ {
		isEnough = !e.Assume(premises(items[taken:taken+1])...) || e.IsTrue(a.conclusion)
	}
	if isEnough {
		items, taken = items[:max(taken, fewest)], taken-1
	}
	for i := taken; i >= 0 && len(items) > fewest; i-- {
		t.breathe()
		if e.Backtrack(1 + i); t.follows(a, premises(items[i+1:])) {
			items = without(items, i)
		}
	}
	return items
}
