package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Stripping is what Strip proved.
type Stripping struct {
	Verdict search.Verdict
	// Edits remove clues, or their values.
	Edits      []Edit
	Symmetries []Symmetry
	Complete   bool
}

// Strip takes clues from a unique puzzle until none can go, but for the pinned ones. It keeps the symmetry
// that is asked for, or if that is negative, each that the puzzle has.
func Strip(b *genre.Bound, marks []board.Mark, pinned []int, request Request, meter *search.Meter) (s Stripping, err error) {
	if err := request.Symmetry.check(b.Board); err != nil {
		return s, err
	}
	g := editing(b, request, meter)
	if g.under = marks; request.Symmetry < 0 {
		g.symmetries = symmetriesOf(b)
	} else if request.Symmetry != Asymmetric {
		g.symmetries = []Symmetry{request.Symmetry}
	}
	var kept, others []puzzle.Clue
	for i, clue := range b.Puzzle.Clues {
		if slices.Contains(pinned, i) {
			kept = append(kept, clue)
		} else {
			others = append(others, clue)
		}
	}
	g.kept, s.Symmetries = make([][]puzzle.Value, len(kept)), g.symmetries
	_, err = run(func() {
		var solutions []*board.Answer
		if s.Verdict, solutions = g.check(b, engine.Unlimited); s.Verdict != search.Unique {
			s.Complete = true
			return
		}
		s.Complete = g.strip(draft{Bound: g.bind(b.Puzzle.WithClues(slices.Concat(kept, others))), answer: solutions[0]}, true, func(less *genre.Bound) bool {
			s.Edits = editsBetween(b.Puzzle.Clues, less.Puzzle.Clues, pinned...)
			return true
		})
	})
	return s, err
}

// strip takes clues from a unique draft in random order, and the numbers from those that may stand without.
// It puts each unique puzzle on the way up for approval, and reports whether the last is proved to be minimal.
//
// Losing one clue can make another removable, so if it is thorough it goes round until nothing changes.
func (g *generator) strip(d draft, isThorough bool, approve func(*genre.Bound) bool) (minimal bool) {
	s, b := stripper{generator: g, answer: d.answer, approve: approve, effort: g.budget}, g.shuffled(d)
	if !isThorough {
		// A clue that is hard to prove spare is one that a player needs. Hard is measured from the proof of the draft itself.
		before := g.work
		s.search(b)
		s.effort = g.budget/48 + min(max(0, g.work-before-g.modelWork), g.budget/16)
		s.round(b)
		return false
	}
	b = s.sifted(b)
	for greatest := 256 * g.budget; ; {
		less := s.round(b)
		if less == b && (!s.isUnsure || s.effort == greatest) {
			return !s.isUnsure
		}
		// A search that was cut short would be again, since the puzzle only gets harder.
		if b = less; s.isUnsure {
			s.effort = min(16*s.effort, greatest)
		}
	}
}

func (g *generator) shuffled(d draft) *genre.Bound {
	// The last clues are tried first, so lines go to the front, and then the kinds that fill the board, from the last.
	order := ranked(len(d.Clues), func(i int) int {
		const shuffle = 1 << 12
		if g.isKept(i) {
			return 0
		}
		turn := len(g.plan.Fill) - slices.Index(g.plan.Fill, board.Kind(d.Clues[i].Kind))
		if isLine(d.Clues[i].Type) {
			turn = 0
		}
		return 1 + shuffle*turn + g.random.IntN(shuffle)
	})
	clues := make([]puzzle.Clue, len(order))
	for i, index := range order {
		clues[i] = d.Puzzle.Clues[index]
	}
	return g.bind(d.Puzzle.WithClues(clues))
}

// stripper tries to take clues from one puzzle.
type stripper struct {
	*generator
	answer  *board.Answer
	approve func(*genre.Bound) bool
	// effort bounds the search for a rival, and isUnsure says that one in the last round was cut short.
	effort   int64
	isUnsure bool
}

// round tries each clue once, from the last. While they keep going, it tries ever more at a time.
func (s *stripper) round(b *genre.Bound) *genre.Bound {
	s.isUnsure = false
	for i, streak := len(b.Clues)-1, 0; i >= 0; i = min(i, len(b.Clues)) - 1 {
		if count := min(streak/2, i+1); count > 1 {
			if less := s.withoutRun(b, i+1-count, i+1); less != nil {
				b, i, streak = less, i+1-count, streak+count
				continue
			}
			streak /= 4
		}
		if less := s.lessened(b, i); less != nil {
			b, streak = less, streak+1
		} else {
			streak = 0
		}
	}
	return b
}

// withoutRun returns the puzzle without a run of its clues, if that stands. Otherwise it returns nil.
func (s *stripper) withoutRun(b *genre.Bound, from, to int) *genre.Bound {
	var gone []int
	for i := from; i < to; i++ {
		if s.stays(&b.Clues[i]) || s.isKept(i) || len(s.orbit(b, i)) > 1 {
			return nil
		}
		gone = append(gone, i)
	}
	if less := s.removing(b, gone...); s.keeps(less, s.answer) {
		if verdict, _ := s.search(less); verdict == search.Unique && s.approve(less) {
			return less
		}
	}
	return nil
}

// lessened returns the puzzle without a clue, or else without its value, if that stands. Otherwise it returns nil.
func (s *stripper) lessened(b *genre.Bound, index int) *genre.Bound {
	clue := &b.Clues[index]
	if s.stays(clue) || s.isKept(index) {
		return nil
	}
	loss := lossOf(clue)
	if orbit := s.orbit(b, index); !slices.ContainsFunc(orbit, s.isKept) {
		if edited := s.removing(b, orbit...); s.stands(edited, loss) {
			return edited
		}
	}
	if t := clue.Type.Value; t == nil || !t.Optional || clue.Value.IsZero() {
		return nil
	}
	loss.ofValue = true
	if edited := s.revaluing(b, index, puzzle.Value{}); s.stands(edited, loss) {
		return edited
	}
	return nil
}

// stands reports whether a puzzle has just the answer after a loss, and is approved.
func (s *stripper) stands(edited *genre.Bound, after loss) bool {
	rival := s.witnesses[after].beside(s.answer)
	if rival != nil && s.accepts(edited, rival) && !carried(rival, edited).Equal(s.answer) || !s.keeps(edited, s.answer) {
		return false
	}
	verdict, solutions := s.search(edited)
	if verdict == search.Multiple {
		s.witnesses[after] = witness{solutions[0], solutions[1]}
	}
	s.isUnsure = s.isUnsure || verdict == search.Unknown
	return verdict == search.Unique && s.approve(edited)
}

// search looks for a rival in a puzzle that the answer is known to solve.
func (s *stripper) search(b *genre.Bound) (verdict search.Verdict, solutions []*board.Answer) {
	solutions = s.ask(b, s.effort, nil, func(question *search.Search) {
		question.Solutions = []*board.Answer{carried(s.answer, b)}
		verdict = question.Check()
	})
	return verdict, solutions
}
