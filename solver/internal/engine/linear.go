package engine

// linear keeps the weights of its true literals within a bound, whenever its gate is true.
// It handles the gate itself, so that it can rule the gate out.
type linear struct {
	gate     Lit
	lits     []Lit
	weights  []int32 // nil when all are 1
	bound    int32
	heaviest int32
}

// AddAtMost requires, whenever gate is true, that the weights of the true literals add up to at most bound.
// Weights may be negative; nil weights are all 1.
func (s *Solver) AddAtMost(gate Lit, lits []Lit, weights []int, bound int) {
	s.Backtrack(0)
	if s.value[gate] == no {
		return
	}
	var fewLits [24]Lit
	open, total, heaviest := fewLits[:0], 0, 1
	var openWeights []int32
	for i, lit := range lits {
		weight := 1
		if weights != nil {
			if weight = weights[i]; weight < 0 {
				lit, bound, weight = lit^1, bound-weight, -weight
			}
		}
		if s.value[lit] == yes {
			bound -= weight
		} else if s.value[lit] == unset && weight > 0 {
			open, total, heaviest = append(open, lit), total+weight, max(heaviest, weight)
			if weights != nil {
				openWeights = append(openWeights, int32(weight))
			}
		}
	}
	switch {
	case total <= bound:
	case bound < 0:
		s.AddClause(gate ^ 1)
	case heaviest == 1 && bound == 1 && s.value[gate] == yes && len(open) > 2:
		s.AddAtMostOne(open)
	case heaviest == 1 && (bound == 0 || bound == total-1 || total <= smallCount):
		var chosen [smallCount]Lit
		s.forbidSubsets(gate, open, chosen[:0], bound+1)
	default:
		p := &linear{gate, append([]Lit(nil), open...), nil, int32(bound), int32(heaviest)}
		if heaviest > 1 {
			p.weights = openWeights
		}
		s.Add(p, True, Fast, p.lits, []Lit{gate})
	}
}

// smallCount is the most literals whose count is cheaper as clauses than as a propagator.
const smallCount = 5

// forbidSubsets adds a clause against each way to make more of the literals true.
func (s *Solver) forbidSubsets(gate Lit, lits, clause []Lit, more int) {
	switch more {
	case 0:
		s.AddClauseIf(gate, clause)
	case len(lits):
		for _, lit := range lits {
			clause = append(clause, lit^1)
		}
		s.AddClauseIf(gate, clause)
	default:
		for i := 0; i+more <= len(lits); i++ {
			s.forbidSubsets(gate, lits[i+1:], append(clause, lits[i]^1), more-1)
		}
	}
}

func (p *linear) weight(i int) int32 {
	if p.weights == nil {
		return 1
	}
	return p.weights[i]
}

// gateNote marks the gate's being ruled out. Any other note is a literal's index.
const gateNote = -1

func (p *linear) Propagate(s *Solver) bool {
	value, slack := s.value, p.bound
	if value[p.gate] == no {
		return true
	}
	s.Work += int64(len(p.lits) / 2)
	for i, lit := range p.lits {
		if value[lit] == yes {
			slack -= p.weight(i)
		}
	}
	if slack < 0 {
		return s.Imply(p.gate^1, gateNote)
	}
	if slack < p.heaviest && value[p.gate] == yes {
		for i, lit := range p.lits {
			if value[lit] == unset && p.weight(i) > slack {
				s.Imply(lit^1, i)
			}
		}
	}
	return true
}

func (p *linear) Explain(s *Solver, _ Lit, note int, causes []Lit) []Lit {
	slack := p.bound
	if note != gateNote {
		slack, causes = slack-p.weight(note), append(causes, p.gate)
	}
	for i := 0; slack >= 0; i++ {
		if s.Held(p.lits[i]) {
			slack, causes = slack-p.weight(i), append(causes, p.lits[i])
		}
	}
	return causes
}
