package sudokupad

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// item is a constraint or a drawing of f-puzzles.
type item struct {
	Cell       string         `json:"cell,omitempty"`
	Cells      []string       `json:"cells,omitempty"`
	CloneCells []string       `json:"cloneCells,omitempty"`
	Lines      [][]string     `json:"lines,omitempty"`
	Direction  string         `json:"direction,omitempty"`
	Value      string         `json:"value,omitempty"`
	Values     []puzzle.Value `json:"values,omitempty"`
	// Labelled says that a whisper shows its gap, even if that is a usual one.
	Labelled bool    `json:"labelled,omitempty"`
	Fill     string  `json:"baseC,omitempty"`
	Outline  string  `json:"outlineC,omitempty"`
	Font     string  `json:"fontC,omitempty"`
	Width    float64 `json:"width,omitempty"`
	Height   float64 `json:"height,omitempty"`
	Size     float64 `json:"size,omitempty"`
	Angle    float64 `json:"angle,omitempty"`
	Script   string  `json:"fromConstraint,omitempty"`
}

type gridCell struct {
	Value   puzzle.Value `json:"value,omitzero"`
	Given   bool         `json:"given,omitempty"`
	Allowed puzzle.Value `json:"givenPencilMarks,omitzero"`
	Noted   puzzle.Value `json:"centerPencilMarks,omitzero"`
	// Region is a number, or null in a cell that has none.
	Region *puzzle.Value `json:"region,omitempty"`
}

// writer gathers the items under each key.
type writer struct {
	*board.Board
	keys  []string
	lists [][]byte
}

func (w *writer) put(key string, value any) {
	if at := slices.Index(w.keys, key); at >= 0 {
		w.lists[at] = jsontree.Append(append(w.lists[at], ','), value)
	} else {
		w.keys, w.lists = append(w.keys, key), append(w.lists, jsontree.Append([]byte{'['}, value))
	}
}

// WriteFPuzzlesLink writes a link to f-puzzles. Rules are the sentences that a player is shown.
func WriteFPuzzlesLink(b *board.Board, marks puzzle.Marks, rules string) (string, error) {
	json, err := WriteJSON(b, marks, rules)
	return "https://www.f-puzzles.com/?load=" + link.PackLZ(json), err
}

// WriteLink writes a link to SudokuPad. It holds the JSON of f-puzzles, since SudokuPad's own would name no rule.
func WriteLink(b *board.Board, marks puzzle.Marks, rules string) (string, error) {
	json, err := WriteJSON(b, marks, rules)
	return "https://sudokupad.app/fpuzzles" + link.Escape(link.PackLZ(json)), err
}

// WriteJSON writes the JSON of f-puzzles.
func WriteJSON(b *board.Board, marks puzzle.Marks, rules string) (string, error) {
	if err := checkIsSudoku(b); err != nil {
		return "", err
	}
	w := writer{Board: b}
	legend, err := w.putOwnClues()
	if err != nil {
		return "", err
	}
	if !b.IsWhole() || b.HasLooseWalls() {
		return "", errors.New("f-puzzles and SudokuPad cannot hold holes or loose walls; json and share hold any puzzle")
	}
	out := jsontree.Append(nil, struct {
		Size   int          `json:"size"`
		Title  string       `json:"title,omitempty"`
		Author string       `json:"author,omitempty"`
		Rules  string       `json:"ruleset"`
		Grid   [][]gridCell `json:"grid"`
	}{b.Width, b.Puzzle.Title, b.Puzzle.Author, rules + legend, gridOf(b, marks)})
	out = out[:len(out)-1]
	for _, option := range vocabulary().Options {
		if key, isNegative := strings.CutPrefix(option.Keys[0], "-"); b.Option(option.Name).Bool() && isNegative {
			w.put("negative", key)
		} else if b.Option(option.Name).Bool() {
			out = append(jsontree.AppendKey(out, key), "true"...)
		}
	}
	for i := range b.Clues {
		if k := kindNamed(b.Clues[i].Kind); k != nil && k.Keys != nil {
			w.putClue(k, &b.Clues[i])
		}
	}
	for i, key := range w.keys {
		out = append(append(jsontree.AppendKey(out, key), w.lists[i]...), ']')
	}
	return string(append(out, '}')), nil
}

func gridOf(b *board.Board, marks puzzle.Marks) (rows [][]gridCell) {
	cells := make([]gridCell, b.Size)
	for _, mark := range marks.Cells {
		if cell := &cells[b.IndexOf(mark.Place.From)]; mark.Value.IsList() {
			cell.Noted = mark.Value
		} else {
			cell.Value = mark.Value
		}
	}
	for _, clue := range b.CluesOf("candidates") {
		// SudokuPad shows only the pencil marks of a player.
		if cells[clue.Cell].Allowed = clue.Value; cells[clue.Cell].Noted.IsZero() {
			cells[clue.Cell].Noted = clue.Value
		}
	}
	for _, clue := range b.CluesOf("number") {
		if clue.Number != board.None {
			cells[clue.Cell].Value, cells[clue.Cell].Given = clue.Value, true
		}
	}
	for cell, room := range b.RoomOf {
		if row, col := b.RowCol(cell); room != usualBox(b.Width, row, col) {
			if cells[cell].Region = new(puzzle.Value); room != board.None {
				*cells[cell].Region = puzzle.Number(room)
			}
		}
	}
	for row := range b.Height {
		rows = append(rows, cells[row*b.Width:][:b.Width])
	}
	return rows
}

