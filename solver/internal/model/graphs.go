package model

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
)

// CellGraph returns the cells as nodes, with an edge across each inner side.
// Joined gives each edge's literal; if it is nil, all are present.
func (m *Model) CellGraph(joined func(cell int, d board.Direction) Lit) *engine.Graph {
	edges := make([]engine.Edge, 0, 2*m.Size)
	for cell := range m.Size {
		for _, d := range [...]board.Direction{board.Right, board.Down} {
			next, lit := m.Next(cell, d), True
			if next != board.None && joined != nil {
				lit = joined(cell, d)
			}
			if next != board.None && !m.Engine.IsFalse(lit) {
				edges = append(edges, engine.Edge{From: int32(cell), To: int32(next), Lit: lit})
			}
		}
	}
	return engine.NewGraph(m.Size, edges)
}

// Subgraph returns some cells as nodes, numbered by their position, with an edge wherever two share a side.
func (m *Model) Subgraph(cells []int) *engine.Graph {
	position := m.Shared("subgraph positions", func() any { return make([]int32, m.Size) }).([]int32)
	edges := make([]engine.Edge, 0, 2*len(cells))
	for i, cell := range cells {
		for _, next := range m.Neighbours(cell) {
			if position[next] != 0 {
				edges = append(edges, engine.Edge{From: position[next] - 1, To: int32(i), Lit: True})
			}
		}
		position[cell] = int32(i + 1)
	}
	for _, cell := range cells {
		position[cell] = 0
	}
	return engine.NewGraph(len(cells), edges)
}

// DrawnGraph returns the board's Lines or Borders, with each edge present when it is drawn.
func (m *Model) DrawnGraph(g *board.Graph) *engine.Graph {
	edges := make([]engine.Edge, 0, len(g.Edges))
	for _, e := range g.Edges {
		if lit := m.Drawn(e.Slot); !m.Engine.IsFalse(lit) {
			edges = append(edges, engine.Edge{From: int32(e.From), To: int32(e.To), Lit: lit})
		}
	}
	return engine.NewGraph(len(g.Meeting), edges)
}

// UnpartedGraph is CellGraph with an edge wherever no border is drawn.
func (m *Model) UnpartedGraph() *engine.Graph {
	return m.CellGraph(func(cell int, d board.Direction) Lit { return m.Drawn(m.Border(cell, d)).Not() })
}

// PlainGraph is CellGraph with every edge present. It is shared.
func (m *Model) PlainGraph() *engine.Graph {
	return m.Shared("plain graph", func() any { return m.CellGraph(nil) }).(*engine.Graph)
}

// Rings lists the cells round each cell, as the engine's AddWalls takes them. It is shared.
func (m *Model) Rings() []int32 {
	return m.Shared("rings", func() any {
		rings := make([]int32, 0, engine.RingSize*m.Size)
		for cell := range m.Size {
			for _, d := range [...]board.Direction{
				board.UpLeft, board.Up, board.UpRight, board.Right, board.DownRight, board.Down, board.DownLeft, board.Left,
			} {
				near := m.Next(cell, d)
				if near == board.None {
					near = m.Size
				}
				rings = append(rings, int32(near))
			}
		}
		return rings
	}).([]int32)
}
