package pzpr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// meaning is what some tokens stand for.
type meaning struct {
	// read adds the clue or mark that a token stands for, or reports that the token is not one of its own.
	read func(s *sheet, at puzzle.Place, token string) bool
	// write returns the token for what is at a place, or "".
	write func(s *sheet, at puzzle.Place) string
}

func (s *sheet) readToken(m meaning, at puzzle.Place, token string) {
	if token != "" && s.err == nil && !m.read(s, at, token) {
		s.fail("%s at %v is no clue or mark of this genre", spelling.Quote(token), at)
	}
}

func (s *sheet) writeTokens(m meaning, places []puzzle.Place) []string {
	tokens := make([]string, len(places))
	for i, at := range places {
		if tokens[i] = m.write(s, at); tokens[i] != "" {
			s.tokens++
		}
	}
	return tokens
}

// oneOf is the first of its meanings that applies.
func oneOf(meanings ...meaning) meaning {
	if len(meanings) == 1 {
		return meanings[0]
	}
	return meaning{
		read: func(s *sheet, at puzzle.Place, token string) bool {
			for _, m := range meanings {
				if m.read(s, at, token) {
					return true
				}
			}
			return false
		},
		write: func(s *sheet, at puzzle.Place) string {
			for _, m := range meanings {
				if token := m.write(s, at); token != "" {
					return token
				}
			}
			return ""
		},
	}
}

// unwritten is a meaning outside the board that never writes one token, which pzpr would load and then call a mistake,
// nor a number past the two hexadecimal digits that a link has there.
func unwritten(token string, m meaning) meaning {
	return meaning{read: m.read, write: func(s *sheet, at puzzle.Place) string {
		written := m.write(s, at)
		if n, _ := natural(written); written == token || n > 0xff {
			return ""
		}
		return written
	}}
}

// clueOf is a kind of clue whose value is spelt by two functions. Parse returns the zero Value for a token
// that is not its own, and spell returns "" for a value that it cannot hold.
func clueOf(kind string, parse func(token string) puzzle.Value, spell func(value puzzle.Value) string) meaning {
	return meaning{
		read: func(s *sheet, at puzzle.Place, token string) bool {
			value := parse(token)
			if !value.IsZero() {
				s.addClue(kind, at, value)
			}
			return !value.IsZero()
		},
		write: func(s *sheet, at puzzle.Place) string {
			if value, _ := s.clue(kind, at); !value.IsZero() {
				return spell(value)
			}
			return ""
		},
	}
}

func parseNumber(token string) puzzle.Value {
	if n, ok := natural(token); ok {
		return puzzle.Number(n)
	}
	if token == hidden || token == "-2" {
		return puzzle.Unknown()
	}
	return puzzle.Value{}
}

func spellNumber(value puzzle.Value) string {
	if n, ok := value.Number(); ok {
		return strconv.Itoa(n)
	}
	if value.IsUnknown() {
		return hidden
	}
	return ""
}

// number is a clue that holds a number or a question mark.
func number(kind string) meaning { return clueOf(kind, parseNumber, spellNumber) }

// knownNumber is a number for which pzpr has no question mark.
func knownNumber(kind string) meaning { return unwritten(hidden, number(kind)) }

// optionalNumber is a clue that holds a number, or nothing where pzpr stores a question mark.
func optionalNumber(kind string) meaning { return oneOf(symbol(hidden, kind), number(kind)) }

// numberList is a clue that holds a list of numbers and question marks, as "1,-,3".
func numberList(kind string) meaning {
	return clueOf(kind,
		func(token string) puzzle.Value {
			var items []puzzle.Value
			for _, item := range strings.Split(token, ",") {
				if items = append(items, parseNumber(item)); items[len(items)-1].IsZero() {
					return puzzle.Value{}
				}
			}
			return puzzle.List(items...)
		},
		func(value puzzle.Value) string {
			var items []string
			for _, item := range value.Items() {
				items = append(items, spellNumber(item))
			}
			return strings.Join(items, ",")
		})
}

// directions are in pzpr's order, from 0.
var directions = []string{"none", "up", "down", "left", "right"}

// arrow is a clue that holds a direction and a number, as "2,5".
func arrow(kind string) meaning {
	return clueOf(kind,
		func(token string) puzzle.Value {
			first, second, _ := strings.Cut(token, ",")
			direction, ok := natural(first)
			count := parseNumber(second)
			if !ok || direction >= len(directions) || count.IsZero() {
				return puzzle.Value{}
			}
			return puzzle.List(puzzle.Word(directions[direction]), count)
		},
		func(value puzzle.Value) string {
			items := value.Items()
			if len(items) != 2 {
				return ""
			}
			return strconv.Itoa(max(slices.Index(directions, items[0].Word()), 0)) + "," + spellNumber(items[1])
		})
}

// choice is a clue that holds a word. The tokens 1, 2, 3 and so on stand for the words.
func choice(kind string, words ...string) meaning {
	meanings := make([]meaning, len(words))
	for i, word := range words {
		meanings[i] = valued(strconv.Itoa(i+1), kind, puzzle.Word(word))
	}
	return oneOf(meanings...)
}

// direction is a clue that holds up, down, left or right, as the tokens 1 to 4.
func direction(kind string) meaning { return choice(kind, directions[1:]...) }

// symbol is one token for a clue that holds nothing.
func symbol(token, kind string) meaning { return valued(token, kind, puzzle.Value{}) }

