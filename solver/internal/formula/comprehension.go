package formula

import (
	"slices"
	"strings"
)

// DependsOnlyOnItsList reports whether a comprehension reads no variable from outside, except in its first list.
func (n *Node) DependsOnlyOnItsList() bool {
	rest := *n
	rest.Clauses = slices.Clone(n.Clauses)
	rest.Clauses[0].Of = nil
	return isClosed(&rest, nil)
}

// Needed returns a statement's clauses without any at the end that only name one thing, which neither it nor some other
// formulas read. Those are there for a hint to cite.
func (s *Statement) Needed(others []*Node) []Clause {
	clauses, readers := s.For, &Node{Op: Items, Args: append([]*Node{s.Holds}, others...)}
	for len(clauses) > 0 {
		last := clauses[len(clauses)-1]
		if last.Form != ForClause || last.Of.Bare().Op != Items || len(last.Of.Bare().Args) != 1 || last.While != nil || last.Unpacked != nil || reads(readers, last.Variable.N) {
			break
		}
		clauses = clauses[:len(clauses)-1]
	}
	return clauses
}

// reads reports whether a node has the variable of some slot.
func reads(n *Node, slot int) bool {
	return n != nil && (n.Op == Variable && n.N == slot || slices.ContainsFunc(n.Args, func(arg *Node) bool { return reads(arg, slot) }) ||
		slices.ContainsFunc(n.Clauses, func(c Clause) bool { return reads(c.Of, slot) || reads(c.While, slot) }))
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

// Folding says whether a node is the "min", "max" or "product" of a list, and of what. For any other it returns "".
func (n *Node) Folding() (name string, item *Node) {
	if n.Op != Fold {
		return "", nil
	}
	if name = n.Args[0].Pairing(); name == "" || !n.Args[1].IsConstant(startOf(name)) {
		return "", nil
	}
	return name, n.Args[0].Args[1]
}

// Pairing is Folding for the step that joins two numbers.
func (n *Node) Pairing() string {
	if n.Op == Apply {
		if name, isOfTwo := strings.CutSuffix(n.Builtin.Name(), ofTwo); isOfTwo {
			return name
		}
	}
	return ""
}
