package engine

// Joins keep the literal of each of some pairs of nodes true just when the two are in one component.
type Joins struct {
	// joined are the components so far, and possible what those could grow to.
	joined, possible *Fragments
	pairs            []Edge
	handle           Handle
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
	s.Work += int64(len(p.pairs))
	for _, pair := range p.pairs {
		holds, from, to := true, f.Of[pair.From], f.Of[pair.To]
		switch state := s.value[pair.Lit]; {
		case from >= 0 && from == to:
			if state != yes {
				p.causes = f.AppendPath(p.causes[:0], pair.From, pair.To)
				holds = s.ImplyBecause(p.causes, pair.Lit)
			}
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
	switch one, other := smallerFirst(f, pair); {
	case f.Of[one] < 0:
		p.causes = append(p.causes[:0], f.nodes[one]^1)
	case f.Of[one] == f.Of[other]:
		return true
	default:
		p.causes = f.AppendFence(s, p.causes[:0], f.All[f.Of[one]])
	}
	return s.ImplyBecause(p.causes, pair.Lit^1)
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
