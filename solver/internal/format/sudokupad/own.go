package sudokupad

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// checkIsSudoku lets a definition pass if it only adds clues and rules to Sudoku.
func checkIsSudoku(b *board.Board) error {
	if b.Puzzle.Genre == genre {
		return nil
	}
	definition, _ := jsontree.Parse(b.Puzzle.Definition)
	if spelling.Fold(definition.Get("extends").Text) != genre {
		return fmt.Errorf("f-puzzles and SudokuPad hold only Sudoku, not %s", cmp.Or(b.Puzzle.Genre, "a genre defined in place"))
	}
	l := b.Layout
	redefines := func(own jsontree.Node) bool { return kindNamed(own.Get("kind").Text) != nil }
	if isSet(definition.Get("without")) || slices.ContainsFunc(definition.Get("clues").Items, redefines) || b.Width != b.Height ||
		b.Amount(l.Numbers.From) != 1 || b.Amount(l.Numbers.To) != b.Width || len(l.Cells)+len(l.Layers)+len(l.Lines)+len(l.Borders) > 0 {
		return errors.New("f-puzzles and SudokuPad hold only a Sudoku that keeps its usual rules, clues and digits; json and share hold any puzzle")
	}
	return nil
}

func isOwn(kind string) bool { return kind != "number" && kindNamed(kind) == nil }

// WithoutOwnClues returns a Sudoku's board with only the clues and options that the editors can name.
func WithoutOwnClues(b *board.Board) (*board.Board, error) {
	p := b.Puzzle.WithClues(slices.DeleteFunc(slices.Clone(b.Puzzle.Clues), func(clue puzzle.Clue) bool { return isOwn(clue.Kind) }))
	p.Options = map[string]puzzle.Value{}
	for _, option := range vocabulary().Options {
		p.Options[option.Name] = b.Option(option.Name)
	}
	layout := *b.Layout
	layout.Clues = slices.DeleteFunc(slices.Clone(layout.Clues), func(kind board.ClueKind) bool { return isOwn(kind.Kind) })
	layout.Options = slices.DeleteFunc(slices.Clone(layout.Options), func(option board.Option) bool { return p.Options[option.ID].IsZero() })
	return board.New(&layout, p)
}

// putOwnClues draws the clues that a definition adds. It returns the lines that tell a player which is which,
// and what the definition's own options are set to.
func (w *writer) putOwnClues() (legend string, err error) {
	colours, drawn := vocabulary().Colours, 0
	for _, kind := range w.Layout.Clues {
		clues := w.CluesOf(board.Kind(kind.Kind))
		if !isOwn(kind.Kind) || len(clues) == 0 {
			continue
		}
		name, colour := cmp.Or(kind.Name, kind.Kind), colours[drawn%(len(colours)-2)]
		if lists(kind.Draw, "none") || lists(kind.Draw, "silent") && kind.Value != nil {
			return "", fmt.Errorf("a drawing cannot show all that the clue %s says; json and share hold any puzzle", spelling.Quote(name))
		}
		for _, named := range colours {
			if lists(kind.Draw, named.Name) {
				colour = named
			}
		}
		drawn++
		if kind.At != board.Nowhere {
			legend += "\nEach " + name + " is drawn in " + colour.Name + "."
		}
		for _, clue := range clues {
			if kind.At == board.Nowhere {
				legend += "\n" + name + ": " + clue.Value.String()
			} else {
				w.putOwnClue(clue, colour.Code)
			}
		}
	}
	for _, option := range w.Layout.Options {
		if value := w.Option(option.ID); !value.IsBool() {
			legend += "\n" + option.ID + ": " + value.String()
		}
	}
	return legend, nil
}

func (w *writer) putOwnClue(clue *board.Clue, colour string) {
	symbol, site, names := clue.Type.Draw, clue.Type.At, cellNames(clue.At)
	_, label, _ := strings.Cut(symbol, "label:")
	label, _, _ = strings.Cut(label, " ")
	if !clue.Value.IsZero() {
		label += strings.NewReplacer(`"`, "", "[", "", "]", "", ",", " ").Replace(clue.Value.String())
	}
	if site == board.InRoom || site == board.OnCorner {
		names = nil
		for _, cell := range clue.Cells {
			names = append(names, strings.ToUpper(w.Name(cell).String()))
		}
	}
	mark := item{Cells: names, Value: label, Fill: "#" + white, Outline: colour, Font: "#" + black, Width: 0.8, Height: 0.8}
	isOneOf := func(figures string) bool {
		return slices.ContainsFunc(strings.Fields(symbol), func(word string) bool { return lists(figures, word) })
	}
	isSpread := site == board.OnCells || site == board.OnArea || site == board.InRoom
	switch {
	case site == board.OnPath || isSpread && isOneOf("line thermometer sum-arrow between lockout"):
		w.put("line", item{Lines: [][]string{names}, Outline: colour, Width: 0.25})
		if mark.Value = ""; isOneOf("thermometer sum-arrow between lockout") {
			mark.Cells = names[:1]
			w.put("circle", mark)
		}
		if isOneOf("between lockout") {
			mark.Cells = names[len(names)-1:]
			w.put("circle", mark)
		}
		if label != "" {
			w.put("text", item{Cells: names[:1], Value: label, Font: mark.Font, Size: 0.3})
		}
	case isSpread:
		w.put("cage", item{Cells: names, Value: label, Outline: colour, Font: mark.Font})
	default:
		if len(names) > 1 {
			mark.Width, mark.Height = 0.4, 0.4
		}
		if colour == "#"+black && label == "" {
			mark.Fill = colour
		} else if colour == "#"+white {
			mark.Outline = mark.Font
		}
		if site == board.OnSide && isOneOf("inequality") {
			toward, _ := board.Heading(clue.At[0], clue.At[1])
			mark.Value, mark.Angle = ">", float64((int(toward)+3)%4*90)
			if isOneOf("reversed") {
				mark.Value = "<"
			}
		}
		if isOneOf("square fill") {
			w.put("rectangle", mark)
		} else {
			w.put("circle", mark)
		}
	}
}
