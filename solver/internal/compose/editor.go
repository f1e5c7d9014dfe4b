package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// editor tries edits on puzzles of one genre, and keeps account of the work.
type editor struct {
	genre *genre.Genre
	// lenient is the genre with every number free to be a question mark, so that a clue can stand before
	// its value is known.
	lenient *genre.Genre
	meter   *search.Meter
	// under are marks that count as given, so that only the solutions which agree with them are told apart.
	under []board.Mark
	// numbers, if not nil, narrows the numbers that fill gaps.
	numbers *board.Range
	// admits, if not nil, refuses more puzzles than the genre does.
	admits func(*genre.Bound) bool
	// work counts steps like the engine's, so that it is the same on every platform.
	work, nextPoll int64
	// modelWork is what the last model without tags took to build.
	modelWork int64
	// foretold counts, for each kind of clue, the times that suits has foretold accepts. It is negative once that has failed.
	foretold map[string]int
	// isSkimming says that what fits will be read in full later.
	isSkimming bool
}

func newEditor(g *genre.Genre, meter *search.Meter) *editor {
	lenient := *g
	lenient.Layout = *g.Layout.Draft()
	for i, kind := range g.Layout.Clues {
		lenient.Layout.Clues[i].Count = kind.Count
	}
	return &editor{genre: g, lenient: &lenient, meter: meter, foretold: map[string]int{}}
}

// halt carries the end of a call out of its depths. Its error is nil when time ran out.
type halt struct{ err error }

// run does a job, and reports whether it got to the end.
func run(job func()) (complete bool, err error) {
	defer func() {
		if caught := recover(); caught != nil {
			stop, isHalt := caught.(halt)
			if !isHalt {
				panic(caught)
			}
			err = stop.err
		}
	}()
	job()
	return true, nil
}

// spend accounts for work, and halts once time has run out.
func (e *editor) spend(steps int64) {
	const workBetweenPolls = 30_000
	if e.work += steps; e.work >= e.nextPoll {
		e.nextPoll = e.work + workBetweenPolls
		e.meter.Poll()
	}
	if e.meter.Out() {
		panic(halt{e.meter.Err()})
	}
}

// bind returns nil for a puzzle that the genre refuses.
func (e *editor) bind(p *puzzle.Puzzle) *genre.Bound {
	e.spend(int64(2*p.Width*p.Height + 8*len(p.Clues)))
	b, _ := e.lenient.Bind(p)
	if b != nil && e.admits != nil && !e.admits(b) {
		return nil
	}
	return b
}

func (e *editor) adding(b *genre.Bound, clue puzzle.Clue) *genre.Bound {
	return legible(e.bind(b.Puzzle.WithClues(append(slices.Clip(b.Puzzle.Clues), clue))), len(b.Clues))
}

func (e *editor) replacing(b *genre.Bound, index int, clue puzzle.Clue) *genre.Bound {
	clues := slices.Clone(b.Puzzle.Clues)
	clues[index] = clue
	return legible(e.bind(b.Puzzle.WithClues(clues)), index)
}

func (e *editor) revaluing(b *genre.Bound, index int, value puzzle.Value) *genre.Bound {
	clues := slices.Clone(b.Puzzle.Clues)
	clues[index].Value = value
	return e.bind(b.Puzzle.WithClues(clues))
}

func (e *editor) removing(b *genre.Bound, indices ...int) *genre.Bound {
	kept := make([]puzzle.Clue, 0, len(b.Clues))
	for i, clue := range b.Puzzle.Clues {
		if !slices.Contains(indices, i) {
			kept = append(kept, clue)
		}
	}
	return e.bind(b.Puzzle.WithClues(kept))
}

// givenSides is the rule by which a clue on a side stands in for a border.
const givenSides = "given-sides"

// carried returns an answer as one to an edited puzzle, or nil if that lacks one of its values.
// A cell that is no longer blocked becomes blank, and a border gives way to a clue that stands in for it.
func carried(a *board.Answer, b *genre.Bound) *board.Answer {
	moved := &board.Answer{Board: b.Board, Values: slices.Clone(a.Values), Unknowns: a.Unknowns}
	for _, layer := range b.Layers {
		for slot := layer.Base; slot < layer.Base+b.Size; slot++ {
			switch value, choices := a.Values[slot], b.Choices(slot); {
			case choices == 0:
				moved.Values[slot] = board.None
			case value == board.None:
				moved.Values[slot] = max(0, layer.BlankState())
			case value >= choices:
				return nil
			}
		}
	}
	if slices.ContainsFunc(b.Rules, func(r *genre.Rule) bool { return r.Name == givenSides }) {
		for i := range b.Clues {
			if clue := &b.Clues[i]; clue.Type.At == board.OnSide {
				if slot := b.BorderAt(puzzle.Between(clue.At[0], clue.At[1])); slot != board.None {
					moved.Values[slot] = min(moved.Values[slot], 0)
				}
			}
		}
	}
	return moved
}

// readingWork is about the work of reading an answer. Rules that are slow to post are slow to read too.
func (e *editor) readingWork(b *genre.Bound) int64 { return int64(4*b.SlotCount) + e.modelWork/12 }

// accepts reports whether an answer solves an edited puzzle, which may be nil.
func (e *editor) accepts(b *genre.Bound, a *board.Answer) bool {
	if b == nil {
		return false
	}
	e.spend(e.readingWork(b))
	a = carried(a, b)
	return a != nil && b.Watched(e.meter.Poll).Accepts(a)
}

// ask puts a question to a search that is offered some answers, and returns the solutions that it knows then.
func (e *editor) ask(b *genre.Bound, budget int64, known []*board.Answer, question func(*search.Search)) []*board.Answer {
	s, before := search.New(b, e.under, e.meter), e.meter.Work
	s.Budget = budget
	for _, a := range known {
		if a = carried(a, b); a != nil && len(s.Solutions) < 2 {
			s.Offer(a)
		}
	}
	question(s)
	s.Close()
	if err := s.Err(); err != nil {
		panic(halt{err})
	}
	e.spend(e.meter.Work - before + int64(40*b.SlotCount))
	return s.Solutions
}

// check returns a puzzle's verdict and up to two solutions. Known answers that solve it come first, in order.
func (e *editor) check(b *genre.Bound, budget int64, known ...*board.Answer) (verdict search.Verdict, solutions []*board.Answer) {
	solutions = e.ask(b, budget, known, func(s *search.Search) { verdict = s.Check() })
	return verdict, solutions
}
