package sudoku

import (
	"errors"
	"slices"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
)

// sort is a sort of relation among the numbers on a dot or a line. The order is that of sortNames.
type sort int

const (
	equal sort = iota
	difference
	ratio
	sum
	greater
	thermometer
	slowThermometer
	whisper
	dutchWhisper
	parity
	bishop
	knight
	rook
	king
	queen
	// The sorts above are between neighbours on the line, and those below are not.
	entropic
	modular
	renban
	nabner
	// The sorts below need the line to have two ends.
	palindrome
	clone
	zipper
	between
	lockout
)

var sortNames = [...]string{
	"equal", "difference", "ratio", "sum", "greater", "thermometer", "slow-thermometer", "whisper", "dutch-whisper", "parity",
	"bishop", "knight", "rook", "king", "queen", "entropic", "modular", "renban", "nabner", "palindrome", "clone", "zipper", "between", "lockout",
}

func sortNamed(name string) sort { return sort(slices.Index(sortNames[:], name)) }

func checkSortNames(names []string) error {
	for _, name := range names {
		if sortNamed(name) < 0 {
			return errors.New(spelling.Unknown("relation", name, sortNames[:]))
		}
	}
	return nil
}

// says is what the numbers must do, with {n} for the amount.
func (s sort) says() string {
	if s >= bishop && s <= queen {
		return "be a " + sortNames[s] + "'s move apart on a keypad"
	}
	return [...]string{
		equal: "be equal", difference: "differ by {n}", ratio: "be in the ratio 1:{n}", sum: "add up to {n}", greater: "have the greater at its open end",
		thermometer: "rise from the bulb", slowThermometer: "rise or stay the same from the bulb", whisper: "differ by at least {n}", dutchWhisper: "differ by at least {n}",
		parity: "be odd and even by turns", entropic: "have a low, a middle and a high one in any three in a row", modular: "leave three different remainders of 3 in any three in a row",
		renban: "be consecutive, in any order", nabner: "be neither equal nor consecutive", palindrome: "read the same from both ends",
		clone: "be the same in both copies", zipper: "pair off from the ends into equal sums", between: "lie between those at the ends",
		lockout: "lie outside those at the ends, which differ by at least {n}",
	}[s]
}

// figure is a dot, a line or a piece of one.
type figure struct {
	// cells are in order from end to end, unless it branches.
	cells    []int
	branches bool
	// steps are its neighbours, and skips the cells that are two steps apart.
	steps, skips [][]int
}

func pathFigure(cells []int) figure {
	f := figure{cells: cells}
	last := len(cells) - 1
	for i := range last {
		if f.steps = append(f.steps, cells[i:i+2]); i > 0 && cells[i-1] != cells[i+1] {
			f.skips = append(f.skips, []int{cells[i-1], cells[i+1]})
		}
	}
	if last > 2 && cells[0] == cells[last] {
		f.skips = append(f.skips, []int{cells[last-1], cells[1]})
	}
	return f
}

// uniqueCells returns cells in reading order, each once.
func uniqueCells(cells []int) []int {
	cells = slices.Clone(cells)
	slices.Sort(cells)
	return slices.Compact(cells)
}

// tie is a relation as it applies to one figure on one board.
type tie struct {
	sort
	// by is the relation's amount, and for a renban the line's length.
	by int
	// The numbers run from least, and lie on a keypad in rows of this width.
	least, count, keypad int
}

// newTie takes the usual amount where by is None.
func newTie(b *board.Board, s sort, by int, f figure) tie {
	t := tie{s, by, b.Least, max(b.Most-b.Least+1, 1), 0}
	t.keypad, _ = board.BoxSize(t.count)
	switch {
	case s == renban:
		t.by = len(uniqueCells(f.cells))
	case by != board.None:
	case s == whisper:
		t.by = (t.count + 1) / 2
	case s == dutchWhisper:
		t.by = (t.count - 1) / 2
	case s == lockout:
		t.by = t.count / 2
	case s == ratio:
		t.by = 2
	default:
		t.by = 1
	}
	return t
}

