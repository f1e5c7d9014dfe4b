package main

import "slices"

// callShape is a direct call that never returns: it pushes the return address, calls, and unwinds.
var callShape = slices.Concat(pushShape, []byte{i32Const, call, ret})

// shareFaults sends every failed check for nil or of bounds to one call of sigpanic, in a new last segment.
// The checks all stay, and the panic no longer says which one failed.
//
// Any one of the return addresses will do: the runtime takes sigpanic for a fault at an arbitrary instruction,
// and reads nothing of the frame but its size and its deferred calls.
func (f *function) shareFaults(callees callees) {
	var shared code
	toShared := op(jump, int64(len(f.segments)))
	for index := range f.segments {
		var kept code
		for _, i := range f.segments[index].code {
			if kept = append(kept, i); !kept.endsWith(callShape...) {
				continue
			}
			start := len(kept) - len(callShape)
			calling := start + slices.Index(callShape, call)
			if callee := callees.of(kept[calling]); callee == failsNil || callee == failsBounds {
				kept[calling].n = callees.index(failsNil)
				shared = slices.Clone(kept[start:])
				if callee == failsBounds && passesOnlyArguments(kept[:start]) {
					start = 0
				}
				kept = append(kept[:start], toShared)
			}
		}
		f.segments[index].code = kept
	}
	if shared != nil {
		f.segments = append(f.segments, segment{code: shared})
	}
}

// passesOnlyArguments reports whether the code before a failed bounds check does no more than store the
// index and the length.
func passesOnlyArguments(c code) bool {
	stores := 0
	for _, i := range c {
		if i.isStore() {
			stores++
		} else if i.isControl() || i.op == globalSet || i.op == bulk || i.is(localTee, stackCopy) {
			return false
		}
	}
	return stores == 2
}

// skipHops points each jump past the segments that only jump on.
func (f *function) skipHops() {
	for _, s := range f.segments {
		for at := range s.code {
			for range f.segments {
				if s.code[at].op != jump || f.segments[s.code[at].n].code[0].op != jump {
					break
				}
				s.code[at].n = f.segments[s.code[at].n].code[0].n
			}
		}
	}
}
