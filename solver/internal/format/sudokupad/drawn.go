package sudokupad

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// readDrawn reads SudokuPad's own JSON, known as scl or ctc. Its places are [row, column], from 0.
func (r *reader) readDrawn(root jsontree.Node) error {
	rows := root.Get("cells").Items
	if err := checkRows(rows); err != nil {
		return err
	}
	regionOf := make([][]int, len(rows))
	for row, cells := range rows {
		regionOf[row] = slices.Repeat([]int{board.None}, len(cells.Items))
	}
	for label, region := range root.Get("regions").Items {
		for _, cell := range region.Items {
			at := pointOf(cell).cell()
			if uint(at.Row) >= uint(len(rows)) || uint(at.Col) >= uint(len(regionOf[at.Row])) {
				return fmt.Errorf("region %d has a cell off the grid", label+1)
			}
			if other := regionOf[at.Row][at.Col]; other != board.None && other != label {
				r.refuse("regions that overlap, as regions %d and %d do", other+1, label+1)
			}
			regionOf[at.Row][at.Col] = min(label, maxSide*maxSide-1)
		}
	}
	if err := r.setBoard(regionOf); err != nil {
		return err
	}
	for row, cells := range rows {
		for col, cell := range cells.Items {
			r.readDrawnCell(r.cell(row, col), cell)
		}
	}
	for i, key := range root.Keys {
		r.readLayer(strings.ToLower(key), root.Items[i])
	}
	return nil
}

func (r *reader) readDrawnCell(at puzzle.Cell, cell jsontree.Node) {
	r.askOfMembers("cells", cell, "cells")
	r.readGiven(at, text(cell.Get("value")))
	for key := range strings.FieldsSeq("pencilMarks centremarks candidates") {
		marks := text(cell.Get(key))
		for _, mark := range cell.Get(key).Items {
			marks += " " + text(mark)
		}
		r.draw(drawing{shape: "text", colour: black, text: strings.TrimSpace(marks), points: centres(at)})
	}
}

func (r *reader) readLayer(key string, value jsontree.Node) {
	switch {
	case !isSet(value) || key == "cells" || key == "regions" || r.readSetting(key, value):
	case key == "global" && value.Kind == jsontree.Array:
		r.readFlags(key, "", value)
	case key == "windoku" && r.grid.Width == 9:
		r.addWindows()
	case !lists("lines arrows underlays overlays cages", key) || value.Kind != jsontree.Array:
		r.askOfKey(key, value)
	default:
		for _, item := range value.Items {
			switch {
			case len(item.Keys) == 0:
			case key == "cages":
				r.readCage(item)
			case key == "lines" || key == "arrows":
				r.readStroke(key[:len(key)-1], item)
			default:
				r.readShape(key, item)
			}
		}
	}
}

// pointOf keeps a point within reach of the grid, so that no later step need fear a huge number.
func pointOf(pair jsontree.Node) (p point) {
	if len(pair.Items) < 2 {
		return point{-maxSide, -maxSide}
	}
	return point{max(-maxSide, min(pair.Items[0].Number, 2*maxSide)), max(-maxSide, min(pair.Items[1].Number, 2*maxSide))}
}

// points reads places on the editor's grid. Shift is what puts a cell's centre on a whole number.
func (r *reader) points(pairs []jsontree.Node, shift float64) (points []point) {
	for _, pair := range pairs {
		p := pointOf(pair)
		points = append(points, point{p.row + shift - float64(r.margin.Row), p.col + shift - float64(r.margin.Col)})
	}
	return points
}

func (r *reader) readStroke(shape string, item jsontree.Node) {
	d := drawing{shape: shape, colour: black, width: item.Get("thickness").Number, points: r.points(item.Get("wayPoints").Items, 0.5)}
	for key := range strings.FieldsSeq("stroke color") {
		if item.Get(key).Text != "" {
			d.colour = cmp.Or(colourOf(item.Get(key)), colourOf(item.Get("fill")))
		}
	}
	if len(d.points) == 0 && isSet(item.Get("d")) {
		r.askOfKey("lines.d", flagOn)
	}
	r.draw(d)
}

func (r *reader) readShape(key string, item jsontree.Node) {
	r.askOfMembers(key, item, "shapes")
	d := drawing{
		shape: "rectangle", colour: cmp.Or(colourOf(item.Get("borderColor")), colourOf(item.Get("stroke"))), text: text(item.Get("text")),
		points: r.points([]jsontree.Node{item.Get("center")}, 0.5),
		width:  item.Get("width").Number, height: item.Get("height").Number, angle: item.Get("angle").Number,
	}
	if isTrue(item.Get("rounded")) {
		d.shape = "circle"
	}
	r.drawMark(d, cmp.Or(colourOf(item.Get("backgroundColor")), colourOf(item.Get("fill"))))
}

