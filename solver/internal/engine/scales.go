package engine

import "slices"

// Weight adds an amount, which is above 0, to a node while its literal is true.
type Weight struct {
	Lit    Lit
	Amount int
}

// Scales weigh each component of true nodes and true edges, for labels that say that it weighs at least so much.
type Scales struct {
	// joined are the components so far, and possible what those could grow to.
	joined, possible *Fragments
	weights          [][]Weight // by node
	// leasts rise, and each has a label.
	leasts []int
	labels [][]Lit
	handle Handle

	balances   []balance
	precedents Precedents

	// known is what each of the joined weighs so far, and most what each of the possible could.
	known, most []int
	causes      []Lit
}

// AddScales returns scales with no labels.
func (s *Solver) AddScales(g *Graph, nodes []Lit, weights [][]Weight) *Scales {
	p := &Scales{joined: NewFragments(g, nodes), possible: NewFragments(g, nodes), weights: weights}
	p.handle = s.Add(p, True, Slow, p.joined.Triggers(), p.triggers())
	return p
}

// triggers returns every literal that can change a node's weight.
func (p *Scales) triggers() (lits []Lit) {
	for _, weight := range slices.Concat(p.weights...) {
		lits = append(lits, weight.Lit, weight.Lit^1)
	}
	return lits
}

// Weighs reports whether the nodes have just these weights.
func (p *Scales) Weighs(weights [][]Weight) bool {
	return slices.EqualFunc(p.weights, weights, slices.Equal)
}

// Label says for each node that it is true, and its component weighs at least so much, which is above 0.
// Made is false if the label was there already.
func (p *Scales) Label(s *Solver, least int) (label []Lit, made bool) {
	at, isKnown := slices.BinarySearch(p.leasts, least)
	if isKnown {
		return p.labels[at], false
	}
	nodes, lesser := p.joined.nodes, p.joined.nodes
	if label = make([]Lit, len(nodes)); at > 0 {
		lesser = p.labels[at-1]
	}
	for node := range label {
		label[node] = s.NewVar()
		if s.AddClause(label[node]^1, lesser[node]); at < len(p.labels) {
			s.AddClause(p.labels[at][node]^1, label[node])
		}
	}
	for _, e := range p.joined.Edges {
		s.AddClause(label[e.From]^1, e.Lit^1, nodes[e.To]^1, label[e.To])
		s.AddClause(label[e.To]^1, e.Lit^1, nodes[e.From]^1, label[e.From])
	}
	p.leasts, p.labels = slices.Insert(p.leasts, at, least), slices.Insert(p.labels, at, label)
	s.Trigger(p.handle, label, Negated(label))
	return label, true
}

// Propagate implements Propagator.
func (p *Scales) Propagate(s *Solver) bool {
	if p.scan(s); !p.tip(s) {
		return false
	}
	for i, fragment := range p.joined.All {
		if !p.raise(s, fragment, p.known[i]) || len(fragment.Nodes) <= largestRestrained && !p.restrain(s, fragment, p.known[i]) {
			return false
		}
	}
	for i, part := range p.possible.All {
		if !p.lower(s, part, p.most[i]) {
			return false
		}
	}
	return true
}

func (p *Scales) scan(s *Solver) {
	p.joined.Scan(s)
	p.possible.ScanPossible(s)
	p.known, p.most = p.known[:0], p.most[:0]
	for _, fragment := range p.joined.All {
		p.known = append(p.known, p.weigh(s, fragment.Nodes, yes))
	}
	for _, part := range p.possible.All {
		p.most = append(p.most, p.weigh(s, part.Nodes, unset))
	}
}

// weigh adds up the weights of some nodes that are true, or with a value of unset, that are not false.
func (p *Scales) weigh(s *Solver, nodes []int32, least int8) (total int) {
	for _, node := range nodes {
		s.Work += int64(1 + len(p.weights[node])/2)
		for _, weight := range p.weights[node] {
			if s.value[weight.Lit] >= least {
				total += weight.Amount
			}
		}
	}
	return total
}

// rungAbove returns the position of the first label that a weight falls short of.
func (p *Scales) rungAbove(weight int) int {
	at, _ := slices.BinarySearch(p.leasts, weight+1)
	return at
}

// raise gives a fragment the labels that it has weight enough for.
func (p *Scales) raise(s *Solver, fragment Fragment, known int) bool {
	at, first := p.rungAbove(known)-1, fragment.Nodes[0]
	if at < 0 || s.value[p.labels[at][first]] == yes {
		return true
	}
	p.causes = p.appendWeight(s, p.causes[:0], first, p.leasts[at])
	return s.ImplyBecause(p.causes, p.labels[at][first])
}

