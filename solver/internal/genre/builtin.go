package genre

import (
	"slices"
	"strings"
	"sync"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/genres"
	"github.com/inkling-solver/inkling/solver/puzzle"

	// Each family of rules registers itself.
	_ "github.com/inkling-solver/inkling/solver/internal/rule/basic"
	_ "github.com/inkling-solver/inkling/solver/internal/rule/digit"
	_ "github.com/inkling-solver/inkling/solver/internal/rule/line"
	_ "github.com/inkling-solver/inkling/solver/internal/rule/piece"
	_ "github.com/inkling-solver/inkling/solver/internal/rule/shade"
)

const definitionFile = "definition.json"

// custom is the last genre defined in place, which an editor sends again on each edit.
var custom struct {
	sync.Mutex
	genre *Genre
	text  string
}

// IDs lists the built-in genres.
func IDs() []string { return slices.Clone(genres.IDs()) }

// Source returns the JSON text of a built-in genre's definition.
func Source(id string) (string, bool) { return genres.File(id, definitionFile) }

// Example returns a puzzle of a built-in genre, as a link or JSON, or "" if it has none.
func Example(id string) string {
	text, _ := genres.File(id, "example.txt")
	return strings.TrimSpace(text)
}

// Named returns the built-in genre with this id, name or alias, in any letter case.
func Named(name string) (*Genre, error) {
	g, err := genres.Made(name, definitionFile, func(text string) (*Genre, error) { return read(name, text) })
	if err != nil {
		return nil, puzzle.Internal.Errorf("the definition of %s: %v", name, err)
	}
	if g == nil {
		return lookUpAlias(name)
	}
	return g, nil
}

// knownNames lists every id, name and alias, ids first, with the id that each stands for.
var knownNames = sync.OnceValues(func() (names, ids []string) {
	names, ids = IDs(), IDs()
	for _, id := range IDs() {
		text, _ := Source(id)
		for _, name := range append(jsontree.Find(text, "aliases").Items, jsontree.Find(text, "name")) {
			names, ids = append(names, name.Text), append(ids, id)
		}
	}
	return names, ids
})

func lookUpAlias(name string) (*Genre, error) {
	names, ids := knownNames()
	if i := spelling.Index(name, names); i >= 0 {
		return Named(ids[i])
	}
	return nil, puzzle.Unsupported.Errorf("%s", spelling.Unknown("genre", name, names))
}

// Of returns a puzzle's genre, built in or defined in place.
func Of(p *puzzle.Puzzle) (*Genre, error) {
	if p.Definition == "" {
		return Named(p.Genre)
	}
	custom.Lock()
	g, text := custom.genre, custom.text
	custom.Unlock()
	if text == p.Definition {
		return g, nil
	}
	g, err := Read(p.Definition)
	if err != nil {
		return nil, refusal(err)
	}
	custom.Lock()
	defer custom.Unlock()
	custom.genre, custom.text = g, p.Definition
	return g, nil
}
