package main

import "slices"

// An address is a function's number, and then a position within it.
const (
	firstNumber = 0x1000 // of Go's first function; the others follow in order
	positions   = 1 << 16
)

// spare is a local that every rewritten function gains, before its own.
const spare = stackCopy + 1

// renumber counts a function's positions afresh, with none between those that are used. Its calls and its
// switches then read like any other function's, which compresses far better. It returns the old positions.
func (f *function) renumber(number int64, callees callees) (old []int64) {
	old = []int64{0}
	var addresses []*instruction
	for _, s := range f.segments {
		for at, i := range s.code {
			if s.code[at:].startsWith(pushShape...) && s.code[at+pushedAt].n/positions == number {
				addresses = append(addresses, &s.code[at+pushedAt])
				old = append(old, s.code[at+pushedAt].n%positions)
			} else if callees.of(i) == runsDeferred {
				old = append(old, old[len(old)-1]-1) // A recovered panic goes on just before this call.
			}
		}
	}
	slices.Sort(old)
	old = slices.Compact(old)
	for _, address := range addresses {
		address.n = number*positions + int64(slices.Index(old, address.n%positions))
	}
	segmentAt := make([]int, len(old))
	for now, was := range old {
		segmentAt[now] = f.segmentAt[min(int(was), len(f.segmentAt)-1)]
	}
	f.segmentAt = segmentAt
	return old
}

// pushShape puts a return address on the stack, and pushedAt is where that stands in it.
var pushShape = []byte{localGet, i32Const, i32Sub, localTee, globalSet, localGet, i64Const, i64Store}

const pushedAt = 6

// shareAddressBase writes each of a function's own addresses as a position, plus its number from the
// spare local, so that calls read alike in every function.
func shareAddressBase(c code, number int64) code {
	var out code
	for _, i := range c {
		if i.op == i64Const && i.n/positions == number {
			out = append(out, op(i64Const, i.n%positions), op(localGet, spare))
			i = op(i64Add, 0)
		} else if localGet <= i.op && i.op <= localTee && i.n >= spare {
			i.n++
		}
		out = append(out, i)
	}
	if len(out) == len(c) {
		return out
	}
	return slices.Concat(code{op(i64Const, number*positions), op(localSet, spare)}, out)
}
