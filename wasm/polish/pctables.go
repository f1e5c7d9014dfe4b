package main

import "encoding/binary"

// pcTable is a value for each position of a function, such as the size of its frame there.
type pcTable []int64

// readPCTable reads runs, each a change of value and a length. The offset 0 is no table.
func readPCTable(tables []byte, offset uint32) (t pcTable) {
	r, value := reader(tables[offset:]), int64(-1)
	for offset != 0 && (t == nil || r[0] != 0) {
		change, size := binary.Varint(r)
		r.take(size)
		value += change
		for range r.number() {
			t = append(t, value)
		}
	}
	return t
}

// at returns the values at these positions, each moved by shift.
func (t pcTable) at(chosen []int64, shift int64) (picked pcTable) {
	for i := 0; i < len(chosen) && t != nil; i++ {
		picked = append(picked, t[min(int(chosen[i]+shift), len(t)-1)])
	}
	return picked
}

// pcTables writes each different table once.
type pcTables struct {
	bytes   []byte
	offsets map[string]uint32
}

// add lets the last run go on for ever, so that more functions can share a table.
func (p *pcTables) add(t pcTable) (offset uint32) {
	if t == nil {
		return 0
	}
	var runs []byte
	for start, value := 0, int64(-1); start < len(t); {
		stop := start
		for stop < len(t) && t[stop] == t[start] {
			stop++
		}
		if stop == len(t) {
			stop = start + positions
		}
		runs = appendNumber(binary.AppendVarint(runs, t[start]-value), stop-start)
		start, value = stop, t[start]
	}
	if _, known := p.offsets[string(runs)]; !known {
		p.offsets[string(runs)] = uint32(len(p.bytes))
		p.bytes = append(append(p.bytes, runs...), 0)
	}
	return p.offsets[string(runs)]
}
