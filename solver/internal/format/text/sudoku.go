package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Sudokus travel in more shapes than other grids do: on one line, in frames, with pencil marks, and as the files
// .sdk, .sdx and .ss. Each is rewritten as plain rows, which are then read as any grid is.

const sudoku = "sudoku"

// guessSudoku reads a grid that names no genre, since Sudokus travel bare. A plain grid of numbers might be of
// any genre, so it must have boxes, and few repeats in them if it is 9×9 or else none.
func (r *reader) guessSudoku() (err error) {
	if r.Puzzle.Genre, r.layout, err = r.request.Layout(sudoku); err != nil {
		return err
	}
	if err := r.readBoard(); err != nil {
		if r.isSurelySudoku {
			return err
		}
		return ErrNoGenre
	}
	size, clues := r.Puzzle.Width, r.Puzzle.Clues
	if size == 9 && r.isSurelySudoku {
		return nil
	}
	width, height := board.BoxSize(size)
	isForeign := func(c puzzle.Clue) bool {
		return c.Kind != "number" && c.Kind != "candidates" || c.Value.IsUnknown() || board.NumberOr(c.Value, 0) > size
	}
	if height == 1 || size > 16 || len(clues) > size*size || slices.ContainsFunc(clues, isForeign) {
		return ErrNoGenre
	}
	repeats := countRepeats(clues, width, height)
	switch {
	case size == 9 && repeats <= max(3, len(clues)/4):
	case repeats > 0 || len(clues) < size-1:
		return ErrNoGenre
	default:
		r.Warn(`the grid names no genre, and is read as a %d×%[1]d Sudoku; a first line such as "genre: sudoku" settles that`, size)
	}
	return nil
}

func countRepeats(clues []puzzle.Clue, boxWidth, boxHeight int) (count int) {
	for i, clue := range clues {
		repeats := func(other puzzle.Clue) bool {
			a, b := clue.At[0], other.At[0]
			return clue.Value.Equal(other.Value) &&
				(a.Row == b.Row || a.Col == b.Col || (a.Row-1)/boxHeight == (b.Row-1)/boxHeight && (a.Col-1)/boxWidth == (b.Col-1)/boxWidth)
		}
		if clue.Kind == "number" && len(clue.At) == 1 && slices.ContainsFunc(clues[:i], repeats) {
			count++
		}
	}
	return count
}

// tidySudoku leaves a grid that it cannot cut into cells, such as a spreadsheet's, to the reader of any grid.
func (r *reader) tidySudoku() error {
	if r.Puzzle.Genre != sudoku {
		return nil
	}
	r.takeProgress()
	cells, err := r.readOneLine()
	if cells == nil && err == nil {
		r.takeRemarks()
		cells, err = r.readFramed()
	}
	size := sideOf(len(cells))
	if err != nil || size == 0 {
		return err
	}
	if size > 9 && slices.Contains(cells, "0") && slices.ContainsFunc(cells, isBlank) {
		return fmt.Errorf("0 may be a digit or an empty cell; write the digits from 1 to %d", size)
	}
	marks := r.spellSudokuCells(cells, size)
	rows := func(cells []string) (lines []line) {
		for row := range size {
			lines = append(lines, line{r.grid[min(row, len(r.grid)-1)].number, strings.Join(cells[row*size:][:size], " ")})
		}
		return lines
	}
	if marks != nil {
		r.sections[keyCells] = rows(marks)
	}
	r.grid = rows(cells)
	return nil
}

// sideOf returns the side of a Sudoku with this many cells, or 0.
func sideOf(cells int) int {
	for size := 4; size <= 25; size++ {
		if cells == size*size {
			return size
		}
	}
	return 0
}

func isDigits(text string) bool { return text != "" && strings.TrimFunc(text, isDigit) == "" }

// isCandidates reports whether an entry has several digits, each once.
func isCandidates(entry string, size int) bool {
	return len(entry) > 1 && size <= 9 && isDigits(entry) && !strings.ContainsFunc(entry, func(digit rune) bool {
		return digit == '0' || int(digit-'0') > size || strings.Count(entry, string(digit)) > 1
	})
}

