package model

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
)

// Facts are what the rules in force say of every solution. Lemmas ask for these and never for a rule, so a lemma
// serves any rule that says the same thing, a user's formula included. A model without Lemmas has none.
type Facts struct {
	// Houses are sets of cells in which no number repeats.
	Houses    [][]int
	Equations []Equation
	Counts    []Count
	Pairs     []Pair
	// Rivals are pairs of cells that hold different numbers. They are too many and too small to be worth indexing as Houses.
	Rivals [][]int
	// Connected holds, for each set of cells that is connected through sides, which cells are in it.
	Connected []Cells
	// Islands holds all the groups of each class whose groups pair off with clues.
	Islands  []Island
	Ceilings []Ceiling
	// ArePartial says that some rule links cells and states no house, equation or pair. It guides effort, and proves nothing.
	ArePartial bool
	// Bounds and Sums are kept only by a tagged model, for the techniques of hints.
	Bounds []Bound
	Sums   []Sum

	isKept   bool
	housesOf [][]int // by cell, indices of Houses
	// housePairs counts the ordered pairs of cells in each house, even where the houses are not kept.
	housePairs int
	traits     []trait
	clauses    []uint64 // those of two literals
	sorted     int
}

// Equation says that the numbers in some cells, each times a factor, add up to a total. A cell with none adds 0.
type Equation struct {
	Cells, Factors []int
	Total          int
}

// Pair says which numbers two cells may not hold together. It knows only of the numbers that it lists for each.
type Pair struct {
	Cells   [2]int
	Numbers [2][]int
	// Forbidden has a row for each number of the first cell, with 1 for each of the second that it rules out.
	Forbidden []int
}

// Count says that exactly so many of some cells are in a class.
type Count struct {
	Class board.Class
	Cells []int
	Count int
}

// Ceiling says that no group of a class, or with no class, no piece between borders, has more than so many cells.
type Ceiling struct {
	Of   board.Class
	Most int
}

// Island is a group of cells, with a literal for each cell that it could take.
type Island struct {
	Class board.Class
	Cells []int
	Takes []Lit
}

// Trait is a fact about the whole board, most often about one class of its cells.
type Trait uint8

// The traits.
const (
	Apart        Trait = iota // no two cells of the class share a side
	Joined                    // the cells of the class are connected
	No2x2                     // the class fills no 2×2 block
	Unseen                    // no two cells of the class see each other
	OneEach                   // the class makes one tetromino in each room
	Tetrominoes               // the class makes several tetrominoes in each room
	LineLoop                  // the lines make one loop
	LineNetwork               // the lines are connected
	LinePath                  // the lines make one path between the clues of a kind
	SizesDiffer               // pieces that touch differ in size
	ShapesMatter              // a rule compares the shapes of many pieces
)

type trait struct {
	Trait
	subject string
}

// Publisher is a rule that can state its facts before any rule is posted. A formula finds its own as it is posted,
// so a lemma that should know of those too is posted by Informed.
type Publisher interface {
	Publish(b *board.Board, facts *Facts)
}

// Add states a trait of a class, of a kind of clue, or of "".
func (f *Facts) Add(t Trait, subject string) { f.traits = append(f.traits, trait{t, subject}) }

// Has reports whether a trait has been stated of a subject.
func (f *Facts) Has(t Trait, subject string) bool {
	return slices.Contains(f.traits, trait{t, subject})
}

// Subjects lists what a trait has been stated of.
func (f *Facts) Subjects(t Trait) (subjects []string) {
	for _, known := range f.traits {
		if known.Trait == t {
			subjects = append(subjects, known.subject)
		}
	}
	return subjects
}

// AddHouse states that no number repeats among some cells.
func (f *Facts) AddHouse(houses ...[]int) {
	for _, cells := range houses {
		if f.housePairs += len(cells) * len(cells); !f.isKept {
			continue
		}
		for _, cell := range cells {
			f.housesOf[cell] = append(f.housesOf[cell], len(f.Houses))
		}
		f.Houses = append(f.Houses, cells)
	}
}

