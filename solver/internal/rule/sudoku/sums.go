package sudoku

import (
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/digit"
)

func init() {
	rule.Register("sum", rule.Numbers, "Each {clue} is the sum of the numbers that it covers or points along.", &Sum{})
	rule.Register("sum-arrow", rule.Numbers, "The numbers along each {clue} add up to the number at its start.", &SumArrow{})
	rule.Register("region-sums", rule.Numbers, "Each {clue} has the same sum in each room that it passes through, on each visit.", &RegionSums{})
}

// postEquations posts a rule that is some equations for each clue.
func postEquations(m *model.Model, kind board.Kind, text string, equations func(*board.Board, *board.Clue) []digit.Equation) {
	for _, clue := range m.CluesOf(kind) {
		for _, e := range equations(m.Board, clue) {
			e.Require(m.WhyClue(clue, text, e.Cells...).With(e.Total))
		}
	}
}

// Sum adds up numbers that may repeat, as a little killer does.
type Sum struct {
	Clue board.Kind `json:"clue" value:"number,tuple(choice number)" doc:"The kind of clue: a sum, or a direction and a sum."`
}

// summed returns the cells that a clue adds up, and its sum or None.
func summed(b *board.Board, clue *board.Clue) (cells []int, total int) {
	d, points, total := clue.Arrow()
	if !points || len(clue.At) == 0 {
		return clue.Cells, total
	}
	rows, cols := d.Step()
	for cell := b.Index(clue.At[0].Row-1+rows, clue.At[0].Col-1+cols); cell != board.None; cell = b.Next(cell, d) {
		cells = append(cells, cell)
	}
	return cells, total
}

func (*Sum) equations(b *board.Board, clue *board.Clue) []digit.Equation {
	cells, total := summed(b, clue)
	if total == board.None {
		return nil
	}
	return []digit.Equation{digit.Equation{Total: total}.Plus(1, cells...)}
}

// Post implements rule.Rule.
func (r *Sum) Post(m *model.Model) {
	postEquations(m, r.Clue, "the numbers along {clue} add up to {n}", r.equations)
}

// Check implements rule.Rule.
func (r *Sum) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		if cells, total := summed(a.Board, clue); total != board.None && digit.SumOf(a, cells) != total {
			fault(cells...)
		}
	}
}

// SumArrow makes the start of a line the sum of the rest.
type SumArrow struct {
	Clue   board.Kind `json:"clue" at:"path,cells" value:"none,number" doc:"The kind of clue. A number in it, up to 3, makes so many cells a pill, which is read as one number."`
	Double bool       `json:"double,omitempty" doc:"The last cell is added to the start, not to the rest."`
}

// Text implements rule.Worder.
func (r *SumArrow) Text() string {
	if r.Double {
		return "The numbers along each {clue} add up to the sum of the two at its ends."
	}
	return "The numbers along each {clue} add up to the number at its start."
}

func (r *SumArrow) split(clue *board.Clue) (pill, shaft, tail []int) {
	const longestPill = 3
	length := min(max(clue.Number, 1), longestPill, len(clue.Cells))
	pill, shaft = clue.Cells[:length], clue.Cells[length:]
	if last := len(shaft) - 1; r.Double && last >= 0 {
		return pill, shaft[:last], shaft[last:]
	}
	return pill, shaft, nil
}

func (r *SumArrow) equations(_ *board.Board, clue *board.Clue) []digit.Equation {
	pill, shaft, tail := r.split(clue)
	e := digit.Equation{}.Plus(1, shaft...).Plus(-1, tail...)
	for i, weight := len(pill)-1, 1; i >= 0; i, weight = i-1, 10*weight {
		e = e.Plus(-weight, pill[i])
	}
	return []digit.Equation{e}
}

// Post implements rule.Rule.
func (r *SumArrow) Post(m *model.Model) {
	text := "the numbers along {clue} add up to the number in its circle"
	if r.Double {
		text = "the numbers along {clue} add up to those in its circles"
	}
	postEquations(m, r.Clue, text, r.equations)
}

// Check implements rule.Rule.
func (r *SumArrow) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		pill, shaft, tail := r.split(clue)
		total := 0
		for _, cell := range pill {
			total = 10*total + digit.Worth(a, cell)
		}
		if total+digit.SumOf(a, tail) != digit.SumOf(a, shaft) {
			fault(clue.Cells...)
		}
	}
}

// RegionSums is the region-sum line.
type RegionSums struct {
	Clue board.Kind `json:"clue" at:"path" doc:"The kind of clue."`
}

// visits cuts a path where it changes room. A closed path's first and last visits are one.
func visits(b *board.Board, path []int) (all [][]int) {
	for i, cell := range path {
		if i == 0 || b.RoomOf[cell] != b.RoomOf[path[i-1]] {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], cell)
	}
	if last := len(all) - 1; last > 0 && path[0] == path[len(path)-1] {
		all[0], all = append(all[0], all[last]...), all[:last]
	}
	for i := range all {
		all[i] = uniqueCells(all[i])
	}
	return all
}

// Post implements rule.Rule.
func (r *RegionSums) Post(m *model.Model) {
	for _, clue := range m.CluesOf(r.Clue) {
		m.WhyClue(clue, "{clue} has the same sum in each box that it visits")
		digit.PostEqualSums(m, visits(m.Board, clue.Cells))
	}
}

// Check implements rule.Rule.
func (r *RegionSums) Check(a *board.Answer, fault rule.Fault) {
	for _, clue := range a.CluesOf(r.Clue) {
		all := visits(a.Board, clue.Cells)
		for _, visit := range all[1:] {
			if digit.SumOf(a, visit) != digit.SumOf(a, all[0]) {
				fault(clue.Cells...)
				break
			}
		}
	}
}
