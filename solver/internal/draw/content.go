package draw

import (
	"strconv"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// content is a value taken apart into what is written, what points and what has a symbol of its own.
type content struct {
	texts      []string
	directions []board.Direction
	symbols    symbol
	// letters writes numbers as A, B, C.
	letters bool
	// fans says that the directions came as a list, to be drawn outward from the middle.
	fans bool
}

// add takes in a value. Unless the clue is drawn by default, only the layout gives a word a symbol.
func (c *content) add(value puzzle.Value, t *board.ValueType, look *board.Look, byDefault bool) {
	word := value.Word()
	switch d, directed := directionNamed(word); {
	case value.IsList() && len(value.Items()) == 0:
		c.texts = append(c.texts, "–")
	case value.IsList():
		c.fans = c.fans || t.Of != nil
		for i, item := range value.Items() {
			if t.Of != nil {
				c.add(item, t.Of, look, byDefault)
			} else {
				c.add(item, &t.Parts[i], look, byDefault)
			}
		}
	case look.States[word] != "":
		c.symbols = append(c.symbols, symbolOr(look.States[word], "")...)
	case directed:
		c.directions = append(c.directions, d)
	case value.IsZero(), word == "none":
	case byDefault && symbolCalled(word) != "":
		c.symbols = append(c.symbols, symbolOr(symbolCalled(word), "")...)
	default:
		c.texts = append(c.texts, spell(value, c.letters))
	}
}

// spell writes one number or word.
func spell(value puzzle.Value, letters bool) string {
	n, isNumber := value.Number()
	switch {
	case !isNumber:
		return value.Word()
	case letters && n >= 1 && n <= 26:
		return string(rune('A' + n - 1))
	case letters && n > 26 && n <= 52:
		return string(rune('a' + n - 27))
	}
	return strconv.Itoa(n)
}
