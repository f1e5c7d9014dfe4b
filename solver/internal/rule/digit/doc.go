// Package digit holds the arithmetic of cells that hold numbers, which the compiler of formulas calls, and those rules
// of numbers that are too slow as formulas. It may import board, model, rule and basic.
package digit
