package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// fact is some slots of one layer, of which one thing is said.
type fact struct {
	verb       verb
	complement string
	slots      []int
}

// verb is an index of the choices in the template of a fact.
type verb int

const (
	is verb = 1 + iota
	cannotBe
	canOnlyBe
	isNot
)

func (v *voice) sayFact(f fact, subject string, many bool) string {
	if v.isSupposing && f.verb == cannotBe {
		f.verb = isNot
	}
	if many && f.verb == is {
		f.complement = wording.Plural(f.complement)
	}
	return wording.Say("fact", subject, wording.N(int(f.verb)), wording.If(many), f.complement)
}

// Describe says what an answer holds in some slots, as a clause.
func Describe(b *genre.Bound, a *board.Answer, slots []int) string {
	marks := make([]board.Mark, len(slots))
	for i, slot := range slots {
		marks[i] = board.Mark{Slot: slot, Values: a.Values[slot : slot+1]}
	}
	return New(b).plainVoice().facts(marks, nil)
}

// plainVoice can say marks, with no model built.
func (x *Explainer) plainVoice() *voice {
	return &voice{tagged: &tagged{Model: &model.Model{Board: x.Board}, x: x}}
}

// facts says marks as a clause. Of a pencil mark it says only what is struck out of those before, if that is less to say.
func (v *voice) facts(marks []board.Mark, before knowledge) string {
	return v.factsOf(marks, before, v.subject)
}

func (v *voice) factsOf(marks []board.Mark, before knowledge, subject func(slots []int, drawn bool) (words string, many bool)) string {
	var clauses []string
	if piece := v.asPiece(marks); piece != "" {
		return piece
	}
	for _, f := range v.grouped(marks, before) {
		words, many := subject(f.slots, f.complement != v.undrawn(f.slots[0]))
		if layer, _ := v.LayerOf(f.slots[0]); layer != nil && layer.Base > 0 && layer.HasNumbers {
			// A state's name tells its layer, but a bare number is read as the first layer's.
			words, many = wording.Say("place.layer", layerWord(v.Board, f.slots[0]), v.x.placeList(f.slots)), false
		}
		clauses = append(clauses, v.sayFact(f, words, many))
	}
	return list(clauses)
}

// asPiece says marks that join many cells, and perhaps draw round them, by those cells. It returns "" for any others.
func (v *voice) asPiece(marks []board.Mark) string {
	const fewest = 4
	var open, drawn []int
	for _, mark := range marks {
		switch {
		case v.Layout.Borders != "inner" || !v.IsBorder(mark.Slot):
			return ""
		case mark.Values[0] == 0:
			open = append(open, mark.Slot)
		default:
			drawn = append(drawn, mark.Slot)
		}
	}
	if len(open) < fewest {
		return ""
	}
	pieces := v.Components(func(cell int) bool {
		return slices.ContainsFunc(open, func(slot int) bool { return v.touches(slot, cell) })
	}, func(from, to int) bool {
		side, _ := v.Toward(from, to)
		return slices.Contains(open, v.Border(from, side))
	})
	if len(pieces) > 1 || slices.ContainsFunc(drawn, func(slot int) bool {
		one, other := v.CellsOf(slot)
		return slices.Contains(pieces[0], one) == slices.Contains(pieces[0], other)
	}) {
		return ""
	}
	slices.Sort(pieces[0])
	return wording.Say("fact.piece", v.x.placeList(pieces[0]), wording.If(drawn != nil), wording.N(len(drawn)))
}

func (v *voice) grouped(marks []board.Mark, before knowledge) (facts []fact) {
	for i, at := 0, 0; i < len(marks); i++ {
		// Most marks say the same as the last.
		if mark := marks[i]; i == 0 || len(mark.Values) != 1 || !slices.Equal(mark.Values, marks[i-1].Values) || !v.AreAlike(mark.Slot, marks[i-1].Slot) {
			verb, complement := v.predicate(mark, before)
			at = slices.IndexFunc(facts, func(f fact) bool {
				return f.verb == verb && f.complement == complement && v.AreAlike(f.slots[0], mark.Slot)
			})
			if at < 0 {
				at, facts = len(facts), append(facts, fact{verb, complement, make([]int, 0, len(marks)-i)})
			}
		}
		facts[at].slots = append(facts[at].slots, marks[i].Slot)
	}
	return facts
}

// subject names slots: by their sort if they are all lines or all borders.
func (v *voice) subject(slots []int, drawn bool) (words string, many bool) {
	slots = slices.Clone(slots)
	slices.Sort(slots)
	switch {
	case len(slots) == 0:
		return wording.Say("place.marked"), true
	case !v.AreAlike(slots[0], slots[len(slots)-1]):
	case v.IsBorder(slots[0]):
		return v.sides(slots), len(slots) > 1
	case v.IsLine(slots[0]) && v.Layout.Lines == board.PinLines:
		corners := make([]string, len(slots))
		for i, slot := range slots {
			corners[i] = v.x.cornerAmong([]int{slot}, v.focus)
		}
		return shortList(corners), len(slots) > 1
	case v.IsLine(slots[0]) && !v.Layout.LinksCells():
		return wording.Say("place.lines", wording.N(len(slots)), v.x.placeList(slots)), len(slots) > 1
	case v.IsLine(slots[0]):
		runs := v.straightRuns(slots, drawn || len(slots) > len(board.Sides))
		return wording.Say("place.lines", wording.N(len(runs)), shortList(runs)), len(runs) > 1
	}
	return v.x.placeList(slots), len(v.Places(slots)) > 1
}

