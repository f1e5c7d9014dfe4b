package sudoku

import (
	"errors"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/digit"
)

func init() {
	rule.Register("relation", rule.Numbers, "The numbers on each {clue} keep a relation, such as rising or differing by 1.", &Relation{})
	rule.Register("no-relation", rule.Numbers, "Numbers a step apart never have some relation, unless a clue joins them.", &NoRelation{Step: "side"})
}

// Relation ties together the numbers on a dot, a line or a list of cells.
type Relation struct {
	Clue board.Kind   `json:"clue" at:"side,path,cells" value:"none,number,choice" doc:"The kind of clue. A number in it takes the place of by, and a word the place of is."`
	Is   string       `json:"is,omitempty" enum:"equal,difference,ratio,sum,greater,thermometer,slow-thermometer,whisper,dutch-whisper,parity,bishop,knight,rook,king,queen,entropic,modular,renban,nabner,palindrome,clone,zipper,between,lockout" doc:"The relation. A chess piece ties neighbours by its move on a keypad, and a clone lists its two copies one after the other."`
	By   board.Amount `json:"by,omitzero" doc:"The difference, ratio or sum, or the least gap of a whisper or lockout line. The default is the usual one."`
}

// Validate implements rule.Validator.
func (r *Relation) Validate(layout *board.Layout) error {
	value := layout.ClueKind(r.Clue).Value
	if value != nil && value.Type == "choice" {
		if err := checkSortNames(value.Choices); err != nil || !value.Optional && !value.Unknown {
			return err
		}
	}
	if r.Is == "" {
		return errors.New(`give "is", or a clue that always holds a choice of relation`)
	}
	return nil
}

// Text implements rule.Worder.
func (r *Relation) Text() string {
	if r.Is == "" {
		return "The numbers on each {clue} keep the relation that it names."
	}
	return "The numbers on each {clue} must " + sentenceEnd(r.Is, r.By) + "."
}

func sentenceEnd(name string, by board.Amount) string {
	amount := "the usual amount"
	if by.Given {
		amount = "{by}"
	} else if name == "ratio" {
		amount = "2"
	}
	return strings.ReplaceAll(sortNamed(name).says(), "{n}", amount)
}

func (r *Relation) tie(b *board.Board, clue *board.Clue) (tie, figure) {
	s, f := sortNamed(clue.Value.Word()), pathFigure(clue.Cells)
	if s < 0 {
		s = sortNamed(r.Is)
	}
	return newTie(b, s, board.NumberOr(clue.Value, b.AmountOr(r.By, board.None)), f), f
}

func postNumbered(m *model.Model, cells []int) {
	for _, cell := range cells {
		m.Clause(m.In(board.Numbered)[cell])
	}
}

// checkNumbered reports the cells that hold no number, and whether all hold one.
func checkNumbered(a *board.Answer, cells []int, fault rule.Fault) (all bool) {
	all = true
	for _, cell := range cells {
		if a.Number(cell) == board.None {
			fault(cell)
			all = false
		}
	}
	return all
}

// Post implements rule.Rule.
func (r *Relation) Post(m *model.Model) {
	for _, clue := range m.CluesOf(r.Clue) {
		t, f := r.tie(m.Board, clue)
		if m.Tagged {
			subject := "the numbers on"
			if len(clue.Cells) > 2 && t.sort < entropic && t.sort != thermometer && t.sort != slowThermometer {
				subject = "neighbours on"
			}
			m.WhyClue(clue, subject+" {clue} must "+t.says()).With(t.by)
		}
		postNumbered(m, clue.Cells)
		t.post(m, f)
	}
}

// Check implements rule.Rule.
func (r *Relation) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		if t, f := r.tie(a.Board, clue); checkNumbered(a, clue.Cells, fault) {
			for _, tuple := range t.broken(a, f) {
				fault(tuple...)
			}
		}
	}
}

