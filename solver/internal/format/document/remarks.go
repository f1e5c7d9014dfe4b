package document

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// remarkWords has a paragraph for each list of words: its name, a colon, and the words.
//
//go:embed remarks.txt
var remarkWords string

func wordsOf(list string) []string {
	_, rest, _ := strings.Cut(remarkWords, list+":")
	paragraph, _, _ := strings.Cut(rest, "\n\n")
	return strings.Fields(paragraph)
}

// mostStrangeWords leaves room for a name or two among everyday words.
const mostStrangeWords = 3

// PassOverTitle refuses a title, a rating or a comment beside a puzzle if it speaks of rules or names a variant.
func (d *Document) PassOverTitle(text string, request Request) error {
	if !d.namesRule(splitWords(text)) {
		return nil
	}
	return d.refuseRemark(text, request)
}

// PassOverProse refuses the words round a link, unless nearly all are everyday words and none speaks of rules.
func (d *Document) PassOverProse(text string, request Request) error {
	words, everyday, ofBoards := splitWords(text), wordsOf("everyday"), wordsOf("boards")
	strange := 0
	for _, word := range words {
		switch {
		case strange > mostStrangeWords:
		case slices.Contains(ofBoards, strings.TrimSuffix(word, "s")) && word != d.Puzzle.Genre:
			strange += mostStrangeWords + 1
		case len(word) > 1 && !unicode.IsDigit(rune(word[0])) && !slices.Contains(everyday, word) && word != d.Puzzle.Genre:
			// Some scripts put no spaces between words, so a long word counts as several.
			strange += 1 + len(word)/16
		}
	}
	if strange <= mostStrangeWords && !d.namesRule(words) {
		return nil
	}
	return d.refuseRemark(text, request)
}

func (d *Document) refuseRemark(text string, request Request) error {
	quoted := spelling.Quote(strings.Join(strings.Fields(text), " "))
	if request.StandardRules {
		d.Warn("the words %s are passed over, and the standard rules apply", quoted)
		return nil
	}
	return puzzle.Unsupported.Errorf("the words %s may give rules that the puzzle does not hold; give it without them, or ask for the standard rules", quoted)
}

func splitWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func (d *Document) namesRule(words []string) bool {
	signs, usual := wordsOf("rules"), wordsOf("usual")
	if d.isPlainSudoku() {
		signs = append(signs, wordsOf("variants")...)
	}
	for i, word := range words {
		before := words[max(i-2, 0):i]
		if word == "rules" && slices.ContainsFunc(before, func(word string) bool { return slices.Contains(usual, word) }) {
			continue
		}
		// A name may be one word or two: Sudoku X, sudokux, killersudoku.
		names := []string{word, strings.ReplaceAll(word, "sudoku", "")}
		if i > 0 {
			names = append(names, words[i-1]+word)
		}
		if slices.ContainsFunc(names, func(name string) bool { return slices.Contains(signs, name) }) {
			return true
		}
	}
	return false
}

// isPlainSudoku reports whether a puzzle holds nothing that the name of a variant could be about.
func (d *Document) isPlainSudoku() bool {
	p := d.Puzzle
	return p.Genre == "sudoku" && len(p.Options)+len(p.Regions) == 0 &&
		!slices.ContainsFunc(p.Clues, func(clue puzzle.Clue) bool { return clue.Kind != "number" && clue.Kind != "candidates" })
}
