package sudokupad

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// makerSets gives the option of a negative constraint by its numbers, and the kind of a line by its groups of digits, as bits.
var makerSets = map[string]string{
	"white-dot 1": "non-consecutive", "black-dot 2": "all-black-dots", "x 10 5": "all-xv",
	"entropic 112 14 896": "entropic", "entropic 146 292 584": "modular", "entropic 340 682": "parity",
}

func makerSet(kind string, numbers jsontree.Node) string {
	var words []string
	for _, n := range numbers.Items {
		words = append(words, text(n))
	}
	slices.Sort(words)
	return makerSets[kind+" "+strings.Join(words, " ")]
}

func (r *reader) readMakerConstraint(c jsontree.Node) {
	t := makerTypeOf(c)
	if t.Form == "fog" {
		r.readSetting("foglight", jsontree.Node{})
		return
	}
	r.askOfMembers("constraint", c, "maker constraint")
	switch negative := c.Get("negative"); {
	case t.Form == "option":
		r.SwitchOn(t.Kind)
	case t.Form == "region" && isSet(c.Get("cells")):
		r.add(t.Kind, puzzle.Value{}, r.makerCells(c.Get("cells").Items...)...)
	case isSet(negative) && makerSet(t.Kind, negative) == "":
		r.refuseMaker(c, "negative constraints but those for a difference of 1, a ratio of 1:2, and X and V together")
	case isSet(negative):
		r.SwitchOn(makerSet(t.Kind, negative))
	}
	for _, item := range c.Get(t.List).Items {
		r.readMakerItem(c, t, item)
	}
}

// makerPlace splits a place's number by the length of a row of such places.
func (r *reader) makerPlace(id jsontree.Node, rowLength int) (row, col int) {
	n := number(text(id))
	if n == board.None {
		r.fail(jsontree.Mismatch("the number of a place", id))
	}
	return n / rowLength, n % rowLength
}

func (r *reader) makerCells(ids ...jsontree.Node) (cells []puzzle.Cell) {
	for _, id := range ids {
		cells = append(cells, r.cell(r.makerPlace(id, r.grid.Width)))
	}
	return cells
}

func (r *reader) readMakerItem(c jsontree.Node, t makerType, item jsontree.Node) {
	var value puzzle.Value
	if label := text(item.Get("value")); label != "" {
		value = puzzle.Number(number(label))
	}
	switch size := r.grid.Width; t.Form {
	case "each cell":
		r.add(t.Kind, value, r.makerCells(item)...)
	case "cage":
		if value.Equal(puzzle.Number(0)) {
			value = puzzle.Value{}
		}
		r.add(t.Kind, value, r.makerCells(item.Get("cells").Items...)...)
	case "corner":
		if row, col := r.makerPlace(item.Get("corner"), size+1); isSet(item.Get("digits")) {
			r.add(t.Kind, puzzle.List(r.digits(item.Get("digits"))...), r.cell(row-1, col-1), r.cell(row, col))
		}
	case "side":
		r.readMakerSide(c, t.Kind, item, value)
	case "outside":
		r.readMakerOutside(c, t.Kind, item, value)
	case "line":
		r.readMakerLine(c, t.Kind, slices.Compact(r.makerCells(item.Items...)))
	case "arrow":
		// The units come first.
		pill := r.makerCells(item.Get("bulbCells").Items...)
		slices.Reverse(pill)
		inOrder := slices.Clone(pill)
		if board.SortCells(inOrder); !slices.Equal(pill, inOrder) {
			r.refuseMaker(c, "pills that are read backward")
		}
		for _, line := range item.Get("arrows").Items {
			r.addArrow(pill, r.makerCells(line.Items[min(1, len(line.Items)):]...))
		}
	default:
		r.readMakerDrawing(c, t.Form, item)
	}
}

