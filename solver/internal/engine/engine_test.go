package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/inkling-solver/inkling/internal/testkit/seeded"
	"github.com/inkling-solver/inkling/solver/internal/engine"
)

// formula is a solver with the same constraints kept as plain predicates.
type formula struct {
	*engine.Solver
	t     *rapid.T
	vars  []engine.Lit
	holds []func(truth) bool
}

// truth is one assignment: bit v is the value of variable v.
type truth uint

func (a truth) of(lit engine.Lit) bool { return (a|1)>>lit.Var()&1 == 1 == (lit&1 == 0) }

func newFormula(t *rapid.T) *formula {
	f := &formula{Solver: engine.New(), t: t}
	for range rapid.IntRange(3, 10).Draw(t, "variables") {
		f.vars = append(f.vars, f.NewVar())
	}
	for range rapid.IntRange(0, 5).Draw(t, "clauses") {
		clause := f.lits(1, 4)
		f.AddClause(clause...)
		f.require(engine.True, func(a truth) bool { return count(a, clause) > 0 })
	}
	return f
}

func (f *formula) lit() engine.Lit {
	if rapid.IntRange(0, 11).Draw(f.t, "constant") == 11 {
		return engine.True.Is(rapid.Bool().Draw(f.t, "sign"))
	}
	return rapid.SampledFrom(f.vars).Draw(f.t, "variable").Is(rapid.Bool().Draw(f.t, "sign"))
}

func (f *formula) lits(least, most int) []engine.Lit {
	lits := make([]engine.Lit, rapid.IntRange(least, most).Draw(f.t, "length"))
	for i := range lits {
		lits[i] = f.lit()
	}
	return lits
}

func (f *formula) gate() engine.Lit {
	if rapid.Bool().Draw(f.t, "gated") {
		return f.lit()
	}
	return engine.True
}

func (f *formula) graph(nodes int, edgeLit func() engine.Lit) *engine.Graph {
	var edges []engine.Edge
	for to := range int32(nodes) {
		for from := range to {
			if rapid.IntRange(0, 4).Draw(f.t, "edge") < 2 {
				edges = append(edges, engine.Edge{From: from, To: to, Lit: edgeLit()})
			}
		}
	}
	return engine.NewGraph(nodes, edges)
}

func (f *formula) require(gate engine.Lit, holds func(truth) bool) {
	f.holds = append(f.holds, func(a truth) bool { return !a.of(gate) || holds(a) })
}

// tie makes a helper, which has some meaning, equal to a literal.
func (f *formula) tie(helper engine.Lit, means func(truth) bool) {
	lit := f.lit()
	f.AddClause(helper.Not(), lit)
	f.AddClause(helper, lit.Not())
	f.require(engine.True, func(a truth) bool { return a.of(lit) == means(a) })
}

// scales gives the nodes random weights, and returns too what a node's component weighs.
func (f *formula) scales(g *engine.Graph, nodes []engine.Lit) (*engine.Scales, func(truth, int32) int) {
	weights := make([][]engine.Weight, len(nodes))
	for node := range weights {
		for _, lit := range f.lits(0, 2) {
			weights[node] = append(weights[node], engine.Weight{Lit: lit, Amount: rapid.IntRange(1, 3).Draw(f.t, "amount")})
		}
	}
	return f.AddScales(g, nodes, weights), func(a truth, node int32) (total int) {
		for member := range component(a, g, among(a, nodes), node) {
			for _, weight := range weights[member] {
				total += weight.Amount * count(a, []engine.Lit{weight.Lit})
			}
		}
		return total * count(a, nodes[node:node+1])
	}
}

func (f *formula) solutions(assumed []engine.Lit) map[truth]bool {
	found := map[truth]bool{}
next:
	for a := truth(0); a < 2<<len(f.vars); a += 2 {
		for _, holds := range f.holds {
			if !holds(a) {
				continue next
			}
		}
		if count(a, assumed) == len(assumed) {
			found[a] = true
		}
	}
	return found
}

