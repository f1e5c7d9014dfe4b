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
	Asymmetric Symmetry = iota
	Rotational          // by a half turn
	Mirror              // left to right
	Flip                // top to bottom
	Diagonal            // rows to columns
)

// image returns the cells that pair off with those of a clue. They are the same for a clue that is bound to
// no partner: one that stands for a room or the whole puzzle, is outside the board, or is one of a fixed few.
func (g *generator) image(kind *board.ClueKind, at []puzzle.Cell) []puzzle.Cell {
	if g.Symmetry == Asymmetric || kind.At == board.InRoom || kind.At == board.Outside || kind.Count != nil && kind.Count.To.Given {
		return at
	}
	image := make([]puzzle.Cell, len(at))
	for i, cell := range at {
		image[i] = g.imageOf(cell)
	}
	if len(at) == 2 && !spans(kind) && at[0].Row != at[1].Row && at[0].Col != at[1].Col {
		// A corner is named from above left.
		a, b := image[0], image[1]
		return []puzzle.Cell{{Row: min(a.Row, b.Row), Col: min(a.Col, b.Col)}, {Row: max(a.Row, b.Row), Col: max(a.Col, b.Col)}}
	}
	return image
}

func (g *generator) imageOf(cell puzzle.Cell) puzzle.Cell {
	if g.Symmetry == Rotational || g.Symmetry == Mirror {
		cell.Col = g.blank.Width + 1 - cell.Col
	}
	if g.Symmetry == Rotational || g.Symmetry == Flip {
		cell.Row = g.blank.Height + 1 - cell.Row
	}
	if g.Symmetry == Diagonal {
		cell.Row, cell.Col = cell.Col, cell.Row
	}
	return cell
}

// mirrorAnswer makes the answer itself symmetric, for genres in which it leaves no choice of where clues stand.
func (g *generator) mirrorAnswer(m *model.Model) {
	for slot := range m.SlotCount {
		place := puzzle.Between(g.imageOf(m.Place(slot).From), g.imageOf(m.Place(slot).To))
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
	if b = g.adding(b, s.holding(value)); g.mirrored && b != nil && g.partner(b, len(b.Clues)-1) == board.None {
		return g.adding(b, site{kind: s.kind, at: g.image(s.kind, s.at)}.holding(value))
	}
	return b
}

func samePlace(a, b []puzzle.Cell) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(cell puzzle.Cell) bool { return !slices.Contains(b, cell) })
}

// partner returns the index of the clue that pairs off with one, which may be its own, or None.
func (g *generator) partner(b *genre.Bound, index int) int {
	clue := &b.Clues[index]
	image := g.image(clue.Type, clue.At)
	if samePlace(image, clue.At) {
		return index
	}
	return slices.IndexFunc(b.Clues, func(other board.Clue) bool { return pairs(other.Type, clue.Type) && samePlace(other.At, image) })
}

func pairs(a, b *board.ClueKind) bool {
	return a.At == b.At && (a.Kind == b.Kind || !a.Stacks && !b.Stacks)
}

// balanced gives each clue a partner under which the answer stands, or returns nil.
func (g *generator) balanced(b *genre.Bound, a *board.Answer) *genre.Bound {
	for i := 0; g.Symmetry != Asymmetric && b != nil && i < len(b.Clues); i++ {
		if g.partner(b, i) != board.None {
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
	return !slices.ContainsFunc(b.Clues, func(clue board.Clue) bool { return g.partner(b, clue.Index) == board.None })
}
