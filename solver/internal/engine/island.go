package engine

// reach rules out the nodes that an island of bounded size cannot stretch to.
type reach struct {
	*Graph
	nodes   []Lit
	root    int32 // or -1 to measure from any true node
	most    int32
	weights []int

	// cost and spare hold for the horizon that was last measured. Each node has the horizon at which it was ruled out.
	cost, horizons     []int32
	spare, measured    int32
	level, later, back []int32
}

// AddIsland requires, whenever gate is true, that the true nodes include the root, are connected, number at least
// least, and weigh at most most. No weight is below 1; nil weights are all 1.
func (s *Solver) AddIsland(gate Lit, g *Graph, nodes []Lit, weights []int, root, least, most int) {
	s.AddClauseIf(gate, nodes[root:root+1])
	s.AddAtMost(gate, nodes, weights, most)
	absent := Negated(nodes)
	s.AddAtMost(gate, absent, nil, len(nodes)-least)
	if most < len(nodes) || weights != nil {
		s.Add(newReach(g, nodes, weights, root, most), gate, Slow, nodes, absent)
	}
	s.addConnected(gate, g, nodes, root, least)
}

// AddReach rules out, whenever gate is true, the nodes that lie too far from the true ones. It is a lemma for true nodes
// that other constraints keep connected and at most most in number.
func (s *Solver) AddReach(gate Lit, g *Graph, nodes []Lit, most int) {
	s.Add(newReach(g, nodes, nil, -1, most), gate, Slow, nodes, Negated(nodes))
}

func newReach(g *Graph, nodes []Lit, weights []int, root, most int) *reach {
	store := make([]int32, 2*len(nodes))
	return &reach{Graph: g, nodes: nodes, root: int32(root), most: int32(most), weights: weights, cost: store[:len(nodes)], horizons: store[len(nodes):]}
}

const unreached = 1 << 30

// measure finds how many open nodes must join for each node to join, as far as the island can afford.
// It sees only what the trail held before the horizon. Spare is how many more may join; below 0, no node is ruled out.
func (p *reach) measure(s *Solver, horizon int32) {
	value, info, nodes, cost, spare, root := s.value, s.info, p.nodes, p.cost, p.most, p.root
	for n, lit := range nodes {
		cost[n] = unreached
		if value[lit] == yes && info[lit>>1].position < horizon {
			if spare--; p.weights != nil {
				spare -= int32(p.weights[n] - 1)
			}
			if root < 0 {
				root = int32(n)
			}
		}
	}
	p.spare, p.measured = spare, horizon
	if root < 0 {
		p.spare = -1
		return
	}
	level, later := append(p.level[:0], root), p.later[:0]
	cost[root] = 0
	for spent := int32(0); len(level) > 0 && spent <= spare; spent++ {
		for i := 0; i < len(level); i++ {
			for _, arc := range p.At(level[i]) {
				switch lit := nodes[arc.To]; {
				case cost[arc.To] != unreached:
				case value[lit] == unset || info[lit>>1].position >= horizon:
					cost[arc.To], later = spent+1, append(later, arc.To)
				case value[lit] == yes:
					cost[arc.To], level = spent, append(level, arc.To)
				}
			}
		}
		s.Work += 3 * int64(len(level))
		level, later = later, level[:0]
	}
	p.level, p.later = level, later
}

func (p *reach) Propagate(s *Solver) bool {
	p.measure(s, int32(len(s.trail)))
	for n, cost := range p.cost {
		if cost <= p.spare || p.spare < 0 || s.value[p.nodes[n]] == no {
			continue
		}
		p.horizons[n] = p.measured
		if !s.Imply(p.nodes[n]^1, n) {
			return false
		}
	}
	return true
}

// Explain blames the true nodes, and those false nodes through which the node might have been near enough.
func (p *reach) Explain(s *Solver, _ Lit, node int, causes []Lit) []Lit {
	// One run rules out many nodes, and they share a measure.
	if p.measured != p.horizons[node] {
		p.measure(s, p.horizons[node])
	}
	spare := p.spare
	for _, lit := range p.nodes {
		if s.Held(lit) {
			causes = append(causes, lit)
		}
	}
	// Walk back from the node, through false nodes too, for as long as a route could still be afforded.
	// A false node is needed only where the forward search comes close enough to join such a route.
	const walked = -1
	level, later := append(p.level[:0], int32(node)), p.later[:0]
	if !s.Held(p.nodes[node]) {
		spare--
	}
	p.back = append(p.back[:0], p.cost...)
	back := p.back
	back[node] = walked
	for ; len(level) > 0 && spare >= 0; spare-- {
		for i := 0; i < len(level); i++ {
			for _, arc := range p.At(level[i]) {
				lit := p.nodes[arc.To]
				switch {
				case back[arc.To] == walked:
					continue
				case s.Held(lit):
					level = append(level, arc.To)
				case s.Held(lit^1) && p.nearest(arc.To) < spare:
					causes = append(causes, lit^1)
				default:
					later = append(later, arc.To)
				}
				back[arc.To] = walked
			}
		}
		level, later = later, level[:0]
	}
	return causes
}

// nearest is the least cost among a node's neighbours.
func (p *reach) nearest(node int32) int32 {
	least := int32(unreached)
	for _, arc := range p.At(node) {
		least = min(least, p.cost[arc.To])
	}
	return least
}
