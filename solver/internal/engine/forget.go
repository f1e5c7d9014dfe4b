package engine

import "slices"

// mostLearntWords bounds the memory of a long search: beyond it, no clause is safe from being forgotten.
const mostLearntWords = 3 << 20

// longestWithoutForgetting is in conflicts. Were the gaps to grow for ever, so would the memory.
const longestWithoutForgetting = 10_000

// dueToForget says so after enough conflicts, or sooner where their clauses are very long.
func (s *Solver) dueToForget() bool {
	return s.Conflicts >= s.nextForget || s.firstLearnt != 0 && len(s.arena)-max(int(s.firstLearnt), s.keptWords) > mostLearntWords
}

// forget drops the clauses that are satisfied, and the worse half of the learnt ones that were not used lately.
// It runs at level 0, where no reason is needed, so that clauses may move.
func (s *Solver) forget() {
	if s.firstLearnt == 0 {
		return
	}
	const keptGlue, dropped = 2, -1
	arena, first := s.arena, s.firstLearnt
	crowded := len(arena)-int(first) > mostLearntWords
	var candidates []int64
	for ref := first; int(ref) < len(arena); ref += header + int32(arena[ref+sizeAt]) {
		glue, used := int64(arena[ref+glueAt]>>1), arena[ref+glueAt]&usedFlag != 0
		arena[ref+glueAt] &^= usedFlag
		if slices.ContainsFunc(arena[ref+header:ref+header+int32(arena[ref+sizeAt])], s.IsTrue) {
			arena[ref+resumeAt] = dropped
		} else if glue > 0 && (crowded || glue > keptGlue && (!used || glue > 6)) {
			if !used {
				glue += 1 << 16
			}
			candidates = append(candidates, -glue<<32|int64(ref))
		}
	}
	slices.Sort(candidates)
	for _, candidate := range candidates[:len(candidates)/2] {
		arena[int32(candidate)+resumeAt] = dropped
	}

	// Each clause's resumeAt holds its new offset while the watches are redirected.
	end := first
	for ref := first; int(ref) < len(arena); ref += header + int32(arena[ref+sizeAt]) {
		if arena[ref+resumeAt] != dropped {
			arena[ref+resumeAt] = Lit(end)
			end += header + int32(arena[ref+sizeAt])
		}
	}
	s.redirectWatches()
	s.packWatches()
	for ref := first; int(ref) < len(arena); {
		length := header + int32(arena[ref+sizeAt])
		if to := arena[ref+resumeAt]; to != dropped {
			arena[ref+resumeAt] = 2
			copy(arena[to:], arena[ref:ref+length])
		}
		ref += length
	}
	s.arena = arena[:end]
	for _, lit := range s.trail {
		s.info[lit>>1].reason = decided
	}
}

func (s *Solver) redirectWatches() {
	for i := range s.lists {
		list := &s.lists[i]
		kept := s.watches[list.start:list.start]
		for _, w := range s.watches[list.start : list.start+list.size] {
			if w.ref >= s.firstLearnt {
				if w.ref = int32(s.arena[w.ref+resumeAt]); w.ref < 0 {
					continue
				}
			}
			kept = append(kept, w)
		}
		list.size = int32(len(kept))
	}
}

// packWatches gives up the pool once it is mostly empty. Each list keeps the most room that it ever needed,
// and in a long search they all take their turn at being long.
func (s *Solver) packWatches() {
	const slack, smallPool = 8, 1 << 16
	used := 0
	for _, list := range s.lists {
		used += int(list.size)
	}
	if len(s.watches) < slack*used+smallPool {
		return
	}
	pool := make([]watch, 0, 2*used)
	for i := range s.lists {
		list, start := &s.lists[i], len(pool)
		pool = append(pool, s.watches[list.start:list.start+list.size]...)
		list.start, list.room = int32(start), list.size
	}
	s.watches = pool
}
