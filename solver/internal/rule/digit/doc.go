// Package digit holds the rules of genres whose cells hold numbers, and the arithmetic that they share
// with package sudoku. It may import board, model, rule and basic.
package digit
