// Package solver is Inkling's Go API: it checks, explains and composes pencil puzzles.
//
// Read a puzzle with Parse, or build a puzzle.Puzzle, and pass it to Check, Deduce, Hint and the rest.
// Every function is safe for concurrent use, and none changes its arguments.
//
// A refusal is a *puzzle.Error. A call whose context is cancelled returns the context's error. A call
// whose time runs out, by Options.Timeout or the context's deadline, returns what it has proved.
package solver
