// Package sudoku holds the rules of variant Sudoku: cages, lines, dots and outside clues. They suit any genre
// with numbers. It may import board, model, rule, basic and digit.
package sudoku
