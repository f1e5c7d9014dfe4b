package pattern

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Finder finds patterns on one board.
type Finder struct {
	*board.Board
	// Holds reports whether a slot is known to have one of some values.
	Holds func(slot int, values []int) bool

	// firstClue has for each place an index of placed, or 0; see placeIndex.
	firstClue []int32
	placed    []placedClue
	match     Match
	values    []int
	// barren has, for each pattern, the origins at which the board and its clues rule it out, whatever is marked.
	barren map[*Pattern][]bool
	// mayChange says that the present origin has a match, or might have under other marks.
	mayChange bool
}

// placedClue is a clue, and the index of the next at its place.
type placedClue struct {
	clue *board.Clue
	next int32
}

// Match is a pattern at one place of a board.
type Match struct {
	// Key tells it from the pattern's other matches.
	Key   int
	Spots []Spot
	// Clues has the clue of each spot, or nil, and Marks its slot, or None, with the values that the picture gives it.
	Clues []*board.Clue
	Marks []board.Mark

	origin board.Offset
	gap    int
}

// NewFinder returns a finder for a board.
func NewFinder(b *board.Board) *Finder {
	f := &Finder{Board: b, firstClue: make([]int32, (2*b.Width+3)*(2*b.Height+3)), placed: make([]placedClue, 1, 1+b.Size), barren: map[*Pattern][]bool{}}
	add := func(one, other puzzle.Cell, clue *board.Clue) {
		if i := f.placeIndex(board.Offset{Row: one.Row + other.Row - 2, Col: one.Col + other.Col - 2}); i != board.None {
			f.placed = append(f.placed, placedClue{clue, f.firstClue[i]})
			f.firstClue[i] = int32(len(f.placed) - 1)
		}
	}
	for i := len(b.Clues) - 1; i >= 0; i-- {
		switch clue := &b.Clues[i]; {
		case clue.Type.At == board.InRoom:
			for _, cell := range clue.Cells {
				add(b.Name(cell), b.Name(cell), clue)
			}
		case len(clue.At) == 1 || len(clue.At) == 2:
			add(clue.At[0], clue.At[len(clue.At)-1], clue)
		}
	}
	return f
}

// placeIndex numbers the cells, sides and corners of the board and of the ring of cells round it.
func (f *Finder) placeIndex(at board.Offset) int {
	if min(at.Row, at.Col) < -2 || at.Row > 2*f.Height || at.Col > 2*f.Width {
		return board.None
	}
	return (at.Row+2)*(2*f.Width+3) + at.Col + 2
}

// margin is the cells round the board in which an origin may lie, for a first spot that is off the board.
const margin = 2

// Find calls take with each match whose marks are known, until it returns true.
// The match is valid until take returns.
func (f *Finder) Find(p *Pattern, take func(*Match) bool) bool {
	m, across := &f.match, f.Width+2*margin
	isBarren := f.barren[p]
	if isBarren == nil {
		isBarren = f.originsWithoutClue(p)
		f.barren[p] = isBarren
	}
	for i := range isBarren {
		if isBarren[i] {
			continue
		}
		m.origin, m.Spots = board.Offset{Row: 2 * (i/across - margin), Col: 2 * (i%across - margin)}, p.Turns[0][:1]
		f.mayChange = false
		if (!p.isAnchored || f.sees(m)) && f.findAtOrigin(p, i, take) {
			return true
		}
		isBarren[i] = !f.mayChange
	}
	return false
}

// originsWithoutClue marks those at which a pattern's first spot lacks the clue that it needs.
func (f *Finder) originsWithoutClue(p *Pattern) []bool {
	first, across := &p.Turns[0][0], f.Width+2*margin
	if !p.isAnchored || !first.needsClue() || !first.IsCell() {
		return make([]bool, (f.Height+2*margin)*across)
	}
	lacks := slices.Repeat([]bool{true}, (f.Height+2*margin)*across)
	for row := range f.Height + 2 {
		for col := range f.Width + 2 {
			lacks[(row+margin-1)*across+col+margin-1] = f.firstClue[2*row*(2*f.Width+3)+2*col] == 0
		}
	}
	return lacks
}

func (f *Finder) findAtOrigin(p *Pattern, origin int, take func(*Match) bool) bool {
	m, gaps := &f.match, f.Gaps(p)
	for turn := range p.Turns {
		for m.gap = 0; m.gap < gaps; m.gap++ {
			m.Spots, m.Key = p.Turns[turn], (origin*board.Symmetries+turn)*gaps+m.gap
			if p.hasRoom && !f.hasRoom(m) {
				continue
			}
			if f.sees(m) {
				if f.mayChange = true; take(m) {
					return true
				}
			}
			if len(m.Marks) < p.near {
				break // No wider gap would move the spot that is not there.
			}
		}
	}
	return false
}

// Gaps counts the widths that a pattern may have on the board.
func (f *Finder) Gaps(p *Pattern) int {
	if p.HasGap {
		return max(f.Width, f.Height)
	}
	return 1
}

// At returns where a spot lies, in half cells from the centre of the board's first cell.
func (m *Match) At(s *Spot) board.Offset {
	return board.Offset{Row: m.origin.Row + s.fromOrigin.Row + m.gap*s.Afar.Row, Col: m.origin.Col + s.fromOrigin.Col + m.gap*s.Afar.Col}
}

