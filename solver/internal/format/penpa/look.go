package penpa

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// look is what is seen at one place, in the words that definitions draw with.
type look struct {
	fill           string // the colour of the whole cell
	figure, colour string
	// isRing says that the circle is only the style of the text.
	isRing bool
	// isSmall is set only in writing, for a dot at the centre of a cell.
	isSmall   bool
	text      string
	direction string
	// arrows are a cross of arrows, and quarters the four small texts of a compass. Both are in the order of board.Sides.
	arrows   [4]bool
	quarters [4]string
	// sums are the small texts of a Kakuro cell: across, then down.
	sums [2]string
}

func lookOf(symbol string) (l look) {
	l.apply(symbol)
	return l
}

var (
	colours = strings.Fields("black white grey red orange yellow green teal blue purple pink")
	figures = strings.Fields("circle square diamond triangle star cross plus minus slash backslash across upright wedge arrow " +
		"light tent tree moon sun mine compass cage thermometer sum-arrow line sums firefly inequality checker fish")
	// wedges are the usual names of the states that are drawn as wedges, in the order of the diagonal directions.
	wedges = []string{"top-right", "bottom-right", "bottom-left", "top-left"}
)

func isDark(colour string) bool { return colour == "black" || colour == "grey" }

// apply adds the words of a definition's symbol, such as "fill grey + circle white".
func (l *look) apply(symbol string) {
	colour := &l.colour
	for word := range strings.FieldsSeq(symbol) {
		_, isDirection := board.DirectionNamed(word)
		switch {
		case word == "fill":
			l.fill, colour = "grey", &l.fill
		case word == "water" || word == "ice":
			l.fill = "blue"
		case word == "shaded":
			l.fill = "black"
		case word == "x":
			l.figure = "cross"
		case word == "minus":
			l.figure = "across"
		case slices.Contains(figures, word):
			l.figure, colour = word, &l.colour
		case slices.Contains(colours, word):
			*colour = word
		case isDirection:
			l.direction = word
		case slices.Contains(wedges, word):
			l.figure, l.direction = "wedge", (board.UpRight + board.Direction(slices.Index(wedges, word))).String()
		case strings.HasPrefix(word, "label:"):
			l.text = word[len("label:"):]
		}
	}
}

// points reports whether a clue on a side is turned toward the second of its cells.
func (l *look) points() bool {
	return (l.figure == "arrow" || l.figure == "inequality") && l.direction == ""
}

// settle fills in what a symbol leaves to the defaults.
func (l *look) settle() {
	switch {
	case l.figure == "across" && l.direction != "":
		l.figure, l.direction = "upright", ""
	case l.figure == "" && l.colour != "" && l.fill != "":
		l.fill, l.colour = l.colour, ""
	case l.figure == "" && l.colour != "":
		l.figure = "circle"
	case l.figure == "" && l.direction != "" && l.text == "":
		l.figure = "arrow"
	case l.figure == "arrow" && (l.text != "" || l.arrows != [4]bool{}):
		l.figure = ""
	}
	if l.fill == "white" {
		l.fill = ""
	}
	if l.figure != "circle" && l.figure != "square" {
		l.colour = ""
	} else if l.colour == "" {
		l.colour = "white"
	}
}

// stateLook is how one of a cell's values is drawn. It is the zero look for an empty cell.
func stateLook(layout *board.Layout, value puzzle.Value) (l look) {
	if n, isNumber := value.Number(); isNumber {
		return look{text: spellNumber(n, layout.Look.Letters)}
	}
	l.applyWord(layout, value.Word())
	l.settle()
	// Penpa+ has no teal, and its green says that a cell is not shaded.
	if value.Word() == "shaded" && (l.fill == "teal" || l.fill == "green") {
		l.fill = "black"
	}
	return l
}

func (l *look) applyWord(layout *board.Layout, word string) {
	if symbol, named := layout.Look.States[word]; named {
		word = symbol
	}
	l.apply(word)
}

func spellNumber(n int, asLetter bool) string {
	if asLetter && n >= 1 && n <= 26 {
		return string(rune('A' + n - 1))
	}
	return strconv.Itoa(n)
}

func usesLetters(layout *board.Layout, kind *board.ClueKind) bool {
	return strings.Contains(kind.Draw, "letters") || layout.Look.Letters
}

// clueLook is how a clue is drawn.
func clueLook(layout *board.Layout, kind *board.ClueKind, value puzzle.Value) (l look) {
	switch l.apply(kind.Draw); {
	case kind.Draw != "":
	case kind.Blocks:
		l.fill = "black"
	case kind.At != board.InCell && kind.At != board.InRoom && kind.At != board.Outside && kind.At != board.OnArea:
		l.apply("circle")
	case kind.Value == nil:
		l.apply(kind.Kind)
	}
	// A label stands in for a missing value, and follows any other.
	label := l.text
	l.text = ""
	items := value.Items()
	if !value.IsList() && !value.IsZero() {
		items = []puzzle.Value{value}
	}
	for i, item := range items {
		text := item.Word()
		if n, isNumber := item.Number(); isNumber {
			text = spellNumber(n, usesLetters(layout, kind))
		}
		_, hasSymbol := layout.Look.States[text]
		switch d, isDirection := board.DirectionNamed(text); {
		case l.figure == "compass" && i < len(l.quarters):
			l.quarters[compassOrder(kind)[i]] = strings.Trim(text, "?")
		case l.figure == "sums" && i < len(l.sums):
			if !item.IsZero() {
				l.sums[i] = item.String()
			}
		case isDirection && d <= board.Left && kind.Value.Type == "list":
			l.arrows[d] = true
		case item.Word() == "" || len(text) == 1 && !hasSymbol:
			l.text += strings.ToUpper(text)
		default:
			l.applyWord(layout, text)
		}
	}
	l.text += label
	l.settle()
	return l
}

