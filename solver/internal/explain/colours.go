package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// A loop gives the plane two colours, inside and outside, so any round trip crosses it an even number of times.

// faces are the areas between the edges that a loop may take: the cells if it runs along borders, and the corners if
// it runs through cells. The last face is all that lies round the board.
type faces struct {
	*position
	graph *board.Graph
	// passes has the instance for each node, which says that the loop neither ends nor branches there.
	passes []int
	// crossings lists for each face the edges on its outline that are decided.
	crossings [][]int
}

// largestEnclosed is the most nodes that a round trip may enclose, and a player still follow it.
const largestEnclosed = 40

// twoColours finds the shortest round trip that decides an edge, by itself or with a clue.
func (p *position) twoColours() *deduction {
	f := p.faces()
	if f == nil {
		return nil
	}
	var best *deduction
	var trip, open []int
	consider := func(from, to int, edges []int, tag int) {
		p.breathe()
		way := f.wayBetween(from, to)
		if len(way)+len(edges) <= len(board.Sides) || best != nil && len(way)+2*len(edges) >= len(trip)+2*len(open) {
			return
		}
		if d := f.propose(way, edges, tag); d != nil {
			best, trip, open = d, way, edges
		}
	}
	for _, edge := range f.graph.Edges {
		if from, to := f.sidesOfEdge(edge.Slot); p.Engine.IsOpen(p.Is(edge.Slot, 0)) {
			consider(from, to, []int{edge.Slot}, board.None)
		}
	}
	for tag := range p.Tags {
		cell, sides := f.openSides(tag)
		for i := 1; i < len(sides) && p.Engine.Breathe(); i++ {
			for _, other := range sides[:i] {
				consider(f.beyond(sides[i], cell), f.beyond(other, cell), []int{sides[i], other}, tag)
			}
		}
	}
	if best == nil || !p.confirm(best) {
		return nil
	}
	f.tell(best, trip, open)
	return best
}

func (p *position) faces() *faces {
	f := &faces{position: p}
	for i := range p.Tags {
		switch tag := &p.Tags[i]; {
		case tag.Key == "loop.corner" && f.graph != &p.Lines:
			f.graph, f.passes = &p.Borders, append(f.passes, i)
		case tag.Key == "loop.passes" && f.graph != &p.Borders && p.Layout.Lines == "sides":
			f.graph, f.passes = &p.Lines, append(f.passes, i)
		}
	}
	if f.graph == nil {
		return nil
	}
	f.crossings = make([][]int, p.Size+1)
	for _, edge := range f.graph.Edges {
		if one, other := f.sidesOfEdge(edge.Slot); !p.Engine.IsOpen(p.Is(edge.Slot, 0)) {
			f.crossings[one], f.crossings[other] = append(f.crossings[one], edge.Slot), append(f.crossings[other], edge.Slot)
		}
	}
	return f
}

// sidesOfEdge returns the two faces that an edge parts. A corner has the number of the cell to its top left.
func (f *faces) sidesOfEdge(slot int) (one, other int) {
	one, other = f.CellsOf(slot)
	if f.IsLine(slot) {
		back := board.Up
		if other != one+1 || f.Width == 1 {
			back = board.Left
		}
		if other = f.Next(one, back); f.Next(one, board.DownRight) == board.None {
			one = board.None
		}
	}
	face := func(cell int) int {
		if cell == board.None {
			return f.Size
		}
		return cell
	}
	return face(one), face(other)
}

func (f *faces) beyond(slot, face int) int {
	one, other := f.sidesOfEdge(slot)
	return one + other - face
}

// openSides returns the open borders of an instance that counts those of one clue's cell.
func (f *faces) openSides(index int) (cell int, sides []int) {
	tag := &f.Tags[index]
	if len(tag.Clues) != 1 || !f.areSidesOf(&f.Clues[tag.Clues[0]], tag.Slots) || f.graph != &f.Borders {
		return board.None, nil
	}
	return f.Clues[tag.Clues[0]].Cell, except(tag.Slots, func(slot int) bool { return !f.Engine.IsOpen(f.Is(slot, 0)) })
}

// wayBetween returns the decided edges that the shortest way crosses from one face to another, or nil.
func (f *faces) wayBetween(from, to int) (way []int) {
	if len(f.crossings[from]) == 0 || len(f.crossings[to]) == 0 {
		return nil
	}
	cameBy := make([]int, len(f.crossings))
	for queue := []int{to}; len(queue) > 0 && cameBy[from] == 0; queue = queue[1:] {
		f.Engine.Work += int64(len(f.crossings[queue[0]]))
		for _, slot := range f.crossings[queue[0]] {
			if next := f.beyond(slot, queue[0]); cameBy[next] == 0 && next != to {
				cameBy[next], queue = slot, append(queue, next)
			}
		}
	}
	for face := from; cameBy[face] != 0; face = f.beyond(cameBy[face], face) {
		way = append(way, cameBy[face])
	}
	return way
}

