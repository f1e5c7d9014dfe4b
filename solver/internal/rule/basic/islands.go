package basic

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("clued-islands", rule.Nothing,
		"Each connected group of {of} cells holds exactly one {clue}, which gives its size.", &CluedIslands{})
}

// CluedIslands is Nurikabe's rule: groups and clues pair off, and a clue is its group's size.
type CluedIslands struct {
	Of   board.Class `json:"of" doc:"The cells that make up islands."`
	Clue board.Kind  `json:"clue" at:"cell" value:"number,none" doc:"The kind of clue. One with no number allows any size."`
}

// Post implements rule.Rule. Each clue gets a helper for each cell that its island could reach.
func (r *CluedIslands) Post(m *model.Model) {
	land, clues := m.In(r.Of), m.CluesOf(r.Clue)
	shores := newShores(m, land, clues)
	owners := make([][]model.Lit, m.Size)
	if m.Tagged {
		postStraits(m, land, clues)
	}
	for _, clue := range clues {
		r.postIsland(m, clue, shores, owners)
	}
	for cell, lits := range owners {
		if len(lits) == 0 {
			m.Why("islands.unreached", cell).Named("unreachable cell")
		} else {
			m.Why("islands.owned", cell)
		}
		m.Implies(land[cell], lits...)
		m.Why("islands.apart", cell).AtMost(lits, 1)
	}
	m.Lastly(func() { r.postSmallSea(m) })
}

// postSmallSea is a lemma for islands that leave a connected sea too few cells to span the board.
func (r *CluedIslands) postSmallSea(m *model.Model) {
	size := m.Size
	for cell := range m.Size {
		if m.Blocked(cell) {
			size--
		}
	}
	for _, clue := range m.CluesOf(r.Clue) {
		if clue.Number == board.None {
			return
		}
		size -= clue.Number
	}
	if size >= m.Width+m.Height-1 {
		return
	}
	if sea := m.In(r.Of.Not()); m.IsConnected(sea) {
		m.Exactly(sea, size)
		m.Engine.AddReach(m.Gate(), m.PlainGraph(), sea, size)
	}
}

// postStraits gives hints the plainest reasons for a cell beside a 1, or between two clues.
func postStraits(m *model.Model, land model.Cells, clues []*board.Clue) {
	beside := make([]*board.Clue, m.Size)
	for _, clue := range clues {
		if clue.Number == 1 {
			m.WhyClue(clue, "islands.single").Named("complete island").AtMost(land.Pick(m.Neighbours(clue.Cell)), 0)
		}
		for _, cell := range m.Neighbours(clue.Cell) {
			if other := beside[cell]; other != nil && other.Cell != clue.Cell {
				m.WhyClue(other, "islands.touches", cell).Also(clue).
					Named("between two clues").Clause(land[cell].Not())
			}
			beside[cell] = clue
		}
	}
}

func (r *CluedIslands) postIsland(m *model.Model, clue *board.Clue, shores *shores, owners [][]model.Lit) {
	least, most := clue.Number, clue.Number
	if clue.Number == board.None {
		least, most = 1, m.Size
	}
	land, cells, owned := shores.land, shores.within(clue, most), shores.owned
	for _, cell := range cells {
		owned[cell] = m.New()
		owners[cell] = append(owners[cell], owned[cell])
	}
	m.WhyClue(clue, "islands.whole").Weighs(model.Tacit)
	m.Clause(owned[clue.Cell])
	for _, cell := range cells {
		m.Implies(owned[cell], land[cell])
		for _, next := range m.Neighbours(cell) {
			m.Clause(owned[cell].Not(), land[next].Not(), owned[next])
		}
	}
	m.WhyClue(clue, "islands.size").With(most)
	if least < most {
		m.Saying("islands.connected")
	}
	takes := owned.Pick(cells)
	m.Island(m.Subgraph(cells), takes, 0, least, most)
	if m.Lemmas {
		m.Facts.Islands = append(m.Facts.Islands, model.Island{Class: r.Of, Cells: cells, Takes: takes})
	}
	for _, cell := range cells {
		owned[cell] = model.False
	}
}

// shores knows which cells each island could ever hold.
type shores struct {
	*model.Model
	land, owned model.Cells
	// beside is, for a cell that holds or touches one clue, that clue's cell; for none, None; for more, contested.
	beside []int
	steps  []int
}

const contested = -2

func newShores(m *model.Model, land model.Cells, clues []*board.Clue) *shores {
	s := &shores{Model: m, land: land, owned: make(model.Cells, m.Size), beside: make([]int, m.Size), steps: make([]int, m.Size)}
	for cell := range m.Size {
		s.owned[cell], s.beside[cell] = model.False, board.None
	}
	// Keeping clear of other clues is a lemma: a hint must cite them.
	for i := 0; m.Lemmas && i < len(clues); i++ {
		home := clues[i].Cell
		for _, cell := range m.Neighbours(home) {
			if s.beside[cell] == board.None {
				s.beside[cell] = home
			} else {
				s.beside[cell] = contested
			}
		}
	}
	return s
}

// within lists the cells that an island of this size could stretch to, its clue's first.
func (s *shores) within(clue *board.Clue, size int) []int {
	cells := []int{clue.Cell}
	s.steps[clue.Cell] = 1
	for i := 0; i < len(cells) && s.steps[cells[i]] < size; i++ {
		for _, next := range s.Neighbours(cells[i]) {
			if free := s.beside[next] == board.None || s.beside[next] == clue.Cell; free && s.steps[next] == 0 && !s.Engine.IsFalse(s.land[next]) {
				s.steps[next], cells = s.steps[cells[i]]+1, append(cells, next)
			}
		}
	}
	for _, cell := range cells {
		s.steps[cell] = 0
	}
	return cells
}

// Check implements rule.Rule.
func (r *CluedIslands) Check(a *board.Answer, fault rule.Fault) {
	land := a.In(r.Of)
	clueAt := make([]*board.Clue, a.Size)
	for _, clue := range a.CluesOf(r.Clue) {
		if !land[clue.Cell] || clueAt[clue.Cell] != nil {
			fault(clue.Cell)
		}
		clueAt[clue.Cell] = clue
	}
	for _, island := range a.Components(land.Has, nil) {
		held, sized := 0, true
		for _, cell := range island {
			if clue := clueAt[cell]; clue != nil {
				held, sized = held+1, clue.Number == board.None || clue.Number == len(island)
			}
		}
		if held != 1 || !sized {
			fault(island...)
		}
	}
}
