package iss

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// readArguments adds the clues of a term whose arguments are written in some way.
func (r *reader) readArguments(name, way string, t *term) {
	first, rest := t.arg(0), t.args[min(1, len(t.args)):]
	switch way {
	case "and":
		outer := r.scope
		r.isInner = true
		r.readAll(t.children)
		r.scope = outer
	case "or":
		r.readOr(t)
	case "replicate":
		r.readReplicate(t)
	case "ignored":
	case "givens":
		for _, given := range t.args {
			cell, digits, _ := strings.Cut(given, "_")
			r.addGiven(r.cell(cell), r.digitList(digits))
		}
	case "cells":
		r.add(name, instance{cells: r.cells(t.args)})
	case "each cell":
		for _, cell := range r.cells(rest) {
			r.add(name, instance{cells: []puzzle.Cell{cell}})
		}
	case "neighbours":
		r.readNeighbours(name, r.cells(t.args))
	case "gap and cells":
		if strings.Trim(first, "0123456789") != "" {
			first, rest = "5", t.args
		}
		fallthrough
	case "number and cells":
		r.add(name, instance{cells: r.cells(rest), numbers: []int{r.number(first)}})
	case "cage":
		r.readCage(r.number(cmp.Or(first, "0")), r.cells(rest))
	case "pill":
		r.readPill(name, r.number(first), r.cells(rest))
	case "sum":
		r.readSum(strings.Split(first, "_"), r.cells(rest))
	case "number and loop":
		r.readSumLine(name, r.number(first), rest)
	case "digits and cells":
		r.add(name, instance{cells: r.cells(rest), numbers: r.digitList(first)})
	case "look and say":
		r.readLookAndSay(name, first, r.cells(rest))
	case "quad":
		r.readQuad(name, r.cell(first), r.digitList(strings.Join(rest, "_")))
	case "segments":
		r.add(name, r.segments(t.args))
	case "sets":
		r.readSets(name, r.number(first), r.cells(rest))
	case "chaos":
		r.readChaos(name, t)
	case "both ends":
		r.readOutside(name, first, t.arg(1), false)
		r.readOutside(name, first, t.arg(2), true)
	case "near end":
		r.readOutside(name, t.arg(1), cmp.Or(first, "?"), false)
	case "diagonal":
		r.readDiagonal(name, r.number(first), r.cell(t.arg(1)))
	case "old pair key":
		first = strings.NewReplacer("-", "_", "_", "-").Replace(first)
		fallthrough
	case "pair key":
		r.readLines(name, r.addTable(append(r.sixBits(first), make([]int, r.digits()*r.digits())...)[:r.digits()*r.digits()]), rest)
	case "automaton":
		r.readLines(name, r.addTable(r.tabulate(r.unpackAutomaton(first))), rest)
	case "regex":
		r.readLines(name, r.addTable(r.tabulate(r.compileRegex(first))), rest)
	default:
		r.readWholeBoard(name, way, t)
	}
}

func (r *reader) readWholeBoard(name, way string, t *term) {
	if r.isInner {
		r.fail("this constraint cannot be inside another")
	}
	var houses [][]puzzle.Cell
	switch way {
	case "global":
		r.addGlobal(name)
	case "jigsaw":
		if houses = r.jigsaw(t.arg(max(len(t.args)-1, 0))); !r.facts["boxes"] {
			r.Regions, houses = append(r.Regions, houses...), nil
		}
	case "windows":
		houses = r.blocks(r.windowSize, 1)
	case "positions":
		if r.facts["boxes"] {
			r.addGlobal(name)
			break
		}
		for _, box := range r.blocks(r.regionSize, 0) {
			houses = append(houses, make([][]puzzle.Cell, len(box)-len(houses))...)
			for i, cell := range box {
				houses[i] = append(houses[i], cell)
			}
		}
	case "connected":
		if g := r.group(t.arg(0)); g != nil {
			r.add(name, instance{cells: g.cells, numbers: append([]int{r.number(cmp.Or(t.arg(2), "0"))}, r.digitList(t.arg(1))...)})
		} else {
			r.fail("there is no such group of cells")
		}
	}
	for _, house := range houses {
		r.add("AllDifferent", instance{cells: house})
	}
}

