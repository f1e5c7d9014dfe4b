package engine

// Fragments are the components that a graph's true nodes and true edges make so far.
// Propagators that judge whole components scan them afresh on each run.
type Fragments struct {
	*Graph
	// Of is each node's fragment, or -1 for a node that is not true.
	Of []int32
	// All lists the fragments in the order of their first nodes.
	All []Fragment

	nodes []Lit
	order []int32
	// back is the arc from each node toward the first of its fragment, and depth how many of those it takes.
	back  []Arc
	depth []int32
}

// Fragment is one of the Fragments.
type Fragment struct {
	Nodes []int32
	// Closed says that it can grow no more.
	Closed bool
}

// NewFragments prepares to scan a graph.
func NewFragments(g *Graph, nodes []Lit) *Fragments {
	n := len(nodes)
	return &Fragments{Graph: g, Of: make([]int32, n), nodes: nodes, order: make([]int32, 0, n), back: make([]Arc, n), depth: make([]int32, n)}
}

// Triggers returns every literal that can change the fragments.
func (f *Fragments) Triggers() []Lit {
	lits := append(f.Lits(), f.nodes...)
	return append(lits, Negated(lits)...)
}

// Scan finds the fragments as they are now.
func (f *Fragments) Scan(s *Solver) { f.scan(s, yes) }

// ScanPossible finds them as they would be if all that is open were true. They then have fences, but no bonds.
func (f *Fragments) ScanPossible(s *Solver) { f.scan(s, unset) }

func (f *Fragments) scan(s *Solver, least int8) {
	value, of, order := s.value, f.Of, f.order[:0]
	for n := range of {
		of[n] = -1
	}
	f.All = f.All[:0]
	for first, lit := range f.nodes {
		if of[first] >= 0 || value[lit] < least {
			continue
		}
		id, start, closed := int32(len(f.All)), len(order), least == yes
		of[first], f.back[first], f.depth[first], order = id, Arc{}, 0, append(order, int32(first))
		for i := start; i < len(order); i++ {
			for _, arc := range f.At(order[i]) {
				if of[arc.To] < 0 && value[arc.Lit] >= least && value[f.nodes[arc.To]] >= least {
					of[arc.To], f.back[arc.To], f.depth[arc.To] = id, Arc{order[i], arc.Lit, arc.Edge}, f.depth[order[i]]+1
					order = append(order, arc.To)
				}
			}
		}
		for i := start; i < len(order) && closed; i++ {
			for _, arc := range f.At(order[i]) {
				closed = closed && (of[arc.To] == id || value[arc.Lit] == no || value[f.nodes[arc.To]] == no)
			}
		}
		f.All = append(f.All, Fragment{order[start:], closed})
	}
	s.Work += int64(len(of)/2 + 2*len(order))
}

// AppendBonds appends the true literals that hold a fragment together.
func (f *Fragments) AppendBonds(causes []Lit, fragment Fragment) []Lit {
	for _, node := range fragment.Nodes {
		causes = appendVariable(appendVariable(causes, f.nodes[node]), f.back[node].Lit)
	}
	return causes
}

// AppendFence appends the true literals that keep a fragment from the nodes round it.
func (f *Fragments) AppendFence(s *Solver, causes []Lit, fragment Fragment) []Lit {
	for _, node := range fragment.Nodes {
		for _, arc := range f.At(node) {
			switch {
			case f.Of[arc.To] == f.Of[node]:
			case s.value[arc.Lit] == no:
				causes = append(causes, arc.Lit^1)
			case s.value[f.nodes[arc.To]] == no:
				causes = append(causes, f.nodes[arc.To]^1)
			}
		}
	}
	return causes
}

// AppendOutline appends the true literals that make a closed fragment just what it is.
func (f *Fragments) AppendOutline(s *Solver, causes []Lit, fragment Fragment) []Lit {
	return f.AppendFence(s, f.AppendBonds(causes, fragment), fragment)
}

// AppendPath appends the true literals that join two nodes of one fragment.
func (f *Fragments) AppendPath(causes []Lit, a, b int32) []Lit {
	for a != b {
		if f.depth[a] < f.depth[b] {
			a, b = b, a
		}
		causes, a = appendVariable(appendVariable(causes, f.nodes[a]), f.back[a].Lit), f.back[a].To
	}
	return appendVariable(causes, f.nodes[a])
}

// ImplyByPath makes a literal true because two nodes are in one fragment. It returns false if the literal is false.
func (f *Fragments) ImplyByPath(s *Solver, a, b int32, lit Lit) bool {
	if s.value[lit] == yes {
		return true
	}
	s.scratch = f.AppendPath(s.scratch[:0], a, b)
	s.Work += int64(len(s.scratch))
	return s.ImplyBecause(s.scratch, lit)
}

func appendVariable(causes []Lit, lit Lit) []Lit {
	if lit == True {
		return causes
	}
	return append(causes, lit)
}
