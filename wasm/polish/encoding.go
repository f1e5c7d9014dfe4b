package main

import (
	"bytes"
	"encoding/binary"
)

// The instructions that this command reads or writes, with any operands that never vary.
const (
	unreachable = "\x00"
	block       = "\x02\x40"
	loop        = "\x03\x40"
	ifTrue      = "\x04\x40"
	end         = "\x0b"
	br          = "\x0c"
	brIf        = "\x0d"
	brTable     = "\x0e"
	ret         = "\x0f"
	i32Const    = "\x41"
	i32Sub      = "\x6b"

	// Local 0 is the position at which a function is entered, and local 1 a copy of the stack pointer.
	getPosition = "\x20\x00"
	setPosition = "\x21\x00"
	loadStack   = "\x23\x00\x21\x01"
)

// reader is what is left to read of a module.
type reader []byte

// number reads LEB128. A signed number reads the same way if it is not negative.
func (r *reader) number() int {
	n, size := binary.Uvarint(*r)
	r.take(size)
	return int(n)
}

func (r *reader) take(size int) reader {
	taken := (*r)[:size]
	*r = (*r)[size:]
	return taken
}

func (r *reader) sized() reader { return r.take(r.number()) }

// skip reads these bytes if they come next.
func (r *reader) skip(expected string) (found bool) {
	*r, found = bytes.CutPrefix(*r, []byte(expected))
	return found
}

// skipOperands reads the operands of any instruction but a branch, and reports whether it knows the opcode.
func (r *reader) skipOperands(opcode byte) bool {
	const (
		bulk       = 0xfc
		memoryCopy = 10
		memoryFill = 11
	)
	numbers := 0
	switch {
	case opcode <= 0x01, opcode == 0x0f, opcode == 0x1a, opcode == 0x1b, 0x45 <= opcode && opcode <= 0xc4:
	case opcode == 0x10, 0x20 <= opcode && opcode <= 0x24, 0x3f <= opcode && opcode <= 0x42: // call, variables, integers
		numbers = 1
	case opcode == 0x11, 0x28 <= opcode && opcode <= 0x3e: // call_indirect, loads, stores
		numbers = 2
	case opcode == 0x43, opcode == 0x44: // floats
		r.take(4 << (opcode - 0x43))
	case opcode == bulk:
		kind := r.number()
		r.take(map[int]int{memoryCopy: 2, memoryFill: 1}[kind])
		return kind < 8 || kind == memoryCopy || kind == memoryFill
	default:
		return false
	}
	for numbers > 0 {
		if r.take(1)[0] < 0x80 {
			numbers--
		}
	}
	return true
}

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendSized(out, data []byte) []byte { return append(appendNumber(out, len(data)), data...) }

// appendConstant writes i32.const. Its operand is signed, so the last byte must leave the sign bit clear.
func appendConstant(out []byte, n int) []byte {
	for out = append(out, i32Const...); n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n))
}
