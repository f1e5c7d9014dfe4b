package sudoku

import (
	"errors"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
	"github.com/inkling-solver/inkling/solver/internal/rule/digit"
)

func init() {
	rule.Register("distinct-among", rule.Numbers, "No number repeats in a clue's cells, on a diagonal, or in the same position of two rooms.", &DistinctAmong{})
	rule.Register("cage", rule.Numbers, "The numbers in each {clue} all differ, and add up to its number if it has one.", &Cage{})
}

// DistinctAmong keeps numbers from repeating in sets of cells that are not rows, columns or rooms.
type DistinctAmong struct {
	Clue board.Kind `json:"clue,omitempty" doc:"The sets are the cells of each clue of this kind."`
	In   string     `json:"in,omitempty" enum:"positive-diagonal,negative-diagonal,position" doc:"The sets are the diagonal from the bottom left, the one from the top left, or the cells that have the same position in their rooms."`
}

// Validate implements rule.Validator.
func (r *DistinctAmong) Validate(*board.Layout) error {
	if (r.Clue == "") == (r.In == "") {
		return errors.New(`give one of "clue" and "in"`)
	}
	return nil
}

// Text implements rule.Worder.
func (r *DistinctAmong) Text() string {
	switch r.In {
	case "":
		return "No number repeats in any {clue}."
	case "position":
		return "Cells in the same position of their rooms hold different numbers."
	}
	return "No number repeats on the " + r.In[:len("positive")] + " diagonal."
}

func (r *DistinctAmong) Houses(b *board.Board) (houses [][]int) {
	switch r.In {
	case "":
		for _, clue := range b.CluesOf(r.Clue) {
			houses = append(houses, uniqueCells(clue.Cells))
		}
	case "position":
		for _, room := range b.Rooms {
			for position, cell := range room {
				if position == len(houses) {
					houses = append(houses, nil)
				}
				houses[position] = append(houses[position], cell)
			}
		}
	case "positive-diagonal":
		houses = append(houses, append([]int{b.Size - b.Width}, b.Ray(b.Size-b.Width, board.UpRight)...))
	default:
		houses = append(houses, append([]int{0}, b.Ray(0, board.DownRight)...))
	}
	return houses
}

// Post implements rule.Rule.
func (r *DistinctAmong) Post(m *model.Model) {
	for i, house := range r.Houses(m.Board) {
		basic.PostHouse(m, house, func(says string) *model.Model {
			switch r.In {
			case "":
				return m.WhyClue(m.CluesOf(r.Clue)[i], digit.Sentence(m, "{clue}", says))
			case "position":
				return m.Why(digit.Sentence(m, "the disjoint group of {at}", says), house...)
			}
			return m.Why(digit.Sentence(m, "the diagonal from {at}", says), house...)
		})
	}
}

// Check implements rule.Rule.
func (r *DistinctAmong) Check(a *board.Answer, fault rule.Fault) {
	for _, house := range r.Houses(a.Board) {
		basic.CheckDistinct(a, house, fault)
	}
}

// Cage is the killer cage.
type Cage struct {
	Clue board.Kind `json:"clue" at:"room,area,cells,path,side,corner,outside" value:"none,number" doc:"The kind of clue."`
}

// Post implements rule.Rule.
func (r *Cage) Post(m *model.Model) {
	for _, clue := range m.CluesOf(r.Clue) {
		if cells := uniqueCells(clue.Cells); clue.Number == board.None {
			m.WhyClue(clue, "{clue} holds numbers")
			postNumbered(m, cells)
			basic.PostHouse(m, cells, func(says string) *model.Model { return m.WhyClue(clue, digit.Sentence(m, "{clue}", says)) })
		} else {
			m.WhyClue(clue, "{clue} holds different numbers that add up to {value}").Named("cage combination")
			digit.PostCage(m, cells, clue.Number)
		}
	}
	digit.PostInnies(m)
}

// Check implements rule.Rule.
func (r *Cage) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		digit.CheckCage(a, uniqueCells(clue.Cells), clue.Number, fault)
	}
}

// Publish implements model.Publisher.
func (r *DistinctAmong) Publish(b *board.Board, facts *model.Facts) {
	facts.AddHouse(r.Houses(b)...)
}

// Publish implements model.Publisher.
func (r *Cage) Publish(b *board.Board, facts *model.Facts) {
	for _, clue := range b.CluesOf(r.Clue) {
		cells := uniqueCells(clue.Cells)
		if facts.AddHouse(cells); clue.Number != board.None {
			facts.Equations = append(facts.Equations, model.Equation(digit.Equation{Total: clue.Number}.Plus(1, cells...)))
		}
	}
}
