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
// measure or an option's id with an optional offset: 4, "size", "size-2", "stars".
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
	if valid := slices.Concat(measures, l.OptionIDs()); a.Name != "" && !slices.Contains(valid, a.Name) {
		return errors.New(spelling.Unknown("amount", a.Name, valid))
	}
	return nil
}

// Amount returns an amount's value on this board.
func (b *Board) Amount(a Amount) int {
	base := 0
	switch a.Name {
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
		base, _ = b.Option(a.Name).Number()
	}
	return base + a.Offset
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
