package engine

import "slices"

// sized bounds the size of every component. It looks only round the literals that have just changed,
// and no further than a component could stretch, so its cost does not grow with the graph.
type sized struct {
	*Graph
	nodes       []Lit
	least, most int
	feed        *Feed

	// Each of these holds, for a node, the clock's reading when it was last reached by a walk, found in a
	// fragment, and found to have room enough. The last two hold good for the run that began at since.
	reached, examined, roomy []int64
	clock, since             int64

	part   []int32
	exits  []exit
	causes []Lit
}

// exit is an open literal that would add a node to a fragment.
type exit struct {
	link Lit
	to   int32
}

// AddSized requires, whenever gate is true, that each component of true nodes and true edges has from least
// to most nodes. A true edge other than the constant True also makes its two nodes equal.
func (s *Solver) AddSized(gate Lit, g *Graph, nodes []Lit, least, most int) {
	var edges []Lit
	for _, e := range g.Edges {
		if e.Lit != True {
			s.AddClauseIf(gate, []Lit{e.Lit ^ 1, nodes[e.From] ^ 1, nodes[e.To]})
			s.AddClauseIf(gate, []Lit{e.Lit ^ 1, nodes[e.From], nodes[e.To] ^ 1})
			if edges == nil {
				edges = g.Lits()
			}
		}
	}
	n := len(nodes)
	// The constants at the start make the first run look at every node.
	events := slices.Concat(make([]Lit, n), nodes, Negated(nodes), edges, Negated(edges))
	stamps := make([]int64, 3*n)
	s.Add(&sized{
		Graph: g, nodes: nodes, least: least, most: most, feed: s.NewFeed(events),
		reached: stamps[:n], examined: stamps[n : 2*n], roomy: stamps[2*n:],
	}, gate, Fast, events[n:])
}

func (p *sized) Propagate(s *Solver) bool {
	p.clock++
	p.since = p.clock
	n := int32(len(p.nodes))
	for _, event := range p.feed.Fresh(s) {
		switch {
		case event < 2*n:
			if !p.look(s, event%n) {
				return false
			}
		case event < 3*n:
			for _, arc := range p.At(event - 2*n) {
				if p.least > 1 && s.value[arc.Lit] != no && !p.look(s, arc.To) {
					return false
				}
			}
		default:
			if e := p.Edges[int(event-3*n)%len(p.Edges)]; !p.look(s, e.From) || !p.look(s, e.To) {
				return false
			}
		}
	}
	return true
}

// look draws what follows for the component of one node.
func (p *sized) look(s *Solver, node int32) bool {
	switch state := s.value[p.nodes[node]]; {
	case state == no:
		return true
	case state == yes:
		return p.examine(s, node)
	case p.roomy[node] >= p.since:
		return true
	case p.cramped(s, node, False):
		for _, inside := range p.part {
			if !s.ImplyBecause(p.causes, p.nodes[inside]^1) {
				return false
			}
		}
		return true
	}
	member := int32(-1)
	for _, near := range p.part {
		if p.roomy[near] = p.clock; member < 0 && s.value[p.nodes[near]] == yes {
			member = near
		}
	}
	return member < 0 || p.examine(s, member)
}

// examine closes the exits of a node's fragment that would make it too large, and takes those that it cannot do without.
func (p *sized) examine(s *Solver, node int32) bool {
	const mostExitsTried = 4
	if p.examined[node] >= p.since {
		return true
	}
	p.clock++
	p.part, p.causes, p.exits = p.part[:0], append(p.causes[:0], p.nodes[node]), p.exits[:0]
	if p.overflows(s, node) {
		return s.ImplyBecause(p.causes, False)
	}
	size, bonds, exits := len(p.part), len(p.causes), p.exits
	for _, inside := range p.part {
		p.examined[inside] = p.clock
	}
	open := 0
	for _, way := range exits {
		if p.reached[way.to] == p.clock || s.value[way.link] != unset {
			continue
		}
		if p.overflows(s, way.to) {
			s.ImplyBecause(p.causes, way.link^1)
		} else {
			exits[open] = way
			open++
		}
		for _, beyond := range p.part[size:] {
			p.reached[beyond] = 0
		}
		p.part, p.causes = p.part[:size], p.causes[:bonds]
	}
	if size >= p.least {
		return true
	}
	if p.cramped(s, node, False) {
		return s.ImplyBecause(p.causes, p.nodes[node]^1)
	}
	for i := 0; i < open && open <= mostExitsTried; i++ {
		if link := exits[i].link; s.value[link] == unset && p.cramped(s, node, link) {
			s.ImplyBecause(append(p.causes, p.nodes[node]), link)
		}
	}
	return true
}

// overflows adds a node to the part, with all that is bound to it, and reports whether that makes too many.
// It adds the bonds to the causes, and the open ways out to the exits.
func (p *sized) overflows(s *Solver, from int32) bool {
	value, next := s.value, len(p.part)
	p.reached[from], p.part = p.clock, append(p.part, from)
	for ; next < len(p.part) && len(p.part) <= p.most; next++ {
		s.Work += 2
		for _, arc := range p.At(p.part[next]) {
			switch node := p.nodes[arc.To]; {
			case p.reached[arc.To] == p.clock || value[node] == no || value[arc.Lit] == no:
			case value[arc.Lit] == unset:
				p.exits = append(p.exits, exit{arc.Lit, arc.To})
			case value[node] == unset && arc.Lit == True:
				p.exits = append(p.exits, exit{node, arc.To})
			case len(p.part) <= p.most:
				if arc.Lit != True {
					node = arc.Lit
				}
				p.reached[arc.To], p.part, p.causes = p.clock, append(p.part, arc.To), append(p.causes, node)
			}
		}
	}
	return len(p.part) > p.most
}

// cramped reports whether a node could reach too few others, were one more literal false.
// If so, the part is all that it could reach, and the causes are what hems that in.
func (p *sized) cramped(s *Solver, from int32, shut Lit) bool {
	p.clock++
	value, nodes, reached, clock := s.value, p.nodes, p.reached, p.clock
	part := append(p.part[:0], from)
	reached[from] = clock
	for i := 0; i < len(part) && len(part) < p.least; i++ {
		for _, arc := range p.At(part[i]) {
			if node := nodes[arc.To]; reached[arc.To] != clock && value[node] != no && value[arc.Lit] != no && node != shut && arc.Lit != shut {
				reached[arc.To], part = clock, append(part, arc.To)
			}
		}
	}
	s.Work += int64(len(part))
	if p.part = part; len(part) >= p.least {
		return false
	}
	p.causes = p.causes[:0]
	for _, inside := range part {
		for _, arc := range p.At(inside) {
			switch {
			case reached[arc.To] == clock:
			case value[arc.Lit] == no:
				p.causes = append(p.causes, arc.Lit^1)
			case value[nodes[arc.To]] == no:
				p.causes = append(p.causes, nodes[arc.To]^1)
			}
		}
	}
	return true
}
