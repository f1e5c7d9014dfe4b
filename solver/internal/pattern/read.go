package pattern

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/wording"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Definition is a pattern as it is written in JSON.
type Definition struct {
	Name    string            `json:"name,omitempty" doc:"What players call it, if they have a name for it."`
	Picture []string          `json:"picture" doc:"Rows of characters: what the player sees, then a column with a > in it, then the same with what follows."`
	Key     map[string]Symbol `json:"key,omitempty" doc:"What the capital letters in the picture stand for. One with no entry only labels its place."`
	Says    string            `json:"says" doc:"Why it holds, as a clause. A character of the picture in braces names its places."`
	Opening bool              `json:"opening,omitempty" doc:"Players begin with it, so it is looked for before any other step."`
}

// Symbol is what a character asks of its place.
type Symbol struct {
	Clue  string         `json:"clue,omitempty" doc:"The kind of clue that stands here, or none for no clue."`
	Value puzzle.Value   `json:"value,omitzero" doc:"That clue's value. A list may be in any order."`
	Is    []puzzle.Value `json:"is,omitempty" doc:"The states or numbers, of which the cell has one."`
	OrRim bool           `json:"or-rim,omitempty" doc:"A place off the board, or a blocked cell, will do too."`
	Room  bool           `json:"room,omitempty" doc:"The cell belongs to the pictured room."`
}

// Limits on a definition's patterns.
const (
	MaxPatterns = 100
	MaxSide     = 21 // characters across or down either half of a picture
)

// The characters and words that every picture may use.
const (
	anything = " .+"
	Off      = '@'
	InRoom   = 'r'
	InPart   = 's' // of a room that may have further cells
	gap      = '~'
	NoClue   = "none"
	AnyClue  = "*"
)

// Pattern is a definition that suits a genre.
type Pattern struct {
	*Definition
	// Turns has its spots under each of board.Symmetries that gives a new picture. Those that are seen come before those that follow.
	Turns [][]Spot
	// HasGap says that any number of columns may part the spots that are Afar from the rest.
	HasGap bool

	// near counts the spots before the first that is Afar, and isAnchored says that the first spot is the same in all turns.
	near       int
	isAnchored bool
	hasRoom    bool
}

func newPattern(d *Definition, spots []Spot, hasGap bool) *Pattern {
	p := &Pattern{Definition: d, Turns: turnsOf(spots), HasGap: hasGap}
	for i := range spots {
		if p.near == i && spots[i].Afar == (board.Offset{}) {
			p.near++
		}
		p.hasRoom = p.hasRoom || spots[i].Room
	}
	p.isAnchored = p.near > 0 && !slices.ContainsFunc(p.Turns, func(turn []Spot) bool { return !turn[0].asksAs(p.Turns[0][0]) })
	return p
}

// Spot is one character of a picture.
type Spot struct {
	Symbol
	Char byte
	// At counts half cells, so that a cell's is even both ways. A line or border has its cells at Along from it, either way.
	At, Along board.Offset
	// Afar is the step by which each column of the gap moves it.
	Afar    board.Offset
	Follows bool

	layer int // that of Is
	// fromOrigin is At, counted from the cell of the first spot.
	fromOrigin board.Offset
}

// IsCell reports whether the spot is a cell, and not a side or a corner.
func (s *Spot) IsCell() bool { return (s.At.Row|s.At.Col)&1 == 0 }

// IsEdge reports whether the spot is a line or a border.
func (s *Spot) IsEdge() bool { return s.Along != board.Offset{} }

func (s *Spot) needsClue() bool { return s.Clue != "" && s.Clue != NoClue && !s.OrRim && !s.Follows }

