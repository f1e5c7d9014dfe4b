package text

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// bars stand between the boxes of a row.
const bars = "|!│┃║┆┊╎"

func isBar(r rune) bool { return strings.ContainsRune(bars, r) }

// dropRulings takes out the lines of a frame. A line of hyphens may be a row, where other rows have them for empty cells.
func (r *reader) dropRulings() {
	hasDigit := func(l line) bool { return strings.ContainsFunc(l.text, isDigit) }
	hyphensAreCells := !slices.ContainsFunc(r.grid, hasDigit) ||
		slices.ContainsFunc(r.grid, func(l line) bool { return hasDigit(l) && strings.Contains(l.text, "-") })
	count := len(r.grid)
	r.grid = slices.DeleteFunc(r.grid, func(l line) bool {
		if strings.ContainsFunc(l.text, func(r rune) bool { return isDigit(r) || isLetter(string(r)) || r == '?' }) {
			return false
		}
		return strings.ContainsAny(l.text, "+=─━═") || strings.Trim(l.text, "[], ") == "" && strings.ContainsAny(l.text, "[]") ||
			strings.Contains(l.text, "--") && !hyphensAreCells || strings.Count(l.text, "-") > count
	})
}

// readFramed returns the cells of a Sudoku that is typed in rows, or nil if they do not make a square.
func (r *reader) readFramed() (cells []string, err error) {
	r.dropRulings()
	rows := make([]string, len(r.grid))
	for i, l := range r.grid {
		// A program's list of lists is a grid too.
		if rows[i] = l.text; strings.Contains(l.text, "[") {
			rows[i] = strings.Join(fields(l.text), " ")
		}
	}
	switch {
	case len(rows) == 1 && sideOf(len(words(rows[0]))) > 0:
		return words(rows[0]), nil
	case len(rows) == 1 && strings.Count(rows[0], "/") == 8:
		return split(strings.ReplaceAll(rows[0], "/", ""), byCharacter), nil
	case len(rows) == 1:
		return split(rows[0], byCharacter), nil
	case sideOf(len(rows)*len(rows)) == 0 || slices.ContainsFunc(rows, func(row string) bool { return strings.ContainsAny(row, "\t,;") }):
		return nil, nil
	}
	size, boxes := len(rows), cutAtBars(rows)
	if r.sections[keyRegions] == nil {
		if err := r.checkBars(rows, boxes); err != nil {
			return nil, err
		}
	}
	for _, row := range boxes {
		found := cellsOfRow(row, size)
		if len(found) != size {
			return nil, nil
		}
		cells = append(cells, found...)
	}
	return cells, nil
}

// cutAtBars returns what stands between the bars of each row, without what lies outside the frame.
func cutAtBars(rows []string) [][]string {
	isFramed := !slices.ContainsFunc(rows, func(row string) bool { return strings.IndexFunc(strings.TrimSpace(row), isBar) != 0 })
	boxes := make([][]string, len(rows))
	for i, row := range rows {
		if isFramed {
			row = strings.TrimSpace(row)
		}
		boxes[i] = strings.FieldsFunc(row, isBar)
	}
	return boxes
}

// checkBars refuses a frame that may draw other regions than the usual boxes.
func (r *reader) checkBars(rows []string, boxes [][]string) error {
	barsOf := func(row string) string {
		return strings.Join(strings.FieldsFunc(row, func(r rune) bool { return !isBar(r) }), "")
	}
	width, _ := board.BoxSize(len(rows))
	count := len(boxes[0])
	isUneven := slices.ContainsFunc(rows, func(row string) bool { return barsOf(row) != barsOf(rows[0]) })
	for _, row := range boxes {
		lengthOf := func(box string) int { return len(split(box, byCharacter)) }
		isFilled := len(split(strings.Join(row, ""), byCharacter)) == len(rows)
		isUneven = isUneven || isFilled && slices.ContainsFunc(row, func(box string) bool { return lengthOf(box) != lengthOf(row[0]) })
	}
	if isUneven || count > 1 && count < len(rows) && count*width != len(rows) {
		return errors.New(`its bars do not mark off the usual boxes; take them out, and give any other boxes under "regions:"`)
	}
	r.isSurelySudoku = r.isSurelySudoku || count > 1 && count < len(rows)
	return nil
}

func cellsOfRow(boxes []string, size int) (cells []string) {
	whole := strings.Join(boxes, " ")
	for _, separator := range [...]string{bySpaces, byCharacter} {
		if cells := split(whole, separator); len(cells) == size {
			return cells
		}
	}
	for i, box := range boxes {
		cells = append(cells, cellsByColumn([]rune(box), size/len(boxes), i == 0)...)
	}
	return cells
}

// cellsByColumn reads the cells of one box's row, where spaces stand for those that are empty.
func cellsByColumn(box []rune, count int, isFirst bool) (cells []string) {
	if count == 1 {
		return []string{cmp.Or(strings.TrimSpace(string(box)), ".")}
	}
	start, step := 1, 2
	switch {
	case len(box) == count:
		start, step = 0, 1
	case len(box) == 2*count-1 || len(box) == 2*count && isFirst:
		start = 0
	case len(box) == 3*count:
		step = 3
	case len(box) != 2*count && len(box) != 2*count+1:
		return nil
	}
	for i, r := range box {
		switch isCell := i >= start && (i-start)%step == 0; {
		case isCell && r == ' ':
			cells = append(cells, ".")
		case isCell:
			cells = append(cells, string(r))
		case r != ' ':
			return nil
		}
	}
	return cells
}
