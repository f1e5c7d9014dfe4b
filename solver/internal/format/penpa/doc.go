// Package penpa reads and writes the links of Penpa+, on square grids.
//
// Penpa+ stores a drawing and no rules, so the genre comes from its tags or from the caller. A link is
// first taken as a drawing: what is seen at each place (drawing.go). A genre's layout says how each clue
// and state looks (look.go), and a place is read as the one that looks like it. Whatever the genre does
// not explain is refused, or asked about if it may be for show (doubts.go). A genre's penpa.json adds its tags (genres.go),
// and says which captions and headings stand in its margins (legends.go).
//
// The package may import puzzle, board, genres, and the packages colour, document, link and prose beside it.
package penpa