func (r *reader) digitList(text string) (digits []int) {
	for item := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == '_' || c == ',' }) {
		digit := r.number(item)
		if digit < r.lowest || digit > r.highest {
			r.fail("the digits run from %d to %d", r.lowest, r.highest)
		}
		digits = append(digits, digit)
	}
	return digits
}

// readNeighbours adds a clue for each two of the cells that share a side, in the order in which they are listed.
func (r *reader) readNeighbours(name string, cells []puzzle.Cell) {
	found := false
	r.spend(len(cells) * len(cells) / 100)
	for i := 0; i < len(cells) && r.err == nil; i++ {
		for _, later := range cells[i+1:] {
			if d, touch := board.Heading(cells[i], later); touch && d <= board.Left && !slices.Contains(cells[:i], cells[i]) && !slices.Contains(cells[:i], later) {
				r.add(name, instance{cells: []puzzle.Cell{cells[i], later}})
				found = true
			}
		}
	}
	if !found {
		r.fail("no two of its cells share a side")
	}
}

func (r *reader) readCage(sum int, cells []puzzle.Cell) {
	if sum == 0 {
		r.add("Cage without sum", instance{cells: cells})
	} else {
		r.add("Cage", instance{cells: cells, numbers: []int{sum}})
	}
}

func (r *reader) readPill(name string, length int, cells []puzzle.Cell) {
	if length < 2 || length > 3 || len(cells) <= length {
		r.fail("expected a pill of 2 or 3 cells, and a shaft")
		return
	}
	board.SortCells(cells[:length])
	r.add(name, instance{cells: cells, numbers: []int{length}})
}

// readSum reads a total, or total_=_ and a weight for each cell. A clue holds each of those as one number less another.
func (r *reader) readSum(parts []string, cells []puzzle.Cell) {
	if len(parts) == 1 {
		r.add("Sum", instance{cells: cells, numbers: []int{r.number(parts[0])}})
		return
	}
	if parts[1] != "=" || len(parts) != len(cells)+2 {
		r.fail("expected a total, _=_ and a weight for each cell")
	}
	it := instance{cells: cells}
	for _, part := range slices.Delete(parts, 1, 2) {
		if size, isNegative := strings.CutPrefix(part, "-"); isNegative {
			it.numbers = append(it.numbers, 0, r.number(size))
		} else {
			it.numbers = append(it.numbers, r.number(size), 0)
		}
	}
	r.add("Sum with weights", it)
}

// readSumLine gives each sum a kind of its own, since the sum is in the table of its automaton.
func (r *reader) readSumLine(name string, sum int, args []string) {
	const mostSum = 30
	if sum < 1 || sum > mostSum {
		r.fail("expected a sum from 1 to %d", mostSum)
	}
	open := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "LOOP" })
	r.add(name, instance{cells: r.cells(open), numbers: []int{sum, len(args) - len(open)}, table: sum})
}

func (r *reader) readLookAndSay(name, clue string, cells []puzzle.Cell) {
	it := instance{cells: cells}
	for _, digit := range clue {
		it.numbers = append(it.numbers, r.number(string(digit)))
	}
	if clue == "" || len(clue)%2 == 1 {
		r.fail("expected pairs of a count and a digit")
	}
	r.add(name, it)
}

func (r *reader) readQuad(name string, first puzzle.Cell, digits []int) {
	last := puzzle.Cell{Row: first.Row + 1, Col: first.Col + 1}
	if r.groupOf[last] != r.groupOf[first] {
		r.fail("its four cells are not on the board")
		return
	}
	cells := []puzzle.Cell{first, {Row: first.Row, Col: last.Col}, {Row: last.Row, Col: first.Col}, last}
	r.addOnce(name, instance{cells: cells, numbers: digits, value: listOf(digits)})
}

