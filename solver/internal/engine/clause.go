package engine

// A clause lies in the arena as a header and then its literals, of which the first two are watched.
const (
	sizeAt   = 0
	glueAt   = 1 // 0 for a given clause; otherwise twice the glue, plus usedFlag
	resumeAt = 2 // where the last search for a new watch ended
	header   = 3

	usedFlag = 1
)

// watch is something to visit when a literal becomes true. While its blocker is true, there is nothing to do.
type watch struct {
	blocker Lit
	// ref is a clause's offset; or 0 for a binary clause that implies the blocker;
	// or below 0, the complement of a group's offset or a propagator's index, doubled and marked by groupBit.
	ref int32
}

const groupBit = 1

// watchList is one literal's part of the pool of watches.
type watchList struct{ start, size, room int32 }

func (s *Solver) watch(lit Lit, w watch) {
	list := &s.lists[lit]
	if list.size == list.room {
		s.grow(list)
	}
	s.watches[list.start+list.size] = w
	list.size++
}

// grow moves a full list to the end of the pool. The gaps add up to less than the lists themselves.
func (s *Solver) grow(list *watchList) {
	start, room := len(s.watches), max(4, 2*int(list.room))
	if start+room > cap(s.watches) {
		s.watches = append(make([]watch, 0, start+start/2+room+4096), s.watches...)
	}
	s.watches = s.watches[:start+room]
	if list.size > 0 {
		copy(s.watches[start:], s.watches[list.start:list.start+list.size])
	}
	list.start, list.room = int32(start), int32(room)
}

// AddClause requires one of the literals to be true.
func (s *Solver) AddClause(lits ...Lit) { s.AddClauseIf(True, lits) }

// AddClauseIf requires one of the literals to be true whenever gate is.
func (s *Solver) AddClauseIf(gate Lit, lits []Lit) {
	if len(s.levels) > 0 {
		s.Backtrack(0)
	}
	value, seen, open := s.value, s.seen, s.scratch[:0]
	if value[gate] == no {
		return
	}
	if len(lits) == 2 && value[gate] == yes && value[lits[0]]|value[lits[1]] == unset && lits[0]>>1 != lits[1]>>1 {
		s.attach(lits, 0) // Half of all clauses are as plain as this.
		return
	}
	for _, lit := range lits {
		if value[lit] == yes {
			return
		}
		if value[lit] == unset {
			open = append(open, lit)
		}
	}
	if value[gate] == unset {
		open = append(open, gate^1)
	}
	size, trivial := 0, false
	for _, lit := range open {
		if sign := uint8(1 + lit&1); seen[lit>>1] == 0 {
			seen[lit>>1], open[size] = sign, lit
			size++
		} else if seen[lit>>1] != sign {
			trivial = true
		}
	}
	open = open[:size]
	for _, lit := range open {
		seen[lit>>1] = 0
	}
	s.scratch = open
	switch {
	case trivial || s.broken:
	case size == 0:
		s.broken = true
	case size == 1:
		s.assign(open[0], decided, 0)
		s.broken = !s.propagateClauses()
	default:
		s.attach(open, 0)
	}
}

// attach stores a clause of two or more literals, and returns its offset, or 0 if it is binary.
func (s *Solver) attach(lits []Lit, glue int) int32 {
	ref := int32(0)
	if len(lits) > 2 {
		ref = int32(len(s.arena))
		arena := append(s.arena, Lit(len(lits)), Lit(2*glue), 2)
		for _, lit := range lits { //nolint:staticcheck // In WebAssembly, a short copy is slower than this loop.
			arena = append(arena, lit)
		}
		s.arena = arena
	}
	for i, lit := range lits[:2] {
		list := &s.lists[lit^1] // This is watch, which is too long for Go to inline.
		if list.size == list.room {
			s.grow(list)
		}
		s.watches[list.start+list.size] = watch{lits[i^1], ref}
		list.size++
	}
	return ref
}

// AddAtMostOne lets at most one of the literals be true. It costs one watch for each, not one for each pair.
func (s *Solver) AddAtMostOne(lits []Lit) {
	s.Backtrack(0)
	start, plain := len(s.groups), true
	s.groups = append(s.groups, 0)
	for _, lit := range lits {
		if s.value[lit] != no {
			plain = plain && s.value[lit] == unset && s.seen[lit>>1] == 0
			s.seen[lit>>1], s.groups = 1, append(s.groups, lit)
		}
	}
	members := s.groups[start+1:]
	for _, lit := range members {
		s.seen[lit>>1] = 0
	}
	if plain && len(members) > 2 {
		s.groups[start] = Lit(len(members))
		for _, lit := range members {
			s.watch(lit, watch{False, ^int32(2*start + groupBit)})
		}
		return
	}
	s.groups = s.groups[:start]
	s.excludePairs(members)
}

