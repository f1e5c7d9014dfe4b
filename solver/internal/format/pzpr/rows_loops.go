package pzpr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

func init() { families = append(families, loopRow, roomLoopRow, pathRow) }

func loopRow(id string) row {
	switch full := flag("f", "full"); id {
	case "simpleloop":
		return row{link: optional(bits(cells, symbols("block"))), file: seq(grid(cells, symbol("*", "block")), lines())}
	case "castle":
		walls := oneOf(castleWall("grey", 0), castleWall("white", 1), castleWall("black", 2))
		return row{link: sparse('a', readCastleWall, writeCastleWall).over(cells, walls), file: seq(grid(cells, oneOf(ignored("0,-1,0"), walls)), lines())}
	case "balance":
		circles := oneOf(prefixed("0,", oneOf(symbol("-2", "white"), number("white"))), prefixed("1,", oneOf(symbol("-2", "black"), number("black"))))
		return row{
			link: seq(full, number16(cells, translated(circles, unpackBalance, packBalance))),
			file: seq(full, grid(cells, circles), lines()),
		}
	case "barns":
		ice, wall := symbols("ice"), symbols("wall")
		return row{link: seq(bits(cells, ice), sideBits(wall)), file: seq(grid(cells, ice), zeroGrid(innerSides, wall), lines())}
	case "geradeweg":
		length := zeroAsUnknown(number("number"))
		return row{link: seq(full, number16(cells, length)), file: seq(full, grid(cells, length), lines())}
	case "koburin":
		flags := seq(flag("o", "outside"), flag("m", "minesweeper"), flag("b", ""))
		return row{
			link: seq(flags, number4(cells, number("number"))),
			file: seq(flags, grid(cells, number("number")), grid(cells, shading()), lines()),
		}
	case "midloop":
		// Pzpr takes no dot on a corner, and drops one that a link has.
		offCorners := func(_ *sheet, at puzzle.Place) bool { return at.From.Row == at.To.Row || at.From.Col == at.To.Col }
		dot := oneOf(only(offCorners, symbol("2", "dot")), ignored("1"), ignored("2"))
		return row{link: seq(full, dots(dot)), file: seq(full, dotGrid(dot), lines())}
	case "ringring":
		// Its links stop at the last block, so the blanks after that are supplied.
		blankRest := afterwards(func(s *sheet) { s.body += strings.Repeat(".", s.width*s.height/len(base36)+1) })
		return row{link: seq(blankRest, crossMarks(cells, symbols("block"))), file: seq(zeroGrid(cells, symbols("block")), lines())}
	case "tapaloop":
		return row{
			link: sparse('g', readPasses, writePasses).over(cells, numberList("tapa")),
			file: seq(grid(cells, numberList("tapa")), lines(), zeroGrid(cells, ignored())),
		}
	}
	return row{}
}

func roomLoopRow(id string) row {
	file := func(strayWall, clues meaning) part {
		return seq(since(2, roomWalls(strayWall), roomLabels()), grid(cells, clues), lines(), zeroGrid(cells, ignored()))
	}
	switch id {
	case "moonsun":
		clues := symbols("sun", "moon")
		return row{link: seq(roomBits(refusedWall()), triples(cells, clues)), file: file(refusedWall(), clues), version: 2}
	case "detour":
		return row{link: seq(roomBits(ignored()), number16(roomHeads, roomNumber("number"))), file: file(ignored(), roomNumber("number")), version: 2}
	case "doubleback":
		loose := readOnly(symbols(looseWall))
		return row{
			link:    seq(roomBits(loose), optional(bits(cells, symbols("block"))), afterwards(cutRoomsAtBlocks)),
			file:    seq(file(loose, symbol("*", "block")), afterwards(cutRoomsAtBlocks)),
			version: 2,
		}
	case "yajilin-regions":
		return row{
			link: seq(flag("o", "outside"), roomBits(ignored()), number16(roomHeads, roomNumber("number"))),
			file: seq(flag("o", "outside"), roomLabels(), grid(cells, roomNumber("number")), grid(cells, shading()), lines()),
		}
	}
	return row{}
}

