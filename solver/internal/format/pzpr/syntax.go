package pzpr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
)

// syntax is how a link packs one token for each of some places.
type syntax struct {
	// read takes the next characters of the body, which is not empty. It returns their token, which may be
	// blank, and how many places they account for: the token's own and any blank ones after it.
	read func(s *sheet) (token string, span int)
	// write returns the characters for the first of these tokens, and how many tokens they account for.
	write func(tokens []string) (text string, span int)
}

// over makes a part of a link from a syntax.
func (x syntax) over(where sites, meanings ...meaning) part {
	m := oneOf(meanings...)
	return part{
		read: func(s *sheet) {
			places, next := slices.Concat(where(s)...), 0
			for next < len(places) && s.body != "" {
				token, span := x.read(s)
				s.readToken(m, places[next], token)
				next += span
			}
			if next < len(places) {
				s.endsEarly()
			}
		},
		write: func(s *sheet) {
			for tokens := s.writeTokens(m, slices.Concat(where(s)...)); len(tokens) > 0; {
				text, span := x.write(tokens)
				s.put(text)
				tokens = tokens[min(span, len(tokens)):]
			}
		},
	}
}

const base36 = "0123456789abcdefghijklmnopqrstuvwxyz"

// digit returns a character's value in base 36, or -1.
func digit(c byte) int {
	switch {
	case c >= '0' && c <= '9':
		return int(c - '0')
	case c >= 'a' && c <= 'z':
		return int(c-'a') + 10
	}
	return -1
}

// digits writes a number with at least so many digits.
func digits(n, base, count int) string {
	text := strconv.FormatInt(int64(n), base)
	return strings.Repeat("0", max(count-len(text), 0)) + text
}

// takeDigits reads a number of exactly so many digits from a link.
func (s *sheet) takeDigits(base, count int) (n int) {
	for range count {
		if s.body == "" {
			s.fail("it is cut short in the middle of a clue; copy the whole link again")
			return 0
		}
		d := digit(s.body[0])
		if d < 0 || d >= base {
			s.unexpected()
			return 0
		}
		n, s.body = n*base+d, s.body[1:]
	}
	return n
}

// take passes over the next character of a link if it is one of these.
func (s *sheet) take(characters string) bool {
	found := s.body != "" && strings.IndexByte(characters, s.body[0]) >= 0
	if found {
		s.body = s.body[1:]
	}
	return found
}

func (s *sheet) unexpected() {
	s.fail("no clue is written as the start of %s; copy the link again", spelling.Quote(s.body))
}

// blanks counts the blank tokens at the start, up to a limit.
func blanks(tokens []string, limit int) (count int) {
	for count < min(limit, len(tokens)) && tokens[count] == "" {
		count++
	}
	return count
}

// sparse is the syntax in which the characters from gap to z stand for one or more blank places,
// and read and write deal with one token that is not blank.
func sparse(gap byte, read func(s *sheet) string, write func(token string) string) syntax {
	return syntax{
		read: func(s *sheet) (string, int) {
			if run := digit(s.body[0]) - digit(gap) + 1; run > 0 {
				s.body = s.body[1:]
				return "", run
			}
			return read(s), 1
		},
		write: func(tokens []string) (string, int) {
			if run := blanks(tokens, len(base36)-digit(gap)); run > 0 {
				return digits(digit(gap)+run-1, 36, 1), run
			}
			if text := write(tokens[0]); text != "" {
				return text, 1
			}
			return string(gap), 1
		},
	}
}

// hidden is the token of a question mark.
const hidden = "-"

// wideNumbers are the prefixes of the numbers from 16 up, with how many digits follow and what they count from.
var wideNumbers = [...]struct {
	prefixes     string
	count, start int
}{{"-", 2, 0}, {"+", 3, 0}, {"=", 3, 4096}, {"@%", 3, 8192}, {"*", 4, 12240}, {"$", 5, 77776}}

