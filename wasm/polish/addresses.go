package main

import "slices"

// spare is a local that every rewritten function gains, before its own.
const spare = stackCopy + 1

// firstNumber is the upper part of the addresses in Go's first function. The others follow in order.
const firstNumber = 0x1000

// shareAddressBase writes each return address as a small position, plus the function's own number from the
// spare local. Calls then read alike in every function, which compresses far better.
func shareAddressBase(c code, number int64) code {
	const positions = 1 << 16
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
