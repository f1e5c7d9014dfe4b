package engine

// connected keeps the true nodes in one component, and that component above a size.
// One depth-first search finds what is cut off, and the cut nodes and bridges that must be used.
type connected struct {
	*Graph
	nodes []Lit
	root  int32 // a node that is always true, or -1
	least int32

	visits []visit
	stack  []int32
	// witness holds, for each cut node and then each bridge, a true node beyond it, or -1 if size alone needs it.
	witness []int32
	side    []uint8
}

type visit struct {
	order, low int32
	arc        int32 // the next arc to try
	parentEdge int32
	size       int32 // of the subtree
	hanging    int32 // the nodes that can be reached only through this one
	witness    int32 // a true node in the subtree, or -1
}

// AddConnected requires, whenever gate is true, that the nodes whose literals are true are connected
// through true nodes and true edges.
func (s *Solver) AddConnected(gate Lit, g *Graph, nodes []Lit) { s.addConnected(gate, g, nodes, -1, 0) }

func (s *Solver) addConnected(gate Lit, g *Graph, nodes []Lit, root, least int) {
	p := &connected{
		Graph: g, nodes: nodes, root: int32(root), least: int32(least), visits: make([]visit, len(nodes)),
		stack: make([]int32, 0, len(nodes)), witness: make([]int32, len(nodes)+len(g.Edges)), side: make([]uint8, len(nodes)),
	}
	var cuts []Lit
	for _, e := range g.Edges {
		if e.Lit != True {
			cuts = append(cuts, e.Lit^1)
		}
	}
	s.Add(p, gate, Slow, nodes, Negated(nodes), cuts)
}

// A note is a node or, after those, an edge, which must be used; or the complement of a node that is cut off;
// or tooSmall.
const tooSmall = -1 << 30

func (p *connected) Propagate(s *Solver) bool {
	value, root := s.value, p.root
	for n := 0; root < 0; n++ {
		if n == len(p.nodes) {
			return true
		}
		if value[p.nodes[n]] == yes {
			root = int32(n)
		}
	}
	if !p.search(s, root) {
		return false
	}
	visits := p.visits
	reached := visits[root].size
	if reached < p.least {
		return s.Imply(False, tooSmall)
	}
	for n, lit := range p.nodes {
		if visits[n].order == 0 && value[lit] != no && !s.Imply(lit^1, ^n) {
			return false
		}
	}
	if p.least > 1 {
		for n, lit := range p.nodes {
			if value[lit] == unset && visits[n].order != 0 && reached-1-visits[n].hanging < p.least {
				p.witness[n] = -1
				s.Imply(lit, n)
			}
		}
	}
	return true
}

// search numbers what the root can reach, and implies each cut node and bridge that has a true node beyond it.
func (p *connected) search(s *Solver, root int32) bool {
	value, nodes, visits, arcs, start := s.value, p.nodes, p.visits, p.Arcs, p.Start
	clear(visits)
	visits[root] = visit{order: 1, low: 1, arc: start[root], parentEdge: -1, size: 1, witness: -1}
	stack, count := append(p.stack[:0], root), int32(1)
descend:
	for {
		node := stack[len(stack)-1]
		here := &visits[node]
		for i, end := here.arc, start[node+1]; i < end; i++ {
			arc := &arcs[i]
			if value[arc.Lit] == no || arc.Edge == here.parentEdge {
				continue
			}
			if order := visits[arc.To].order; order != 0 {
				here.low = min(here.low, order)
			} else if state := value[nodes[arc.To]]; state != no {
				count++
				next := &visits[arc.To]
				next.order, next.low, next.arc, next.parentEdge, next.size, next.witness = count, count, start[arc.To], arc.Edge, 1, -1
				if state == yes {
					next.witness = arc.To
				}
				here.arc, stack = i+1, append(stack, arc.To)
				continue descend
			}
		}
		if stack = stack[:len(stack)-1]; len(stack) == 0 {
			s.Work += 3*int64(count) + int64(len(nodes)/2)
			return true
		}
		above := stack[len(stack)-1]
		parent := &visits[above]
		parent.low, parent.size = min(parent.low, here.low), parent.size+here.size
		if here.low >= parent.order {
			parent.hanging += here.size
			if here.witness >= 0 && !p.useCut(s, above, here, here.low > parent.order) {
				return false
			}
		}
		if parent.witness < 0 {
			parent.witness = here.witness
		}
	}
}

