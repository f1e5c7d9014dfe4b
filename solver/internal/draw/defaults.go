package draw

import (
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// symbolOr reads the symbol that a layout names, or else the default.
func symbolOr(named, usual string) symbol {
	if named == "" {
		named = usual
	}
	parsed, _ := parseSymbol(named) // CheckSymbols has passed the layout
	return parsed
}

// symbolCalled returns the symbol that a word suggests by itself, or "".
func symbolCalled(word string) string {
	switch c := colourNamed(word); {
	case word == "shaded":
		return "fill black"
	case word == "x":
		return "cross"
	case c == black, c == white:
		return "circle " + word
	case c != 0:
		return "fill " + word
	case isShape(word):
		return word
	}
	return ""
}

// initial returns a label modifier with the first letter of a name.
func initial(name string) string {
	for _, r := range strings.TrimSpace(name) {
		return " label:" + strings.ToUpper(string(r))
	}
	return ""
}

func defaultForState(state string) string {
	switch d, directed := directionNamed(state); {
	case state == "unshaded", state == "empty", state == "loop":
		return "dot"
	case state == "both":
		return "checker"
	case directed && d > board.Left:
		return "wedge " + state
	case directed:
		return "arrow " + state
	case symbolCalled(state) != "":
		return symbolCalled(state)
	}
	return "text" + initial(state)
}

func defaultForClue(kind *board.ClueKind, holds content) string {
	switch site := kind.At; {
	case kind.Blocks:
		return "fill black"
	case site == board.OnArea:
		return "cage"
	case site == board.OnCells:
		return "fill grey"
	case site == board.OnPath:
		return "line grey" + initial(kind.Kind)
	case len(holds.directions) > 0 && len(holds.texts) > 0:
		return "arrow-number"
	case len(holds.directions) > 0:
		return "arrow"
	case len(holds.symbols) > 0:
		return "text"
	case site == board.OnSide, site == board.OnCorner, site == board.OnPoint:
		return "circle white"
	case site == board.InRoom && kind.Value != nil:
		return "text corner"
	case len(holds.texts) > 0 && (kind.Value == nil || !kind.Value.Optional):
		return "text"
	case symbolCalled(kind.Kind) != "":
		return symbolCalled(kind.Kind)
	case kind.Value != nil:
		return "circle"
	}
	return "circle" + initial(kind.Kind)
}

func gridStyle(layout *board.Layout) string {
	switch {
	case layout.Look.Grid != "":
		return layout.Look.Grid
	case layout.Borders == "all":
		return "dots"
	case layout.Borders != "":
		return "dashed"
	case layout.Lines == "diagonals":
		return "points"
	}
	return "solid"
}