func cellNames(cells []puzzle.Cell) (names []string) {
	for _, cell := range cells {
		names = append(names, strings.ToUpper(cell.String()))
	}
	return names
}

func (w *writer) putClue(k *kind, clue *board.Clue) {
	names := cellNames(clue.At)
	it := item{Cells: names}
	if !clue.Value.IsZero() {
		it.Value = strings.Trim(strings.ReplaceAll(clue.Value.String(), `","`, "+"), `["]`)
	}
	switch site := clue.Type.At; {
	case k.Keys[0] == "arrow":
		pill := min(max(clue.Number, 1), len(names))
		it = item{Cells: names[:pill], Lines: [][]string{append([]string{names[nearestToShaft(clue.At, pill)]}, names[pill:]...)}}
	case site == board.OnPath:
		it.Cells, it.Lines = nil, [][]string{names}
	case site == board.Outside, site == board.InCell && k.Script == "":
		it.Cells, it.Cell = nil, names[0]
	}
	switch k.Name {
	case "x", "v":
		it.Value = strings.ToUpper(k.Name)
	case "whisper":
		it.Labelled, it.Value = it.Value != "", cmp.Or(it.Value, strconv.Itoa(germanGap(w.Width)))
	case "dutch-whisper":
		it.Value = strconv.Itoa(germanGap(w.Width) - 1)
	case "clone":
		it.Cells, it.CloneCells = names[:len(names)/2], names[len(names)/2:]
	case "quadruple":
		it = item{Values: clue.Value.Items()}
		for _, cell := range clue.Cells {
			it.Cells = append(it.Cells, strings.ToUpper(w.Name(cell).String()))
		}
	case "little-killer":
		direction, _, sum := clue.Arrow()
		vertical, horizontal, _ := strings.Cut(strings.ToUpper(direction.String()), "-")
		it.Direction, it.Value = vertical[:1]+horizontal[:1], strconv.Itoa(sum)
		rows, cols := direction.Step()
		for at := (puzzle.Cell{Row: clue.At[0].Row + rows, Col: clue.At[0].Col + cols}); w.IndexOf(at) != board.None; at.Row, at.Col = at.Row+rows, at.Col+cols {
			it.Cells = append(it.Cells, strings.ToUpper(at.String()))
		}
	}
	if w.put(k.Keys[0], it); k.Script != "" {
		w.putPicture(k, clue, it)
	}
}

// nearestToShaft returns the cell of a pill from which its arrow leaves.
func nearestToShaft(cells []puzzle.Cell, pill int) (nearest int) {
	points := centres(cells...)
	gap := func(i int) float64 {
		shaft := points[min(pill, len(points)-1)]
		return math.Abs(points[i].row-shaft.row) + math.Abs(points[i].col-shaft.col)
	}
	for i := range pill {
		if gap(i) < gap(nearest) {
			nearest = i
		}
	}
	return nearest
}

// putPicture draws a clue that the editors do not, as its user script would.
func (w *writer) putPicture(k *kind, clue *board.Clue, it item) {
	names, colour := cellNames(clue.At), "#"+k.Colour
	label := item{Cells: names[:1], Value: it.Value, Font: "#" + black, Size: 0.7, Script: k.Script}
	switch clue.Type.At {
	case board.OnPath:
		w.put("line", item{Lines: it.Lines, Outline: colour, Width: 0.25, Script: k.Script})
		for _, end := range []string{names[0], names[len(names)-1]}[:k.Ends] {
			key, mark := "circle", item{Cells: []string{end}, Fill: "#" + white, Outline: colour, Font: label.Font, Width: 0.8, Height: 0.8, Script: k.Script}
			if k.Name == "lockout" {
				key, mark.Width, mark.Height, mark.Angle = "rectangle", 0.55, 0.55, 45
			} else if k.Ends == 1 {
				mark.Fill = colour
			}
			w.put(key, mark)
		}
		if label.Size = 0.3; !clue.Value.IsZero() {
			w.put("text", label)
		}
	case board.InCell:
		w.put("cage", item{Cells: names, Outline: colour, Font: label.Font, Script: k.Script})
	case board.OnSide:
		toward, _ := board.Heading(clue.At[0], clue.At[1])
		label.Cells, label.Value, label.Angle = names, ">", float64((int(toward)+3)%4*90)
		w.put("text", label)
	default:
		w.put("text", label)
		if label.Value, label.Size = "◯", 1.2; k.Name == "skyscraper" {
			label.Value = "▯"
		}
		w.put("text", label)
	}
}
