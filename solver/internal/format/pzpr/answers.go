package pzpr

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// marked is one token for one value of a mark.
func marked(token string, l layer, value puzzle.Value) meaning {
	return meaning{
		read: func(s *sheet, at puzzle.Place, given string) bool {
			if given == token {
				s.addMark(l, at, value)
			}
			return given == token
		},
		write: func(s *sheet, at puzzle.Place) string {
			if s.mark(l, at).Equal(value) {
				return token
			}
			return ""
		},
	}
}

// state is one token for a cell's named state.
func state(token, name string) meaning { return marked(token, cellLayer, puzzle.Word(name)) }

// shading is pzpr's CellAns: a shaded cell, or a player's dot.
func shading() meaning { return oneOf(state("#", "shaded"), state("+", "unshaded")) }

// drawn is a line or border, a double one, or a player's cross.
func drawn(l layer) meaning {
	return oneOf(marked("1", l, puzzle.Number(1)), marked("-1", l, puzzle.Number(0)), marked("2", l, puzzle.Number(2)))
}

// lines is pzpr's BorderLine, where lines join the centres of cells.
func lines() part { return zeroGrid(innerSides, drawn(lineLayer)) }

// directedLine is a token of pzpr's BorderArrowAns: a line, with an arrow that is only a player's note.
func directedLine() meaning {
	withoutArrow := func(token string) string { return strings.TrimRight(token, "udlr") }
	return oneOf(ignored("u", "d", "l", "r"), readOnly(marked("-2", lineLayer, puzzle.Number(1))),
		translated(drawn(lineLayer), withoutArrow, withoutArrow))
}

// borders is pzpr's BorderAns, and its BorderLine where a loop runs between cells. The token 2 is a
// border with a player's note across it.
func borders(where sites) part { return zeroGrid(where, answerBorder()) }

func answerBorder() meaning {
	return oneOf(respelt("2", "1", readOnly(drawn(borderLayer))), drawn(borderLayer))
}

// mostNotes is how many small numbers pzpr shows in a cell.
const mostNotes = 4

// entered is the number that a player has put in a cell, or the small ones that are still possible, as in
// ".[1,2,,]". The other meanings are for tokens that are no number; each may carry small numbers too.
func entered(others ...meaning) meaning {
	other := oneOf(others...)
	return meaning{
		read: func(s *sheet, at puzzle.Place, token string) bool {
			token, small, _ := strings.Cut(token, "[")
			if n, ok := natural(token); ok {
				s.addMark(cellLayer, at, puzzle.Number(n))
				return true
			}
			if token != "." && token != "" {
				return other.read(s, at, token)
			}
			var possible []puzzle.Value
			for _, note := range strings.Split(strings.TrimSuffix(small, "]"), ",") {
				if n, ok := natural(note); ok && !slices.ContainsFunc(possible, puzzle.Number(n).Equal) {
					possible = append(possible, puzzle.Number(n))
				}
			}
			// A list of one would claim that the cell is decided.
			if len(possible) > 1 {
				s.addMark(cellLayer, at, puzzle.List(possible...))
			}
			return true
		},
		write: func(s *sheet, at puzzle.Place) string {
			value := s.mark(cellLayer, at)
			if possible := value.Items(); len(possible) > 1 && len(possible) <= mostNotes {
				small := make([]string, mostNotes)
				for i := range possible {
					small[i] = spellNumber(possible[i])
				}
				return ".[" + strings.Join(small, ",") + "]"
			}
			if token := spellNumber(value); token != "" {
				return token
			}
			return other.write(s, at)
		},
	}
}

// enteredNumbers is pzpr's CellAnumsub. Its tokens for notes are passed over, unless one of the others takes them.
func enteredNumbers(others ...meaning) part {
	return grid(cells, entered(append(others, ignored("+", "-", "=", "%", "c"))...))
}
