package text

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Detect reports whether a text could be a grid: it is no link, or it names its genre.
func Detect(text string) bool {
	return !strings.Contains(text, "://") || strings.Contains(strings.ToLower(text), keys[keyGenre]+":")
}

// IsHeaded reports whether a text names its genre, and has a link only in its title or author, if at all.
// It is then a grid, however much its cells may look like part of a link.
func IsHeaded(text string) (headed bool) {
	for line := range strings.Lines(text) {
		switch key, _ := cutKey(line); {
		case key == keyGenre:
			headed = true
		case key != keyTitle && key != keyAuthor && strings.Contains(line, "://"):
			return false
		}
	}
	return headed
}

// ErrNoGenre is the error for a text that names no genre, when the caller gave none either.
var ErrNoGenre = errors.New("the grid has no genre")

type reader struct {
	document.Document
	layout          *board.Layout
	inside, outside lexicon
	grid            []line
	// sections holds what follows each key, on its own line and below it.
	sections [keyCount][]line
}

// Read reads a grid of clues, with the lines and sections that may stand round it.
func Read(text string, request document.Request) (document.Document, error) {
	r := &reader{}
	r.Puzzle = &puzzle.Puzzle{}
	err := r.divide(text)
	if err == nil {
		err = r.findGenre(request)
	}
	if errors.Is(err, ErrNoGenre) {
		return guessSudoku(text, request)
	}
	if err != nil {
		return r.Document, err
	}
	r.foldSudoku()
	r.inside, r.outside = newLexicon(r.layout, board.InCell, board.InRoom, board.OnArea), newLexicon(r.layout, board.Outside)
	r.Puzzle.Title, r.Puzzle.Author = r.field(keyTitle), r.field(keyAuthor)
	for _, step := range [...]func() error{r.readSize, r.readOptions, r.readGrid, r.readRegions, r.readListedClues, r.readMarks} {
		if err := step(); err != nil {
			return r.Document, fmt.Errorf("%s: %w", strings.TrimSpace(r.Puzzle.Genre+" grid"), err)
		}
	}
	return r.Document, nil
}

// plain gives full-width characters and wide spaces their ASCII forms.
func plain(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r != '\t' && unicode.IsSpace(r):
		return ' '
	}
	return r
}

// mostLines leaves room for the largest board with each section, and for every clue on a line of its own.
const mostLines = 2 * puzzle.MaxClues

// divide sorts the lines into the grid and the sections.
func (r *reader) divide(text string) error {
	current, number := &r.grid, 0
	for text := range strings.SplitSeq(text, "\n") {
		if number++; number > mostLines {
			return puzzle.TooLarge.Errorf("the text has more than the limit of %d lines", mostLines)
		}
		switch key, rest := cutKey(text); {
		case key >= 0 && r.sections[key] != nil:
			return fmt.Errorf("line %d: %q is given twice; give one puzzle at a time", number, keys[key])
		case key >= 0:
			r.sections[key], current = []line{}, &r.grid
			if rest = strings.TrimRight(strings.TrimLeft(rest, " \t,;"), " \t,;"); rest != "" {
				r.sections[key] = []line{{number, rest}}
			}
			if key >= keyRegions {
				current = &r.sections[key]
			}
		case strings.Trim(text, " ") != "" && !isRuling(text):
			*current = append(*current, line{number, strings.Map(plain, text)})
		}
	}
	return nil
}

// isRuling reports whether a line only sets off boxes or a table's head. It may be a row of hyphens otherwise.
func isRuling(text string) bool {
	return strings.Trim(text, "-=+|: ") == "" && strings.Contains(text, "--") && strings.ContainsAny(text, "+|") || strings.Trim(text, "= ") == ""
}

// field returns what follows a key on its line, without quotes round it.
func (r *reader) field(key int) string {
	if len(r.sections[key]) == 0 {
		return ""
	}
	text := r.sections[key][0].text
	if word := readJSONValue(text).Word(); word != "" {
		return word
	}
	return text
}

