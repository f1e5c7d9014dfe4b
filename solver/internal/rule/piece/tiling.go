package piece

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// tiling gathers the placements that suit the clues. Each has a helper, which says that it is one of the pieces.
type tiling struct {
	*model.Model
	rule *Shapes
	d    division
	asks [][]ask // by cell

	meets meetings

	// tiles lie placement by placement. While sifting, they hold their offer's number in place of a helper.
	tiles     []tile
	sifting   bool
	parts     []part        // a tile of one of these has its index, inverted, for a kind
	ofKind    [][]model.Lit // for a bank
	kindCount int
	// cited lists, for each cell of a tagged model, clues enough to rule out the placements there that were dropped.
	cited [][]*board.Clue
	// objections lists, for each clue of a tagged model, the placements that are kept for it to rule out.
	objections [][]model.Lit

	cells        []int
	lits, clause []model.Lit
	alike        [1 << len(board.Sides)][]model.Lit
	inside       []int // by cell: the number of the last offer that covered it, or negated, that touched it
	offered      int
}

// ask is a clue in one of its roles.
type ask struct {
	clue *board.Clue
	role int
}

// figure is what clues can ask of a placement as a whole. Its kind tells the shapes of a list apart.
type figure struct {
	width, height, kind int
	letter              string
}

// tile is one cell of one placement.
type tile struct {
	lit    model.Lit
	kind   int32
	cell   uint16
	joined uint8 // a bit for each side on which the placement goes on
}

// mostTiles keeps the list of tiles, and the constraints that follow from it, within the model's memory.
const mostTiles = model.MaxBytes / 64

func newTiling(m *model.Model, r *Shapes) *tiling {
	t := &tiling{Model: m, rule: r, d: divide(m, r.Of), asks: make([][]ask, m.Size), cells: make([]int, 0, m.Size), inside: make([]int, m.Size)}
	t.sifting = m.Lemmas && r.Of == byBorders && r.Bank == ""
	t.meets = meetingsAt(m.Board, r.Meet)
	if m.Tagged {
		t.cited, t.objections = make([][]*board.Clue, m.Size), make([][]model.Lit, len(m.Clues))
	}
	for role, kind := range r.kinds() {
		for _, clue := range m.CluesOf(kind) {
			t.asks[clue.Cell] = append(t.asks[clue.Cell], ask{clue, role})
			if m.Tagged {
				t.cite(clue.Cell, clue)
			}
		}
	}
	for _, clue := range m.CluesOf(r.Meet) {
		for i := 0; i < len(clue.Cells) && m.Tagged; i++ {
			t.cite(clue.Cells[i], clue)
		}
	}
	return t
}

// openCount is 1 for a cell that could be in a piece, and 0 for another.
func (t *tiling) openCount(cell int) int {
	if t.Engine.IsFalse(t.d.in[cell]) {
		return 0
	}
	return 1
}

func (t *tiling) countAsks(cell, role int) (count int) {
	for _, ask := range t.asks[cell] {
		if ask.role == role {
			count++
		}
	}
	return count
}

func (t *tiling) covers(cell int) bool { return cell != board.None && t.inside[cell] == t.offered }

func (t *tiling) joinedSides(cell int) (sides uint8) {
	for _, side := range board.Sides {
		if t.covers(t.Next(cell, side)) {
			sides |= 1 << side
		}
	}
	return sides
}

// offer adds a placement, unless the clues in it forbid.
func (t *tiling) offer(cells []int, f figure) {
	if t.Tagged && t.parts != nil && !t.isMeasuredWell(cells, f) {
		t.Spend(len(cells))
		return
	}
	t.cover(cells)
	t.consider(cells, f)
}

func (t *tiling) cover(cells []int) {
	t.Spend(len(cells))
	t.offered++
	for _, cell := range cells {
		t.inside[cell] = t.offered
	}
}

