package compose

import (
	"slices"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/explain"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Levels of difficulty are indices of explain.Labels.
const (
	// AnyLevel asks for a puzzle with no clue to spare, however hard that is.
	AnyLevel = -1
	medium   = 1
)

func (p *Generated) level() int {
	if p.isBarred {
		return len(explain.Labels)
	}
	return slices.Index(explain.Labels[:], p.Label)
}

// chooseLevel follows the definition where no level was asked for. With no clue to spare, a puzzle of an invented
// genre mostly has steps that no player could find.
func (g *generator) chooseLevel() {
	level := slices.Index(explain.Labels[:], g.genre.Layout.Generate.Difficulty)
	own, isFormula := g.genre.Library, func(r *genre.Rule) bool { return r.Name == genre.FormulaName }
	if level < 0 && g.genre.ID == "" && (len(own.Define)+len(own.Named) > 0 || slices.ContainsFunc(g.genre.Rules, isFormula)) {
		level = medium
	}
	if g.Level == AnyLevel && !g.AddsNothing && level >= 0 && level < hardest && g.Needs == "" {
		g.Level, g.isCeiling = level, true
	} else if g.Level == AnyLevel && len(g.Forbids) > 0 {
		g.Level, g.isCeiling = hardest, true
	}
}

// chooseTechniques spells the techniques as a walk does.
func (g *generator) chooseTechniques() error {
	valid, names := explain.Techniques(g.genre), append([]string{g.Needs}, g.Forbids...)
	for i, name := range names {
		if index := spelling.Index(name, valid); index >= 0 {
			names[i] = valid[index]
		} else if i > 0 || name != "" {
			return puzzle.BadInput.Errorf("%s", spelling.Unknown("technique", name, valid))
		}
	}
	if g.Needs, g.Forbids = names[0], names[1:]; g.isForbidden(g.Needs) {
		return puzzle.BadInput.Errorf("the technique %q is both asked for and forbidden", g.Needs)
	}
	return nil
}

func (g *generator) isForbidden(technique string) bool { return slices.Contains(g.Forbids, technique) }

func (g *generator) hasTechniques(made Generated) bool {
	return (g.Needs == "" || slices.Contains(made.Techniques, g.Needs)) && !slices.ContainsFunc(made.Techniques, g.isForbidden)
}

// wantsDraft reports whether to try again after so many drafts, of which the best is not what was asked for.
func (g *generator) wantsDraft(drafts int, best Generated) bool {
	switch asksTechniques := g.Needs != "" || len(g.Forbids) > 0; {
	case g.hasNoChoice():
		return false
	case g.isCeiling && !asksTechniques:
		return drafts < fewDrafts || best.isBarred && drafts < mostDrafts
	case g.Needs != "":
		return g.Persists || drafts < manyDrafts
	}
	return g.Persists || drafts < mostDrafts
}

// hardest is the level at which a puzzle has no clue to spare.
const hardest = len(explain.Labels) - 1

// inFull, in place of a level, asks for a rating that nothing cuts short.
const inFull = hardest + 1

// wantsMinimal reports whether every clue that can go must.
func (g *generator) wantsMinimal() bool {
	return (g.Level == AnyLevel || g.Level == hardest) && len(g.Forbids) == 0
}

// rated returns a draft with its difficulty, as its clues will finally be ordered. Above a level, the rating
// is only a lower bound.
func (g *generator) rated(b *genre.Bound, a *board.Answer, level int) Generated {
	made := g.finished(draft{Bound: b, answer: a})
	before := g.meter.Work
	stops := func(step explain.Hint) bool {
		return level != inFull && slices.ContainsFunc(step.Techniques(), g.isForbidden)
	}
	route := explain.Route{Only: made.Solution, Label: level, AvoidsCases: g.isCeiling && level != inFull, StopsAfter: stops}
	route.OnlyRates = !g.isCeiling && g.Needs == "" && len(g.Forbids) == 0
	path, err := route.Walk(made.Puzzle, nil, g.meter)
	if err != nil {
		panic(halt{err})
	}
	g.spend(g.meter.Work - before)
	made.Score, made.Label, made.Techniques = path.Score, path.Label, path.Techniques
	stoppedShort := path.End.Kind == explain.Unknown && made.level() <= level
	made.isBarred = slices.ContainsFunc(path.Techniques, g.isForbidden) ||
		g.isCeiling && (stoppedShort || slices.ContainsFunc(path.Steps, func(step explain.Hint) bool { return step.Level == explain.Cases }))
	return made
}

// tuned strips a unique draft as far as the level that was asked for allows.
//
// Rating is dear, so it is not done at each step. The puzzles on the way down make a ladder, in which a
// binary search finds the last that is easy enough.
func (g *generator) tuned(d draft) Generated {
	ladder := []*genre.Bound{d.Bound}
	g.latest = d
	g.holdStyle(d.Bound)
	if g.isEasing() {
		if made := g.deduced(d); made.Puzzle != nil {
			return made
		}
	}
	minimal := g.strip(d, g.wantsMinimal(), func(b *genre.Bound) bool {
		ladder = append(ladder, b)
		g.latest.Bound = b
		return true
	})
	if g.wantsMinimal() {
		made := g.rated(ladder[len(ladder)-1], d.answer, inFull)
		made.Complete = minimal
		return made
	}
	made := g.rated(ladder[len(ladder)-1], d.answer, g.Level)
	if made.Complete = true; made.level() <= g.Level {
		return made
	}
	var richer []*genre.Bound
	if first := g.rated(d.Bound, d.answer, g.Level); first.level() > g.Level {
		richer = g.enriched(d)
	}
	d.Bound = ladder[len(ladder)-1]
	slices.Reverse(richer)
	ladder = append(richer, ladder...)
	for low, high := 0, len(ladder)-1; low < high; {
		middle := (low + high) / 2
		rung := g.rated(ladder[middle], d.answer, g.Level)
		if rung.level() <= g.Level || made.level() > g.Level {
			made, d.Bound = rung, ladder[middle]
		}
		if rung.level() <= g.Level {
			low = middle + 1
		} else {
			high = middle
		}
	}
	// The next rung was too hard, but the loss of other clues may give just the level.
	const mostRatings = 24
	ratings := 0
	if made.level() <= g.Level && g.miss(made) > 0 {
		g.strip(d, false, func(b *genre.Bound) bool {
			if ratings++; ratings > mostRatings || g.miss(made) == 0 {
				return false
			}
			sparser := g.rated(b, d.answer, g.Level)
			if sparser.level() <= g.Level {
				made = sparser
			}
			return sparser.level() <= g.Level
		})
	}
	if made.level() > g.Level {
		made = g.rated(d.Bound, d.answer, inFull)
	}
	made.Complete = true
	return made
}

// enriched lists ever richer forms of a unique draft, each unique and with a few more clues than the last.
// A clue that permits something can let a rival in, so after a batch that fails, clues are checked one by one.
func (g *generator) enriched(d draft) (richer []*genre.Bound) {
	proved, b := d.Bound, d.Bound
	sites, batch := g.sitesNear(b, g.kinds, make(distances, b.Size)), 1+b.Size/20
	for i, s := range sites {
		if more := g.balanced(g.clued(b, s, d.answer), d.answer); more != nil {
			b = more
		}
		if b == proved || len(b.Clues) < len(proved.Clues)+batch && i < len(sites)-1 {
			continue
		}
		if verdict, _ := g.check(b, g.budget, d.answer); verdict == search.Unique {
			proved, richer = b, append(richer, b)
		} else {
			b, batch = proved, 1
		}
	}
	return richer
}

// stays reports whether a clue is kept for the look of an easier puzzle, as all of a Hitori's numbers are.
func (g *generator) stays(clue *board.Clue) bool {
	return g.Level != AnyLevel && g.Level <= medium && slices.Contains(g.plan.Fill, board.Kind(clue.Kind))
}

// miss is how far a puzzle is from what was asked for. The techniques count for more than the level.
func (g *generator) miss(made Generated) (miss int) {
	if !g.hasTechniques(made) {
		miss = 2 * inFull
	}
	if g.Level == AnyLevel || g.isCeiling && made.level() <= g.Level {
		return miss
	}
	return miss + max(made.level()-g.Level, g.Level-made.level())
}
