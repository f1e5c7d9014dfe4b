package engine

// order picks decisions: the variable most involved in recent conflicts, with the value that it last had.
// Most variables are in no conflict. They stay out of the heap, and come last, from the oldest.
type order struct {
	ranks     []rank // by variable
	heap      []int32
	swept     int32 // each open variable before this one is in the heap
	increment float64
}

type rank struct {
	activity  float64
	heapIndex int32
	phase     Lit
}

const notInHeap = -1

func (o *order) emptied() order { return order{ranks: o.ranks[:0], heap: o.heap[:0], increment: 1} }

// Prefer makes the search try this literal rather than its opposite, until the variable next has a value.
func (s *Solver) Prefer(lit Lit) { s.ranks[lit>>1].phase = lit }

// Promote brings a literal's variable forward in the order of decisions, as much as this many conflicts would.
func (s *Solver) Promote(lit Lit, conflicts float64) {
	rank := &s.ranks[lit>>1]
	// The conversion forbids a fused multiply-add, which would round differently on some platforms.
	rank.activity += float64(conflicts * s.increment)
	if rank.heapIndex == notInHeap {
		s.insert(int32(lit >> 1))
	} else {
		s.raise(rank.heapIndex)
	}
}

func (o *order) bump(v int32) {
	rank := &o.ranks[v]
	rank.activity += o.increment
	if rank.heapIndex > 0 {
		o.raise(rank.heapIndex)
	}
}

// decay lets older conflicts fade, over about this many newer ones.
func (o *order) decay(memory int64) {
	const ceiling = 1e100
	if o.increment += o.increment / float64(memory); o.increment > ceiling {
		o.increment /= ceiling
		for i := range o.ranks {
			o.ranks[i].activity /= ceiling
		}
	}
}

func (o *order) insert(v int32) {
	o.heap = append(o.heap, v)
	o.raise(int32(len(o.heap) - 1))
}

// raise and pop break ties toward the older variable, so that an untrained search sweeps the board in order.
func (o *order) raise(at int32) {
	heap, ranks := o.heap, o.ranks
	v := heap[at]
	activity := ranks[v].activity
	for at > 0 {
		parent := heap[(at-1)>>1]
		if above := ranks[parent].activity; above > activity || above == activity && parent < v {
			break
		}
		heap[at], ranks[parent].heapIndex = parent, at
		at = (at - 1) >> 1
	}
	heap[at], ranks[v].heapIndex = v, at
}

func (o *order) pop() int32 {
	ranks, top, last := o.ranks, o.heap[0], o.heap[len(o.heap)-1]
	heap := o.heap[:len(o.heap)-1]
	o.heap, ranks[top].heapIndex = heap, notInHeap
	if len(heap) == 0 {
		return top
	}
	at, activity := 0, ranks[last].activity
	for child := 1; child < len(heap); child = 2*at + 1 {
		v := heap[child]
		best := ranks[v].activity
		if child+1 < len(heap) {
			other := heap[child+1]
			if rival := ranks[other].activity; rival > best || rival == best && other < v {
				child, v, best = child+1, other, rival
			}
		}
		if best < activity || best == activity && last < v {
			break
		}
		heap[at], ranks[v].heapIndex = v, int32(at)
		at = child
	}
	heap[at], ranks[last].heapIndex = last, int32(at)
	return top
}

// pick returns the next decision. Some variable must be open.
func (s *Solver) pick() Lit {
	value := s.value
	for len(s.heap) > 0 {
		s.Work += 4
		if v := s.pop(); value[2*v] == unset {
			return s.ranks[v].phase
		}
	}
	v := s.swept
	for value[2*v] != unset {
		v++
	}
	s.Work, s.swept = s.Work+2+int64(v-s.swept)/8, v
	return s.ranks[v].phase
}
