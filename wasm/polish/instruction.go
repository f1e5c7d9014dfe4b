package main

import "slices"

// The opcodes that this command looks for or writes, and the ends of the ranges that it tells apart.
const (
	unreachable     = 0x00
	nop             = 0x01
	block           = 0x02
	loop            = 0x03
	ifTrue          = 0x04
	end             = 0x0b
	br              = 0x0c
	brIf            = 0x0d
	brTable         = 0x0e
	ret             = 0x0f
	call            = 0x10
	callIndirect    = 0x11
	drop            = 0x1a
	choose          = 0x1b
	localGet        = 0x20
	localSet        = 0x21
	localTee        = 0x22
	globalGet       = 0x23
	globalSet       = 0x24
	firstLoad       = 0x28
	i32Load         = 0x28
	i64Load         = 0x29
	i32Load8U       = 0x2d
	i32Store        = 0x36
	firstStore      = 0x36
	i64Store        = 0x37
	memorySize      = 0x3f
	memoryGrow      = 0x40
	i32Const        = 0x41
	i64Const        = 0x42
	f32Const        = 0x43
	f64Const        = 0x44
	i32Eqz          = 0x45
	i32Ne           = 0x47
	i32GtS          = 0x4a
	i32GeU          = 0x4f
	i64Eqz          = 0x50
	i32Add          = 0x6a
	i32Sub          = 0x6b
	i32Mul          = 0x6c
	i32Shl          = 0x74
	i32Rotr         = 0x78
	i64Add          = 0x7c
	i64Rotr         = 0x8a
	wrap            = 0xa7
	extend          = 0xad
	firstSignExtend = 0xc0
	lastNumeric     = 0xc4
	bulk            = 0xfc

	noResult = 0x40 // the type of a block
)

// Local 0 is the position at which a function is entered, and local 1 a copy of the stack pointer, global 0.
const (
	position    = 0
	stackCopy   = 1
	stackGlobal = 0
)

// instruction has labels in place of depths, so that blocks can come and go without renumbering.
type instruction struct {
	op byte
	// n is a constant, an index, a memory offset, or the label that is opened, ended or branched to.
	n int64
	// rest holds the operands that never change, as they were written.
	rest  string
	table []int64
}

func op(code byte, n int64) instruction { return instruction{op: code, n: n} }

func (i instruction) is(code byte, n int64) bool { return i.op == code && i.n == n }
func (i instruction) opens() bool                { return block <= i.op && i.op <= ifTrue }
func (i instruction) isControl() bool            { return i.op <= callIndirect }
func (i instruction) isLoad() bool               { return firstLoad <= i.op && i.op < firstStore }
func (i instruction) isStore() bool              { return firstStore <= i.op && i.op < memorySize }

// takes says how many values an instruction takes, if it gives one and does nothing else. Go checks a division
// before it divides, so none traps.
func (i instruction) takes() (count int, isPure bool) {
	switch {
	case i.op == localGet, i.op == globalGet, i32Const <= i.op && i.op <= f64Const:
		return 0, true
	case i.isLoad(), i.op == i32Eqz, i.op == i64Eqz, i.op == wrap, i.op == extend, firstSignExtend <= i.op && i.op <= lastNumeric:
		return 1, true
	case opposite(i.op) != 0, i32Add <= i.op && i.op <= i32Rotr, i64Add <= i.op && i.op <= i64Rotr:
		return 2, true
	}
	return 3, i.op == choose
}

// leaves says that the next instruction is not reached from this one.
func (i instruction) leaves() bool {
	return i.op == unreachable || i.op == br || i.op == brTable || i.op == ret || i.op == jump
}

// code is a row of instructions.
type code []instruction

func (c code) startsWith(ops ...byte) bool {
	return len(c) >= len(ops) && slices.EqualFunc(c[:len(ops)], ops, func(i instruction, op byte) bool { return i.op == op })
}

func (c code) endsWith(ops ...byte) bool {
	return len(c) >= len(ops) && c[len(c)-len(ops):].startsWith(ops...)
}

// decode reads a function's code, up to its last end. It returns nil for an instruction that Go does not
// write outside the runtime's assembly. A block's label is its index.
func decode(r reader) (c code) {
	var open []int64
	label := func() int64 { return open[len(open)-1-r.number()] }
	for len(r) > 1 {
		i := instruction{op: r.take(1)[0]}
		switch {
		case i.opens() && r.skip(noResult):
			i.n = int64(len(c))
			open = append(open, i.n)
		case i.op == end:
			i.n, open = open[len(open)-1], open[:len(open)-1]
		case i.op == br, i.op == brIf:
			i.n = label()
		case i.op == brTable:
			for range r.number() + 1 {
				i.table = append(i.table, label())
			}
		case !r.operands(&i):
			return nil
		}
		c = append(c, i)
	}
	return c
}

// operands reads those of any instruction but a block or a branch, and reports whether it knows the opcode.
func (r *reader) operands(i *instruction) bool {
	const memoryCopy, memoryFill = 10, 11
	switch {
	case i.op <= nop, i.op == ret, i.op == drop, i.op == choose, i32Eqz <= i.op && i.op <= lastNumeric:
	case i.op == call, localGet <= i.op && i.op <= globalSet:
		i.n = int64(r.number())
	case i.op == i32Const, i.op == i64Const:
		i.n = r.signed()
	case i.isLoad(), i.isStore():
		i.rest, i.n = string(r.take(1)), int64(r.number())
	case i.op == memorySize, i.op == memoryGrow, i.op == bulk && (*r)[0] < 8:
		i.rest = string(r.take(1))
	case i.op == callIndirect, i.op == bulk && (*r)[0] == memoryFill:
		i.rest = string(r.take(2))
	case i.op == bulk && (*r)[0] == memoryCopy:
		i.rest = string(r.take(3))
	case i.op == f32Const, i.op == f64Const:
		i.rest = string(r.take(4 << (i.op - f32Const)))
	default:
		return false
	}
	return true
}

func (c code) encode(out []byte) []byte {
	depthOf, depth := map[int64]int{}, 0
	appendLabel := func(label int64) {
		opened, isOpen := depthOf[label]
		if !isOpen {
			panic("a branch has no label")
		}
		out = appendNumber(out, depth-opened)
	}
	for _, i := range c {
		out = append(append(out, i.op), i.rest...)
		switch {
		case i.opens():
			depth++
			depthOf[i.n], out = depth, append(out, noResult)
		case i.op == end:
			depth--
			delete(depthOf, i.n)
		case i.op == br, i.op == brIf:
			appendLabel(i.n)
		case i.op == brTable:
			out = appendNumber(out, len(i.table)-1)
			for _, label := range i.table {
				appendLabel(label)
			}
		case i.op == i32Const, i.op == i64Const:
			out = appendSigned(out, i.n)
		case i.op == call, localGet <= i.op && i.op <= globalSet, i.isLoad(), i.isStore():
			out = appendNumber(out, int(i.n))
		}
	}
	return append(out, end)
}
