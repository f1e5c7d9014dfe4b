package iss

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// mostWork bounds the terms and the cells in them, once each Replicate is written out.
const mostWork = 100_000

// reader builds a puzzle. It keeps the first fault, and goes on with harmless values.
type reader struct {
	*puzzle.Puzzle
	definition
	// sudoku is the genre's layout, without its demand for a square.
	sudoku board.Layout
	term   *term
	err    error
	work   int

	rows, columns, lowest, highest int
	regionSize, windowSize         int
	facts                          map[string]bool
	groups                         []*group
	cellCount                      int
	named                          map[string]puzzle.Cell
	groupOf                        map[puzzle.Cell]*group

	scope
	// branches counts those of every Or so far, and touched lists the cells of the constraints in them.
	branches int
	touched  []puzzle.Cell
	// placed has the numbers of the clues of which a place can have only one.
	placed map[string]string
}

// scope is what the terms round a constraint do to it.
type scope struct {
	// depth is how many Ors it is in, and branch numbers its branch of the innermost.
	depth, branch int
	isInner       bool
	shift         puzzle.Cell
	replicated    *group
}

// instance is one clue of a constraint.
type instance struct {
	cells   []puzzle.Cell
	numbers []int
	// at is its place, and value its value, where Sudoku's clue has others than the cells and the numbers.
	at    []puzzle.Cell
	value puzzle.Value
	// table is the number that stands for # in its formulas, and label the setter's name for it.
	table int
	label string
}

func translate(terms []*term, request document.Request) (*puzzle.Puzzle, error) {
	_, layout, err := request.Layout("sudoku")
	if err != nil {
		return nil, err
	}
	r := &reader{
		Puzzle: &puzzle.Puzzle{Options: map[string]puzzle.Value{}}, sudoku: *layout, definition: definition{Define: map[string]string{}},
		facts: map[string]bool{}, named: map[string]puzzle.Cell{}, groupOf: map[puzzle.Cell]*group{}, placed: map[string]string{},
	}
	r.sudoku.Square = false
	r.readBoard(terms)
	if r.readAll(terms); r.err != nil {
		return nil, r.err
	}
	r.finish()
	return r.Puzzle, nil
}

func (r *reader) refuse(code puzzle.Code, format string, args ...any) {
	if r.err == nil {
		r.err = code.Errorf("%v: %s", r.term, fmt.Sprintf(format, args...))
	}
}

func (r *reader) fail(format string, args ...any) { r.refuse(puzzle.BadInput, format, args...) }

func (r *reader) spend(work int) {
	if r.work += work; r.work > mostWork {
		r.refuse(puzzle.TooLarge, "the constraints cover more than %d cells in all", mostWork)
	}
}

func (r *reader) number(text string) int {
	const most = 999_999
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > most {
		r.fail("expected a number from 0 to %d, found %s", most, spelling.Quote(text))
		return 0
	}
	return n
}

func (r *reader) readAll(terms []*term) {
	for _, t := range terms {
		if r.err != nil {
			return
		}
		r.term = t
		r.spend(1)
		// Some constraints are told apart by their first argument.
		name := t.name
		if _, isKnown := meanings().Constraints[name+"~"+t.arg(0)]; isKnown {
			name += "~" + t.arg(0)
		}
		c, isKnown := meanings().Constraints[name]
		switch lacking := r.lacking(c.Needs); {
		case !isKnown || c.Arguments == "":
			r.refuse(puzzle.Unsupported, "Inkling does not know this constraint")
		case lacking != "":
			r.refuse(puzzle.Unsupported, "this constraint needs %s", meanings().Facts[lacking])
		default:
			r.readArguments(name, c.Arguments, t)
		}
	}
}

// lacking returns the first of some facts that is not true of the board, or "".
func (r *reader) lacking(facts []string) string {
	for _, fact := range facts {
		if !r.facts[fact] {
			return fact
		}
	}
	return ""
}

func (r *reader) readOr(t *term) {
	outer, first, start := r.scope, r.branches, len(r.touched)
	r.branches += len(t.children)
	for i := range t.children {
		r.depth, r.branch, r.isInner = outer.depth+1, first+i, true
		r.readAll(t.children[i : i+1])
	}
	r.scope, r.term = outer, t
	cells := r.touched[start:]
	if len(cells) == 0 {
		cells = r.groups[0].cells[:1]
	}
	r.addFormula("Or", instance{cells: distinct(cells), numbers: []int{first, first + len(t.children)}, table: r.depth + 1})
}

