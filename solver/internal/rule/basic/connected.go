package basic

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("connected", rule.Nothing, "All {of} cells are connected.", &Connected{})
}

// Connected joins the cells of a class through their sides. None at all is connected.
type Connected struct {
	Of      board.Class `json:"of" doc:"The cells that must be connected."`
	Corners bool        `json:"corners,omitempty" doc:"Cells that touch at a corner are joined too."`
}

// Text implements rule.Worder.
func (r *Connected) Text() string {
	if r.Corners {
		return "All {of} cells are connected, through sides or corners."
	}
	return "All {of} cells are connected."
}

// Post implements rule.Rule.
func (r *Connected) Post(m *model.Model) {
	in := m.In(r.Of)
	m.Saying("connected")
	if r.Corners {
		m.Connected(KingsGraph(m.Grid), in)
		return
	}
	PostConnected(m, in)
}

// PostConnected requires some cells to be connected in every solution, in the best way that other rules' facts allow.
func PostConnected(m *model.Model, in model.Cells) {
	const easyWork = 10_000
	position := len(m.Facts.Connected)
	if m.Lemmas {
		m.Facts.Connected = append(m.Facts.Connected, in)
	}
	m.Informed(func() {
		rest := engine.Negated(in)
		if m.Lemmas && isPlane(m) {
			for _, later := range m.Facts.Connected[position+1:] {
				if m.SameCells(later, rest) {
					postTwoColours(m, in, later)
				} else if areTwoColours(m, in, later) {
					m.Later(easyWork, func() { postTwoColours(m, in, later) })
				}
			}
		}
		if isPlane(m) && m.AreApart(rest) {
			postDiagonalChains(m, rest)
			return
		}
		m.Connected(m.PlainGraph(), in)
		// The curve between two colours already keeps either from closing round the other.
		if m.Lemmas && !m.IsConnected(rest) {
			m.Later(easyWork, func() { m.Engine.AddWalls(m.Gate(), in, m.Rings()) })
		}
	})
}

// isPlane reports whether the board is at least two cells each way, with none blocked.
func isPlane(m *model.Model) bool {
	return min(m.Width, m.Height) >= 2 && !slices.Contains(m.In(board.AnyCell), model.False)
}

// KingsGraph joins the cells that touch, even at a corner.
func KingsGraph(g *board.Grid) *engine.Graph {
	edges := make([]engine.Edge, 0, 4*g.Size)
	for cell := range g.Size {
		for _, next := range g.Around(cell) {
			if next > cell {
				edges = append(edges, engine.Edge{From: int32(cell), To: int32(next)})
			}
		}
	}
	return engine.NewGraph(g.Size, edges)
}

// postDiagonalChains is a lemma: walls that never share a side cut the board exactly when a diagonal chain
// of them closes on itself or touches the rim twice. Unlike connectivity, that can be kept up incrementally.
func postDiagonalChains(m *model.Model, walls []model.Lit) {
	rim := int32(m.Size)
	edges := make([]engine.Edge, 0, 2*m.Size)
	for cell := range m.Size {
		if m.Engine.IsFalse(walls[cell]) {
			continue
		}
		for _, d := range [...]board.Direction{board.DownLeft, board.DownRight} {
			if next := m.Next(cell, d); next != board.None {
				edges = append(edges, engine.Edge{From: int32(cell), To: int32(next)})
			}
		}
		if m.OnRim(cell) {
			edges = append(edges, engine.Edge{From: int32(cell), To: rim})
		}
	}
	m.Forest(engine.NewGraph(m.Size+1, edges), append(walls, model.True))
}

// Check implements rule.Rule.
func (r *Connected) Check(a *board.Answer, fault rule.Fault) {
	if !r.Corners {
		FaultAllButLargest(a.Groups(r.Of), fault)
		return
	}
	var groups [][]int
	unseen := a.In(r.Of)
	for first := range unseen {
		if !unseen[first] {
			continue
		}
		group := []int{first}
		unseen[first] = false
		for i := 0; i < len(group); i++ {
			for _, next := range a.Around(group[i]) {
				if unseen[next] {
					unseen[next], group = false, append(group, next)
				}
			}
		}
		groups = append(groups, group)
	}
	FaultAllButLargest(groups, fault)
}

// FaultAllButLargest reports each group that should have been one with the largest.
func FaultAllButLargest(groups [][]int, fault rule.Fault) {
	largest := 0
	for i, group := range groups {
		if len(group) > len(groups[largest]) {
			largest = i
		}
	}
	for i, group := range groups {
		if i != largest {
			fault(group...)
		}
	}
}

// Publish implements model.Publisher.
func (r *Connected) Publish(_ *board.Board, facts *model.Facts) {
	if !r.Corners {
		facts.Add(model.Joined, string(r.Of))
	}
}
