package compose

import (
	"math/rand/v2"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// generator edits one puzzle at random, from a seed.
type generator struct {
	*editor
	Request
	random *rand.Rand
	// start is the puzzle as it was given.
	start *board.Board
	// kept has an entry for each of the first clues, which keep their places and indices. It lists the outlines
	// that the clue may take, and is empty if its value stays too.
	kept [][]puzzle.Value
	// marks are what the answer must agree with. They are no help in making it the only one.
	marks []board.Mark
	// kinds are those of the clues that may be added.
	kinds []*board.ClueKind
	sites [][]site // by index of kinds
	// drawsRooms says that the genre has rooms, and that they may be edited.
	drawsRooms bool
	rooms      roomPlan
	plan       board.Advice
	// style are the definition's rules for looks that edits must keep.
	style []*genre.Rule
	// symmetries pair off the clues that strip takes together.
	symmetries []Symmetry
	// isCeiling says that Level was not asked for, so an easier puzzle will do, but not one that needs a search through cases.
	isCeiling bool
	// labels says that the last clue to be filled needed a label, so the next one likely does.
	labels bool
	// mirrored says that this attempt's answer has the symmetry too.
	mirrored bool
	// wary says that this attempt assumes nothing of how clues work: that a question mark asks nothing, which is
	// untrue of a liar, or that one clue can shut out a rival, which is untrue of a cipher's first letter.
	// It also makes rooms small, unless the definition says otherwise.
	wary bool
	// isHurried says that any unique puzzle is wanted soon, however many clues it takes.
	isHurried bool
	// isAdvised says that this attempt follows the definition's advice on what to draw first.
	isAdvised bool
	// planted is the fullness of this attempt's first answer.
	planted int
	// wasted is the work that each way to beat a rival has taken since it last won.
	wasted    [ways]int64
	hasWon    [ways]bool
	witnesses map[loss]witness
	// fitted records, for each kind of clue, how the searches for its numbers have gone.
	fitted map[string]fitRecord
	// budget bounds the work on one solution, and patience the work on one attempt.
	budget, patience int64
	// latest is the newest unique draft, to be returned if time runs out.
	latest draft
	gaveUp error
}

// draft is a puzzle with the answer that it is meant to have. Its Bound is nil where an edit has failed.
type draft struct {
	*genre.Bound
	answer *board.Answer
	// rivals are some of its other solutions, and doubts some slots in which those differ from the answer.
	rivals []*board.Answer
	doubts []int
	// cost says how far it is from being finished.
	cost int
	// isDeduced says that a deducer is known to solve it.
	isDeduced bool
}

func newGenerator(e *editor, start *board.Board, request Request) *generator {
	return &generator{
		editor: e, Request: request, random: rand.New(rand.NewPCG(uint64(request.Seed), 0)), start: start,
		witnesses: map[loss]witness{}, fitted: map[string]fitRecord{},
		budget: int64(40_000 * start.Size), patience: int64(8_000 * start.Size * start.Size),
	}
}

// editing returns a generator for a setter's puzzle, which has all its clues and rooms.
func editing(b *genre.Bound, request Request, meter *search.Meter) *generator {
	request.Level = AnyLevel
	return newGenerator(newEditor(b.Genre, meter), b.Board, request)
}

// use sets the kinds of clue that may be added.
func (g *generator) use(wanted func(kind *board.ClueKind) bool) {
	g.kinds = nil
	for i := range g.genre.Layout.Clues {
		if kind := &g.genre.Layout.Clues[i]; wanted(kind) {
			g.kinds = append(g.kinds, kind)
		}
	}
	g.sites = make([][]site, len(g.kinds))
}

// isUsual reports whether a kind of clue is one that the definition advises, or that the given puzzle has.
func (g *generator) isUsual(kind *board.ClueKind) bool {
	name, usual := board.Kind(kind.Kind), g.genre.Layout.Generate.Clues
	return len(usual) == 0 || slices.Contains(usual, name) || len(g.start.CluesOf(name)) > 0
}

func (g *generator) isKept(index int) bool { return index < len(g.kept) }

func (g *generator) chance(percent int) bool { return g.random.IntN(100) < percent }

// streak counts how many times in a row a chance comes up.
func (g *generator) streak(percent int) (count int) {
	for g.chance(percent) {
		count++
	}
	return count
}

func (g *generator) anyOf(items []int) int { return items[g.random.IntN(len(items))] }
