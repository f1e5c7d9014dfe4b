package main

import (
	"bytes"
	"errors"
	"slices"
)

const (
	header = "\x00asm\x01\x00\x00\x00"

	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	globalSection   = 6
	exportSection   = 7
	startSection    = 8
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11

	i32, i64 = 0x7f, 0x7e
	// longestGap is the longest run of zeros that stays inside a data segment. Zeros compress far better than
	// the addresses that would skip them.
	longestGap = 4096
)

// module holds the sections of one. Those with an id are written in its order, and the custom ones last.
type module struct {
	sections [dataSection + 1]reader
	custom   []reader
}

func readModule(file reader) (m module, err error) {
	if !file.skip([]byte(header)...) {
		return m, errors.New("the file is not a WebAssembly module")
	}
	for len(file) > 0 {
		if id := file.number(); id == customSection {
			m.custom = append(m.custom, file.sized())
		} else {
			m.sections[id] = file.sized()
		}
	}
	return m, nil
}

func (m *module) bytes() []byte {
	out := []byte(header)
	for id, section := range m.sections {
		if section != nil {
			out = appendSized(append(out, byte(id)), section)
		}
	}
	for _, section := range m.custom {
		out = appendSized(append(out, customSection), section)
	}
	return out
}

// imported counts the functions that are numbered before Go's own. It imports nothing else.
func (m *module) imported() int64 {
	section := m.sections[importSection]
	return int64(section.number())
}

// add puts one more item at the end of a section, and returns its index there.
func (m *module) add(id int, item []byte) int {
	section := m.sections[id]
	count := section.number()
	m.sections[id] = slices.Concat(appendNumber(nil, count+1), section, item)
	return count
}

// startWith adds a function that runs once memory is loaded, before any other.
func (m *module) startWith(body []byte) {
	const noArgumentsOrResults = "\x60\x00\x00"
	m.add(functionSection, appendNumber(nil, m.add(typeSection, []byte(noArgumentsOrResults))))
	m.sections[startSection] = appendNumber(nil, int(m.imported())+m.add(codeSection, appendSized(nil, body)))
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

// registers counts the locals that hold Go's integers.
func (b body) registers() int {
	if b.groups == 0 || b.declared[1] != i64 {
		return 0
	}
	return int(b.declared[0])
}

// bytes declares the spare local in a function that was decoded.
func (b body) bytes() []byte {
	if b.code == nil {
		return b.written
	}
	return b.encode(append(append(appendNumber(nil, b.groups+1), 2, i32), b.declared...))
}

func writeBodies(bodies []body) []byte {
	out := appendNumber(nil, len(bodies))
	for _, b := range bodies {
		out = appendSized(out, b.bytes())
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
