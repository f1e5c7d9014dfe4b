package sudokupad

import (
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// kind is how the editors and their setters know a kind of clue, or an option.
type kind struct {
	name string
	// keys are its keys in f-puzzles; the first is the one that is written.
	keys string
	// A kind that a user script added has the script's name for it, and a colour. The editors do not draw it,
	// so a link carries its picture too.
	script, colour string
	// shapes are the drawings that may stand for it, and usual describes the one that mostly does.
	shapes, usual string
	// ends is how many ends of its line bear a bulb, a circle or a diamond.
	ends int
	// cues are the words by which a rule sheet speaks of it. See mentions.
	cues string
}

// kinds are in the order in which they are offered when nothing speaks for one.
var kinds = [...]kind{
	{"palindrome", "palindrome", "", "", "line", "grey line", 0, "palindrom|backward"},
	{"thermometer", "thermometer", "", "", "line", "bulb", 1, "thermo|increas|bulb"},
	{"slow-thermometer", "slowthermometer", "Slow Thermometer", "6495ED", "line", "bulb", 1, "slow|not decreas"},
	{"renban", "renban", "Renban", "F067F0", "line", "purple line|pink line", 0, "renban|consecutive+order"},
	{"whisper", "whispers germanwhispers", "German Whispers", "67F067", "line", "green line", 0, "german|whisper|at least 5|5 or more|five or more"},
	{"dutch-whisper", "whispers dutchwhispers", "Dutch Whispers", "FF9A00", "line", "orange line", 0, "dutch|at least 4|4 or more"},
	{"region-sum", "regionsumline", "Region Sum Line", "2ECBFF", "line", "blue line", 0, "region sum|region-sum|equal sum|same sum"},
	{"entropic", "entropicline", "Entropic Line", "FFCCAA", "line", "orange line", 0, "entrop|low+high"},
	{"modular", "modularline", "Modular Line", "33BBBB", "line", "teal line", 0, "modul|remainder"},
	{"parity", "parityline", "Parity Line", "FF6666", "line", "red line", 0, "parity|alternat"},
	{"nabner", "nabner", "Nabner", "C9C883", "line", "yellow line", 0, "nabner"},
	{"zipper", "zipperline", "Zipper Line", "CDB1EC", "line", "purple line", 0, "zipper|equidistant|equal distance"},
	{"between", "betweenline", "", "", "line", "ends", 2, "between+line"},
	{"lockout", "lockout lockoutline", "Lockout", "006CBA", "line", "ends", 2, "lockout|diamond"},
	{"double-arrow", "doublearrow", "Double Arrow", "C54B8B", "line", "ends", 2, "double arrow"},
	{"polychess", "polychess", "Polychess", "AAAAAA", "line", "", 0, "polychess|keypad+segment"},
	{"chess", "chessline", "Chess Line", "777777", "line", "", 0, "keypad|numpad"},
	{"polyline", "polyline", "Polyline", "CCCCCC", "line", "", 0, "polyline"},
	{"arrow", "arrow", "", "", "arrow line", "arrow", 1, "arrow"},
	{"pill-arrow", "arrow", "", "", "", "", 1, "arrow|pill"},
	{"cage", "killercage", "", "", "cage", "cage", 0, "cage|killer"},
	{"odd", "odd", "", "", "circle square diamond fill", "circle", 0, " odd"},
	{"even", "even", "", "", "circle square diamond fill", "square", 0, " even"},
	{"extra-region", "extraregion", "", "", "fill cage", "cell", 0, "extra|windoku|region"},
	{"clone", "clone", "", "", "fill cage", "", 0, "clone|identical"},
	{"maximum", "maximum", "", "", "circle square diamond fill", "", 0, "maximum|fortress|greater|larger|higher"},
	{"minimum", "minimum", "", "", "circle square diamond fill", "", 0, "minimum|less|smaller|lower"},
	{"row-index", "rowindexer", "Row Indexer", "7CC77C", "circle square diamond fill cage", "", 0, "row index|indicat+ row"},
	{"column-index", "columnindexer", "Column Indexer", "C77C7C", "circle square diamond fill cage", "", 0, "index|159|1-5-9|indicat+column"},
	{"box-index", "boxindexer", "Box Indexer", "7C7CC7", "circle square diamond fill cage", "", 0, "box index"},
	{"candidates", "", "", "", "text circle", "text", 0, "candidate|pencil"},
	{"white-dot", "difference", "", "", "circle square diamond text", "white circle", 0, "white+dot|kropki|consecutive"},
	{"black-dot", "ratio", "", "", "circle square diamond text", "black circle", 0, "black+dot|kropki|ratio|double"},
	{"x", "xv", "", "", "circle square diamond text", `"x"`, 0, "xv| x |sum to 10"},
	{"v", "xv", "", "", "circle square diamond text", `"v"`, 0, "xv| v |sum to 5"},
	{"inequality", "inequality", "Inequality", "000000", "sign text", "sign", 0, "inequalit|greater|smaller|lower"},
	{"quadruple", "quadruple", "", "", "circle square text", "circle", 0, "quad|surround|four cells"},
	{"little-killer", "littlekillersum", "", "", "pointer", "arrow", 0, "little killer|diagonal"},
	{"sandwich", "sandwichsum", "", "", "text circle square", "number", 0, "sandwich|1 and 9|1 and the 9"},
	{"x-sum", "xsum", "X Sum", "000000", "text circle square", "circle", 0, "x-sum|x sum|xsum|first x"},
	{"skyscraper", "skyscraper", "Skyscraper", "000000", "text circle square", "square", 0, "skyscraper|building"},
}

// options are the genre's options. Their keys are flags of f-puzzles, or follow a minus sign for an item of "negative".
var options = [...]kind{
	{name: "positive-diagonal", keys: "diagonal+", cues: "diagonal"},
	{name: "negative-diagonal", keys: "diagonal-", cues: "diagonal"},
	{name: "anti-knight", keys: "antiknight", cues: "knight"},
	{name: "anti-king", keys: "antiking", cues: "king|touch|diagonal"},
	{name: "disjoint-groups", keys: "disjointgroups disjoint", cues: "disjoint|position|same place"},
	{name: "non-consecutive", keys: "nonconsecutive -difference antidifference", cues: "consecutive|dot"},
	{name: "all-black-dots", keys: "-ratio antiratio", cues: "ratio|dot|double"},
	{name: "all-xv", keys: "-xv antixv", cues: "xv|sum"},
}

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

// mentions reports whether a text has one of the cues, which are parted by bars. All parts of a+b must be there.
func mentions(text, cues string) bool {
	for cue := range strings.SplitSeq(cues, "|") {
		found := cue != ""
		for part := range strings.SplitSeq(cue, "+") {
			found = found && strings.Contains(text, part)
		}
		if found {
			return true
		}
	}
	return false
}

// find returns the first of a table's kinds with this name or key, or nil.
func find(table []kind, name, key string) *kind {
	for i := range table {
		if table[i].name == name || lists(table[i].keys, key) {
			return &table[i]
		}
	}
	return nil
}

// in returns the genre's definition of the kind.
func (k *kind) in(layout *board.Layout) *board.ClueKind {
	for i := range layout.Clues {
		if layout.Clues[i].Kind == k.name {
			return &layout.Clues[i]
		}
	}
	panic("Sudoku has no clue " + k.name)
}
