package engine

// Load is what the component of a node weighs on some scales. A false node's is 0.
type Load struct {
	Scales *Scales
	Node   int32
}

// balance is a literal that says that one load is less than another.
type balance struct {
	light, heavy Load
	lit          Lit
}

// Lighter says that one load is less than another, on scales of the same graph. It needs no label for each weight.
func (s *Solver) Lighter(light, heavy Load) Lit {
	p, lit := light.Scales, s.NewVar()
	if heavy.Scales != p && (len(p.balances) == 0 || p.balances[len(p.balances)-1].heavy.Scales != heavy.Scales) {
		s.Trigger(p.handle, heavy.Scales.triggers())
	}
	p.balances = append(p.balances, balance{light, heavy, lit})
	s.Trigger(p.handle, []Lit{lit, lit ^ 1})
	return lit
}

// bounds returns what a load is so far, and the most that it could be, as of the last scan.
func (l Load) bounds() (known, most int) {
	p := l.Scales
	if fragment := p.joined.Of[l.Node]; fragment >= 0 {
		known = p.known[fragment]
	}
	if part := p.possible.Of[l.Node]; part >= 0 {
		most = p.most[part]
	}
	return known, most
}

// tip decides each balance whose loads are far enough apart.
func (p *Scales) tip(s *Solver) bool {
	var scanned *Scales
	s.Work += int64(2 * len(p.balances))
	for _, b := range p.balances {
		if other := b.heavy.Scales; other != p && other != scanned {
			scanned = other
			other.scan(s)
		}
		lightKnown, lightMost := b.light.bounds()
		heavyKnown, heavyMost := b.heavy.bounds()
		holds, fragment := true, p.joined.Of[b.light.Node]
		switch state := s.value[b.lit]; {
		case state != yes && lightMost < heavyKnown:
			holds = s.ImplyBecause(outweighing(s, b.heavy, b.light, lightMost+1), b.lit)
		case state == no:
		case lightKnown >= heavyMost:
			holds = s.ImplyBecause(outweighing(s, b.light, b.heavy, heavyMost), b.lit^1)
		case b.heavy.Scales == p && fragment >= 0 && fragment == p.joined.Of[b.heavy.Node]:
			p.causes = p.joined.AppendPath(p.causes[:0], b.light.Node, b.heavy.Node)
			holds = s.ImplyBecause(p.causes, b.lit^1)
		}
		if !holds {
			return false
		}
	}
	return true
}

// outweighing returns the true literals by which one load is at least so much, and another no more than it could be.
func outweighing(s *Solver, heavy, light Load, least int) []Lit {
	p := light.Scales
	if part := p.possible.Of[light.Node]; part >= 0 {
		p.appendLack(s, p.possible.All[part], True)
	} else {
		p.causes = append(p.causes[:0], p.possible.nodes[light.Node]^1)
	}
	if least > 0 {
		p.causes = heavy.Scales.appendWeight(s, p.causes, heavy.Node, least)
	}
	return p.causes
}
