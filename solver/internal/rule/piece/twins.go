package piece

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

func init() {
	rule.Register("twin-halves", rule.Borders,
		"Each piece is one connected {tint} half and one plain half of the same shape, perhaps turned or mirrored. A {clue} gives the size of its half.", &TwinHalves{})
}

// TwinHalves is Double Choco's rule. Each border must part two pieces.
type TwinHalves struct {
	Tint board.Kind `json:"tint" at:"cell" doc:"The kind of clue that tints a cell."`
	Clue board.Kind `json:"clue" at:"cell" value:"number" doc:"The kind of clue that gives a half's size."`
}

// Validate implements rule.Validator.
func (*TwinHalves) Validate(layout *board.Layout) error { return validateDivision(layout, byBorders) }

// Post implements rule.Rule. Tints are the board's shape, as walls are, so no instance cites them.
func (r *TwinHalves) Post(m *model.Model) {
	d, tinted := divide(m, byBorders), basic.Covered(m.Board, r.Tint)
	halves := m.CellGraph(func(cell int, side board.Direction) model.Lit {
		if tinted[cell] != tinted[m.Next(cell, side)] {
			return model.False
		}
		return d.link(cell, side)
	})
	for _, area := range areas(m.Board) {
		if count := tinted.Count(area); 2*count != len(area) {
			m.Why("", area...).Saying("twins.unequal", wording.N(count), wording.N(len(area)-count)).Clause()
		}
	}
	postNoStubs(m)
	m.Why("twins.border")
	joins := m.Engine.AddJoins(m.Gate(), d.graph(), make([]model.Lit, m.Size))
	for _, side := range d.graph().Edges {
		joins.Add(m.Engine, side)
	}

	sizes, small := labelledSizes(m.Board)
	labels := make([]model.Cells, len(sizes)+1)
	for i := range labels {
		least, most := small+1, m.Size
		if i < len(sizes) {
			least, most = sizes[i], sizes[i]
		}
		labels[i] = d.newLabel()
		m.Define(func() {
			d.bound(labels[i], 2*least, 2*most)
			m.Engine.AddSized(model.True, halves, labels[i], least, most)
		})
	}
	ways := &twinWays{division: d, tinted: tinted, labels: labels, sizes: sizes, orientations: map[string][]board.Shape{}}
	for cell, in := range d.in {
		choices := across(labels, cell)
		m.Engine.AddAtMostOne(choices)
		if m.Why("twins.needs", cell).Implies(in, choices...); m.Tagged && m.Size <= largestWithWays {
			ways.postCell(cell)
		}
	}
	for _, clue := range m.CluesOf(r.Clue) {
		if clue.Number != board.None && !m.Blocked(clue.Cell) {
			if m.WhyClue(clue, "twins.lies-half").With(clue.Number).Clause(labelOf(labels, sizes, clue)); m.Tagged {
				ways.postClue(clue)
			}
		}
	}
	m.Why("twins.halves")
	addTwins(d, tinted, halves, labels)
}

// Check implements rule.Rule.
func (r *TwinHalves) Check(a *board.Answer, fault rule.Fault) {
	pieces, pieceOf := piecesIn(a, byBorders)
	checkParted(a, pieceOf, fault)
	tinted := basic.Covered(a.Board, r.Tint)
	halves := a.Components(func(cell int) bool { return !a.Blocked(cell) }, func(from, to int) bool {
		return tinted[from] == tinted[to] && pieceOf[from] == pieceOf[to]
	})
	shapes := make([][]board.Shape, len(pieces))
	for _, half := range halves {
		shapes[pieceOf[half[0]]] = append(shapes[pieceOf[half[0]]], a.ShapeOf(half))
	}
	for i, parts := range shapes {
		if len(parts) != 2 || !parts[0].Congruent(parts[1]) {
			fault(pieces[i]...)
		}
	}
	halfOf := indexCells(a.Size, halves)
	for _, clue := range a.CluesOf(r.Clue) {
		if i := halfOf[clue.Cell]; i != board.None && clue.Number != board.None && clue.Number != len(halves[i]) {
			fault(halves[i]...)
		}
	}
}
