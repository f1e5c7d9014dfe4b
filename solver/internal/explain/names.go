package explain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/wording"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// longestList is how many things a sentence names before it counts the rest.
const longestList = 8

func list(items []string) string { return wording.And(items) }

func shortList(items []string) string {
	return shortListOf(len(items), func(i int) string { return items[i] })
}

// shortListOf is shortList for so many things, of which it names only those that it tells.
func shortListOf(count int, name func(i int) string) string {
	named := count
	if count > longestList {
		named = longestList - 2
	}
	names := make([]string, named, named+1)
	for i := range names {
		names[i] = name(i)
	}
	if named < count {
		names = append(names, wording.Say("more", wording.N(count-named)))
	}
	return list(names)
}

// placeList names each place once, whichever of its layers the slots are in.
func (x *Explainer) placeList(slots []int) string {
	places := x.Places(slots)
	return shortListOf(len(places), func(i int) string { return places[i].String() })
}

// ListMarks names slots, each with its layer where its place has several.
func ListMarks(b *board.Board, slots []int) []string {
	names := make([]string, len(slots))
	for i, slot := range slots {
		names[i] = b.Place(slot).String()
		if layer := layerWord(b, slot); layer != "" {
			names[i] += " (" + layer + ")"
		}
	}
	return names
}

func (x *Explainer) markList(slots []int) string { return shortList(ListMarks(x.Board, slots)) }

// layerWord says which of the values at its place a slot is, or returns "" where there is only one.
func layerWord(b *board.Board, slot int) string {
	switch layer, _ := b.LayerOf(slot); {
	case layer == nil && (b.Layout.Lines == "" || b.Layout.Borders == ""):
		return ""
	case b.IsLine(slot):
		return wording.Say("layer.line")
	case b.IsBorder(slot):
		return wording.Say("layer.border")
	case len(b.Layers) == 1:
		return ""
	case layer.Base > 0:
		return wording.Quote(strings.ReplaceAll(layer.Key, "_", " "))
	case layer.HasNumbers:
		return wording.Say("layer.number")
	default:
		return wording.Quote(wording.Or(layer.Words))
	}
}

// slotName says a slot as the subject of a sentence: "r1c2", or where the cell has several values, "the colour of r1c2".
func (x *Explainer) slotName(slot int) string {
	if layer, _ := x.LayerOf(slot); layer != nil && len(x.Layers) > 1 && (layer.Base > 0 || layer.HasNumbers) {
		return wording.Say("place.layer", layerWord(x.Board, slot), x.Place(slot).String())
	}
	return x.Place(slot).String()
}

func valueWords(value puzzle.Value) string {
	if !value.IsList() {
		return wording.Quote(value.String())
	}
	words := make([]string, len(value.Items()))
	for i, item := range value.Items() {
		words[i] = valueWords(item)
	}
	return strings.Join(words, ", ")
}

// numberName says a number as a cell shows it.
func (x *Explainer) numberName(n int) string {
	if x.Layout.Look.Letters {
		return letter(n)
	}
	return strconv.Itoa(n)
}

func letter(n int) string {
	if n < 1 || n > 26 {
		return wording.Say("letter")
	}
	return string(rune('A' + n - 1))
}

func (x *Explainer) clueList(indices []int) string {
	return shortListOf(len(indices), func(i int) string { return x.clueName(&x.Clues[indices[i]]) })
}

// clueName says a clue as a player points at it: "the 3 at r2c2", "the white pearl at r1c4".
func (x *Explainer) clueName(clue *board.Clue) string {
	return wording.Say("clue", clueWords(clue), wording.If(len(clue.At) > 0), x.whereabouts(clue))
}

