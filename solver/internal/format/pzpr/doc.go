// Package pzpr reads and writes the links and pzprv3 files of pzv.jp, puzz.link and pzprxs.
//
// A genre is one row, made of parts that both read and write. Most parts put three things together:
//
//   - sites, the places that the part visits: cells, corners, roomHeads (sites.go);
//   - a syntax, which turns text into one token a place: number16 in a link (syntax.go), grid in a file (grid.go);
//   - meanings, which turn a token into a clue or a mark: number, symbol, state (meaning.go, answers.go).
//
// A token is spelt as pzprv3 files spell it: "12", "-" for a question mark, "2,5" for an arrow, and ""
// for nothing. So one meaning serves a genre's link and its file:
//
//	row{link: number16(cells, number("number")), file: grid(cells, number("number"), shading())}
//
// A syntax, a meaning or a part of a new sort is a pair of functions. The one that writes need not report
// what it cannot hold, since package format reads back all that is written and refuses what was lost.
//
// Each rows_*.go file holds one family of genres, and adds itself to families.
// The package may import puzzle, board, and the packages document and link beside it.
package pzpr
