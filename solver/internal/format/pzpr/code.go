package pzpr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// code is how a link packs one token for each of some places. A token is a decimal number, or hidden.
// Where the code says nothing of tokens, the meanings read the link's own characters.
type code struct {
	// Gaps are the characters that stand for 1, 2, 3 and more blank places.
	Gaps string `json:"gaps"`
	// Repeats are the characters that stand for 1, 2, 3 and more places which all hold the first of them.
	Repeats string `json:"repeats"`
	// As are the forms of a token.
	As forms `json:"as"`
	// Trail lets one character hold any of Count tokens from Least up, and as many as Blanks blank places after it.
	Trail struct {
		Least  int `json:"least"`
		Count  int `json:"count"`
		Blanks int `json:"blanks"`
	} `json:"trail"`
	// Pack puts the tokens of Count places into each character, as digits in a Base. The digit 0 is blank.
	// Gaps then count characters that would be 0.
	Pack struct {
		Base  int `json:"base"`
		Count int `json:"count"`
		// Inverted makes the highest digit blank, and counts down from it.
		Inverted bool `json:"inverted"`
	} `json:"pack"`
	// Counted is a character after which one hexadecimal digit counts blank places. It is only read.
	Counted string `json:"counted"`
	// Skip makes each character a count of the blanks before a token 1. This one character is blanks alone.
	Skip string `json:"skip"`
	// Open says that the blanks after the last token may be left out.
	Open bool `json:"open"`
	// Rimless says that the last places, which are the sides on the rim, are left out if all are blank.
	Rimless bool `json:"rimless"`
	// Inclusive says that a gap follows each token but the last place's, and counts the token's place too.
	Inclusive bool `json:"inclusive"`
	// Paired gives each place two tokens; see readPaired.
	Paired bool `json:"paired"`
	// Wide stands in, after a hyphen, where As cannot hold every token.
	Wide *code `json:"wide"`
}

// hidden is the token of a question mark.
const hidden = "-"

func (c *code) read(s *sheet, places []puzzle.Place, holds meanings) {
	if c.Paired {
		c.readPaired(s, places, holds)
		return
	}
	if c.Wide != nil && s.body.take("-") {
		c = c.Wide
	}
	if c.Skip != "" && len(places) == 0 {
		s.body.take("0")
	}
	for next := 0; next < len(places) && s.err == nil; {
		if s.body.text == "" {
			if !c.Open {
				s.endsEarly()
			}
			return
		}
		start := s.body.text
		s.body.ranOut = false
		span := c.readNext(s, places[next:], holds)
		switch {
		case span > 0:
			next += span
			if c.stopsAtRim(s, len(places)-next, start[0]) {
				return
			}
		case s.body.ranOut:
			s.fail("it is cut short in the middle of a clue; copy the whole link again")
		default:
			s.body.text = start
			s.unexpected()
		}
	}
}

// readNext returns how many places the next characters account for, or 0 if they make no sense.
func (c *code) readNext(s *sheet, places []puzzle.Place, holds meanings) (span int) {
	character, rest := s.body.text[0], s.body.text[1:]
	gap, d := strings.IndexByte(c.Gaps, character)+1, digit(character)
	switch {
	case gap > 0:
		span = gap * max(c.Pack.Count, 1)
	case c.Counted != "" && character == c.Counted[0]:
		s.body.text = rest
		count, _ := (&numeral{Base: 16, Digits: 1}).read(&s.body)
		span, _ = count.Number()
		return span
	case strings.IndexByte(c.Repeats, character) >= 0:
		span = strings.IndexByte(c.Repeats, character) + 1
		for _, at := range places[:min(span, len(places))] {
			holds.readToken(s, at, c.Repeats[:1])
		}
	case c.Skip != "" && character == c.Skip[0]:
		span = c.skipped()
	case c.Skip != "":
		if d >= 0 && d < len(places) {
			holds.readToken(s, places[d], "1")
		}
		span = d + 1
	case c.Pack.Count > 0:
		if d < 0 || d >= c.weight(-1) {
			return 0
		}
		span = c.Pack.Count
		for i, at := range places[:min(span, len(places))] {
			if n := c.packed(d / c.weight(i)); n > 0 {
				holds.readToken(s, at, strconv.Itoa(n))
			}
		}
	case d >= 0 && d < c.Trail.Count*(c.Trail.Blanks+1):
		holds.readToken(s, places[0], strconv.Itoa(c.Trail.Least+d%c.Trail.Count))
		span = 1 + d/c.Trail.Count
	default:
		return c.readOne(s, places[0], holds)
	}
	if s.err == nil {
		s.body.text = rest
	}
	return span
}

func (c *code) readOne(s *sheet, at puzzle.Place, holds meanings) (span int) {
	if c.spellsTokens() {
		token := c.readToken(s)
		if token == "" {
			return 0
		}
		holds.readToken(s, at, token)
	} else if !holds.read(s, at, &s.body) {
		return 0
	}
	if c.Inclusive && s.body.text != "" {
		if gap := strings.IndexByte(c.Gaps, s.body.text[0]) + 1; gap > 0 {
			s.body.text = s.body.text[1:]
			return gap
		}
	}
	return 1
}