// readJSONValue takes what is no JSON for a word.
func readJSONValue(text string) (value puzzle.Value) {
	if text = strings.TrimSpace(text); text != "" && value.UnmarshalJSON([]byte(text)) != nil {
		return puzzle.Word(text)
	}
	return value
}

func couldNameGenre(text string) bool {
	return len(text) > 3 && len(text) < 40 && strings.TrimFunc(text[:3], unicode.IsLetter) == ""
}

// findGenre takes the genre from its key, from the caller, or from a first line that holds only its name.
func (r *reader) findGenre(request document.Request) (err error) {
	name := strings.Trim(r.field(keyGenre), `"`)
	if name == "" {
		name = request.Genre
	}
	if len(r.grid) > 1 && r.field(keyGenre) == "" && couldNameGenre(r.grid[0].text) {
		id, layout, err := request.Layout(strings.Trim(r.grid[0].text, " \t,;"))
		if own, _, _ := request.Layout(name); err == nil && id != "" && (name == "" || own == id) {
			r.Puzzle.Genre, r.layout, r.grid = id, layout, r.grid[1:]
			return nil
		}
	}
	if name == "" {
		return ErrNoGenre
	}
	if r.Puzzle.Genre, r.layout, err = request.Layout(name); r.Puzzle.Genre == "" {
		r.Puzzle.Definition = name
	}
	return err
}

func (r *reader) readSize() error {
	size := r.field(keySize)
	if size == "" {
		return nil
	}
	numbers := strings.FieldsFunc(size, func(r rune) bool { return strings.ContainsRune("xX× \t,;\"", r) })
	if len(numbers) == 2 {
		width, widthErr := strconv.ParseInt(numbers[0], 10, 32)
		height, heightErr := strconv.ParseInt(numbers[1], 10, 32)
		if r.Puzzle.Width, r.Puzzle.Height = int(width), int(height); widthErr == nil && heightErr == nil {
			return puzzle.CheckSize(r.Puzzle.Width, r.Puzzle.Height)
		}
	}
	return fmt.Errorf("the size %s is not a width and a height, as in 7x5", spelling.Quote(size))
}

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;", r) })
}

func (r *reader) readOptions() error {
	for _, word := range words(r.field(keyOptions)) {
		id, text, hasValue := strings.Cut(word, "=")
		if r.Puzzle.Options == nil {
			r.Puzzle.Options = map[string]puzzle.Value{}
		}
		if r.Puzzle.Options[id] = puzzle.Bool(true); hasValue {
			r.Puzzle.Options[id] = readJSONValue(strings.ToLower(text))
		}
	}
	return nil
}

// frame is how many rows and columns of outside clues a grid has at each edge.
type frame struct{ top, bottom, left, right int }

func frameOf(outside lexicon) (f frame) {
	for _, kind := range outside.kinds {
		for i, edge := range [...]string{"top", "bottom", "left", "right"} {
			if edges := kind.OutsideEdges(); slices.Contains(edges, edge) || slices.Contains(edges, "corners") {
				*[...]*int{&f.top, &f.bottom, &f.left, &f.right}[i] = 1
			}
		}
	}
	return f
}

// fits checks a grid against the size that is known, or else against the genre.
func (r *reader) fits(f frame) func(columns, rows int) error {
	return func(columns, rows int) error {
		width, height := columns-f.left-f.right, rows-f.top-f.bottom
		round := ""
		if f != (frame{}) {
			round = " inside the outside clues"
		}
		switch p := r.Puzzle; {
		case p.Width > 0 && (width != p.Width || height != p.Height):
			return fmt.Errorf("a grid has %d×%d cells%s, but the board is %d×%d", width, height, round, p.Width, p.Height)
		case r.layout.Square && width != height:
			return fmt.Errorf("it has %d×%d cells%s, but this genre's boards are square", width, height, round)
		}
		return puzzle.CheckSize(width, height)
	}
}

