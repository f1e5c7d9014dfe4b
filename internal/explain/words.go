package explain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// longestList is how many places a sentence names before it counts the rest.
const longestList = 6

func list(items []string) string { return joinLast(items, " and ") }

func joinLast(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

func shortList(items []string) string {
	if len(items) > longestList {
		items = append(items[:longestList-1:longestList-1], strconv.Itoa(len(items)-longestList+1)+" more")
	}
	return list(items)
}

// capital starts a sentence. A place keeps its small letter.
func capital(text string) string {
	if len(text) < 2 || text[0] < 'a' || text[0] > 'z' || text[0] == 'r' && text[1] >= '0' && text[1] <= '9' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func (x *Explainer) placeList(slots []int) string {
	names := make([]string, len(slots))
	for i, slot := range slots {
		names[i] = x.Place(slot).String()
	}
	return shortList(names)
}

func valueWords(value puzzle.Value) string {
	if !value.IsList() {
		return value.String()
	}
	words := make([]string, len(value.Items()))
	for i, item := range value.Items() {
		words[i] = valueWords(item)
	}
	return strings.Join(words, " ")
}

// clueName says a clue as a player points at it: "the 3 at r2c2", "the white pearl at r1c4".
func (x *Explainer) clueName(clue *board.Clue) string {
	name := clue.Type.Name
	if name == "" {
		name = strings.ReplaceAll(clue.Kind, "-", " ")
	}
	switch _, _, number := clue.Arrow(); {
	case name == "number" && !clue.Value.IsZero():
		name = valueWords(clue.Value)
	case number != board.None:
		name += " " + strconv.Itoa(number)
	case clue.Type.Value != nil && clue.Type.Value.Type == "list" && clue.Type.Value.Of.Type == "number":
		name += " " + valueWords(clue.Value)
	}
	switch clue.Type.At {
	case board.Nowhere:
		return "the " + name
	case board.Outside:
		if unit := x.unitName(clue.Cells); unit != "" {
			return "the " + name + " of " + unit
		}
	case board.OnSide, board.OnCorner, board.OnPoint:
		return "the " + name + " at " + puzzle.Between(clue.At[0], clue.At[len(clue.At)-1]).String()
	default:
	}
	return "the " + name + " at " + clue.At[0].String()
}

// facts says marks as a clause. Borders of the focus cell are said as its sides.
func (x *Explainer) facts(marks []board.Mark, focus int) string { return x.changes(marks, nil, focus) }

// changes is facts that says of a pencil mark only what it strikes out, if that is less to say.
func (x *Explainer) changes(marks []board.Mark, before knowledge, focus int) string {
	type group struct {
		noun, verb, complement string
		slots                  []int
	}
	var groups []group
	for _, mark := range marks {
		g := group{slots: []int{mark.Slot}}
		if g.verb, g.complement = x.predicate(mark, before); mark.Slot >= x.FirstBorder {
			g.noun = "border"
		} else if mark.Slot >= x.Size {
			g.noun = "line"
		}
		if i := slices.IndexFunc(groups, func(h group) bool { return h.noun == g.noun && h.verb == g.verb && h.complement == g.complement }); i >= 0 {
			groups[i].slots = append(groups[i].slots, mark.Slot)
		} else {
			groups = append(groups, g)
		}
	}
	clauses := make([]string, len(groups))
	for i, g := range groups {
		if len(g.slots) > 1 && g.verb == "is" {
			g.verb = "are"
		}
		clauses[i] = x.subject(g.noun, g.slots, focus) + " " + g.verb + " " + g.complement
	}
	const mostClauses = 9
	if len(clauses) > mostClauses {
		clauses = append(clauses[:mostClauses-1], "the rest are as marked")
	}
	if len(clauses) == 2 && strings.Contains(clauses[0]+clauses[1], " and ") {
		return clauses[0] + ", and " + clauses[1]
	}
	return list(clauses)
}

func (x *Explainer) subject(noun string, slots []int, focus int) string {
	if noun == "" {
		return x.placeList(slots)
	}
	plural := " "
	if len(slots) > 1 {
		plural = "s "
	}
	var sides []string
	if noun == "border" && len(slots) == 1 {
		if first, second := x.CellsOf(slots[0]); focus != first && focus != second || focus == board.None {
			focus = max(first, second)
		}
	}
	for _, d := range board.Sides {
		if slices.Contains(slots, x.Border(focus, d)) {
			sides = append(sides, [...]string{"top", "right", "bottom", "left"}[d])
		}
	}
	if len(sides) == len(slots) {
		return "the " + list(sides) + " side" + plural + "of " + x.Name(focus).String()
	}
	return "the " + noun + plural + x.placeList(slots)
}

func (x *Explainer) predicate(mark board.Mark, before knowledge) (verb, complement string) {
	var left, struck []string
	for value := range x.Choices(mark.Slot) {
		if slices.Contains(mark.Values, value) {
			left = append(left, x.valueName(mark.Slot, value))
		} else if before == nil || before.allows(mark.Slot, value) {
			struck = append(struck, x.valueName(mark.Slot, value))
		}
	}
	switch {
	case len(left) == 1:
		return "is", left[0]
	case len(struck) < len(left) && len(struck) > 0:
		return "cannot be", joinLast(struck, " or ")
	}
	return "can only be", joinLast(left, " or ")
}

func (x *Explainer) valueName(slot, value int) string {
	switch n := x.NumberOfState(value); {
	case slot >= x.Size && x.Choices(slot) > 2:
		return [...]string{"crossed out", "single", "double"}[value]
	case slot >= x.Size:
		return [...]string{"crossed out", "drawn"}[value]
	case n == board.None:
		return x.Layout.WordsFor(board.Class(x.States[value].Word()))
	case x.Layout.Look.Letters && n >= 1 && n <= 26:
		return string(rune('A' + n - 1))
	default:
		return strconv.Itoa(n)
	}
}
