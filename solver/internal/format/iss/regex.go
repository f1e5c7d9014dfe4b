package iss

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// regex builds the automaton of a pattern, with a new state after each of its parts.
type regex struct {
	*reader
	automaton
	rest string
}

func (r *reader) compileRegex(encoded string) automaton {
	pattern, err := base64.RawURLEncoding.DecodeString(encoded)
	x := &regex{reader: r, automaton: make(automaton, 2), rest: strings.Join(strings.Fields(string(pattern)), "")}
	x.join(x.choice(x.after(0, free)), free, 1)
	if err != nil || x.rest != "" {
		r.fail("the pattern is damaged, or has a stray bracket")
	}
	return x.automaton
}

func (x *regex) after(from, symbols int) int {
	if x.join(from, symbols, len(x.automaton)); len(x.automaton) > mostStates {
		x.refuse(puzzle.TooLarge, "the pattern needs over %d states", mostStates)
	}
	return len(x.automaton) - 1
}

func (x *regex) accept(sign string) (found bool) {
	x.rest, found = strings.CutPrefix(x.rest, sign)
	return found
}

// choice reads alternatives from a state, and returns the state after them. So do repeated and atom for their parts.
func (x *regex) choice(from int) int {
	end := x.after(from, 0)
	for more := true; more && x.err == nil; more = x.accept("|") {
		state := from
		for x.rest != "" && x.rest[0] != '|' && x.rest[0] != ')' && x.err == nil {
			state = x.repeated(state)
		}
		x.join(state, free, end)
	}
	return end
}

func (x *regex) repeated(from int) int {
	first := len(x.automaton)
	end := x.atom(x.after(from, free))
	for x.err == nil {
		least, most, isRepeated := x.quantifier()
		if !isRepeated {
			break
		}
		// The states from first on are the part, which is left unreachable and copied as often as it is needed.
		part, partEnd := slices.Clone(x.automaton[first:]), end
		x.automaton[from] = x.automaton[from][:len(x.automaton[from])-1]
		offset := first
		first = x.after(from, free)
		state := first
		end = x.after(first, 0)
		for i := 0; x.err == nil; i++ {
			if i >= least {
				x.join(state, free, end)
			}
			if i == most || most < 0 && i > least {
				break
			}
			start := x.after(state, free)
			for j, moves := range part {
				for _, m := range moves {
					x.join(start+j, m.symbols, m.to-offset+start)
				}
			}
			if state = x.after(partEnd-offset+start, free); most < 0 && i == least {
				x.join(state, free, start)
			}
		}
	}
	return end
}

// quantifier returns how often a part may be repeated, with -1 for no limit.
func (x *regex) quantifier() (least, most int, found bool) {
	switch {
	case x.accept("*"):
		return 0, -1, true
	case x.accept("+"):
		return 1, -1, true
	case x.accept("?"):
		return 0, 1, true
	case !x.accept("{"):
		return 0, 0, false
	}
	var bounds string
	bounds, x.rest, found = strings.Cut(x.rest, "}")
	from, to, isRange := strings.Cut(bounds, ",")
	least, most = x.number(from), -1
	if !isRange {
		most = least
	} else if to != "" {
		most = x.number(to)
	}
	if !found || most >= 0 && most < least {
		x.fail("expected {n}, {n,} or {n,m} in the pattern")
	}
	return least, most, true
}

func (x *regex) atom(from int) int {
	all := 1<<x.digits() - 1
	switch {
	case x.accept("."):
		return x.after(from, all)
	case x.accept("("):
		end := x.choice(from)
		if !x.accept(")") {
			x.fail("a bracket in the pattern is not closed")
		}
		return end
	case !x.accept("["):
		return x.after(from, 1<<x.symbol())
	}
	symbols, isNegated := 0, x.accept("^")
	for x.err == nil && !x.accept("]") {
		low := x.symbol()
		high := low
		if x.accept("-") {
			high = x.symbol()
		}
		symbols |= (2<<high - 1) &^ (1<<low - 1)
	}
	if isNegated {
		symbols ^= all
	}
	return x.after(from, symbols)
}

// symbol reads a digit, or a letter from A for 10.
func (x *regex) symbol() int {
	next := x.rest[:min(1, len(x.rest))]
	digit := strings.Index("0123456789ABCDEFG", strings.ToUpper(next))
	if next == "" || digit < x.lowest || digit > x.highest {
		x.fail("expected a digit of the board in the pattern, found %q", next)
		return 0
	}
	x.rest = x.rest[1:]
	return digit - x.lowest
}
