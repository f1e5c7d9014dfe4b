package main

import (
	"bytes"
	"errors"
)

const (
	header        = "\x00asm\x01\x00\x00\x00"
	customSection = 0
	importSection = 2
	codeSection   = 10
	dataSection   = 11
	// longestGap is the longest run of zeros that stays inside a data segment. Zeros compress far better than
	// the addresses that would skip them.
	longestGap = 4096
)

// rewriteSections leaves out a section that is rewritten as nil.
func rewriteSections(file []byte, rewrite func(id int, section reader) ([]byte, error)) ([]byte, error) {
	rest := reader(file)
	if !rest.skip([]byte(header)...) {
		return nil, errors.New("the file is not a WebAssembly module")
	}
	out := []byte(header)
	for len(rest) > 0 {
		id := rest.number()
		section, err := rewrite(id, rest.sized())
		if err != nil {
			return nil, err
		}
		if section != nil {
			out = appendSized(append(out, byte(id)), section)
		}
	}
	return out, nil
}

// rewriteFunctions declares the spare local in each function that is rewritten. It leaves alone those
// that are rewritten as nil, and the assembly that has other uses for the first locals.
func rewriteFunctions(section reader, rewrite func(index int64, c code) code) []byte {
	const i32, i64 = 0x7f, 0x7e
	count := section.number()
	out := appendNumber(nil, count)
	for index := range count {
		body := section.sized()
		rest := body
		if groups := rest.number(); groups > 0 && rest.skip(1, i32) {
			locals := rest
			for range 2 * (groups - 1) {
				rest.number()
			}
			if rewritten := rewrite(int64(index), decode(rest)); rewritten != nil {
				body = append(appendNumber(nil, groups+1), 1, i32, 1, i64)
				body = rewritten.encode(append(body, locals[:len(locals)-len(rest)]...))
			}
		}
		out = appendSized(out, body)
	}
	return out
}

// readData lays the segments out as they will be in memory.
func readData(section reader) (memory []byte, err error) {
	for range section.number() {
		isFixed := section.skip(0, i32Const)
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
		segments = appendSigned(append(segments, 0, i32Const), int64(len(memory)-len(rest)))
		segments = appendSized(append(segments, end), segment)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(appendNumber(nil, count), segments...)
}
