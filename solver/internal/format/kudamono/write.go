package kudamono

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

const player = "https://pedros.works/paper-puzzle-player?"

// Write writes as much of a puzzle and its marks as a link in the new form can hold.
func Write(b *board.Board, marks puzzle.Marks) (string, error) {
	return write(b, marks, geometry{b.Width, b.Height, false}, "W="+strconv.Itoa(b.Width)+"x"+strconv.Itoa(b.Height))
}

// WriteOld is Write for the old form.
func WriteOld(b *board.Board, marks puzzle.Marks) (string, error) {
	return write(b, marks, geometry{b.Width, b.Height, true}, "W="+strconv.Itoa(b.Width-1)+"&H="+strconv.Itoa(b.Height-1))
}

func write(b *board.Board, marks puzzle.Marks, g geometry, size string) (string, error) {
	p := b.Puzzle
	if p.Genre == "" {
		return "", puzzle.Unsupported.Errorf("Kudamono cannot hold a genre that is defined in place")
	}
	m, err := mappingOf(p.Genre)
	if err != nil {
		return "", err
	}
	text := player + size
	add := func(key, value string) {
		if value != "" {
			text += "&" + key + "=" + value
		}
	}
	for _, layer := range symbolLayers {
		add(layer, spellSymbols(g.places(layer), symbolsIn(layer, m.Signs, b, marks)))
	}
	add(wallLayer, spellWalls(g, wallsOf(b, m.wallClue())))
	// A title that speaks of rules would stop the link from being read.
	if d := (document.Document{Puzzle: p}); d.PassOverTitle(p.Title, document.Request{}) == nil {
		add("T", link.Escape(p.Title))
	}
	add("A", link.Escape(p.Author))
	add("G", m.Genre)
	add("V", m.Variant)
	return text, nil
}

func symbolsIn(layer string, known []sign, b *board.Board, marks puzzle.Marks) map[puzzle.Place]string {
	symbols := map[puzzle.Place]string{}
	place := func(kind string, at puzzle.Place, value puzzle.Value) {
		_, isNumber := value.Number()
		found := slices.IndexFunc(known, func(s sign) bool {
			if kind == "" {
				return s.Clue == "" && s.Mark == value.Word()
			}
			return s.Clue == kind && (s.Symbol == anyNumber && isNumber || s.Symbol != anyNumber && s.Value.Equal(value))
		})
		switch {
		case found < 0 || known[found].Layer != layer:
		case isNumber:
			symbols[at] = "(" + value.String() + ")"
		default:
			symbols[at] = known[found].Symbol
		}
	}
	for _, clue := range b.Clues {
		// A black cell is a region of its own there, so a room's number moves off it.
		open := slices.IndexFunc(clue.Cells, func(cell int) bool { return !b.Blocked(cell) })
		if clue.Type.At == board.InRoom && b.Blocked(clue.Cell) && open >= 0 {
			place(clue.Kind, puzzle.At(b.Name(clue.Cells[open])), clue.Value)
		} else if len(clue.At) > 0 {
			place(clue.Kind, puzzle.Between(clue.At[0], clue.At[len(clue.At)-1]), clue.Value)
		}
	}
	for _, mark := range marks.Cells {
		place("", mark.Place, mark.Value)
	}
	return symbols
}

func spellSymbols(places []puzzle.Place, symbols map[puzzle.Place]string) string {
	var text strings.Builder
	last := 0
	for position, at := range places {
		if symbol := symbols[at]; symbol != "" {
			text.WriteString(symbol + strconv.Itoa(position-last))
			last = position
		}
	}
	return text.String()
}

// wallsOf leaves out the walls of black cells, which part regions in any case.
func wallsOf(b *board.Board, wallClue string) map[puzzle.Place]bool {
	walls := map[puzzle.Place]bool{}
	for _, clue := range b.Clues {
		if clue.Kind == wallClue {
			walls[puzzle.Between(clue.At[0], clue.At[1])] = true
		}
	}
	if len(b.Puzzle.Regions)+len(b.Puzzle.Walls) == 0 {
		return walls
	}
	for cell := range b.Size {
		for _, d := range board.Sides {
			if next := b.Next(cell, d); next > cell && b.Walled(cell, d) && !b.Blocked(cell) && !b.Blocked(next) {
				walls[puzzle.Between(b.Name(cell), b.Name(next))] = true
			}
		}
	}
	return walls
}

// spellWalls strikes the walls out as it goes.
func spellWalls(g geometry, left map[puzzle.Place]bool) string {
	var text strings.Builder
	last := 0
	for position, corner := range g.corners() {
		for path := takeWalk(corner, left); path != ""; path = takeWalk(corner, left) {
			text.WriteString(strconv.Itoa(position-last) + path)
			last = position
		}
	}
	return text.String()
}

// takeWalk follows walls from a corner for as long as it can, and strikes them out.
func takeWalk(at puzzle.Cell, left map[puzzle.Place]bool) string {
	var path []byte
	for step := 0; step < len(steps); step++ {
		if to, side := walk(at, board.Sides[step]); left[side] {
			left[side], at, path, step = false, to, append(path, steps[step]), -1
		}
	}
	return string(path)
}
