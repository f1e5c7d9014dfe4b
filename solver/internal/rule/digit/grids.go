package digit

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule/digit/backtrack"
)

// lister is a lemma. By turns with the engine, it lists the grids that keep the known houses, sums and pairs. It offers each
// to the engine, and if it comes to the end, states that the answer is one of them.
// Where the engine has other rules to go on, it gives it innies and outies instead.
type lister struct {
	*model.Model
	problem *backtrack.Problem
	search  *backtrack.Search
	grids   [][]model.Lit
	offered int
	// terms counts the cells of all the sums.
	terms int
	// isOutdone says that the engine leads: it knows more, or learns better. isOver says that no more will be listed.
	isOutdone, isOver bool
	// searched is the engine's work while it has led, and posted the implied sums that it has been given.
	searched int64
	posted   []backtrack.Sum
}

const (
	// stepsInWork is how many of backtrack's steps take as long as one of the engine's.
	stepsInWork = 3
	// shortestTurn is about the work of setting a lister up.
	shortestTurn = 20_000
	// glance is enough for the engine to finish an easy board, or to take up a grid.
	glance = shortestTurn / 10
	// fewConflicts are what the engine meets on an easy or a loose board, where setting a lister up would not pay.
	fewConflicts = 8
	// headStart is about the work of posting sums that cover a board, and of the search that those then need.
	headStart = 40 * shortestTurn
	// mostGrids bounds the lemma. A board that has more is loose, and easy for the engine.
	mostGrids = 64
)

// PostGrids starts a model's lister, once, or else a local search. Call it when the model is Informed.
func PostGrids(m *model.Model) {
	if !m.Lemmas || len(m.States) < 2 || len(m.Layout.Cells) > 0 {
		return
	}
	m.Shared("grids", func() any {
		if l := newLister(m); l != nil {
			l.start()
		} else {
			guessSquares(m)
		}
		return nil
	})
}

// newLister returns nil where a lister would have too little to go on.
func newLister(m *model.Model) *lister {
	if m.Size > backtrack.MaxCells || len(m.States) > backtrack.MaxDigits {
		return nil
	}
	// The engine learns well from pairs, and from sums such as arrows that have no fixed total. It leads where those are most.
	l, forEngine, fixed := &lister{Model: m}, 2*len(m.Facts.Pairs), 0
	for _, e := range m.Facts.Equations {
		if l.terms += len(e.Cells); e.Total == 0 {
			forEngine += len(e.Cells)
		} else {
			fixed += len(e.Cells)
		}
	}
	l.isOutdone = m.Facts.ArePartial || forEngine > fixed
	isFull := func(house int) bool { return IsFull(m.Board, m.Facts.Houses[house]) }
	for cell := range m.Size {
		if !m.Blocked(cell) && !slices.ContainsFunc(m.Facts.HousesOf(cell), isFull) {
			return nil
		}
	}
	if l.isOutdone && l.terms == 0 {
		return nil
	}
	return l
}

// start goes first if sums cover half the board. They cost the engine much to post, and nothing once their cells are known.
func (l *lister) start() {
	if limit := l.Engine.Work + headStart; !l.isOutdone && 2*l.terms >= l.Size && l.list(limit) {
		l.list(limit)
	}
	if l.isOutdone {
		l.ByTurns(shortestTurn, l.turn)
	} else {
		l.ByTurns(glance, l.turn)
	}
}

// candidates returns the digits that the engine leaves each cell. A blocked cell has one, which nothing reads.
func (l *lister) candidates() []backtrack.Mask {
	all := make([]backtrack.Mask, l.Size)
	for cell := range all {
		for digit, lit := range l.Values(cell) {
			if !l.Engine.IsFalse(lit) {
				all[cell] |= 1 << digit
			}
		}
		all[cell] = max(all[cell], 1)
	}
	return all
}

func (l *lister) begin() {
	p := &backtrack.Problem{Digits: len(l.States), Candidates: l.candidates()}
	for _, house := range slices.Concat(l.Facts.Houses, l.Facts.Rivals) {
		p.Houses = append(p.Houses, slices.DeleteFunc(slices.Clone(house), l.Blocked))
	}
	for _, e := range l.Facts.Equations {
		if AllNumbered(l.Board, e.Cells) {
			p.Sums = append(p.Sums, backtrack.Sum(e).Raised(-l.Least))
		}
	}
	for _, pair := range l.Facts.Pairs {
		if !l.Blocked(pair.Cells[0]) && !l.Blocked(pair.Cells[1]) {
			masks := backtrack.Pair{Cells: pair.Cells}
			eachForbidden(l.Model, pair, func(first, second int) { masks.Foes[first] |= 1 << second })
			p.Pairs = append(p.Pairs, masks)
		}
	}
	l.problem, l.search = p, backtrack.New(p)
}