func pathRow(id string) row {
	switch id {
	case "hashikake", "numlin":
		return row{link: number16(cells, number("number")), file: seq(grid(cells, number("number")), lines())}
	case "gokigen":
		return row{
			link: number4(corners, number("number")),
			file: seq(grid(corners, number("number")), grid(cells, state("1", "backslash"), state("2", "slash"))),
		}
	case "icebarn":
		return icebarnRow()
	case "roma":
		clues := oneOf(direction("arrow"), symbol("5", "goal"), refused(hidden, "an arrow of unknown direction"))
		note := meaning{write: blank, read: func(_ *sheet, _ puzzle.Place, token string) bool { return token[0] == '+' }}
		return row{
			link: seq(roomBits(ignored()), number10(cells, clues)),
			file: seq(roomLabels(), grid(cells, clues), grid(cells, state("1", "up"), state("2", "down"), state("3", "left"), state("4", "right"), note)),
		}
	case "guidearrow":
		arrows := oneOf(direction("arrow"), valued(hidden, "arrow", puzzle.Unknown()))
		return row{
			link: seq(part{readStar, writeStar}, number4(cells, arrows)),
			file: seq(part{readStar, writeStar}, grid(cells, arrows), grid(cells, shading()), notes()),
		}
	case "snake":
		circles, count := symbols("white", "black"), number("number")
		return row{
			link: seq(triples(cells, circles), number16(topAndLeft, count)),
			file: grid(framed(1, 0), outside(count, readOnly(prefixed("c", count))), inside(snakeCell(circles))),
		}
	}
	return row{}
}

// zeroAsUnknown is a number whose 0 pzpr's checker reads as it does a question mark.
func zeroAsUnknown(m meaning) meaning { return oneOf(readOnly(respelt("0", hidden, m)), m) }

// castleWall is an arrow with its colour after it, as "2,5,1". A player who ticks it off adds 4 to the colour.
func castleWall(kind string, colour int) meaning {
	plain, ticked := ","+strconv.Itoa(colour), ","+strconv.Itoa(colour+4)
	return translated(arrow(kind),
		func(token string) string {
			if strings.HasSuffix(token, plain) || strings.HasSuffix(token, ticked) {
				return token[:len(token)-len(plain)]
			}
			return ""
		},
		func(usual string) string { return usual + plain })
}

func readCastleWall(s *sheet) string {
	colour := s.takeDigits(3, 1)
	return readArrow16(s) + "," + strconv.Itoa(colour)
}

func writeCastleWall(token string) string {
	return token[len(token)-1:] + writeArrow16(token[:len(token)-len(",0")])
}

// unpackBalance spells as a file does what a link holds: twice the number, plus 1 for a black circle.
func unpackBalance(token string) string {
	switch n, ok := natural(token); {
	case !ok:
		return ""
	case n < 2:
		return token + ",-2"
	default:
		return strconv.Itoa(n%2) + "," + strconv.Itoa(n/2)
	}
}

func packBalance(token string) string {
	n, _ := natural(token[len("0,"):])
	return strconv.Itoa(2*n + digit(token[0]))
}

// passLists says how lists of two, three and four lengths are packed: as digits in a base, added to a start,
// after a prefix. The digit 0 is a question mark.
var passLists = [...]struct {
	prefix      string
	start, base int
}{2: {"", 360, 8}, 3: {"+", 36, 7}, 4: {"-", 36, 6}}

func readPasses(s *sheet) string {
	count := 2
	switch {
	case s.take("."):
		return hidden
	case s.take("+"):
		count = 3
	case s.take("-"):
		count = 4
	case digit(s.body[0]) < 10:
		return strconv.Itoa(s.takeDigits(9, 1))
	}
	lengths := digits(s.takeDigits(36, 2)-passLists[count].start, passLists[count].base, count)
	if len(lengths) > count || lengths[0] == '-' {
		s.fail("a list of lengths is out of range; copy the link again")
	}
	return strings.Join(strings.Split(strings.ReplaceAll(lengths, "0", hidden), ""), ",")
}

