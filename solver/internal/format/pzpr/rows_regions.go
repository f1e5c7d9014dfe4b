package pzpr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func init() { families = append(families, divisionRow, groupRow, bankRow) }

func divisionRow(id string) row {
	hole := func(token string) meaning { return symbol(token, "hole") }
	switch id {
	case "araf", "squarejam":
		return row{link: number16(cells, number("number")), file: seq(grid(cells, number("number")), borders(innerSides))}
	case "fillomino":
		return row{
			link: seq(flag("t", "small"), number16(cells, number("number")), optional(sideBits(symbol("1", "wall")))),
			file: seq(flag("t", "small"), grid(cells, number("number")), filledPieces(number("number"), 0)),
		}
	case "pentominous":
		return letteredRow("FILNPTUVWXYZ", 5)
	case "tetrominous":
		return letteredRow("ILOST", 4)
	case "fourcells", "fivecells", "heteromino":
		clue, answer, version := number("number"), zeroGrid(allSides, only(isInner, answerBorder()), only(isOnRim, ignored())), 0
		if id == "fourcells" {
			answer, version = since(1, answer, borders(innerSides)), 1
		}
		return row{
			link:    characters("012347.", "0 1 2 3 4 * -", 'a').over(cells, hole("*"), clue),
			file:    seq(grid(cells, hole("*"), clue), answer, withoutHoleBorders()),
			version: version,
		}
	case "tatamibari":
		marks := oneOf(choice("mark", "tall", "wide", "square"), valued(hidden, "mark", puzzle.Unknown()))
		return row{
			link: characters("123.", "1 2 3 -", 'g').over(cells, marks),
			file: seq(grid(cells, respelt("a", "1", respelt("b", "2", respelt("c", "3", marks)))), borders(innerSides)),
		}
	case "tentaisho":
		stars := choice("star", "white", "black")
		return row{
			link: seq(dots(stars), optional(bits(cells, hole("1")))),
			file: seq(dotGrid(stars, hole("X")), borders(innerSides), notes(), withoutHoleBorders()),
		}
	case "compass":
		clues := oneOf(hole("#"), clueOf("compass", parseCompass, spellCompass))
		return row{
			link: sparse('g', readCompass, writeCompass).over(cells, clues),
			file: seq(grid(cells, clues), borders(innerSides), withoutHoleBorders()),
		}
	}
	return row{}
}

func groupRow(id string) row {
	switch id {
	case "kurotto", "canal", "cbanana", "norinuri", "dominion":
		return row{link: number16(cells, number("number")), file: seq(grid(cells, number("number")), grid(cells, shading(), ignored("c")))}
	case "chainedb", "tasquare":
		return row{link: number16(cells, number("number")), file: grid(cells, number("number"), shading())}
	case "circlesquare":
		circles := symbols("white", "black")
		return row{link: triples(cells, circles), file: seq(grid(cells, circles), grid(cells, shading()))}
	case "tetrochain":
		return row{link: arrow16(cells, arrow("arrow")), file: seq(grid(cells, arrow("arrow")), grid(cells, shading()))}
	case "tents":
		trees := symbol("1", "tree")
		return row{
			link: seq(number16(topAndLeft, knownNumber("count")), sparseOnes(cells, trees)),
			file: seq(grid(framed(1, 0), outside(ticked(knownNumber("count"))), inside(trees, state("A", "tent"), state("-", "empty"))), notes()),
		}
	case "magnets":
		return magnetsRow()
	}
	return row{}
}

// The fleets that pzpr names by a letter, as in bank.
const (
	smallFleet = "c 11g 11g 11g 21o 21o 31s"
	usualFleet = "d 11g 11g 11g 11g 21o 21o 21o 31s 31s 41u"
	largeFleet = "e 11g 11g 11g 11g 11g 21o 21o 21o 21o 31s 31s 31s 41u 41u 51v"
)

