package main

import "slices"

// An address is a function's number, and then a position within it.
const (
	firstNumber = 0x1000 // of Go's first function; the others follow in order
	positions   = 1 << 16
	addressSize = 8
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
		switch {
		case (i.op == i32Const || i.op == i64Const) && i.n/positions == number:
			out = append(out, op(i32Const, i.n%positions), op(localGet, spare), op(i32Add, 0))
			if i.op == i64Const {
				out = append(out, op(extend, 0))
			}
		case localGet <= i.op && i.op <= localTee && i.n >= spare:
			out = append(out, op(i.op, i.n+1))
		default:
			out = append(out, i)
		}
	}
	if len(out) == len(c) {
		return out
	}
	return slices.Concat(code{op(i32Const, number*positions), op(localSet, spare)}, out)
}

// directShape is a call of a function by its index, to be entered at position 0.
var directShape = slices.Concat(pushShape, []byte{i32Const, call})

// passAddresses hands the return address to each function that can push it, in place of the position.
// The push is then written once for a function, and not once for each call.
func passAddresses(c code, canPush func(index int64) bool) (out code) {
	for _, i := range c {
		out = append(out, i)
		if out.endsWith(directShape...) && canPush(i.n) {
			pushed := out[len(out)-len(directShape):]
			if pushed[0].n == stackCopy && pushed[1].n == addressSize && pushed[pushedAt+1].n == 0 && out.back(2).n == 0 {
				out = out.replace(len(directShape), op(i32Const, pushed[pushedAt].n), i)
			}
		}
	}
	return out
}

// keepStackCopy drops the reload of the stack pointer after each call that passes its address. A stack moves only while
// its goroutine is unwound, or during a call to JavaScript, which unwindIfMoved sees to.
func keepStackCopy(c code) (out code) {
	for _, i := range c {
		if out = append(out, i); out.endsWith(i32Const, call, globalGet, localSet) && out.back(4).n >= positions {
			out = out.replace(len(loadStack))
		}
	}
	return out
}

// unwindIfMoved rewrites the stub that calls an import. JavaScript may call back and grow the stack, and the callers
// must then be resumed at their new addresses.
func unwindIfMoved(c code, imported int64) code {
	at := slices.IndexFunc(c, func(i instruction) bool { return i.op == call && i.n < imported })
	if at < 0 {
		return c
	}
	return append(c[:at+1:at+1],
		op(globalGet, stackGlobal), op(localGet, stackCopy), op(i32Ne, 0),
		op(globalGet, stackGlobal), op(i32Const, addressSize), op(i32Add, 0), op(globalSet, stackGlobal), op(ret, 0))
}

// acceptAddress is the other half of passAddresses. No position is as large as an address.
func acceptAddress(c code) code {
	const label = 1 << 40 // clear of all others
	return slices.Insert(c, len(loadStack),
		op(localGet, position), op(i32Const, positions), op(i32GeU, 0), op(ifTrue, label),
		op(localGet, stackCopy), op(i32Const, addressSize), op(i32Sub, 0), op(localTee, stackCopy), op(globalSet, stackGlobal),
		op(localGet, stackCopy), op(localGet, position), op(extend, 0), instruction{op: i64Store, rest: "\x03"},
		op(i32Const, 0), op(localSet, position), op(end, label))
}
