package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Symmetry is a way for the places of clues to pair off.
type Symmetry int

// The symmetries.
const (
	Asymmetric   Symmetry = iota
	Rotational            // by a half turn
	Mirror                // left to right
	Flip                  // top to bottom
	Diagonal              // rows to columns
	Antidiagonal          // across the diagonal that rises to the right
	Quarter               // by a quarter turn, so that clues stand in fours
)

func (s Symmetry) check(b *board.Board) error {
	if s >= Diagonal && b.Width != b.Height {
		return puzzle.BadInput.Errorf("the board is %d×%d, but that symmetry needs a square", b.Width, b.Height)
	}
	return nil
}

// image returns the cells that pair off with those of a clue. They are the same for a clue that is bound to
// no partner: one that stands for a room or the whole puzzle, is outside the board, or is one of a fixed few.
func (s Symmetry) image(b *board.Board, kind *board.ClueKind, at []puzzle.Cell) []puzzle.Cell {
	if s == Asymmetric || kind.At == board.InRoom || kind.At == board.Outside || kind.Count != nil && kind.Count.To.Given {
		return at
	}
	image := make([]puzzle.Cell, len(at))
	for i, cell := range at {
		image[i] = s.imageOf(b, cell)
	}
	if len(at) == 2 && !spans(kind) && at[0].Row != at[1].Row && at[0].Col != at[1].Col {
		// A corner is named from above left.
		x, y := image[0], image[1]
		return []puzzle.Cell{{Row: min(x.Row, y.Row), Col: min(x.Col, y.Col)}, {Row: max(x.Row, y.Row), Col: max(x.Col, y.Col)}}
	}
	return image
}

func (s Symmetry) imageOf(b *board.Board, cell puzzle.Cell) puzzle.Cell {
	if s == Rotational || s == Antidiagonal || s == Mirror {
		cell.Col = b.Width + 1 - cell.Col
	}
	if s == Rotational || s == Antidiagonal || s == Flip || s == Quarter {
		cell.Row = b.Height + 1 - cell.Row
	}
	if s >= Diagonal {
		cell.Row, cell.Col = cell.Col, cell.Row
	}
	return cell
}

func (g *generator) image(kind *board.ClueKind, at []puzzle.Cell) []puzzle.Cell {
	return g.Symmetry.image(g.start, kind, at)
}

// mirrorAnswer makes the answer itself symmetric, for genres in which it leaves no choice of where clues stand.
func (g *generator) mirrorAnswer(m *model.Model) {
	for slot := range m.SlotCount {
		place := puzzle.Between(g.Symmetry.imageOf(m.Board, m.Place(slot).From), g.Symmetry.imageOf(m.Board, m.Place(slot).To))
		twin := m.LineAt(place)
		if layer, _ := m.LayerOf(slot); layer != nil {
			twin = layer.Base + m.IndexOf(place.From)
		} else if m.IsBorder(slot) {
			twin = m.BorderAt(place)
		}
		for value, lit := range m.Values(slot) {
			m.Same(lit, m.Is(twin, value))
		}
	}
}

// addingAt adds a clue, and its image too if the answer is symmetric.
func (g *generator) addingAt(b *genre.Bound, s site, value puzzle.Value) *genre.Bound {
	if b = g.adding(b, s.holding(value)); g.mirrored && b != nil && g.Symmetry.partner(b, len(b.Clues)-1) == board.None {
		return g.adding(b, site{kind: s.kind, at: g.image(s.kind, s.at)}.holding(value))
	}
	return b
}

func samePlace(a, b []puzzle.Cell) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(cell puzzle.Cell) bool { return !slices.Contains(b, cell) })
}

// partner returns the index of the clue that pairs off with one, which may be its own, or None.
func (s Symmetry) partner(b *genre.Bound, index int) int {
	clue := &b.Clues[index]
	image := s.image(b.Board, clue.Type, clue.At)
	if samePlace(image, clue.At) {
		return index
	}
	return slices.IndexFunc(b.Clues, func(other board.Clue) bool { return pairs(other.Type, clue.Type) && samePlace(other.At, image) })
}

// orbit lists a clue and all that the symmetries pair off with it.
func (g *generator) orbit(b *genre.Bound, index int) []int {
	orbit := []int{index}
	for i := 0; i < len(orbit); i++ {
		for _, s := range g.symmetries {
			if partner := s.partner(b, orbit[i]); partner != board.None && !slices.Contains(orbit, partner) {
				orbit = append(orbit, partner)
			}
		}
	}
	return orbit
}

// symmetriesOf lists those that a puzzle has among the clues that are like its commonest ones.
// So a Sudoku's givens may have a symmetry that its few lines lack.
func symmetriesOf(b *genre.Bound) (all []Symmetry) {
	var commonest []*board.Clue
	for _, kind := range b.Layout.Clues {
		if clues := b.CluesOf(board.Kind(kind.Kind)); len(clues) > len(commonest) {
			commonest = clues
		}
	}
	for s := Rotational; s <= Quarter && commonest != nil && s.check(b.Board) == nil; s++ {
		holds, pairsSome := true, false
		for i := 0; i < len(b.Clues) && holds; i++ {
			if pairs(b.Clues[i].Type, commonest[0].Type) {
				partner := s.partner(b, i)
				holds, pairsSome = partner != board.None, pairsSome || partner != i
			}
		}
		if holds && pairsSome {
			all = append(all, s)
		}
	}
	return all
}

func pairs(a, b *board.ClueKind) bool {
	return a.At == b.At && (a.Kind == b.Kind || !a.Stacks && !b.Stacks)
}

// balanced gives each clue a partner under which the answer stands, or returns nil.
func (g *generator) balanced(b *genre.Bound, a *board.Answer) *genre.Bound {
	for i := 0; g.Symmetry != Asymmetric && b != nil && i < len(b.Clues); i++ {
		if g.Symmetry.partner(b, i) != board.None {
			continue
		}
		lonely, clue := b, &b.Clues[i]
		b = nil
		for _, k := range g.random.Perm(len(g.kinds)) {
			if b == nil && pairs(g.kinds[k], clue.Type) {
				b = g.clued(lonely, site{kind: g.kinds[k], at: g.image(clue.Type, clue.At)}, a)
			}
		}
	}
	return b
}

func (g *generator) isBalanced(b *genre.Bound) bool {
	return !slices.ContainsFunc(b.Clues, func(clue board.Clue) bool { return g.Symmetry.partner(b, clue.Index) == board.None })
}
