package line_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/testkit/corpus"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// randomLinks puts numbers at the ends of random walks that seldom touch themselves, so that many boards are tight.
// Some have holes, cells left over, or a number that is used twice.
func randomLinks(t *testing.T, random *rand.Rand) *genre.Bound {
	t.Helper()
	p := &puzzle.Puzzle{Genre: "numlin", Width: 2 + random.IntN(6), Height: 3 + random.IntN(4)}
	g := board.NewGrid(p.Width, p.Height)
	walkOf, number := make([]int, g.Size), 0
	for walk, cell := range random.Perm(g.Size) {
		if walkOf[cell] != 0 {
			continue
		}
		start, isOwn := cell, func(c int) bool { return walkOf[c] == walk+1 }
		for isGoing := true; isGoing; {
			walkOf[cell], isGoing = walk+1, false
			for _, i := range random.Perm(len(g.Neighbours(cell))) {
				next := g.Neighbours(cell)[i]
				touches := slices.ContainsFunc(g.Neighbours(next), func(c int) bool { return c != cell && isOwn(c) })
				if walkOf[next] == 0 && (!touches || random.IntN(12) == 0) {
					cell, isGoing = next, true
					break
				}
			}
		}
		switch {
		case cell == start && random.IntN(3) == 0:
			p.Holes = append(p.Holes, g.Name(cell))
		case cell != start && (number == 0 || random.IntN(8) != 0):
			if number == 0 || random.IntN(8) != 0 {
				number++
			}
			for _, end := range []int{start, cell} {
				p.Clues = append(p.Clues, puzzle.Clue{Kind: "number", At: []puzzle.Cell{g.Name(end)}, Value: puzzle.Number(number)})
			}
		}
	}
	if one, other := random.IntN(len(p.Clues)), random.IntN(len(p.Clues)); random.IntN(6) == 0 {
		p.Clues[one].Value, p.Clues[other].Value = p.Clues[other].Value, p.Clues[one].Value
	}
	b, err := genre.Bind(p)
	require.NoError(t, err)
	return b
}

// walker lists solutions by walking from each number in every way, with no pruning. It stops at mostListed.
type walker struct {
	*board.Answer
	numberAt []int
	isUsed   board.Set
	found    []*board.Answer
}

const mostListed = 150

func walkAll(b *genre.Bound) []*board.Answer {
	w := &walker{Answer: b.Finish(nil), numberAt: make([]int, b.Size), isUsed: make(board.Set, b.Size)}
	for _, clue := range b.CluesOf("number") {
		w.numberAt[clue.Cell] = clue.Number
	}
	w.begin()
	return w.found
}

func (w *walker) begin() {
	for cell, number := range w.numberAt {
		if number != 0 && !w.isUsed[cell] {
			w.walk(cell, number)
			return
		}
	}
	w.found = append(w.found, &board.Answer{Board: w.Board, Values: slices.Clone(w.Values)})
}

func (w *walker) walk(cell, number int) {
	w.isUsed[cell] = true
	for _, d := range board.Sides {
		next := w.Next(cell, d)
		if next == board.None || w.Blocked(next) || w.isUsed[next] || len(w.found) == mostListed {
			continue
		}
		w.Values[w.Line(cell, d)] = 1
		switch w.numberAt[next] {
		case 0:
			w.walk(next, number)
		case number:
			w.isUsed[next] = true
			w.begin()
			w.isUsed[next] = false
		}
		w.Values[w.Line(cell, d)] = 0
	}
	w.isUsed[cell] = false
}

func keys(answers []*board.Answer) (list []string) {
	for _, a := range answers {
		list = append(list, fmt.Sprint(a.Values))
	}
	slices.Sort(list)
	return list
}

// modelOf builds a model that is not lazy, and so runs the scout to its end, however small the board.
func modelOf(t *testing.T, b *genre.Bound) *model.Model {
	t.Helper()
	m, err := b.Model(model.Options{})
	require.NoError(t, err)
	return m
}

func solveAll(m *model.Model) (found []*board.Answer) {
	for m.Engine.Solve() == engine.Satisfied {
		found = append(found, m.Answer())
		m.Engine.AddClause(engine.Negated(m.Lits(m.Answer()))...)
	}
	return found
}