// Read checks a definition against a genre's layout.
func Read(d *Definition, layout *board.Layout) (*Pattern, error) {
	for _, char := range slices.Sorted(maps.Keys(d.Key)) {
		if err := checkSymbol(char, d.Key[char], layout); err != nil {
			return nil, jsontree.Under("key", jsontree.Under(char, err))
		}
	}
	seen, follows, err := split(d.Picture)
	if err != nil {
		return nil, jsontree.Under("picture", err)
	}
	r := newReader(d, layout, seen)
	if err := r.addAll(seen, follows); err != nil {
		return nil, err
	}
	if len(r.spots) == 0 || r.spots[0].Follows || !r.spots[len(r.spots)-1].Follows {
		return nil, jsontree.Under("picture", errors.New("it needs something to see left of the >, and something new right of it"))
	}
	for text := d.Says; text != ""; {
		var char string
		if _, char, text = wording.CutBraces(text); char != "" && !slices.ContainsFunc(r.spots, func(s Spot) bool { return !s.Follows && string(s.Char) == char }) {
			return nil, jsontree.Under("says", errors.New("{"+char+"} is not a character left of the picture's >"))
		}
	}
	if i := slices.IndexFunc(r.spots, func(s Spot) bool { return s.needsClue() }); i > 0 {
		r.spots[0], r.spots[i] = r.spots[i], r.spots[0] // A clue rules out the most places.
	}
	return newPattern(d, r.spots, r.gap >= 0), nil
}

func checkSymbol(char string, s Symbol, layout *board.Layout) error {
	if len(char) != 1 || char[0] < 'A' || char[0] > 'Z' {
		return errors.New("a key has only single capital letters")
	}
	if s.Clue != NoClue && layout.ClueKind(board.Kind(s.Clue)) == nil && (s.Clue != "" || !s.Value.IsZero()) {
		return jsontree.Under("clue", errors.New(spelling.Unknown("kind of clue", s.Clue, append(layout.Kinds(), NoClue))))
	}
	for i, value := range s.Is {
		layer := layout.LayerKinds()[layout.LayerOfValue(s.Is[0])]
		if _, isNumber := value.Number(); !slices.Contains(layer.States, value.Word()) && (!isNumber || layer.Numbers == nil) {
			return jsontree.UnderItem("is", i, errors.New(spelling.Unknown("state", value.String(), layer.States)))
		}
	}
	return nil
}

// statesOf returns the named states of the first layer that has any.
func statesOf(layout *board.Layout) []string {
	for _, layer := range layout.LayerKinds() {
		if len(layer.States) > 0 {
			return layer.States
		}
	}
	return nil
}

// split parts a picture at its arrow, which has a space on each side, into two halves of one size.
func split(picture []string) (seen, follows []string, err error) {
	arrow := -1
	for _, row := range picture {
		arrow = max(arrow, strings.Index(row, " > "))
	}
	if arrow < 1 {
		return nil, nil, errors.New(`one row needs " > " between what is seen and what follows`)
	}
	if arrow > MaxSide || len(picture) > MaxSide {
		return nil, nil, puzzle.TooLarge.Errorf("each half may be up to %d characters across and down", MaxSide)
	}
	for _, row := range picture {
		if row = strings.TrimRight(row, " "); len(row) <= 2*arrow+3 {
			row += strings.Repeat(" ", 2*arrow+3-len(row))
		}
		if len(row) != 2*arrow+3 || strings.Trim(row[arrow:arrow+3], " >") != "" {
			return nil, nil, errors.New("the row " + spelling.Quote(strings.TrimRight(row, " ")) + " does not fit two halves as wide as what is left of the >")
		}
		seen, follows = append(seen, row[:arrow]), append(follows, row[arrow+3:])
	}
	return seen, follows, nil
}

type reader struct {
	*Definition
	layout *board.Layout
	seen   []string
	// A character's row and column, each times scale and plus shift, count half cells.
	scale int
	shift board.Offset
	gap   int // its column, or -1
	spots []Spot
}

func newReader(d *Definition, layout *board.Layout, seen []string) *reader {
	r := &reader{Definition: d, layout: layout, seen: seen, scale: 2, gap: -1}
	if layout.Lines+layout.Borders != "" {
		r.scale = 1
	}
	for row, line := range seen {
		if col := strings.IndexByte(line, '+'); col >= 0 {
			r.scale, r.shift = 1, board.Offset{Row: (row + 1) % 2, Col: (col + 1) % 2}
		}
		r.gap = max(r.gap, strings.IndexByte(line, gap))
	}
	return r
}

