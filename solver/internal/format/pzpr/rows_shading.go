package pzpr

func init() { families = append(families, shadedRoomsRow, shadedCellsRow) }

// shadedRoomsRow has the genres that shade cells in rooms.
func shadedRoomsRow(id string) row {
	switch id {
	case "ayeheya", "shimaguni", "stostone", "cocktail":
		return numberedRoomsRow(seq(), refusedWall())
	case "chocona":
		return numberedRoomsRow(seq(), ignored())
	case "akichi":
		return numberedRoomsRow(flag("x", "maximum"), refusedWall())
	case "aqre":
		return numberedRoomsRow(flag("b", "borders"), symbols("border"))
	case "starbattle":
		return row{
			link: seq(amount("stars", 1), roomBits(ignored())),
			file: seq(amount("stars", 1), roomLabels(), grid(cells, state("#", "star"), state("+", "empty"))),
		}
	case "aquarium":
		return row{
			link: seq(flag("r", "regions"), roomBits(refusedWall()), literal("/"), number16(topAndLeft, number("number"))),
			file: seq(flag("r", "regions"), roomWalls(refusedWall()), grid(framed(1, 0), outside(tickable(number("number"))), inside(shading()))),
		}
	}
	return row{}
}

func numberedRoomsRow(options part, strayWall meaning) row {
	numbers := roomNumber("number")
	return row{
		link:    seq(options, roomBits(strayWall), number16(roomHeads, numbers)),
		file:    seq(options, since(1, roomWalls(strayWall), roomLabels()), grid(cells, numbers), grid(cells, shading()), notes()),
		version: 1,
	}
}

// tickable is a clue outside the board, which a player may have ticked off.
func tickable(m meaning) meaning { return oneOf(m, readOnly(prefixed("c", m))) }

// shadedCellsRow has the genres that shade cells on a board with no rooms.
func shadedCellsRow(id string) row {
	numbers := number("number")
	switch id {
	case "cave":
		return classicShadingRow("kurodoko")
	case "aquapelago":
		return row{link: number16(cells, numbers), file: seq(grid(cells, numbers, shading()), notes())}
	case "mines":
		return row{link: number16(cells, numbers), file: seq(grid(cells, numbers), grid(cells, state("#", "mine"), state("+", "empty")))}
	case "yajikazu":
		return row{link: arrow16(cells, arrow("arrow")), file: seq(grid(cells, arrow("arrow")), grid(cells, shading()), notes())}
	case "creek":
		return row{link: number4(corners, numbers), file: seq(grid(corners, numbers), grid(cells, shading()))}
	case "nothree":
		return row{link: dots(symbols("dot")), file: seq(dotGrid(symbols("dot")), grid(cells, shading()), notes())}
	case "nonogram", "coral":
		return row{link: number16(margins, listed("runs")), file: grid(cellsWithMargins, tickable(listed("runs")), inside(shading()))}
	case "yinyang":
		stones := symbols("white", "black")
		return row{
			link: triples(cells, stones),
			file: seq(grid(cells, stones), grid(cells, state("1", "white"), state("2", "black"), ignored("+", "-"))),
		}
	}
	return row{}
}
