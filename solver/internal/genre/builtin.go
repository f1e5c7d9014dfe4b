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

// loaded holds the genres read so far. Each is read on first use, so that a start does not pay for all.
var loaded struct {
	sync.Mutex
	byID map[string]*Genre
	// custom is the last genre defined in place, which an editor sends again on each edit.
	custom     *Genre
	customText string
}

// IDs lists the built-in genres.
func IDs() []string { return slices.Clone(genres.IDs()) }

// Source returns the JSON text of a built-in genre's definition.
func Source(id string) (string, bool) { return genres.File(id, "definition.json") }

// Example returns a puzzle of a built-in genre, as a link or JSON, or "" if it has none.
func Example(id string) string {
	text, _ := genres.File(id, "example.txt")
	return strings.TrimSpace(text)
}

// Named returns the built-in genre with this id, name or alias, in any letter case.
func Named(name string) (*Genre, error) {
	loaded.Lock()
	g := loaded.byID[name]
	loaded.Unlock()
	if g != nil {
		return g, nil
	}
	text, found := Source(name)
	if !found {
		return lookUpAlias(name)
	}
	g, err := read(name, text)
	if err != nil {
		return nil, puzzle.Internal.Errorf("the definition of %s: %v", name, err)
	}
	loaded.Lock()
	defer loaded.Unlock()
	if loaded.byID == nil {
		loaded.byID = map[string]*Genre{}
	}
	loaded.byID[name] = g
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
	loaded.Lock()
	g, text := loaded.custom, loaded.customText
	loaded.Unlock()
	if text == p.Definition {
		return g, nil
	}
	g, err := Read(p.Definition)
	if err != nil {
		return nil, refusal(err)
	}
	loaded.Lock()
	defer loaded.Unlock()
	loaded.custom, loaded.customText = g, p.Definition
	return g, nil
}
