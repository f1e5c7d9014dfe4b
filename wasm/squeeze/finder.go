package main

import (
	"encoding/binary"
	"math/bits"
)

const (
	hashBits = 20
	// patience is the most earlier positions that are compared with each new one.
	patience = 256
	none     = -1
)

// finder finds repeats, as LZMA's does. Positions that start with the same four bytes form a binary tree that is
// sorted by the text that follows, with the newest at its root.
type finder struct {
	text  []byte
	roots []int32
	// children holds each position's lesser and greater subtree.
	children [][2]int32
	found    []match
}

func newFinder(text []byte) *finder {
	f := &finder{text: text, roots: make([]int32, 1<<hashBits), children: make([][2]int32, len(text))}
	for i := range f.roots {
		f.roots[i] = none
	}
	return f
}

// matchesAt must be called for each position in turn. It returns matches that are ever longer and further away,
// which last until the next call.
func (f *finder) matchesAt(at int) []match {
	const scatter = 2654435761
	if f.found = f.found[:0]; at+4 > len(f.text) {
		return nil
	}
	root := &f.roots[binary.LittleEndian.Uint32(f.text[at:])*scatter>>(32-hashBits)]
	other, limit, best := int(*root), min(longest, len(f.text)-at), 0
	*root = int32(at)
	// The old tree is split in two along the way down. Each half has an open end, where all text shares a prefix with ours.
	ends, shared := [2]*int32{&f.children[at][0], &f.children[at][1]}, [2]int{}
	for tries := 0; tries < patience && other != none && at-other <= furthest; tries++ {
		length := min(shared[0], shared[1])
		length += commonPrefix(f.text[other+length:], f.text[at+length:at+limit])
		if length > best && at-other >= nearest {
			f.found, best = append(f.found, match{at: at, distance: at - other, length: length}), length
		}
		if length == limit {
			*ends[0], *ends[1] = f.children[other][0], f.children[other][1]
			return f.found
		}
		side := 0
		if f.text[other+length] > f.text[at+length] {
			side = 1
		}
		*ends[side] = int32(other)
		ends[side], shared[side] = &f.children[other][1-side], length
		other = int(*ends[side])
	}
	*ends[0], *ends[1] = none, none
	return f.found
}

// commonPrefix is given the longer text first.
func commonPrefix(a, b []byte) (length int) {
	for ; length+8 <= len(b); length += 8 {
		if differ := binary.LittleEndian.Uint64(a[length:]) ^ binary.LittleEndian.Uint64(b[length:]); differ != 0 {
			return length + bits.TrailingZeros64(differ)/8
		}
	}
	for length < len(b) && a[length] == b[length] {
		length++
	}
	return length
}
