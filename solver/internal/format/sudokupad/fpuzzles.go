package sudokupad

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// readFPuzzles reads the JSON of f-puzzles and of the user scripts that add to it.
func (r *reader) readFPuzzles(root jsontree.Node) error {
	rows := root.Get("grid").Items
	if err := checkRows(rows); err != nil {
		return err
	}
	regionOf := make([][]int, len(rows))
	for row, cells := range rows {
		for col, cell := range cells.Items {
			label := usualBox(len(rows), row, col)
			if slices.Contains(cell.Keys, "region") {
				label = min(number(text(cell.Get("region"))), maxSide*maxSide-1)
			}
			regionOf[row] = append(regionOf[row], label)
		}
	}
	if err := r.setBoard(regionOf); err != nil {
		return err
	}
	for row, cells := range rows {
		for col, cell := range cells.Items {
			if len(cell.Keys) > 0 {
				r.readCell(r.cell(row, col), cell)
			}
		}
	}
	for i, key := range root.Keys {
		r.readMember(strings.ToLower(key), root.Items[i])
	}
	return nil
}

func (r *reader) readMember(key string, value jsontree.Node) {
	switch k := withKey(vocabulary().Kinds, key); {
	case !isSet(value) || key == "size" || key == "grid" || r.readSetting(key, value):
	case key == "negative" && value.Kind == jsontree.Array:
		r.readFlags(key, "-", value)
	case k == nil && !lists("line circle rectangle text cage", key) || value.Kind != jsontree.Array:
		r.askOfKey(key, value)
	default:
		for _, item := range value.Items {
			if k == nil {
				r.readCosmetic(key, item)
			} else {
				r.readConstraint(k, key, item)
			}
		}
	}
}

func (r *reader) readCell(at puzzle.Cell, cell jsontree.Node) {
	r.askOfMembers("grid", cell, "grid")
	value, allowed, noted := text(cell.Get("value")), cell.Get("givenPencilMarks"), r.digits(cell.Get("centerPencilMarks"))
	if isSet(allowed) {
		r.add("candidates", puzzle.List(r.digits(allowed)...), at)
	}
	if parity := strings.ToLower(text(cell.Get("parity"))); parity != "" {
		r.add(parity, puzzle.Value{}, at)
	}
	switch {
	case isTrue(cell.Get("given")) && value != "":
		r.readGiven(at, value)
	case r.digit(value) != board.None:
		r.Marks.Cells = append(r.Marks.Cells, puzzle.Mark{Place: puzzle.At(at), Value: puzzle.Number(r.digit(value))})
	case noted != nil && !puzzle.List(noted...).Equal(puzzle.List(r.digits(allowed)...)):
		r.Marks.Cells = append(r.Marks.Cells, puzzle.Mark{Place: puzzle.At(at), Value: puzzle.List(noted...)})
	}
	colours := cell.Get("cArray").Items
	if len(colours) == 0 {
		colours = []jsontree.Node{cell.Get("c")}
	}
	for _, colour := range colours {
		r.draw(drawing{shape: "fill", colour: colourOf(colour), points: centres(at)})
	}
}

// cells reads names such as R2C3, from a list or alone.
func (r *reader) cells(names jsontree.Node) (cells []puzzle.Cell) {
	if names.Kind == jsontree.String {
		names.Items = []jsontree.Node{names}
	}
	for _, name := range names.Items {
		rowText, colText, _ := strings.Cut(strings.TrimPrefix(strings.ToUpper(name.Text), "R"), "C")
		row, rowErr := strconv.ParseInt(rowText, 10, 8)
		col, colErr := strconv.ParseInt(colText, 10, 8)
		if rowErr != nil || colErr != nil {
			r.fail(jsontree.Mismatch("a cell such as R2C3", name))
		}
		cells = append(cells, r.cell(int(row)-1, int(col)-1))
	}
	return cells
}

func (r *reader) readCosmetic(key string, item jsontree.Node) {
	d := drawing{
		shape: key, colour: colourOf(item.Get("outlineC")), text: text(item.Get("value")), points: centres(r.cells(item.Get("cells"))...),
		width: item.Get("width").Number, height: item.Get("height").Number, angle: item.Get("angle").Number,
		isScripted: isSet(item.Get("fromConstraint")) || isSet(item.Get("isNewConstraint")) || isSet(item.Get("isLLConstraint")),
	}
	if d.points == nil {
		d.points = centres(r.cells(item.Get("cell"))...)
	}
	switch key {
	case "line":
		if !isSet(item.Get("outlineC")) {
			d.colour = black
		}
		for _, line := range item.Get("lines").Items {
			d.points = centres(r.cells(line)...)
			r.draw(d)
		}
	case "cage":
		if d.colour = cmp.Or(d.colour, black); !r.readCagedNote(&d) {
			r.draw(d)
		}
	default:
		r.drawMark(d, colourOf(item.Get("baseC")))
	}
}

