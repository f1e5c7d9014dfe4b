package engine

// loop lets the true edges close into a cycle only if that cycle is all of them.
// It keeps the far end of each segment, so that an edge costs constant time.
type loop struct {
	*Graph
	feed *Feed
	// far is, for the end of a segment, its other end; for an untouched node, itself; and otherwise passed.
	far    Ints
	length Ints // of the segment, at its ends
	tally  Ints
	drawn  []int32 // the true edges, oldest first
	onPath []bool
}

const passed = -1

// The elements of tally.
const (
	drawnCount = iota
	lastEnd    // an end of the segment that grew last
	tallies
)

// AddNoSubloop requires, whenever gate is true, that the true edges do not branch, and that any cycle
// among them is the whole of them. With even degrees, that makes one loop or none.
func (s *Solver) AddNoSubloop(gate Lit, g *Graph) {
	lits := g.Lits()
	p := &loop{
		Graph: g, feed: s.NewFeed(lits), far: s.NewInts(g.Nodes()), length: s.NewInts(g.Nodes()), tally: s.NewInts(tallies),
		drawn: make([]int32, len(lits)), onPath: make([]bool, len(lits)),
	}
	for node := range p.far.At {
		p.far.At[node] = int32(node)
	}
	s.Add(p, gate, Fast, lits)
}

func (p *loop) Propagate(s *Solver) bool {
	fresh := p.feed.Fresh(s)
	far, length, count := p.far.At, p.length.At, p.tally.At[drawnCount]
	total := count + int32(len(fresh))
	copy(p.drawn[count:], fresh)
	s.Set(p.tally, drawnCount, total)
	// A segment that was alone could still have closed; with a second one it cannot.
	if count > 0 && length[p.tally.At[lastEnd]] == count {
		p.keepOpen(s, p.tally.At[lastEnd], total)
	}
	for _, index := range fresh {
		e := p.Edges[index]
		a, b := far[e.From], far[e.To]
		switch {
		case a == passed:
			return p.failBranch(s, e.From)
		case b == passed:
			return p.failBranch(s, e.To)
		case a == e.To:
			s.Set(p.far, a, passed)
			s.Set(p.far, b, passed)
			return p.closeAt(s, index)
		}
		joined := length[e.From] + length[e.To] + 1
		if a != e.From {
			s.Set(p.far, e.From, passed)
		}
		if b != e.To {
			s.Set(p.far, e.To, passed)
		}
		s.Set(p.far, a, b)
		s.Set(p.far, b, a)
		s.Set(p.length, a, joined)
		s.Set(p.length, b, joined)
		s.Set(p.tally, lastEnd, a)
		p.keepOpen(s, a, total)
	}
	return true
}

// keepOpen rules out the edge that would close a segment, unless the segment is everything.
func (p *loop) keepOpen(s *Solver, end, total int32) {
	other := p.far.At[end]
	if other == passed || p.length.At[end] == total {
		return
	}
	for _, arc := range p.At(end) {
		if arc.To == other && s.value[arc.Lit] == unset && p.isEnd(s, end) && p.isEnd(s, other) {
			s.Imply(arc.Lit^1, int(arc.Edge))
		}
	}
}

// isEnd is false for a node whose second edge is true but not yet read from the feed.
func (p *loop) isEnd(s *Solver, node int32) bool {
	degree := 0
	for _, arc := range p.At(node) {
		if s.value[arc.Lit] == yes {
			degree++
		}
	}
	return degree == 1
}

func (p *loop) failBranch(s *Solver, node int32) bool {
	var causes []Lit
	for _, arc := range p.At(node) {
		if s.value[arc.Lit] == yes {
			causes = append(causes, arc.Lit)
		}
	}
	return s.ImplyBecause(causes, False)
}

// closeAt rules out every edge that is not on the cycle through a true edge.
func (p *loop) closeAt(s *Solver, closing int32) bool {
	s.horizon = int32(len(s.trail))
	causes, _ := p.trace(s, closing, []Lit{p.Edges[closing].Lit})
	var others []Lit
	for i, e := range p.Edges {
		if !p.onPath[i] && s.value[e.Lit] != no {
			others = append(others, e.Lit^1)
		}
	}
	return s.ImplyBecause(causes, others...)
}

// trace appends the edges that lead from one end of an edge round to the other, and marks all in onPath.
// If it meets a branch on the way, it appends that instead, which is reason enough for anything.
func (p *loop) trace(s *Solver, closing int32, causes []Lit) (_ []Lit, branched bool) {
	clear(p.onPath)
	p.onPath[closing] = true
	start := len(causes)
	for node, via := p.Edges[closing].From, closing; node != p.Edges[closing].To; {
		onward := Arc{Edge: -1}
		for _, arc := range p.At(node) {
			if arc.Edge == via || !s.Held(arc.Lit) {
				continue
			}
			if onward.Edge >= 0 {
				clear(p.onPath)
				return append(causes[:start], p.Edges[via].Lit, onward.Lit, arc.Lit), true
			}
			onward = arc
		}
		node, via, p.onPath[onward.Edge], causes = onward.To, onward.Edge, true, append(causes, onward.Lit)
	}
	s.Work += 2 * int64(len(causes)-start)
	return causes, false
}

// Explain gives the segment that the edge would close, and the oldest true edge elsewhere.
func (p *loop) Explain(s *Solver, _ Lit, closing int, causes []Lit) []Lit {
	causes, branched := p.trace(s, int32(closing), causes)
	for i := 0; !branched; i++ {
		if edge := p.drawn[i]; !p.onPath[edge] {
			return append(causes, p.Edges[edge].Lit)
		}
	}
	return causes
}