// agree checks cores under random assumptions, and then that the search lists exactly the solutions.
func (f *formula) agree() {
	for range 3 {
		assumed := f.lits(0, 4)
		satisfiable := len(f.solutions(assumed)) > 0
		require.Equal(f.t, satisfiable, f.Solve(assumed...) == engine.Satisfied)
		if !satisfiable {
			require.Subset(f.t, assumed, f.Core())
			require.Empty(f.t, f.solutions(f.Core()))
		}
	}
	found := map[truth]bool{}
	for f.Solve() == engine.Satisfied {
		var a truth
		var other []engine.Lit
		for _, v := range f.vars {
			if other = append(other, v.Is(!f.IsTrue(v))); f.IsTrue(v) {
				a |= 1 << v.Var()
			}
		}
		require.False(f.t, found[a], "found twice")
		found[a] = true
		f.AddClause(other...)
	}
	require.Equal(f.t, f.solutions(nil), found)
	f.Release()
}

func count(a truth, lits []engine.Lit) (n int) {
	for _, lit := range lits {
		if a.of(lit) {
			n++
		}
	}
	return n
}

// shape counts the true nodes, the true edges between them, and their components.
func shape(a truth, g *engine.Graph, present func(node int32) bool) (nodes, edges, components int) {
	label := make([]int32, g.Nodes())
	for n := range int32(len(label)) {
		if label[n] = n; present(n) {
			nodes++
		}
	}
	components = nodes
	for _, e := range g.Edges {
		if !a.of(e.Lit) || !present(e.From) || !present(e.To) {
			continue
		}
		edges++
		if from, to := label[e.From], label[e.To]; from != to {
			components--
			for n := range label {
				if label[n] == from {
					label[n] = to
				}
			}
		}
	}
	return nodes, edges, components
}

// component returns the nodes that true edges and present nodes lead to from one.
func component(a truth, g *engine.Graph, present func(node int32) bool, from int32) map[int32]bool {
	found := map[int32]bool{from: true}
	for range g.Nodes() {
		for _, e := range g.Edges {
			if a.of(e.Lit) && present(e.From) && present(e.To) && found[e.From] != found[e.To] {
				found[e.From], found[e.To] = true, true
			}
		}
	}
	return found
}

func always() engine.Lit { return engine.True }

func among(a truth, nodes []engine.Lit) func(int32) bool {
	return func(n int32) bool { return a.of(nodes[n]) }
}

