package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Repairs are the edits of one clue that Suggest proved to make a puzzle unique.
type Repairs struct {
	Verdict search.Verdict
	// Solutions are some of the puzzle's, and all of them if Exact.
	Solutions []*board.Answer
	Exact     bool
	Additions []puzzle.Clue
	// Changes are looked for only if no clue of a familiar kind will do.
	Changes  []Change
	Complete bool
}

// Change gives a clue another value.
type Change struct {
	Index int
	Value puzzle.Value
}

const (
	// listed is the most solutions that are listed; a puzzle with more is split by its clue's values instead.
	listed = 24
	// mostSpanningSites bounds the sites of one size that are tried for a clue of many cells.
	mostSpanningSites = 5000
)

type suggester struct {
	*editor
	Repairs
	marks []board.Mark
	// intended is the solution that the marks spell out, if they do.
	intended *board.Answer
	added    []repair
}

// Suggest finds the clues that, each alone, make an ambiguous puzzle unique with a solution that fits the marks.
// Those nearest to the ambiguity come first.
func Suggest(b *genre.Bound, marks []board.Mark, meter *search.Meter) (_ Repairs, err error) {
	s := &suggester{editor: newEditor(b.Genre, meter), marks: marks}
	if whole := b.Finish(marks); len(marks) > 0 && spellsOut(b, marks) && whole.Fits(marks) && b.Watched(meter.Poll).Accepts(whole) {
		s.intended = whole
	}
	s.Complete, err = run(func() {
		if s.Verdict, s.Solutions = s.check(b, nil, engine.Unlimited); s.Verdict != search.Multiple {
			return
		}
		s.Solutions, s.Exact = s.list(b)
		near := distancesFrom(b.Board, s.Solutions[0].Difference(s.Solutions[1]))
		if s.tryAdditions(b, near, true); len(s.Additions) == 0 {
			s.tryChanges(b, near)
			s.tryAdditions(b, near, false)
		}
	})
	return s.Repairs, err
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

func (s *suggester) list(b *genre.Bound) (solutions []*board.Answer, all bool) {
	solutions = s.ask(b, nil, engine.Unlimited, s.Solutions, func(q *search.Search) { all = q.List(listed) })
	return solutions, all
}

// tryAdditions tries every site of the kinds that are usual in the genre or used in the puzzle, or of the others.
// Clues of many cells are tried from the smallest up, until one size has a repair.
func (s *suggester) tryAdditions(b *genre.Bound, near distances, familiar bool) {
	var sites []site
	for i, kind := range s.genre.Layout.Clues {
		name, usual := board.Kind(kind.Kind), s.genre.Layout.Generate.Clues
		if familiar == (len(usual) == 0 || slices.Contains(usual, name) || len(b.CluesOf(name)) > 0) {
			sites = append(sites, sitesOf(b.Board, &s.genre.Layout.Clues[i])...)
		}
	}
	for len(sites) > 0 {
		for _, i := range ranked(len(sites), func(i int) int { return near.to(sites[i].cells) }) {
			if taken(b, sites[i]) {
				continue
			}
			for _, outline := range outlines(b.Board, sites[i].kind.Value) {
				for _, r := range s.explore(s.adding(b, sites[i].holding(outline)), len(b.Clues)) {
					s.add(r)
				}
			}
		}
		if sites = larger(b.Board, sites); len(s.Additions) > 0 || len(sites) > mostSpanningSites {
			return
		}
	}
}

// larger lists the sites that are one cell larger, each once.
func larger(b *board.Board, sites []site) (all []site) {
	seen := map[string]bool{}
	for _, s := range sites {
		if !spans(s.kind) {
			continue
		}
		for _, more := range grown(b, s) {
			key := []byte(s.kind.Kind)
			for _, cell := range more.cells {
				key = append(key, byte(cell), byte(cell>>8))
			}
			if !seen[string(key)] {
				seen[string(key)], all = true, append(all, more)
			}
		}
	}
	return all
}

func (s *suggester) tryChanges(b *genre.Bound, near distances) {
	for _, index := range ranked(len(b.Clues), func(i int) int { return near.to(b.Clues[i].Cells) }) {
		t := s.typeOf(b.Clues[index].Clue)
		if t == nil || near.to(b.Clues[index].Cells) > 1 {
			continue
		}
		for _, outline := range outlines(b.Board, t) {
			for _, r := range s.explore(s.revaluing(b, index, outline), index) {
				s.Changes = append(s.Changes, Change{index, r.Value})
			}
		}
	}
}

// repair is a clue, with the one solution that it leaves.
type repair struct {
	puzzle.Clue
	solution *board.Answer
}

// explore returns the ways to fill the gaps of a clue that make the puzzle unique, one for each solution.
func (s *suggester) explore(b *genre.Bound, index int) (found []repair) {
	if b == nil {
		return nil
	}
	try := func(edited *genre.Bound) bool {
		verdict, solutions := s.check(edited, nil, engine.Unlimited, s.Solutions...)
		if verdict != search.Unique || !solutions[0].Fits(s.marks) {
			return false
		}
		if !slices.ContainsFunc(found, func(r repair) bool { return r.solution.Equal(solutions[0]) }) {
			found = append(found, repair{edited.Clues[index].Clue, solutions[0]})
		}
		return true
	}
	gaps := gapsIn(s.typeOf(b.Clues[index].Clue), b.Clues[index].Value)
	if len(gaps) != 1 || !s.tryEach(b, index, gaps[0], try) {
		s.narrow(b, index, gaps, try)
	}
	return found
}

// tryEach passes to try each filling of a gap, and reports false instead if they are many. Unlike narrow, it
// also finds the numbers that lie, for which a question mark does not stand.
func (s *suggester) tryEach(b *genre.Bound, index int, open gap, try func(*genre.Bound) bool) bool {
	const few = 10
	least, most := open.span(b.Board)
	if most-least >= few {
		return false
	}
	for n := least; n <= most; n++ {
		if sharper := s.revaluing(b, index, filled(b.Clues[index].Value, open.path, puzzle.Number(n))); sharper != nil {
			s.narrow(sharper, index, nil, try)
		}
	}
	if open.Optional {
		s.narrow(b, index, nil, try)
	}
	return true
}

// narrow passes to try each filling of a clue's gaps that might make the puzzle unique. Filling a gap is
// taken only to take solutions away, so once they are few enough to list, the rules' checks can tell the rest.
func (s *suggester) narrow(b *genre.Bound, index int, gaps []gap, try func(*genre.Bound) (unique bool)) {
	solutions, all := []*board.Answer{s.intended}, true
	switch {
	case s.intended != nil && !s.keeps(b, s.intended):
		return
	case len(gaps) == 0:
		try(b)
		return
	case s.intended == nil:
		solutions, all = s.list(b)
	}
	for _, a := range solutions {
		if all && a.Fits(s.marks) {
			s.fillings(b, index, gaps, a, fromLeast, func(edited *genre.Bound) bool {
				return slices.ContainsFunc(solutions, func(rival *board.Answer) bool { return rival != a && s.accepts(edited, rival) }) || !try(edited)
			})
		}
	}
	for n, most := gaps[0].span(b.Board); !all && n <= most; n++ {
		if sharper := s.revaluing(b, index, filled(b.Clues[index].Value, gaps[0].path, puzzle.Number(n))); sharper != nil {
			s.narrow(sharper, index, gaps[1:], try)
		}
	}
}

// add keeps a repair, unless it is an earlier one with its cells in another order.
func (s *suggester) add(r repair) {
	if !slices.ContainsFunc(s.added, func(old repair) bool {
		return old.Kind == r.Kind && old.Value.Equal(r.Value) && samePlace(old.At, r.At) && old.solution.Equal(r.solution)
	}) {
		s.added, s.Additions = append(s.added, r), append(s.Additions, r.Clue)
	}
}
