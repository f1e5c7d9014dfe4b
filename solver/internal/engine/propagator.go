package engine

// Propagator enforces a constraint that clauses express badly.
//
// It need not find every consequence, but once all its literals have values it must fail unless they satisfy it.
// One that is not Fast may stop short once Breathe has returned false.
type Propagator interface {
	// Propagate draws consequences with Imply or ImplyBecause. As soon as one of those returns false,
	// it must return false too.
	Propagate(s *Solver) bool
}

// Explainer is a Propagator that gives its reasons only when asked. Most are never asked for.
type Explainer interface {
	// Explain appends true literals that made it call Imply(lit, note).
	// It may use only those that s.Held: analysis asks long after propagation.
	Explain(s *Solver, lit Lit, note int, causes []Lit) []Lit
}

// Priority says when a propagator runs.
type Priority uint8

const (
	// Fast propagators run as soon as the clauses have nothing more to say.
	Fast Priority = iota
	// Slow ones run after those, and less often while they find nothing. All run before a solution is accepted.
	Slow
	// Final ones run only when every variable has a value.
	Final
)

type propagation struct {
	propagators []propagator
	wakes       []wake
	queues      [Final][]int32
	running     int32
	horizon     int32 // the trail position before which literals are Held
	stored      []Lit // reasons given in advance, each after its length
	ints        [][]int32
	changes     []change
}

type propagator struct {
	Propagator
	explainer Explainer
	gate      Lit
}

// wake is the pointer-free part of a propagator.
type wake struct {
	queued   bool
	priority Priority
	// fruitless counts the runs since it last found something.
	fruitless int16
	// cost is the work of its last run, and due the solver's work until which it rests.
	cost, due int64
}

func (p *propagation) emptied() propagation {
	return propagation{
		propagators: p.propagators[:0], wakes: p.wakes[:0], stored: p.stored[:0], changes: p.changes[:0],
		queues: [...][]int32{p.queues[Fast][:0], p.queues[Slow][:0]},
	}
}

// Handle names a propagator that has been added.
type Handle int32

// Add registers a propagator, which holds whenever gate is true. It runs once at the start, and then
// whenever a literal in one of the triggers becomes true.
func (s *Solver) Add(p Propagator, gate Lit, priority Priority, triggers ...[]Lit) Handle {
	s.Backtrack(0)
	handle := Handle(len(s.propagators))
	explainer, _ := p.(Explainer)
	s.propagators = append(s.propagators, propagator{p, explainer, gate})
	s.wakes = append(s.wakes, wake{priority: priority})
	if priority != Final {
		s.Trigger(handle, []Lit{gate})
		s.Trigger(handle, triggers...)
	}
	return handle
}

// Trigger runs a propagator once more, and from then on also whenever one of some literals becomes true.
func (s *Solver) Trigger(handle Handle, triggers ...[]Lit) {
	s.Backtrack(0)
	index := int32(handle)
	if p := &s.wakes[index]; !p.queued {
		p.queued, s.queues[p.priority] = true, append(s.queues[p.priority], index)
	}
	w := watch{False, ^(2 * index)}
	for _, lits := range triggers {
		for _, lit := range lits {
			if s.value[lit] == unset {
				s.watch(lit, w)
			}
		}
	}
}

// Imply makes a literal true, on behalf of the running propagator, which must be an Explainer.
// It returns false if the literal is false. To report a conflict outright, imply False.
func (s *Solver) Imply(lit Lit, note int) bool {
	switch s.value[lit] {
	case unset:
		s.assign(lit, byPropagator-s.running, int32(note))
	case no:
		s.conflict = append(s.explain(s.running, lit, int32(note), int32(len(s.trail)), s.conflict[:0]), lit^1)
		return false
	}
	return true
}

// ImplyBecause makes literals true on behalf of the running propagator, for the reason that all the causes
// are true. It returns false if one of the literals is false. To report a conflict outright, imply False.
func (s *Solver) ImplyBecause(causes []Lit, lits ...Lit) bool {
	reason := int32(-1)
	for _, lit := range lits {
		if s.value[lit] == yes {
			continue
		}
		if reason < 0 {
			reason = s.store(causes)
		}
		if !s.implyBy(reason, lit) {
			return false
		}
	}
	return true
}

