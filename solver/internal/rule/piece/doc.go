// Package piece holds the rules about pieces: the parts that borders cut the board into, or the connected
// groups of a class of cells. A rule with the parameter "of" reads groups when that is given, and borders when not.
//
// Three models serve them. Where the shapes can be listed, each placement has a helper (tiling.go). Where only
// sizes matter, each cell has a helper for each size (measure.go). Where each piece has its own clue, each cell
// has a helper for each clue that could reach it (territory.go).
//
// The rules about pieces that need none of these are formulas, in solver/genres/library/pieces.json.
//
// The package may import board, engine, model, rule and rule/basic.
package piece