func clueWords(clue *board.Clue) string {
	name, t := clue.Type.Name, clue.Type.Value
	if name == "" {
		name = strings.ReplaceAll(clue.Kind, "-", " ")
	}
	said := wording.Quote(name)
	switch d, points, number := clue.Arrow(); {
	case clue.Value.IsZero():
	case strings.Contains(clue.Type.Draw, "letters"):
		return letter(number)
	case clue.Value.IsUnknown() && clue.Type.Name != "" && name != "clue":
	case len(clue.Value.Word()) == 1:
		return clue.Value.Word()
	case name == "number" || name == "count":
		return valueWords(clue.Value)
	case points && number != board.None && d <= board.Left:
		return wording.Say("clue.arrow", wording.If(name == "arrow"), said, wording.N(number), wording.N(int(d)+1))
	case t.Type == "list" && t.Of.Type == "number" && (len(clue.Value.Items()) > 1 || name != "clue"):
		return said + " (" + valueWords(clue.Value) + ")"
	case t.Type == "number" || t.Type == "list" && t.Of.Type == "number":
		return said + " " + valueWords(clue.Value)
	}
	return said
}

func (x *Explainer) whereabouts(clue *board.Clue) string {
	if len(clue.At) == 0 {
		return ""
	}
	first, last := clue.At[0], clue.At[len(clue.At)-1]
	edge, _ := x.EdgeOf(first)
	switch site, side := clue.Type.At, slices.Index([]string{"top", "bottom", "left", "right"}, edge); {
	case site == board.Outside && side >= 0:
		return wording.Say("place.outside", wording.N(side+1), wording.N(first.Row), wording.N(first.Col))
	case first == last || site != board.OnSide && site != board.OnCorner && site != board.OnPoint:
		return wording.Say("place.at", first.String())
	case first.Row != last.Row && first.Col != last.Col:
		return wording.Say("place.at", x.cornerName(last.Row-1, last.Col-1, nil))
	}
	return wording.Say("place.between", first.String(), last.String())
}

// unitName names the row, column or room that some slots make up, or returns "".
func (x *Explainer) unitName(slots []int) string {
	var few [32]int
	cells := few[:0]
	for _, slot := range slots {
		if layer, cell := x.LayerOf(slot); layer == nil {
			return ""
		} else if !x.IsHole(cell) {
			cells = append(cells, cell)
		}
	}
	slices.Sort(cells)
	if cells = slices.Compact(cells); len(cells) == 0 {
		return ""
	}
	row, col := x.RowCol(cells[0])
	switch room := x.RoomOf[cells[0]]; {
	case len(cells) == x.CellCount():
		return wording.Say("unit.board")
	case slices.Equal(cells, x.WithoutHoles(x.Rows[row])):
		return wording.Say("unit.row", wording.N(row+1))
	case slices.Equal(cells, x.WithoutHoles(x.Columns[col])):
		return wording.Say("unit.column", wording.N(col+1))
	case room == board.None || !slices.Equal(cells, x.Rooms[room]):
		return ""
	case x.Layout.Regions == "boxes" && x.IsWhole():
		return wording.Say("unit.box", wording.N(room+1))
	}
	return wording.Say("unit.room", x.Name(cells[0]).String())
}

// cornerName names the top left corner of a row and column counted from 0, by a cell in focus if one touches it.
func (x *Explainer) cornerName(row, col int, focus []int) (name string) {
	for i := range 4 {
		if cell := x.Index(row-i/2, col-i%2); !x.Lacks(cell) && (name == "" || slices.Contains(focus, cell)) {
			name = wording.Say("place.corner", wording.N(i+1), x.Name(cell).String())
		}
	}
	return name
}

// cornerAmong names the corner at which some borders meet, or some cells.
func (x *Explainer) cornerAmong(slots, focus []int) string {
	var rows, cols []int
	for _, slot := range slots {
		place := x.Place(slot)
		if rows, cols = append(rows, place.From.Row), append(cols, place.From.Col); x.IsEdge(slot) {
			rows, cols = append(rows, place.To.Row), append(cols, place.To.Col)
		}
	}
	// Cells that lie in one line have the rim on their other side.
	between := func(lines []int) int {
		if least := slices.Min(lines); least > 1 || least < slices.Max(lines) {
			return least
		}
		return 0
	}
	return x.cornerName(between(rows), between(cols), focus)
}
