package pzpr

import (
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
)

// grid is a block of a file in which a full stop is blank.
func grid(where sites, meanings ...meaning) part { return table(".", " ", where, meanings...) }

// zeroGrid is a block of a file in which 0 is blank.
func zeroGrid(where sites, meanings ...meaning) part { return table("0", " ", where, meanings...) }

// dotGrid is pzpr's DotFile: one character for each of the points, with no spaces.
func dotGrid(meanings ...meaning) part { return table(".", "", points, meanings...) }

// table is a block of a file with one token for each place, each followed by the separator.
func table(blank, separator string, where sites, meanings ...meaning) part {
	m := oneOf(meanings...)
	return part{
		read: func(s *sheet) {
			for _, places := range where(s) {
				for i, token := range s.takeTokens(separator, len(places)) {
					if token != blank {
						s.readToken(m, places[i], token)
					}
				}
			}
		},
		write: func(s *sheet) {
			for _, places := range where(s) {
				for _, token := range s.writeTokens(m, places) {
					if token == "" {
						token = blank
					}
					s.put(token + separator)
				}
				s.putLine("")
			}
		},
	}
}

// takeTokens reads a line of so many tokens. It returns none past the end of the file.
func (s *sheet) takeTokens(separator string, count int) []string {
	if count == 0 {
		return nil
	}
	line := s.takeLine()
	tokens := strings.Fields(line)
	if separator == "" {
		tokens = strings.Split(line, "")
	}
	switch {
	case line == "":
		s.endsEarly()
	case len(tokens) < count && len(s.lines) == 0:
		s.fail("it is cut short in the line %s, which should have %d entries", spelling.Quote(line), count)
	case len(tokens) != count:
		s.fail("the line %s has %d entries, and the %d×%d board needs %d", spelling.Quote(line), len(tokens), s.width, s.height, count)
	default:
		return tokens
	}
	return nil
}
