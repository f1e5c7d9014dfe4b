package text

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// readRegions takes neighbours with the same label for one region. A full stop is in none.
func (r *reader) readRegions() error {
	p := r.Puzzle
	lines := r.sections[keyRegions]
	if r.hasOnlyRegions() {
		lines = r.grid
	}
	if len(lines) == 0 {
		if r.layout.Regions == "rooms" && lines == nil && r.sections[keySize] == nil && r.sections[keyWalls] == nil && p.Width > 0 {
			return errors.New(`it has no regions; give their labels under a line "regions:", or that line alone if the board is one region`)
		}
		return puzzle.CheckSize(p.Width, p.Height)
	}
	// Characters that were lost in decoding would all look like one label.
	isLabel := func(entry string) bool { return entry != "" && !strings.ContainsRune(entry, unicode.ReplacementChar) }
	t, err := tableReader{isLabel, "a region's label", r.fits(frame{})}.read(lines)
	if err == nil && r.hasOnlyRegions() && p.Width == 0 {
		err = cmp.Or(r.doubtSpaces(t), doubtOuterRows(t, lines, isLabel))
	}
	if err != nil {
		return err
	}
	p.Width, p.Height = len(t[0]), len(t)
	labels, g := slices.Concat(t...), board.NewGrid(p.Width, p.Height)
	p.Regions = slices.DeleteFunc(document.Regions(g, func(a, b int) bool { return labels[a] == labels[b] }),
		func(region []puzzle.Cell) bool { return labels[g.IndexOf(region[0])] == "." })
	return nil
}

func (r *reader) readWalls() (err error) {
	r.Puzzle.Walls, err = readPlaces(r.sections[keyWalls], false, "a side such as r1c1-r1c2")
	return err
}

func (r *reader) readHoles() error {
	places, err := readPlaces(r.sections[keyHoles], true, "a cell such as r1c1")
	for _, place := range places {
		r.Puzzle.Holes = append(r.Puzzle.Holes, place.From)
	}
	return err
}

func readPlaces(lines []line, areCells bool, expected string) (places []puzzle.Place, err error) {
	for _, l := range lines {
		for _, word := range words(l.text) {
			place, err := puzzle.ParsePlace(word)
			if err != nil || place.IsCell() != areCells {
				return nil, fmt.Errorf("line %d: %s is not %s", l.number, spelling.Quote(word), expected)
			}
			places = append(places, place)
		}
	}
	return places, nil
}

// readListedClues reads lines such as "cage r1c1 r1c2 = 7".
func (r *reader) readListedClues() error {
	for _, l := range r.sections[keyClues] {
		head, value, _ := strings.Cut(l.text, "=")
		fields := words(head)
		if len(fields) == 0 {
			return fmt.Errorf("line %d: expected a kind of clue, its cells, and any value after =", l.number)
		}
		clue := puzzle.Clue{Kind: fields[0], Value: readJSONValue(strings.TrimRight(value, " \t,;"))}
		for _, field := range fields[1:] {
			place, err := puzzle.ParsePlace(field)
			if err != nil {
				return fmt.Errorf("line %d: %w", l.number, err)
			}
			if clue.At = append(clue.At, place.From); !place.IsCell() {
				clue.At = append(clue.At, place.To)
			}
		}
		r.Puzzle.Clues = append(r.Puzzle.Clues, clue)
	}
	return nil
}

func (r *reader) readMarks() (err error) {
	if r.Marks.Lines, err = readDrawn(r.sections[keyLines]); err != nil {
		return err
	}
	if r.Marks.Borders, err = readDrawn(r.sections[keyBorders]); err != nil {
		return err
	}
	if r.Marks.Cells, err = r.readCells(r.sections[keyCells], r.layout.Cells); err != nil {
		return err
	}
	var names []string
	for _, kind := range r.layout.Layers {
		names = append(names, kind.Name)
	}
	for _, section := range r.layers {
		i := spelling.Index(section.name, names)
		if i < 0 {
			return errors.New(spelling.Unknown("layer", section.name, names))
		}
		marks, err := r.readCells(section.lines, r.layout.Layers[i].States)
		if err != nil {
			return err
		}
		r.Marks.Layers = append(r.Marks.Layers, puzzle.NamedLayer{Name: names[i], Marks: marks})
	}
	return nil
}

// readCells reads a grid of one layer's marks.
func (r *reader) readCells(lines []line, states []string) (marks puzzle.Layer, err error) {
	if len(lines) == 0 {
		return nil, nil
	}
	understands := func(entry string) bool {
		_, ok := readMark(states, entry)
		return ok
	}
	t, err := tableReader{understands, "a state or number of this genre", r.fits(frame{})}.read(lines)
	for i, row := range t {
		for j, entry := range row {
			if value, _ := readMark(states, entry); !value.IsZero() {
				marks = append(marks, puzzle.Mark{Place: puzzle.At(puzzle.Cell{Row: i + 1, Col: j + 1}), Value: value})
			}
		}
	}
	return marks, err
}

// readDrawn reads places such as r1c1-r1c2, each drawn once unless a count follows after =.
func readDrawn(lines []line) (layer puzzle.Layer, err error) {
	for _, l := range lines {
		for _, word := range words(l.text) {
			name, count, hasCount := strings.Cut(word, "=")
			mark := puzzle.Mark{Value: puzzle.Number(1)}
			if mark.Place, err = puzzle.ParsePlace(name); err != nil {
				return nil, fmt.Errorf("line %d: %w", l.number, err)
			}
			if hasCount {
				mark.Value = readJSONValue("[" + strings.ReplaceAll(count, "/", ",") + "]")
			}
			layer = append(layer, mark)
		}
	}
	return layer, nil
}
