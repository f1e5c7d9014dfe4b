// Package penpa reads and writes the links of Penpa+, on square grids.
//
// Penpa+ stores a drawing and no rules, so the genre comes from its tags or from the caller. A link is
// first taken as a drawing: what is seen at each place (drawing.go). A genre's layout says how each clue
// and state looks (look.go), and a place is read as the one that looks like it. Whatever the genre does
// not explain is refused.
//
// The package may import puzzle, board, and the packages document and link beside it.
package penpa