// segments reads cells that are parted by minus signs. Its numbers are where each segment starts, and where the last ends.
func (r *reader) segments(args []string) instance {
	it := instance{numbers: []int{0}}
	for _, arg := range args {
		if arg == "-" {
			it.numbers = append(it.numbers, len(it.cells))
		} else {
			it.cells = append(it.cells, r.cell(arg))
		}
	}
	it.numbers = append(it.numbers, len(it.cells))
	return it
}

func (r *reader) readSets(name string, sets int, cells []puzzle.Cell) {
	if sets < 1 || len(cells) < sets || len(cells)%sets != 0 {
		r.fail("its cells do not make sets of one size")
		return
	}
	r.add(name, instance{cells: cells, numbers: []int{len(cells) / sets}})
}

// readChaos reads a counting cell, an offset and arms of labels. The clue lies on the cells that those label.
func (r *reader) readChaos(name string, t *term) {
	it := r.segments(t.args[min(2, len(t.args)):])
	for i, cell := range it.cells {
		if g := r.groupOf[cell]; g.name == labels {
			it.cells[i].Row -= g.cells[0].Row - 1
		} else {
			r.fail("expected the labels of chaos regions, such as CC1")
		}
	}
	it.cells = slices.Insert(it.cells, 0, r.cell(t.arg(0)))
	it.numbers = slices.Insert(it.numbers, 0, r.number(cmp.Or(t.arg(1), "0")))
	if len(it.cells) == 1 && r.groupOf[it.cells[0]] != r.groups[0] {
		r.fail("a cell outside the grid has no region")
	}
	r.add(name, it)
}

// readOutside reads a clue, if there is one, at one end of a line such as R3 or C1.
func (r *reader) readOutside(name, line, value string, isFar bool) {
	if value == "" {
		return
	}
	axis := strings.TrimRight(line, "0123456789")
	index, step := r.number(line[len(axis):]), 1
	at := puzzle.Cell{}
	if isFar {
		at, step = puzzle.Cell{Row: r.rows + 1, Col: r.columns + 1}, -1
	}
	var cells []puzzle.Cell
	switch axis {
	case "R":
		at.Row = index
		cells = r.ray(at, 0, step)
	case "C":
		at.Col = index
		cells = r.ray(at, step, 0)
	}
	r.addOnce(name, instance{cells: cells, at: []puzzle.Cell{at}, numbers: []int{r.number(value)}})
}

// readDiagonal reads a little killer by its first cell, whose edge gives the direction.
func (r *reader) readDiagonal(name string, sum int, first puzzle.Cell) {
	d := board.UpRight
	switch {
	case first.Col == 1 && first.Row < r.rows:
		d = board.DownRight
	case first.Row == 1:
		d = board.DownLeft
	case first.Col == r.columns && first.Row < r.rows:
		d = board.UpLeft
	case first.Row != r.rows || first.Col == 1 || first.Col == r.columns:
		r.fail("no diagonal starts there")
	}
	rows, columns := d.Step()
	at := puzzle.Cell{Row: first.Row - rows, Col: first.Col - columns}
	r.addOnce(name, instance{
		cells: r.ray(at, rows, columns), numbers: []int{sum},
		at: []puzzle.Cell{at}, value: puzzle.List(puzzle.Word(d.String()), puzzle.Number(sum)),
	})
}

// readLines reads the lines that share a table. An empty argument starts another, and so does _ with the setter's name for it.
func (r *reader) readLines(name string, table int, args []string) {
	label, start := "", 0
	for i, arg := range slices.Concat(args, []string{""}) {
		if arg != "" && arg[0] != '_' {
			continue
		}
		if i > start {
			it := r.segments(args[start:i])
			it.table, it.label = table, label
			r.add(name, it)
		}
		if start = i + 1; arg != "" {
			label = link.Unescape(arg[1:])
		}
	}
}

// sixBits returns the bits of a text in Base64, each character's lowest first.
func (r *reader) sixBits(text string) (bits []int) {
	for _, c := range text {
		six := strings.IndexRune("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_", c)
		if six < 0 {
			r.fail("%q is no character of Base64", c)
		}
		for i := range 6 {
			bits = append(bits, six>>i&1)
		}
	}
	r.spend(len(text) / 10)
	return bits
}