// spellSudokuCells rewrites cells as entries of a grid. Where no cell is empty, several digits are its candidates.
// In an .sdx file, a digit after u is the player's; it and the candidates are then returned as marks.
func (r *reader) spellSudokuCells(cells []string, size int) (marks []string) {
	isPlayers := func(cell string) bool { return len(cell) == 2 && cell[0] == 'u' && isDigits(cell[1:]) }
	isFull := !slices.ContainsFunc(cells, isBlank) && !slices.Contains(cells, "0")
	if isFull && slices.ContainsFunc(cells, isPlayers) {
		marks = slices.Repeat([]string{"."}, len(cells))
	}
	// Among numbers, e stands for a cell that is even.
	hasLetters := size > 9 && (len(r.grid) == 1 || !slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 1 }) &&
		slices.ContainsFunc(cells, func(cell string) bool { return isLetter(cell) && strings.ContainsAny(cell, "ABCDabcd") }))
	for i, cell := range cells {
		candidates := strings.Join(strings.Split(strings.TrimPrefix(cell, "u"), ""), "/")
		switch {
		case cell == "*" || strings.EqualFold(cell, "x"):
			cells[i] = "."
		case hasLetters && isLetter(cell) && int(cell[0]|0x20-'a')+10 <= size:
			cells[i] = strconv.Itoa(int(cell[0]|0x20-'a') + 10)
		case marks != nil && (isPlayers(cell) || isCandidates(cell, size)):
			cells[i], marks[i], r.isSurelySudoku = ".", candidates, true
		case isFull && isCandidates(cell, size):
			cells[i] = "candidates:" + candidates
			r.isSurelySudoku = r.isSurelySudoku || len(cell) > 2
		}
	}
	return marks
}

// takeProgress moves the section [State] of an .sdk file to the marks, and passes over its [PencilMarks].
func (r *reader) takeProgress() {
	var grid []line
	section := ""
	for _, l := range r.grid {
		switch name := strings.ToLower(strings.TrimSpace(l.text)); {
		case name == "[puzzle]" || name == "[state]" || name == "[pencilmarks]":
			section, r.isSurelySudoku = name, true
		case section == "[state]":
			r.sections[keyCells] = append(r.sections[keyCells], line{l.number, strings.ReplaceAll(l.text, "0", ".")})
		case section == "[pencilmarks]":
			r.Warn("the file's pencil marks are left out")
		default:
			grid = append(grid, l)
		}
	}
	r.grid = grid
}

// takeRemarks takes the comments, titles and ratings from above and below the grid.
func (r *reader) takeRemarks() {
	for len(r.grid) > 1 && r.isRemark(r.grid[0].text) {
		remark := strings.TrimSpace(r.grid[0].text)
		// In an .sdk file, a capital after the # says what the comment is, and the first word follows at once.
		if len(remark) > 2 && remark[0] == '#' && isLetter(remark[1:2]) && remark[1] <= 'Z' && remark[2] <= 'Z' {
			remark = remark[2:]
		}
		r.remarks, r.grid = append(r.remarks, remark), r.grid[1:]
	}
	for last := len(r.grid) - 1; last > 0 && r.isRemark(r.grid[last].text); last-- {
		r.remarks, r.grid = append(r.remarks, r.grid[last].text), r.grid[:last]
	}
}

var remarkKeys = []string{"id", "name", "date", "source", "level", "difficulty", "rating", "puzzle", "solution"}

func (r *reader) isRemark(text string) bool {
	text = strings.TrimSpace(text)
	if key, _, isKey := strings.Cut(text, ":"); isKey && len(words(key)) == 1 && !isComment(text) {
		return slices.Contains(remarkKeys, strings.ToLower(key))
	}
	isRow := strings.ContainsAny(text, bars) || strings.Trim(text, "0123456789.ABCDEFGXabcdefgx ") == ""
	isRating := strings.Contains(text, "=") && strings.ContainsFunc(text, isDigit)
	return isComment(text) || !isRow && (isRating || isTitle(text, r.understands))
}

func isComment(text string) bool {
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "Source:")
}
