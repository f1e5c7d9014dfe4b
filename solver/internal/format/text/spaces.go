package text

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

// doubtSpaces refuses a grid in which spaces may stand for empty cells, since they would be read as parting the
// cells. Such a grid has no other sign for an empty cell, and more spaces than its columns account for.
func (r *reader) doubtSpaces(t table) error {
	hasBlank := slices.ContainsFunc(t, func(row []string) bool { return slices.ContainsFunc(row, isBlank) })
	if hasBlank || slices.ContainsFunc(r.grid, func(l line) bool { return strings.ContainsAny(l.text, "\t,;|") }) {
		return nil
	}
	longest, tightest, isRagged := 0, 0, false
	first := spans(r.grid[0].text)
	for _, l := range r.grid {
		longest = max(longest, utf8.RuneCountInString(l.text))
		tightest = max(tightest, utf8.RuneCountInString(strings.Join(strings.Fields(l.text), " ")))
		isRagged = isRagged || !slices.EqualFunc(first, spans(l.text), func(a, b span) bool { return a.start == b.start || a.end == b.end })
	}
	hasRowOfSpaces := r.mostSpaces >= max(longest, 2)
	if hasRowOfSpaces || isRagged && 3*longest >= 4*tightest || len(t[0]) <= 2 && longest >= tightest+2 {
		return errors.New("spaces may stand for its empty cells, or only part the others; write each empty cell as a full stop")
	}
	return nil
}

// span is where a word stands in its line.
type span struct{ start, end int }

func spans(text string) (found []span) {
	for i, r := range []rune(text) {
		switch last := len(found) - 1; {
		case r == ' ':
		case last >= 0 && found[last].end == i:
			found[last].end++
		default:
			found = append(found, span{i, i + 1})
		}
	}
	return found
}
