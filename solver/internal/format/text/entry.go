package text

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// An entry is the text in one cell of a grid: clues joined by +. A clue is atoms (words, numbers and
// question marks): its kind, if its value leaves that in doubt, and then its value.

// longestEntry has room for the clue of a very long line.
const longestEntry = 1000

func isBlank(entry string) bool {
	return slices.Contains([]string{"", ".", "-", "_", "·", "–"}, entry)
}

// Each of these signs stands for the word at its position.
var (
	signs     = []rune("?#■↑^↓←<→>○●")
	signWords = [...]string{"?", "#", "#", "up", "up", "down", "left", "left", "right", "right", "white", "black"}
)

const joiners = "/,: "

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isInWord(r rune) bool { return r == '-' || r < unicode.MaxASCII && unicode.IsLetter(r) }

// atoms returns none for a text that is no clue.
func atoms(text string) []string {
	var found []string
	// Spreadsheets may write a whole number as 3.0.
	rest := []rune(strings.TrimSuffix(text, ".0"))
	for len(rest) > 0 {
		length, sign := 1, slices.Index(signs, rest[0])
		for length < len(rest) && (isDigit(rest[0]) && isDigit(rest[length]) || isInWord(rest[0]) && isInWord(rest[length])) {
			length++
		}
		switch {
		case sign >= 0:
			found = append(found, signWords[sign])
		case isDigit(rest[0]) || isInWord(rest[0]):
			found = append(found, string(rest[:length]))
		case !strings.ContainsRune(joiners, rest[0]) || len(found) == 0 || len(rest) == 1:
			return nil
		}
		rest = rest[length:]
	}
	return found
}

// abbreviated returns the position of the name that a word is, or else of the only one that it starts, or -1.
func abbreviated(word string, names []string) int {
	if exact := spelling.Index(word, names); exact >= 0 {
		return exact
	}
	found, start := -1, spelling.Fold(word)
	for i, name := range names {
		if start != "" && strings.HasPrefix(spelling.Fold(name), start) {
			if found >= 0 {
				return -1
			}
			found = i
		}
	}
	return found
}

// lexicon is the kinds of clue that may stand in one sort of cell: on the board, or just outside it.
type lexicon struct {
	kinds   []*board.ClueKind
	names   []string
	letters bool
}

func newLexicon(layout *board.Layout, sites ...board.Site) lexicon {
	x := lexicon{letters: layout.Look.Letters}
	for i := range layout.Clues {
		// Outside clues that stack are a genre's rare extras, so they are listed and its grids need no frame.
		if kind := &layout.Clues[i]; slices.Contains(sites, kind.At) && (kind.At != board.Outside || !kind.Stacks) {
			x.kinds, x.names = append(x.kinds, kind), append(x.names, kind.Kind)
		}
	}
	return x
}

func (x lexicon) hasCorners() bool {
	return slices.ContainsFunc(x.kinds, func(kind *board.ClueKind) bool { return slices.Contains(kind.OutsideEdges(), "corners") })
}

// read returns the clues of an entry, without their place.
func (x lexicon) read(entry string) (clues []puzzle.Clue, ok bool) {
	if isBlank(entry) {
		return nil, true
	}
	if len(entry) > longestEntry {
		return nil, false
	}
	for text := range strings.SplitSeq(entry, "+") {
		clue, ok := x.readClue(atoms(strings.TrimSpace(text)))
		if !ok || isPadded(clue) {
			// Where no clue is 0, people write that for an empty cell.
			return nil, entry == "0"
		}
		clues = append(clues, clue)
	}
	return clues, true
}

// runsKind is the clue of a Nonogram and its kin.
const runsKind = "runs"

// isPadded reports whether a Nonogram's clue has a 0 among other runs, which no line could meet.
func isPadded(clue puzzle.Clue) bool {
	runs := clue.Value.Items()
	return clue.Kind == runsKind && len(runs) > 1 && slices.ContainsFunc(runs, puzzle.Number(0).Equal)
}

func (x lexicon) readClue(atoms []string) (puzzle.Clue, bool) {
	if len(atoms) == 0 {
		return puzzle.Clue{}, false
	}
	for _, kind := range x.kinds {
		if value, ok := x.readValue(kind.Value, atoms); ok {
			return puzzle.Clue{Kind: kind.Kind, Value: value}, true
		}
	}
	named := abbreviated(atoms[0], x.names)
	if named < 0 && (atoms[0] == "#" || strings.EqualFold(atoms[0], "x")) {
		named = slices.IndexFunc(x.kinds, func(kind *board.ClueKind) bool { return kind.Blocks })
	}
	if named < 0 {
		return puzzle.Clue{}, false
	}
	value, ok := x.readValue(x.kinds[named].Value, atoms[1:])
	return puzzle.Clue{Kind: x.names[named], Value: value}, ok
}