// symbols are clues that hold nothing. The tokens 1, 2, 3 and so on stand for the kinds.
func symbols(kinds ...string) meaning {
	meanings := make([]meaning, len(kinds))
	for i, kind := range kinds {
		meanings[i] = symbol(strconv.Itoa(i+1), kind)
	}
	return oneOf(meanings...)
}

// valued is one token for a clue that holds one value.
func valued(token, kind string, value puzzle.Value) meaning {
	return meaning{
		read: func(s *sheet, at puzzle.Place, given string) bool {
			if given == token {
				s.addClue(kind, at, value)
			}
			return given == token
		},
		write: func(s *sheet, at puzzle.Place) string {
			if held, found := s.clue(kind, at); found && held.Equal(value) {
				return token
			}
			return ""
		},
	}
}

// listed is a clue outside the board whose list of numbers lies in the margins, one number a cell.
func listed(kind string) meaning {
	anchor := func(at puzzle.Place) (nearest puzzle.Place, depth int) {
		nearest = puzzle.At(puzzle.Cell{Row: max(at.From.Row, 0), Col: max(at.From.Col, 0)})
		return nearest, nearest.From.Row - at.From.Row + nearest.From.Col - at.From.Col
	}
	return outside(meaning{
		read: func(s *sheet, at puzzle.Place, token string) bool {
			item := parseNumber(token)
			if item.IsZero() {
				return false
			}
			nearest, _ := anchor(at)
			s.extendList(kind, nearest, item)
			return true
		},
		write: func(s *sheet, at puzzle.Place) string {
			nearest, depth := anchor(at)
			if list, _ := s.clue(kind, nearest); depth < len(list.Items()) {
				return spellNumber(list.Items()[len(list.Items())-1-depth])
			}
			return ""
		},
	})
}

// extendList adds an item to a list in the margins, which a file gives from its start and a link from its end.
func (s *sheet) extendList(kind string, at puzzle.Place, item puzzle.Value) {
	for i := len(s.Puzzle.Clues) - 1; i >= 0; i-- {
		if clue := &s.Puzzle.Clues[i]; clue.Kind == kind && clue.At[0] == at.From {
			position := 0
			if s.isFile {
				position = len(clue.Value.Items())
			}
			clue.Value = puzzle.List(slices.Insert(clue.Value.Items(), position, item)...)
			return
		}
	}
	s.addClue(kind, at, puzzle.List(item))
}

func blank(*sheet, puzzle.Place) string { return "" }

// ignored are tokens that say nothing of the puzzle or its answer. With none given, all tokens are.
func ignored(tokens ...string) meaning {
	return meaning{write: blank, read: func(_ *sheet, _ puzzle.Place, token string) bool {
		return len(tokens) == 0 || slices.Contains(tokens, token)
	}}
}

// refused is a token for something that Inkling lacks.
func refused(token, what string) meaning {
	return meaning{write: blank, read: func(s *sheet, at puzzle.Place, given string) bool {
		if given == token {
			s.refuse(what + ", as at " + at.String())
		}
		return given == token
	}}
}

// readOnly is a meaning that is never written.
func readOnly(m meaning) meaning { return meaning{m.read, blank} }

// translated is a meaning whose tokens are spelt in another way. Each function may return "" for a token
// that has no other spelling.
func translated(m meaning, toUsual, fromUsual func(token string) string) meaning {
	return meaning{
		read: func(s *sheet, at puzzle.Place, token string) bool {
			usual := toUsual(token)
			return usual != "" && m.read(s, at, usual)
		},
		write: func(s *sheet, at puzzle.Place) string {
			if usual := m.write(s, at); usual != "" {
				return fromUsual(usual)
			}
			return ""
		},
	}
}

// respelt is a meaning in which one token takes the place of its usual one.
func respelt(token, usual string, m meaning) meaning {
	replace := func(from, to string) func(string) string {
		return func(given string) string {
			if given == from {
				return to
			}
			return given
		}
	}
	return translated(m, replace(token, usual), replace(usual, token))
}

// prefixed is a meaning whose tokens follow a prefix.
func prefixed(prefix string, m meaning) meaning {
	return translated(m,
		func(token string) string {
			if rest, found := strings.CutPrefix(token, prefix); found {
				return rest
			}
			return ""
		},
		func(usual string) string { return prefix + usual })
}

// stacked is two things in one token: a character that top may take from its start, then what rest takes.
func stacked(top, rest meaning) meaning {
	return meaning{
		read: func(s *sheet, at puzzle.Place, token string) bool {
			if top.read(s, at, token[:1]) {
				token = token[1:]
			}
			return token == "" || token == "." || rest.read(s, at, token)
		},
		write: func(s *sheet, at puzzle.Place) string { return top.write(s, at) + rest.write(s, at) },
	}
}

// only is a meaning that holds at some places.
func only(holds func(s *sheet, at puzzle.Place) bool, m meaning) meaning {
	return meaning{
		read: func(s *sheet, at puzzle.Place, token string) bool { return holds(s, at) && m.read(s, at, token) },
		write: func(s *sheet, at puzzle.Place) string {
			if holds(s, at) {
				return m.write(s, at)
			}
			return ""
		},
	}
}

// inside is a meaning for the cells of the board, in a block that has others too.
func inside(meanings ...meaning) meaning {
	return only(func(s *sheet, at puzzle.Place) bool { return s.onBoard(at.From) }, oneOf(meanings...))
}

// outside is a meaning for the cells off the board, in a block that has others too.
func outside(meanings ...meaning) meaning {
	return only(func(s *sheet, at puzzle.Place) bool { return !s.onBoard(at.From) }, oneOf(meanings...))
}
