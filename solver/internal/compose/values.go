package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// A clue's value is found in two steps, so that no rule has to say how to read it off an answer. An outline
// settles its words and the lengths of its lists, and leaves a gap for each number; then each gap is filled.

// mostOutlines bounds the outlines of one type, which a definition could make countless.
const mostOutlines = 512

// outlines lists the values of a type with a gap for each number. Zero is listed too where it stands alone,
// since a question mark often means one or more.
func outlines(b *board.Board, t *board.ValueType) (all []puzzle.Value) {
	if t == nil {
		return []puzzle.Value{{}}
	}
	all = plainOutlines(b, t)
	switch zero := puzzle.Number(0); {
	case t.Type == "number" && b.Amount(t.Min) == 0:
		all = append(all, zero)
	case t.Type == "list" && t.Of.Type == "number" && b.Amount(t.Of.Min) == 0 && b.Amount(t.Min) <= 1:
		all = append(all, puzzle.List(zero))
	}
	return all
}

func plainOutlines(b *board.Board, t *board.ValueType) (all []puzzle.Value) {
	switch t.Type {
	case "number":
		return []puzzle.Value{gapOf(t)}
	case "choice":
		for _, word := range t.Choices {
			all = append(all, puzzle.Word(word))
		}
	case "shape":
		for _, shape := range [...]string{"#", "##", "###", "##/#.", "####", "###/#..", "###/.#.", "##./.##", "##/##"} {
			all = append(all, puzzle.Word(shape))
		}
	case "tuple":
		all = []puzzle.Value{puzzle.List()}
		for i := range t.Parts {
			var longer []puzzle.Value
			for _, item := range plainOutlines(b, &t.Parts[i]) {
				for _, start := range all {
					longer = append(longer, extended(start, item))
				}
			}
			all = longer[:min(len(longer), mostOutlines)]
		}
	default:
		all = listOutlines(b, t)
	}
	if t.Optional {
		all = append(all, puzzle.Value{})
	}
	return all
}

// listOutlines gives a list of numbers each length, and a list of words each set of them.
func listOutlines(b *board.Board, t *board.ValueType) []puzzle.Value {
	items, all := plainOutlines(b, t.Of), []puzzle.Value{puzzle.List()}
	longest := b.AmountOr(t.Max, max(b.Width, b.Height, 6))
	for i := 0; i < len(all) && len(all) < mostOutlines; i++ {
		start, first := all[i].Items(), 0
		if len(start) > 0 && len(items) > 1 {
			first = slices.IndexFunc(items, start[len(start)-1].Equal) + 1
		}
		for ; first < len(items) && len(start) < longest; first++ {
			all = append(all, extended(all[i], items[first]))
		}
	}
	return slices.DeleteFunc(all, func(list puzzle.Value) bool { return len(list.Items()) < b.Amount(t.Min) })
}

func extended(list, item puzzle.Value) puzzle.Value {
	return puzzle.List(append(slices.Clip(list.Items()), item)...)
}

func gapOf(t *board.ValueType) puzzle.Value {
	if t.Optional {
		return puzzle.Value{}
	}
	return puzzle.Unknown()
}

func itemType(t *board.ValueType, index int) *board.ValueType {
	if t.Type == "tuple" {
		return &t.Parts[index]
	}
	return t.Of
}

// outlineOf turns each number of a value into a gap.
func outlineOf(t *board.ValueType, value puzzle.Value) puzzle.Value {
	if _, isNumber := value.Number(); isNumber {
		return gapOf(t)
	}
	if !value.IsList() {
		return value
	}
	items := slices.Clone(value.Items())
	for i := range items {
		items[i] = outlineOf(itemType(t, i), items[i])
	}
	return puzzle.List(items...)
}

// gap is a place in a value that waits for a number.
type gap struct {
	*board.ValueType
	path []int // of indices, through lists and tuples
	// isBlank says that the number is left out, and not a question mark.
	isBlank bool
	// product, if not 0, moves the numbers to try past the usual ones, and is the greatest of them.
	product int
}