func readNumber16(s *sheet) string {
	if s.take(".") {
		return hidden
	}
	if s.body != "" && digit(s.body[0]) < 0 {
		for _, wide := range wideNumbers {
			if s.take(wide.prefixes) {
				return strconv.Itoa(wide.start + s.takeDigits(16, wide.count))
			}
		}
	}
	return strconv.Itoa(s.takeDigits(16, 1))
}

func writeNumber16(token string) string {
	n, ok := natural(token)
	if !ok {
		return "."
	}
	if n < 16 {
		return digits(n, 16, 1)
	}
	for _, wide := range wideNumbers {
		if n-wide.start < 1<<(4*wide.count) {
			return wide.prefixes[:1] + digits(n-wide.start, 16, wide.count)
		}
	}
	return ""
}

// number16 is pzpr's Number16: numbers of any size, and question marks.
func number16(where sites, meanings ...meaning) part {
	return sparse('g', readNumber16, writeNumber16).over(where, meanings...)
}

// characters is the syntax in which each token is one character. The tokens are given with spaces between.
func characters(alphabet, tokens string, gap byte) syntax {
	spelt := strings.Fields(tokens)
	return sparse(gap,
		func(s *sheet) string {
			i := strings.IndexByte(alphabet, s.body[0])
			if i < 0 {
				s.unexpected()
				return ""
			}
			s.body = s.body[1:]
			return spelt[i]
		},
		func(token string) string {
			if i := slices.Index(spelt, token); i >= 0 {
				return alphabet[i : i+1]
			}
			return ""
		})
}

// number10 is pzpr's Number10: single digits and question marks.
func number10(where sites, meanings ...meaning) part {
	return characters("0123456789.", "0 1 2 3 4 5 6 7 8 9 -", 'a').over(where, meanings...)
}

// number10or16 is number10, or a hyphen and number16 where a number needs it.
func number10or16(where sites, meanings ...meaning) part {
	narrow, wide := number10(where, meanings...), number16(where, meanings...)
	return part{
		read: func(s *sheet) {
			if s.take("-") {
				wide.read(s)
			} else {
				narrow.read(s)
			}
		},
		write: func(s *sheet) {
			tokens := s.writeTokens(oneOf(meanings...), slices.Concat(where(s)...))
			if slices.ContainsFunc(tokens, func(token string) bool { return len(token) > 1 }) {
				s.put("-")
				wide.write(s)
			} else {
				narrow.write(s)
			}
		},
	}
}

// trailed is the syntax in which a character below gap holds one of some numbers together with a count
// of the blanks after it. A full stop is a question mark.
func trailed(least, choices int, gap byte) syntax {
	mostBlanks := digit(gap)/choices - 1
	plain := characters(".", hidden, gap)
	return syntax{
		read: func(s *sheet) (string, int) {
			d := digit(s.body[0])
			if d < 0 || d/choices > mostBlanks {
				return plain.read(s)
			}
			s.body = s.body[1:]
			return strconv.Itoa(least + d%choices), 1 + d/choices
		},
		write: func(tokens []string) (string, int) {
			n, ok := natural(tokens[0])
			if !ok || n < least || n >= least+choices {
				return plain.write(tokens)
			}
			run := blanks(tokens[1:], mostBlanks)
			if run == len(tokens)-1 && choices > 1 {
				run = mostBlanks
			}
			return digits(run*choices+n-least, 36, 1), 1 + run
		},
	}
}

// number4 is pzpr's 4Cell and 4Cross: the numbers 0 to 4, and question marks.
func number4(where sites, meanings ...meaning) part {
	return trailed(0, 5, 'g').over(where, meanings...)
}

// sparseOnes is pzpr's 1Cell: the token 1 alone.
func sparseOnes(where sites, meanings ...meaning) part {
	return trailed(1, 1, 'i').over(where, meanings...)
}

// dots is pzpr's Dot: the tokens 1 and 2 at points.
func dots(meanings ...meaning) part { return trailed(1, 2, 'g').over(points, meanings...) }