func (r *reader) understands(entry string) bool {
	_, ok := r.inside.read(entry)
	if !ok {
		_, ok = r.outside.read(entry)
	}
	return ok
}

// isTitle reports whether a line is words rather than a row with a slip in it.
func isTitle(text string, understands func(entry string) bool) bool {
	isStrange := func(entry string) bool { return !understands(strings.Trim(entry, `"|`)) }
	if cells := strings.FieldsFunc(text, func(r rune) bool { return r == '\t' || r == ',' || r == ';' }); len(cells) > 1 && understands(cells[0]) {
		return false
	}
	entries, strange := words(text), 0
	for _, entry := range entries {
		if isStrange(entry) {
			strange++
		}
	}
	hasWord := slices.ContainsFunc(entries, func(entry string) bool {
		return isStrange(entry) && len(strings.TrimFunc(entry, func(r rune) bool { return !unicode.IsLetter(r) })) > 2 &&
			(len(entries) > 1 || slices.ContainsFunc(split(entry, byCharacter), isStrange)) && !strings.Contains(entry, "..")
	})
	return hasWord && 3*strange >= len(entries) && !slices.Contains(entries, ".") && !strings.ContainsAny(text[:1], "\t,;")
}

func (r *reader) dropTitles(understands func(entry string) bool) error {
	for len(r.grid) > 1 && isTitle(r.grid[0].text, understands) {
		l := r.grid[0]
		// A mistyped key could hide a rule.
		if name, _, isKey := strings.Cut(l.text, ":"); isKey && len(words(name)) == 1 {
			return fmt.Errorf("line %d: %s", l.number, spelling.Unknown("key", name, keys[:]))
		}
		r.Warn("line %d, %s, is passed over as a title", l.number, spelling.Quote(strings.TrimRight(l.text, " \t,;")))
		r.grid = r.grid[1:]
	}
	return nil
}

// couldBeLabel reports whether an entry is short, or else like those in the last row of the grid.
func (r *reader) couldBeLabel(entry string) bool {
	return len(entry) <= 3 || slices.ContainsFunc(words(r.grid[len(r.grid)-1].text), func(label string) bool { return len(label) == len(entry) })
}

