package genre

import (
	"slices"
	"sync"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/pattern"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// readPatterns checks a user's patterns at once, and leaves the JSON of built-in ones unread until a hint asks for them.
// An inherited pattern that no longer suits the layout is left out.
func (g *Genre) readPatterns(own []pattern.Definition) error {
	if len(own) > pattern.MaxPatterns {
		return puzzle.TooLarge.Errorf("the definition has %d patterns; the limit is %d", len(own), pattern.MaxPatterns)
	}
	for i := range own {
		if _, err := pattern.Read(&own[i], &g.Layout); err != nil {
			return jsontree.UnderItem("patterns", i, err)
		}
	}
	inherited := g.Pictures
	g.Pictures = sync.OnceValue(func() (builtIn []pattern.Definition) {
		source, _ := Source(g.ID)
		_ = jsontree.Decode(jsontree.Find(source, "patterns"), &builtIn) // Tests read each built-in definition as a user's.
		if inherited != nil {
			builtIn = append(builtIn, inherited()...)
		}
		return slices.Concat(own, builtIn)
	})
	g.Patterns = sync.OnceValue(func() (patterns []*pattern.Pattern) {
		for _, picture := range g.Pictures() {
			if p, err := pattern.Read(&picture, &g.Layout); err == nil {
				patterns = append(patterns, p)
			}
		}
		return patterns
	})
	return nil
}
