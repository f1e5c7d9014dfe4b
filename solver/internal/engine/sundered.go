package engine

// sundered keeps each of many labels within what its start could still reach. One walk of the graph serves them all.
type sundered struct {
	*Graph
	nodes  []Lit
	labels []Label
	// part is, for each node that is not false, the first that it could reach. Sizes and fences go by that node.
	part, sizes, members []int32
	fences               [][]Lit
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
	n := len(nodes)
	p := &sundered{
		Graph: g, nodes: nodes, labels: labels,
		part: make([]int32, n), sizes: make([]int32, n), fences: make([][]Lit, n), settled: s.NewInts(len(labels)),
	}
	for _, label := range labels {
		for _, lit := range label.Nodes {
			s.AddClause(lit^1, nodes[label.Start])
		}
	}
	s.Add(p, True, Fast, Negated(nodes), Negated(g.Lits()))
}

func (p *sundered) Propagate(s *Solver) bool {
	p.divide(s)
	for i, label := range p.labels {
		part := p.part[label.Start]
		if part < 0 || p.settled.At[i] == p.sizes[part] {
			continue
		}
		s.Set(p.settled, int32(i), p.sizes[part])
		s.Work += int64(len(p.nodes) / 4)
		beyond := s.scratch[:0]
		for node, lit := range label.Nodes {
			if p.part[node] != part && s.value[lit] != no {
				beyond = append(beyond, lit^1)
			}
		}
		if s.scratch = beyond; len(beyond) > 0 && !s.ImplyBecause(p.fence(s, part), beyond...) {
			return false
		}
	}
	return true
}

func (p *sundered) divide(s *Solver) {
	for node := range p.part {
		p.part[node], p.fences[node] = -1, p.fences[node][:0]
	}
	for first := range int32(len(p.nodes)) {
		if p.part[first] >= 0 || s.value[p.nodes[first]] == no {
			continue
		}
		members := append(p.members[:0], first)
		p.part[first] = first
		for i := 0; i < len(members); i++ {
			for _, arc := range p.At(members[i]) {
				if p.part[arc.To] < 0 && s.value[arc.Lit] != no && s.value[p.nodes[arc.To]] != no {
					p.part[arc.To], members = first, append(members, arc.To)
				}
			}
		}
		p.members, p.sizes[first] = members, int32(len(members))
	}
	s.Work += int64(2 * len(p.nodes))
}

// fence returns the true literals that keep a part from the nodes round it.
func (p *sundered) fence(s *Solver, part int32) []Lit {
	if len(p.fences[part]) > 0 {
		return p.fences[part]
	}
	for node := part; int(node) < len(p.part); node++ {
		for _, arc := range p.At(node) {
			switch {
			case p.part[node] != part || p.part[arc.To] == part:
			case s.value[arc.Lit] == no:
				p.fences[part] = append(p.fences[part], arc.Lit^1)
			default:
				p.fences[part] = append(p.fences[part], p.nodes[arc.To]^1)
			}
		}
	}
	return p.fences[part]
}