func (r *reader) readGrid() error {
	onlyRegions := len(r.inside.kinds)+len(r.outside.kinds) == 0 && r.layout.Regions != "" && r.sections[keyRegions] == nil
	if onlyRegions {
		err := r.dropTitles(r.couldBeLabel)
		r.sections[keyRegions], r.grid = r.grid, nil
		return err
	}
	if err := r.dropTitles(r.understands); err != nil || len(r.grid) == 0 {
		return err
	}
	f := frameOf(r.outside)
	expected := "a clue of this genre (" + strings.Join(slices.Concat(r.inside.names, r.outside.names), ", ") + ") or a full stop"
	t, err := tableReader{r.understands, expected, r.fits(f)}.read(r.grid)
	if err != nil {
		return err
	}
	p := r.Puzzle
	if p.Width == 0 && !r.layout.Square && f == (frame{}) && t.hasEmptyEdge() {
		r.Warn(`an outer row or column is empty, and is read as part of a %d×%d board; a line "size: %[1]dx%[2]d" confirms that`, len(t[0]), len(t))
	}
	p.Width, p.Height = len(t[0])-f.left-f.right, len(t)-f.top-f.bottom
	for i, row := range t {
		for j, entry := range row {
			if err := r.readEntry(entry, puzzle.Cell{Row: i + 1 - f.top, Col: j + 1 - f.left}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) readEntry(entry string, at puzzle.Cell) error {
	x, p := r.inside, r.Puzzle
	if at.Row < 1 || at.Row > p.Height || at.Col < 1 || at.Col > p.Width {
		x = r.outside
	}
	clues, ok := x.read(entry)
	if !ok {
		return fmt.Errorf("%s cannot stand at %v; the grid's outer row or column holds each line's outside clue, in one cell", spelling.Quote(entry), at)
	}
	for _, clue := range clues {
		clue.At = []puzzle.Cell{at}
		p.Clues = append(p.Clues, clue)
	}
	return nil
}

// readRegions takes neighbours with the same label for one region. A full stop is in none.
func (r *reader) readRegions() error {
	p := r.Puzzle
	if len(r.sections[keyRegions]) == 0 {
		if r.layout.Regions == "rooms" && r.sections[keySize] == nil {
			r.Warn(`the grid has no "regions:" section, so the board is one region`)
		}
		return puzzle.CheckSize(p.Width, p.Height)
	}
	isLabel := func(entry string) bool { return entry != "" }
	t, err := tableReader{isLabel, "a region's label", r.fits(frame{})}.read(r.sections[keyRegions])
	if err != nil {
		return err
	}
	p.Width, p.Height = len(t[0]), len(t)
	labels, g := slices.Concat(t...), board.NewGrid(p.Width, p.Height)
	p.Regions = slices.DeleteFunc(document.Regions(g, func(a, b int) bool { return labels[a] == labels[b] }),
		func(region []puzzle.Cell) bool { return labels[g.IndexOf(region[0])] == "." })
	return nil
}

// readListedClues reads lines such as "cage r1c1 r1c2 = 7".
func (r *reader) readListedClues() error {
	for _, l := range r.sections[keyClues] {
		head, value, _ := strings.Cut(l.text, "=")
		fields := words(head)
		if len(fields) == 0 {
			return fmt.Errorf("line %d: expected a kind of clue, its cells, and any value after =", l.number)
		}
		clue := puzzle.Clue{Kind: fields[0], Value: readJSONValue(strings.TrimRight(value, " \t,;"))}
		for _, field := range fields[1:] {
			place, err := puzzle.ParsePlace(field)
			if err != nil {
				return fmt.Errorf("line %d: %w", l.number, err)
			}
			if clue.At = append(clue.At, place.From); !place.IsCell() {
				clue.At = append(clue.At, place.To)
			}
		}
		r.Puzzle.Clues = append(r.Puzzle.Clues, clue)
	}
	return nil
}

func (r *reader) readMarks() (err error) {
	if r.Marks.Lines, err = readDrawn(r.sections[keyLines]); err == nil {
		r.Marks.Borders, err = readDrawn(r.sections[keyBorders])
	}
	if err != nil || len(r.sections[keyCells]) == 0 {
		return err
	}
	understands := func(entry string) bool {
		_, ok := readMark(r.layout, entry)
		return ok
	}
	t, err := tableReader{understands, "a state or number of this genre", r.fits(frame{})}.read(r.sections[keyCells])
	for i, row := range t {
		for j, entry := range row {
			if value, _ := readMark(r.layout, entry); !value.IsZero() {
				r.Marks.Cells = append(r.Marks.Cells, puzzle.Mark{Place: puzzle.At(puzzle.Cell{Row: i + 1, Col: j + 1}), Value: value})
			}
		}
	}
	return err
}

// readDrawn reads places such as r1c1-r1c2, each drawn once unless a count follows after =.
func readDrawn(lines []line) (layer puzzle.Layer, err error) {
	for _, l := range lines {
		for _, word := range words(l.text) {
			name, count, hasCount := strings.Cut(word, "=")
			mark := puzzle.Mark{Value: puzzle.Number(1)}
			if mark.Place, err = puzzle.ParsePlace(name); err != nil {
				return nil, fmt.Errorf("line %d: %w", l.number, err)
			}
			if hasCount {
				mark.Value = readJSONValue("[" + strings.ReplaceAll(count, "/", ",") + "]")
			}
			layer = append(layer, mark)
		}
	}
	return layer, nil
}

// cutKey returns the key that a line starts with, or -1, and what follows it.
func cutKey(line string) (key int, rest string) {
	name, rest, hasColon := strings.Cut(line, ":")
	if !hasColon || len(name) >= 20 {
		return -1, ""
	}
	return spelling.Index(strings.Trim(name, "\" \t"), keys[:]), rest
}