func (f *Facts) keep(b *board.Board) {
	if f.isKept = true; b.HasNumbers {
		const usual = 4
		f.housesOf = make([][]int, b.Size)
		store := make([]int, usual*b.Size)
		for cell := range f.housesOf {
			f.housesOf[cell] = store[usual*cell : usual*cell : usual*(cell+1)]
		}
	}
}

// stated counts the facts about numbers.
func (f *Facts) stated() int { return len(f.Houses) + len(f.Equations) + len(f.Pairs) + len(f.Rivals) }

// entangle reports whether the houses are so large and many that two steps through them lead from any cell to any other,
// as a row and a column do.
func (f *Facts) entangle(cells int) bool {
	reach := f.housePairs / max(cells, 1)
	return reach*reach >= 2*cells
}

// HousesOf returns the indices of the houses that hold a cell.
func (f *Facts) HousesOf(cell int) []int {
	if f.housesOf == nil {
		return nil
	}
	return f.housesOf[cell]
}

// HousesAround returns the houses that hold all of some cells.
func (f *Facts) HousesAround(cells []int) (houses [][]int) {
	if len(cells) == 0 {
		return nil
	}
	for _, house := range f.HousesOf(cells[0]) {
		if !slices.ContainsFunc(cells, func(cell int) bool { return !slices.Contains(f.housesOf[cell], house) }) {
			houses = append(houses, f.Houses[house])
		}
	}
	return houses
}

// Differ reports whether two different cells are in one house.
func (f *Facts) Differ(a, b int) bool {
	return a != b && slices.ContainsFunc(f.HousesOf(a), func(house int) bool { return slices.Contains(f.housesOf[b], house) })
}

func pairKey(a, b Lit) uint64 { return uint64(min(a, b))<<32 | uint64(max(a, b)) }

// AddClause states a clause, which is kept if it has two literals.
func (f *Facts) AddClause(lits []Lit) {
	if f.isKept && len(lits) == 2 {
		f.clauses = append(f.clauses, pairKey(lits[0], lits[1]))
	}
}

// Excludes reports whether two literals have been stated never to be both true.
func (f *Facts) Excludes(a, b Lit) bool {
	if f.sorted < len(f.clauses) {
		slices.Sort(f.clauses)
		f.sorted = len(f.clauses)
	}
	_, found := slices.BinarySearch(f.clauses, pairKey(a.Not(), b.Not()))
	return found
}

// Informed posts something once every rule has stated its facts. Without Lemmas, that is now.
func (m *Model) Informed(post func()) {
	if m.Lemmas && !m.isInformed {
		m.informed = append(m.informed, post)
	} else {
		post()
	}
}

// SameCells reports whether two sets of cells are the same in every solution, as far as their literals show.
func (m *Model) SameCells(one, other Cells) bool {
	// A class has constants for the cells that were already decided when it was first asked for.
	return slices.EqualFunc(one, other, func(a, b Lit) bool {
		return a == b || !m.Engine.IsOpen(a) && m.Engine.IsTrue(b.Is(m.Engine.IsTrue(a)))
	})
}

// HasTrait reports whether a trait has been stated of a class that has just these cells.
func (m *Model) HasTrait(t Trait, cells Cells) bool {
	return slices.ContainsFunc(m.Facts.Subjects(t), func(class string) bool { return m.SameCells(m.In(board.Class(class)), cells) })
}

// IsConnected reports whether some cells are known to be connected.
func (m *Model) IsConnected(cells Cells) bool {
	return m.HasTrait(Joined, cells) || slices.ContainsFunc(m.Facts.Connected, func(known Cells) bool { return m.SameCells(known, cells) })
}

// AreApart reports whether no two of some cells can share a side.
func (m *Model) AreApart(cells Cells) bool {
	if !m.Lemmas || m.HasTrait(Apart, cells) {
		return m.Lemmas
	}
	for cell, lit := range cells {
		for _, next := range m.Neighbours(cell) {
			if next > cell && !m.Engine.IsFalse(lit) && !m.Engine.IsFalse(cells[next]) && !m.Facts.Excludes(lit, cells[next]) {
				return false
			}
		}
	}
	return true
}
