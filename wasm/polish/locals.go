package main

import "slices"

// locals is a set of them. Go gives a function fewer than 64.
type locals uint64

func (l locals) has(local int64) bool { return l>>local&1 != 0 }

// step is an instruction, and the locals that may be read later: after it, and where it branches to.
type step struct {
	instruction
	live, liveAtTarget locals
}

// withLiveness reads the code backwards, until what is live at the top of each loop has settled.
func withLiveness(c code) []step {
	steps, atLabel := make([]step, len(c)), map[int64]locals{}
	isLoop := map[int64]bool{}
	for _, i := range c {
		if i.op == loop {
			isLoop[i.n] = true
		}
	}
	for isSettled := false; !isSettled; {
		isSettled = true
		var live locals
		for at, i := range slices.Backward(c) {
			if i.leaves() {
				live = 0
			}
			s := step{instruction: i, live: live}
			switch i.op {
			case localGet:
				live |= 1 << i.n
			case localSet, localTee:
				live &^= 1 << i.n
			case end:
				if !isLoop[i.n] {
					atLabel[i.n] = live
				}
			case loop:
				isSettled = isSettled && atLabel[i.n] == live
				atLabel[i.n] = live
			case br, brIf, ifTrue:
				s.liveAtTarget = atLabel[i.n]
			case brTable:
				for _, label := range i.table {
					s.liveAtTarget |= atLabel[label]
				}
			}
			steps[at], live = s, live|s.liveAtTarget
		}
	}
	return steps
}

// skipLocals works out a value where it is used, if it is used once, and not at all if it is never used.
func skipLocals(c code) code {
	steps := withLiveness(c)
	for at := 0; at < len(steps); at++ {
		s := steps[at]
		if s.op == localTee && !s.live.has(s.n) {
			steps[at].op = nop
		}
		if s.op != localSet || s.n <= stackCopy {
			continue
		}
		start, isPure := valueStart(steps[:at])
		if !isPure {
			continue
		}
		if !s.live.has(s.n) {
			for dead := start; dead <= at; dead++ {
				steps[dead].instruction = op(nop, 0)
			}
		} else if use, found := onlyUse(steps, start, at); found {
			// The value takes the place of its use, and what lay between moves up.
			moved := slices.Concat(steps[at+1:use], steps[start:at], []step{{instruction: op(nop, 0)}, {instruction: op(nop, 0)}})
			copy(steps[start:], moved)
			at = start - 1
		}
	}
	c = c[:0]
	for _, s := range steps {
		if s.op != nop {
			c = append(c, s.instruction)
		}
	}
	return c
}

// valueStart finds where the value that is last on the stack begins, if working it out changes nothing.
func valueStart(steps []step) (start int, isPure bool) {
	wanted := 1
	for at, s := range slices.Backward(steps) {
		if s.op == nop {
			continue
		}
		takes, isPure := s.takes()
		if !isPure {
			break
		}
		if wanted += takes - 1; wanted == 0 {
			return at, true
		}
	}
	return 0, false
}

// onlyUse finds the one instruction that reads the local which is set to steps[start:set], if the value would be the same there.
func onlyUse(steps []step, start, set int) (use int, found bool) {
	const farthest = 200
	local, value := steps[set].n, steps[start:set]
	for at := set + 1; at < min(len(steps), set+farthest); at++ {
		switch s := steps[at]; {
		case s.is(localGet, local):
			return at, !s.live.has(local)
		case s.op == brIf && !s.liveAtTarget.has(local), s.op == nop:
		case s.isControl(), s.op == globalSet, s.op == bulk, s.op == memoryGrow:
			return 0, false
		case s.op == localSet, s.op == localTee:
			if s.n == local || slices.ContainsFunc(value, func(v step) bool { return v.is(localGet, s.n) }) {
				return 0, false
			}
		case s.isStore() && mayOverwrite(steps[:at+1], value):
			return 0, false
		}
	}
	return 0, false
}

// mayOverwrite reports whether the store that ends some steps might change what a value loads.
// It tells apart only slots of the stack frame.
func mayOverwrite(steps, value []step) bool {
	const widest = 8
	store := steps[len(steps)-1]
	start, isPure := valueStart(steps[:len(steps)-1])
	isToFrame := isPure && endsWithFrame(steps[:start])
	for at, load := range value {
		if load.isLoad() && (!isToFrame || !endsWithFrame(value[:at]) || max(load.n-store.n, store.n-load.n) < widest) {
			return true
		}
	}
	return false
}

// endsWithFrame reports whether the last value is the stack pointer.
func endsWithFrame(steps []step) bool {
	for _, s := range slices.Backward(steps) {
		if s.op != nop {
			return s.is(localGet, stackCopy)
		}
	}
	return false
}