// crossMarks is pzpr's CrossMark: the token 1, after a count of the blanks before it.
func crossMarks(where sites, meanings ...meaning) part {
	m := oneOf(meanings...)
	return part{
		read: func(s *sheet) {
			places, next := slices.Concat(where(s)...), 0
			for more := true; more && s.body != ""; more = next < len(places) {
				if s.take(".") {
					next += len(base36)
					continue
				}
				if next += s.takeDigits(36, 1); next < len(places) {
					s.readToken(m, places[next], "1")
				}
				next++
			}
			if next < len(places) {
				s.endsEarly()
			}
		},
		write: func(s *sheet) {
			tokens := s.writeTokens(m, slices.Concat(where(s)...))
			for more := true; more; more = len(tokens) > 0 {
				run := blanks(tokens, len(base36))
				s.put((base36 + ".")[run : run+1])
				tokens = tokens[min(run+1, len(base36), len(tokens)):]
			}
		},
	}
}

// packed puts the tokens of so many places into each character, as digits in a base. The digit 0 is blank.
func packed(base, count int, where sites, meanings ...meaning) part {
	m, top := oneOf(meanings...), 1
	for range count - 1 {
		top *= base
	}
	return part{
		read: func(s *sheet) {
			for places := slices.Concat(where(s)...); len(places) > 0; places = places[min(count, len(places)):] {
				if s.body == "" {
					s.endsEarly()
					return
				}
				n := s.takeDigits(top*base, 1)
				for i, weight := 0, top; i < min(count, len(places)); i, weight = i+1, weight/base {
					if d := n / weight % base; d > 0 {
						s.readToken(m, places[i], base36[d:d+1])
					}
				}
			}
		},
		write: func(s *sheet) {
			for tokens := s.writeTokens(m, slices.Concat(where(s)...)); len(tokens) > 0; tokens = tokens[min(count, len(tokens)):] {
				n := 0
				for i, weight := 0, top; i < min(count, len(tokens)); i, weight = i+1, weight/base {
					d, _ := natural(tokens[i])
					n += d % base * weight
				}
				s.put(digits(n, 36, 1))
			}
		},
	}
}

// bits is pzpr's Binary, Ice and Empty: the token 1.
func bits(where sites, meanings ...meaning) part { return packed(2, 5, where, meanings...) }

// triples is pzpr's Circle and Triple: the tokens 1 and 2.
func triples(where sites, meanings ...meaning) part { return packed(3, 3, where, meanings...) }

// sideBits is pzpr's Border: the token 1 on inner sides.
func sideBits(meanings ...meaning) part {
	return seq(bits(uprightSides, meanings...), bits(levelSides, meanings...))
}

// arrow16 is pzpr's ArrowNumber16: tokens such as "2,15" and "0,-", and "#" for a bare block.
func arrow16(where sites, meanings ...meaning) part {
	return sparse('a', readArrow16, writeArrow16).over(where, meanings...)
}

func readArrow16(s *sheet) string {
	if s.take("+") {
		return "#"
	}
	wide := s.take("-")
	lead := s.takeDigits(10, 1)
	direction, count := strconv.Itoa(lead%5)+",", 1+lead/5
	if wide {
		count = 3
	} else if count == 1 && s.take(".") {
		return direction + hidden
	}
	return direction + strconv.Itoa(s.takeDigits(16, count))
}

func writeArrow16(token string) string {
	first, second, _ := strings.Cut(token, ",")
	direction, _ := natural(first)
	switch n, isNumber := natural(second); {
	case token == "#":
		return "+"
	case !isNumber:
		return first + "."
	case n < 1<<4:
		return first + digits(n, 16, 1)
	case n < 1<<8:
		return digits(direction+5, 10, 1) + digits(n, 16, 2)
	case n < 1<<12:
		return "-" + first + digits(n, 16, 3)
	}
	return ""
}
