// Package compose helps to set puzzles of any genre: it finds redundant clues, suggests repairs, and generates.
//
// It knows no rule. Every edit is tried on the puzzle as really edited: the rules' direct checks say whether
// an answer survives it, and the search says whether another exists.
package compose
