package compose

import "github.com/inkling-solver/inkling/solver/internal/board"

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

// outside returns the part of an answer that the window does not free, or nil if it is the whole board.
func (w window) outside(a *board.Answer) *board.Answer {
	if a == nil || w.centres == nil {
		return nil
	}
	part := a.NewAnswer()
	for slot, value := range a.Values {
		if !w.frees(a.Board, slot) {
			part.Values[slot] = value
		}
	}
	return part
}

// cellOf returns a slot's cell, or the later of its two.
func cellOf(b *board.Board, slot int) int { return max(b.CellsOf(slot)) }
