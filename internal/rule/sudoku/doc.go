// Package sudoku holds the rules of Sudoku's variants.
package sudoku
