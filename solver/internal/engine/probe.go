package engine

// probing tries each open literal alone, and learns from those that fail. Most of a large puzzle yields to such short
// steps. The search would find them too, but each would cost it a descent through the whole board.
type probing struct {
	isProbing bool
	// probedAt is the work when it last stopped, and probeGap how much more the search does before it goes on.
	probedAt, probeGap int64
	// probeCredit is the work that it had yet to do when a budget stopped it.
	probeCredit int64
	// probed counts the literals that were passed, in sweeps that go up and down by turns.
	probed int
	// barrenProbes counts those in a row that fixed next to nothing. Each halves the share of the next.
	barrenProbes int
}

const (
	// firstProbe is work for each variable: a few descents.
	firstProbe = 30
	// searchShare is how many times longer the search goes on than a probe that earns nothing.
	searchShare = 8
	// probeReward is the work that it earns by each part of the answer that it fixes. Helpers earn nothing: on a
	// loose board many of them fail, and a solution is no nearer.
	probeReward = 2000
	// dearestInProbe is the most work of a slow propagator that a probe runs.
	dearestInProbe = 500
)

// dueToProbe is false under many assumptions or in an entangled formula, since little then follows
// from one literal alone.
func (s *Solver) dueToProbe(assumptions []Lit) bool {
	const fewestConflicts = 24 // Most loose boards are solved within as many.
	return len(assumptions) <= 1 && !s.Loose && !s.Sweeping && !s.Entangled && s.Conflicts >= fewestConflicts &&
		(s.probeCredit > 0 || s.Work-s.probedAt >= max(s.probeGap, firstProbe*int64(len(s.info))))
}

// probe goes on for a part of the time that the search just took, and longer while that pays. It leaves the phases as they were.
// It returns false if Poll asked for a stop.
func (s *Solver) probe(limit int64) bool {
	const varsForEachFixed, mostHalvings = 200, 3
	s.Settle()
	fixedBefore := s.FixedByProbing
	phases := make([]Lit, len(s.ranks))
	for v := range phases {
		phases[v] = s.ranks[v].phase
	}
	if s.probeCredit == 0 {
		searched := s.Work - s.probedAt
		s.probeCredit, s.probeGap = searched/searchShare>>s.barrenProbes, 2*searched
	}
	end, fixed, lits, goesOn := s.Work+s.probeCredit, len(s.trail), len(s.value), true
	// A literal that another implied cannot fail, if that one did not.
	isSafe := make([]bool, lits)
	for left := lits; left > 0 && goesOn && !s.broken && s.Work < min(end, limit); left-- {
		lit := Lit(s.probed % lits)
		if lit == 0 {
			clear(isSafe)
			s.Settle()
		}
		if s.probed/lits%2 == 1 {
			lit = Lit(lits-1) - lit
		}
		for goesOn && s.value[lit] == unset && !isSafe[lit] && !s.broken {
			goesOn = s.try(lit, isSafe) && s.Breathe()
		}
		for s.probed++; fixed < len(s.trail); fixed, left = fixed+1, 2*lits {
			if int(s.trail[fixed]>>1) < s.AnswerVars {
				s.FixedByProbing, end = s.FixedByProbing+1, end+probeReward
			}
		}
	}
	if s.FixedByProbing-fixedBefore > s.AnswerVars/varsForEachFixed {
		s.barrenProbes = 0
	} else if s.Work < limit {
		s.barrenProbes = min(s.barrenProbes+1, mostHalvings)
	}
	for v, phase := range phases {
		s.ranks[v].phase = phase
	}
	if s.probedAt, s.probeCredit = s.Work, 0; s.Work >= limit {
		s.probeCredit = max(0, end-s.Work)
	}
	return goesOn
}

// try learns from a literal if it fails, and otherwise marks all that it implies as safe. It returns to level 0,
// and returns false if Poll asked for a stop.
func (s *Solver) try(lit Lit, isSafe []bool) bool {
	from := len(s.trail)
	s.Work += 4
	s.openLevel()
	s.assign(lit, decided, 0)
	s.isProbing = true
	holds := s.propagate(true)
	if s.isProbing = false; holds {
		for _, implied := range s.trail[from:] {
			isSafe[implied] = true
		}
		s.Backtrack(0)
		return true
	}
	s.Conflicts++
	if s.broken = s.conflictLevel() == 0; s.broken || !s.analyse(1) {
		s.Backtrack(0)
		return s.broken
	}
	s.learn()
	s.broken = !s.propagateFast()
	return true
}
