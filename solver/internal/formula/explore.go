package formula

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// explore works out connected, group and distance, by a search outward from the starts.
func (e *Evaluator) explore(n *Node) int {
	through := n.Args[min(1, len(n.Args)-1)]
	var starts []int
	if n.Op != Connected {
		starts = e.Items(e.Value(n.Args[0]))
	}
	if n.Op == Group && len(starts) == 1 && starts[0] > None && through.Op == Cached && !through.Guesses && e.Seen == nil {
		return e.List(e.groupThrough(through, starts[0]))
	}
	nodes, ways := e.ways(through.Type.Item.Sort, e.Items(e.Value(through)))
	if n.Op == Connected {
		starts = nodes[:min(1, len(nodes))]
	}
	steps := e.stepsFrom(starts, ways, through.Type.Item.Sort == Side)
	switch n.Op {
	case Connected:
		return truthOf(!slices.ContainsFunc(nodes, func(cell int) bool { return steps[cell] == None }))
	case Group:
		return e.gather(e.Size, func(cell int) int { return [...]int{cell, None}[truthOf(steps[cell] == None)] })
	}
	if end := e.Value(n.Args[2]); end > None {
		return steps[end]
	}
	return None
}

// groups is a list of cells or sides as ways, with the groups that have been found in it, by cell.
type groups struct {
	ways []uint16
	of   [][]int
}

// groupThrough returns a cell's group through a list that is worked out once. Each group is searched for only once.
func (e *Evaluator) groupThrough(through *Node, start int) []int {
	sort, known := through.Type.Item.Sort, e.groups[through.N]
	if known == nil {
		known = &groups{of: make([][]int, e.Size)}
		_, known.ways = e.ways(sort, e.Items(e.Value(through)))
		if e.groups == nil {
			e.groups = map[int]*groups{}
		}
		e.groups[through.N] = known
	}
	if known.of[start] != nil || sort != Side && known.ways[start] < member {
		return known.of[start]
	}
	group := []int{start}
	known.of[start] = group
	for i := 0; i < len(group); i++ {
		for _, d := range board.Compass {
			if next := e.onward(known.ways, group[i], d); next != board.None && known.of[next] == nil {
				known.of[next], group = group, append(group, next)
			}
		}
	}
	slices.Sort(group)
	for _, cell := range group {
		known.of[cell] = group
	}
	return group
}

// onward returns the cell that a way leads to, or board.None.
func (e *Evaluator) onward(ways []uint16, cell int, d board.Direction) int {
	if next := e.Next(cell, d); ways[cell]>>d&1 == 1 && next != board.None && ways[next] >= member {
		return next
	}
	return board.None
}

// member is the bit of a cell's ways that says that it is in the list. The bits below are its directions.
const member = 1 << sidesOfCell

// ways returns the cells of a list of cells or sides, and for each cell a bit for each way that leads on from it.
func (e *Evaluator) ways(sort Sort, places []int) (nodes []int, ways []uint16) {
	e.Spend(e.Size + len(places))
	ways = make([]uint16, e.Size)
	for _, place := range places {
		if place <= None {
			continue
		}
		if sort != Side {
			nodes, ways[place] = append(nodes, place), member|1<<len(board.Sides)-1
		} else if first, second := e.Ends(place); e.present(first) != None && e.present(second) != None {
			d := board.Direction(place % sidesOfCell)
			nodes = append(nodes, first, second)
			ways[first] |= member | 1<<d
			ways[second] |= member | 1<<d.Opposite()
		}
	}
	return nodes, ways
}

func (e *Evaluator) stepsFrom(starts []int, ways []uint16, startsAnywhere bool) []int {
	steps := slices.Repeat([]int{None}, e.Size)
	var queue []int
	for _, cell := range starts {
		if cell > None && steps[cell] == None && (startsAnywhere || ways[cell] >= member) {
			steps[cell], queue = 0, append(queue, cell)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, d := range board.Compass {
			if next := e.onward(ways, queue[0], d); next != board.None && steps[next] == None {
				steps[next], queue = steps[queue[0]]+1, append(queue, next)
			}
		}
	}
	return steps
}
