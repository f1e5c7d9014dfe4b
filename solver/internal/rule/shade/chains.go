package shade

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("chain-size", rule.Nothing,
		"Each {clue} is {of}, and counts the {of} cells that are chained to it corner to corner, its own included.", &ChainSize{})
}

// ChainSize is Aquapelago's rule. A chain is a group that is connected through corners alone.
type ChainSize struct {
	Of   board.Class `json:"of" doc:"The cells that make up chains."`
	Clue board.Kind  `json:"clue" at:"cell" value:"number" doc:"The kind of clue. One with no number says nothing."`
}

var diagonals = everyDirection[4:]

// Post implements rule.Rule. Each clue gets a helper for each cell that its chain could reach.
func (r *ChainSize) Post(m *model.Model) {
	in := m.In(r.Of)
	nodeOf := make([]int32, m.Size) // one more than a cell's place among those in reach
	for _, clue := range m.CluesOf(r.Clue) {
		if clue.Number == board.None {
			continue
		}
		cells, steps, chained := []int{clue.Cell}, []int{1}, []model.Lit{m.New()}
		var edges []engine.Edge
		m.WhyClue(clue, "the chain of {clue} takes in the {of} cells at its corners").Weighs(model.Tacit)
		nodeOf[clue.Cell] = 1
		for i := 0; i < len(cells); i++ {
			m.Implies(chained[i], in[cells[i]])
			for _, d := range diagonals {
				next, joins := m.Next(cells[i], d), model.False
				if m.Engine.IsFalse(in.At(next)) {
					continue
				}
				if nodeOf[next] == 0 && steps[i] < clue.Number {
					cells, steps, chained = append(cells, next), append(steps, steps[i]+1), append(chained, m.New())
					nodeOf[next] = int32(len(cells))
				}
				if node := nodeOf[next] - 1; node >= 0 {
					if joins = chained[node]; node > int32(i) {
						edges = append(edges, engine.Edge{From: int32(i), To: node})
					}
				}
				m.Clause(chained[i].Not(), in[next].Not(), joins)
			}
		}
		m.Clause(chained[0])
		m.WhyClue(clue, "the chain of {clue} has just that many cells").Breaks("the chain of {clue} cannot come out at its length")
		m.Island(engine.NewGraph(len(cells), edges), chained, 0, clue.Number, clue.Number)
		for _, cell := range cells {
			nodeOf[cell] = 0
		}
	}
}

// Check implements rule.Rule.
func (r *ChainSize) Check(a *board.Answer, fault rule.Fault) {
	unseen, sizes := a.In(r.Of), make([]int, a.Size)
	var chain []int
	for _, clue := range a.CluesOf(r.Clue) {
		if chain = chain[:0]; unseen[clue.Cell] {
			unseen[clue.Cell], chain = false, append(chain, clue.Cell)
		}
		for i := 0; i < len(chain); i++ {
			for _, d := range diagonals {
				if next := a.Next(chain[i], d); unseen.Has(next) {
					unseen[next], chain = false, append(chain, next)
				}
			}
		}
		for _, cell := range chain {
			sizes[cell] = len(chain)
		}
		if clue.Number != board.None && sizes[clue.Cell] != clue.Number || clue.Number == 0 {
			fault(clue.Cell)
		}
	}
}
