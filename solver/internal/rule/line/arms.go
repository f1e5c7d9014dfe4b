package line

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
)

func init() {
	rule.Register("arms", rule.SideLines, "The straight lines that leave each {clue} are compared with each other and with its number.", &Arms{})
	rule.Register("midpoint", rule.SideLines, "Each {clue} lies at the middle of a straight stretch of line.", &Midpoint{})
	rule.Register("lines-ahead", rule.SideLines, "Each {clue} counts the lines that run along where it points.", &LinesAhead{})
}

// arm measures the line that runs straight on from a cell, up to a limit.
func arm(m *model.Model, cell int, d board.Direction, limit int) term {
	length := term{model.True}
	for ; len(length) <= limit; cell = m.Next(cell, d) {
		longer := m.And(length[len(length)-1], drawn(m, cell, d))
		if m.Engine.IsFalse(longer) {
			break
		}
		length = append(length, longer)
	}
	return length
}

// Arms compares the arms of a clue: the straight lines from its cell to the next turns.
type Arms struct {
	Clue    board.Kind `json:"clue" at:"cell" value:"number,none" doc:"The kind of clue."`
	Lengths string     `json:"lengths" enum:"equal,unequal,segments" doc:"Two arms are equal, or unequal, and the number is their sum; or else each whole straight segment that touches the cell is as long as the other, and as the number."`
}

// Text implements rule.Worder.
func (r *Arms) Text() string {
	if r.Lengths == "segments" {
		return "The straight segments that touch a {clue} are equally long, and its number is their length."
	}
	return "The two straight lines that leave a {clue} are of {lengths} length, and its number is their sum."
}

func (r *Arms) statement(clue *board.Clue) string {
	switch segments := r.Lengths == "segments"; {
	case segments && clue.Number == board.None:
		return "the straight segments that touch {clue} are equally long"
	case segments:
		return "each straight segment that touches {clue} has length {n}"
	case clue.Number == board.None:
		return "the two straight lines that leave {clue} are of {lengths} length"
	}
	return "the two straight lines that leave {clue} are of {lengths} length, and add up to {n}"
}

// Post implements rule.Rule.
func (r *Arms) Post(m *model.Model) {
	for _, clue := range m.CluesOf(r.Clue) {
		var arms [4]term
		for _, d := range board.Sides {
			arms[d] = arm(m, clue.Cell, d, board.NumberOr(clue.Value, m.Size)+1)
		}
		m.WhyClue(clue, r.statement(clue)).With(clue.Number)
		for _, d := range board.Sides {
			for _, other := range board.Sides[:d] {
				r.postPair(m, arms[d], arms[other], other == d.Opposite(), clue.Number)
			}
		}
	}
}

func (r *Arms) postPair(m *model.Model, a, b term, straight bool, number int) {
	pair, noA, noB := []term{a, b}, a.atLeast(1).Not(), b.atLeast(1).Not()
	switch segments := r.Lengths == "segments"; {
	case number == board.None, segments && !straight:
	case segments:
		postSumAtMost(m, pair, number)
		postSumAtLeast(m, pair, number, noA)
		postSumAtLeast(m, pair, number, noB)
	default:
		postSumAtMost(m, pair, number)
		postSumAtLeast(m, pair, number, noA, noB)
	}
	for k := 1; k < max(len(a), len(b)); k++ {
		if r.Lengths == "unequal" {
			m.Clause(a.atLeast(k).Not(), a.atLeast(k+1), b.atLeast(k).Not(), b.atLeast(k+1))
		} else if r.Lengths == "equal" || !straight {
			m.Implies(a.atLeast(k), noB, b.atLeast(k))
			m.Implies(b.atLeast(k), noA, a.atLeast(k))
		}
	}
}