func (r *reader) addAll(seen, follows []string) error {
	for half, rows := range [...][]string{seen, follows} {
		for row, line := range rows {
			for col := range len(line) {
				if strings.IndexByte(anything+string(gap), line[col]) >= 0 || half == 1 && line[col] == seen[row][col] {
					continue
				}
				if err := r.add(line[col], row, col, half == 1); err != nil {
					return jsontree.UnderItem("picture", row, errors.New(spelling.Quote(line[col:col+1])+" "+err.Error()))
				}
			}
		}
	}
	return nil
}

func (r *reader) add(char byte, row, col int, follows bool) error {
	s, given := Spot{Char: char, Follows: follows}, col
	if r.gap >= 0 && col > r.gap {
		col, s.Afar.Col = col-2/r.scale, 2
	}
	s.At = board.Offset{Row: r.scale*row + r.shift.Row, Col: r.scale*col + r.shift.Col}
	isCorner, hasEdges := s.At.Row&s.At.Col&1 == 1, r.layout.Lines+r.layout.Borders != ""
	if hasEdges && !isCorner {
		s.Along = board.Offset{Row: s.At.Row & 1, Col: s.At.Col & 1}
	}
	var err error
	switch {
	case s.isLabel():
		if s.Symbol = r.Key[string(char)]; !s.IsCell() && (s.Is != nil || s.Room) {
			err = errors.New("stands for a cell, but is on a side or a corner")
		}
	case s.IsCell():
		err = r.readCell(&s)
	case isCorner && r.layout.Lines == "diagonals" && strings.IndexByte(`/\x`, char) >= 0:
		r.addDiagonals(s, row, given)
		return nil
	case s.IsEdge() && strings.IndexByte("-|x", char) >= 0:
		s.Is = edgeValues(char)
	default:
		err = errors.New("means nothing on a side or a corner; check that the picture's rows line up")
	}
	if err == nil && follows && len(s.Is) == 0 {
		err = errors.New("is not a mark, so it cannot follow")
	}
	if s.IsCell() && len(s.Is) > 0 {
		s.layer = r.layout.LayerOfValue(s.Is[0])
	}
	r.spots = append(r.spots, s)
	return err
}

func edgeValues(char byte) []puzzle.Value {
	if char == 'x' {
		return []puzzle.Value{puzzle.Number(0)}
	}
	return []puzzle.Value{puzzle.Number(1), puzzle.Number(2)}
}

func (r *reader) isPictured(row, col int) bool {
	return row >= 0 && row < len(r.seen) && col >= 0 && col < len(r.seen[row]) && strings.IndexByte(anything, r.seen[row][col]) < 0
}

// addDiagonals takes a cross to be on those diagonals that end at a pictured cell.
func (r *reader) addDiagonals(s Spot, row, col int) {
	for i, slant := range []byte(`/\`) {
		if s.Char == slant || s.Char == 'x' && (r.isPictured(row-1, col+1-2*i) || r.isPictured(row+1, col-1+2*i)) {
			s.Along, s.Is = board.Offset{Row: 1, Col: 2*i - 1}, edgeValues(s.Char)
			r.spots = append(r.spots, s)
		}
	}
}

func (r *reader) readCell(s *Spot) error {
	switch char, states := s.Char, statesOf(r.layout); {
	case char == Off:
	case char == InRoom || char == InPart:
		s.Room = true
	case char >= '0' && char <= '9':
		s.Clue, s.Value = AnyClue, puzzle.Number(int(char-'0'))
		s.Room = slices.ContainsFunc(r.layout.Clues, func(kind board.ClueKind) bool { return kind.At == board.InRoom })
	case s.isVariable():
		s.Clue = AnyClue
	case char == '#' && len(states) > 0:
		s.Is = []puzzle.Value{puzzle.Word(states[0])}
	case char == 'o' && len(states) > 1:
		s.Is = []puzzle.Value{puzzle.Word(states[1])}
	default:
		return errors.New("means nothing in a cell of this genre; check that the picture's rows line up")
	}
	return nil
}
