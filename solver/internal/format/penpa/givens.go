package penpa

import (
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Setters colour a cell of the problem to give its state, though few genres have such a clue. The verdict must count it,
// so the puzzle is then of its genre extended by two kinds of clue.
const (
	givenPrefix = "given-"
	extendsKey  = `{"extends":"`
)

// withGivens returns the definition of a genre in which cells may be given as shaded or as its blank state.
func withGivens(genre string, layout *board.Layout) string {
	var clues, rules []string
	for _, state := range layout.Cells {
		if colour := givenColour(layout, state); colour != "" {
			clues = append(clues, `{"kind":"`+givenPrefix+state+`","draw":"fill `+colour+`","stacks":true}`)
			rules = append(rules, `{"rule":"clues-are","id":"`+givenPrefix+state+`","clue":"`+givenPrefix+state+`","of":"`+state+`"}`)
		}
	}
	return extendsKey + genre + `","clues":[` + strings.Join(clues, ",") + `],"rules":[` + strings.Join(rules, ",") + "]}"
}

// givenColour returns the colour in which a state is given, or "".
func givenColour(layout *board.Layout, state string) string {
	if isBlank(layout, state) {
		return "green"
	}
	return stateLook(layout, puzzle.Word(state)).fill
}

// drawnGenre returns a puzzle's genre, or the one that withGivens extended, or else "".
func drawnGenre(b *board.Board) string {
	genre, _, _ := strings.Cut(strings.TrimPrefix(b.Puzzle.Definition, extendsKey), `"`)
	if b.Puzzle.Definition == withGivens(genre, b.Layout) {
		return genre
	}
	return b.Puzzle.Genre
}

// readGiven reads a coloured cell as a given state, if it looks like one.
func (r *reader) readGiven(cell puzzle.Cell, fill string) bool {
	state := r.stateSeen(look{fill: fill}).Word()
	if state == "" || givenColour(r.layout, state) == "" {
		return false
	}
	r.Puzzle.Clues = append(r.Puzzle.Clues, puzzle.Clue{Kind: givenPrefix + state, At: []puzzle.Cell{cell}})
	r.hasGivens = true
	return true
}
