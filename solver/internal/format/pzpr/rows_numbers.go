package pzpr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

func init() { families = append(families, numberLinesRow, numberRoomsRow) }

// numberLinesRow has the genres whose rules are about rows and columns.
func numberLinesRow(id string) row {
	givens := optional(number16(cells, number("number")))
	switch id {
	case "kakuro":
		return row{
			link: seq(sparse('k', readCrossSums, writeCrossSums).over(cells, crossSums()), syntax{readRimSum, writeRimSum}.over(openRim, rimSum())),
			file: seq(grid(framed(1, 0), inside(crossSums()), outside(rimSum())), enteredNumbers()),
		}
	case "skyscrapers":
		return row{
			link: seq(number16(allAround, number("view")), givens),
			file: numbersInFrame(framed(1, 1), outside(number("view"))),
		}
	case "easyasabc":
		return row{
			link: seq(amount("letters", 3), number16(allAround, number("view")), givens),
			file: seq(amount("letters", 3), numbersInFrame(framed(1, 1), outside(number("view")), state("-", "empty"))),
		}
	case "doppelblock":
		return row{
			link: seq(number16(topAndLeft, knownNumber("sum")), givens),
			file: numbersInFrame(framed(1, 0), outside(number("sum")), state("-", "shaded")),
		}
	case "japanesesums":
		return row{
			link: seq(amount("digits", 9), number16(margins, unwritten("0", listed("sums"))), givens),
			file: seq(amount("digits", 9), numbersInFrame(cellsWithMargins, respelt("-2", hidden, unwritten("0", listed("sums"))), state("-", "shaded"))),
		}
	case "kropki":
		kinds := symbols("white-dot", "black-dot")
		return row{link: triples(innerSides, kinds), file: seq(zeroGrid(innerSides, kinds), enteredNumbers())}
	}
	return row{}
}

// numberRoomsRow has the genres whose rules are about rooms and neighbours.
func numberRoomsRow(id string) row {
	given := number("number")
	switch id {
	case "ripple", "suguru":
		return row{
			link: seq(roomBits(ignored()), number16(cells, given), optional(bits(cells, symbols("wall"))), afterwards(partAtWalls)),
			file: seq(roomWalls(ignored()), grid(cells, given, symbol("#", "wall")), enteredNumbers(), afterwards(partAtWalls)),
		}
	case "putteria":
		clues := oneOf(symbol(hidden, "cross"), given)
		return row{
			link: seq(roomBits(ignored()), number16(cells, clues)),
			file: seq(roomWalls(ignored()), grid(cells, clues), enteredNumbers(state("+", "empty"))),
		}
	case "nanro":
		return row{
			link: seq(roomBits(refusedWall()), number16(cells, given)),
			file: seq(since(1, roomWalls(refusedWall()), roomLabels()), grid(cells, given),
				enteredNumbers(state("-", "empty"), someNumber(func(s *sheet, at puzzle.Cell) int { return len(s.rooms()[s.room(at)]) }))),
			version: 1,
		}
	case "sukoro":
		return row{
			link: number10(cells, given),
			file: seq(grid(cells, given), enteredNumbers(state("-", "empty"), someNumber(func(*sheet, puzzle.Cell) int { return 4 }))),
		}
	}
	return row{}
}

// numbersInFrame is a file's one block for the clues round the board, the given numbers and the player's.
func numbersInFrame(where sites, frame meaning, states ...meaning) part {
	given := prefixed("q", respelt("-2", hidden, number("number")))
	return grid(where, frame, inside(given, entered(append(states, ignored("+"))...)))
}

// someNumber is a player's circle, which says that a cell holds a number.
func someNumber(most func(s *sheet, at puzzle.Cell) int) meaning {
	return meaning{write: blank, read: func(s *sheet, at puzzle.Place, token string) bool {
		if token != "+" {
			return false
		}
		numbers := make([]puzzle.Value, most(s, at.From))
		for i := range numbers {
			numbers[i] = puzzle.Number(i + 1)
		}
		s.addMark(cellLayer, at, puzzle.List(numbers...))
		return true
	}}
}

