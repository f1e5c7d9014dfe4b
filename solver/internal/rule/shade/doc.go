// Package shade holds those rules of shading genres that are too slow as formulas: patterns, runs, lines of sight and
// tetrominoes. The rest are in genres/library/shading.json, and are tested here too.
// It may import board, model, engine, rule and rule/basic.
package shade
