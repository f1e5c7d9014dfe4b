package compose

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// window is the part of the board within some steps of some cells. With no centres, it is the whole.
type window struct {
	distances
	centres []int
	radius  int
}

func everywhere(b *board.Board) window { return window{distances: make(distances, b.Size)} }

func (w window) holds(cells []int) bool { return w.to(cells) <= w.radius }

func (w window) toSlot(b *board.Board, slot int) int { return w.distances[cellOf(b, slot)] }

// frees reports whether a slot lies in or beside the window.
func (w window) frees(b *board.Board, slot int) bool { return w.toSlot(b, slot) <= w.radius+1 }

// holding returns the options for a model in which an answer stays as it is wherever the window does not free it.
func (w window) holding(a *board.Answer) model.Options {
	if a == nil || w.centres == nil {
		return model.Options{}
	}
	return model.Options{Narrow: func(m *model.Model) {
		for slot, value := range a.Values {
			if value != board.None && !w.frees(m.Board, slot) {
				m.Engine.AddClause(m.Is(slot, value))
			}
		}
	}}
}

// cellOf returns a slot's cell, or the later of its two.
func cellOf(b *board.Board, slot int) int { return max(b.CellsOf(slot)) }
