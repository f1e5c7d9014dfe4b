package main

import (
	"bytes"
	"slices"
)

// straighten rewrites a function's jumps as branches, and leaves a function that it cannot read as it is.
//
// A resumed function must still reach the middle of its loops. So the function, and each loop that holds
// a call, starts with a switch on the position, which is 0 and so is skipped unless it is being resumed.
func straighten(body []byte) []byte {
	f := readFunction(body)
	if f == nil {
		return body
	}
	all := make([]int, len(f.segments))
	for i := range all {
		all[i] = i
	}
	sources := flowOf(f)
	units, ok := sources.arrange(all, stay)
	if !ok {
		return body
	}
	w := writer{function: f, sources: sources, out: slices.Clone(f.locals), following: make([]int, len(all)), switches: map[int]bool{}}
	w.survey(unit{body: units})
	w.units(units)
	return append(w.out, unreachable+end...)
}

type writer struct {
	*function
	sources flow
	out     []byte
	// labels holds the segment that each open block or loop leads to, outermost first.
	labels []int
	// following is the segment that is written after each, and switches holds the heads of loops that have one.
	following []int
	switches  map[int]bool
}

func (w *writer) survey(whole unit) {
	last := stay
	whole.each(func(segment int) {
		if w.following[segment] = stay; last != stay {
			w.following[last] = segment
		}
		last = segment
	})
	w.findSwitches(whole.body)
}

func (w *writer) findSwitches(units []unit) {
	for _, u := range units {
		if u.body != nil {
			w.switches[u.head] = slices.ContainsFunc(u.body[1:], w.isResumed)
			w.findSwitches(u.body)
		}
	}
}

func (w *writer) isResumed(u unit) (resumed bool) {
	u.each(func(segment int) { resumed = resumed || w.segments[segment].isResumed })
	return resumed
}

func (w *writer) write(code string) { w.out = append(w.out, code...) }

func (w *writer) open(code string, segment int) {
	w.write(code)
	w.labels = append(w.labels, segment)
}

func (w *writer) close() {
	w.write(end)
	w.labels = w.labels[:len(w.labels)-1]
}

// label returns the depth of the innermost block or loop that leads to a segment.
func (w *writer) label(segment int) int {
	for depth := range w.labels {
		if w.labels[len(w.labels)-1-depth] == segment {
			return depth
		}
	}
	panic("a jump has no label")
}

// units writes a function's or a loop's body. Each unit that is branched to comes after the end of a block.
func (w *writer) units(units []unit) {
	for _, u := range slices.Backward(units[1:]) {
		if w.needsLabel(u) {
			w.open(block, u.head)
		}
	}
	w.resumeSwitch(units)
	for i, u := range units {
		if i > 0 && w.needsLabel(u) {
			w.close()
		}
		if u.body == nil {
			w.segment(u.head)
			continue
		}
		w.open(loop, u.head)
		w.units(u.body)
		w.close()
	}
}

func (w *writer) needsLabel(u unit) bool {
	return w.isResumed(u) || slices.ContainsFunc(w.sources[u.head], func(source int) bool {
		jumps := slices.ContainsFunc(w.segments[source].pieces, func(p piece) bool { return p.target == u.head })
		return jumps || w.following[source] != u.head
	})
}

// resumeSwitch traps on a position that no call has, so that a mistake here could not go unseen.
func (w *writer) resumeSwitch(units []unit) {
	if !slices.ContainsFunc(units[1:], w.isResumed) {
		return
	}
	w.write(getPosition)
	w.open(ifTrue, units[0].head)
	w.open(block, stay)
	labelOf := map[int]int{}
	for _, u := range units {
		u.each(func(segment int) {
			if w.segments[segment].isResumed {
				labelOf[segment] = w.label(u.head)
			}
		})
	}
	var table []int
	for _, segment := range w.segmentAt {
		table = append(table, labelOf[segment])
	}
	first := slices.IndexFunc(table, func(label int) bool { return label > 0 })
	for table = table[first:]; table[len(table)-1] == 0; {
		table = table[:len(table)-1]
	}
	if w.write(getPosition); first > 0 {
		w.out = append(appendConstant(w.out, first), i32Sub...)
	}
	w.out = appendNumber(append(w.out, brTable...), len(table))
	for _, label := range append(table, 0) {
		w.out = appendNumber(w.out, label)
	}
	w.close()
	w.write(unreachable)
	w.close()
}

func (w *writer) segment(index int) {
	s := w.segments[index]
	isBranchIf := false
	for i, p := range s.pieces {
		code := p.code
		if isBranchIf {
			code = code[len(end):]
		}
		// "if, jump, end" is one instruction.
		isBranchIf = p.target >= 0 && p.depth == 1 && p.opensIf && bytes.HasPrefix(s.pieces[i+1].code, []byte(end))
		switch {
		case isBranchIf:
			w.write(string(code[:len(code)-len(ifTrue)]))
			w.branch(brIf, p.target, 0)
		case p.target == unwind:
			w.write(string(code) + ifTrue + i32Const + "\x01" + ret + end)
		default:
			w.write(string(code))
			w.leave(index, p.target, p.depth, p.depth == 0 && i == len(s.pieces)-2 && len(s.pieces[i+1].code) == 0)
		}
	}
	if s.fallsThrough && index+1 < len(w.segments) {
		w.leave(index, index+1, 0, true)
	} else if s.fallsThrough {
		w.write(unreachable)
	}
}

// leave goes to a segment, by running on into it if it comes next and nothing lies between.
func (w *writer) leave(from, target, depth int, isLast bool) {
	switch {
	case target == stay:
	case isLast && w.following[from] == target:
		w.skipSwitch(target)
	default:
		w.branch(br, target, depth)
	}
}

func (w *writer) branch(opcode string, target, depth int) {
	w.skipSwitch(target)
	w.out = appendNumber(append(w.out, opcode...), w.label(target)+depth)
}

func (w *writer) skipSwitch(target int) {
	if w.switches[target] {
		w.write(i32Const + "\x00" + setPosition)
	}
}
