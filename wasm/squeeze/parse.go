package main

import (
	"math"
	"slices"
)

// literalToll is in bits. Without it, prices and choices reinforce each other toward too many literals.
const literalToll = 0.3

// way is the cheapest way found to write the text up to a position.
type way struct {
	bits float32
	// last is the latest match on it. Literals lead from the end of that to the position.
	last match
}

// cheapestParse chooses the matches for a block of text, as a shortest path through its positions.
func cheapestParse(out *streams, repeats *finder, start, end int) (chosen []match) {
	price, text := out.newPrices(), out.text
	ways := slices.Repeat([]way{{bits: math.MaxFloat32}}, end-start+1)
	ways[0] = way{0, out.last}
	for at := start; at < end; at++ {
		here, onward := ways[at-start], ways[at-start:]
		// A way's bits include the count of its last literals.
		run := here.last.end()
		ofCount := &price[counts+out.before(run)]
		recount := ofCount[min(at+1-run, longest)] - ofCount[min(at-run, longest)]
		if bits := here.bits + recount + price[literals+out.before(at)][text[at]] + literalToll; bits < onward[1].bits {
			onward[1] = way{bits, here.last}
		}
		try := func(distance, least, most int) {
			bits := here.bits
			ofLength := &price[here.last.then(at, distance, 0).writeDistance(here.last, func(stream int, value byte) { bits += price[stream][value] })]
			for length := least; length <= min(most, end-at); length++ {
				if total := bits + ofLength[length] + price[counts+int(text[at+length-1])][0]; total < onward[length].bits {
					onward[length] = way{total, here.last.then(at, distance, length)}
				}
			}
		}
		for _, known := range [...]int{here.last.distance, here.last.earlier} {
			if known > 0 {
				try(known, 1, commonPrefix(text[at-known:], text[at:min(at+longest, end)]))
			}
		}
		least := 3
		for _, m := range repeats.matchesAt(at) {
			try(m.distance, least, m.length)
			least = m.length + 1
		}
	}
	for m := ways[end-start].last; m != out.last; m = ways[m.at-start].last {
		chosen = append(chosen, m)
	}
	slices.Reverse(chosen)
	return chosen
}
