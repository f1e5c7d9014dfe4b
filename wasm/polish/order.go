package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const (
	// window is half of how far back gzip looks for a repeat, which leaves room for the next piece.
	window = 16 << 10
	// commonest is the most pieces that may have a phrase, if it is to say anything of them.
	commonest = 100
	// handicap is added to each piece's count of phrases, so that tiny ones do not always win.
	handicap = 8
)

// likesTogether orders pieces of code so that they compress well. Each next piece is the one with the
// greatest share of its phrases among those of the pieces just before.
func likesTogether(pieces [][]byte) (order []int) {
	phrases, owners := make([][]uint64, len(pieces)), map[uint64][]int{}
	for piece, text := range pieces {
		phrases[piece] = samplePhrases(text)
		for _, phrase := range phrases[piece] {
			owners[phrase] = append(owners[phrase], piece)
		}
	}
	inWindow, shared := map[uint64]int{}, make([]int, len(pieces))
	count := func(piece, change int) {
		for _, phrase := range phrases[piece] {
			before := inWindow[phrase]
			if inWindow[phrase] += change; min(before, before+change) == 0 && len(owners[phrase]) <= commonest {
				for _, owner := range owners[phrase] {
					shared[owner] += change
				}
			}
		}
	}
	left := make([]int, len(pieces))
	for piece := range left {
		left[piece] = piece
	}
	for oldest, size := 0, 0; len(left) > 0; {
		best := slices.MaxFunc(left, func(a, b int) int {
			return shared[a]*(len(phrases[b])+handicap) - shared[b]*(len(phrases[a])+handicap)
		})
		at := slices.Index(left, best)
		order, left = append(order, best), slices.Delete(left, at, at+1)
		count(best, 1)
		for size += len(pieces[best]); size-len(pieces[order[oldest]]) > window; oldest++ {
			count(order[oldest], -1)
			size -= len(pieces[order[oldest]])
		}
	}
	return order
}

// samplePhrases hashes each run of 8 bytes, and keeps the same quarter of all hashes in any text.
func samplePhrases(text []byte) (phrases []uint64) {
	const scramble = 0x9e3779b97f4a7c15
	for ; len(text) >= 8; text = text[1:] {
		hash := binary.LittleEndian.Uint64(text) * scramble
		if hash>>62 == 0 {
			phrases = append(phrases, hash)
		}
	}
	slices.Sort(phrases)
	return slices.Compact(phrases)
}

// reorder moves the functions that follow the last piece of assembly. They all have one type and are not exported, and
// assembly calls nothing that lies after it. Go knows a function by its place in the table, and that stays.
func (m *module) reorder(bodies []body) {
	first := len(bodies)
	for bodies[first-1].code != nil {
		first--
	}
	movable := slices.Clone(bodies[first:])
	pieces := make([][]byte, len(movable))
	for i, b := range movable {
		pieces[i] = b.bytes()
	}
	base, movedTo := m.imported()+int64(first), map[int64]int64{}
	for now, was := range likesTogether(pieces) {
		bodies[first+now], movedTo[base+int64(was)] = movable[was], base+int64(now)
	}
	for _, b := range bodies {
		for at, i := range b.code {
			if i.op == call && i.n >= base {
				b.code[at].n = movedTo[i.n]
			}
		}
	}
	// The table lists every function, in order, and ends the section.
	var was, now []byte
	for i := range int64(len(movable)) {
		was, now = appendNumber(was, int(base+i)), appendNumber(now, int(movedTo[base+i]))
	}
	fixed, found := bytes.CutSuffix(m.sections[elementSection], was)
	if !found {
		panic("the table of functions is not as expected")
	}
	m.sections[elementSection] = slices.Concat(fixed, now)
}
