package main

import "slices"

// spare is a local that every rewritten function gains, before its own.
const spare = stackCopy + 1

// shareAddressBase writes each return address as a small position, plus the function's own number from the
// spare local. Calls then read alike in every function, which compresses far better.
func shareAddressBase(c code) code {
	const positions = 1 << 16
	var out code
	base := int64(0)
	for _, i := range c {
		isPush := i.is(i64Store, 0) && out.endsWith(i32Sub, localTee, globalSet, localGet, i64Const)
		if isPush && (base == 0 || out.back(1).n/positions*positions == base) {
			address := out.back(1).n
			base = address - address%positions
			out = out.replace(1, op(i64Const, address-base), op(localGet, spare), op(i64Add, 0))
		} else if localGet <= i.op && i.op <= localTee && i.n >= spare {
			i.n++
		}
		out = append(out, i)
	}
	if base == 0 {
		return out
	}
	return slices.Concat(code{op(i64Const, base), op(localSet, spare)}, out)
}