// NoRelation forbids a relation all over the board: anti-knight, non-consecutive, or "all dots are given".
type NoRelation struct {
	Is     string       `json:"is" enum:"equal,difference,ratio,sum,whisper,parity,bishop,knight,rook,king,queen" doc:"The forbidden relation."`
	By     board.Amount `json:"by,omitzero" doc:"Its difference, ratio or sum."`
	Step   string       `json:"step,omitempty" enum:"side,king,knight" doc:"Which cells: those that share a side, or are a king's or a knight's move apart."`
	Across bool         `json:"across,omitempty" doc:"It applies only to cells of different rooms, or with a wall between them."`
	Except []board.Kind `json:"except,omitempty" at:"side" doc:"The kinds of clue that lift it from the two cells that they join."`
}

func (r *NoRelation) who() string {
	who := "a " + r.Step + "'s move apart"
	if r.Step == "side" {
		who = "that share a side"
	}
	if r.Across {
		who += " in different rooms"
	}
	if len(r.Except) > 0 {
		who += " with no mark between them"
	}
	return "numbers " + who + " cannot "
}

// Text implements rule.Worder.
func (r *NoRelation) Text() string { return "Two " + r.who() + sentenceEnd(r.Is, r.By) + "." }

// onward lists the steps to later cells.
func (r *NoRelation) onward() []board.Offset {
	steps := []board.Offset{{Col: 1}, {Row: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}}
	switch r.Step {
	case "side":
		return steps[:2]
	case "king":
		return steps
	}
	return []board.Offset{{Row: 1, Col: -2}, {Row: 1, Col: 2}, {Row: 2, Col: -1}, {Row: 2, Col: 1}}
}

// partners lists for each cell those to which the rule applies.
func (r *NoRelation) partners(b *board.Board) [][]int {
	steps := r.onward()
	partners, store := make([][]int, b.Size), make([]int, 2*len(steps)*b.Size)
	for cell := range partners {
		partners[cell], store = store[:0:2*len(steps)], store[2*len(steps):]
	}
	for cell := range partners {
		row, col := b.RowCol(cell)
		for _, step := range steps {
			if other := b.Index(row+step.Row, col+step.Col); other != board.None && (!r.Across || areParted(b, cell, other)) {
				partners[cell], partners[other] = append(partners[cell], other), append(partners[other], cell)
			}
		}
	}
	for _, kind := range r.Except {
		for _, clue := range b.CluesOf(kind) {
			for _, cell := range clue.Cells {
				partners[cell] = slices.DeleteFunc(partners[cell], func(other int) bool { return slices.Contains(clue.Cells, other) })
			}
		}
	}
	return partners
}

// areParted reports whether two cells lie in different rooms, or share a side with a loose wall.
func areParted(b *board.Board, cell, other int) bool {
	return b.RoomOf[cell] != b.RoomOf[other] || b.Distance(cell, other) == 1 && b.WallBetween(cell, other)
}

func (r *NoRelation) tie(b *board.Board) tie {
	return newTie(b, sortNamed(r.Is), b.AmountOr(r.By, board.None), figure{})
}

// Post implements rule.Rule.
func (r *NoRelation) Post(m *model.Model) {
	t := r.tie(m.Board)
	text, forbidden := r.who()+t.says(), []tie{t}
	for cell, others := range r.partners(m.Board) {
		m.Why(text, cell).With(t.by)
		for _, other := range others {
			switch {
			// Each pair is posted from both ends when tagged, so that one step clears all round a cell.
			case other < cell && !m.Tagged:
			case t.sort == equal:
				for n := m.Least; n <= m.Most; n++ {
					m.Never(m.Holds(cell, n), m.Holds(other, n))
				}
			default:
				digit.PostPair(m, cell, other, func(a, b int) bool { return !slices.ContainsFunc(forbidden, func(t tie) bool { return t.pairs(a, b) }) })
			}
		}
	}
}

// Check implements rule.Rule.
func (r *NoRelation) Check(a *board.Answer, fault rule.Fault) {
	t := r.tie(a.Board)
	for cell, others := range r.partners(a.Board) {
		for _, other := range others {
			if x, y := a.Number(cell), a.Number(other); other > cell && min(x, y) != board.None && t.pairs(x, y) {
				fault(cell, other)
			}
		}
	}
}
