// Package iss reads the links and the notation of Interactive Sudoku Solver.
//
// What Sudoku's own clues and options can say becomes those. Any other constraint becomes a kind of clue with a formula,
// in a definition that extends Sudoku. Both mappings are in constraints.json. Variables and the labels of a chaos
// construction are further cells, below the grid.
package iss
