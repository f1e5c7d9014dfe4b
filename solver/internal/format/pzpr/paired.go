package pzpr

import (
	"strings"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// readPaired reads two tokens for each place, over which the gaps run alike. The meanings see a comma between them.
func (c *code) readPaired(s *sheet, places []puzzle.Place, holds meanings) {
	var tokens []string
	for len(tokens) < 2*len(places) {
		if s.body.text == "" {
			s.endsEarly()
			return
		}
		if gap := strings.IndexByte(c.Gaps, s.body.text[0]) + 1; gap > 0 {
			tokens, s.body.text = append(tokens, make([]string, gap)...), s.body.text[1:]
		} else if token := c.readToken(s); token != "" {
			tokens = append(tokens, token)
		} else if s.body.ranOut {
			s.endsEarly()
			return
		} else {
			s.unexpected()
			return
		}
	}
	for i, at := range places {
		if pair := tokens[2*i] + "," + tokens[2*i+1]; pair != "," {
			holds.readToken(s, at, pair)
		}
	}
}

func unpaired(pairs []string) (tokens []string) {
	for _, pair := range pairs {
		first, second, _ := strings.Cut(pair, ",")
		tokens = append(tokens, first, second)
	}
	return tokens
}
