package compose

import (
	"cmp"
	"math"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// The search for a first repair, of any size. It is quicker than a survey after each clue, and less frugal.

// rivalsCounted is as many as tell a better draft from a worse.
const rivalsCounted = 8

// hurried returns a unique draft, or else the given one with the clues that shut out its first rivals.
func (s *suggester) hurried(start draft) draft {
	first := s.retightened(start, rivalsCounted)
	d := first
	if len(d.doubts) > 0 {
		d = s.withGapsFilled(d)
	}
	if len(first.Clues) > len(start.Clues) {
		// Clues can be fitted to an answer, so it is the answer that must change where none helps.
		d = s.pin(d, s.budget, d.Size, warmth/2, s.redrawn, s.crowdedOnce)
	}
	if d = s.crowded(d); len(d.doubts) == 0 {
		return d
	}
	return first
}

func (s *suggester) retightened(d draft, atOnce int) draft {
	return s.tightened(draft{Bound: d.Bound, answer: carried(d.answer, d.Bound)}, everywhere(d.Board), atOnce, math.MaxInt)
}

// withGapsFilled gives numbers to the setter's question marks.
func (s *suggester) withGapsFilled(d draft) draft {
	b := d.Bound
	for i := range d.Clues {
		if len(s.gapsOf(&d.Clues[i])) > 0 {
			b = cmp.Or(s.sharpened(b, i, d.answer), b)
		}
	}
	if b == d.Bound {
		return d
	}
	return s.retightened(draft{Bound: b, answer: d.answer}, rivalsCounted)
}

// redrawn takes back the new clues round a doubt, and draws the answer there anew.
func (s *suggester) redrawn(d draft, _ int) draft {
	w := s.roundDoubts(d, 1)
	w.radius += s.random.IntN(2)
	var gone []int
	for i := range d.Clues {
		if !s.isKept(i) && w.holds(d.Clues[i].Cells) {
			gone = append(gone, i)
		}
	}
	b := s.removing(d.Bound, gone...)
	if b == nil {
		return draft{}
	}
	a := s.drawAnswer(b, d.answer, w)
	if a == nil || a.Equal(d.answer) {
		return draft{}
	}
	return s.retightened(draft{Bound: b, answer: a}, rivalsCounted)
}

// crowdedOnce adds a clue that the answer must make way for.
func (s *suggester) crowdedOnce(d draft, _ int) draft {
	other := s.withInsertion(d)
	if other.answer == nil || s.keepsRivals(other.Bound, d) || !s.accepts(other.Bound, other.answer) {
		return draft{}
	}
	return s.retightened(other, rivalsCounted)
}

// crowded adds clues until a draft is unique or some work is spent: any that leaves it an answer, and then those that
// the answer keeps. At a dead end, it takes back the clues near a doubt.
func (s *suggester) crowded(d draft) draft {
	const rivalsAtOnce, mostMisses, mostDeadEnds, takenBack = 2, 16, 16, 2
	for limit, misses, deadEnds := s.work+3*s.budget, 0, 0; len(d.doubts) > 0 && s.work < limit && deadEnds < mostDeadEnds; {
		var other draft
		if misses++; misses <= mostMisses {
			if other = s.withInsertion(d); s.keepsRivals(other.Bound, d) {
				continue
			}
		} else {
			deadEnds++
			gone := s.someNear(d.Bound, s.nearDoubt(d), takenBack, func(clue *board.Clue) bool { return !s.isKept(clue.Index) })
			if other.Bound = s.removing(d.Bound, gone...); other.Bound != nil {
				other.answer = s.answerNear(d, other.Bound, everywhere(d.Board), nil)
			}
		}
		if other.answer == nil || !s.accepts(other.Bound, other.answer) {
			continue
		}
		if len(other.Clues) != len(d.Clues) {
			misses = 0
		}
		d = s.retightened(other, rivalsAtOnce)
	}
	return d
}