var diagonals = map[string]string{"UR": "up-right", "DR": "down-right", "DL": "down-left", "UL": "up-left"}

// readConstraint reads one item under a key that names its rule.
func (r *reader) readConstraint(k *kind, key string, item jsontree.Node) {
	r.askOfMembers(key, item, "constraint")
	label, cells := text(item.Get("value")), r.cells(item.Get("cells"))
	if item.Get("cell").Kind != jsontree.Null {
		cells = r.cells(item.Get("cell"))
	}
	value, isRead := r.valueOf(k, label)
	switch k.Name {
	case "x":
		k, isRead = kindNamed(strings.ToLower(label)), lists("X V x v", label)
	case "whisper":
		if !item.Get("labelled").Bool {
			k, value = r.whisper(value)
		}
	case "quadruple":
		value = puzzle.List(r.digits(item.Get("values"))...)
		isRead = len(value.Items()) > 0
	case "little-killer":
		direction := diagonals[text(item.Get("direction"))]
		value, isRead = puzzle.List(puzzle.Word(direction), puzzle.Number(number(label))), number(label) > 0
	case "clone":
		if copies := r.cells(item.Get("cloneCells")); len(copies) == len(cells) {
			cells = append(cells, copies...)
		} else {
			r.fail(fmt.Errorf("a clone has %d cells, and its copy %d", len(cells), len(copies)))
		}
	}
	lines := item.Get("lines").Items
	switch {
	case !isRead && key == "killercage":
		r.draw(drawing{shape: "cage", colour: black, text: label, points: centres(cells...)})
	case !isRead || k.in(r.layout).At == board.OnPath && len(lines) == 0:
		r.ask(puzzle.Unexplained{ID: "unread-" + key, Text: fmt.Sprintf("an item of %q that lacks a part or has a strange value", key), Places: places(cells)})
	case k.Name == "arrow":
		board.SortCells(cells)
		for _, line := range lines {
			shaft := r.cells(line)
			r.addArrow(cells, shaft[min(1, len(shaft)):])
		}
	case k.in(r.layout).At == board.OnPath:
		for _, line := range lines {
			r.addPath(k, value, slices.Compact(r.cells(line)))
		}
	case k.in(r.layout).At == board.InCell:
		for _, cell := range cells {
			r.add(k.Name, value, cell)
		}
	default:
		r.add(k.Name, value, cells...)
	}
}

// valueOf reads a label as the value of a kind of clue. The words of a list are joined by plus signs.
func (r *reader) valueOf(k *kind, label string) (value puzzle.Value, isRead bool) {
	switch t := k.in(r.layout).Value; {
	case label == "" || t == nil:
		return value, label == "" && (t == nil || t.Optional)
	case t.Type == "number":
		return puzzle.Number(number(label)), number(label) >= t.Min.Offset
	case t.Type == "choice":
		return puzzle.Word(label), true
	case t.Type == "list" && t.Of.Type == "number":
		value = puzzle.List(r.digits(jsontree.Node{Text: label})...)
		return value, len(value.Items()) > 0
	}
	var words []puzzle.Value
	for word := range strings.SplitSeq(label, "+") {
		words = append(words, puzzle.Word(word))
	}
	return puzzle.List(words...), true
}

// germanGap is the least difference on a German whisper. On a Dutch one it is one less.
func germanGap(size int) int { return (size + 1) / 2 }

// whisper tells the two usual whispers by their gap, since they share a key.
func (r *reader) whisper(gap puzzle.Value) (*kind, puzzle.Value) {
	switch board.NumberOr(gap, board.None) {
	case germanGap(r.grid.Width) - 1:
		return kindNamed("dutch-whisper"), puzzle.Value{}
	case germanGap(r.grid.Width):
		gap = puzzle.Value{}
	}
	return kindNamed("whisper"), gap
}

func (r *reader) addPath(k *kind, value puzzle.Value, cells []puzzle.Cell) {
	for i := 1; i < len(cells); i++ {
		if _, touches := board.Heading(cells[i-1], cells[i]); !touches {
			r.refuse("lines that jump, as a %s does from %v to %v", k.Name, cells[i-1], cells[i])
		}
	}
	if len(cells) > 0 {
		r.add(k.Name, value, cells...)
	}
}

func (r *reader) addArrow(pill, shaft []puzzle.Cell) {
	const longestPill = 3
	switch cells := slices.Concat(pill, shaft); {
	case len(pill) == 0:
		r.fail(errors.New("an arrow has no circle"))
	case len(shaft) == 0:
		r.ask(puzzle.Unexplained{ID: "unread-arrow", Text: "an arrow's circle with no shaft", Places: places(pill)})
	case len(pill) == 1:
		r.addPath(kindNamed("arrow"), puzzle.Value{}, cells)
	case len(pill) > longestPill || r.grid.Width > 9:
		r.refuse("pills of more than three cells or on boards past 9×9, such as the one at %v", pill[0])
	default:
		r.add("pill-arrow", puzzle.Number(len(pill)), cells...)
	}
}