// eachForbidden visits the states that two cells, which must hold numbers, may not have together.
func eachForbidden(m *model.Model, pair model.Pair, visit func(first, second int)) {
	firsts, seconds := pair.Numbers[0], pair.Numbers[1]
	for i, isForbidden := range pair.Forbidden {
		// Only a board with no solution has a number out of range.
		if first, second := firsts[i/len(seconds)]-m.Least, seconds[i%len(seconds)]-m.Least; isForbidden != 0 && min(first, second) >= 0 {
			visit(first, second)
		}
	}
}

// list looks for one more grid until the engine's work reaches a limit, and reports whether it found one.
func (l *lister) list(limit int64) bool {
	if l.search == nil {
		l.begin()
	}
	e, s := l.Engine, l.search
	s.Restrict(l.candidates())
	var grid []int
	for grid == nil && !s.IsOver() && e.Work < limit && e.Breathe() {
		before := s.Work
		grid = s.Next(before + stepsInWork*shortestTurn)
		e.Work += (s.Work - before) / stepsInWork
	}
	if grid != nil {
		var lits []model.Lit
		for cell, digit := range grid {
			if !l.Blocked(cell) {
				lits = append(lits, l.Is(cell, digit))
			}
		}
		l.grids = append(l.grids, lits)
	}
	if l.isOver = s.IsOver() || len(l.grids) > mostGrids; s.IsOver() {
		var ways []model.Lit
		for _, lits := range l.grids {
			ways = append(ways, l.And(lits...))
		}
		l.Clause(ways...)
	}
	return grid != nil && !l.isOver
}

// turn does the lemma's share of the work: most of it, until the engine proves to know more.
func (l *lister) turn() (pause int64) {
	switch {
	case l.search != nil && l.search.IsOver():
		return 0
	case l.search == nil && l.terms == 0 && l.Engine.Conflicts < fewConflicts:
		return l.doubled(glance)
	case !l.isOutdone && !l.isOver:
		return l.lead()
	case l.terms == 0:
		return 0
	}
	return l.follow()
}

// lead lists a grid, and leaves the engine just the time to take it up. Once there are several, the engine finds more with ease.
func (l *lister) lead() (pause int64) {
	const share = 12
	e, began := l.Engine, l.Engine.Work
	if l.offered == len(l.grids) {
		l.list(began + share*shortestTurn + began/4)
	}
	pause = max((e.Work-began)/share, glance)
	if l.offered < len(l.grids) {
		// The refusal of a grid that marks have since ruled out would prove nothing.
		if grid := l.grids[l.offered]; !slices.ContainsFunc(grid, e.IsFalse) {
			l.isOutdone = l.Propose(grid)
		}
		l.offered++
	}
	if l.isOutdone {
		return 1
	}
	if l.offered > 1 {
		return max(pause, int64(l.offered)*shortestTurn)
	}
	return pause
}

// follow lets the engine double its work. The lister's share is up to half as much, as far as sums cover the board.
func (l *lister) follow() (pause int64) {
	pause = l.doubled(shortestTurn)
	if !l.isOver {
		l.list(l.Engine.Work + pause*int64(min(l.terms, l.Size))/int64(2*l.Size))
	}
	l.postImplied(pause)
	return pause
}

// doubled returns a pause as long as all the engine's turns so far, so that the engine gets to finish a descent in one.
func (l *lister) doubled(least int64) (pause int64) {
	pause = max(least, l.searched)
	l.searched += pause
	return pause
}

// postImplied gives the engine more innies and outies, the tightest first, for about so much work.
func (l *lister) postImplied(work int64) {
	// The engine's adders cost more than they give for a sum with more slack than this.
	const mostSlack, bytesInWork = 12, 4
	e := l.Engine
	for end := e.Work + work/4; ; {
		steps, hasMore := l.problem.Derive(stepsInWork * min(end-e.Work, shortestTurn))
		if e.Work += steps / stepsInWork; !hasMore || e.Work >= end || !e.Breathe() {
			break
		}
	}
	limit := int64(e.Size()) + bytesInWork*work
	for _, sum := range l.problem.Implied() {
		isPosted := slices.ContainsFunc(l.posted, func(other backtrack.Sum) bool { return slices.Equal(sum.Cells, other.Cells) })
		if !isPosted && int64(e.Size()) < limit && l.problem.Slack(sum) <= mostSlack {
			l.posted = append(l.posted, sum)
			Equation(sum.Raised(l.Least)).Post(l.Model)
		}
	}
}