func bankRow(id string) row {
	shapes, answer := bank("shapes", pentominoes, tetrominoes, doubleTetrominoes, noPieces), seq(grid(cells, shading()), unusedTicks())
	switch id {
	case "statuepark":
		circles := symbols("white", "black")
		return row{link: seq(beforeBank(triples(cells, circles)), shapes), file: seq(shapes, grid(cells, circles), answer)}
	case "pentopia":
		arrows := clueOf("arrows", parseArrows, spellArrows)
		return row{
			link: seq(flag("t", "transparent"), beforeBank(number16(cells, arrows)), shapes),
			file: seq(shapes, flag("t", "transparent"), grid(cells, arrows), answer),
		}
	case "battleship":
		fleet := bank("shapes", usualFleet, smallFleet, largeFleet, tetrominoes, pentominoes, noPieces)
		given := oneOf(symbol("0", "water"), valued(hidden, "segment", puzzle.Unknown()),
			choice("segment", "up", "down", "left", "right", "middle", "single", "up-left", "up-right", "down-left", "down-right"))
		return row{
			link: seq(beforeBank(seq(number16(topAndLeft, knownNumber("count")), number16(cells, given))), fleet),
			file: seq(fleet, grid(framed(1, 0), outside(ticked(knownNumber("count"))), inside(given)), answer,
				withoutMarks(cellLayer, puzzle.Word("unshaded"), "segment")),
		}
	}
	return row{}
}

// beforeBank is a part of a link that may be left out whole.
func beforeBank(p part) part {
	return part{write: p.write, read: func(s *sheet) {
		if !strings.HasPrefix(s.body, "/") {
			p.read(s)
		}
	}}
}

// unusedTicks is the last line of a file with a bank, where a player ticks off its pieces.
func unusedTicks() part {
	return part{read: notes().read, write: func(s *sheet) {
		shapes, _ := s.clue("shapes", nowhere)
		s.putLine(strings.Repeat("0 ", len(shapes.Items())))
	}}
}

// touches returns a test of whether a place has a cell that holds a clue of one kind.
func (s *sheet) touches(kind string) func(at puzzle.Place) bool {
	held := make([]bool, s.width*s.height)
	for _, clue := range s.Puzzle.Clues {
		if clue.Kind == kind && len(clue.At) == 1 && s.onBoard(clue.At[0]) {
			held[s.index(clue.At[0])] = true
		}
	}
	return func(at puzzle.Place) bool { return held[s.index(at.From)] || held[s.index(at.To)] }
}

// withoutMarks drops the marks of one value that touch a kind of clue, where pzpr lets the clue override them.
func withoutMarks(l layer, value puzzle.Value, kind string) part {
	return afterwards(func(s *sheet) {
		touches := s.touches(kind)
		*s.layer(l) = slices.DeleteFunc(*s.layer(l), func(mark puzzle.Mark) bool { return mark.Value.Equal(value) && touches(mark.Place) })
	})
}

func withoutHoleBorders() part { return withoutMarks(borderLayer, puzzle.Number(1), "hole") }

// ticked is a clue that a player may have ticked off.
func ticked(m meaning) meaning { return oneOf(m, readOnly(prefixed("c", m))) }

func isInner(s *sheet, side puzzle.Place) bool { return s.onBoard(side.From) && s.onBoard(side.To) }

func isOnRim(s *sheet, side puzzle.Place) bool { return !isInner(s, side) }

func letteredRow(letters string, size int) row {
	named := []meaning{readOnly(valued(hidden, "letter", puzzle.Unknown()))}
	for i := range letters {
		named = append(named, valued(strconv.Itoa(i), "letter", puzzle.Word(letters[i:i+1])))
	}
	return row{
		link: seq(number16(cells, symbol("12", "hole"), oneOf(named...)), optional(sideBits(symbol("1", "wall")))),
		file: seq(grid(cells, symbol("*", "hole"), oneOf(named...)), filledPieces(oneOf(named...), size), withoutHoleBorders()),
	}
}

// parseArrows reads a bit for each of pzpr's directions.
func parseArrows(token string) puzzle.Value {
	set, ok := natural(token)
	if !ok {
		return parseNumber(token)
	}
	var words []puzzle.Value
	for i, word := range directions[1:] {
		if set>>i&1 == 1 {
			words = append(words, puzzle.Word(word))
		}
	}
	return puzzle.List(words...)
}

func spellArrows(value puzzle.Value) string {
	if !value.IsList() {
		return hidden
	}
	set := 0
	for i, word := range directions[1:] {
		if slices.ContainsFunc(value.Items(), puzzle.Word(word).Equal) {
			set |= 1 << i
		}
	}
	return strconv.Itoa(set)
}

// A compass's token lists right, down, left and up, with -1 for a blank. Its value starts from up.
// These are the positions in the token of a value's items, and of a link's numbers.
var compassItems, compassInLink = [...]int{3, 0, 1, 2}, [...]int{3, 1, 2, 0}