func gapsIn(t *board.ValueType, value puzzle.Value, path ...int) (gaps []gap) {
	if t != nil && t.Type == "number" && (value.IsZero() || value.IsUnknown()) {
		return []gap{{ValueType: t, path: path, isBlank: value.IsZero()}}
	}
	for i, item := range value.Items() {
		gaps = append(gaps, gapsIn(itemType(t, i), item, append(slices.Clip(path), i)...)...)
	}
	return gaps
}

// span returns the numbers that are worth trying in a gap. Where the genre sets no greatest, a clue is taken
// to count cells or to add up a line of digits.
func (g gap) span(b *board.Board) (least, most int) {
	least = b.Amount(g.Min)
	digit := greatestDigit(b)
	usual := least + max(2*b.Size, digit*max(b.Width, b.Height), digit*(digit+1)/2)
	if g.product > 0 {
		least, usual = usual+1, g.product
	}
	return least, min(usual, b.AmountOr(g.Max, usual))
}

// forProducts returns the gap with the greater numbers that the digits of some cells could multiply to.
func (g gap) forProducts(b *board.Board, cells int) gap {
	const greatestTried = 1000
	g.product = 1
	for range cells {
		g.product = min(g.product*max(1, greatestDigit(b)), greatestTried)
	}
	return g
}

// span narrows a gap's span to the numbers that the definition advises.
func (e *editor) span(g gap, b *board.Board) (least, most int) {
	least, most = g.span(b)
	if e.numbers != nil {
		return max(least, b.Amount(e.numbers.From)), min(most, b.AmountOr(e.numbers.To, most))
	}
	return least, most
}

func greatestDigit(b *board.Board) int {
	greatest := 0
	for _, layer := range b.Layers {
		greatest = max(greatest, layer.Most)
	}
	return greatest
}

func filled(value puzzle.Value, path []int, item puzzle.Value) puzzle.Value {
	if len(path) == 0 {
		return item
	}
	items := slices.Clone(value.Items())
	items[path[0]] = filled(items[path[0]], path[1:], item)
	return puzzle.List(items...)
}

// typeOf returns the type of a clue's value as the genre has it, with no leniency.
func (e *editor) typeOf(clue puzzle.Clue) *board.ValueType {
	return e.genre.Layout.ClueKind(board.Kind(clue.Kind)).Value
}

// fillings visits each way to fill the gaps of a clue under which an answer still solves the puzzle,
// until visit returns false.
func (e *editor) fillings(b *genre.Bound, index int, gaps []gap, a *board.Answer, order scan, visit func(*genre.Bound) bool) bool {
	if len(gaps) == 0 {
		return visit(b)
	}
	least, most := e.span(gaps[0], b.Board)
	count := most - least + 1
	first, tried := order(max(1, count))
	for i := range min(count, tried) {
		sharper := e.revaluing(b, index, filled(b.Clues[index].Value, gaps[0].path, puzzle.Number(least+(first+i)%count)))
		if e.fits(sharper, index, a) && !e.fillings(sharper, index, gaps[1:], a, order, visit) {
			return false
		}
	}
	return !gaps[0].isBlank || e.fillings(b, index, gaps[1:], a, order, visit)
}

// scan says which of the numbers that a gap may hold to try first, and how many to try, going round at the end.
type scan func(count int) (first, tried int)

func fromLeast(count int) (first, tried int) { return 0, count }

// fitRecord is the greatest number that has fitted clues of a kind, and how often none did.
type fitRecord struct{ greatest, misses int }

// shortened stops a scan not far past the numbers that have fitted, once it has proved that a miss can happen.
// A miss costs a reading for each number. Now and then the scan still goes to the end, in case greater ones fit.
func (r fitRecord) shortened(order scan, side int) scan {
	if r.misses < 2 || r.misses%16 == 0 {
		return order
	}
	return func(count int) (first, tried int) {
		if first, tried = order(count); first == 0 {
			tried = min(tried, max(2*r.greatest, side)+2)
		}
		return first, tried
	}
}

func greatestIn(value puzzle.Value) int {
	greatest := board.NumberOr(value, 0)
	for _, item := range value.Items() {
		greatest = max(greatest, greatestIn(item))
	}
	return greatest
}