func writePasses(token string) string {
	count := strings.Count(token, ",") + 1
	if count == 1 || count >= len(passLists) {
		return writeNumber16(token)
	}
	list := passLists[count]
	code, err := strconv.ParseInt(strings.ReplaceAll(strings.ReplaceAll(token, ",", ""), hidden, "0"), list.base, 0)
	if err != nil {
		return ""
	}
	return list.prefix + digits(list.start+int(code), 36, 2)
}

// looseWall is the kind under which a wall inside a room waits for cutRoomsAtBlocks.
const looseWall = "loose wall"

// cutRoomsAtBlocks lets blocks part rooms as walls do. If that changes any room, each block becomes one of its own.
func cutRoomsAtBlocks(s *sheet) {
	var loose []puzzle.Place
	blocked := make([]bool, s.width*s.height)
	s.Puzzle.Clues = slices.DeleteFunc(s.Puzzle.Clues, func(clue puzzle.Clue) bool {
		if clue.Kind == looseWall {
			loose = append(loose, puzzle.Between(clue.At[0], clue.At[1]))
		} else {
			blocked[s.index(clue.At[0])] = true
		}
		return clue.Kind == looseWall
	})
	isOpen := func(cell puzzle.Cell) bool { return !blocked[s.index(cell)] }
	openRooms := func() (count int) {
		for _, room := range s.rooms() {
			if slices.ContainsFunc(room, isOpen) {
				count++
			}
		}
		return count
	}
	drawn, before := s.rooms(), openRooms()
	s.enclose(append(slices.DeleteFunc(slices.Concat(innerSides(s)...), func(side puzzle.Place) bool {
		return !s.parts(side) && isOpen(side.From) && isOpen(side.To)
	}), loose...))
	for _, wall := range loose {
		if !s.parts(wall) {
			s.readToken(refusedWall(), wall, "1")
		}
	}
	if openRooms() == before {
		s.Puzzle.Regions, s.roomOf = drawn, nil
	}
}

// readStar reads Guide Arrow's goal: its column and row in a link, and in a file twice those, less one.
func readStar(s *sheet) {
	var col, row int
	if s.isFile {
		across, down, _ := strings.Cut(s.takeLine(), " ")
		col, _ = natural(across)
		row, _ = natural(down)
		col, row = (col+1)/2, (row+1)/2
	} else {
		col, _ = natural(readNumber16(s))
		row, _ = natural(readNumber16(s))
	}
	star := puzzle.Cell{Row: row, Col: col}
	if s.addClue("star", puzzle.At(star), puzzle.Value{}); !s.onBoard(star) {
		s.fail("the star is not on the board")
	}
}

func writeStar(s *sheet) {
	if star := s.cellOf("star"); s.isFile {
		s.putLine(strconv.Itoa(2*star.Col-1) + " " + strconv.Itoa(2*star.Row-1))
	} else {
		s.put(writeNumber16(strconv.Itoa(star.Col)) + writeNumber16(strconv.Itoa(star.Row)))
	}
}

// cellOf returns where the one clue of a kind stands.
func (s *sheet) cellOf(kind string) puzzle.Cell {
	for _, clue := range s.Puzzle.Clues {
		if clue.Kind == kind && len(clue.At) > 0 {
			return clue.At[0]
		}
	}
	return puzzle.Cell{}
}

// snakeCell is the sum of a circle's token and a mark's.
func snakeCell(circles meaning) meaning {
	marks := oneOf(state("4", "shaded"), state("8", "unshaded"), ignored("0"))
	return meaning{
		read: func(s *sheet, at puzzle.Place, token string) bool {
			n, ok := natural(token)
			return ok && (n%4 == 0 || circles.read(s, at, strconv.Itoa(n%4))) && marks.read(s, at, strconv.Itoa(n-n%4))
		},
		write: func(s *sheet, at puzzle.Place) string {
			circle, _ := natural(circles.write(s, at))
			mark, _ := natural(marks.write(s, at))
			return strconv.Itoa(circle + mark)
		},
	}
}