// readMakerSide reads a side's number. Each row has the left sides of its cells, and then those below them.
func (r *reader) readMakerSide(c jsontree.Node, kind string, item jsontree.Node, value puzzle.Value) {
	half, col := r.makerPlace(item.Get("edge"), r.grid.Width)
	from, to := r.cell(half/2, col-1+half%2), r.cell(half/2+half%2, col)
	switch n := board.NumberOr(value, 0); {
	case kind == "x" && n == 5:
		kind, value = "v", puzzle.Value{}
	case kind == "x" && n == 10, kind == "white-dot" && n == 1, kind == "black-dot" && n == 2:
		value = puzzle.Value{}
	case kind == "x":
		r.refuseMaker(c, "other sums across a side than 5 and 10")
	}
	r.add(kind, value, from, to)
}

func (r *reader) readMakerOutside(c jsontree.Node, kind string, item jsontree.Node, value puzzle.Value) {
	row, col := r.makerPlace(item.Get("outerCell"), r.grid.Width+2)
	at, slope := puzzle.Cell{Row: row, Col: col}, int(item.Get("diagonal").Number)
	switch {
	case value.IsZero():
		return
	case (kind == "little-killer") != (slope != 0):
		r.refuseMaker(c, "other clues along a diagonal than little killers")
	case slope != 0:
		next := puzzle.Cell{Row: row - slope, Col: col + 1}
		if !r.isInside(next) {
			next = puzzle.Cell{Row: row + slope, Col: col - 1}
		}
		direction, _ := board.Heading(at, next)
		value = puzzle.List(puzzle.Word(direction.String()), value)
	}
	r.add(kind, value, at)
}

func (r *reader) readMakerLine(c jsontree.Node, name string, cells []puzzle.Cell) {
	k, value := kindNamed(name), puzzle.Value{}
	switch {
	case (name == "entropic" || name == "lockout") && r.grid.Width != 9:
		r.refuseMaker(c, "Sudoku Maker's lockout lines and lines of groups on other grids than 9×9")
	case name == "entropic":
		k = kindNamed(makerSet(name, c.Get("groups")))
	case name == "whisper":
		k, value = r.whisper(puzzle.Number(number(text(c.Get("minDifference")))))
	case isSet(c.Get("slow")):
		k = kindNamed("slow-thermometer")
	case isSet(c.Get("singleRegionTotals")):
		r.refuseMaker(c, "region-sum lines that add up all their visits to a region")
	}
	if k == nil {
		r.refuseMaker(c, "lines with other groups of digits than entropic, modular and parity lines have")
		return
	}
	r.addPath(k, value, cells)
}

func (r *reader) readMakerDrawing(c jsontree.Node, form string, item jsontree.Node) {
	at := func(x, y jsontree.Node) point { return point{y.Number + 0.5, x.Number + 0.5} }
	style := c.Get("style")
	switch form {
	case "drawn line":
		d := drawing{shape: "line", colour: colourOf(style.Get("color")), width: style.Get("thickness").Number}
		for _, p := range item.Items {
			d.points = append(d.points, at(p.Get("x"), p.Get("y")))
		}
		r.draw(d)
	case "drawn cage":
		d := drawing{
			shape: "cage", colour: cmp.Or(colourOf(style.Get("cage").Get("color")), black),
			text: text(item.Get("value")), points: centres(r.makerCells(item.Get("cells").Items...)...),
		}
		if !r.readCagedNote(&d) {
			r.draw(d)
		}
	default:
		// A symbol is x, y and perhaps the position of its look in a list.
		parts, looks := slices.Concat(item.Items, make([]jsontree.Node, 3)), c.Get("params").Items
		index := int(parts[2].Number)
		if len(item.Items) < 2 || index < 0 || index >= len(looks) {
			r.ask(puzzle.Unexplained{ID: "unread-symbol", Text: "a symbol that lacks a part"})
			return
		}
		look := looks[index]
		d := drawing{
			shape: "rectangle", colour: colourOf(look.Get("stroke")), text: text(look.Get("text")), angle: look.Get("angle").Number,
			width: look.Get("width").Number, height: look.Get("height").Number, points: []point{at(parts[0], parts[1])},
		}
		switch look.Get("type").Text {
		case "rectangle", "text":
		case "ellipse":
			d.shape, d.width, d.height = "circle", 2*look.Get("rx").Number, 2*look.Get("ry").Number
		default:
			d.shape, d.text = "text", "→"
		}
		r.drawMark(d, colourOf(look.Get("fill")))
	}
}
