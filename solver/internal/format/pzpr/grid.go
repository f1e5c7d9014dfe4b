package pzpr

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// grid is how a file lays out one token for each of some places.
type grid struct {
	// Blank is the token for nothing. The default is a full stop.
	Blank string `json:"blank"`
	// Tight says that each token is one character, with no spaces between.
	Tight bool `json:"tight"`
	// Pencil says that a player's small numbers may follow a token, as in ".[1,2,,]".
	Pencil bool `json:"pencil"`
}

func (g *grid) read(s *sheet, lines [][]puzzle.Place, holds meanings) {
	blank := cmp.Or(g.Blank, ".")
	for _, places := range lines {
		for i, token := range g.takeTokens(s, places) {
			small := ""
			if g.Pencil {
				token, small, _ = strings.Cut(token, "[")
			}
			if token != blank && token != "" {
				holds.readToken(s, places[i], token)
			} else if small != "" {
				s.readCandidates(places[i], small)
			}
		}
	}
}

func (g *grid) write(s *sheet, lines [][]puzzle.Place, holds meanings) {
	for _, places := range lines {
		for i, token := range s.writeTokens(holds, places) {
			s.put(cmp.Or(token, g.Blank, "."))
			if token == "" && g.Pencil {
				s.writeCandidates(places[i])
			}
			if !g.Tight && !g.isWholeLine(places) {
				s.put(" ")
			}
		}
		s.putLine("")
	}
}

// isWholeLine tells a token with no place, such as an option's number, which may have spaces in it.
func (g *grid) isWholeLine(places []puzzle.Place) bool {
	return len(places) == 1 && places[0] == nowhere && g.Blank == ""
}

// takeTokens reads a line with one token for each place.
func (g *grid) takeTokens(s *sheet, places []puzzle.Place) []string {
	count := len(places)
	if count == 0 {
		return nil
	}
	line := s.takeLine()
	tokens := strings.Fields(line)
	if g.Tight {
		tokens = strings.Split(line, "")
	}
	switch {
	case line == "":
		s.endsEarly()
	case g.isWholeLine(places):
		return []string{line}
	case len(tokens) < count && len(s.lines) == 0:
		s.fail("it is cut short in the line %s, which should have %d entries", spelling.Quote(line), count)
	case len(tokens) != count:
		s.fail("the line %s has %d entries, and the %d×%d board needs %d", spelling.Quote(line), len(tokens), s.width, s.height, count)
	default:
		return tokens
	}
	return nil
}

// mostCandidates is how many small numbers pzpr shows in a cell.
const mostCandidates = 4

func (s *sheet) readCandidates(at puzzle.Place, small string) {
	var possible []puzzle.Value
	for note := range strings.SplitSeq(strings.TrimSuffix(small, "]"), ",") {
		if n, ok := natural(note); ok && !slices.ContainsFunc(possible, puzzle.Number(n).Equal) {
			possible = append(possible, puzzle.Number(n))
		}
	}
	// A list of one would claim that the cell is decided.
	if len(possible) > 1 {
		s.addMark(cellLayer, at, puzzle.List(possible...))
	}
}

func (s *sheet) writeCandidates(at puzzle.Place) {
	possible := s.mark(cellLayer, at).Items()
	if len(possible) < 2 || len(possible) > mostCandidates {
		return
	}
	small := make([]string, mostCandidates)
	for i, value := range possible {
		if _, isNumber := value.Number(); isNumber {
			small[i] = value.String()
		}
	}
	s.put("[" + strings.Join(small, ",") + "]")
}