// sees notes the clue and the mark of each spot, and reports whether they are all there.
func (f *Finder) sees(m *Match) bool {
	m.Clues, m.Marks, f.values = m.Clues[:0], m.Marks[:0], f.values[:0]
	for i := range m.Spots {
		s := &m.Spots[i]
		at := m.At(s)
		clue, hasClue := f.clueFor(m, s, at)
		if !hasClue && !s.OrRim {
			return false
		}
		mark := f.markFor(s, at)
		if (mark.Slot != board.None || !s.OrRim) && (!hasClue || !s.Follows && !f.isSeen(s, mark)) {
			return false
		}
		m.Clues, m.Marks = append(m.Clues, clue), append(m.Marks, mark)
	}
	return true
}

// hasRoom reports whether the cells of the pictured room are a room of the board, or a part of one where that will do.
func (f *Finder) hasRoom(m *Match) bool {
	room, inRoom, isPart := board.None, 0, false
	for i := range m.Spots {
		s := &m.Spots[i]
		if isPart = isPart || s.Char == InPart; !s.Room || s.Follows {
			continue
		}
		at := m.At(s)
		cell := f.Index(at.Row>>1, at.Col>>1)
		if s.OrRim && (cell == board.None || f.Blocked(cell)) {
			continue
		}
		if cell == board.None || f.RoomOf[cell] == board.None || inRoom > 0 && f.RoomOf[cell] != room {
			return false
		}
		room, inRoom = f.RoomOf[cell], inRoom+1
	}
	return inRoom == 0 || inRoom == len(f.Rooms[room]) || isPart
}

func (f *Finder) isSeen(s *Spot, mark board.Mark) bool {
	switch isOff := mark.Slot == board.None; {
	case s.Char == Off:
		return isOff
	case len(s.Is) == 0:
		return !isOff || !s.IsCell() || s.Clue != "" && s.Clue != NoClue
	case isOff && s.IsEdge():
		// The rim stands for an inner border, and nothing else is drawn off the board.
		return s.Char != 'x' == (f.Layout.Lines == "" && f.Layout.Borders == "inner")
	default:
		f.mayChange = true
		return !isOff && f.Holds(mark.Slot, mark.Values)
	}
}

// clueFor returns the clue that a spot asks for, and whether the clues at its place suit it.
func (f *Finder) clueFor(m *Match, s *Spot, at board.Offset) (*board.Clue, bool) {
	if s.Clue == "" {
		return nil, true
	}
	next := int32(0)
	if i := f.placeIndex(at); i != board.None {
		next = f.firstClue[i]
	}
	if s.Clue == NoClue {
		return nil, next == 0
	}
	for ; next != 0; next = f.placed[next].next {
		clue := f.placed[next].clue
		if (s.Clue == AnyClue || s.Clue == clue.Kind) && (s.Value.IsZero() || areAlike(s.Value, clue.Value)) && (!s.isVariable() || m.binds(s, clue.Number)) {
			return clue, true
		}
	}
	return nil, false
}

func (s *Spot) isVariable() bool { return s.Char >= 'a' && s.Char <= 'd' }

// binds reports whether a variable can stand for a number: like letters have like numbers, and no others do.
func (m *Match) binds(s *Spot, number int) bool {
	for i, clue := range m.Clues {
		if other := &m.Spots[i]; other.isVariable() && other.Char == s.Char != (clue.Number == number) {
			return false
		}
	}
	return number != board.None
}

// areAlike takes lists in any order, and a list of one item as that item.
func areAlike(one, other puzzle.Value) bool {
	if !one.IsList() || !other.IsList() {
		return one.Equal(other) || len(other.Items()) == 1 && one.Equal(other.Items()[0])
	}
	left := slices.Clone(other.Items())
	for _, item := range one.Items() {
		i := slices.IndexFunc(left, item.Equal)
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return len(left) == 0
}

// markFor has the slot None for a place that is off the board or takes no marks.
func (f *Finder) markFor(s *Spot, at board.Offset) board.Mark {
	slot := board.None
	if s.IsEdge() {
		end := func(way int) puzzle.Cell {
			return puzzle.Cell{Row: (at.Row+way*s.Along.Row)>>1 + 1, Col: (at.Col+way*s.Along.Col)>>1 + 1}
		}
		if place := (puzzle.Place{From: end(-1), To: end(1)}); f.Layout.Lines != "" {
			slot = f.LineAt(place)
		} else {
			slot = f.BorderAt(place)
		}
	} else if s.IsCell() {
		slot = f.Index(at.Row>>1, at.Col>>1)
	}
	if slot == board.None || slot < f.Size && f.Blocked(slot) || slot >= f.Size && f.Closed(slot) {
		return board.Mark{Slot: board.None}
	}
	start, layer := len(f.values), f.Layers[s.layer]
	for _, value := range s.Is {
		n, isNumber := value.Number()
		if !isNumber {
			n = layer.State(value.Word())
		} else if s.IsCell() {
			n = layer.StateOfNumber(n)
		}
		f.values = append(f.values, n)
	}
	return board.Mark{Slot: layer.Base + slot, Values: f.values[start:]}
}
