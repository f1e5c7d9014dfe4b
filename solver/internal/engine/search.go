package engine

import "math"

// Status is the outcome of a search.
type Status uint8

// The outcomes.
const (
	Paused Status = iota // by Poll or by the budget; solving again goes on with all that was learnt
	Satisfied
	Refuted
)

// Unlimited is a budget that never runs out.
const Unlimited = math.MaxInt64 / 2

// workBetweenPolls takes about a millisecond in WebAssembly.
const workBetweenPolls = 30_000

// The order of decisions remembers about this many conflicts.
const shortMemory, longMemory = 10, 200

// schedule says when to restart, to forget and to poll.
type schedule struct {
	recentGlue, usualGlue   int64 // moving averages, in units of 2^-16
	restartedAt, nextForget int64
	forgetEvery, nextPoll   int64
	keptWords               int // the arena's length after it last forgot
	// wasStopped says that Poll has asked for a stop, so that a propagator may not have run to its end.
	wasStopped bool
}

func newSchedule() schedule {
	return schedule{nextForget: 2000, forgetEvery: 1500, nextPoll: workBetweenPolls}
}

// Solve searches for a solution in which the assumptions hold.
func (s *Solver) Solve(assumptions ...Lit) Status { return s.SolveWithin(Unlimited, assumptions) }

// SolveWithin is Solve that pauses after a budget of work.
//
// All assumptions share level 1, so that a restart need not make them again, and they add at most 1 to any glue.
func (s *Solver) SolveWithin(budget int64, assumptions []Lit) Status {
	s.core = s.core[:0]
	if !s.Settle() {
		return Refuted
	}
	for limit := s.Work + budget; ; {
		ok := s.propagate(len(s.levels) > 1)
		if ok && len(s.levels) > 0 && len(s.trail) == len(s.info) {
			s.wasStopped = false
			if ok = s.confirm(); ok && s.wasStopped {
				return Paused
			} else if ok {
				return Satisfied
			}
		}
		switch {
		case !ok:
			if status, over := s.resolveConflict(); over {
				return status
			}
		case len(s.levels) == 0:
			if refused, clash := s.assumeAll(assumptions); clash {
				s.findCore()
				s.core = append(s.core, refused)
				return Refuted
			}
		case s.Work >= limit || s.Work >= s.nextPoll && !s.Breathe():
			return Paused
		case s.dueToForget():
			s.Backtrack(0)
			s.forget()
			s.forgetEvery = min(s.forgetEvery+300, longestWithoutForgetting)
			s.nextForget, s.keptWords = s.Conflicts+s.forgetEvery, len(s.arena)
		case s.dueToProbe(assumptions):
			if goesOn := s.probe(limit); s.broken {
				return Refuted
			} else if !goesOn {
				return Paused
			}
		case s.dueForRestart():
			s.Backtrack(1)
		default:
			s.openLevel()
			s.assign(s.pick(), decided, 0)
		}
	}
}

// Breathe calls Poll if enough work has been done since it last did. It returns false to ask for a stop.
func (s *Solver) Breathe() bool {
	return s.Work < s.nextPoll || s.poll()
}

func (s *Solver) poll() bool {
	if s.Poll != nil && !s.Poll() {
		s.wasStopped = true
		return false
	}
	s.nextPoll = s.Work + workBetweenPolls
	return true
}

// resolveConflict learns from the conflict and jumps back. The search is over if there is nowhere to jump to,
// or Poll asks for a stop.
func (s *Solver) resolveConflict() (_ Status, over bool) {
	level := s.conflictLevel()
	if level <= 1 {
		s.findCore()
		s.broken = len(s.core) == 0
		s.Backtrack(0)
		return Refuted, true
	}
	s.Conflicts++
	if !s.analyse(int32(level)) {
		s.Backtrack(0)
		return Paused, true
	}
	glue := int64(s.learn()) << 16
	if s.Entangled {
		s.decay(min(shortMemory+s.Conflicts/20, longMemory))
	} else {
		s.decay(shortMemory)
	}
	s.recentGlue += (glue - s.recentGlue) / min(s.Conflicts, 32)
	s.usualGlue += (glue - s.usualGlue) / min(s.Conflicts, 4096)
	return Paused, false
}

// dueForRestart says so when recent clauses are worse than usual: the search has strayed.
func (s *Solver) dueForRestart() bool {
	const shortestRun = 32
	if s.Sweeping || s.Conflicts-s.restartedAt < shortestRun || s.recentGlue <= s.usualGlue {
		return false
	}
	s.restartedAt = s.Conflicts
	return true
}

// assumeAll opens a level with these literals. If one is false already, it says which.
func (s *Solver) assumeAll(lits []Lit) (refused Lit, clash bool) {
	s.openLevel()
	s.Work += int64(len(lits))
	for _, lit := range lits {
		switch s.value[lit] {
		case unset:
			s.assign(lit, decided, 0)
		case no:
			s.conflict = append(s.conflict[:0], lit^1)
			return lit, true
		}
	}
	return True, false
}

// Settle returns to level 0 and draws every consequence there. It returns false if the formula is broken.
func (s *Solver) Settle() bool {
	s.Backtrack(0)
	s.broken = s.broken || !s.propagate(false)
	return !s.broken
}

// Assume opens a level with these literals and propagates, with no search and no learning. Settle first.
// If it returns false, Conflict says why, and the caller must backtrack.
func (s *Solver) Assume(lits ...Lit) bool {
	_, clash := s.assumeAll(lits)
	return !clash && s.propagate(false)
}

// Glance is Assume without the slow propagators.
func (s *Solver) Glance(lits ...Lit) bool {
	_, clash := s.assumeAll(lits)
	return !clash && s.propagateFast()
}

// Admits reports whether some literals pass a Glance from level 0. It returns there, and leaves the phases as they were.
func (s *Solver) Admits(lits ...Lit) bool {
	from := len(s.trail)
	admits, phases := s.Glance(lits...), s.scratch[:0]
	for _, lit := range s.trail[from:] {
		phases = append(phases, s.ranks[lit>>1].phase)
	}
	s.Backtrack(0)
	for _, phase := range phases {
		s.Prefer(phase)
	}
	s.scratch = phases
	return admits
}

// Conflict returns the true literals that made Assume fail. It is valid until the solver next changes.
func (s *Solver) Conflict() []Lit { return s.conflict }
