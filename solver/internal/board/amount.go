package board

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
)

// Amount is a number in a definition that may depend on the puzzle. It is written as a number, or as a
// measure or an option's id with an optional factor and offset: 4, "size", "size-2", "4*cells", "stars".
type Amount struct {
	Name   string
	Offset int
	Given  bool
}

// measures are the names that an Amount may use beside options: "size" is the longer side, "width+height" both,
// "cells" leaves out holes, and "room" is the cells of the largest region.
var measures = []string{"width", "height", "size", "width+height", "cells", "room"}

// Fixed returns an amount that is the same in every puzzle.
func Fixed(n int) Amount { return Amount{Offset: n, Given: true} }

// DecodeJSON reads the amount.
func (a *Amount) DecodeJSON(node jsontree.Node) error {
	if n, ok := node.Int(); ok {
		*a = Fixed(n)
		return nil
	}
	if node.Kind != jsontree.String || node.Text == "" {
		return jsontree.Mismatch(`a whole number or a name such as "size"`, node)
	}
	*a = Amount{Name: node.Text, Given: true}
	if sign := strings.LastIndexAny(node.Text, "+-"); sign > 0 {
		if offset, err := strconv.ParseInt(node.Text[sign:], 10, 16); err == nil {
			a.Name, a.Offset = node.Text[:sign], int(offset)
		}
	}
	return nil
}

// MarshalJSON writes the amount as it is read.
func (a Amount) MarshalJSON() ([]byte, error) {
	if a.Name == "" {
		return []byte(a.String()), nil
	}
	return jsontree.AppendString(nil, a.String()), nil
}

func (a Amount) String() string {
	switch {
	case a.Name != "" && a.Offset == 0:
		return a.Name
	case a.Name != "" && a.Offset > 0:
		return a.Name + "+" + strconv.Itoa(a.Offset)
	default:
		return a.Name + strconv.Itoa(a.Offset)
	}
}

// CheckAmount refuses an amount that names neither a measure nor one of the layout's options.
func (l *Layout) CheckAmount(a Amount) error {
	_, name := a.factored()
	if valid := slices.Concat(measures, l.OptionIDs()); a.Name != "" && !slices.Contains(valid, name) {
		return errors.New(spelling.Unknown("amount", name, valid))
	}
	return nil
}

// factored splits "4*cells" into 4 and "cells". A factor is one digit.
func (a Amount) factored() (factor int, name string) {
	if len(a.Name) > 2 && a.Name[0] >= '2' && a.Name[0] <= '9' && a.Name[1] == '*' {
		return int(a.Name[0] - '0'), a.Name[2:]
	}
	return 1, a.Name
}

// Amount returns an amount's value on this board.
func (b *Board) Amount(a Amount) int {
	base := 0
	factor, name := a.factored()
	switch name {
	case "":
	case "width":
		base = b.Width
	case "height":
		base = b.Height
	case "size":
		base = max(b.Width, b.Height)
	case "width+height":
		base = b.Width + b.Height
	case "cells":
		base = b.CellCount()
	case "room":
		base = b.largestRoom
	default:
		base, _ = b.Option(name).Number()
	}
	return factor*base + a.Offset
}

// AmountOr returns an amount's value on this board, or the fallback where the definition leaves it out.
//
//go:noinline
func (b *Board) AmountOr(a Amount, fallback int) int {
	if !a.Given {
		return fallback
	}
	return b.Amount(a)
}
