package engine

// sundered keeps each of many labels within what its start could still reach. One walk of the graph serves them all.
type sundered struct {
	*Fragments
	labels []Label
	// fences holds those that this run has needed, by part.
	fences [][]Lit
	// settled holds, for each label, the size of its start's part when the nodes beyond were last ruled out.
	settled Ints
}

// Label says for each node of a graph that it is joined to a start.
type Label struct {
	Start int
	Nodes []Lit
}

// AddSundered makes each label false at the nodes that its start cannot reach through true nodes and true edges.
func (s *Solver) AddSundered(g *Graph, nodes []Lit, labels []Label) {
	p := &sundered{NewFragments(g, nodes), labels, make([][]Lit, len(nodes)), s.NewInts(len(labels))}
	for _, label := range labels {
		for _, lit := range label.Nodes {
			s.AddClause(lit^1, nodes[label.Start])
		}
	}
	s.Add(p, True, Fast, Negated(nodes), Negated(g.Lits()))
}

func (p *sundered) Propagate(s *Solver) bool {
	p.ScanPossible(s)
	for part := range p.All {
		p.fences[part] = p.fences[part][:0]
	}
	for i, label := range p.labels {
		part := p.Of[label.Start]
		if part < 0 || int(p.settled.At[i]) == len(p.All[part].Nodes) {
			continue
		}
		s.Set(p.settled, int32(i), int32(len(p.All[part].Nodes)))
		s.Work += int64(len(p.nodes) / 4)
		beyond := s.scratch[:0]
		for node, lit := range label.Nodes {
			if p.Of[node] != part && s.value[lit] != no {
				beyond = append(beyond, lit^1)
			}
		}
		if s.scratch = beyond; len(beyond) > 0 && len(p.fences[part]) == 0 {
			p.fences[part] = p.AppendFence(s, p.fences[part], p.All[part])
		}
		if !s.ImplyBecause(p.fences[part], beyond...) {
			return false
		}
	}
	return true
}
