package search

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
)

// keptSolutions bounds the solutions that Deduce adds to those known.
const keptSolutions = 48

// Deduce returns what all solutions share, with None elsewhere. If it is not complete, it holds only what
// was proved. With no solution, nothing is forced.
//
// Each solution strikes out the candidates that it differs in, and the phases then point away from the rest.
func (s *Search) Deduce() (forced *board.Answer, complete bool) {
	first := s.First()
	if first == nil {
		if s.exhausted {
			return s.NewAnswer(), true
		}
		return s.proved(), false
	}
	forced = &board.Answer{Board: s.Board, Values: slices.Clone(first.Values)}
	for _, a := range s.Solutions[1:] {
		strike(forced, a)
	}
	var moves [][]int
	for !s.exhausted {
		if !s.ready() {
			return s.proved(), false
		}
		if moves == nil && len(s.Solutions) > 1 && s.model.Engine.Work > 4*s.firstTurn() {
			moves = movesOf(s.Board)
			s.strikeByImages(forced, moves, s.Solutions...)
		}
		candidates, e := s.model.Lits(forced), s.model.Engine
		e.Backtrack(0)
		for _, lit := range candidates {
			if e.IsOpen(lit) {
				e.Prefer(lit.Not())
				e.Promote(lit, 1)
			}
		}
		e.Loose = len(s.Solutions) > 1
		a, status := s.solveUnlike(nil, candidates)
		if status == engine.Paused {
			return s.proved(), false
		}
		if a == nil {
			s.exhausted = len(s.Solutions) == 1
			break
		}
		if strike(forced, a); len(s.Solutions) < keptSolutions {
			s.Solutions = append(s.Solutions, a)
		}
		if moves != nil {
			s.strikeByImages(forced, moves, a)
		}
	}
	return forced, true
}

func strike(candidates, solution *board.Answer) {
	for slot, value := range solution.Values {
		if candidates.Values[slot] != value {
			candidates.Values[slot] = board.None
		}
	}
}

// proved returns what the engine knows with no decision made.
func (s *Search) proved() *board.Answer {
	if s.model == nil || !s.model.Engine.Settle() {
		return s.NewAnswer()
	}
	return s.model.Answer()
}
