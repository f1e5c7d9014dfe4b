package main

import "slices"

// tighten replaces short runs of instructions by shorter ones that do the same. Browsers first run a function
// just as it is written, so this saves time as well as bytes.
func tighten(c code) code {
	for before := len(c) + 1; len(c) < before; {
		before = len(c)
		var out code
		for _, i := range dropUnusedBlocks(dropUnreached(c)) {
			out = append(out, i)
			for length := 0; length != len(out); {
				length = len(out)
				out = shortenBranches(shortenValues(out))
			}
		}
		c = skipLocals(foldStackOffsets(out))
	}
	return c
}

// dropUnreached drops what lies between a way out and the end of its block.
func dropUnreached(c code) (kept code) {
	for at := 0; at < len(c); at++ {
		kept = append(kept, c[at])
		if !c[at].leaves() {
			continue
		}
		for depth := 0; at+1 < len(c) && (depth > 0 || c[at+1].op != end); at++ {
			if c[at+1].opens() {
				depth++
			} else if c[at+1].op == end {
				depth--
			}
		}
	}
	return kept
}

func dropUnusedBlocks(c code) code {
	used := map[int64]bool{}
	for _, i := range c {
		if i.op == br || i.op == brIf || i.op == ifTrue {
			used[i.n] = true
		}
		for _, label := range i.table {
			used[label] = true
		}
	}
	return slices.DeleteFunc(c, func(i instruction) bool { return (i.opens() || i.op == end) && !used[i.n] })
}

// back returns the instruction that is this many from the end.
func (c code) back(count int) instruction { return c[len(c)-count] }

// replace swaps the last count instructions for others.
func (c code) replace(count int, others ...instruction) code {
	return append(c[:len(c)-count], others...)
}

// opposite returns the comparison of integers that gives the other result, or 0.
func opposite(comparison byte) byte {
	// After each eqz come eq and ne, and then lt, gt, le and ge, each signed and unsigned.
	steps := [...]byte{2, 1, 9, 10, 7, 8, 5, 6, 3, 4}
	for _, eqz := range [...]byte{i32Eqz, i64Eqz} {
		if comparison > eqz && int(comparison-eqz) <= len(steps) {
			return eqz + steps[comparison-eqz-1]
		}
	}
	return 0
}

// shortenValues looks at the end of the code.
func shortenValues(c code) code {
	switch {
	case c.endsWith(nop):
		return c.replace(1)
	case c.endsWith(extend, wrap):
		return c.replace(2)
	case c.endsWith(i64Load, wrap):
		return c.replace(2, instruction{op: i32Load, rest: "\x02", n: c.back(2).n})
	case c.endsWith(extend, i64Eqz):
		return c.replace(2, op(i32Eqz, 0))
	case c.endsWith(i64Const, wrap):
		return c.replace(2, op(i32Const, int64(int32(c.back(2).n))))
	case c.endsWith(extend, i64Const, i64Add, wrap):
		return c.replace(4, op(i32Const, int64(int32(c.back(3).n))), op(i32Add, 0))
	case c.endsWith(i32Const, i32Add) && c.back(2).n == 0:
		return c.replace(2)
	case c.endsWith(localGet, localSet) && c.back(2).n == c.back(1).n:
		return c.replace(2)
	case c.endsWith(localGet, localTee) && c.back(2).n == c.back(1).n:
		return c.replace(1)
	case c.endsWith(localSet, localGet) && c.back(2).n == c.back(1).n && c.back(1).n > stackCopy:
		return c.replace(2, op(localTee, c.back(1).n))
	case c.endsWith(i32Eqz) && opposite(c.back(2).op) != 0:
		return c.replace(2, op(opposite(c.back(2).op), 0))
	case c.endsWith(i32Eqz, i32Eqz, brIf), c.endsWith(i32Eqz, i32Eqz, ifTrue):
		return c.replace(3, c.back(1))
	case c.endsWith(localGet, i32Const, i32Add, localTee, globalSet, localGet, i32Const, i32Add, localTee, globalSet, i32Const, ret) &&
		c.back(9).n == stackCopy && c.back(7).n == stackCopy && c.back(8).n == c.back(3).n:
		// A return pops the frame, and then the return address.
		return c.replace(11, op(i32Const, c.back(11).n+c.back(6).n), op(i32Add, 0), c.back(3), c.back(2), c.back(1))
	}
	return c
}

// shortenBranches looks at the end of the code.
func shortenBranches(c code) code {
	switch {
	case c.endsWith(ifTrue, br, end) && c.back(2).n != c.back(1).n:
		return c.replace(3, op(brIf, c.back(2).n))
	case c.endsWith(ifTrue, i32Const, localSet, br, end) && c.back(4).n == 0 && c.back(3).n == position && c.back(2).n != c.back(1).n:
		// The position may be cleared on either path.
		return c.replace(5, c.back(4), c.back(3), op(brIf, c.back(2).n))
	case c.endsWith(br, end) && c.back(2).n == c.back(1).n && !c.isLoop(c.back(1).n):
		return c.replace(2, c.back(1))
	case c.endsWith(brIf, br, end) && c.back(3).n == c.back(1).n && !c.isLoop(c.back(1).n):
		branch, closing := c.back(2).n, c.back(1)
		return append(shortenValues(c.replace(3, op(i32Eqz, 0))), op(brIf, branch), closing)
	}
	return c
}

func (c code) isLoop(label int64) bool {
	return slices.ContainsFunc(c, func(i instruction) bool { return i.is(loop, label) })
}

// foldStackOffsets moves a constant that is added to the stack pointer into the load or store that uses the sum.
func foldStackOffsets(c code) (out code) {
	for at := 0; at < len(c); at++ {
		out = append(out, c[at])
		if !c[at:].startsWith(localGet, i32Const, i32Add) || c[at].n != stackCopy || c[at+1].n < 0 {
			continue
		}
		if user := accessThrough(c[at+3:]); user != nil {
			user.n += c[at+1].n
			at += 2
		}
	}
	return out
}

// accessThrough returns the load or store whose address is the value now on top, or nil if it cannot tell.
func accessThrough(c code) *instruction {
	above := 0
	for at, i := range c {
		if i.isLoad() && above == 0 || i.isStore() && above == 1 {
			return &c[at]
		}
		takes, isPure := i.takes()
		if i.op == localTee {
			takes, isPure = 1, true
		}
		if !isPure || above < takes {
			return nil
		}
		above += 1 - takes
	}
	return nil
}