func parseCompass(token string) puzzle.Value {
	fields, items := strings.Split(token, ","), make([]puzzle.Value, len(compassItems))
	if len(fields) != len(items) {
		return puzzle.Value{}
	}
	for i, field := range compassItems {
		if items[i] = parseNumber(strings.Replace(fields[field], "-1", hidden, 1)); items[i].IsZero() {
			return puzzle.Value{}
		}
	}
	return puzzle.List(items...)
}

func spellCompass(value puzzle.Value) string {
	var fields [len(compassItems)]string
	for i, item := range value.Items() {
		fields[compassItems[i]] = strconv.Itoa(board.NumberOr(item, -1))
	}
	return strings.Join(fields[:], ",")
}

func readCompass(s *sheet) string {
	if s.take("_") {
		return "#"
	}
	var fields [len(compassInLink)]string
	for _, field := range compassInLink {
		fields[field] = readNumber16(s)
	}
	return strings.Join(fields[:], ",")
}

func writeCompass(token string) (text string) {
	if token == "#" {
		return "_"
	}
	for _, field := range compassInLink {
		text += writeNumber16(strings.Split(token, ",")[field])
	}
	return text
}

// Pzpr counts both poles above and left of the board, the plus poles further out. Inkling counts the minus
// poles below and right of it.
func magnetsRow() row {
	counts := oneOf(moved(-1, func(*sheet) (int, int) { return 0, 0 }, knownNumber("plus-count")),
		moved(0, func(s *sheet) (int, int) { return s.height + 1, s.width + 1 }, knownNumber("minus-count")))
	poles := symbols("plus", "minus")
	var inner []puzzle.Place
	stray := meaning{write: blank, read: func(_ *sheet, at puzzle.Place, _ string) bool {
		inner = append(inner, at)
		return true
	}}
	cut := afterwards(func(s *sheet) {
		s.cutAtHoles(inner)
		inner = nil
	})
	return row{
		link: seq(flag("a", "anti"), number16(twoMargins, counts), roomBits(stray),
			optional(seq(triples(cells, poles), optional(bits(cells, symbols("hole"))))), cut),
		file: seq(flag("a", "anti"), roomWalls(stray), grid(framed(2, 0), outside(ticked(counts)),
			inside(symbol("#", "hole"), prefixed("q", poles), state("a1", "plus"), state("a2", "minus"), state("s2", "empty"), ignored("s1"))), cut),
	}
}

// cutAtHoles makes each hole a room of its own, which may leave rooms on both sides of walls that lay inside one.
// Only the rule that unlike poles repel can tell any that are still inside.
func (s *sheet) cutAtHoles(inner []puzzle.Place) {
	atHole := s.touches("hole")
	walls := slices.DeleteFunc(slices.Concat(innerSides(s)...), func(side puzzle.Place) bool { return !s.parts(side) && !atHole(side) })
	s.enclose(append(walls, inner...))
	for _, wall := range inner {
		if !s.parts(wall) && s.Puzzle.Options["anti"].Bool() {
			s.readToken(refusedWall(), wall, "1")
		}
	}
}

// twoMargins are the two cells above each column and then left of each row, from the board outward.
func twoMargins(s *sheet) [][]puzzle.Place {
	var lines [][]puzzle.Place
	for _, near := range slices.Concat(topAndLeft(s)...) {
		far := puzzle.Cell{Row: near.From.Row, Col: -1}
		if near.From.Row == 0 {
			far = puzzle.Cell{Row: -1, Col: near.From.Col}
		}
		lines = append(lines, []puzzle.Place{near, puzzle.At(far)})
	}
	return lines
}

// moved is a meaning for one row and column of the margins, whose clues stand in another row and column.
func moved(margin int, to func(s *sheet) (row, col int), m meaning) meaning {
	target := func(s *sheet, at puzzle.Place) puzzle.Place {
		row, col := to(s)
		if at.From.Row == margin {
			return puzzle.At(puzzle.Cell{Row: row, Col: at.From.Col})
		}
		return puzzle.At(puzzle.Cell{Row: at.From.Row, Col: col})
	}
	inMargin := func(_ *sheet, at puzzle.Place) bool {
		return min(at.From.Row, at.From.Col) == margin && max(at.From.Row, at.From.Col) > 0
	}
	return only(inMargin, meaning{
		read:  func(s *sheet, at puzzle.Place, token string) bool { return m.read(s, target(s, at), token) },
		write: func(s *sheet, at puzzle.Place) string { return m.write(s, target(s, at)) },
	})
}