// readReplicate reads its terms once for each target, which is a bit that counts on from the origin.
func (r *reader) readReplicate(t *term) {
	outer := r.scope
	r.shift = puzzle.Cell{}
	origin := r.cell(cmp.Or(t.arg(1), "R1C1"))
	g := r.groupOf[origin]
	targets := g.cells[slices.Index(g.cells, origin):]
	for i, bit := range r.sixBits(t.arg(0)) {
		if r.term = t; bit == 1 && i >= len(targets) {
			r.fail("a target is off the board")
		} else if bit == 1 {
			r.replicated, r.isInner = g, true
			r.shift = puzzle.Cell{Row: outer.shift.Row + targets[i].Row - origin.Row, Col: outer.shift.Col + targets[i].Col - origin.Col}
			r.readAll(t.children)
		}
	}
	r.scope = outer
}

// add places one clue, as Sudoku's own if it can be.
func (r *reader) add(name string, it instance) {
	c := meanings().Constraints[name]
	r.spend(len(it.cells))
	r.checkLabels(c, it.cells)
	if len(it.cells) == 0 {
		r.fail("it has no cells")
	} else if c.Once && len(distinct(it.cells)) < len(it.cells) {
		r.fail("it lists a cell twice")
	}
	if r.err != nil {
		return
	}
	if r.depth > 0 {
		r.touched = append(r.touched, it.cells...)
	} else if slices.ContainsFunc(c.Sudoku, func(e equivalent) bool { return r.addEquivalent(e, it) }) {
		return
	}
	r.addFormula(cmp.Or(c.As, name), it)
}

// checkLabels refuses what could depend on the order of the regions, which the solver chooses as it likes.
func (r *reader) checkLabels(c constraint, cells []puzzle.Cell) {
	isLabel := func(cell puzzle.Cell) bool { return r.groupOf[cell].name == labels }
	first := slices.IndexFunc(cells, isLabel)
	if first >= 0 && (c.Controls == nil || first != *c.Controls || slices.ContainsFunc(cells[first:], func(cell puzzle.Cell) bool { return !isLabel(cell) })) {
		r.refuse(puzzle.Unsupported, "the labels of chaos regions can only be compared with each other, as by AllDifferent, SameValues or CountDistinct")
	}
}

func (r *reader) addEquivalent(e equivalent, it instance) bool {
	if r.lacking(e.Needs) != "" || !e.Repeats && len(distinct(it.cells)) < len(it.cells) || e.Implies != nil && it.numbers[0] != *e.Implies {
		return false
	}
	clue := puzzle.Clue{Kind: e.Kind, At: it.cells, Value: it.value}
	if it.at != nil {
		clue.At = it.at
	}
	if clue.Value.IsZero() && e.Implies == nil && len(it.numbers) == 1 {
		clue.Value = puzzle.Number(it.numbers[0])
	}
	_, err := board.New(&r.sudoku, &puzzle.Puzzle{Width: r.Width, Height: r.Height, Clues: []puzzle.Clue{clue}})
	if err == nil {
		r.Clues = append(r.Clues, clue)
	}
	return err == nil
}

// addOnce adds a clue of which a place has one. The solver would keep only the last of two.
func (r *reader) addOnce(name string, it instance) {
	key, numbers := fmt.Sprint(name, r.depth, r.branch, it.cells), fmt.Sprint(it.numbers)
	if earlier, isTaken := r.placed[key]; isTaken && earlier != numbers {
		r.fail("its place has another such clue; remove one of them")
	}
	r.placed[key] = numbers
	r.add(name, it)
}

// addGiven leaves a cell's first given to the clue that fills it.
func (r *reader) addGiven(cell puzzle.Cell, digits []int) {
	it, key := instance{cells: []puzzle.Cell{cell}, numbers: digits}, cell.String()
	slices.Sort(digits)
	switch {
	case r.depth > 0 || len(digits) == 0 || r.groupOf[cell].name == labels:
		r.add("Given", it)
	case len(digits) == 1 && r.placed[key] == "":
		r.placed[key] = "number"
		r.Clues = append(r.Clues, puzzle.Clue{Kind: "number", At: it.cells, Value: puzzle.Number(digits[0])})
	default:
		r.Clues = append(r.Clues, puzzle.Clue{Kind: "candidates", At: it.cells, Value: listOf(slices.Compact(digits))})
	}
}

// addGlobal puts a constraint on the whole board in force.
func (r *reader) addGlobal(name string) {
	c := meanings().Constraints[name]
	for _, e := range c.Sudoku {
		if r.lacking(e.Needs) == "" {
			for _, option := range e.Options {
				r.Options[option] = puzzle.Bool(true)
			}
			return
		}
	}
	r.addRules(c)
}

// distinct returns each of some cells once, in reading order.
func distinct(cells []puzzle.Cell) []puzzle.Cell {
	cells = slices.Clone(cells)
	board.SortCells(cells)
	return slices.Compact(cells)
}

func listOf(numbers []int) puzzle.Value {
	items := make([]puzzle.Value, len(numbers))
	for i, n := range numbers {
		items[i] = puzzle.Number(n)
	}
	return puzzle.List(items...)
}
