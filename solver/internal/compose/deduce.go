package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// deducer solves a tagged model as a player would: by propagation, and by what-ifs that soon break a rule.
// It neither looks for the easiest step nor words one, so it is far quicker than a rating, which it foretells.
type deducer struct {
	*model.Model
	// longest is the most instances that a what-if may cite.
	longest int
	// wrong are the values that the answer lacks, which are all that is worth supposing.
	wrong []supposition
	// refuted are the what-ifs of the last deduction, in order. They mostly serve again after a small edit.
	refuted []model.Lit
	// held is the engine's level to which each beginning goes back.
	held  int
	isTag []bool // by variable
	// metIn has, by variable, the number of the last trace that met it.
	metIn  []int
	traces int
	queue  []model.Lit
	// safeIn has, by literal, the last state in which it could be supposed. Each change in what is known makes a new state.
	safeIn []int
	state  int
}

type supposition struct {
	lit  model.Lit
	slot int
}

func newDeducer(m *model.Model, a *board.Answer, longest int) *deducer {
	d := &deducer{Model: m, longest: longest, isTag: make([]bool, m.Engine.Vars()), metIn: make([]int, m.Engine.Vars()), safeIn: make([]int, 2*m.Engine.Vars())}
	for _, tag := range m.Tags {
		d.isTag[tag.Lit.Var()] = true
	}
	m.Engine.Settle()
	for slot, held := range a.Values {
		for value, lit := range m.Values(slot) {
			if value != held && m.Engine.IsOpen(lit) {
				d.wrong = append(d.wrong, supposition{lit, slot})
			}
		}
	}
	d.hold(func(int) bool { return true })
	d.begin(nil)
	return d
}

// begin starts afresh, with every instance that cites none of some clues.
func (d *deducer) begin(gone []int) {
	d.switchOn(func(index int) bool { return slices.Contains(gone, index) })
}

// hold draws once, for every later beginning, the consequences of the instances that cite none of some clues.
func (d *deducer) hold(isInDoubt func(index int) bool) {
	d.switchOn(isInDoubt)
	d.held = d.Engine.Level()
}

func (d *deducer) switchOn(isLeftOut func(index int) bool) {
	d.state++
	d.Engine.Backtrack(d.held)
	var on []model.Lit
	for i := range d.Tags {
		if tag := &d.Tags[i]; d.Engine.IsOpen(tag.Lit) && !slices.ContainsFunc(tag.Clues, isLeftOut) {
			on = append(on, tag.Lit)
		}
	}
	d.Engine.Assume(on...)
}

// deduce tries the what-ifs of the last deduction, and then others, those near some place first. It gives up after
// most of them, or when some work has gone by with none, and returns the slots that are still open.
func (d *deducer) deduce(near distances, most int, patience int64) (open []int) {
	e, order := d.Engine, ranked(len(d.wrong), func(i int) int { return near[cellOf(d.Board, d.wrong[i].slot)] })
	var refuted []model.Lit
	refutes := func(lit model.Lit) bool {
		if len(refuted) >= most || !d.refute(lit) {
			return false
		}
		refuted = append(refuted, lit)
		return true
	}
	for before := -1; before < len(refuted) && e.Breathe(); {
		before = len(refuted)
		for _, lit := range d.refuted {
			refutes(lit)
		}
		for i, limit := 0, e.Work+patience; i < len(order) && e.Work < limit; i++ {
			if refutes(d.wrong[order[i]].lit) {
				if limit = e.Work + patience; len(d.refuted) > 0 {
					break
				}
			}
		}
	}
	for _, wrong := range d.wrong {
		if e.IsOpen(wrong.lit) {
			open = append(open, wrong.slot)
		}
	}
	if open == nil {
		d.refuted = refuted
	}
	return slices.Compact(open)
}

// refute rules out a value if a short what-if does.
func (d *deducer) refute(lit model.Lit) bool {
	e, level, before := d.Engine, d.Engine.Level(), len(d.Engine.Trail())
	if d.longest == 0 || !e.IsOpen(lit) || d.safeIn[lit] == d.state {
		return false
	}
	holds := e.Assume(lit)
	if holds {
		// What follows from a supposition that holds cannot fail either.
		for _, implied := range e.Trail()[before:] {
			d.safeIn[implied] = d.state
		}
	}
	isShort := !holds && d.isShort(e.Conflict())
	if e.Backtrack(level); isShort {
		d.state++
		e.Assume(lit.Not())
	}
	return isShort
}

// isShort reports whether a conflict follows from the supposition by few enough instances.
func (d *deducer) isShort(conflict []model.Lit) bool {
	e, cited := d.Engine, 0
	d.traces++
	d.queue = append(d.queue[:0], conflict...)
	for i := 0; i < len(d.queue) && cited <= d.longest; i++ {
		switch lit := d.queue[i]; {
		case d.metIn[lit.Var()] == d.traces:
		case d.isTag[lit.Var()]:
			cited++
		case e.LevelOf(lit) == e.Level():
			d.queue = e.Causes(lit, d.queue)
		}
		d.metIn[d.queue[i].Var()] = d.traces
	}
	e.Work += int64(len(d.queue))
	return cited <= d.longest
}
