package compose

import (
	"math"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
)

// Most of the work on clues is reading answers. In most genres it is enough to read what the rules say of the clue that is new.

// suits reports whether an answer keeps what the rules say of one clue of a puzzle, which may be nil.
func (e *editor) suits(b *genre.Bound, index int, a *board.Answer) bool {
	if b == nil {
		return false
	}
	e.spend(e.readingWork(b) / 2)
	a = carried(a, b)
	return a != nil && b.Watched(e.meter.Poll).Suits(a, &b.Clues[index])
}

// fits is accepts for a puzzle in which one clue is new. While skimming, it may be wrong to say yes.
func (e *editor) fits(b *genre.Bound, index int, a *board.Answer) bool {
	if !e.suits(b, index, a) {
		return false
	}
	kind := b.Clues[index].Kind
	if e.isSkimming && e.isSkimmed(kind) {
		return true
	}
	isAccepted := e.accepts(b, a)
	if e.foretold[kind]++; !isAccepted {
		e.foretold[kind] = math.MinInt32
	}
	return isAccepted
}

// isSkimmed reports whether suits has so far been as good as accepts for a kind of clue.
func (e *editor) isSkimmed(kind string) bool {
	const enough = 6
	return e.foretold[kind] >= enough
}

// skimming does a job whose results will be read in full.
func (e *editor) skimming(job func()) {
	was := e.isSkimming
	e.isSkimming = true
	job()
	e.isSkimming = was
}

// skimmed makes some edits that must keep an answer, and reads only the result in full. If that fails, it makes them again with care.
func (e *editor) skimmed(a *board.Answer, edit func() *genre.Bound) (edited *genre.Bound) {
	if e.skimming(func() { edited = edit() }); edited == nil || e.accepts(edited, a) {
		return edited
	}
	for kind := range e.foretold {
		e.foretold[kind] = math.MinInt32
	}
	return edit()
}
