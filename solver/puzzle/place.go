package puzzle

import (
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
)

// Cell is a row and a column, counted from 1. Row or column 0, and one past the last, lie outside the board.
type Cell struct{ Row, Col int }

// Before reports whether c comes earlier than other in reading order.
func (c Cell) Before(other Cell) bool {
	return c.Row < other.Row || c.Row == other.Row && c.Col < other.Col
}

// String writes the cell as r2c3.
func (c Cell) String() string { return string(c.appendTo(nil)) }

func (c Cell) appendTo(out []byte) []byte {
	return appendInt(append(appendInt(append(out, 'r'), c.Row), 'c'), c.Col)
}

// appendInt spares the call to strconv for the small numbers that fill every result.
func appendInt(out []byte, n int) []byte {
	switch {
	case n < 0 || n > 99:
		return strconv.AppendInt(out, int64(n), 10)
	case n > 9:
		return append(out, byte('0'+n/10), byte('0'+n%10))
	default:
		return append(out, byte('0'+n))
	}
}

// Place is one cell, where From and To are the same, or two neighbours with the earlier first.
type Place struct{ From, To Cell }

// At returns the place of one cell.
func At(cell Cell) Place { return Place{cell, cell} }

// Between returns the place of two neighbours, given in either order.
func Between(a, b Cell) Place {
	if b.Before(a) {
		return Place{b, a}
	}
	return Place{a, b}
}

// IsCell reports whether the place is a single cell.
func (p Place) IsCell() bool { return p.From == p.To }

// String writes the place as r2c3 or r2c3-r2c4.
func (p Place) String() string { return string(p.appendTo(nil)) }

func (p Place) appendTo(out []byte) []byte {
	out = p.From.appendTo(out)
	if p.IsCell() {
		return out
	}
	return p.To.appendTo(append(out, '-'))
}

// ParsePlace reads r2c3 or r2c3-r2c4, in any letter case and either order.
func ParsePlace(text string) (Place, error) {
	first, second, isPair := strings.Cut(text, "-")
	from, ok := parseCell(first)
	if ok && !isPair {
		return At(from), nil
	}
	if to, alsoOK := parseCell(second); ok && alsoOK && from != to {
		return Between(from, to), nil
	}
	return Place{}, BadInput.Errorf("%s is no place; write a cell as r2c3 and two neighbours as r2c3-r2c4", spelling.Quote(text))
}

func parseCell(text string) (Cell, bool) {
	rest, hasRow := strings.CutPrefix(strings.ToLower(strings.TrimSpace(text)), "r")
	rowText, colText, _ := strings.Cut(rest, "c")
	row, rowErr := strconv.ParseUint(rowText, 10, 24)
	col, colErr := strconv.ParseUint(colText, 10, 24)
	return Cell{int(row), int(col)}, hasRow && rowErr == nil && colErr == nil
}

// MarshalJSON writes the place as a string.
func (p Place) MarshalJSON() ([]byte, error) {
	return append(p.appendTo(append(make([]byte, 0, 16), '"')), '"'), nil
}

// UnmarshalJSON reads the place from a string.
func (p *Place) UnmarshalJSON(data []byte) error { return unmarshal(data, p.decode) }

func (p *Place) decode(node jsontree.Node) (err error) {
	if node.Kind != jsontree.String {
		return jsontree.Mismatch("a place such as r2c3", node)
	}
	*p, err = ParsePlace(node.Text)
	return err
}
