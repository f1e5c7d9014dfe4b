package compile

import (
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// territory is the part of a network that some starts can reach. Its edges are between a node for each of its cells,
// and then a root, which is joined to each start.
type territory struct {
	cells []int
	edges []engine.Edge
}

// rooted returns the territory as a graph, and a label for each of its nodes.
func (t territory) rooted(label model.Cells) (*engine.Graph, []model.Lit) {
	return engine.NewGraph(len(t.cells)+1, t.edges), append(label.Pick(t.cells), model.True)
}

// stake finds the territory of groups that have at most so many cells, all among those that are allowed.
func (c *Compiler) stake(w *network, starts, allowed model.Cells, most int) territory {
	t, node := territory{cells: c.inReach(w, starts, allowed, most)}, make([]int32, c.Size) // one more than each cell's node
	for i, cell := range t.cells {
		node[cell] = int32(i + 1)
	}
	for i, cell := range t.cells {
		for _, arc := range w.graph.At(int32(cell)) {
			if node[arc.To] > int32(i+1) && !c.m.Engine.IsFalse(arc.Lit) {
				t.edges = append(t.edges, engine.Edge{From: int32(i), To: node[arc.To] - 1, Lit: arc.Lit})
			}
		}
	}
	for i, cell := range t.cells {
		if starts[cell] != model.False {
			t.edges = append(t.edges, engine.Edge{From: int32(i), To: int32(len(t.cells)), Lit: starts[cell]})
		}
	}
	return t
}

// inReach lists the cells of such a territory, nearest first. A way to a cell can be no longer than the largest group of any cell on it.
func (c *Compiler) inReach(w *network, starts, allowed model.Cells, most int) (cells []int) {
	type way struct{ cell, size, most int }
	e, loosest := c.m.Engine, make([]int, c.Size)
	var ways []way
	take := func(cell, size, most int) {
		if most = min(most, w.largest[cell]); size <= most && most > loosest[cell] && !e.IsFalse(allowed[cell]) {
			if loosest[cell] == 0 {
				cells = append(cells, cell)
			}
			loosest[cell], ways = most, append(ways, way{cell, size, most})
		}
	}
	for cell, start := range starts {
		if start != model.False {
			take(cell, 1, most)
		}
	}
	for i := 0; i < len(ways); i++ { //nolint:intrange // The list grows as it is read.
		c.Spend(1)
		for _, arc := range w.graph.At(int32(ways[i].cell)) {
			if !e.IsFalse(arc.Lit) {
				take(int(arc.To), ways[i].size+1, ways[i].most)
			}
		}
	}
	return cells
}
