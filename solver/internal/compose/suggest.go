package compose

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Repairs is what Suggest proved.
type Repairs struct {
	Verdict search.Verdict
	// Solutions are some of the puzzle's, and all of them if Exact.
	Solutions []*board.Answer
	Exact     bool
	// Smallest are the smallest repairs that were found. If all of those edit the setter's clues, the smallest that only add follow.
	Smallest []Repair
	Complete bool
}

// Repair is some edits that together make a puzzle unique.
type Repair struct {
	Edits    []Edit
	solution *board.Answer
}

// OnlyAdds reports whether a repair leaves the setter's clues as they are.
func (r Repair) OnlyAdds() bool {
	return !slices.ContainsFunc(r.Edits, func(edit Edit) bool { return edit.Index != board.None })
}

const (
	// listed is the most solutions that are listed; a puzzle with more is split by its clue's values instead.
	listed = 24
	// mostAlike is how many repairs of one size are kept, if that is several edits.
	mostAlike = 6
	// The search for repairs of several edits ends after so many rounds that find no smaller one.
	mostRounds = 24
	// The first rounds are hurried, until there is a repair.
	hurriedRounds = 4
)

// suggester takes turns between two searches: through all repairs of one edit, and a local search for those of several.
type suggester struct {
	*generator
	Repairs
	puzzle *genre.Bound
	// intended is the solution that the marks spell out, if they do.
	intended *board.Answer
	onRepair func(Repair)
	found    []Repair
	// postponed are edited puzzles whose verdict was slow to come.
	postponed []*genre.Bound
	// rounds counts those of the local search, and stale those since it last found a smaller repair.
	rounds, stale int
	nextRound     int64
	// unfinished are the drafts that the last rounds left with doubts: one that may edit any clue, and one that only adds.
	unfinished [2]draft
}

// Suggest finds the smallest repairs of an ambiguous puzzle that leave a solution which fits the marks. It describes the
// known answers, if they solve the puzzle, and passes onRepair each repair that is as small as any before it.
func Suggest(b *genre.Bound, marks []board.Mark, known []*board.Answer, onRepair func(Repair), meter *search.Meter) (_ Repairs, err error) {
	s := &suggester{generator: editing(b, Request{}, meter), puzzle: b, onRepair: onRepair}
	s.marks = marks
	if whole := b.Finish(marks); len(marks) > 0 && spellsOut(b, marks) && whole.Fits(marks) && b.Watched(meter.Poll).Accepts(whole) {
		s.intended, s.marks = whole, nil
		for slot, value := range whole.Values {
			if value != board.None {
				s.marks = append(s.marks, board.Mark{Slot: slot, Values: []int{value}})
			}
		}
	}
	s.Complete, err = run(func() {
		if s.Verdict, s.Solutions = s.check(b, engine.Unlimited, known...); s.Verdict == search.Multiple {
			s.search()
		}
	})
	for _, adds := range [...]bool{false, true} {
		for _, r := range s.found {
			if isLeast := len(r.Edits) == s.least(false); isLeast != adds && (isLeast || r.OnlyAdds() && len(r.Edits) == s.least(true)) {
				s.Smallest = append(s.Smallest, r)
			}
		}
	}
	return s.Repairs, err
}

func (s *suggester) search() {
	near := distancesFrom(s.start, s.Solutions[0].Difference(s.Solutions[1]))
	s.use(s.isUsual)
	if s.Solutions, s.Exact = s.list(s.puzzle, s.budget/64, s.Solutions); s.Exact {
		s.nextRound = s.work + s.budget/8 // One edit is likely to do.
	} else {
		s.takeTurns()
		s.Solutions, s.Exact = s.list(s.puzzle, s.budget/4, s.Solutions)
	}
	s.tryAdditions(near)
	if s.settlePostponed(); s.least(true) == 1 {
		s.found = slices.DeleteFunc(s.found, func(r Repair) bool { return !r.OnlyAdds() })
		return
	}
	s.tryChanges(near)
	for s.wantsRound() {
		s.round()
	}
	if s.settlePostponed(); s.least(true) == math.MaxInt {
		s.use(func(kind *board.ClueKind) bool { return !s.isUsual(kind) })
		s.tryAdditions(near)
		s.settlePostponed()
	}
}

// spellsOut reports whether marks decide every cell that no clue gives, as a solution does.
func spellsOut(b *genre.Bound, marks []board.Mark) bool {
	decided := make([]bool, b.SlotCount)
	b.Give(func(_ *genre.Rule, _ *board.Clue, slot, _ int) { decided[slot] = true })
	for _, mark := range marks {
		decided[mark.Slot] = len(mark.Values) == 1
	}
	for slot := range b.SlotCount {
		if !decided[slot] && !b.IsEdge(slot) && b.Choices(slot) > 0 {
			return false
		}
	}
	return true
}

func (s *suggester) list(b *genre.Bound, budget int64, known []*board.Answer) (solutions []*board.Answer, all bool) {
	solutions = s.ask(b, budget, known, func(q *search.Search) { all = q.List(listed) })
	return solutions, all
}

// least returns the size of the smallest repair so far, or of the smallest that only adds.
func (s *suggester) least(onlyAdds bool) int {
	size := math.MaxInt
	for _, r := range s.found {
		if !onlyAdds || r.OnlyAdds() {
			size = min(size, len(r.Edits))
		}
	}
	return size
}