// readToken returns "" if the link does not go on with one.
func (c *code) readToken(s *sheet) string {
	value, ok := c.As.read(&s.body)
	if !ok {
		return ""
	}
	if n, isNumber := value.Number(); isNumber {
		return strconv.Itoa(n)
	}
	return hidden
}

// stopsAtRim reports whether the link ends with the character that holds the last inner side, and nothing of the rim.
func (c *code) stopsAtRim(s *sheet, left int, last byte) bool {
	onRim := s.rimLength() - left
	return c.Rimless && onRim >= 0 && onRim < c.Pack.Count && digit(last)%c.weight(c.Pack.Count-1-onRim) == 0 && !s.hasMore()
}

func (s *sheet) rimLength() int { return 2 * (s.width + s.height) }

func (c *code) spellsTokens() bool { return c.As != nil || c.Trail.Count > 0 }

// skipped is how many blanks the character Skip stands for: one more than the greatest count.
func (c *code) skipped() int { return len(strings.TrimSuffix(base36, c.Skip)) }

// packed turns a token into its digit in a pack, and back.
func (c *code) packed(n int) int {
	if c.Pack.Inverted {
		return c.Pack.Base - 1 - n%c.Pack.Base
	}
	return n % c.Pack.Base
}

// weight is the place value of the token at an index in a packed character.
func (c *code) weight(index int) int {
	weight := 1
	for range c.Pack.Count - 1 - index {
		weight *= c.Pack.Base
	}
	return weight
}

func (c *code) write(s *sheet, tokens []string) {
	if c.Paired {
		tokens = unpaired(tokens)
	}
	if c.Wide != nil && slices.ContainsFunc(tokens, func(token string) bool { return token != "" && c.spell(token) == "" }) {
		s.put("-")
		c = c.Wide
	}
	if c.Skip != "" && len(tokens) == 0 {
		s.put("0")
	}
	if inner := len(tokens) - s.rimLength(); c.Rimless && inner > 0 && blanks(tokens[inner:], len(tokens)) == s.rimLength() {
		tokens = tokens[:inner]
	}
	for len(tokens) > 0 {
		text, span := c.writeNext(tokens)
		s.put(text)
		tokens = tokens[min(span, len(tokens)):]
	}
}

// writeNext returns the characters for the first of these tokens, and how many tokens they account for.
func (c *code) writeNext(tokens []string) (text string, span int) {
	switch n, isNumber := natural(tokens[0]); {
	case c.Skip != "":
		run := blanks(tokens, c.skipped())
		if run == c.skipped() {
			return c.Skip, run
		}
		return base36[run : run+1], run + 1
	case c.Repeats != "" && tokens[0] == c.Repeats[:1]:
		run := leading(tokens, tokens[0], len(c.Repeats))
		return c.Repeats[run-1 : run], run
	case c.Pack.Count > 0:
		d := 0
		for i, token := range tokens[:min(c.Pack.Count, len(tokens))] {
			n, _ = natural(token)
			d += c.packed(n) * c.weight(i)
		}
		if d > 0 || c.Gaps == "" {
			return base36[d : d+1], c.Pack.Count
		}
		run := blanks(tokens, len(c.Gaps)*c.Pack.Count)
		if run == len(tokens) {
			run += c.Pack.Count - 1 // the last character may have too few places
		}
		run = max(run/c.Pack.Count, 1)
		return c.Gaps[run-1 : run], run * c.Pack.Count
	case isNumber && n >= c.Trail.Least && n < c.Trail.Least+c.Trail.Count:
		run := blanks(tokens[1:], c.Trail.Blanks)
		if run == len(tokens)-1 && c.Trail.Count > 1 {
			run = c.Trail.Blanks // as pzpr does, past the end of the board
		}
		d := run*c.Trail.Count + n - c.Trail.Least
		return base36[d : d+1], 1 + run
	case c.Inclusive && tokens[0] != "" && len(tokens) > 1:
		run := blanks(tokens[1:], len(c.Gaps)-1)
		return tokens[0] + c.Gaps[run:run+1], 1 + run
	}
	if text = c.spell(tokens[0]); text != "" || c.Gaps == "" {
		return text, 1
	}
	run := max(blanks(tokens, len(c.Gaps)), 1)
	return c.Gaps[run-1 : run], run
}

// spell returns a token's characters, or "" if the code cannot hold it.
func (c *code) spell(token string) string {
	if token == "" || !c.spellsTokens() {
		return token
	}
	value := puzzle.Unknown()
	if n, isNumber := natural(token); isNumber {
		value = puzzle.Number(n)
	}
	text, _ := c.As.write(value)
	return text
}

// blanks counts the blank tokens at the start, up to a limit.
func blanks(tokens []string, limit int) int { return leading(tokens, "", limit) }

func leading(tokens []string, token string, limit int) (count int) {
	for count < min(limit, len(tokens)) && tokens[count] == token {
		count++
	}
	return count
}

func (s *sheet) unexpected() {
	s.fail("no clue is written as the start of %s; copy the link again", spelling.Quote(s.body.text))
}
