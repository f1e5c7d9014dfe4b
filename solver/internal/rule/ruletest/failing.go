package ruletest

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Failing is a puzzle and a finished answer that breaks some of its rules.
type Failing struct {
	*genre.Bound
	Answer *board.Answer
}

// Broken lists the ids of the rules that the answer breaks, in the genre's order.
func (f Failing) Broken() (ids []string) {
	for _, breach := range f.Breaches(f.Answer) {
		ids = append(ids, breach.Rule.ID)
	}
	return slices.Compact(ids)
}

// A thin board comes last, since it shows the least of a rule.
var failingSizes = [][2]int{{3, 3}, {4, 3}, {4, 4}, {5, 4}, {5, 5}, {6, 6}, {9, 9}, {3, 1}}

// FindFailing looks for a small board that breaks one rule alone, or else with as few others as it can.
// It prefers a puzzle that could be set: one that has a solution, and a clue for the rule to read.
func FindFailing(g *genre.Genre, target *genre.Rule, random *rand.Rand) (Failing, bool) {
	const puzzlesOfEachSize = 1500
	for others := range len(g.Rules) {
		for _, realistic := range []bool{true, false} {
			h := hunt{g, target, others, realistic, random}
			for _, size := range failingSizes {
				for range puzzlesOfEachSize * 9 / (size[0] * size[1]) {
					if found, isFound := h.try(size[0], size[1]); isFound {
						return h.shrink(found), true
					}
				}
			}
		}
	}
	return Failing{}, false
}

// hunt looks for an answer that breaks the target and at most so many other rules.
type hunt struct {
	genre     *genre.Genre
	target    *genre.Rule
	others    int
	realistic bool
	random    *rand.Rand
}

// try solves a random puzzle without the target, in the hope of an answer that breaks it.
func (h hunt) try(width, height int) (Failing, bool) {
	const answersOfEachPuzzle = 6
	b := h.puzzle(width, height)
	if b == nil || !h.suits(b) {
		return Failing{}, false
	}
	kept := slices.DeleteFunc(slices.Clone(b.Rules), func(r *genre.Rule) bool { return r == h.target })
	for range min(h.others, len(kept)) {
		i := h.random.IntN(len(kept))
		kept = slices.Delete(kept, i, i+1)
	}
	found, _ := search.Hunt{Puzzle: b, Target: h.target, Random: h.random}.Keeping(kept, answersOfEachPuzzle)
	if found == nil {
		return Failing{}, false
	}
	return Failing{b, found.Answer}, h.isMet(Failing{b, found.Answer})
}

// puzzle has the options that put the target in force, and few clues of other kinds, since random ones seldom agree.
func (h hunt) puzzle(width, height int) *genre.Bound {
	if h.genre.Layout.Regions == "boxes" && width < 4 {
		return nil // The boxes would be the rows.
	}
	drawn := RandomPuzzle(h.genre, width, height, h.random)
	if drawn == nil {
		return nil
	}
	oneIn := 1 + h.random.IntN(3)
	p := drawn.Puzzle.WithClues(slices.DeleteFunc(slices.Clone(drawn.Puzzle.Clues), func(clue puzzle.Clue) bool {
		isDemanded := h.genre.Layout.ClueKind(board.Kind(clue.Kind)).Count != nil
		isKept := h.random.IntN(oneIn) == 0 && (h.reads(clue) || h.random.IntN(oneIn*oneIn) == 0)
		return !isDemanded && !isKept
	}))
	p.Options = map[string]puzzle.Value{}
	for _, option := range h.genre.Layout.Options {
		if option.ID == h.target.When || option.ID == h.target.Unless {
			p.Options[option.ID] = puzzle.Bool(option.ID == h.target.When)
		} else if value, isSet := drawn.Puzzle.Options[option.ID]; isSet {
			p.Options[option.ID] = value
		}
	}
	b, _ := h.genre.Bind(p)
	return b
}

func (h hunt) reads(clue puzzle.Clue) bool {
	return slices.Contains(h.target.Kinds, board.Kind(clue.Kind))
}

func (h hunt) suits(b *genre.Bound) bool {
	needsClue := h.realistic && len(h.target.Kinds) > 0
	return slices.Contains(b.Rules, h.target) && (!needsClue || slices.ContainsFunc(b.Puzzle.Clues, h.reads))
}

func (h hunt) isMet(f Failing) bool {
	if broken := f.Broken(); !slices.Contains(broken, h.target.ID) || len(broken) > 1+h.others {
		return false
	}
	if !h.realistic {
		return true
	}
	_, isSolvable, _ := randomAnswer(f.Bound, h.random)
	return isSolvable
}

// shrink takes away each option and clue that the board can do without.
func (h hunt) shrink(f Failing) Failing {
	try := func(simpler *puzzle.Puzzle) {
		b, err := h.genre.Bind(simpler)
		if err != nil || !h.suits(b) {
			return
		}
		if a := b.Adopt(f.Answer); a != nil && h.isMet(Failing{b, a}) {
			f = Failing{b, a}
		}
	}
	for _, id := range h.genre.Layout.OptionIDs() {
		simpler := *f.Puzzle
		simpler.Options = maps.Clone(simpler.Options)
		delete(simpler.Options, id)
		try(&simpler)
	}
	for i := len(f.Puzzle.Clues) - 1; i >= 0; i-- {
		try(f.Puzzle.WithClues(slices.Delete(slices.Clone(f.Puzzle.Clues), i, i+1)))
	}
	return f
}
