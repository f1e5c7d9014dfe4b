package pzpr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// The sets of pieces that pzpr names by a letter: the letter, then each piece.
const (
	pentominoes       = "p 337k 15v 24as 24bo 23fg 337i 23rg 334u 335s 33bk 24bk 337o"
	tetrominoes       = "t 14u 23bg 22u 23f 23eg"
	doubleTetrominoes = "d 14u 14u 23bg 23bg 22u 22u 23f 23f 23eg 23eg"
	noPieces          = "z"
)

// bank is pzpr's PieceBank, in a link or a file: one clue with no place, which lists shapes.
// The first of the presets is the bank of a link that has none.
func bank(kind string, presets ...string) part {
	return part{
		read: func(s *sheet) {
			var shapes []puzzle.Value
			for _, piece := range s.takePieces(presets) {
				shape := parsePiece(piece)
				if len(shape) == 0 {
					s.fail("%s is no piece; the bank may be cut short", spelling.Quote(piece))
				}
				shapes = append(shapes, puzzle.Word(shape.String()))
			}
			s.addClue(kind, nowhere, puzzle.List(shapes...))
		},
		write: func(s *sheet) {
			shapes, _ := s.clue(kind, nowhere)
			var pieces []string
			for _, value := range shapes.Items() {
				shape, _ := board.ParseShape(value.Word())
				pieces = append(pieces, spellPiece(shape))
			}
			fields := append([]string{strconv.Itoa(len(pieces))}, pieces...)
			if i := slices.IndexFunc(presets, func(preset string) bool { return slices.Equal(strings.Fields(preset)[1:], pieces) }); i >= 0 {
				fields = []string{"", presets[i][:1]}
			}
			if s.isFile {
				s.putLine(strings.TrimSpace(strings.Join(fields, "\n")))
			} else {
				s.put("/" + strings.Join(fields, "/"))
			}
		},
	}
}

func (s *sheet) takePieces(presets []string) []string {
	s.body = strings.TrimPrefix(strings.TrimPrefix(s.body, "/"), "/")
	head := s.takeField()
	if head == "" {
		s.Warn("%s: it names no pieces and may be cut short; pzpr's usual set is taken", s.name())
		head = presets[0][:1]
	}
	for _, preset := range presets {
		if head == preset[:1] {
			return strings.Fields(preset)[1:]
		}
	}
	count, ok := natural(head)
	if !ok || count > puzzle.MaxCells {
		s.fail("%s is no set of pieces", spelling.Quote(head))
		return nil
	}
	pieces := make([]string, count)
	for i := range pieces {
		pieces[i] = s.takeField()
	}
	return pieces
}

// parsePiece reads a width, a height and five cells a character, or a width, a colon and one cell a character.
func parsePiece(text string) board.Shape {
	widthText, filled, isPlain := strings.Cut(text, ":")
	width, _ := natural(widthText)
	if !isPlain && len(text) > 2 {
		width = digit(text[0])
		size := width * digit(text[1])
		for i := 2; i < len(text) && len(filled) < size; i++ {
			filled += digits(max(digit(text[i]), 0), 2, 5)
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

func spellPiece(shape board.Shape) string {
	width, height := shape.Extent()
	groups := make([]int, (width*height+4)/5)
	for _, cell := range shape {
		i := cell.Row*width + cell.Col
		groups[i/5] |= 16 >> (i % 5)
	}
	text := digits(width, 36, 1) + digits(height, 36, 1)
	for _, group := range groups {
		text += digits(group, 32, 1)
	}
	return strings.TrimRight(text, "0")
}