func (p *connected) useCut(s *Solver, node int32, beyond *visit, isBridge bool) bool {
	if lit := p.nodes[node]; s.value[lit] != yes {
		p.witness[node] = beyond.witness
		if !s.Imply(lit, int(node)) {
			return false
		}
	}
	if lit := p.Edges[beyond.parentEdge].Lit; isBridge && s.value[lit] != yes {
		note := len(p.nodes) + int(beyond.parentEdge)
		p.witness[note] = beyond.witness
		return s.Imply(lit, note)
	}
	return true
}

// The sides of a cut.
const (
	unsided = iota
	inside
	fence
	outside
)

// Explain returns a minimal cut: the false nodes and edges that touch both the part that is cut off and the rest.
func (p *connected) Explain(s *Solver, _ Lit, note int, causes []Lit) []Lit {
	from, avoided := p.root, int32(-1)
	switch {
	case note == tooSmall:
	case note < 0:
		from = int32(^note)
	default:
		if avoided = int32(note); p.witness[note] >= 0 {
			from = p.witness[note]
			causes = append(causes, p.nodes[from])
		}
	}
	clear(p.side)
	part := p.enclose(s, from, avoided)
	if from == p.root {
		return p.appendFence(s, part, avoided, causes)
	}
	other := p.root
	if other < 0 {
		for n, lit := range p.nodes {
			if p.side[n] == unsided && s.Held(lit) && (other < 0 || s.Position(lit) < s.Position(p.nodes[other])) {
				other = int32(n)
			}
		}
	}
	return p.appendCut(s, other, avoided, append(causes, p.nodes[other]))
}

// enclose marks what could be reached from a node without the avoided node or edge, and the false nodes round it.
func (p *connected) enclose(s *Solver, from, avoided int32) []int32 {
	side, avoidedEdge := p.side, avoided-int32(len(p.nodes))
	// The search may be under way on p.stack when a conflict is explained, but it ends there.
	part := append(p.stack[:0], from)
	side[from] = inside
	for i := 0; i < len(part); i++ {
		for _, arc := range p.At(part[i]) {
			switch {
			case side[arc.To] != unsided || arc.Edge == avoidedEdge || s.Held(arc.Lit^1):
			case arc.To == avoided || s.Held(p.nodes[arc.To]^1):
				side[arc.To] = fence
			default:
				side[arc.To], part = inside, append(part, arc.To)
			}
		}
	}
	s.Work += 3 * int64(len(part))
	return part
}

func (p *connected) appendFence(s *Solver, part []int32, avoided int32, causes []Lit) []Lit {
	for _, node := range part {
		for _, arc := range p.At(node) {
			switch {
			case p.side[arc.To] == inside || arc.To == avoided:
			case p.side[arc.To] == fence:
				causes = append(causes, p.nodes[arc.To]^1)
			case s.Held(arc.Lit ^ 1):
				causes = append(causes, arc.Lit^1)
			}
		}
	}
	return causes
}

// appendCut walks from the other side as if nothing else were false, and takes what stops it.
func (p *connected) appendCut(s *Solver, from, avoided int32, causes []Lit) []Lit {
	side, avoidedEdge := p.side, avoided-int32(len(p.nodes))
	rest := append(p.stack[:0], from)
	side[from] = outside
	for i := 0; i < len(rest); i++ {
		for _, arc := range p.At(rest[i]) {
			switch side[arc.To] {
			case unsided:
				if lit := p.nodes[arc.To]; s.value[lit] != no || s.info[lit>>1].level > 0 {
					side[arc.To], rest = outside, append(rest, arc.To)
				}
			case fence:
				if side[arc.To] = outside; arc.To != avoided {
					causes = append(causes, p.nodes[arc.To]^1)
				}
			case inside:
				if arc.Edge != avoidedEdge {
					causes = append(causes, arc.Lit^1)
				}
			}
		}
	}
	s.Work += 3 * int64(len(rest))
	return causes
}
