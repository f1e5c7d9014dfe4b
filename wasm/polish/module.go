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

// body is a function as the code section holds it.
type body struct {
	// written is all of it as Go wrote it, which is kept if code is nil.
	written []byte
	// groups counts the groups of locals after the copy of the stack pointer, and declared holds them.
	groups   int
	declared []byte
	code
}

const i32 = 0x7f

// readBodies decodes the functions that follow Go's calling convention. The rest are assembly.
func readBodies(section reader) []body {
	bodies := make([]body, section.number())
	for index := range bodies {
		b, rest := &bodies[index], section.sized()
		b.written = rest
		if b.groups = rest.number() - 1; b.groups < 0 || !rest.skip(1, i32) {
			continue
		}
		declared := rest
		for range 2 * b.groups {
			rest.number()
		}
		if c := decode(rest); c.startsWith(globalGet, localSet) {
			b.declared, b.code = declared[:len(declared)-len(rest)], c
		}
	}
	return bodies
}

// bytes declares the spare local in a function that was decoded.
func (b body) bytes() []byte {
	if b.code == nil {
		return b.written
	}
	return b.encode(append(append(appendNumber(nil, b.groups+1), 2, i32), b.declared...))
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