// offer keeps the repair that leads to a unique puzzle, unless there is a smaller one, or the same with its cells in another order.
func (s *suggester) offer(b *genre.Bound, solution *board.Answer) {
	r, alike := Repair{editsBetween(s.start.Puzzle.Clues, b.Puzzle.Clues), solution}, 0
	if _, err := s.genre.Bind(b.Puzzle); err != nil || !solution.Fits(s.marks) || len(r.Edits) > s.least(r.OnlyAdds()) {
		return
	}
	for _, old := range s.found {
		if len(old.Edits) == len(r.Edits) && old.OnlyAdds() == r.OnlyAdds() {
			if alike++; len(r.Edits) > 1 && alike == mostAlike || old.solution.Equal(solution) && sameEdits(old.Edits, r.Edits) {
				return
			}
		}
	}
	if alike == 0 {
		s.stale = 0
	}
	if s.found = append(s.found, r); len(r.Edits) == s.least(false) {
		s.onRepair(r)
	}
}

func sameEdits(edits, others []Edit) bool {
	return !slices.ContainsFunc(edits, func(a Edit) bool {
		return !slices.ContainsFunc(others, func(b Edit) bool {
			return a.Index == b.Index && (a.Clue == b.Clue ||
				a.Clue != nil && b.Clue != nil && a.Clue.Kind == b.Clue.Kind && a.Clue.Value.Equal(b.Clue.Value) && samePlace(a.Clue.At, b.Clue.At))
		})
	})
}

func (s *suggester) wantsRound() bool { return s.stale < mostRounds && s.least(true) > 1 }

// takeTurns gives the local search its share of the work: the larger its best repair, the less likely is one of a single edit.
func (s *suggester) takeTurns() {
	if before := s.work; before >= s.nextRound && s.wantsRound() {
		s.round()
		s.nextRound = s.work + (s.work-before)/int64(min(s.least(false), 4))
	}
}

// round pins the puzzle afresh, or a repair less two of its edits, or goes on where an earlier round stopped.
// Most rounds only add clues, unless that has given no repair.
func (s *suggester) round() {
	s.rounds, s.stale = s.rounds+1, s.stale+1
	s.isHurried = len(s.found) == 0 && s.rounds <= hurriedRounds
	onlyAdds := s.rounds%2 == 1 || s.least(true) < math.MaxInt && s.rounds%4 != 0
	moves, d := []move{s.clinched, s.inserted, s.reguessed, s.reread}, &s.unfinished[0]
	if onlyAdds {
		s.kept, moves, d = make([][]puzzle.Value, len(s.start.Clues)), moves[:3], &s.unfinished[1]
	}
	if d.Bound == nil {
		*d = s.begun(onlyAdds)
	}
	cost := d.cost
	if *d = s.pin(*d, s.budget/4*int64(1+min(s.stale, 4)), s.start.Size, warmth, moves...); d.Bound != nil && len(d.doubts) == 0 {
		s.offerLeast(*d)
	}
	if len(d.doubts) == 0 || d.cost >= cost && s.chance(50) {
		*d = draft{}
	}
	s.kept = nil
}

// edited returns the puzzle after some of a repair's edits, or nil. Without the rest, a new clue may lie over one that had made way for it.
func (s *suggester) edited(edits []Edit) *genre.Bound {
	p, added := Edited(s.start.Puzzle, edits), []int(nil)
	for _, edit := range edits {
		if edit.Index == board.None {
			added = append(added, len(p.Clues)-1-len(added))
		}
	}
	return legible(s.bind(p), added...)
}

// begun returns the draft that a round starts from.
func (s *suggester) begun(onlyAdds bool) draft {
	var edits []Edit
	a := cmp.Or(s.intended, s.Solutions[(s.rounds-1)/2%len(s.Solutions)])
	for _, r := range s.found {
		if s.rounds%5 != 0 && len(r.Edits) == s.least(onlyAdds) && len(r.Edits) > 2 && (r.OnlyAdds() || !onlyAdds) {
			edits, a = slices.Clone(r.Edits), r.solution
		}
	}
	for i := 0; i < 2 && edits != nil; i++ {
		at := s.random.IntN(len(edits))
		edits = slices.Delete(edits, at, at+1)
	}
	b := s.edited(edits)
	if len(s.found) == 0 && onlyAdds && a.Fits(s.marks) {
		d := s.hurried(draft{Bound: b, answer: a})
		if len(d.doubts) == 0 {
			return d
		}
		b = d.Bound
	}
	return s.surveyed(b, math.MaxInt, a)
}

// offerLeast takes back each edit that a unique draft can do without, and offers what is left.
func (s *suggester) offerLeast(d draft) {
	edits := editsBetween(s.start.Puzzle.Clues, d.Puzzle.Clues)
	d.Bound = nil
	// The first turn takes back nothing, and so has the rules read the solution.
	for i := len(edits); i >= 0; i-- {
		fewer := slices.Delete(slices.Clone(edits), i, min(i+1, len(edits)))
		if b := s.edited(fewer); b != nil {
			if verdict, solutions := s.check(b, s.budget/2, d.answer); verdict == search.Unique && solutions[0].Fits(s.marks) {
				if edits, d.Bound, d.answer = fewer, b, solutions[0]; len(s.found) == 0 {
					s.offer(b, d.answer) // The setter is waiting, and taking edits back is most of the work.
				}
			}
		}
	}
	if d.Bound != nil {
		s.offer(d.Bound, d.answer)
	}
}
