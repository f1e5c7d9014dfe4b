package text

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/inkling-solver/inkling/internal/spelling"
)

// dropTitles passes over the lines of words above a grid.
func (r *reader) dropTitles(understands func(entry string) bool) error {
	for len(r.grid) > 1 && isTitle(r.grid[0].text, understands) && !isRowLike(r.grid[0].text, r.grid[1].text, understands) {
		l := r.grid[0]
		// A mistyped key could hide a rule.
		if name, _, isKey := strings.Cut(l.text, ":"); isKey && len(words(name)) == 1 {
			return fmt.Errorf("line %d: %s", l.number, spelling.Unknown("key", name, keys[:]))
		}
		r.Warn("line %d, %s, is passed over as a title", l.number, spelling.Quote(strings.Trim(l.text, " \t,;")))
		r.grid = r.grid[1:]
	}
	return nil
}

// isTitle reports whether a line is mostly words.
func isTitle(text string, understands func(entry string) bool) bool {
	isStrange := func(entry string) bool { return !understands(strings.Trim(entry, `"|`)) }
	if cells := strings.FieldsFunc(text, func(r rune) bool { return r == '\t' || r == ',' || r == ';' }); len(cells) > 1 && understands(cells[0]) {
		return false
	}
	entries, strange := words(text), 0
	for _, entry := range entries {
		if isStrange(entry) {
			strange++
		}
	}
	hasWord := slices.ContainsFunc(entries, func(entry string) bool {
		return isStrange(entry) && holdsWord(entry) && !strings.Contains(entry, "..") &&
			(len(entries) > 1 || isCapitalised(entry) || slices.ContainsFunc(split(entry, byCharacter), isStrange))
	})
	return hasWord && 3*strange >= len(entries) && !slices.Contains(entries, ".") && !strings.ContainsAny(text[:1], "\t,;")
}

// holdsWord reports whether a text has three letters running.
func holdsWord(text string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), func(run string) bool { return len(run) > 2 })
}

func isCapitalised(word string) bool {
	return len(word) > 2 && unicode.IsUpper(rune(word[0])) && strings.TrimFunc(word[1:], unicode.IsLower) == ""
}

// isRowLike reports whether a line is a row, perhaps with a slip in it: as long as the next, and mostly understood.
func isRowLike(text, next string, understands func(entry string) bool) bool {
	cells, below := words(text), words(next)
	if len(cells) == 1 && len(below) == 1 {
		cells, below = split(cells[0], byCharacter), split(below[0], byCharacter)
	}
	return len(cells) == len(below) && 2*len(slices.DeleteFunc(cells, understands)) < len(below)
}

// couldBeLabel reports whether an entry is short, or else like those in the last row of the grid.
func (r *reader) couldBeLabel(entry string) bool {
	return len(entry) <= 3 || slices.ContainsFunc(words(r.grid[len(r.grid)-1].text), func(label string) bool { return len(label) == len(entry) })
}

// doubtOuterRows refuses a grid of letters or labels whose first or last row may be words that happen to be as long
// as a row. Such a row is full, and has entries that the rest of the grid lacks.
func doubtOuterRows(t table, lines []line, isSign func(entry string) bool) error {
	if len(t) < 3 || len(t[0]) < 3 {
		return nil
	}
	counts := map[string]int{}
	for _, row := range t {
		for _, entry := range row {
			counts[entry]++
		}
	}
	for _, i := range [...]int{0, len(t) - 1} {
		lone := 0
		for _, entry := range t[i] {
			if counts[entry] == 1 {
				lone++
			}
		}
		l := lines[min(i, 1)*(len(lines)-1)]
		isFull := !slices.ContainsFunc(t[i], func(entry string) bool { return !isSign(entry) })
		if isFull && (lone > 1 || lone == 1 && isCapitalised(strings.TrimSpace(l.text))) {
			return fmt.Errorf(`line %d, %s, may be a title or a row; write "title:" before it, or add the line "size: %dx%d"`,
				l.number, spelling.Quote(strings.TrimSpace(l.text)), len(t[0]), len(t))
		}
	}
	return nil
}