// partAtWalls makes each wall a region of its own if one cuts a region in two, as it does in pzpr.
func partAtWalls(s *sheet) {
	isWall, walls := make([]bool, s.width*s.height), 0
	for _, clue := range s.Puzzle.Clues {
		if clue.Kind == "wall" {
			isWall[s.index(clue.At[0])] = true
			walls++
		}
	}
	if walls == 0 {
		return
	}
	whole, open := s.rooms(), 0
	for _, room := range whole {
		if slices.ContainsFunc(room, func(cell puzzle.Cell) bool { return !isWall[s.index(cell)] }) {
			open++
		}
	}
	s.enclose(slices.DeleteFunc(slices.Concat(innerSides(s)...), func(side puzzle.Place) bool {
		return !s.parts(side) && !isWall[s.index(side.From)] && !isWall[s.index(side.To)]
	}))
	if len(s.Puzzle.Regions) == open+walls {
		s.Puzzle.Regions, s.roomOf = whole, nil
	}
}

// noSum is the token of a sum that Kakuro does not give. A 0 says the same.
const noSum = "-1"

func parseSum(token string) (sum puzzle.Value, ok bool) {
	n, ok := natural(token)
	if n > 0 {
		sum = puzzle.Number(n)
	}
	return sum, ok || token == noSum
}

func spellSum(sum puzzle.Value) string {
	if sum.IsZero() {
		return noSum
	}
	return spellNumber(sum)
}

// crossSums is a Kakuro's clue cell, as "across,down".
func crossSums() meaning {
	return clueOf("sums",
		func(token string) puzzle.Value {
			first, second, _ := strings.Cut(token, ",")
			across, ok := parseSum(first)
			if down, alsoOK := parseSum(second); ok && alsoOK {
				return puzzle.List(across, down)
			}
			return puzzle.Value{}
		},
		func(value puzzle.Value) string {
			if sums := value.Items(); len(sums) == 2 {
				return spellSum(sums[0]) + "," + spellSum(sums[1])
			}
			return ""
		})
}

func rimSum() meaning { return oneOf(ignored("0", noSum), number("sum")) }

// openRim are the cells above and left of a Kakuro that do not face a clue cell.
func openRim(s *sheet) [][]puzzle.Place {
	isClue := make([]bool, s.width*s.height)
	for _, clue := range s.Puzzle.Clues {
		if clue.Kind == "sums" {
			isClue[s.index(clue.At[0])] = true
		}
	}
	return [][]puzzle.Place{slices.DeleteFunc(slices.Concat(topAndLeft(s)...), func(at puzzle.Place) bool {
		return isClue[s.index(puzzle.Cell{Row: max(at.From.Row, 1), Col: max(at.From.Col, 1)})]
	})}
}

// sumDigits spell a Kakuro's sums from 0 to 45.
const sumDigits = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ"

func readRimSum(s *sheet) (token string, span int) {
	switch {
	case s.body == "":
		s.takeDigits(10, 1)
	case s.take("-"):
	case strings.IndexByte(sumDigits, s.body[0]) < 0:
		s.unexpected()
	default:
		token, s.body = strconv.Itoa(strings.IndexByte(sumDigits, s.body[0])), s.body[1:]
		return token, 1
	}
	return noSum, 1
}

func writeRimSum(tokens []string) (text string, span int) {
	if n, ok := natural(tokens[0]); ok && n < len(sumDigits) {
		return sumDigits[n : n+1], 1
	}
	return "-", 1
}

func readCrossSums(s *sheet) string {
	if s.take(".") {
		return noSum + "," + noSum
	}
	down, _ := readRimSum(s)
	across, _ := readRimSum(s)
	return across + "," + down
}

func writeCrossSums(token string) string {
	if token == noSum+","+noSum {
		return "."
	}
	sums := strings.Split(token, ",")
	across, _ := writeRimSum(sums)
	down, _ := writeRimSum(sums[1:])
	return down + across
}
