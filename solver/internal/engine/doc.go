// Package engine is a clause-learning search with propagators for what clauses express badly.
// It knows nothing of grids or puzzles, and imports nothing of Inkling's.
//
// Calls and allocations are dear in Go's WebAssembly, so the hot loops work on flat, pointer-free
// arrays, and a Solver keeps those arrays for the next one when it is released.
package engine
