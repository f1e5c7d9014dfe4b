package main

import "bytes"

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
	// locals is all that comes before the outer block.
	locals []byte
	// segmentAt gives the segment of each position.
	segmentAt []int
	segments  []segment
}

// segment is code that is entered only at its top.
type segment struct {
	pieces []piece
	// fallsThrough says that it may run on into the next.
	fallsThrough bool
	// isResumed says that the function may be entered here.
	isResumed bool
}

// piece is plain code, and then a way out of its segment if target is not stay.
type piece struct {
	code []byte
	// target is a segment, or stay or unwind.
	target int
	// depth counts the blocks that are open within the segment.
	depth int
	// opensIf says that the last instruction of the code is an if.
	opensIf bool
}

const (
	stay   = -1
	unwind = -2 // taken if the call just made asks for it
)

// readFunction returns nil for a body of any other shape, as some of the runtime's assembly is.
func readFunction(body []byte) *function {
	r := reader(body)
	for range 2 * r.number() {
		r.number()
	}
	if !r.skip(loadStack) {
		return nil
	}
	f := &function{locals: body[:len(body)-len(r)]}
	blocks, hasLoop := 0, false
	for ; r.skip(block); blocks++ {
	}
	for hasLoop = r.skip(loop); r.skip(block); blocks++ {
	}
	if !r.skip(getPosition + brTable) {
		return nil
	}
	for range r.number() + 1 {
		f.segmentAt = append(f.segmentAt, r.number())
	}
	f.segments = make([]segment, f.segmentAt[len(f.segmentAt)-1]+1)
	var exits []int
	tail := unreachable
	if hasLoop {
		exits, tail = append(exits, 0), end+tail
	}
	if blocks > len(f.segments) {
		exits, tail = append(exits, unwind), tail+end+i32Const+"\x01"
	}
	code, hasTail := bytes.CutSuffix(r, []byte(tail+end))
	if r = append(code[:len(code):len(code)], end...); !hasTail || !r.skip(end) || !f.readSegments(r, exits) {
		return nil
	}
	return f
}

// readSegments is given the labels that lie outside the segments' own blocks: 0 for the loop, and unwind.
func (f *function) readSegments(r reader, exits []int) bool {
	f.segments[0].isResumed = true
	for i := range f.segments {
		s := segmentReader{reader: r, function: f, index: i, exits: exits}
		if !s.read() {
			return false
		}
		r = s.reader
	}
	return len(r) == 0
}

type segmentReader struct {
	reader
	*function
	index int
	exits []int
	depth int
	// code is the piece so far, and last its last instruction.
	code, last []byte
}

func (r *segmentReader) read() bool {
	s := &r.segments[r.index]
	for s.fallsThrough = true; len(r.reader) > 0; {
		if r.depth == 0 && r.skip(end) {
			r.cut(stay)
			return true
		}
		if target, isJump := r.jump(); isJump {
			s.fallsThrough = s.fallsThrough && r.depth > 0
			r.cut(target)
		} else if !r.instruction() {
			return false
		}
	}
	return false
}

func (r *segmentReader) cut(target int) {
	s := &r.segments[r.index]
	s.pieces = append(s.pieces, piece{r.code, target, r.depth, string(r.last) == ifTrue})
	r.code, r.last = nil, nil
}

// exit returns the exit that a label names, or stay.
func (r *segmentReader) exit(label int) int {
	if i := label - r.depth - (len(r.segments) - 1 - r.index); 0 <= i && i < len(r.exits) {
		return r.exits[i]
	}
	return stay
}

// jump reads "set the position and go round the loop", if that comes next.
func (r *segmentReader) jump() (target int, found bool) {
	ahead := r.reader
	if !ahead.skip(i32Const) {
		return 0, false
	}
	position := ahead.number()
	if !ahead.skip(setPosition+br) || r.exit(ahead.number()) != 0 {
		return 0, false
	}
	r.reader = ahead
	return r.segmentAt[min(position, len(r.segmentAt)-1)], true
}

func (r *segmentReader) instruction() bool {
	start := r.reader
	switch {
	case r.skip(block), r.skip(loop), r.skip(ifTrue):
		r.depth++
	case r.skip(end):
		r.depth--
	case r.skip(br), r.skip(brIf):
		if label := r.number(); label >= r.depth {
			r.endCall()
			return string(start[:1]) == brIf && r.exit(label) == unwind
		}
	case r.depth == 0 && (r.skip(ret) || r.skip(unreachable)):
		r.segments[r.index].fallsThrough = false
	case !r.skipOperands(r.take(1)[0]):
		return false
	}
	r.last = start[:len(start)-len(r.reader)]
	r.code = append(r.code, r.last...)
	return true
}

// endCall notes where a call is resumed: after it, or just before it if it runs deferred functions after
// a panic. Calls inside a block either never return or, when the stack must grow, begin the function again.
func (r *segmentReader) endCall() {
	r.cut(unwind)
	if r.depth == 0 {
		r.segments[r.index].isResumed = true
		r.segments[min(r.index+1, len(r.segments)-1)].isResumed = true
	}
}
