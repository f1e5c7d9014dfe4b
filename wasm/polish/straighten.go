package main

import "slices"

// straighten writes a function with its jumps as branches, or returns nil if its loops do not allow that.
// It opens a block for every segment, and leaves it to tighten to drop those that are not needed.
//
// A resumed function must still reach the middle of its loops. So the function, and each loop that holds
// a call, starts with a switch on the position, which is 0 and so is skipped unless it is being resumed.
func (f *function) straighten() code {
	live, sources := flowOf(f)
	units, ok := sources.arrange(live, noLabel)
	if !ok {
		return nil
	}
	w := writer{function: f, out: slices.Clone(loadStack), lastLabel: noLabel, labels: map[int]int64{}, switches: map[int]bool{}}
	w.findSwitches(units)
	w.units(units)
	return append(w.out, op(unreachable, 0))
}

type writer struct {
	*function
	out code
	// lastLabel counts down, clear of the labels within segments.
	lastLabel int64
	// labels holds the innermost open block or loop that leads to each segment.
	labels map[int]int64
	// switches holds the heads of the loops that have one.
	switches map[int]bool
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

func (w *writer) write(instructions ...instruction) { w.out = append(w.out, instructions...) }

func (w *writer) open(opcode byte) (label int64) {
	w.lastLabel--
	w.write(op(opcode, w.lastLabel))
	return w.lastLabel
}

// units writes a function's or a loop's body. Each unit but the first comes after the end of a block.
func (w *writer) units(units []unit) {
	for _, u := range slices.Backward(units[1:]) {
		w.labels[u.head] = w.open(block)
	}
	w.resumeSwitch(units)
	for i, u := range units {
		if i > 0 {
			w.write(op(end, w.labels[u.head]))
		}
		if u.body == nil {
			w.segment(w.segments[u.head])
			continue
		}
		w.labels[u.head] = w.open(loop)
		w.units(u.body)
		w.write(op(end, w.labels[u.head]))
	}
}

// resumeSwitch traps on a position that no call has, so that a mistake here could not go unseen.
func (w *writer) resumeSwitch(units []unit) {
	if !slices.ContainsFunc(units[1:], w.isResumed) {
		return
	}
	w.write(op(localGet, position))
	start, trap := w.open(ifTrue), w.open(block)
	labelOf := slices.Repeat([]int64{trap}, len(w.segments))
	for i, u := range units {
		u.each(func(segment int) {
			if w.segments[segment].isResumed && i == 0 {
				labelOf[segment] = start
			} else if w.segments[segment].isResumed {
				labelOf[segment] = w.labels[u.head]
			}
		})
	}
	var table []int64
	for _, segment := range w.segmentAt {
		table = append(table, labelOf[segment])
	}
	first := slices.IndexFunc(table, func(label int64) bool { return label != trap })
	for table = table[first:]; table[len(table)-1] == trap; {
		table = table[:len(table)-1]
	}
	if w.write(op(localGet, position)); first > 0 {
		w.write(op(i32Const, int64(first)), op(i32Sub, 0))
	}
	w.write(instruction{op: brTable, table: append(table, trap)}, op(end, trap), op(unreachable, 0), op(end, start))
}

func (w *writer) segment(s segment) {
	for _, i := range s.code {
		switch i.op {
		case unwind:
			asked := w.open(ifTrue)
			w.write(op(i32Const, 1), op(ret, 0), op(end, asked))
		case jump:
			if w.switches[int(i.n)] {
				w.write(op(i32Const, 0), op(localSet, position))
			}
			w.write(op(br, w.labels[int(i.n)]))
		default:
			w.write(i)
		}
	}
}