// tuples lists the small sets of a figure's cells for each of which the tie must hold.
func (t tie) tuples(f figure) (all [][]int) {
	cells, last, half := f.cells, len(f.cells)-1, len(f.cells)/2
	switch t.sort {
	case entropic, modular:
		return slices.Concat(f.steps, f.skips)
	case renban, nabner:
		cells = uniqueCells(cells)
		// With more cells than numbers, some pair among the first few already breaks the tie.
		for i, cell := range cells[:min(len(cells), max(2, t.count+1))] {
			for _, earlier := range cells[:i] {
				all = append(all, []int{earlier, cell})
			}
		}
	case palindrome:
		for i := range half {
			all = append(all, []int{cells[i], cells[last-i]})
		}
	case clone:
		for i := range half {
			all = append(all, []int{cells[i], cells[len(cells)-half+i]})
		}
	case zipper:
		for i := range last / 2 {
			all = append(all, append([]int{cells[i], cells[last-i]}, cells[last/2:half+1]...))
		}
	case between, lockout:
		if t.sort == lockout && last > 0 {
			all = append(all, []int{cells[0], cells[last]})
		}
		for i := 1; i < last; i++ {
			all = append(all, []int{cells[0], cells[last], cells[i]})
		}
	default:
		return f.steps
	}
	return all
}

// holds reports whether the tie holds for the numbers of a tuple.
func (t tie) holds(n []int) bool {
	low, high := min(n[0], n[1]), max(n[0], n[1])
	switch {
	case len(n) == 2:
		return t.pairs(n[0], n[1])
	case t.sort == between:
		return low < n[2] && n[2] < high
	case t.sort == lockout:
		return n[2] < low || high < n[2]
	case len(n) == 3:
		return low+high == n[2]
	}
	return low+high == n[2]+n[3]
}

// pairs is holds for two numbers.
func (t tie) pairs(a, b int) bool {
	gap := max(a-b, b-a)
	switch t.sort {
	case equal, palindrome, clone:
		return gap == 0
	case difference:
		return gap == t.by
	case ratio:
		return max(a, b) == min(a, b)*t.by
	case sum:
		return a+b == t.by
	case greater:
		return a > b
	case thermometer:
		return a < b
	case slowThermometer:
		return a <= b
	case whisper, dutchWhisper, lockout:
		return gap >= t.by
	case parity:
		return gap%2 == 1
	case entropic:
		return t.third(a) != t.third(b)
	case modular:
		return gap%3 != 0
	case renban:
		return gap > 0 && gap < t.by
	case nabner:
		return gap > 1
	default:
		return gap > 0 && t.isMove(a-t.least, b-t.least)
	}
}

// third says whether a number is low, middle or high. There are as many low ones as high ones.
func (t tie) third(n int) int { return (3*(n-t.least) + 1) / t.count }

func (t tie) isMove(from, to int) bool {
	rows, cols := from/t.keypad-to/t.keypad, from%t.keypad-to%t.keypad
	diagonal, straight := rows*rows == cols*cols, rows*cols == 0
	switch t.sort {
	case bishop:
		return diagonal
	case rook:
		return straight
	case queen:
		return diagonal || straight
	case knight:
		return rows*rows+cols*cols == 5
	default:
		return rows*rows+cols*cols <= 2
	}
}

// broken lists the tuples of a figure for which the tie does not hold in an answer.
func (t tie) broken(a *board.Answer, f figure) (tuples [][]int) {
	var numbers [4]int
	for _, tuple := range t.tuples(f) {
		for i, cell := range tuple {
			numbers[i] = a.Number(cell)
		}
		if !t.holds(numbers[:len(tuple)]) {
			tuples = append(tuples, tuple)
		}
	}
	return tuples
}