// readCage takes a cage that is marked unique for a rule, since SudokuPad checks it as one.
func (r *reader) readCage(item jsontree.Node) {
	r.askOfMembers("cages", item, "cages")
	label := cmp.Or(text(item.Get("value")), text(item.Get("sum")))
	if sum := text(item.Get("sum")); isSet(item.Get("sum")) && sum != label {
		r.askOfKey("cages.sum", flagOn)
	}
	d := drawing{shape: "cage", colour: cmp.Or(colourOf(item.Get("outlineC")), colourOf(item.Get("borderColor")), black), text: label}
	d.points = r.points(item.Get("cells").Items, 1)
	cells, isHidden := d.cells(), isTrue(item.Get("hidden"))
	sum, isRead := r.valueOf(kindNamed("cage"), label)
	isFull := len(cells) == r.grid.Width && (label == "" || number(label) == len(cells)*(len(cells)+1)/2)
	switch style := text(item.Get("style")); {
	case r.readCagedNote(&d) || len(cells) == 0:
	case strings.HasSuffix(style, "Indexer") && withKey(vocabulary().Kinds, strings.ToLower(strings.TrimPrefix(style, "fp"))) != nil:
		for _, cell := range cells {
			r.add(withKey(vocabulary().Kinds, strings.ToLower(strings.TrimPrefix(style, "fp"))).Name, puzzle.Value{}, cell)
		}
	case !isTrue(item.Get("unique")) || !isRead:
		if !isHidden || label != "" {
			r.draw(d)
		}
	case text(item.Get("type")) == "disjoint" && isFull:
		r.SwitchOn("disjoint-groups")
	case isFull && r.readHouse(cells):
	case isFull && (isHidden || style == "extraregion"):
		r.add("extra-region", puzzle.Value{}, cells...)
	default:
		r.add("cage", sum, cells...)
	}
}

// readHouse reports whether some cells are a whole row, column or region, or a diagonal, whose rule it switches on.
func (r *reader) readHouse(cells []puzzle.Cell) bool {
	if slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return !r.isInside(c) }) {
		return false
	}
	traits := func(c puzzle.Cell) [5]int {
		return [...]int{c.Row + c.Col, c.Row - c.Col, c.Row, c.Col, r.regionOf[r.grid.IndexOf(c)]}
	}
	for i, first := range traits(cells[0]) {
		if first != board.None && !slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return traits(c)[i] != first }) {
			switch i {
			case 0, 1:
				r.SwitchOn(vocabulary().Options[i].Name)
			case 2:
				r.cagedLines[puzzle.Cell{Row: first}] = true
			case 3:
				r.cagedLines[puzzle.Cell{Col: first}] = true
			}
			return true
		}
	}
	return false
}

// addWindows adds the four extra regions of a Windoku.
func (r *reader) addWindows() {
	for window := range 4 {
		d := drawing{width: 3, height: 3, points: []point{{float64(3 + window/2*4), float64(3 + window%2*4)}}}
		r.add("extra-region", puzzle.Value{}, d.covered()...)
	}
}

var compactTexts = map[string]string{"t": "title", "a": "author"}

// readCompact reads the form known as scf: a 9×9 whose characters each hold a digit and up to five blanks after it,
// then letters for its variants, its title and its author.
func (r *reader) readCompact(data string) error {
	const size, runs = 9, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	r.grid, r.Puzzle.Width, r.Puzzle.Height = board.NewGrid(size, size), size, size
	for cell := 0; cell < r.grid.Size && !strings.HasPrefix(data, "*"); data = data[1:] {
		if data == "" {
			return errors.New("it is cut short; copy the whole link again")
		}
		run := strings.IndexByte(runs, data[0])
		if run < 0 {
			return errors.New("its data is damaged; copy the whole link again")
		}
		if run%10 > 0 {
			r.add("number", puzzle.Number(run%10), r.grid.Name(cell))
		}
		cell += 1 + run/10
	}
	// A star ends a text, in which two stand for one.
	for part := range strings.SplitSeq(strings.ReplaceAll(data, "**", "\n"), "*") {
		rest := strings.TrimLeft(part, "wx")
		if strings.Contains(part[:len(part)-len(rest)], "w") {
			r.addWindows()
		}
		if strings.Contains(part[:len(part)-len(rest)], "x") {
			r.SwitchOn("positive-diagonal")
			r.SwitchOn("negative-diagonal")
		}
		if key, isText := compactTexts[rest[:min(1, len(rest))]]; isText {
			r.readSetting(key, jsontree.Node{Text: strings.ReplaceAll(rest[1:], "\n", "*")})
		} else if rest != "" {
			r.refuse("the variant that the letter %s stands for", spelling.Quote(rest[:1]))
		}
	}
	return nil
}
