package text

import (
	"cmp"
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

// Detect reports whether a text could be a grid: it is no link, or it names its genre, or it has a Sudoku's digits.
func Detect(text string) bool {
	return !strings.Contains(text, "://") || strings.Contains(strings.ToLower(text), keys[keyGenre]+":") ||
		slices.ContainsFunc(words(strings.ReplaceAll(text, "\n", " ")), isDigitString)
}

// IsHeaded reports whether a text names its genre or gives its source in a comment, and has no link but there or in
// its title or author. It is then a grid, however much its cells may look like part of a link.
func IsHeaded(text string) bool {
	var namesGenre, givesSource, hasRows bool
	for line := range strings.Lines(text) {
		switch key, _ := cutKey(line); {
		case key == keyGenre:
			namesGenre = true
		case key == keyTitle || key == keyAuthor:
		case !strings.Contains(line, "://"):
			hasRows = hasRows || !isComment(line) && strings.ContainsFunc(line, isDigit)
		case isComment(line):
			givesSource = true
		default:
			return false
		}
	}
	return namesGenre || givesSource && hasRows
}

// ErrNoGenre is the error for a text that names no genre, when the caller gave none either.
var ErrNoGenre = errors.New("the grid has no genre")

type reader struct {
	document.Document
	request         document.Request
	layout          *board.Layout
	inside, outside lexicon
	grid            []line
	// sections holds what follows each key, on its own line and below it.
	sections [keyCount][]line
	layers   []*layerSection
	// mostSpaces is the length of the longest line in the grid that has only spaces.
	mostSpaces int
	// remarks are the comments and ratings round a Sudoku, and isSurelySudoku says that it has a shape that only Sudokus take.
	remarks        []string
	isSurelySudoku bool
}

type layerSection struct {
	name  string
	lines []line
}

// Read reads a grid of clues, with the lines and sections that may stand round it.
func Read(text string, request document.Request) (document.Document, error) {
	r := &reader{request: request}
	r.Puzzle = &puzzle.Puzzle{}
	err := r.divide(text)
	if err == nil {
		err = r.findGenre()
	}
	if errors.Is(err, ErrNoGenre) {
		err = r.guessSudoku()
	} else if err == nil {
		err = r.readBoard()
	}
	if err == nil && r.remarks != nil {
		err = r.PassOverTitle(strings.Join(r.remarks, "\n"), request)
	}
	return r.Document, err
}

func (r *reader) readBoard() error {
	r.inside, r.outside = newLexicon(r.layout, board.InCell, board.InRoom, board.OnArea), newLexicon(r.layout, board.Outside)
	r.Puzzle.Title, r.Puzzle.Author = r.field(keyTitle), r.field(keyAuthor)
	for _, step := range [...]func() error{r.tidySudoku, r.readSize, r.readOptions, r.readGrid, r.readRegions, r.readWalls, r.readHoles, r.readListedClues, r.readMarks} {
		if err := step(); err != nil {
			return fmt.Errorf("%s: %w", strings.TrimSpace(r.Puzzle.Genre+" grid"), err)
		}
	}
	return nil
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
		case cutLayerKey(text) != "":
			layer := &layerSection{name: cutLayerKey(text)}
			r.layers, current = append(r.layers, layer), &layer.lines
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
		case strings.Trim(text, " ") == "":
			if current == &r.grid {
				r.mostSpaces = max(r.mostSpaces, len(text))
			}
		case !isRuling(text):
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
func (r *reader) findGenre() (err error) {
	request := r.request
	name := cmp.Or(strings.Trim(r.field(keyGenre), `"`), request.Genre)
	if len(r.grid) > 1 && r.field(keyGenre) == "" && couldNameGenre(strings.TrimLeft(r.grid[0].text, " ")) {
		id, layout, err := request.Layout(strings.Trim(r.grid[0].text, " \t,;"))
		switch own, _, _ := request.Layout(name); {
		case err != nil || id == "":
		case name == "" || own == id:
			r.Puzzle.Genre, r.layout, r.grid = id, layout, r.grid[1:]
			return nil
		case own != "":
			return fmt.Errorf(`line %d names the genre %s, but %s was asked for; write "genre:" or "title:" before it`, r.grid[0].number, id, own)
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
	return ok || r.Puzzle.Genre == numberlink && isLetter(entry)
}

// hasOnlyRegions reports whether the grid holds the labels of regions, as it does in a genre with no clues.
func (r *reader) hasOnlyRegions() bool {
	return len(r.inside.kinds)+len(r.outside.kinds) == 0 && r.layout.Regions != "" && r.sections[keyRegions] == nil
}

func (r *reader) readGrid() error {
	if r.hasOnlyRegions() {
		return r.dropTitles(r.couldBeLabel)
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
	if p.Width == 0 {
		if err := cmp.Or(r.doubtSpaces(t), doubtOuterRows(t, r.grid, isLetter)); err != nil {
			return err
		}
	}
	if p.Genre == numberlink {
		t.numberPairs()
	}
	if p.Width == 0 && !r.layout.Square && f == (frame{}) && t.hasEmptyEdge() {
		r.Warn(`an outer row or column is empty, and is read as part of a %d×%d board; a line "size: %[1]dx%[2]d" confirms that`, len(t[0]), len(t))
	}
	p.Width, p.Height = len(t[0])-f.left-f.right, len(t)-f.top-f.bottom
	if err := r.doubtZeros(t, f); err != nil {
		return err
	}
	for i, row := range t {
		for j, entry := range row {
			if err := r.readEntry(entry, puzzle.Cell{Row: i + 1 - f.top, Col: j + 1 - f.left}); err != nil {
				return err
			}
		}
	}
	return nil
}

// doubtZeros refuses a 0 that may say that a line has no runs, in a genre that has no such clue. It is an empty cell
// only if the cells inside are written so too.
func (r *reader) doubtZeros(t table, f frame) error {
	clues, _ := r.outside.read("0")
	if clues == nil && slices.Contains(r.outside.names, runsKind) && t[f.top][f.left] != "0" &&
		slices.ContainsFunc(t, func(row []string) bool { return slices.Contains(row, "0") }) {
		return errors.New("this genre has no clue 0; write a full stop where a line has no clue")
	}
	return nil
}

func (r *reader) readEntry(entry string, at puzzle.Cell) error {
	x, p := r.inside, r.Puzzle
	pastRows, pastColumns := at.Row < 1 || at.Row > p.Height, at.Col < 1 || at.Col > p.Width
	if pastRows || pastColumns {
		x = r.outside
	}
	if pastRows && pastColumns && entry == "0" && !x.hasCorners() {
		return nil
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

// cutKey returns the key that a line starts with, or -1, and what follows it.
func cutKey(line string) (key int, rest string) {
	name, rest, hasColon := strings.Cut(line, ":")
	if !hasColon || len(name) >= 20 {
		return -1, ""
	}
	return spelling.Index(strings.Trim(name, "\" \t"), keys[:]), rest
}

// cutLayerKey returns the name of the layer whose section a line opens, or "".
func cutLayerKey(line string) string {
	line = strings.Trim(line, "\" \t,;")
	if len(line) <= len(layerKey) || !strings.EqualFold(line[:len(layerKey)], layerKey) || !strings.HasSuffix(line, ":") {
		return ""
	}
	return strings.TrimSpace(line[len(layerKey) : len(line)-1])
}
