package main

import "slices"

// pagesAhead is 20 MB. Pages cost nothing until they are touched.
const pagesAhead = 320

// growAhead makes the memory grow by more than the runtime asks, and counts in a new global what is left over. The runtime asks for
// half a megabyte at a time, and V8 answers each growth of a large memory with a collection of its own, which takes several milliseconds.
func (m *module) growAhead(bodies []body) {
	const mutable, label = 1, 1 << 40
	left := int64(m.add(globalSection, []byte{i32, mutable, i32Const, 0, end}))
	for index, b := range bodies {
		at := slices.IndexFunc(b.code, func(i instruction) bool { return i.op == memoryGrow })
		if at < 0 {
			continue
		}
		// The function makes no call, so its position is free to hold the pages that are lacking, and then the result.
		bodies[index].code = slices.Replace(b.code, at, at+1,
			op(globalGet, left), op(i32Sub, 0), op(localSet, position),
			op(i32Const, 0), op(localGet, position), op(i32Sub, 0), op(globalSet, left),
			op(localGet, position), op(i32Const, 0), op(i32GtS, 0), op(i32Const, 0), op(localSet, position), op(ifTrue, label),
			op(i32Const, pagesAhead), op(globalGet, left), op(i32Sub, 0), b.code[at], op(localSet, position),
			op(i32Const, pagesAhead), op(globalSet, left), op(end, label),
			op(localGet, position))
	}
}