func (x lexicon) readValue(t *board.ValueType, atoms []string) (puzzle.Value, bool) {
	switch {
	case t == nil || len(atoms) == 0:
		return puzzle.Value{}, len(atoms) == 0 && (t == nil || t.Optional)
	case len(atoms) == 1 && atoms[0] == "?" && t.Unknown:
		return puzzle.Unknown(), true
	case t.Type == "list":
		return x.readList(t.Of, atoms)
	case t.Type == "tuple":
		return x.readTuple(t.Parts, atoms)
	case len(atoms) > 1:
	case t.Type == "choice":
		if i := abbreviated(atoms[0], t.Choices); i >= 0 {
			return puzzle.Word(t.Choices[i]), true
		}
	case t.Type == "number":
		n, ok := x.readNumber(atoms[0])
		return puzzle.Number(n), ok && (t.Min.Name != "" || n >= t.Min.Offset)
	}
	return puzzle.Value{}, false
}

func (x lexicon) readNumber(atom string) (int, bool) {
	if letter := atom[0] | 0x20; x.letters && len(atom) == 1 && letter >= 'a' && letter <= 'z' {
		return int(letter-'a') + 1, true
	}
	n, err := strconv.ParseUint(atom, 10, 31)
	return int(n), err == nil
}

// readList reads 12 as 1 and 2 where no item has two digits.
func (x lexicon) readList(item *board.ValueType, atoms []string) (puzzle.Value, bool) {
	if item.Type == "number" && item.Max.Given && item.Max.Name == "" && item.Max.Offset < 10 {
		atoms = strings.Split(strings.Join(atoms, ""), "")
	}
	items := make([]puzzle.Value, len(atoms))
	for i := range atoms {
		var ok bool
		if items[i], ok = x.readValue(item, atoms[i:i+1]); !ok {
			return puzzle.Value{}, false
		}
	}
	return puzzle.List(items...), true
}

// readTuple gives each part the first atom that suits it, so 3→ and →3 are the same. A part that may be
// none needs no atom.
func (x lexicon) readTuple(parts []board.ValueType, atoms []string) (puzzle.Value, bool) {
	atoms, items := slices.Clone(atoms), make([]puzzle.Value, len(parts))
	for i := range parts {
		taken := slices.IndexFunc(atoms, func(atom string) (ok bool) {
			items[i], ok = x.readValue(&parts[i], []string{atom})
			return ok
		})
		switch {
		case taken >= 0:
			atoms = slices.Delete(atoms, taken, taken+1)
		case slices.Contains(parts[i].Choices, "none"):
			items[i] = puzzle.Word("none")
		default:
			return puzzle.Value{}, false
		}
	}
	return puzzle.List(items...), len(atoms) == 0
}

// spell returns the shortest text that reads as this clue, or "" if there is none.
func (x lexicon) spell(clue puzzle.Clue) string {
	value := spellValue(clue.Value)
	for _, kind := range [...]string{"", "#", clue.Kind[:1], clue.Kind} {
		text := strings.Trim(kind+":"+value, ":")
		if again, ok := x.read(text); ok && len(again) == 1 && again[0].Kind == clue.Kind && again[0].Value.Equal(clue.Value) &&
			!strings.ContainsAny(text, " ,") {
			return text
		}
	}
	return ""
}

func spellValue(value puzzle.Value) string {
	if value.IsZero() {
		return ""
	}
	if !value.IsList() {
		return value.String()
	}
	items := make([]string, len(value.Items()))
	for i, item := range value.Items() {
		items[i] = spellValue(item)
	}
	return strings.Join(items, "/")
}

// In the grid of a player's cells, these stand for the two states of most genres.
const (
	shadedSign   = "#"
	unshadedSign = "+"
)

// readMark reads the state in a cell, or those still possible.
func readMark(states []string, entry string) (value puzzle.Value, ok bool) {
	if len(entry) > longestEntry {
		return value, false
	}
	var items []puzzle.Value
	for text := range strings.SplitSeq(entry, "/") {
		switch text {
		case shadedSign:
			text = "shaded"
		case unshadedSign:
			text = "unshaded"
		}
		if n, err := strconv.ParseUint(text, 10, 31); err == nil {
			items = append(items, puzzle.Number(int(n)))
		} else if state := abbreviated(text, states); state >= 0 {
			items = append(items, puzzle.Word(states[state]))
		} else {
			return value, isBlank(entry)
		}
	}
	if len(items) == 1 {
		return items[0], true
	}
	return puzzle.List(items...), true
}

func spellMark(value puzzle.Value) string {
	switch value.Word() {
	case "shaded":
		return shadedSign
	case "unshaded":
		return unshadedSign
	}
	if items := value.Items(); len(items) == 1 {
		value = puzzle.List(items[0], items[0]) // written once, a lone pencil mark would read as an answer
	}
	return spellValue(value)
}
