package formula

import "slices"

// DependsOnlyOnItsList reports whether a comprehension reads no variable from outside, except in its first list.
func (n *Node) DependsOnlyOnItsList() bool {
	rest := *n
	rest.Clauses = slices.Clone(n.Clauses)
	rest.Clauses[0].Of = nil
	return isClosed(&rest, nil)
}

// isClosed reports whether a node binds each variable that it reads, or else that is among some slots.
func isClosed(n *Node, bound []int) bool {
	switch {
	case n == nil || n.Op == Cached:
		return true
	case n.Op == Variable:
		return slices.Contains(bound, n.N)
	case n.Op == Fold:
		bound = append(bound, n.N)
	}
	parts := slices.Clone(n.Args)
	for clauses := slices.Clone(n.Clauses); len(clauses) > 0; clauses = append(clauses[1:], clauses[0].Unpacked...) {
		if parts = append(parts, clauses[0].Of, clauses[0].While); clauses[0].Variable != nil {
			bound = append(bound, clauses[0].Variable.N)
		}
	}
	return !slices.ContainsFunc(parts, func(part *Node) bool { return !isClosed(part, bound) })
}

// Extreme returns what a max or a min compares, with 1 for a max and -1 for a min. For any other node it returns nil.
func (n *Node) Extreme() (item *Node, sign int) {
	if n.Op != Fold || !n.Args[1].IsConstant(None) || n.Args[0].Op != Apply {
		return nil, 0
	}
	switch step := n.Args[0]; step.Builtin.Name() {
	case "max of two":
		return step.Args[1], 1
	case "min of two":
		return step.Args[1], -1
	}
	return nil, 0
}
