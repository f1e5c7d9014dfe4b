package explain

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// implications keep what follows for the slots from each literal in one position, since many choices have a way in common.
type implications struct {
	// spans are parts of lits, by literal. One that ends at 0 is not known yet.
	spans []struct{ start, end int32 }
	lits  []model.Lit
	// votes counts, by literal, the ways that have implied it. Each choice counts on from the last.
	votes []int32
	vote  int32
}

func (m *implications) forget(lits int) {
	if m.spans == nil {
		m.spans, m.votes = make([]struct{ start, end int32 }, lits), make([]int32, lits)
	}
	clear(m.spans)
	clear(m.votes)
	m.lits, m.vote = append(m.lits[:0], model.True), 0
}

// shareAConsequence reports whether something else follows from each of some ways, which are one literal each.
func (t *tagged) shareAConsequence(ways [][]model.Lit, against int) bool {
	m := &t.implied
	for i, way := range ways {
		isShared := false
		for _, lit := range t.consequences(way, against) {
			if i == 0 || m.votes[lit] == m.vote {
				m.votes[lit], isShared = m.vote+1, true
			}
		}
		if m.vote++; !isShared {
			return false
		}
	}
	return true
}

func (t *tagged) consequences(way []model.Lit, against int) []model.Lit {
	e, m := t.Engine, &t.implied
	span := &m.spans[way[0]]
	if span.end == 0 {
		level, before := e.Level(), len(e.Trail())
		t.suppose(against, way)
		span.start = int32(len(m.lits))
		for _, lit := range e.Trail()[before:] {
			if t.meaning[lit].slot != board.None && lit != way[0] {
				m.lits = append(m.lits, lit)
			}
		}
		span.end = int32(len(m.lits))
		e.Backtrack(level)
	}
	return m.lits[span.start:span.end]
}