var constraints = map[string]func(f *formula){
	"at most one": func(f *formula) {
		lits := f.lits(0, 6)
		f.AddAtMostOne(lits)
		f.require(engine.True, func(a truth) bool { return count(a, lits) <= 1 })
	},
	"cardinality": func(f *formula) {
		gate, lits, bound := f.gate(), f.lits(0, 10), rapid.IntRange(-1, 6).Draw(f.t, "bound")
		f.AddAtMost(gate, lits, nil, bound)
		f.require(gate, func(a truth) bool { return count(a, lits) <= bound })
	},
	"linear": func(f *formula) {
		gate, lits, bound := f.gate(), f.lits(0, 8), rapid.IntRange(-4, 12).Draw(f.t, "bound")
		weights := rapid.SliceOfN(rapid.IntRange(-3, 6), len(lits), len(lits)).Draw(f.t, "weights")
		f.AddAtMost(gate, lits, weights, bound)
		f.require(gate, func(a truth) bool {
			sum := 0
			for i := range lits {
				sum += weights[i] * count(a, lits[i:i+1])
			}
			return sum <= bound
		})
	},
	"connected": func(f *formula) {
		gate, nodes := f.gate(), f.lits(1, 9)
		g := f.graph(len(nodes), f.gate)
		f.AddConnected(gate, g, nodes)
		f.require(gate, func(a truth) bool {
			_, _, components := shape(a, g, among(a, nodes))
			return components <= 1
		})
	},
	"island": func(f *formula) {
		gate, nodes := f.gate(), f.lits(1, 10)
		g, least := f.graph(len(nodes), always), rapid.IntRange(1, 5).Draw(f.t, "least")
		most := least + rapid.IntRange(0, 2).Draw(f.t, "spread")
		var weights []int
		if rapid.Bool().Draw(f.t, "weighted") {
			weights, most = rapid.SliceOfN(rapid.IntRange(1, 3), len(nodes), len(nodes)).Draw(f.t, "weights"), most+3
		}
		f.AddIsland(gate, g, nodes, weights, 0, least, most)
		f.require(gate, func(a truth) bool {
			size, _, components := shape(a, g, among(a, nodes))
			weight := size
			for i, each := range weights {
				weight += (each - 1) * count(a, nodes[i:i+1])
			}
			return a.of(nodes[0]) && components == 1 && size >= least && weight <= most
		})
	},
	"reach": func(f *formula) {
		gate, nodes, most := f.gate(), f.lits(1, 10), rapid.IntRange(0, 5).Draw(f.t, "most")
		g := f.graph(len(nodes), always)
		f.AddReach(gate, g, nodes, most)
		f.AddConnected(gate, g, nodes)
		f.AddAtMost(gate, nodes, nil, most)
		f.require(gate, func(a truth) bool {
			size, _, components := shape(a, g, among(a, nodes))
			return components <= 1 && size <= most
		})
	},
	"sized": func(f *formula) {
		gate, nodes := f.gate(), f.lits(1, 9)
		g, least := f.graph(len(nodes), f.gate), rapid.IntRange(1, 4).Draw(f.t, "least")
		most := least + rapid.IntRange(0, 2).Draw(f.t, "spread")
		f.AddSized(gate, g, nodes, least, most)
		f.require(gate, func(a truth) bool {
			for _, e := range g.Edges {
				if e.Lit != engine.True && a.of(e.Lit) && a.of(nodes[e.From]) != a.of(nodes[e.To]) {
					return false
				}
			}
			for n := range int32(len(nodes)) {
				if size := len(component(a, g, among(a, nodes), n)); a.of(nodes[n]) && (size < least || size > most) {
					return false
				}
			}
			return true
		})
	},
	"scales": func(f *formula) {
		nodes := f.lits(1, 8)
		scales, weigh := f.scales(f.graph(len(nodes), f.gate), nodes)
		for _, least := range rapid.SliceOfN(rapid.IntRange(1, 7), 1, 3).Draw(f.t, "leasts") {
			label, _ := scales.Label(f.Solver, least)
			node := rapid.IntRange(0, len(nodes)-1).Draw(f.t, "node")
			f.tie(label[node], func(a truth) bool { return weigh(a, int32(node)) >= least })
		}
	},
	"balances": func(f *formula) {
		nodes := f.lits(1, 6)
		g := f.graph(len(nodes), f.gate)
		var scales [3]*engine.Scales
		var weigh [3]func(truth, int32) int
		for i := range scales {
			scales[i], weigh[i] = f.scales(g, nodes)
		}
		for range rapid.IntRange(1, 3).Draw(f.t, "balances") {
			on, at := rapid.SliceOfN(rapid.IntRange(0, 2), 2, 2).Draw(f.t, "scales"), rapid.SliceOfN(rapid.Int32Range(0, int32(len(nodes)-1)), 2, 2).Draw(f.t, "nodes")
			lighter := f.Lighter(engine.Load{Scales: scales[on[0]], Node: at[0]}, engine.Load{Scales: scales[on[1]], Node: at[1]})
			f.tie(lighter, func(a truth) bool { return weigh[on[0]](a, at[0]) < weigh[on[1]](a, at[1]) })
		}
	},
	"joins": func(f *formula) {
		gate, nodes := f.gate(), f.lits(3, 8)
		g := f.graph(len(nodes), f.gate)
		joins := f.AddJoins(gate, g, nodes)
		for _, pair := range f.graph(len(nodes), f.lit).Edges {
			joins.Add(f.Solver, pair)
			f.require(gate, func(a truth) bool {
				return a.of(pair.Lit) == (a.of(nodes[pair.From]) && component(a, g, among(a, nodes), pair.From)[pair.To])
			})
		}
	},
	"forest": func(f *formula) {
		gate, nodes := f.gate(), f.lits(1, 9)
		g := f.graph(len(nodes), always)
		f.AddForest(gate, g, nodes)
		f.require(gate, func(a truth) bool {
			size, edges, components := shape(a, g, among(a, nodes))
			return edges == size-components
		})
	},
	"paths": func(f *formula) {
		gate, inner := f.gate(), f.graph(rapid.IntRange(2, 6).Draw(f.t, "nodes"), f.lit)
		edges, colours := inner.Edges, make([]int32, inner.Nodes())
		for _, node := range rapid.SliceOfN(rapid.Int32Range(0, int32(inner.Nodes()-1)), 0, 4).Draw(f.t, "coloured") {
			edges = append(edges, engine.Edge{From: node, To: int32(len(colours)), Lit: f.gate()})
			colours = append(colours, rapid.Int32Range(1, 3).Draw(f.t, "colour"))
		}
		g, all := engine.NewGraph(len(colours), edges), func(int32) bool { return true }
		f.AddPaths(gate, g, colours)
		f.require(gate, func(a truth) bool {
			for n, colour := range colours {
				degree := 0
				for _, arc := range g.At(int32(n)) {
					degree += count(a, []engine.Lit{arc.Lit})
				}
				for other := range component(a, g, all, int32(n)) {
					if degree > 2 || colour != 0 && colours[other] != 0 && colours[other] != colour {
						return false
					}
				}
			}
			size, edges, components := shape(a, g, all)
			return edges == size-components
		})
	},
	"no subloop": func(f *formula) {
		gate, g := f.gate(), f.graph(rapid.IntRange(3, 8).Draw(f.t, "nodes"), f.lit)
		f.AddNoSubloop(gate, g)
		f.require(gate, func(a truth) bool {
			degree := make([]int, g.Nodes())
			for n := range int32(len(degree)) {
				for _, arc := range g.At(n) {
					degree[n] += count(a, []engine.Lit{arc.Lit})
				}
				if degree[n] > 2 {
					return false
				}
			}
			size, edges, components := shape(a, g, func(n int32) bool { return degree[n] > 0 })
			return edges == size-components || components == 1
		})
	},
}

