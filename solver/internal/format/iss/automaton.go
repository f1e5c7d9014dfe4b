package iss

import (
	"encoding/base64"
	"fmt"
	"math/bits"
	"slices"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// mostStates bounds an automaton, both as it is written and once it is deterministic.
const mostStates = 5000

// automaton starts in state 0 and accepts in state 1. Its symbols are the digits, counted from 0, and then the
// break between two segments.
type automaton [][]move

// move reads any of the symbols whose bits are set, or nothing at all if it is free.
type move struct {
	symbols, to int
}

const free = -1

func (a *automaton) join(from, symbols, to int) {
	*a = append(*a, make(automaton, max(from+1, to+1, len(*a))-len(*a))...)
	(*a)[from] = append((*a)[from], move{symbols, to})
}

// unpackAutomaton reads a header, and then each state's moves: as a count and pairs, or as a mask and targets.
func (r *reader) unpackAutomaton(text string) automaton {
	data, err := base64.RawURLEncoding.DecodeString(text)
	a, at := make(automaton, 2), 0
	read := func(width int) (n int) {
		for range width {
			if n <<= 1; at < 8*len(data) {
				n |= int(data[at/8] >> (7 - at%8) & 1)
			}
			at++
		}
		return n
	}
	if text == "" {
		return a
	}
	const first = 2
	format, stateBits, symbols := read(2), read(4)+1, read(4)+1
	starts, accepting := read(stateBits), read(stateBits)
	for i := range starts {
		a.join(0, free, first+i)
		if read(1) == 1 {
			a.join(first+starts-1-i, free, 1)
		}
	}
	for i := range accepting {
		a.join(first+starts+i, free, 1)
	}
	headBits := symbols
	if format == 0 {
		headBits = read(4)
	}
	for state := first; headBits > 0 && at+headBits <= 8*len(data) && state < mostStates; state++ {
		head := read(headBits)
		for ; format == 0 && head > 0 && at <= 8*len(data); head-- {
			symbol := read(bits.Len(uint(symbols - 1)))
			a.join(state, 1<<symbol, first+read(stateBits))
		}
		for ; format == 1 && head > 0; head &= head - 1 {
			a.join(state, head&-head, first+read(stateBits))
		}
	}
	if len(a) >= mostStates || headBits > 0 && at+headBits <= 8*len(data) {
		r.refuse(puzzle.TooLarge, "the automaton has over %d states", mostStates)
	} else if err != nil || format > 1 || at > 8*len(data) {
		r.fail("the automaton is damaged; check that the link is whole")
	}
	return a
}

// tabulate makes an automaton deterministic. Each state has a row: 1 if it accepts, and then the state after each symbol.
func (r *reader) tabulate(a automaton) (table []int) {
	var sets [][]int
	numbers, seen, visit := map[string]int{}, make([]int, len(a)), 0
	after := func(from []int, symbol int) int {
		var set []int
		visit++
		enter := func(state int, reads func(move) bool) {
			for _, m := range a[state] {
				if reads(m) && seen[m.to] != visit {
					seen[m.to], set = visit, append(set, m.to)
				}
			}
		}
		for _, state := range from {
			enter(state, func(m move) bool { return (m.symbols == free) == (symbol == free) && m.symbols>>max(symbol, 0)&1 == 1 })
		}
		for i := 0; i < len(set); i++ { //nolint:intrange // The set grows as it is read.
			enter(set[i], func(m move) bool { return m.symbols == free })
		}
		r.spend(len(set) / 20)
		slices.Sort(set)
		key := fmt.Sprint(set)
		if _, isKnown := numbers[key]; !isKnown {
			numbers[key], sets = len(sets), append(sets, set)
		}
		return numbers[key]
	}
	after([]int{0}, free)
	for i := 0; i < len(sets) && r.err == nil; i++ {
		if table = append(table, 0); slices.Contains(sets[i], 1) {
			table[len(table)-1] = 1
		}
		for symbol := range r.digits() + 1 {
			table = append(table, after(sets[i], symbol))
		}
		r.spend(r.digits())
	}
	return table
}
