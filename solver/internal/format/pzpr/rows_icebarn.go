package pzpr

import (
	"slices"
	"strconv"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func icebarnRow() row {
	ice, gates := symbols("ice"), seq(gateNumber("in"), gateNumber("out"))
	onRim := func(s *sheet, at puzzle.Place) bool { return !s.onBoard(at.From) || !s.onBoard(at.To) }
	// The steps through the gates are no part of our answer, but pzpr wants them drawn.
	gateLine := meaning{read: ignored().read, write: func(s *sheet, at puzzle.Place) string {
		if s.Marks.Len() > 0 && (isGate(s, at, "in") || isGate(s, at, "out")) {
			return "1"
		}
		return ""
	}}
	return row{
		link: seq(bits(cells, ice), arrowGaps("1"), arrowGaps("2"), literal("/"), gates),
		file: seq(gates, zeroGrid(cells, ice), zeroGrid(allSides, only(onRim, ignored()), sideArrow("1"), sideArrow("2")),
			zeroGrid(allSides, only(onRim, gateLine), directedLine())),
	}
}

func isGate(s *sheet, side puzzle.Place, kind string) bool {
	cell := s.cellOf(kind)
	return side.From == cell || side.To == cell
}

// gateNumber is a clue outside the board, as the number of the side next to it. A link counts from the first on the rim.
func gateNumber(kind string) part {
	numbered := func(s *sheet) []puzzle.Place {
		sides := slices.Concat(innerThenRimSides(s)...)
		if s.isFile {
			return sides
		}
		return sides[len(sides)-2*(s.width+s.height):]
	}
	return part{
		read: func(s *sheet) {
			field, sides := s.takeField(), numbered(s)
			switch n, ok := natural(field); {
			case !ok || n >= len(sides) || s.onBoard(sides[n].From) && s.onBoard(sides[n].To):
				s.fail("expected the place of the way %s, found %s", kind, spelling.Quote(field))
			case s.onBoard(sides[n].From):
				s.addClue(kind, puzzle.At(sides[n].To), puzzle.Value{})
			default:
				s.addClue(kind, puzzle.At(sides[n].From), puzzle.Value{})
			}
		},
		write: func(s *sheet) {
			s.putField(strconv.Itoa(slices.IndexFunc(numbered(s), func(side puzzle.Place) bool { return isGate(s, side, kind) })))
		},
	}
}

// sideArrow is an arrow across a side: the token 1 for one that points up or left, and 2 for the others.
func sideArrow(own string) meaning {
	backward := own == "1"
	return meaning{
		read: func(s *sheet, at puzzle.Place, token string) bool {
			if backward {
				at.From, at.To = at.To, at.From
			}
			if token == own {
				s.addClue("arrow", at, puzzle.Value{})
			}
			return token == own
		},
		write: func(s *sheet, at puzzle.Place) string {
			if clues := s.clues[at]; len(clues) > 0 && (clues[0].At[0] == at.To) == backward {
				return own
			}
			return ""
		},
	}
}

// arrowGaps is one sideArrow on the inner sides, as the count of the blanks before each. The letter z is blanks alone.
func arrowGaps(token string) part {
	const longest = len(base36) - 1
	m := sideArrow(token)
	return part{
		read: func(s *sheet) {
			places := slices.Concat(innerSides(s)...)
			for next := 0; next < len(places) && s.err == nil; {
				gap := s.takeDigits(len(base36), 1)
				if next += gap; gap < longest && next < len(places) {
					s.readToken(m, places[next], token)
					next++
				}
			}
		},
		write: func(s *sheet) {
			for tokens := s.writeTokens(m, slices.Concat(innerSides(s)...)); len(tokens) > 0; {
				gap := blanks(tokens, longest)
				s.put(base36[gap : gap+1])
				tokens = tokens[min(gap+1, longest, len(tokens)):]
			}
		},
	}
}