// excludePairs serves the groups that are tiny, are decided already, or repeat a variable.
func (s *Solver) excludePairs(lits []Lit) {
	for i, lit := range lits {
		if s.value[lit] == yes {
			for j, other := range lits {
				if j != i {
					s.AddClause(other ^ 1)
				}
			}
			return
		}
	}
	for i, lit := range lits {
		for _, other := range lits[:i] {
			s.AddClause(lit^1, other^1)
		}
	}
}

// propagateClauses visits the watches of each new literal on the trail. On a conflict it fills
// s.conflict and returns false. It is one long function because a call here would cost more than the work.
//
//nolint:gocognit // See above.
func (s *Solver) propagateClauses() bool {
	value, arena, info, level := s.value, s.arena, s.info, int32(len(s.levels))
	if cap(s.trail) < len(info) {
		s.trail = append(make([]Lit, 0, 2*len(info)), s.trail...)
	}
	trail, end, pool := s.trail[:len(info)], len(s.trail), s.watches
	head, work, ok := s.head, 0, true
	for ; head < end && ok; head++ {
		lit := trail[head]
		list := &s.lists[lit]
		from, kept := int(list.start), int(list.start)
		stop := from + int(list.size)
		work += 1 + stop - from
	visit:
		for from < stop {
			w := pool[from]
			pool[kept] = w
			from++
			kept++
			if value[w.blocker] == yes {
				continue
			}
			implied, reason := w.blocker, int32(byBinary)
			switch {
			case w.ref > 0:
				clause := arena[int(w.ref)+header : int(w.ref)+header+int(arena[w.ref])]
				implied, reason = clause[0]^clause[1]^lit^1, w.ref
				if value[implied] == yes {
					pool[kept-1].blocker = implied
					continue
				}
				k := int(arena[w.ref+resumeAt])
				for range len(clause) - 2 {
					if next := clause[k]; value[next] != no {
						clause[0], clause[1], clause[k], arena[w.ref+resumeAt] = implied, next, lit^1, Lit(k)
						target := &s.lists[next^1]
						if target.size == target.room {
							s.grow(target)
							pool = s.watches
						}
						pool[target.start+target.size] = watch{implied, w.ref}
						target.size++
						kept--
						continue visit
					}
					if k++; k == len(clause) {
						k = 2
					}
				}
			case w.ref < 0 && ^w.ref&groupBit == 0:
				if p := &s.wakes[^w.ref>>1]; !p.queued {
					p.queued, s.queues[p.priority] = true, append(s.queues[p.priority], ^w.ref>>1)
				}
				continue
			case w.ref < 0:
				start := int(^w.ref >> 1)
				for _, member := range s.groups[start+1 : start+1+int(s.groups[start])] {
					if value[member] == unset {
						value[member], value[member^1] = no, yes
						info[member>>1], trail[end] = assignment{level, int32(end), byBinary, int32(lit)}, member^1
						end++
					} else if value[member] == yes && member != lit {
						s.conflict, ok = append(s.conflict[:0], lit, member), false
						break visit
					}
				}
				continue
			}
			if value[implied] == no {
				s.failClause(reason, lit, implied)
				ok = false
				break
			}
			value[implied], value[implied^1] = yes, no
			info[implied>>1], trail[end] = assignment{level, int32(end), reason, int32(lit)}, implied
			end++
		}
		if from < stop {
			kept += copy(pool[kept:], pool[from:stop])
		}
		list.size = int32(kept) - list.start
	}
	s.trail, s.head = trail[:end], head
	s.Work += int64(work)
	return ok
}

func (s *Solver) failClause(ref int32, trigger, implied Lit) {
	if ref == byBinary {
		s.conflict = append(s.conflict[:0], trigger, implied^1)
		return
	}
	s.conflict = s.clauseCauses(ref, True, s.conflict[:0])
}

// clauseCauses appends the negations of a clause's literals other than implied, and marks the clause as used.
func (s *Solver) clauseCauses(ref int32, implied Lit, out []Lit) []Lit {
	if s.arena[ref+glueAt] != 0 {
		s.arena[ref+glueAt] |= usedFlag
	}
	for _, lit := range s.arena[ref+header : ref+header+int32(s.arena[ref+sizeAt])] {
		if lit != implied {
			out = append(out, lit^1)
		}
	}
	return out
}