// compassOrder gives the side of each of a compass's numbers.
func compassOrder(kind *board.ClueKind) [4]board.Direction {
	if strings.Contains(kind.Draw, "udlr") {
		return [...]board.Direction{board.Up, board.Down, board.Left, board.Right}
	}
	return board.Sides
}

// values lists the values of a type that could be what is seen.
func values(kind *board.ClueKind, t *board.ValueType, seen look) (list []puzzle.Value) {
	if t == nil || t.Optional {
		list = append(list, puzzle.Value{})
	}
	if t == nil {
		return list
	}
	if t.Unknown {
		list = append(list, puzzle.Unknown())
	}
	switch {
	case t.Type == "number":
		if number := parseNumber(strings.TrimSuffix(seen.text, lookOf(kind.Draw).text)); !number.IsZero() && !number.IsUnknown() {
			list = append(list, number)
		}
	case t.Type == "choice":
		for _, choice := range t.Choices {
			list = append(list, puzzle.Word(choice))
		}
	case seen.figure == "compass" || seen.quarters != [4]string{}:
		var items []puzzle.Value
		for _, side := range compassOrder(kind) {
			if items = append(items, parseNumber(seen.quarters[side])); seen.quarters[side] == "" {
				items[len(items)-1] = puzzle.Unknown()
			}
		}
		list = append(list, puzzle.List(items...))
	case t.Type == "list":
		list = append(list, listSeen(t.Of, seen)...)
	case t.Type == "tuple":
		list = append(list, tuples(kind, t.Parts, seen)...)
	}
	return list
}

// parseNumber reads a number, a capital letter as its place in the alphabet, or a question mark.
func parseNumber(text string) puzzle.Value {
	switch n, err := strconv.ParseUint(text, 10, 30); {
	case err == nil:
		return puzzle.Number(int(n))
	case text == "?":
		return puzzle.Unknown()
	case len(text) == 1 && text[0] >= 'A' && text[0] <= 'Z':
		return puzzle.Number(int(text[0]-'A') + 1)
	}
	return puzzle.Value{}
}

// listSeen returns the list of one-character numbers or of arrows that is seen, if any.
func listSeen(item *board.ValueType, seen look) []puzzle.Value {
	var items []puzzle.Value
	for i := 0; i < len(seen.text) && len(seen.text) <= len(board.Compass); i++ {
		items = append(items, parseNumber(seen.text[i:i+1]))
	}
	for _, choice := range item.Choices {
		if d, isDirection := board.DirectionNamed(choice); isDirection && d <= board.Left && seen.arrows[d] {
			items = append(items, puzzle.Word(choice))
		}
	}
	if len(items) == 0 {
		return nil
	}
	return []puzzle.Value{puzzle.List(items...)}
}

func tuples(kind *board.ClueKind, parts []board.ValueType, seen look) (list []puzzle.Value) {
	if len(parts) == 0 {
		return []puzzle.Value{puzzle.List()}
	}
	for _, first := range values(kind, &parts[0], seen) {
		for _, rest := range tuples(kind, parts[1:], seen) {
			list = append(list, puzzle.List(append([]puzzle.Value{first}, rest.Items()...)...))
		}
	}
	return list
}

// unlike is the distance of a look that is not what is seen.
const unlike = 100

// distance says how far what is seen is from a look. Setters choose their own shades and rings, and leave
// a question mark out, so those only add to it; what a clue says must be the same.
func distance(own, seen look) (d int) {
	if own.direction != seen.direction || own.arrows != seen.arrows || own.quarters != seen.quarters || own.sums != seen.sums {
		return unlike
	}
	if own.text != seen.text {
		if strings.Trim(own.text+seen.text, "?") != "" {
			return unlike
		}
		// A bare colour is no question mark, unless the clue has a colour.
		if seen == (look{fill: seen.fill}) && own.fill == "" {
			return unlike
		}
		d += 2
	}
	// A clue that says nothing else is known by its figure or fill alone.
	speaks := own.text != "" || own.arrows != [4]bool{} || own.quarters != [4]string{}
	switch {
	case own.figure == seen.figure && own.colour == seen.colour:
	case own.figure == seen.figure, seen.isRing && (speaks || own.fill != ""), seen.figure == "" && speaks:
		d += 3
	default:
		return unlike
	}
	switch {
	case own.fill == seen.fill:
	case isDark(own.fill) && isDark(seen.fill):
		d += 4
	case own.fill == "" && (speaks || own.figure != ""), seen.fill == "" && (speaks || seen.isRing && isDark(own.fill) && isDark(seen.colour) || own.figure != ""):
		d += 8
	default:
		return unlike
	}
	return d
}
