package piece

import (
	"errors"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("piece-size", rule.Nothing, "A number gives the size of its piece, or all sizes lie within bounds.", &Size{})
}

// Size fixes how many cells pieces have. A piece may hold any number of clues.
type Size struct {
	Of   board.Class  `json:"of,omitempty" doc:"The cells whose groups are the pieces. Without it, borders make the pieces."`
	Clue board.Kind   `json:"clue,omitempty" at:"cell" value:"number" doc:"A kind of clue that gives the size of the piece that it lies in, if any."`
	Min  board.Amount `json:"min,omitzero" doc:"The least size of any piece."`
	Max  board.Amount `json:"max,omitzero" doc:"The greatest size of any piece."`
}

// Text implements rule.Worder.
func (r *Size) Text() string {
	switch {
	case r.Clue != "":
		return "A {clue} in a " + noun(r.Of) + " gives its size."
	case r.Min == r.Max:
		return "Each " + noun(r.Of) + " has size {min}."
	case !r.Max.Given:
		return "Each " + noun(r.Of) + " has a size of at least {min}."
	case !r.Min.Given:
		return "Each " + noun(r.Of) + " has a size of at most {max}."
	}
	return "Each " + noun(r.Of) + " has a size from {min} to {max}."
}

// Validate implements rule.Validator.
func (r *Size) Validate(layout *board.Layout) error {
	if (r.Clue != "") == (r.Min.Given || r.Max.Given) {
		return errors.New(`give either "clue", or "min" or "max"`)
	}
	return validateDivision(layout, r.Of)
}

// cluedSizes lists the different numbers that clues of a kind hold, of those that a piece could have.
func cluedSizes(b *board.Board, kind board.Kind) []int {
	var sizes []int
	for _, clue := range b.CluesOf(kind) {
		if clue.Number > 0 && clue.Number <= b.Size {
			sizes = append(sizes, clue.Number)
		}
	}
	return distinct(sizes)
}

// Publish implements model.Publisher.
func (r *Size) Publish(b *board.Board, facts *model.Facts) {
	if r.Max.Given {
		facts.Ceilings = append(facts.Ceilings, model.Ceiling{Of: r.Of, Most: b.Amount(r.Max)})
	}
}

// Post implements rule.Rule.
func (r *Size) Post(m *model.Model) {
	d := divide(m, r.Of)
	if r.Clue == "" {
		least, most := m.Amount(r.Min), max(0, m.AmountOr(r.Max, m.Size))
		d.bound(d.in, least, most)
		if r.Of == byBorders && least == most && least > 0 {
			postEvenAreas(m, least)
		}
		return
	}
	sizes := cluedSizes(m.Board, r.Clue)
	labels := d.ofSizes(sizes)
	for _, clue := range m.CluesOf(r.Clue) {
		if clue.Number != board.None {
			m.WhyClue(clue, "").Saying("size.exactly", noun(r.Of)).With(clue.Number).Implies(d.in[clue.Cell], labelOf(labels, sizes, clue))
		}
	}
	if r.Of != byBorders && len(sizes) > 0 {
		m.Lastly(func() { postBoxes(m, d.in, m.CluesOf(r.Clue)) })
	}
}

// Check implements rule.Rule.
func (r *Size) Check(a *board.Answer, fault rule.Fault) {
	pieces, pieceOf := piecesIn(a, r.Of)
	for _, clue := range a.CluesOf(r.Clue) {
		if i := pieceOf[clue.Cell]; i != board.None && clue.Number != board.None && clue.Number != len(pieces[i]) {
			fault(pieces[i]...)
		}
	}
	least, most := a.Amount(r.Min), a.AmountOr(r.Max, a.Size)
	for _, piece := range pieces {
		if len(piece) < least || len(piece) > most {
			fault(piece...)
		}
	}
}
