package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// line is a line of the input that is not blank.
type line struct {
	number int
	text   string
}

// table is a grid's entries, row by row.
type table [][]string

// The ways to cut a line that are not a single character.
const (
	bySpaces    = " "
	byCharacter = ""
)

// tableReader finds out how the lines of a grid are cut into entries.
type tableReader struct {
	// understands says whether an entry means anything, and expected says what would.
	understands func(entry string) bool
	expected    string
	// fits says what is wrong with a grid of this size.
	fits func(columns, rows int) error
}

// read tries each separator that the lines hold. If none gives a grid, the fault is that of the one
// under which most entries made sense.
func (r tableReader) read(lines []line) (table, error) {
	var found table
	var fault error
	best := -1
	for _, separator := range separators(lines) {
		t, understood, err := r.cut(lines, separator)
		switch {
		case puzzle.CodeOf(err) == puzzle.TooLarge:
			return nil, err
		case err != nil:
			if understood > best {
				fault, best = err, understood
			}
		case found != nil && len(t[0]) > 1 && !slices.EqualFunc(t, found, slices.Equal):
			return nil, errors.New("either commas or spaces could part the cells; write a list inside one cell as 1/2")
		case found != nil:
		case separator != ",":
			return t, nil
		default:
			found = t
		}
	}
	if found != nil {
		return found, nil
	}
	return nil, fault
}

func separators(lines []line) []string {
	holds := func(separator string) bool {
		return slices.ContainsFunc(lines, func(l line) bool { return strings.Contains(l.text, separator) })
	}
	holdsInside := func(separator string) bool {
		return slices.ContainsFunc(lines, func(l line) bool { return strings.Contains(strings.TrimSpace(l.text), separator) })
	}
	switch {
	case holdsInside("\t"):
		return []string{"\t"}
	case holds("\t") && holdsInside(" "):
		return []string{"\t", bySpaces}
	case holds("\t"):
		return []string{"\t"}
	case strings.HasPrefix(strings.TrimSpace(lines[0].text), "|"):
		return []string{"|", bySpaces, byCharacter}
	case holds(";"):
		return []string{";"}
	case holds(","):
		return []string{",", bySpaces}
	case !holdsInside(" "):
		return []string{byCharacter, bySpaces}
	case inEvenBlocks(lines):
		return []string{bySpaces, byCharacter}
	}
	return []string{bySpaces}
}

// inEvenBlocks reports whether the spaces may only set off blocks of cells, as in "53. .7. ...".
func inEvenBlocks(lines []line) bool {
	first := split(lines[0].text, bySpaces)
	return len(first) > 0 && len(first[0]) > 1 && !slices.ContainsFunc(lines, func(l line) bool {
		return slices.ContainsFunc(split(l.text, bySpaces), func(block string) bool { return len(block) != len(first[0]) })
	})
}

func (r tableReader) cut(lines []line, separator string) (t table, understood int, fault error) {
	entries := 0
	for _, l := range lines {
		row := split(l.text[:min(len(l.text), longestLine)], separator)
		if entries += len(row); entries > mostEntries || len(l.text) > longestLine {
			return nil, 0, puzzle.TooLarge.Errorf("the grid has more than the limit of %d cells", puzzle.MaxCells)
		}
		for i, entry := range row {
			if r.understands(entry) {
				understood++
			} else if fault == nil {
				fault = fmt.Errorf("line %d, entry %d: %s is not %s", l.number, i+1, spelling.Quote(entry), r.expected)
			}
		}
		t = append(t, row)
	}
	if separator == "\t" {
		t.padLastRow()
	}
	t, lines = t.withoutPadding(lines)
	for i, row := range t {
		if len(row) != len(t[0]) && fault == nil {
			fault = fmt.Errorf("line %d has %d entries, but line %d has %d; write an empty cell as a full stop",
				lines[i].number, len(row), lines[0].number, len(t[0]))
		}
	}
	if fault == nil {
		fault = r.fits(len(t[0]), len(t))
	}
	return t, understood, fault
}

// These allow for a frame of outside clues, which at most triples the cells.
const (
	mostEntries = 4 * puzzle.MaxCells
	longestLine = 8 * mostEntries
)

// padLastRow gives back the empty cells that are lost when a paste is trimmed.
func (t table) padLastRow() {
	last := &t[len(t)-1]
	*last = append(*last, make([]string, max(len(t[0])-len(*last), 0))...)
}

// hasEmptyEdge reports whether an outer row or column may be only a spreadsheet's padding.
func (t table) hasEmptyEdge() bool {
	var first, last string
	for _, row := range t {
		first, last = max(first, row[0]), max(last, row[len(row)-1])
	}
	return first == "" || last == "" || slices.Max(t[0]) == "" || slices.Max(t[len(t)-1]) == ""
}

// withoutPadding drops empty rows and outer columns, if the grid has a sign for its own empty cells.
func (t table) withoutPadding(lines []line) (table, []line) {
	isFilled := func(entry string) bool { return entry != "" }
	if !slices.ContainsFunc(t, func(row []string) bool {
		return slices.ContainsFunc(row, func(entry string) bool { return entry != "" && isBlank(entry) })
	}) {
		return t, lines
	}
	var kept table
	var keptLines []line
	first, end := mostEntries, 0
	for i, row := range t {
		if at := slices.IndexFunc(row, isFilled); at >= 0 {
			kept, keptLines, first = append(kept, row), append(keptLines, lines[i]), min(first, at)
		}
		for at := end; at < len(row); at++ {
			if row[at] != "" {
				end = at + 1
			}
		}
	}
	for i, row := range kept {
		kept[i] = row[first:min(end, len(row))]
	}
	return kept, keptLines
}

func split(text, separator string) []string {
	switch separator {
	case bySpaces:
		return strings.Fields(strings.ReplaceAll(text, "|", " "))
	case byCharacter:
		return strings.Split(strings.Join(split(text, bySpaces), ""), "")
	case "|":
		text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
	}
	var entries []string
	start, quoted := 0, false
	for i := 0; i <= len(text); i++ {
		switch {
		case i == len(text) || text[i] == separator[0] && !quoted:
			entries, start = append(entries, strings.Trim(text[start:i], "\"' \t")), i+1
		case text[i] == '"':
			quoted = !quoted
		}
	}
	return entries
}

// write lines the entries up in columns.
func (t table) write(out *strings.Builder) {
	widths := make([]int, len(t[0]))
	for _, row := range t {
		for i, entry := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(entry), 1)
		}
	}
	for _, row := range t {
		for i, entry := range row {
			if entry == "" {
				entry = "."
			}
			if out.WriteString(entry); i < len(row)-1 {
				out.WriteString(strings.Repeat(" ", 1+widths[i]-utf8.RuneCountInString(entry)))
			}
		}
		out.WriteByte('\n')
	}
}

func newTable(columns, rows int) table {
	t := make(table, rows)
	for i := range t {
		t[i] = make([]string, columns)
	}
	return t
}
