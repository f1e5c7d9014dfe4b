package engine

// Joins keep the literal of each of some pairs of nodes true just when the two are in one component.
type Joins struct {
	// joined are the components so far, and possible what those could grow to.
	joined, possible *Fragments
	pairs            []Edge
	handle           Handle
	precedents       Precedents
	causes           []Lit
}

// AddJoins returns joins with no pairs, which hold whenever gate is true.
func (s *Solver) AddJoins(gate Lit, g *Graph, nodes []Lit) *Joins {
	p := &Joins{joined: NewFragments(g, nodes), possible: NewFragments(g, nodes)}
	p.handle = s.Add(p, gate, Slow, p.joined.Triggers())
	return p
}

// Add adds a pair of different nodes.
func (p *Joins) Add(s *Solver, pair Edge) {
	p.pairs = append(p.pairs, pair)
	s.Trigger(p.handle, []Lit{pair.Lit, pair.Lit ^ 1})
}

// Propagate implements Propagator.
func (p *Joins) Propagate(s *Solver) bool {
	f, isScanned := p.joined, false
	f.Scan(s)
	p.precedents.Forget()
	for i := 0; i < len(p.pairs) && s.Breathe(); i++ {
		s.Work++
		pair := p.pairs[i]
		holds, from, to := true, f.Of[pair.From], f.Of[pair.To]
		switch state := s.value[pair.Lit]; {
		case from >= 0 && from == to:
			holds = f.ImplyByPath(s, pair.From, pair.To, pair.Lit)
		case state != no:
			if !isScanned {
				p.possible.ScanPossible(s)
			}
			holds, isScanned = p.deny(s, pair), true
		case from >= 0 && to >= 0:
			p.keepApart(s, pair)
		}
		if !holds {
			return false
		}
	}
	return true
}

// deny makes a pair false if its nodes cannot reach each other.
func (p *Joins) deny(s *Solver, pair Edge) bool {
	f := p.possible
	one, other := smallerFirst(f, pair)
	if f.Of[one] < 0 {
		return s.ImplyBecause(append(p.causes[:0], f.nodes[one]^1), pair.Lit^1)
	}
	if f.Of[one] == f.Of[other] {
		return true
	}
	_, holds := p.precedents.Decide(s, pair.Lit, Case{f.Of[one]}, func() (Lit, []Lit) {
		p.causes = f.AppendFence(s, p.causes[:0], f.All[f.Of[one]])
		return False, p.causes
	})
	return holds
}

// keepApart rules out the edges between the fragments of a false pair.
func (p *Joins) keepApart(s *Solver, pair Edge) {
	f := p.joined
	one, other := smallerFirst(f, pair)
	for _, node := range f.All[f.Of[one]].Nodes {
		s.Work++
		for _, arc := range f.At(node) {
			if f.Of[arc.To] == f.Of[other] && s.value[arc.Lit] == unset {
				p.causes = f.AppendPath(f.AppendPath(append(p.causes[:0], pair.Lit^1), one, node), other, arc.To)
				s.ImplyBecause(p.causes, arc.Lit^1)
			}
		}
	}
}

// smallerFirst orders the nodes of a pair by the sizes of their fragments. A node that has none comes first.
func smallerFirst(f *Fragments, pair Edge) (one, other int32) {
	from, to := f.Of[pair.From], f.Of[pair.To]
	if from < 0 || to >= 0 && len(f.All[from].Nodes) <= len(f.All[to].Nodes) {
		return pair.From, pair.To
	}
	return pair.To, pair.From
}
