package penpa

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// caption is a text in the margins that gives an option's number, as 2★ or A-D does.
// With no option it only repeats the board's size.
type caption struct {
	Option string `json:"option"`
	// Forms have # for the number. The first is written.
	Forms []string `json:"forms"`
}

// amountIn returns the number that a text gives in one of the forms.
func (c caption) amountIn(text string, asLetter bool) (int, bool) {
	text = strings.Trim(strings.ReplaceAll(text, " ", ""), "()[]{}")
	for _, form := range c.Forms {
		before, after, _ := strings.Cut(form, "#")
		n, isNumber := parseNumber(strings.TrimSuffix(strings.TrimPrefix(text, before), after)).Number()
		if isNumber && text == before+spellNumber(n, asLetter)+after {
			return n, true
		}
	}
	return 0, false
}

// readCaption sets the option that a caption gives, and asks for it if there is none.
func (r *reader) readCaption() error {
	d, c := r.problem, r.custom.Caption
	for _, point := range d.points() {
		seen := *d.looks[point]
		if at := d.place(point); d.isInner(at) || seen != (look{text: seen.text}) {
			continue
		}
		// A star beside the text is a part of it.
		star := point
		for _, beside := range [...]int{point - 1, point + 1} {
			if l := d.looks[beside]; l != nil && *l == (look{figure: "star"}) && !d.isInner(d.place(beside)) {
				star = beside
			}
		}
		if star != point {
			seen.text += "★"
		}
		if n, found := c.amountIn(seen.text, r.layout.Look.Letters); found && (c.Option != "" || n == d.width) {
			delete(d.looks, point)
			delete(d.looks, star)
			r.setAmount(n)
			return nil
		}
	}
	if c.Option == "" {
		return nil
	}
	q := puzzle.Unexplained{ID: c.Option, Text: "the number of " + c.Option + ", which no caption gives", Choices: []string{r.usualAmount().String()}}
	for n := 1; n <= 9; n++ {
		if choice := strconv.Itoa(n); choice != q.Choices[0] {
			q.Choices = append(q.Choices, choice)
		}
	}
	answer, err := r.Ask(r.request, q)
	n, notNumber := strconv.Atoi(answer)
	if err == nil && notNumber != nil {
		return puzzle.BadInput.Errorf("%s must be a number", c.Option)
	}
	r.setAmount(n)
	return err
}

func (r *reader) usualAmount() puzzle.Value {
	return r.layout.Options[slices.Index(r.layout.OptionIDs(), r.custom.Caption.Option)].Default
}

func (r *reader) setAmount(n int) {
	if amount := puzzle.Number(n); r.custom.Caption.Option != "" && !amount.Equal(r.usualAmount()) {
		r.Puzzle.Options = map[string]puzzle.Value{r.custom.Caption.Option: amount}
	}
}

// heading is a sign in a corner of the margins, which says what the numbers in its row and column count.
type heading struct {
	Kind board.Kind `json:"kind"`
	Sign string     `json:"sign"`
}

// headed is a heading as it is drawn.
type headed struct {
	at   puzzle.Cell
	kind *board.ClueKind
}

// takeHeadings takes the headings out of the drawing.
func (r *reader) takeHeadings() (drawn []headed) {
	d := r.problem
	for _, h := range r.custom.Headings {
		for _, point := range d.points() {
			cell := d.cell(point)
			if edge, _ := r.grid.EdgeOf(d.besideRim(cell)); edge == "corners" && point < d.block() && r.custom.respell(*d.looks[point]) == lookOf(h.Sign) {
				delete(d.looks, point)
				drawn = append(drawn, headed{cell, r.layout.ClueKind(h.Kind)})
			}
		}
	}
	return drawn
}

// readHeaded reads a number in the margins as its heading says, and moves it to the edge at which that kind stands.
// Where there are no headings at all, a number beside the rim is of the kind that stands there.
func (r *reader) readHeaded(drawn []headed, cell puzzle.Cell, seen look) bool {
	d, number := r.problem, parseNumber(seen.text)
	near := d.besideRim(cell)
	edge, inward := r.grid.EdgeOf(near)
	var kind *board.ClueKind
	for _, h := range drawn {
		if h.at.Row != cell.Row && h.at.Col != cell.Col {
			continue
		}
		if kind != nil && kind != h.kind {
			return false
		}
		kind = h.kind
	}
	for _, h := range r.custom.Headings {
		if own := r.layout.ClueKind(h.Kind); drawn == nil && near == cell && slices.Contains(own.OutsideEdges(), edge) {
			kind = own
		}
	}
	if kind == nil || inward > board.Left || seen != (look{text: number.String()}) {
		return false
	}
	if rows, cols := inward.Step(); !slices.Contains(kind.OutsideEdges(), edge) {
		near.Row += rows * (d.height + 1)
		near.Col += cols * (d.width + 1)
	}
	r.noteManner(kind, puzzle.At(cell), seen, seen)
	r.add(kind, number, near)
	return true
}

// drawLegends draws the caption, and each heading in the corner between the edges of its kind.
func (p *pen) drawLegends(b *board.Board) {
	if c := p.custom.Caption; c.Option != "" {
		text := strings.Replace(c.Forms[0], "#", spellNumber(board.NumberOr(b.Option(c.Option), 0), b.Layout.Look.Letters), 1)
		p.put("number", []any{text, blackText, longMode}, p.point(puzzle.At(puzzle.Cell{Row: 1 - p.top, Col: 1})))
	}
	for _, h := range p.custom.Headings {
		var corner puzzle.Cell
		if !slices.Contains(b.Layout.ClueKind(h.Kind).OutsideEdges(), "top") {
			corner = puzzle.Cell{Row: p.height + 1, Col: p.width + 1}
		}
		p.draw(puzzle.At(corner), lookOf(h.Sign), false)
	}
}
