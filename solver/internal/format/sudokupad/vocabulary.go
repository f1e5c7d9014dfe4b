package sudokupad

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
)

//go:embed vocabulary.json
var vocabularyFile string

// words are those of the editors and their setters.
type words struct {
	// Kinds are in the order in which they are offered when nothing speaks for one.
	Kinds []kind `json:"kinds"`
	// Options have as keys the flags of f-puzzles, or a minus sign and an item of "negative". The diagonals come first.
	Options []kind `json:"options"`
	// Nouns are the cues by which a rule sheet speaks of each shape of drawing, and ColourCues of how a cell looks.
	Nouns      map[string][]string `json:"nouns"`
	ColourCues []string            `json:"colourCues"`
	// Known lists, for each sort of object, the keys that are read or that cannot hold a rule. Any other is asked about.
	Known map[string][]string `json:"known"`
	// ShortKeys are those of SudokuPad's shortened JSON.
	ShortKeys map[string]string `json:"shortKeys"`
	// Maker has the constraints of Sudoku Maker, by their type.
	Maker map[string]makerType `json:"maker"`
	// Colours are those of a symbol's modifiers, for the pictures of a setter's own clues.
	Colours []struct {
		Name string `json:"name"`
		Code string `json:"code"`
	} `json:"colours"`
	// Palette has the colours that the first f-puzzles stored by number.
	Palette []string `json:"palette"`
}

var vocabulary = sync.OnceValue(func() *words {
	var w words
	root, err := jsontree.Parse(vocabularyFile)
	if err == nil {
		err = jsontree.Decode(root, &w)
	}
	if err != nil {
		panic(err)
	}
	return &w
})

// kind is how the editors and their setters know a kind of clue, or an option.
type kind struct {
	Name string `json:"name"`
	// Keys are its keys in f-puzzles; the first is the one that is written.
	Keys []string `json:"keys"`
	// A kind that a user script added has the script's name for it, and a colour. The editors do not draw it,
	// so a link carries its picture too.
	Script string `json:"script"`
	Colour string `json:"colour"`
	// Shapes are the drawings that may stand for it, and Usual describes those that mostly do.
	Shapes []string `json:"shapes"`
	Usual  []string `json:"usual"`
	// Ends is how many ends of its line bear a bulb, a circle or a diamond.
	Ends int `json:"ends"`
	// Cues are the words by which a rule sheet speaks of it. They only put the choices in order.
	Cues []string `json:"cues"`
	// IsSpecific says that its cues outrank those of a kind that is only a part of it, as renban is of a polyline.
	IsSpecific bool `json:"isSpecific"`
}

func (k *kind) isLine() bool { return len(k.Shapes) == 1 && k.Shapes[0] == "line" }

// lists reports whether a word is among some that are parted by spaces.
func lists(words, word string) bool {
	for start := 0; start+len(word) <= len(words) && word != ""; start++ {
		end := start
		for end < len(words) && words[end] != ' ' {
			end++
		}
		if words[start:end] == word {
			return true
		}
		start = end
	}
	return false
}

// mentions reports whether a text has one of the cues. All parts of a+b must be there.
func mentions(text string, cues ...string) bool {
	return slices.ContainsFunc(cues, func(cue string) bool {
		return !slices.ContainsFunc(strings.Split(cue, "+"), func(part string) bool { return !strings.Contains(text, part) })
	})
}

// kindNamed returns the kind of clue with this name, or nil.
func kindNamed(name string) *kind {
	return first(vocabulary().Kinds, func(k kind) bool { return k.Name == name })
}

// withKey returns the first of a table's kinds with this key, or nil.
func withKey(table []kind, key string) *kind {
	return first(table, func(k kind) bool { return slices.Contains(k.Keys, key) })
}

func first(table []kind, matches func(kind) bool) *kind {
	if at := slices.IndexFunc(table, matches); at >= 0 {
		return &table[at]
	}
	return nil
}

// in returns the genre's definition of the kind.
func (k *kind) in(layout *board.Layout) *board.ClueKind {
	for i := range layout.Clues {
		if layout.Clues[i].Kind == k.Name {
			return &layout.Clues[i]
		}
	}
	panic("Sudoku has no clue " + k.Name)
}
