// Package shade holds the rules of genres that shade cells: patterns, runs, lines of sight, and shading by rooms.
// It may import board, model, engine, rule and rule/basic.
package shade
