package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

type writer struct {
	*board.Board
	out strings.Builder
}

// Write writes a puzzle and its marks so that Read needs nothing more.
func Write(b *board.Board, marks puzzle.Marks) (string, error) {
	w, p := &writer{Board: b}, b.Puzzle
	w.field(keyGenre, p.Genre+p.Definition)
	w.field(keySize, strconv.Itoa(p.Width)+"x"+strconv.Itoa(p.Height))
	w.field(keyTitle, quoteIfNeeded(p.Title))
	w.field(keyAuthor, quoteIfNeeded(p.Author))
	var options []string
	for _, id := range b.Layout.OptionIDs() {
		if value, set := p.Options[id]; set {
			options = append(options, strings.TrimSuffix(id+"="+value.String(), "=true"))
		}
	}
	w.field(keyOptions, strings.Join(options, " "))
	listed := w.writeGrid()
	w.writeRegions()
	w.section(keyWalls, spellPlaces(p.Walls))
	w.section(keyHoles, spellPlaces(p.Holes))
	w.section(keyClues, listed)
	w.writeCells(keys[keyCells], marks.Cells)
	for _, layer := range marks.Layers {
		w.writeCells(layerKey+layer.Name, layer.Marks)
	}
	w.section(keyLines, spellDrawn(marks.Lines))
	w.section(keyBorders, spellDrawn(marks.Borders))
	return w.out.String(), nil
}

func quoteIfNeeded(text string) string {
	if quoted := jsontree.Text(text); len(quoted) != len(text)+2 || strings.Trim(text, " ,;") != text {
		return quoted
	}
	return text
}

func (w *writer) field(key int, text string) {
	if text != "" {
		w.out.WriteString(keys[key] + ": " + text + "\n")
	}
}

func (w *writer) section(key int, lines []string) {
	if len(lines) > 0 {
		w.out.WriteString(keys[key] + ":\n" + strings.Join(lines, "\n") + "\n")
	}
}

// writeGrid returns a line for each clue that the grid cannot hold.
func (w *writer) writeGrid() (listed []string) {
	inside, outside := newLexicon(w.Layout, board.InCell, board.InRoom, board.OnArea), newLexicon(w.Layout, board.Outside)
	f := frameOf(outside)
	t := newTable(w.Width+f.left+f.right, w.Height+f.top+f.bottom)
	for _, clue := range w.Clues {
		x, text := inside, ""
		if clue.Type.At == board.Outside {
			x = outside
		}
		if len(clue.At) == 1 {
			text = x.spell(clue.Clue)
		}
		if text == "" {
			listed = append(listed, spellListed(clue.Clue))
			continue
		}
		entry := &t[clue.At[0].Row-1+f.top][clue.At[0].Col-1+f.left]
		*entry = strings.TrimPrefix(*entry+"+"+text, "+")
	}
	if len(inside.kinds)+len(outside.kinds) > 0 {
		t.write(&w.out)
	}
	return listed
}

func spellListed(clue puzzle.Clue) string {
	text := clue.Kind
	for _, cell := range clue.At {
		text += " " + cell.String()
	}
	if !clue.Value.IsZero() {
		text += " = " + jsontree.Text(clue.Value)
	}
	return text
}

func (w *writer) writeRegions() {
	if len(w.Puzzle.Regions) == 0 {
		return
	}
	t := newTable(w.Width, w.Height)
	for room, cells := range w.Puzzle.Regions {
		for _, cell := range cells {
			t[cell.Row-1][cell.Col-1] = strconv.FormatInt(int64(room+1), 36)
		}
	}
	w.out.WriteString(keys[keyRegions] + ":\n")
	t.write(&w.out)
}

func (w *writer) writeCells(key string, marks puzzle.Layer) {
	if len(marks) == 0 {
		return
	}
	t := newTable(w.Width, w.Height)
	for _, mark := range marks {
		t[mark.Place.From.Row-1][mark.Place.From.Col-1] = spellMark(mark.Value)
	}
	w.out.WriteString(key + ":\n")
	t.write(&w.out)
}

func spellPlaces[Place fmt.Stringer](places []Place) (lines []string) {
	const toALine = 8
	for some := range slices.Chunk(places, toALine) {
		names := make([]string, len(some))
		for i, place := range some {
			names[i] = place.String()
		}
		lines = append(lines, strings.Join(names, " "))
	}
	return lines
}

// spellDrawn gives a line to each row of the board.
func spellDrawn(marks puzzle.Layer) (lines []string) {
	for i, mark := range marks {
		word := strings.TrimSuffix(mark.Place.String()+"="+spellValue(mark.Value), "=1")
		if i > 0 && marks[i-1].Place.From.Row == mark.Place.From.Row {
			lines[len(lines)-1] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