func TestTheScoutLosesNoSolution(t *testing.T) {
	boards := 700
	if corpus.Sweeping() {
		boards *= 40
	}
	random, seen := rand.New(rand.NewPCG(1, 4)), map[string]int{}
	for range boards {
		b := randomLinks(t, random)
		want := walkAll(b)
		if len(want) == mostListed {
			continue
		}
		m := modelOf(t, b)
		m.Engine.Settle()
		isSolved := !slices.Contains(m.Answer().Values[m.Lines.Edges[0].Slot:], board.None)
		require.Equal(t, keys(want), keys(solveAll(m)), jsontree.Text(b.Puzzle))
		if seen[fmt.Sprint(min(len(want), 2), " solutions")]++; len(want) == 1 && isSolved {
			seen[fmt.Sprint("settled with no search, full: ", !slices.Contains(want[0].In(board.OnLine.Not()), true))]++
		}
		checkAsArukone(t, b, want)
		checkUnderAMark(t, b, want, random)
	}
	assert.Len(t, seen, 5, seen)
	t.Log(seen)
}

// checkAsArukone adds the rule that no cell is empty, which the scout's moves do not keep.
func checkAsArukone(t *testing.T, b *genre.Bound, all []*board.Answer) {
	t.Helper()
	p := &puzzle.Puzzle{Genre: "arukone", Width: b.Width, Height: b.Height, Holes: b.Puzzle.Holes, Clues: slices.Clone(b.Puzzle.Clues)}
	for i := range p.Clues {
		p.Clues[i].Kind = "letter"
	}
	arukone, err := genre.Bind(p)
	require.NoError(t, err)
	want := slices.DeleteFunc(slices.Clone(all), func(a *board.Answer) bool { return slices.Contains(a.In(board.OnLine.Not()), true) })
	require.Equal(t, keys(want), keys(solveAll(modelOf(t, arukone))), jsontree.Text(p))
}

// checkUnderAMark draws or crosses out a line, which may leave only solutions that are not settled.
func checkUnderAMark(t *testing.T, b *genre.Bound, all []*board.Answer, random *rand.Rand) {
	t.Helper()
	slot := b.Lines.Edges[random.IntN(len(b.Lines.Edges))].Slot
	marks := []board.Mark{{Slot: slot, Values: []int{random.IntN(2)}}}
	want := slices.DeleteFunc(all, func(a *board.Answer) bool { return !a.Fits(marks) })
	count, exact := search.New(b, marks, nil).Count(mostListed)
	require.True(t, exact)
	require.Equal(t, len(want), count, jsontree.Text(b.Puzzle))
	forced, _ := search.New(b, marks, nil).Deduce()
	for slot := 0; len(want) > 0 && slot < b.SlotCount; slot++ {
		isOpen := slices.ContainsFunc(want, func(a *board.Answer) bool { return a.Values[slot] != want[0].Values[slot] })
		require.Equal(t, isOpen || want[0].Values[slot] == board.None, forced.Values[slot] == board.None, jsontree.Text(b.Puzzle))
	}
}

func TestANumberWithNoPartnerIsRefutedWithNoSearch(t *testing.T) {
	p := &puzzle.Puzzle{Genre: "numlin", Width: 20, Height: 20}
	for i, number := range []int{1, 2, 1, 3} {
		p.Clues = append(p.Clues, puzzle.Clue{Kind: "number", At: []puzzle.Cell{{Row: 3 + 4*i, Col: 9}}, Value: puzzle.Number(number)})
	}
	b, err := genre.Bind(p)
	require.NoError(t, err)
	m, err := b.Model(model.Options{Lazy: true})
	require.NoError(t, err)
	assert.True(t, m.Engine.Broken())
}

// The router finds these within the budget, and the search alone does not.
func TestALooseBoardNeedsLittleSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 9))
	for range 10 {
		p := &puzzle.Puzzle{Genre: "numlin", Width: 20, Height: 20}
		for i, place := range random.Perm(36)[:10] {
			at := puzzle.Cell{Row: 3 + place/6*3, Col: 3 + place%6*3}
			p.Clues = append(p.Clues, puzzle.Clue{Kind: "number", At: []puzzle.Cell{at}, Value: puzzle.Number(1 + i/2)})
		}
		b, err := genre.Bind(p)
		require.NoError(t, err)
		s := search.New(b, nil, nil)
		s.Budget = 1_000_000
		assert.Equal(t, search.Multiple, s.Check(), jsontree.Text(p))
	}
}
