// Package text reads and writes a puzzle as a grid, typed or pasted from a spreadsheet.
// It knows no genre: what a cell's text means follows from the genre's layout.
// It may import puzzle, board, and the package document beside it.
package text

// The keys that may start a line. Those from keyRegions on open a section, which runs to the next key.
const (
	keyGenre = iota
	keySize
	keyTitle
	keyAuthor
	keyOptions
	keyRegions
	keyClues
	keyCells
	keyLines
	keyBorders
	keyCount
)

var keys = [keyCount]string{"genre", "size", "title", "author", "options", "regions", "clues", "cells", "lines", "borders"}
