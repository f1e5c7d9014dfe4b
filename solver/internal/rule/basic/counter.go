package basic

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// Counter posts one rule's counts of the cells of a class, with the lemmas that follow from them.
type Counter struct {
	class  board.Class
	quotas []Quota
}

// Post bounds a count in every solution. The clue is the one that says so, if any.
func (c *Counter) Post(m *model.Model, class board.Class, cells []int, least, most int, clue *board.Clue) {
	in := m.In(class)
	m.Between(in.Pick(cells), least, most)
	if m.Lemmas && least == most {
		m.Facts.Counts = append(m.Facts.Counts, model.Count{Class: class, Cells: cells, Count: least})
		postSubtotals(m, in, cells, least)
	}
	if m.Lemmas && isDense(cells, least) {
		m.Informed(func() {
			if isScattered(m, class) {
				postPacking(m, in, cells, least)
			}
		})
	}
	if least == most && (c.class == class || c.class == "") {
		c.addQuota(m.Board, class, Quota{Cells: cells, Count: least, Clue: clue})
	}
}

// addQuota keeps a count if it is of one whole room, row or column.
func (c *Counter) addQuota(b *board.Board, class board.Class, q Quota) {
	if len(q.Cells) == 0 {
		return
	}
	row, col := b.RowCol(q.Cells[0])
	room := b.RoomOf[q.Cells[0]]
	isLine := isAllOf(q.Cells, b.WithoutHoles(b.Rows[row])) || isAllOf(q.Cells, b.WithoutHoles(b.Columns[col]))
	q.IsRoom = room != board.None && isAllOf(q.Cells, b.Rooms[room]) && (!isLine || q.Clue != nil && q.Clue.Type.At == board.InRoom)
	if isLine || q.IsRoom {
		c.class, c.quotas = class, append(c.quotas, q)
	}
}

// isAllOf reports whether some cells are a unit's, in its order or the reverse.
func isAllOf(cells, unit []int) bool {
	forward, backward := len(cells) == len(unit), len(cells) == len(unit)
	for i := 0; i < len(cells) && (forward || backward); i++ {
		forward, backward = forward && cells[i] == unit[i], backward && cells[i] == unit[len(unit)-1-i]
	}
	return forward || backward
}

// Finish compares the rule's totals, and leaves the counter ready for another rule.
func (c *Counter) Finish(m *model.Model) {
	PostQuotas(m, c.class, c.quotas)
	*c = Counter{}
}
