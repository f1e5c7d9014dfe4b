package main

import (
	"errors"
	"slices"
)

// column is one field of a table with a row for each function. In rows such numbers hardly compress, so the
// module carries them in columns, and writes the rows as it starts.
type column struct {
	values []uint32
	// Row n goes to each of the addresses, plus n times the stride.
	addresses []uint64
	stride    int64
}

// planes parts the values into their four bytes, and a fifth that says how to read those. A value above all that came
// before, such as the offset of a table that no earlier function has, is given as a step up from the highest.
func (c column) planes() (planes [5][]byte) {
	var highest uint32
	for _, value := range c.values {
		// Adding 1 makes noFuncData the lowest.
		written, isStep := value+1, byte(0)
		if written > highest {
			written, highest, isStep = written-highest, written, 1
		}
		for i, part := range [...]byte{byte(written), byte(written >> 8), byte(written >> 16), byte(written >> 24), isStep} {
			planes[i] = append(planes[i], part)
		}
	}
	return planes
}

// packColumns writes them into free memory, and returns the function that unpacks them.
func packColumns(columns []column, memory []byte, free slice) ([]byte, error) {
	const row, highest, value, locals = 0, 1, 2, 3
	const rows, stepped = 0, 1 // labels
	var c code
	for _, column := range columns {
		if slices.Max(column.values) == 0 {
			continue
		}
		var loads [5]code
		for i, plane := range column.planes() {
			if loads[i] = (code{op(i32Const, 0)}); slices.Max(plane) == 0 {
				continue
			}
			if copy(free.in(memory), plane) < len(plane) {
				return nil, errors.New("there is no room for the columns of the function table")
			}
			loads[i] = code{op(localGet, row), {op: i32Load8U, rest: "\x00", n: int64(free.Address)}}
			free = free.after(len(plane))
		}
		c = append(c, op(i32Const, 0), op(localTee, row), op(localSet, highest), op(loop, rows))
		c = append(c, loads[0]...)
		for i := 1; i < 4; i++ {
			c = append(append(c, loads[i]...), op(i32Const, int64(8*i)), op(i32Shl, 0), op(i32Add, 0))
		}
		c = append(append(c, op(localSet, value)), loads[4]...)
		c = append(c, op(ifTrue, stepped), op(localGet, value), op(localGet, highest), op(i32Add, 0),
			op(localTee, highest), op(localSet, value), op(end, stepped))
		for _, address := range column.addresses {
			c = append(c, op(localGet, row), op(i32Const, column.stride), op(i32Mul, 0),
				op(localGet, value), op(i32Const, 1), op(i32Sub, 0), instruction{op: i32Store, rest: "\x02", n: int64(address)})
		}
		c = append(c, op(localGet, row), op(i32Const, 1), op(i32Add, 0), op(localTee, row),
			op(i32Const, int64(len(column.values))), op(i32Ne, 0), op(brIf, rows), op(end, rows))
	}
	return c.encode([]byte{1, locals, i32}), nil
}
