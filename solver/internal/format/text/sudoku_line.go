package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

const (
	sudokuCells = 81
	// longestRemark bounds a word beside the digits. A longer one may be the puzzle's regions or cages.
	longestRemark = 40
)

func fields(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;:=|#\"'()[]", r) })
}

// isDigitString reports whether a word is a whole 9×9 Sudoku, with a character for each cell or each candidate.
func isDigitString(word string) bool {
	return (len(word) == sudokuCells || len(word) == 9*sudokuCells) && strings.Trim(word, "0123456789.-_*xX") == ""
}

// readOneLine returns the cells of a Sudoku on one line, which may have its solution, a name or a rating beside it.
func (r *reader) readOneLine() ([]string, error) {
	var found, remarks []string
	for _, l := range r.grid {
		all := fields(l.text)
		others := slices.DeleteFunc(slices.Clone(all), isDigitString)
		isShort := len(strings.TrimSpace(l.text)) < 9 // A number or a rating, since a row is longer.
		if len(others) == len(all) && !isShort && !strings.Contains(l.text, "://") && !r.isRemark(l.text) {
			return nil, nil
		}
		found = append(found, slices.DeleteFunc(all, func(word string) bool { return !isDigitString(word) })...)
		remarks = append(remarks, others...)
	}
	if len(found) == 0 {
		return nil, nil
	}
	r.isSurelySudoku, r.remarks = true, append(r.remarks, strings.Join(remarks, " "))
	for _, word := range remarks {
		if len(word) > longestRemark && !strings.Contains(word, "/") {
			return nil, fmt.Errorf("%s, beside the digits, may be a part of the puzzle that Inkling cannot read", spelling.Quote(word))
		}
	}
	if len(found) == 2 && isSolutionOf(found[1], found[0]) {
		for i, digit := range found[1] {
			at := puzzle.At(puzzle.Cell{Row: i/9 + 1, Col: i%9 + 1})
			r.Solution.Cells = append(r.Solution.Cells, puzzle.Mark{Place: at, Value: puzzle.Number(int(digit - '0'))})
		}
	} else if len(found) > 1 {
		return nil, fmt.Errorf("the input holds %d grids of digits; give one at a time", len(found))
	}
	cells := make([]string, sudokuCells)
	for i := range cells {
		each := len(found[0]) / sudokuCells
		if cells[i] = found[0][i*each:][:each]; each > 1 {
			cells[i] = strings.Join(strings.FieldsFunc(cells[i], func(r rune) bool { return r < '1' || r > '9' }), "")
		}
		if cells[i] == "" {
			return nil, fmt.Errorf("r%dc%d has no candidate", i/9+1, i%9+1)
		}
	}
	return cells, nil
}

func isSolutionOf(solution, givens string) bool {
	if len(solution) != sudokuCells || len(givens) != sudokuCells {
		return false
	}
	for i := range solution {
		if solution[i] < '1' || solution[i] > '9' || givens[i] >= '1' && givens[i] <= '9' && givens[i] != solution[i] {
			return false
		}
	}
	return true
}

// linkParts cuts a link at all that may stand round its digits.
func linkParts(text string) []string {
	return strings.FieldsFunc(link.Unescape(text), func(r rune) bool { return strings.ContainsRune("/?&#= ", r) })
}

// IsDigitLink reports whether a link spells out a Sudoku's 81 digits, as those of many solvers' sites do.
func IsDigitLink(text string) bool {
	const longest = 4000
	site, _, hasPath := strings.Cut(text, "/")
	isAddress := hasPath && holdsWord(site) && strings.ContainsAny(site, ".:") && !strings.Contains(site, " ")
	return isAddress && len(text) < longest && slices.ContainsFunc(linkParts(text), isDigitString)
}

// harmlessKeys are the parameters of such a link that cannot hold a rule, beside those that start with utm_.
var harmlessKeys = []string{"d", "difficulty", "level", "id", "title", "name", "lang", "language", "hl", "ref", "fbclid", "gclid"}

// ReadDigitLink reads such a link. The site's other parameters are unknown, so any may be a rule.
func ReadDigitLink(text string, request document.Request) (document.Document, error) {
	if request.Genre != "" {
		if id, _, _ := request.Layout(request.Genre); id != sudoku {
			return document.Document{}, errors.New("the link's 81 digits can be read only as a Sudoku")
		}
	}
	for parameter := range link.Parameters(text) {
		key, _, hasValue := strings.Cut(parameter, "=")
		isKnown := slices.Contains(harmlessKeys, key) || strings.HasPrefix(key, "utm_") || slices.ContainsFunc(linkParts(parameter), isDigitString)
		if hasValue && !isKnown && !request.StandardRules {
			return document.Document{}, puzzle.Unsupported.Errorf("the link's parameter %s may add a rule to its 81 digits; give the digits alone, or ask for the standard rules",
				spelling.Quote(parameter))
		}
	}
	request.Genre = sudoku
	return Read(strings.ReplaceAll(strings.Join(linkParts(text), " "), ":", " "), request)
}
