package main

import "slices"

// function is a body in the one shape that Go gives them all:
//
//	block                 ; left to unwind the stack, when goroutines switch
//	  loop                ; every jump sets the position and comes back here
//	    block block … br_table position
//	    end  segment 0
//	    end  segment 1 …
//
// A goroutine that is resumed enters each of its functions at the position after a call.
type function struct {
	// segmentAt gives the segment of each position.
	segmentAt []int
	segments  []segment
}

// segment is code that is entered only at its top, and never runs on into the next.
type segment struct {
	code
	// isResumed says that the function may be entered here.
	isResumed bool
}

// Two opcodes of our own stand for the ways out of a segment.
const (
	jump   = 0x06 // to segment n
	unwind = 0x07 // if the call just made asks for it
)

const noLabel = -1

var loadStack = code{op(globalGet, stackGlobal), op(localSet, stackCopy)}

// readFunction returns nil for code of any other shape, such as a function with no jump or call.
func readFunction(c code, callees callees) *function {
	dispatch := slices.IndexFunc(c, func(i instruction) bool { return i.op == brTable })
	if dispatch <= len(loadStack)+1 {
		return nil
	}
	table, opened := c[dispatch].table, c[len(loadStack):dispatch-1]
	if !c[dispatch-1].is(localGet, position) || slices.ContainsFunc(opened, func(i instruction) bool { return !i.opens() }) {
		return nil
	}
	// The blocks were opened in a row, the last segment's first.
	innermost, count := opened[len(opened)-1].n, int(table[0]-table[len(table)-1])+1
	r := segmentReader{function: &function{segments: make([]segment, count)}, callees: callees, loop: noLabel, exit: noLabel}
	for _, label := range table {
		r.segmentAt = append(r.segmentAt, int(innermost-label))
	}
	for _, outer := range opened[:len(opened)-count] {
		if outer.op == loop {
			r.loop = outer.n
		} else {
			r.exit = outer.n
		}
	}
	if !r.read(c[dispatch+2:], innermost) {
		return nil
	}
	for i := range r.segments {
		r.segments[i].code = dropUnreached(r.segments[i].code)
	}
	return r.function
}

type segmentReader struct {
	*function
	callees
	loop, exit int64
}

// read is given the label of the innermost of the blocks that part the segments.
func (r *segmentReader) read(c code, innermost int64) bool {
	r.segments[0].isResumed = true
	index, depth := 0, 0
	for _, i := range c {
		s := &r.segments[index]
		switch {
		case i.op == end && depth == 0 && index == len(r.segments)-1:
			s.code = append(s.code, op(unreachable, 0))
			return true
		case i.op == end && depth == 0:
			index++
			s.code = append(s.code, op(jump, int64(index)))
		case i.is(br, r.loop) && s.endsWith(i32Const, localSet):
			target := r.segmentAt[min(int(s.code[len(s.code)-2].n), len(r.segmentAt)-1)]
			s.code = append(s.code[:len(s.code)-2], op(jump, int64(target)))
		case i.is(brIf, r.exit):
			r.endCall(index, depth)
		case i.op == nop:
		case i.op == brTable, (i.op == br || i.op == brIf) && i.n <= innermost:
			return false
		default:
			if s.code = append(s.code, i); i.opens() {
				depth++
			} else if i.op == end {
				depth--
			}
		}
	}
	return false
}

// endCall notes where a call is resumed: after it, and also just before it if it runs deferred functions
// after a panic. Calls inside a block either never return or, when the stack must grow, begin the function again.
func (r *segmentReader) endCall(index, depth int) {
	s := &r.segments[index]
	callee := r.of(s.code[len(s.code)-1-len(loadStack)])
	if callee.neverReturns() {
		s.code = s.replace(len(loadStack), op(ret, 0))
		return
	}
	if s.code = append(s.code, op(unwind, 0)); depth == 0 {
		s.isResumed = s.isResumed || callee == runsDeferred
		r.segments[min(index+1, len(r.segments)-1)].isResumed = true
	}
}