// consider is offer, for cells that are covered.
func (t *tiling) consider(cells []int, f figure) {
	held := 0
	for _, cell := range cells {
		if len(t.meets) > 0 && slices.ContainsFunc(t.meets[cell], t.covers) {
			return
		}
		for _, ask := range t.asks[cell] {
			if ask.role == roleOne {
				held++
			} else if !t.suits(ask, len(cells), f) {
				t.refuse(cells, f)
				return
			}
		}
	}
	if held > 1 {
		t.refuse(cells, f)
	} else if held == 1 || t.rule.One == "" {
		t.place(cells, f.kind)
	}
}

func matches(clue *board.Clue, n int) bool { return clue.Number == n || clue.Number == board.None }

// suits reports whether a clue is true of the placement on offer.
func (t *tiling) suits(ask ask, area int, f figure) bool {
	const upright, level = 1<<board.Up | 1<<board.Down, 1<<board.Left | 1<<board.Right
	if f.kind < 0 && ask.measures() {
		return false
	}
	clue, word := ask.clue, ask.clue.Value.Word()
	switch ask.role {
	case roleOne:
		return true
	case roleArea:
		return matches(clue, area)
	case roleSide:
		return matches(clue, f.width) && matches(clue, f.height)
	case roleOutline:
		return matches(clue, len(board.Sides)-bits.OnesCount8(t.joinedSides(clue.Cell)))
	case roleBend:
		joined := t.joinedSides(clue.Cell)
		return bits.OnesCount8(joined&upright) == 1 && bits.OnesCount8(joined&level) == 1
	}
	switch {
	case word == "" || word == "?":
		return true
	case ask.role == roleAspect:
		return word == [...]string{"tall", "square", "wide"}[1+cmp.Compare(f.width, f.height)]
	case ask.role == roleLetter:
		return word == f.letter
	}
	side, points := board.DirectionNamed(word)
	return points && t.joinedSides(clue.Cell) == 1<<side
}

// place adds a placement, and returns its helper.
func (t *tiling) place(cells []int, kind int) model.Lit {
	if len(t.tiles) > mostTiles {
		t.Refuse(puzzle.TooLarge.Errorf("the pieces of this %d×%d puzzle could lie in too many ways; add clues or shrink the board", t.Width, t.Height))
	}
	beside := t.keptClear(cells)
	if slices.ContainsFunc(beside, t.Engine.IsTrue) {
		return model.False
	}
	lit := model.Lit(t.offered)
	if !t.sifting {
		lit = t.New()
	}
	if len(t.tiles)+len(cells) > cap(t.tiles) {
		t.tiles = slices.Grow(t.tiles, 2*len(t.tiles)+t.Size)
	}
	for _, cell := range cells {
		t.tiles = append(t.tiles, tile{lit, int32(kind), uint16(cell), t.joinedSides(cell)})
	}
	for _, in := range beside {
		t.Engine.AddClause(lit.Not(), in.Not())
	}
	if t.ofKind != nil {
		t.ofKind[kind] = append(t.ofKind[kind], lit)
	}
	return lit
}

// keptClear says, for each cell that the group on offer must keep clear, that it is in a group.
func (t *tiling) keptClear(cells []int) []model.Lit {
	if t.rule.Of == byBorders {
		return nil
	}
	t.lits = t.lits[:0]
	for _, cell := range cells {
		touching := t.Neighbours(cell)
		if t.rule.Apart {
			touching = t.Around(cell)
		}
		for _, beside := range touching {
			if t.inside[beside] != t.offered && t.inside[beside] != -t.offered && !t.meets.has(cell, beside) {
				t.inside[beside], t.lits = -t.offered, append(t.lits, t.d.in[beside])
			}
		}
	}
	return t.lits
}

// tilesByCell sorts the tiles into a list for each cell.
func (t *tiling) tilesByCell() [][]tile {
	byCell, counts, store := make([][]tile, t.Size), make([]int, t.Size), make([]tile, len(t.tiles))
	for _, tile := range t.tiles {
		counts[tile.cell]++
	}
	for cell, count := range counts {
		byCell[cell], store = store[:0:count], store[count:]
	}
	for _, tile := range t.tiles {
		byCell[tile.cell] = append(byCell[tile.cell], tile)
	}
	return byCell
}
