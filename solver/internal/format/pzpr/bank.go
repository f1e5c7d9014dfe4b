package pzpr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// bank is pzpr's PieceBank, in a link or a file: one clue with no place, which lists shapes, sizes or words.
type bank struct {
	// Bank is the kind of that clue.
	Bank string `json:"bank"`
	// Sizes says that its items are numbers. A link may then give only the last of 1, 2, 3 and so on.
	Sizes bool `json:"sizes"`
	// Spelled is the form of its items, if they are words.
	Spelled forms `json:"spelled"`
	// Presets are the sets that pzpr names by a letter. An empty board has the first.
	Presets []struct {
		Key    string       `json:"key"`
		Shapes puzzle.Value `json:"shapes"`
	} `json:"presets"`
}

func (b *bank) read(s *sheet) {
	s.body.take("/")
	isNamed := s.body.take("/")
	head := s.takeField()
	if head == "" {
		s.endsEarly()
		head = b.Presets[0].Key
	}
	for _, preset := range b.Presets {
		if head == preset.Key {
			s.addClue(b.Bank, nowhere, puzzle.List(slices.Clone(preset.Shapes.Items())...))
			return
		}
	}
	count, ok := natural(strings.TrimSuffix(head, "="))
	if !ok || count > puzzle.MaxCells {
		s.fail("%s is no set of pieces", spelling.Quote(head))
		return
	}
	shapes := make([]puzzle.Value, count)
	for i := range shapes {
		if b.Sizes && isNamed {
			shapes[i] = puzzle.Number(i + 1)
			continue
		}
		piece := s.takeField()
		if shapes[i], ok = b.parseItem(piece, i == count-1 && !s.isFile); !ok {
			s.fail("%s is no piece; the bank may be cut short", spelling.Quote(piece))
			return
		}
	}
	s.addClue(b.Bank, nowhere, puzzle.List(shapes...))
}

func (b *bank) parseItem(text string, endsLink bool) (item puzzle.Value, ok bool) {
	if b.Spelled != nil {
		in := cursor{text: text}
		item, ok = b.Spelled.read(&in)
		return item, ok && in.text == ""
	}
	if b.Sizes {
		size, isNumber := natural(strings.TrimSuffix(text, "="))
		return puzzle.Number(size), isNumber
	}
	shape := parsePiece(text)
	return puzzle.Word(shape.String()), len(shape) > 0 && (!endsLink || !lacksRows(text, shape))
}

func (b *bank) write(s *sheet) {
	clue, _ := s.clue(b.Bank, nowhere)
	fields := []string{strconv.Itoa(len(clue.Value.Items()))}
	countsUp := b.Sizes && !s.isFile
	for i, value := range clue.Value.Items() {
		if word, isWord := b.Spelled.write(value); isWord {
			fields = append(fields, word)
		} else if size, isSize := value.Number(); isSize {
			fields, countsUp = append(fields, strconv.Itoa(size)), countsUp && size == i+1
		} else {
			shape, _ := board.ParseShape(value.Word())
			fields = append(fields, spellPiece(shape))
		}
	}
	if countsUp {
		fields = []string{"", fields[0]}
	}
	for _, preset := range b.Presets {
		if slices.EqualFunc(preset.Shapes.Items(), clue.Value.Items(), puzzle.Value.Equal) {
			fields = []string{"", preset.Key}
		}
	}
	if s.isFile {
		s.putLine(strings.TrimSpace(strings.Join(fields, "\n")))
	} else {
		s.put("/" + strings.Join(fields, "/"))
	}
}

// bankSize counts the pieces in the clue that has no place.
func (s *sheet) bankSize() int {
	for _, clue := range s.Puzzle.Clues {
		if clue.At == nil {
			return len(clue.Value.Items())
		}
	}
	return 0
}

// cellsPerDigit is how many of a piece's cells one character holds.
const cellsPerDigit = 5

// parsePiece reads a width, a height and five cells a character, or a width, a colon and one cell a character.
func parsePiece(text string) board.Shape {
	widthText, filled, isPlain := strings.Cut(text, ":")
	width, _ := natural(widthText)
	if !isPlain && len(text) > 2 {
		width = digit(text[0])
		size := width * digit(text[1])
		for i := 2; i < len(text) && len(filled) < size; i++ {
			filled += strconv.FormatInt(int64(1<<cellsPerDigit|max(digit(text[i]), 0)), 2)[1:]
		}
		filled = filled[:max(min(size, len(filled)), 0)]
	}
	var offsets []board.Offset
	for i := 0; i < len(filled) && width > 0 && width < len(base36) && i < puzzle.MaxCells; i++ {
		if filled[i] == '1' {
			offsets = append(offsets, board.Offset{Row: i / width, Col: i % width})
		}
	}
	return board.NewShape(offsets)
}

// lacksRows reports whether a piece is smaller than its text says. Pzpr leaves out final zeros, so only that shows a cut.
func lacksRows(text string, shape board.Shape) bool {
	width, height := shape.Extent()
	return !strings.Contains(text, ":") && (width < digit(text[0]) || height < digit(text[1]))
}

func spellPiece(shape board.Shape) string {
	width, height := shape.Extent()
	digits := append([]int{width, height}, make([]int, (width*height+cellsPerDigit-1)/cellsPerDigit)...)
	for _, cell := range shape {
		i := cell.Row*width + cell.Col
		digits[2+i/cellsPerDigit] |= 1 << (cellsPerDigit - 1 - i%cellsPerDigit)
	}
	text := ""
	for _, d := range digits {
		text += strconv.FormatInt(int64(d), len(base36))
	}
	return strings.TrimRight(text, "0")
}
