package engine

// Precedents let the literals that one run decides for the same reason share it. Many may rest on the outline of one
// large fragment, and a copy for each would grow with the square of the graph.
type Precedents struct{ known map[Case]precedent }

// Case names all that a judgement depends on, such as two fragments.
type Case [3]int32

type precedent struct {
	verdict Lit // True, False or Undecided
	reason  int32
}

// Undecided is the verdict of a judge who cannot tell yet.
const Undecided Lit = -1

// Forget begins a run.
func (p *Precedents) Forget() {
	if clear(p.known); p.known == nil {
		p.known = map[Case]precedent{}
	}
}

// Decide gives a literal the verdict on its case, for which it asks the judge only the first time.
// It reports whether there is a verdict, and as Imply does, whether that holds.
func (p *Precedents) Decide(s *Solver, lit Lit, c Case, judge func() (verdict Lit, causes []Lit)) (isDecided, holds bool) {
	known, isKnown := p.known[c]
	if s.Work += 4; !isKnown {
		verdict, causes := judge()
		if known.verdict = verdict; verdict != Undecided {
			known.reason = s.store(causes)
		}
		s.Work += int64(len(causes))
		p.known[c] = known
	}
	return known.verdict != Undecided, known.verdict == Undecided || s.implyBy(known.reason, lit^known.verdict)
}
