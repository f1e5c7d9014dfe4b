package main

import (
	"bytes"
	"errors"
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	codeSection = 10
	dataSection = 11
	// longestGap is the longest run of zeros that stays inside a data segment. Zeros compress far better than
	// the addresses that would skip them.
	longestGap = 4096
)

func rewriteSections(file []byte, rewrite func(id int, section reader) ([]byte, error)) ([]byte, error) {
	rest := reader(file)
	if !rest.skip(header) {
		return nil, errors.New("the file is not a WebAssembly module")
	}
	out := []byte(header)
	for len(rest) > 0 {
		id := rest.number()
		section, err := rewrite(id, rest.sized())
		if err != nil {
			return nil, err
		}
		out = appendSized(append(out, byte(id)), section)
	}
	return out, nil
}

func rewriteFunctions(section reader, rewrite func(body []byte) []byte) []byte {
	count := section.number()
	out := appendNumber(nil, count)
	for range count {
		out = appendSized(out, rewrite(section.sized()))
	}
	return out
}

// readData lays the segments out as they will be in memory.
func readData(section reader) (memory []byte, err error) {
	for range section.number() {
		isFixed := section.skip("\x00" + i32Const)
		address := section.number()
		if !isFixed || !section.skip(end) {
			return nil, errors.New("a data segment has no fixed address")
		}
		data := section.sized()
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, nil
}

func writeData(memory []byte) []byte {
	var segments []byte
	count, gap := 0, make([]byte, longestGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		segment, after, _ := bytes.Cut(rest, gap)
		segments = appendConstant(append(segments, 0), len(memory)-len(rest))
		segments = appendSized(append(segments, end...), segment)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(appendNumber(nil, count), segments...)
}
