package draw

import (
	"strings"
	"unicode/utf8"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

const captionSize = 14

// shelf lays things out under the board, in rows as wide as the board.
type shelf struct {
	next          point
	width, height float64
}

// place returns the top left corner of room for one more thing.
func (h *shelf) place(width, height float64) point {
	if h.next.x > 0 && h.next.x+width > h.width {
		h.newRow()
	}
	at := h.next
	h.next.x, h.height = at.x+width, max(h.height, height)
	return at
}

func (h *shelf) newRow() { h.next, h.height = point{0, h.next.y + h.height}, 0 }

// drawCaptions shows what has no place on the board: clues for the whole puzzle, options, what tags stand for,
// and the clues that found no room.
func (s *scene) drawCaptions() {
	s.layer = labels
	under := &shelf{next: point{0, s.to.y + 10}, width: float64(max(s.Width, 4) * Unit)}
	for i := range s.Clues {
		if clue := &s.Clues[i]; clue.Type.At == board.Nowhere {
			s.drawCaption(under, clue)
			under.newRow()
		}
	}
	var switches []string
	for _, option := range s.Layout.Options {
		value, name := s.Option(option.ID), option.ID
		switch {
		case s.Layout.Look.Options[name] != "":
		case !value.IsBool() && (board.NumberOr(value, 0) > 0 || !value.Equal(option.Default)):
			s.shelveText(under, heading(name)+" "+value.String(), captionSize)
		case !value.Equal(option.Default) && value.Bool():
			switches = append(switches, name)
		case !value.Equal(option.Default):
			switches = append(switches, "no "+name)
		}
	}
	if len(switches) > 0 {
		under.newRow()
		s.shelveList(under, heading("variant"), switches)
	}
	under.newRow()
	for _, entry := range s.legend {
		s.shelveText(under, entry, smallText)
	}
	for _, clue := range s.unplaced {
		under.newRow()
		cells := make([]string, len(clue.At))
		for i, cell := range clue.At {
			cells[i] = cell.String()
		}
		s.shelveList(under, "Also "+puzzle.Clue{Kind: clue.Kind, Value: clue.Value}.Describe()+" at", cells)
	}
}

func heading(name string) string {
	_, first := utf8.DecodeRuneInString(name)
	return strings.ToUpper(name[:first]) + name[first:] + ":"
}

func (s *scene) drawCaption(under *shelf, clue *board.Clue) {
	items, t := []puzzle.Value{clue.Value}, clue.Type.Value
	if t != nil && t.Type == "list" {
		items, t = clue.Value.Items(), t.Of
	}
	var texts []string
	for _, item := range items {
		if shape, isShape := board.ParseShape(item.Word()); isShape {
			s.shelveShape(under, shape)
		} else if item.IsList() && s.Layout.Look.Letters {
			word := content{letters: true}
			word.add(item, t, &s.Layout.Look, false)
			texts = append(texts, strings.Join(word.texts, ""))
		} else if !item.IsZero() {
			texts = append(texts, item.String())
		}
	}
	if t == nil || t.Type != "shape" {
		s.shelveList(under, heading(clue.Kind), texts)
	}
}

// shelveList writes as many items on each row as fit.
func (s *scene) shelveList(under *shelf, row string, items []string) {
	for i, item := range items {
		if i > 0 {
			row += ","
		}
		if wordsWidth(row+" "+item, captionSize) > under.width {
			s.shelveText(under, row, captionSize)
			row = ""
		}
		row += " " + item
	}
	s.shelveText(under, row, captionSize)
}

func (s *scene) shelveText(under *shelf, text string, size float64) {
	s.caption(text, under.place(wordsWidth(text, size)+size, size+6).plus(0, size/2+2), size)
}

func (s *scene) shelveShape(under *shelf, shape board.Shape) {
	const pitch = 11
	width, height := shape.Extent()
	corner := under.place(float64(width+1)*pitch, float64(height+1)*pitch)
	var data strings.Builder
	for _, cell := range shape {
		at := corner.plus((float64(cell.Col)+0.5)*pitch, (float64(cell.Row)+0.5)*pitch)
		s.include(at, pitch/2.0)
		data.WriteString(box(at, pitch/2.0-0.5))
	}
	s.path(data.String(), paint{fill: shade})
}
