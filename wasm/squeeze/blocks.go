package main

import (
	"math"
	"slices"
)

// tally counts each byte.
type tally [256]int

func tallyOf(text []byte) *tally {
	var t tally
	for _, value := range text {
		t[value]++
	}
	return &t
}

// bits estimates a Huffman block with these bytes, and the table of codes that starts it.
func (t *tally) bits() float64 {
	const forBlock, forEachCode = 160, 3.5
	bits, total := float64(forBlock), 0
	for _, count := range t {
		total += count
	}
	for _, count := range t {
		if count > 0 {
			bits += forEachCode + float64(count)*max(1, math.Log2(float64(total)/float64(count)))
		}
	}
	return bits
}

// blocksOf cuts a stream wherever a new Huffman code would pay for itself, as where code gives way to text.
func blocksOf(stream []byte) [][]byte {
	const placesTried = 64
	left, right := new(tally), tallyOf(stream)
	least, best := right.bits(), 0
	for at, value := range stream {
		if at > 0 && at%(1+len(stream)/placesTried) == 0 {
			if bits := left.bits() + right.bits(); bits < least {
				least, best = bits, at
			}
		}
		left[value]++
		right[value]--
	}
	if best == 0 {
		return [][]byte{stream}
	}
	return slices.Concat(blocksOf(stream[:best]), blocksOf(stream[best:]))
}

// joinLikes lets neighbouring blocks share a Huffman code where two would not pay, as for streams that are little used.
func joinLikes(blocks [][]byte) [][]byte {
	joined := [][]byte{blocks[0]}
	for _, block := range blocks[1:] {
		last := &joined[len(joined)-1]
		if both := slices.Concat(*last, block); tallyOf(both).bits() < tallyOf(*last).bits()+tallyOf(block).bits() {
			*last = both
		} else {
			joined = append(joined, block)
		}
	}
	return joined
}
