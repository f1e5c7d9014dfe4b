package shade

import (
	"errors"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("forbid", rule.Nothing, "A pattern of cells appears nowhere, however it is turned or mirrored.", &Forbid{})
}

// Forbid is the general form of a local rule: a pictured pattern that may not appear.
type Forbid struct {
	Pattern []string               `json:"pattern" doc:"Its rows, a character for each cell: # is a cell of the class, a full stop any other, X a blocked cell or one off the board, and ? anything."`
	Of      board.Class            `json:"of,omitempty" doc:"The class that # stands for."`
	Key     map[string]board.Class `json:"key,omitempty" doc:"The classes that other characters stand for."`
	Fixed   bool                   `json:"fixed,omitempty" doc:"Its turns and mirrors are allowed."`
}

const (
	anything       = "?"
	wall           = "X"
	largestPattern = 16 // rows or columns
)

// classOf returns what a character of the pattern stands for, or "" if that is no class.
func (r *Forbid) classOf(character string) board.Class {
	switch class, keyed := r.Key[character]; {
	case keyed || r.Of == "":
		return class
	case character == "#":
		return r.Of
	case character == ".":
		return r.Of.Not()
	}
	return ""
}

// Text implements rule.Worder.
func (r *Forbid) Text() string {
	text := "The pattern " + strings.Join(r.Pattern, " / ")
	if r.Of != "" {
		text += ", where # is {of},"
	}
	if r.Fixed {
		return text + " appears nowhere."
	}
	return text + " appears nowhere, however it is turned or mirrored."
}

// Validate implements rule.Validator.
func (r *Forbid) Validate(layout *board.Layout) error {
	classes := 0
	for _, row := range r.Pattern {
		characters := strings.Split(row, "")
		if len(characters) != len(strings.Split(r.Pattern[0], "")) || max(len(characters), len(r.Pattern)) > largestPattern {
			return errors.New(`the rows of "pattern" must be equally long, and it may be 16×16 at most`)
		}
		for _, character := range characters {
			switch plain, _ := r.classOf(character).Negated(); {
			case plain == "" && (character == anything || character == wall):
			case plain == "":
				return errors.New(spelling.Quote(character) + ` in "pattern" stands for nothing; give "of" for # and the full stop, or put it in "key"`)
			case !slices.Contains(layout.Classes(), string(plain)):
				return errors.New("key: " + spelling.Unknown("class of cells", string(plain), layout.Classes()))
			default:
				classes++
			}
		}
	}
	if classes == 0 {
		return errors.New(`"pattern" needs a character that stands for a class of cells`)
	}
	return nil
}

// patternCell is a step from the pattern's first cell, and what must be there: an index of its classes, or None for a wall.
type patternCell struct {
	board.Offset
	class int
}

// turns returns the pattern's different turns and mirrors, each measured from a cell that is on the board.
func (r *Forbid) turns() (turns [][]patternCell, classes []board.Class) {
	var pictured []patternCell
	for row, text := range r.Pattern {
		for col, character := range strings.Split(text, "") {
			class := r.classOf(character)
			if class != "" && !slices.Contains(classes, class) {
				classes = append(classes, class)
			}
			if class != "" || character == wall {
				pictured = append(pictured, patternCell{board.Offset{Row: row, Col: col}, slices.Index(classes, class)})
			}
		}
	}
	for symmetry := 0; symmetry < board.Symmetries && (symmetry == 0 || !r.Fixed); symmetry++ {
		turn, first := slices.Clone(pictured), board.Offset{Row: largestPattern}
		for i := range turn {
			at := turn[i].Turned(symmetry)
			if turn[i].Offset = at; turn[i].class == 0 && (at.Row < first.Row || at.Row == first.Row && at.Col < first.Col) {
				first = at
			}
		}
		for i := range turn {
			turn[i].Row -= first.Row
			turn[i].Col -= first.Col
		}
		same := func(known []patternCell) bool {
			return !slices.ContainsFunc(turn, func(cell patternCell) bool { return !slices.Contains(known, cell) })
		}
		if !slices.ContainsFunc(turns, same) {
			turns = append(turns, turn)
		}
	}
	return turns, classes
}

// eachPlacing visits each way to lay a turn on the board, with the cells that need a class and the class of each.
func eachPlacing(b *board.Board, turns [][]patternCell, visit func(cells, classes []int)) {
	var cells, classes []int
	for first := range b.Size {
		row, col := b.RowCol(first)
	turns:
		for _, turn := range turns {
			cells, classes = cells[:0], classes[:0]
			for _, step := range turn {
				cell := b.Index(row+step.Row, col+step.Col)
				isWall := cell == board.None || b.Blocked(cell)
				if isWall != (step.class == board.None) {
					continue turns
				}
				if !isWall {
					cells, classes = append(cells, cell), append(classes, step.class)
				}
			}
			visit(cells, classes)
		}
	}
}

// Post implements rule.Rule.
func (r *Forbid) Post(m *model.Model) {
	turns, classes := r.turns()
	in := make([]model.Cells, len(classes))
	for i, class := range classes {
		in[i] = m.In(class)
	}
	var lits []model.Lit
	eachPlacing(m.Board, turns, func(cells, wanted []int) {
		lits = lits[:0]
		for i, cell := range cells {
			lits = append(lits, in[wanted[i]][cell].Not())
		}
		m.Why("", cells...).Clause(lits...)
	})
}

// Check implements rule.Rule.
func (r *Forbid) Check(a *board.Answer, fault rule.Fault) {
	turns, classes := r.turns()
	in := make([]board.Set, len(classes))
	for i, class := range classes {
		in[i] = a.In(class)
	}
	eachPlacing(a.Board, turns, func(cells, wanted []int) {
		for i, cell := range cells {
			if !in[wanted[i]][cell] {
				return
			}
		}
		fault(cells...)
	})
}