// largestRestrained bounds the work of restrain, which gives a reason for each weight and link of a fragment.
const largestRestrained = 256

// restrain rules out each weight and link that would take a fragment up to a label that it lacks.
func (p *Scales) restrain(s *Solver, fragment Fragment, known int) bool {
	f, at := p.joined, p.rungAbove(known)
	for at < len(p.labels) && s.value[p.labels[at][fragment.Nodes[0]]] != no {
		at++
	}
	for i := 0; i < len(fragment.Nodes) && at < len(p.labels); i++ {
		node, ceiling := fragment.Nodes[i], p.leasts[at]
		forbid := func(lit Lit, amount int, causes []Lit) bool {
			p.causes = p.appendWeight(s, append(causes, p.labels[at][node]^1), node, ceiling-amount)
			return s.ImplyBecause(p.causes, lit^1)
		}
		if s.value[p.labels[at][node]] != no {
			continue // The clauses have yet to spread it.
		}
		for _, weight := range p.weights[node] {
			if s.value[weight.Lit] == unset && known+weight.Amount >= ceiling && !forbid(weight.Lit, weight.Amount, p.causes[:0]) {
				return false
			}
		}
		for _, arc := range f.At(node) {
			other := f.Of[arc.To]
			if other < 0 || other == f.Of[node] || s.value[arc.Lit] != unset || known+p.known[other] < ceiling ||
				len(f.All[other].Nodes) > largestRestrained {
				continue
			}
			if !forbid(arc.Lit, p.known[other], p.appendWeight(s, p.causes[:0], arc.To, p.known[other])) {
				return false
			}
		}
	}
	return true
}

// appendWeight appends true literals by which the fragment of a node weighs at least so much.
func (p *Scales) appendWeight(s *Solver, causes []Lit, node int32, least int) []Lit {
	const mostPaths = 32
	f := p.joined
	if least > mostPaths {
		return p.appendWhole(s, causes, f.All[f.Of[node]])
	}
	causes = appendVariable(causes, f.nodes[node])
	for _, other := range f.All[f.Of[node]].Nodes {
		before := least
		for _, weight := range p.weights[other] {
			if least > 0 && s.value[weight.Lit] == yes {
				causes, least = appendVariable(causes, weight.Lit), least-weight.Amount
			}
		}
		if least < before {
			causes = f.AppendPath(causes, other, node)
		}
	}
	s.Work += int64(len(causes))
	return causes
}

// appendWhole appends the true literals by which a fragment weighs all that it does so far.
func (p *Scales) appendWhole(s *Solver, causes []Lit, fragment Fragment) []Lit {
	return p.appendWeights(s, p.joined.AppendBonds(causes, fragment), fragment, yes)
}

// appendWeights appends the true literals that give some nodes' weights one value.
func (p *Scales) appendWeights(s *Solver, causes []Lit, fragment Fragment, value int8) []Lit {
	for _, node := range fragment.Nodes {
		for _, weight := range p.weights[node] {
			if s.value[weight.Lit] == value {
				causes = appendVariable(causes, weight.Lit.Is(value == yes))
			}
		}
	}
	s.Work += int64(len(causes))
	return causes
}

// lower takes from a part the labels that it could not reach, and makes true the weights that a label cannot do without.
func (p *Scales) lower(s *Solver, part Fragment, most int) bool {
	at, needed, need := p.rungAbove(most), 0, True
	var implied []Lit
	for _, node := range part.Nodes {
		if at < len(p.labels) && s.value[p.labels[at][node]] != no {
			implied = append(implied, p.labels[at][node]^1)
		}
		for needed < at && s.value[p.labels[needed][node]] == yes {
			need, needed = p.labels[needed][node], needed+1
		}
	}
	if len(implied) > 0 {
		return s.ImplyBecause(p.appendLack(s, p.causes[:0], part), implied...)
	}
	for i := 0; i < len(part.Nodes) && needed > 0; i++ {
		for _, weight := range p.weights[part.Nodes[i]] {
			if s.value[weight.Lit] == unset && most-weight.Amount < p.leasts[needed-1] {
				implied = append(implied, weight.Lit)
			}
		}
	}
	return len(implied) == 0 || s.ImplyBecause(p.appendLack(s, append(p.causes[:0], need), part), implied...)
}

// appendLack appends the true literals that keep a part from weighing more.
func (p *Scales) appendLack(s *Solver, causes []Lit, part Fragment) []Lit {
	return p.appendWeights(s, p.possible.AppendFence(s, causes, part), part, no)
}