// Check implements rule.Rule.
func (r *Arms) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		fits := true
		for _, d := range board.Sides {
			for _, other := range board.Sides[:d] {
				fits = fits && r.allows(reach(a, clue.Cell, d), reach(a, clue.Cell, other), other == d.Opposite(), clue.Number)
			}
		}
		if !fits {
			fault(clue.Cell)
		}
	}
}

func (r *Arms) allows(a, b int, straight bool, number int) bool {
	both := a > 0 && b > 0
	switch {
	case r.Lengths == "segments" && straight:
		return number == board.None || a+b == 0 || a+b == number
	case r.Lengths == "segments":
		return !both || a == b
	case !both:
		return number == board.None || a+b <= number
	}
	return (a == b) == (r.Lengths == "equal") && (number == board.None || a+b == number)
}

// Midpoint puts a line through a clue, running equally far each way. No line reaches a clue on a corner.
type Midpoint struct {
	Clue board.Kind `json:"clue" at:"cell,side,point" doc:"The kind of clue."`
}

// Post implements rule.Rule.
func (r *Midpoint) Post(m *model.Model) {
	for _, clue := range m.CluesOf(r.Clue) {
		var ways []model.Lit
		m.WhyClue(clue, "the line goes straight through {clue}, and equally far each way")
		for _, d := range axesThrough(clue) {
			first, last := slices.Min(clue.Cells), slices.Max(clue.Cells)
			behind := arm(m, first, d.Opposite(), m.Size)
			ahead := arm(m, last, d, len(behind))
			for k := 1; k < max(len(behind), len(ahead)); k++ {
				m.Same(behind.atLeast(k), ahead.atLeast(k))
			}
			ways = append(ways, drawn(m, first, d))
		}
		m.Clause(ways...)
	}
}

// axesThrough returns the directions, right or down, in which a line can pass through a clue.
func axesThrough(clue *board.Clue) []board.Direction {
	switch {
	case len(clue.At) == 1:
		return axes[:2]
	case len(clue.Cells) != 2 || clue.At[0].Row != clue.At[1].Row && clue.At[0].Col != clue.At[1].Col:
		return nil
	case clue.At[0].Row == clue.At[1].Row:
		return axes[:1]
	}
	return axes[1:2]
}

// Check implements rule.Rule.
func (r *Midpoint) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		met, even := false, true
		for _, d := range axesThrough(clue) {
			first, last := slices.Min(clue.Cells), slices.Max(clue.Cells)
			met, even = met || reach(a, first, d) > 0, even && reach(a, first, d.Opposite()) == reach(a, last, d)
		}
		if !met || !even {
			fault(clue.Cells...)
		}
	}
}

// LinesAhead is Castle Wall's clue. One that lacks a direction or a number asks nothing.
type LinesAhead struct {
	Clue board.Kind `json:"clue" at:"cell" value:"tuple(choice number)" doc:"The kind of clue."`
}

func (r *LinesAhead) counts(b *board.Board, visit func(clue *board.Clue, slots []int, number int)) {
	var slots []int
	for _, clue := range b.CluesOf(r.Clue) {
		d, points, number := clue.Arrow()
		if !points || number == board.None {
			continue
		}
		slots = slots[:0]
		for cell := b.Next(clue.Cell, d); b.Line(cell, d) != board.None; cell = b.Next(cell, d) {
			slots = append(slots, b.Line(cell, d))
		}
		visit(clue, slots, number)
	}
}

// Post implements rule.Rule.
func (r *LinesAhead) Post(m *model.Model) {
	r.counts(m.Board, func(clue *board.Clue, slots []int, number int) {
		m.WhyClue(clue, "", slots...).Counts("{clue}", number, "line(s) running the way that it points").Exactly(m.AllDrawn(slots), number)
	})
}

// Check implements rule.Rule.
func (r *LinesAhead) Check(a *board.Answer, fault rule.Fault) {
	r.counts(a.Board, func(clue *board.Clue, slots []int, number int) {
		if a.CountDrawn(slots) != number {
			fault(clue.Cell)
		}
	})
}
