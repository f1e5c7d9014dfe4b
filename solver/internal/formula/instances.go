package formula

// mostRecorded bounds the values that are kept of one statement's bindings.
const mostRecorded = 1 << 16

// instances are a statement's bindings on one board: the values of some slots of the frame, one binding after another.
type instances struct{ slots, values []int }

// EachInstance visits every binding of a statement. Those that depend only on the puzzle are worked out once,
// since a search has many answers checked.
func (e *Evaluator) EachInstance(s *Statement, visit func()) {
	if known, isKnown := e.instances[s]; isKnown {
		mark := e.Mark()
		for values := known.values; len(values) > 0; values = values[len(known.slots):] {
			for i, slot := range known.slots {
				e.Frame[slot] = values[i]
			}
			e.Spend(1)
			visit()
			e.Release(mark)
		}
		return
	}
	var made instances
	isFixed := fixedSlots(s.For, &made.slots) && len(made.slots) > 0
	e.Each(s.For, func() bool {
		if isFixed = isFixed && len(made.values) < mostRecorded; isFixed {
			for _, slot := range made.slots {
				made.values = append(made.values, e.Frame[slot])
			}
		}
		visit()
		return true
	})
	if isFixed {
		e.instances[s] = made
	}
}

// fixedSlots lists the slots that some clauses bind, and reports whether their values outlast an answer. A list does not.
func fixedSlots(clauses []Clause, slots *[]int) bool {
	varies := func(n *Node) bool { return n != nil && (n.Varies || n.Guesses) }
	for _, clause := range clauses {
		if varies(clause.Of) || varies(clause.While) || !fixedSlots(clause.Unpacked, slots) {
			return false
		}
		if v := clause.Variable; v != nil {
			if v.Type.Sort == List {
				return false
			}
			*slots = append(*slots, v.N)
		}
	}
	return true
}
