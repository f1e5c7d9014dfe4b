// Package slab lets many short lists share one allocation, which in WebAssembly costs far more than copying them.
package slab

// Carve copies a list into a slab, which is replaced by a larger one when it is full. To append to the copy leaves the slab alone.
func Carve[Item any](slab *[]Item, items ...Item) []Item {
	const longest = 1024
	if len(items) == 0 {
		return nil
	}
	if len(*slab)+len(items) > cap(*slab) {
		*slab = make([]Item, 0, max(len(items), min(2*cap(*slab)+8*len(items), longest)))
	}
	start := len(*slab)
	*slab = append(*slab, items...)
	return (*slab)[start:len(*slab):len(*slab)]
}
