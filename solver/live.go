package solver

import (
	"context"
	"sync"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Live checks a puzzle that is being edited, and carries work from one edit to the next.
// Its verdicts and forced marks are those of a fresh Check and Deduce. The zero value is ready to use.
type Live struct {
	lock sync.Mutex
	// recent holds solutions of the latest edits, newest first. Most edits leave two of them standing.
	recent []*board.Answer
}

// rememberedSolutions bounds what a Live keeps, and so the time that it spends trying them again.
const rememberedSolutions = 64

// Update checks the puzzle as it now is. It passes the verdict to onVerdict as soon as that is known, and
// then returns the forced marks. To drop the work on an edit, cancel its context.
func (l *Live) Update(ctx context.Context, p *puzzle.Puzzle, options Options, onVerdict func(Checked)) (_ Deduced, err error) {
	defer catch(&err)
	c, err := begin(ctx, p, options)
	if err != nil {
		return Deduced{}, err
	}
	s := c.search()
	defer s.Close()
	untried := l.recall()
	for ; len(untried) > 0 && len(s.Solutions) < 2; untried = untried[1:] {
		s.Offer(untried[0])
	}
	checked, err := check(s)
	if err != nil {
		return Deduced{}, err
	}
	l.remember(s.Solutions, untried)
	onVerdict(checked)
	for ; len(untried) > 0 && ctx.Err() == nil; untried = untried[1:] {
		s.Offer(untried[0])
	}
	deduced, err := deduce(s)
	if ctx.Err() == nil {
		l.remember(s.Solutions, nil)
	}
	return deduced, err
}

func (l *Live) recall() []*board.Answer {
	l.lock.Lock()
	defer l.lock.Unlock()
	return l.recent
}

// remember keeps the old solutions through an edit that has none, since the setter will likely take it back.
func (l *Live) remember(found, untried []*board.Answer) {
	if len(found) == 0 {
		return
	}
	recent := append(append([]*board.Answer(nil), found...), untried...)
	l.lock.Lock()
	defer l.lock.Unlock()
	l.recent = recent[:min(len(recent), rememberedSolutions)]
}
