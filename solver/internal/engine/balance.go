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
	p.precedents.Forget()
	for i := 0; i < len(p.balances) && s.Breathe(); i++ {
		b := &p.balances[i]
		if other := b.heavy.Scales; other != p && other != scanned {
			scanned = other
			other.scan(s)
		}
		s.Work += 2
		lightKnown, lightMost := b.light.bounds()
		heavyKnown, heavyMost := b.heavy.bounds()
		holds, fragment := true, p.joined.Of[b.light.Node]
		switch state := s.value[b.lit]; {
		case state != yes && lightMost < heavyKnown:
			holds = p.decide(s, b, True, b.heavy, b.light)
		case state == no:
		case b.heavy.Scales == p && fragment >= 0 && fragment == p.joined.Of[b.heavy.Node]:
			holds = p.joined.ImplyByPath(s, b.light.Node, b.heavy.Node, b.lit^1)
		case lightKnown >= heavyMost:
			holds = p.decide(s, b, False, b.light, b.heavy)
		}
		if !holds {
			return false
		}
	}
	return true
}

// decide gives a balance a verdict, because one of its loads weighs what it does so far, and the other no more than it could.
func (p *Scales) decide(s *Solver, b *balance, verdict Lit, full, bounded Load) bool {
	fragment, part := full.Scales.joined.Of[full.Node], bounded.Scales.possible.Of[bounded.Node]
	if part < 0 {
		part = ^bounded.Node
	}
	_, holds := p.precedents.Decide(s, b.lit, Case{fragment, part, 2*int32(b.heavy.Scales.handle) + int32(verdict)}, func() (Lit, []Lit) {
		if of := bounded.Scales; part >= 0 {
			p.causes = of.appendLack(s, p.causes[:0], of.possible.All[part])
		} else {
			p.causes = append(p.causes[:0], of.possible.nodes[bounded.Node]^1)
		}
		if fragment >= 0 {
			p.causes = full.Scales.appendWhole(s, p.causes, full.Scales.joined.All[fragment])
		}
		return verdict, p.causes
	})
	return holds
}
