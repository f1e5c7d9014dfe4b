// Package non reads a Nonogram from a .non file: lines of a key and its value, and the clues under "rows" and "columns".
// It may import puzzle, and the package document beside it.
package non

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// The format tells readers to pass over any key that they do not know. These are known to hold no part of the puzzle.
var idleKeys = []string{"catalogue", "copyright", "license", "licence", "description", "comment", "maxrule", "saved"}

// cutKey returns the word that a line starts with, or "" for a line of clues.
func cutKey(line string) (key, value string) {
	line = strings.TrimSpace(line)
	value = strings.TrimLeftFunc(line, unicode.IsLetter)
	return strings.ToLower(line[:len(line)-len(value)]), strings.Trim(value, " \t:\"")
}

// Detect reports whether a text has the lines "rows" and "columns".
func Detect(text string) bool {
	var hasRows, hasColumns bool
	for line := range strings.Lines(text) {
		if len(line) < 20 {
			key, _ := cutKey(line)
			hasRows, hasColumns = hasRows || key == "rows", hasColumns || key == "columns"
		}
	}
	return hasRows && hasColumns
}

type reader struct {
	document.Document
	// clues holds the runs of each line under "rows" and "columns". A blank line has nil.
	clues map[string][][]puzzle.Value
	goal  string
}

// Read reads a file.
func Read(text string, request document.Request) (document.Document, error) {
	r := &reader{clues: map[string][][]puzzle.Value{}}
	r.Puzzle = &puzzle.Puzzle{Genre: "nonogram"}
	var err error
	if request.Genre != "" {
		// The file holds only clues, which suit any genre that lists runs.
		if r.Puzzle.Genre, _, err = request.Layout(request.Genre); r.Puzzle.Genre == "" {
			r.Puzzle.Definition = request.Genre
		}
	}
	if err == nil {
		err = r.readLines(text)
	}
	if err == nil {
		err = r.placeClues()
	}
	if err != nil {
		return r.Document, fmt.Errorf(".non file: %w", err)
	}
	r.readGoal()
	return r.Document, nil
}

func (r *reader) readLines(text string) (err error) {
	var seen []string
	section, number := "", 0
	for line := range strings.Lines(text) {
		if number++; number > puzzle.MaxClues {
			return puzzle.TooLarge.Errorf("it has more than the limit of %d lines", puzzle.MaxClues)
		}
		switch key, value := cutKey(line); {
		case strings.HasPrefix(value, "#") && key == "":
		case slices.Contains(idleKeys, key):
			section = ""
		case slices.Contains(seen, key) || strings.HasPrefix(line, "===="):
			err = errors.New("a second puzzle starts; give one at a time")
		case key != "":
			section, seen = key, append(seen, key)
			err = r.readKey(key, value)
		case section == "rows" || section == "columns":
			err = r.readRuns(section, value)
		case section == "goal":
			r.goal += value
		case value != "":
			err = fmt.Errorf(`%s is under neither "rows" nor "columns"`, spelling.Quote(value))
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return nil
}

func (r *reader) readKey(key, value string) error {
	switch key {
	case "title":
		r.Puzzle.Title = value
	case "by", "author":
		r.Puzzle.Author = value
	case "goal":
		r.goal = value
	case "width", "columns":
		return readSide(&r.Puzzle.Width, value)
	case "height", "rows":
		return readSide(&r.Puzzle.Height, value)
	case "color", "colour":
		return errColours()
	default:
		return errors.New(spelling.Unknown("key", key, append([]string{"width", "height", "rows", "columns", "goal", "title", "by"}, idleKeys...)))
	}
	return nil
}

func errColours() error {
	return puzzle.Unsupported.Errorf("a Nonogram in several colours is not solved")
}

func readSide(side *int, value string) error {
	if value == "" {
		return nil
	}
	n, err := strconv.ParseUint(value, 10, 31)
	if err != nil || *side != 0 && *side != int(n) {
		return fmt.Errorf("expected one count of lines, found %s", spelling.Quote(value))
	}
	*side = int(n)
	return nil
}

func (r *reader) readRuns(section, text string) error {
	var runs []puzzle.Value
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		n, err := strconv.ParseUint(word, 10, 31)
		switch {
		case err != nil && unicode.IsDigit(rune(word[0])) && unicode.IsLetter(rune(word[len(word)-1])):
			return errColours()
		case err != nil:
			return fmt.Errorf("%s is not the length of a run", spelling.Quote(word))
		case len(runs) >= puzzle.MaxCells:
			return puzzle.TooLarge.Errorf("it has more than the limit of %d runs", puzzle.MaxCells)
		}
		runs = append(runs, puzzle.Number(int(n)))
	}
	if len(runs) > 1 && slices.ContainsFunc(runs, puzzle.Number(0).Equal) {
		return errors.New("a 0 stands alone, for an empty line")
	}
	r.clues[section] = append(r.clues[section], runs)
	return nil
}

func isBlank(runs []puzzle.Value) bool { return runs == nil }

// linesOf returns one list of runs for each row or column. A blank line is an empty one, unless it only spaces the file out.
func (r *reader) linesOf(section string, count int) ([][]puzzle.Value, error) {
	lines := r.clues[section]
	filled := slices.DeleteFunc(slices.Clone(lines), isBlank)
	for len(lines) > count && isBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	switch {
	case len(filled) == count || count == 0 && len(filled) == len(lines):
		return filled, nil
	case len(lines) == count:
		return lines, nil
	case count == 0:
		return nil, fmt.Errorf("a blank line under %q may be an empty line of the board; write that as 0", section)
	}
	return nil, fmt.Errorf("%q has %d lines, where the board has %d; write an empty one as 0", section, len(lines), count)
}

func (r *reader) placeClues() error {
	p := r.Puzzle
	columns, columnsErr := r.linesOf("columns", p.Width)
	rows, rowsErr := r.linesOf("rows", p.Height)
	if columnsErr != nil {
		return columnsErr
	}
	if rowsErr != nil {
		return rowsErr
	}
	p.Width, p.Height = len(columns), len(rows)
	for i, runs := range slices.Concat(columns, rows) {
		at := puzzle.Cell{Col: i + 1}
		if i >= p.Width {
			at = puzzle.Cell{Row: i - p.Width + 1}
		}
		if runs != nil {
			p.Clues = append(p.Clues, puzzle.Clue{Kind: "runs", At: []puzzle.Cell{at}, Value: puzzle.List(runs...)})
		}
	}
	return puzzle.CheckSize(p.Width, p.Height)
}

// readGoal reads the setter's picture, in which 0 is an unshaded cell.
func (r *reader) readGoal() {
	p := r.Puzzle
	if len(r.goal) != p.Width*p.Height {
		return
	}
	for i, sign := range []byte(r.goal) {
		state := "shaded"
		if sign == '0' {
			state = "unshaded"
		}
		at := puzzle.At(puzzle.Cell{Row: i/p.Width + 1, Col: i%p.Width + 1})
		r.Solution.Cells = append(r.Solution.Cells, puzzle.Mark{Place: at, Value: puzzle.Word(state)})
	}
}
