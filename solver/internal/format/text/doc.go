// Package text reads and writes a puzzle as a grid, typed or pasted from a spreadsheet.
// What a cell's text means follows from the genre's layout; only Sudoku and Numberlink have customs of their own.
// It may import puzzle, board, and the packages document and link beside it.
package text

// The keys that may start a line. Those from keyRegions on open a section, which runs to the next key.
const (
	keyGenre = iota
	keySize
	keyTitle
	keyAuthor
	keyOptions
	keyRegions
	keyWalls
	keyHoles
	keyClues
	keyCells
	keyLines
	keyBorders
	keyCount
)

var keys = [keyCount]string{"genre", "size", "title", "author", "options", "regions", "walls", "holes", "clues", "cells", "lines", "borders"}

// layerKey and a layer's name, as in "layer colour:", open the section of that layer's marks.
const layerKey = "layer "