func (f *faces) countDrawn(slots []int) (drawn int) {
	for _, slot := range slots {
		if f.Engine.IsFalse(f.Is(slot, 0)) {
			drawn++
		}
	}
	return drawn
}

// enclosed returns the nodes on the smaller side of a round trip that crosses some edges.
func (f *faces) enclosed(trip []int) (smaller []int) {
	first := f.graph.Edges[0].Slot
	for _, start := range [...]int{f.graph.Edges[trip[0]-first].From, f.graph.Edges[trip[0]-first].To} {
		nodes := []int{start}
		for i := 0; i < len(nodes) && len(nodes) <= largestEnclosed; i++ {
			for _, slot := range f.graph.Meeting[nodes[i]] {
				if edge := f.graph.Edges[slot-first]; !slices.Contains(trip, slot) {
					nodes = include(nodes, edge.From+edge.To-nodes[i])
				}
			}
		}
		if len(nodes) <= largestEnclosed && (smaller == nil || len(nodes) < len(smaller)) {
			smaller = nodes
		}
	}
	return smaller
}

// propose closes a way with one open edge, or with two sides of the clue of an instance. The loop has an even number of
// edges at each enclosed node, and so on their outline. That is the proof, which a search could only give case by case.
func (f *faces) propose(way, open []int, tag int) *deduction {
	isOdd := f.countDrawn(way)%2 == 1
	d := &deduction{concludes: []model.Lit{f.Is(open[0], 0).Is(!isOdd)}, needsNoSearch: true}
	if tag != board.None {
		d.extra = 1
		f.agree(d, tag, f.Is(open[0], 0), f.Is(open[1], 0).Is(!isOdd))
	}
	if len(d.concludes) == 0 {
		return nil
	}
	trip := slices.Concat(way, open)
	nodes := f.enclosed(trip)
	if slices.ContainsFunc(trip, func(slot int) bool {
		edge := f.graph.Edges[slot-f.graph.Edges[0].Slot]
		return slices.Contains(nodes, edge.From) == slices.Contains(nodes, edge.To)
	}) {
		return nil
	}
	for _, node := range nodes {
		d.tags = append(d.tags, f.passes[node])
	}
	for _, slot := range way {
		d.premises = f.appendSettled(d.premises, f.Values(slot))
	}
	return d
}

// agree has a deduction conclude what an instance decides of its slots, whether two literals are both true or both false.
func (f *faces) agree(d *deduction, tag int, one, other model.Lit) {
	e, why := f.Engine, &argument{tags: []int{tag}}
	d.concludes = nil
	for _, slot := range f.Tags[tag].Slots {
		d.concludes, d.premises = f.appendOpen(d.concludes, slot), f.appendSettled(d.premises, f.Values(slot))
	}
	level := e.Level()
	for _, truth := range [...]bool{true, false} {
		if e.Glance(f.Tags[tag].Lit, one.Is(truth), other.Is(truth)) {
			d.concludes = slices.DeleteFunc(d.concludes, func(lit model.Lit) bool { return !e.IsTrue(lit) })
			f.absorb(why, f.follow(d.concludes, f.known, unlimited))
		} else {
			f.absorb(why, f.follow(e.Conflict(), f.known, unlimited))
		}
		e.Backtrack(level)
	}
	d.tags, d.slots = why.tags, why.slots
}

func (f *faces) tell(d *deduction, way, open []int) {
	drawn := f.countDrawn(way)
	d.name, d.look = wording.Say("colours.name", wording.If(f.graph == &f.Borders)), slices.Concat(way, open)
	d.nudge = wording.Say("colours.nudge", f.cellAt(open[0]))
	if f.graph == &f.Lines {
		cells := slices.DeleteFunc(f.enclosed(d.look), f.IsHole)
		slices.Sort(cells)
		d.look, d.text = cells, wording.Say("colours.area", f.x.placeList(cells), wording.N(drawn), wording.If(drawn > 0), wording.If(drawn%2 == 1), f.so(d))
		return
	}
	// The way starts on the side of its first edge that its second does not touch.
	one, other := f.sidesOfEdge(way[0])
	if next, after := f.sidesOfEdge(way[1]); one == next || one == after {
		one = other
	}
	var names []string
	for _, slot := range way {
		names, one = append(names, f.faceName(one)), f.beyond(slot, one)
	}
	d.text = wording.Say("colours.way", names[0], f.faceName(one), shortList(names[1:]), wording.N(drawn), wording.If(drawn > 0), wording.If(drawn%2 == 1))
	if len(open) == 1 {
		d.text += " " + wording.Say("so", f.so(d))
		return
	}
	d.text += " " + wording.Say("colours.clue", f.statement(d.tags[0]), f.so(d))
}

func (f *faces) faceName(face int) string {
	if face == f.Size {
		return wording.Say("colours.outside")
	}
	return f.Name(face).String()
}
