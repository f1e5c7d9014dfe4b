package engine

// Edge joins two nodes of a graph whenever its literal is true.
type Edge struct {
	From, To int32
	Lit      Lit
}

// Arc is an edge seen from one of its nodes.
type Arc struct {
	To   int32
	Lit  Lit
	Edge int32
}

// Graph lists the arcs at each node in one flat array.
type Graph struct {
	Edges []Edge
	Arcs  []Arc
	// The arcs of node n are Arcs[Start[n]:Start[n+1]].
	Start []int32
}

// NewGraph indexes edges between nodes numbered from 0.
func NewGraph(nodes int, edges []Edge) *Graph {
	start := make([]int32, nodes+2)
	for _, e := range edges {
		start[e.From+2]++
		start[e.To+2]++
	}
	for n := range nodes {
		start[n+2] += start[n+1]
	}
	arcs := make([]Arc, 2*len(edges))
	for i, e := range edges {
		arcs[start[e.From+1]] = Arc{e.To, e.Lit, int32(i)}
		start[e.From+1]++
		arcs[start[e.To+1]] = Arc{e.From, e.Lit, int32(i)}
		start[e.To+1]++
	}
	return &Graph{edges, arcs, start[:nodes+1]}
}

// At returns the arcs that leave a node.
func (g *Graph) At(node int32) []Arc { return g.Arcs[g.Start[node]:g.Start[node+1]] }

// Nodes counts the nodes.
func (g *Graph) Nodes() int { return len(g.Start) - 1 }

// Lits returns the edges' literals.
func (g *Graph) Lits() []Lit {
	lits := make([]Lit, len(g.Edges))
	for i, e := range g.Edges {
		lits[i] = e.Lit
	}
	return lits
}
