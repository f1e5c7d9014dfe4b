package main

import (
	"math/bits"
	"slices"
)

// firstRegister is the first of Go's own locals. Those that hold 64-bit integers come first.
const firstRegister = stackCopy + 1

// web is all the writes to a local that can reach the same reads, and those reads.
type web struct {
	// joined leads to the web that stands for this one, if any.
	joined *web
	// rivals are live at the same time, and so need other locals.
	rivals []*web
	local  int64
}

func (w *web) find() *web {
	for w.joined != nil {
		w = w.joined
	}
	return w
}

func (w *web) join(other *web) {
	if w, other = w.find(), other.find(); w != other {
		other.joined, w.rivals = w, append(w.rivals, other.rivals...)
	}
}

func (w *web) isRivalOf(other *web) bool {
	for _, rival := range w.find().rivals {
		if rival.find() == other.find() {
			return true
		}
	}
	return false
}

// each visits the locals of a set.
func (l locals) each(visit func(local int)) {
	for ; l != 0; l &= l - 1 {
		visit(bits.TrailingZeros64(uint64(l)))
	}
}

// holders has the web that is in each local at one point of the code.
type holders [64]*web

// flowInto joins the webs on a way to a label with those of the label.
func (h *holders) flowInto(label *holders) {
	for local, w := range label {
		if w != nil && h[local] != nil {
			w.join(h[local])
		}
	}
}

// write starts a web, which is a rival of all that are live after it.
func (h *holders) write(local int64, live locals) {
	w := &web{}
	h[local] = w
	live.each(func(other int) {
		if rival := h[other]; rival != nil && rival != w {
			w.rivals, rival.find().rivals = append(w.rivals, rival), append(rival.find().rivals, w)
		}
	})
}

// websAtLabels gives each label a web for each register that is live there. The end of a loop is no label.
func websAtLabels(steps []step, registers locals) map[int64]*holders {
	atLabel := map[int64]*holders{}
	for _, s := range steps {
		if s.op == loop || s.op == end && atLabel[s.n] == nil {
			held := &holders{}
			(s.live & registers).each(func(local int) { held[local] = &web{} })
			atLabel[s.n] = held
		}
	}
	return atLabel
}

// findWebs returns the web of each instruction that reads or writes one of the registers.
func findWebs(steps []step, registers locals) []*web {
	var now holders
	webs, atLabel, isLoop := make([]*web, len(steps)), websAtLabels(steps, registers), map[int64]bool{}
	for at, s := range steps {
		switch {
		case s.op == loop, s.op == end && !isLoop[s.n]:
			now.flowInto(atLabel[s.n])
			now, isLoop[s.n] = *atLabel[s.n], s.op == loop
		case s.op == br, s.op == brIf, s.op == ifTrue:
			now.flowInto(atLabel[s.n])
		case localGet <= s.op && s.op <= localTee && registers.has(s.n):
			if s.op != localGet {
				now.write(s.n, s.live&registers)
			} else if now[s.n] == nil {
				now[s.n] = &web{}
			}
			webs[at] = now[s.n]
		}
		for _, label := range s.table {
			now.flowInto(atLabel[label])
		}
		if s.leaves() {
			now = holders{}
		}
	}
	return webs
}

// reassignRegisters lets a copy share the local of its source, and gives each web the lowest local that is free.
// It changes nothing if that would take more locals than there are. Go never reads a local that it has not written.
func reassignRegisters(c code, count int) code {
	registers := (locals(1)<<count - 1) << firstRegister
	webs := findWebs(withLiveness(c), registers)
	for at := 1; at < len(c); at++ {
		isCopy := webs[at-1] != nil && webs[at] != nil && c[at-1].op == localGet && c[at].op != localGet
		if isCopy && !webs[at].isRivalOf(webs[at-1]) {
			webs[at].join(webs[at-1])
		}
	}
	out := slices.Clone(c)
	for at, w := range webs {
		if w == nil {
			continue
		}
		if w = w.find(); w.local == 0 {
			free := registers
			for _, rival := range w.rivals {
				free &^= 1 << rival.find().local
			}
			if free == 0 {
				return c
			}
			w.local = int64(bits.TrailingZeros64(uint64(free)))
		}
		out[at].n = w.local
	}
	return out
}
