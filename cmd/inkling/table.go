package main

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

// sampled is how many rows of a table are tried, to find its columns of puzzles.
const sampled = 20

var (
	solvedSudoku = regexp.MustCompile(`^[1-9]{81}$`)
	noVariant    = regexp.MustCompile(`(?i)^(|-|0|no|none|false|standard|normal|classic)$`)
)

// record is a row of a table.
type record struct {
	line  int
	cells []string
}

// at returns "" for a column that the record lacks.
func (r record) at(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// column returns the position of the first heading with one of these names, or -1.
func (r record) column(names ...string) int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return slices.Contains(names, strings.ToLower(cell)) })
}

func (r record) filled() int {
	return len(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" }))
}

// readRecords reads at most some records, or all if that is 0. It leaves out those that are empty, remarks or rulings.
func readRecords(text string, separator rune, most int) (records []record) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, true, -1, separator != '\t'
	for most == 0 || len(records) < most {
		cells, err := reader.Read()
		if err != nil {
			break // With these settings, the only error is the end of the text.
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if line, _ := reader.FieldPos(0); strings.Trim(strings.Join(cells, ""), "-:") != "" && !isRemark(cells[0]) {
			records = append(records, record{line, cells})
		}
	}
	return records
}

// splitTable returns nil unless the text is a spreadsheet or a Markdown table with a column of puzzles.
func (s splitter) splitTable(text string) []row {
	for _, separator := range "\t;,|" {
		records := readRecords(text, separator, sampled)
		first := slices.IndexFunc(records, func(r record) bool { return slices.ContainsFunc(r.cells, wholePuzzle.MatchString) })
		if first < 0 || len(records[first].cells) < 2 || strings.HasPrefix(records[0].at(0), "{") {
			continue
		}
		var heading record
		if above := slices.IndexFunc(records[:first], func(r record) bool { return r.filled() >= min(2, records[first].filled()) }); above >= 0 {
			heading, first = records[above], above+1
		}
		// A link may have commas of its own.
		isOneCell := heading.cells == nil && s.try(strings.Join(records[first].cells, string(separator)), "") == nil
		if columns := s.puzzleColumns(heading, records[first:]); columns != nil && !isOneCell && (len(records) > 1 || len(columns) == 1) {
			return s.rowsOf(heading, readRecords(text, separator, 0)[first:], columns)
		}
	}
	return nil
}

func (s splitter) puzzleColumns(heading record, records []record) (columns []int) {
	genre := heading.column("genre")
	widest := slices.MaxFunc(records, func(a, b record) int { return len(a.cells) - len(b.cells) })
	for column := range widest.cells {
		holdsPuzzle := func(r record) bool {
			cell := r.at(column)
			return wholePuzzle.MatchString(cell) && (columns == nil || !solvedSudoku.MatchString(cell)) && s.isPuzzle(cell, r.at(genre))
		}
		if column != heading.column("solution", "solutions", "answer") && slices.ContainsFunc(records, holdsPuzzle) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (s splitter) rowsOf(heading record, records []record, columns []int) (rows []row) {
	genre, rules := heading.column("genre"), heading.column("rules", "variant")
	for _, r := range records {
		for i, column := range columns {
			text := r.at(column)
			if text == "" && i > 0 {
				continue
			}
			// The reader judges words beside a puzzle, and refuses those that give rules.
			if !noVariant.MatchString(r.at(rules)) {
				text = `"` + text + `" ` + heading.at(rules) + " " + r.at(rules)
			}
			rows = append(rows, row{text: text, genre: r.at(genre), source: s.source, line: r.line})
		}
	}
	return rows
}