// straightRuns names lines in reading order, and if asked, those that carry straight on from one another as one.
// It uses up slots.
func (v *voice) straightRuns(slots []int, joined bool) (runs []string) {
	var ends []string
	count := len(slots)
	for len(slots) > 0 {
		place := v.Place(slots[0])
		d, _ := board.Heading(place.From, place.To)
		end := v.IndexOf(place.From)
		for i := 0; i >= 0 && (joined || end == v.IndexOf(place.From)); i = slices.Index(slots, v.Line(end, d)) {
			slots, end = slices.Delete(slots, i, i+1), v.Next(end, d)
		}
		ends = append(ends, place.From.String(), v.Name(end).String())
	}
	for i := 0; i < len(ends); i += 2 {
		runs = append(runs, wording.Say("place.run", wording.If(len(ends) < 2*count), ends[i], ends[i+1]))
	}
	return runs
}

// sides names borders as the sides of as few cells as it can, and of those in focus where it can.
func (v *voice) sides(slots []int) string {
	const mostCells = 4
	var names []string
	for len(slots) > 0 {
		first, second := v.CellsOf(slots[0])
		cell := max(first, second)
		if other := min(first, second); !v.Lacks(other) && (v.IsHole(cell) || v.appeal(other, slots) > v.appeal(cell, slots)) {
			cell = other
		}
		words := v.sidesOf(cell, slots)
		names = append(names, wording.Say("place.sides", words, v.Name(cell).String()))
		slots = slices.DeleteFunc(slots, func(slot int) bool { return v.touches(slot, cell) })
		if len(names) == mostCells && len(slots) > 1 {
			return list(append(names, wording.Say("sides.more", wording.N(len(slots)))))
		}
	}
	return list(names)
}

func (v *voice) appeal(cell int, slots []int) (appeal int) {
	for _, slot := range slots {
		if v.touches(slot, cell) {
			appeal += 2
		}
	}
	if slices.Contains(v.focus, cell) {
		appeal++
	}
	return appeal
}

func (v *voice) sidesOf(cell int, slots []int) string {
	var sides []string
	for _, d := range board.Sides {
		if slices.Contains(slots, v.Border(cell, d)) {
			sides = append(sides, wording.Say("side", wording.N(int(d)+1)))
		}
	}
	return wording.Say("sides", wording.N(len(sides)), list(sides))
}

// touches reports whether a slot is a cell, or one of its lines or borders.
func (t *tagged) touches(slot, cell int) bool {
	first, second := t.CellsOf(slot)
	return first == cell || second == cell
}

func (v *voice) predicate(mark board.Mark, before knowledge) (_ verb, complement string) {
	if len(mark.Values) == 1 {
		return is, v.valueName(mark.Slot, mark.Values[0])
	}
	var left, struck []string
	for value := range v.Choices(mark.Slot) {
		if slices.Contains(mark.Values, value) {
			left = append(left, v.valueName(mark.Slot, value))
		} else if before == nil || before.allows(mark.Slot, value) {
			struck = append(struck, v.valueName(mark.Slot, value))
		}
	}
	switch {
	case v.IsEdge(mark.Slot) && mark.Values[0] > 0:
		return is, wording.Say("value.some-line")
	case len(struck) < len(left) && len(struck) > 0:
		return cannotBe, wording.Or(struck)
	}
	return canOnlyBe, wording.Or(left)
}

func (v *voice) valueName(slot, value int) string {
	switch layer, _ := v.LayerOf(slot); {
	case layer == nil && value == 0:
		return v.undrawn(slot)
	case layer == nil && v.Choices(slot) > 2:
		return wording.Say("value.lines", wording.N(value))
	case layer == nil:
		return v.drawn(slot)
	case layer.NumberOfState(value) == board.None:
		return strings.ReplaceAll(wording.Quote(v.Layout.WordsFor(board.Class(layer.States[value].Word()))), "-", " ")
	case layer.Base > 0:
		return layer.States[value].String()
	}
	return v.x.numberName(v.NumberOfState(value))
}

// drawn and undrawn say what a line or border is. For any other slot, they speak of the genre's borders if it has any.
func (v *voice) drawn(slot int) string {
	if v.Layout.Borders == "inner" && !v.IsLine(slot) {
		return cmp.Or(wording.Quote(v.Layout.Look.Words["drawn"]), wording.Say("value.border"))
	}
	return cmp.Or(wording.Quote(v.Layout.Look.Words["drawn"]), wording.Say("value.drawn"))
}

func (v *voice) undrawn(slot int) string {
	if v.Layout.Borders == "inner" && !v.IsLine(slot) {
		return wording.Say("value.open")
	}
	return wording.Say("value.crossed")
}