func TestEachConstraintAgreesWithBruteForce(t *testing.T) {
	for name, add := range constraints {
		t.Run(name, func(t *testing.T) {
			seeded.Check(t, 600, func(t *rapid.T) {
				f := newFormula(t)
				for range rapid.IntRange(1, 2).Draw(t, "constraints") {
					add(f)
				}
				f.agree()
			})
		})
	}
}

// pigeons is unsatisfiable, and hard enough to need restarts and forgetting.
func pigeons(holes int) *engine.Solver {
	s := engine.New()
	inHole := make([][]engine.Lit, holes)
	for range holes + 1 {
		var choices []engine.Lit
		for hole := range inHole {
			choices = append(choices, s.NewVar())
			inHole[hole] = append(inHole[hole], choices[hole])
		}
		s.AddClause(choices...)
	}
	for _, lits := range inHole {
		s.AddAtMostOne(lits)
	}
	return s
}

func TestAPausedSearchResumesToTheSameEnd(t *testing.T) {
	s, pauses := pigeons(8), 0
	status := s.SolveWithin(100_000, nil)
	for ; status == engine.Paused; pauses++ {
		status = s.SolveWithin(100_000, nil)
	}
	require.Equal(t, engine.Refuted, status)
	require.Greater(t, pauses, 3)
	require.Greater(t, s.Conflicts, int64(4000), "too easy to reach forgetting")
}

func TestPollStopsTheSearch(t *testing.T) {
	s, polls := pigeons(12), 0
	s.Poll = func() bool {
		polls++
		return polls < 3
	}
	require.Equal(t, engine.Paused, s.Solve())
	require.Equal(t, 3, polls)
}

// refusal allows nothing, but takes a breath before it says so.
type refusal struct{}

func (refusal) Propagate(s *engine.Solver) bool {
	s.Work += 1_000_000
	return !s.Breathe() || s.ImplyBecause(nil, engine.False)
}

func TestAPropagatorThatIsStoppedShortConfirmsNothing(t *testing.T) {
	s := engine.New()
	s.Add(refusal{}, engine.True, engine.Final)
	s.Poll = func() bool { return false }
	require.Equal(t, engine.Paused, s.Solve())
	s.Poll = nil
	require.Equal(t, engine.Refuted, s.Solve())
}
