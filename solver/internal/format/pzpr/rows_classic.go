package pzpr

import (
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func init() { families = append(families, classicShadingRow, classicLineRow, classicOtherRow) }

func classicShadingRow(id string) row {
	switch id {
	case "nurikabe":
		return row{link: number16(cells, number("number")), file: grid(cells, number("number"), shading())}
	case "kurodoko", "nurimisaki":
		return row{
			link: number16(cells, number("number")),
			file: seq(grid(cells, number("number")), grid(cells, shading()), notes()),
		}
	case "hitori":
		return row{
			link: syntax{readHitori, writeHitori}.over(cells, number("number")),
			file: seq(grid(cells, number("number")), grid(cells, shading()), notes()),
		}
	case "tapa":
		return row{
			link: sparse('g', readTapa, writeTapa).over(cells, numberList("tapa")),
			file: seq(grid(cells, numberList("tapa"), shading()), notes()),
		}
	case "heyawake":
		return row{
			link:    seq(roomBits(refusedWall()), number16(roomHeads, roomNumber("number"))),
			file:    seq(since(1, roomWalls(refusedWall()), roomLabels()), grid(cells, roomNumber("number")), grid(cells, shading()), notes()),
			version: 1,
		}
	case "lits":
		return row{
			link:    seq(flag("c", ""), flagged("d", labelled(oneCharacterEach), roomBits(refusedWall()))),
			file:    seq(since(1, roomWalls(refusedWall()), roomLabels()), grid(cells, shading())),
			version: 1,
		}
	case "norinori":
		return row{
			link:    roomBits(ignored()),
			file:    seq(since(1, roomWalls(ignored()), roomLabels()), grid(cells, shading())),
			version: 1,
		}
	case "nurimaze":
		clues := oneOf(symbol("s", "start"), symbol("g", "goal"), symbol("o", "circle"), symbol("t", "triangle"))
		return row{
			link: seq(roomBits(ignored()), characters("1234", "s g o t", '5').over(cells, clues)),
			file: seq(roomLabels(), grid(cells, clues), grid(cells, shading()), notes()),
		}
	}
	return row{}
}

func classicLineRow(id string) row {
	switch id {
	case "slither":
		return row{
			link:    seq(flag("f", "full"), number4(cells, number("number"))),
			file:    seq(flag("f", "full"), grid(cells, number("number")), since(1, zeroGrid(cells, ignored()), seq()), borders(allSides)),
			version: 1,
		}
	case "mashu":
		pearls := symbols("white", "black")
		return row{
			link: seq(flag("f", "full"), triples(cells, pearls)),
			file: seq(flag("f", "full"), grid(cells, pearls, refused(hidden, "a pearl of unknown colour")), lines()),
		}
	case "yajilin":
		clues := oneOf(arrow("arrow"), readOnly(valued("#", "arrow", puzzle.List(puzzle.Word("none"), puzzle.Unknown()))))
		return row{
			link: seq(flag("o", "outside"), flag("b", ""), arrow16(cells, clues)),
			file: seq(flag("o", "outside"), grid(cells, clues), grid(cells, shading()), lines()),
		}
	case "country":
		count := zeroAsUnknown(roomNumber("number"))
		return row{
			link: seq(flag("e", "empty"), roomBits(refusedWall()), number16(roomHeads, count)),
			file: seq(since(1, settingsLine("country_empty", "empty"), seq()), since(2, roomWalls(refusedWall()), roomLabels()),
				grid(cells, count), lines(), zeroGrid(cells, ignored())),
			version: 2,
		}
	case "firefly":
		return row{link: arrow16(cells, arrow("firefly")), file: seq(grid(cells, arrow("firefly")), lines())}
	}
	return row{}
}

func classicOtherRow(id string) row {
	switch id {
	case "lightup":
		return row{
			link: number4(cells, optionalNumber("wall")),
			file: seq(grid(cells, optionalNumber("wall"), state("#", "light"), state("+", "empty")), notes()),
		}
	case "shakashaka":
		return row{
			link: number4(cells, optionalNumber("wall")),
			file: seq(grid(cells, respelt("5", hidden, optionalNumber("wall"))), grid(cells, state("+", "empty"), ignored("-"),
				state("2", "bottom-left"), state("3", "bottom-right"), state("4", "top-right"), state("5", "top-left"))),
		}
	case "shikaku":
		return row{link: number16(cells, number("number")), file: seq(grid(cells, number("number")), borders(innerSides))}
	case "sashigane":
		clues := oneOf(symbol("o", "circle"), prefixed("o", number("circle")), direction("arrow"), valued(hidden, "arrow", puzzle.Unknown()))
		return row{
			link: sparse('k', readSashigane, writeSashigane).over(cells, clues),
			file: seq(grid(cells, clues, ignored("_")), borders(innerSides)),
		}
	case "dbchoco":
		return row{
			link: seq(bits(cells, symbols("grey")), number16(cells, number("number"))),
			file: seq(grid(cells, stacked(symbol("-", "grey"), respelt("0", hidden, number("number")))), borders(innerSides)),
		}
	case "sudoku":
		given := oneOf(ignored(hidden), number("number"))
		return row{link: seq(usualBoxes(), number16(cells, given)), file: seq(usualBoxes(), grid(cells, given), enteredNumbers())}
	}
	return row{}
}

// usualBoxes refuses the sizes of Sudoku at which pzpr's boxes are not the usual ones.
func usualBoxes() part {
	check := func(s *sheet) {
		if width, height := board.BoxSize(s.width); width != height && s.width > 3 && s.width != 6 {
			s.refuse("the boxes that pzpr gives a Sudoku of size " + strconv.Itoa(s.width))
		}
	}
	return part{check, check}
}

// oneCharacterEach is how the oldest links label their cells.
func oneCharacterEach(where sites, meanings ...meaning) part {
	return syntax{read: func(s *sheet) (token string, span int) {
		token, s.body = s.body[:1], s.body[1:]
		return token, 1
	}}.over(where, meanings...)
}

func readHitori(s *sheet) (token string, span int) {
	switch {
	case s.take("."):
		return "", 1
	case s.take("@%"):
		return hidden, 1
	case s.take("-"):
		return strconv.Itoa(s.takeDigits(36, 2)), 1
	}
	return strconv.Itoa(s.takeDigits(36, 1)), 1
}

func writeHitori(tokens []string) (text string, span int) {
	switch n, isNumber := natural(tokens[0]); {
	case tokens[0] == hidden:
		return "@", 1
	case !isNumber || n >= 36*36:
		return ".", 1
	case n >= 36:
		return "-" + digits(n, 36, 2), 1
	default:
		return digits(n, 36, 1), 1
	}
}

// tapaLists says how lists of two, three and four sizes are packed: as digits in a base, added to a start.
// The digit 0 is a question mark.
var tapaLists = [...]struct{ start, base, end int }{2: {360, 6, 396}, 3: {396, 4, 460}, 4: {460, 2, 476}}

func readTapa(s *sheet) string {
	switch {
	case s.take("."):
		return hidden
	case s.take("9"):
		return "1,1,1,1"
	case digit(s.body[0]) < 9:
		return strconv.Itoa(s.takeDigits(9, 1))
	}
	code := s.takeDigits(36, 2)
	for count, list := range tapaLists {
		if code >= list.start && code < list.end {
			sizes := strings.ReplaceAll(digits(code-list.start, list.base, count), "0", hidden)
			return strings.Join(strings.Split(sizes, ""), ",")
		}
	}
	return digits(code, 36, 2)
}

func writeTapa(token string) string {
	sizes := strings.ReplaceAll(strings.ReplaceAll(token, ",", ""), hidden, "0")
	switch count := strings.Count(token, ",") + 1; {
	case token == hidden:
		return "."
	case token == "1,1,1,1":
		return "9"
	case len(sizes) != count || count >= len(tapaLists):
	case count == 1:
		return token
	default:
		if code, err := strconv.ParseInt(sizes, tapaLists[count].base, 0); err == nil {
			return digits(tapaLists[count].start+int(code), 36, 2)
		}
	}
	return ""
}

func readSashigane(s *sheet) string {
	switch d := digit(s.body[0]); {
	case s.take("."):
		return "o"
	case s.take("@%"):
		return hidden
	case s.take("ghij"):
		return strconv.Itoa(d - 15)
	}
	return "o" + readNumber16(s)
}

func writeSashigane(token string) string {
	if size, isCircle := strings.CutPrefix(token, "o"); isCircle {
		if text := writeNumber16(size); len(text) <= len("-ff") {
			return text
		}
		return ""
	}
	if d, ok := natural(token); ok {
		return digits(d+15, 36, 1)
	}
	return "@"
}