// store keeps a reason of the running propagator until the present level is undone.
func (s *Solver) store(causes []Lit) (reason int32) {
	reason = int32(len(s.stored))
	s.stored = append(append(s.stored, Lit(len(causes)+1), s.propagators[s.running].gate), causes...)
	return reason
}

func (s *Solver) storedAt(reason int32) []Lit { return s.stored[reason+1:][:s.stored[reason]] }

func (s *Solver) implyBy(reason int32, lit Lit) bool {
	switch s.value[lit] {
	case unset:
		s.assign(lit, byStored, reason)
	case no:
		s.conflict = append(append(s.conflict[:0], s.storedAt(reason)...), lit^1)
		return false
	}
	return true
}

// Held reports, within Explain, whether a literal was true before the one that is being explained.
func (s *Solver) Held(lit Lit) bool {
	return s.value[lit] == yes && s.info[lit>>1].position < s.horizon
}

func (s *Solver) explain(index int32, lit Lit, note, horizon int32, out []Lit) []Lit {
	p := &s.propagators[index]
	s.horizon = horizon
	if p.gate != True {
		out = append(out, p.gate)
	}
	return p.explainer.Explain(s, lit, int(note), out)
}

// Causes appends the true literals that implied a true literal. A decision or assumption has none.
func (s *Solver) Causes(lit Lit, out []Lit) []Lit {
	switch info := s.info[lit>>1]; {
	case info.reason > 0:
		return s.clauseCauses(info.reason, lit, out)
	case info.reason == decided:
		return out
	case info.reason == byBinary:
		return append(out, Lit(info.note))
	case info.reason == byStored:
		return append(out, s.storedAt(info.note)...)
	default:
		return s.explain(byPropagator-info.reason, lit, info.note, info.position, out)
	}
}

func (s *Solver) run(index int32) bool {
	p := &s.propagators[index]
	s.running = index
	s.Work += 8
	return s.value[p.gate] != yes || p.Propagate(s)
}

func (s *Solver) propagateFast() bool {
	for s.head == len(s.trail) || s.propagateClauses() {
		fast := s.queues[Fast]
		if len(fast) == 0 {
			return true
		}
		index := fast[len(fast)-1]
		s.queues[Fast], s.wakes[index].queued = fast[:len(fast)-1], false
		if !s.run(index) {
			break
		}
	}
	return false
}

// propagate runs clauses and propagators until none has more to say, or there is a conflict.
// When thrifty, slow propagators that have lately found nothing may stay in the queue. All stay once Poll asks for a stop.
func (s *Solver) propagate(thrifty bool) bool {
	for resting := 0; ; {
		if !s.propagateFast() {
			return false
		}
		slow := s.queues[Slow]
		if resting == len(slow) || s.Work >= s.nextPoll && !s.Breathe() {
			return true
		}
		index := slow[resting]
		w := &s.wakes[index]
		if thrifty && (s.Work < w.due || s.isProbing && w.cost > dearestInProbe) {
			resting++
			continue
		}
		s.queues[Slow], w.queued = append(slow[:resting], slow[resting+1:]...), false
		before, began := len(s.trail), s.Work
		ok := s.run(index)
		w.record(!ok || len(s.trail) > before)
		w.cost = s.Work - began
		w.due = s.Work + w.cost*int64(w.fruitless)
		if !ok {
			return false
		}
	}
}

// record lets a slow propagator rest, for a multiple of its own cost, the longer it has found nothing.
func (w *wake) record(fruitful bool) {
	const longestRest = 40
	if fruitful {
		w.fruitless /= 4
	} else if w.fruitless < longestRest {
		w.fruitless++
	}
}

// confirm runs the propagators that may have been passed over, once every variable has a value.
func (s *Solver) confirm() bool {
	for index := range s.wakes {
		if s.wakes[index].priority != Fast && !s.run(int32(index)) {
			s.wakes[index].record(true)
			return false
		}
	}
	return true
}

// undoPropagation drops the fast queue, since the level returned to had been propagated in full.
func (s *Solver) undoPropagation(start levelStart) {
	for _, index := range s.queues[Fast] {
		s.wakes[index].queued = false
	}
	s.queues[Fast], s.stored = s.queues[Fast][:0], s.stored[:start.stored]
	for i := len(s.changes) - 1; i >= int(start.changes); i-- {
		c := s.changes[i]
		s.ints[c.array][c.index] = c.old
	}
	s.changes = s.changes[:start.changes]
}
