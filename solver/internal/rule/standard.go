package rule

import (
	"maps"
	"slices"
	"sync"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/genres"
	"github.com/inkling-solver/inkling/solver/internal/formula"
)

// StandardLibrary is Inkling's own named formulas and named rules. It reads each when it is asked for,
// so that a first verdict does not pay for all.
type StandardLibrary struct {
	// definitions holds the JSON of each by its name, with its heading; templates holds just the JSON.
	definitions map[string][2]string
	templates   map[string]string
}

// Standard returns the standard library.
var Standard = sync.OnceValue(func() *StandardLibrary {
	l := &StandardLibrary{map[string][2]string{}, map[string]string{}}
	for _, file := range genres.Library() {
		jsontree.Skim(file, func(section, members string) {
			jsontree.Skim(members, func(key, text string) {
				name := (&formula.Definition{Heading: key}).Name()
				_, isRule := l.templates[name]
				_, isDefinition := l.definitions[name]
				switch {
				case section == "define" && !isDefinition:
					l.definitions[name] = [2]string{key, text}
				case section == "library" && !isRule:
					l.templates[name] = text
				default:
					panic("the standard library has a second or stray " + name)
				}
			})
		})
	}
	return l
})

func decodeStandard(name, text string, target any) {
	node, err := jsontree.Parse(text)
	if err == nil {
		err = jsontree.Decode(node, target)
	}
	if err != nil {
		panic("the standard library's " + name + ": " + err.Error())
	}
}

// Definition implements formula.Standard.
func (l *StandardLibrary) Definition(name string) *formula.Definition {
	written, found := l.definitions[name]
	if !found {
		return nil
	}
	var meaning Meaning
	decodeStandard(name, written[1], &meaning)
	return &formula.Definition{Heading: written[0], Formula: meaning.Is, Doc: meaning.Doc}
}

// Definitions implements formula.Standard.
func (l *StandardLibrary) Definitions() (all []formula.Definition) {
	for _, name := range slices.Sorted(maps.Keys(l.definitions)) {
		all = append(all, *l.Definition(name))
	}
	return all
}

func (l *StandardLibrary) entry(name string) (Entry, bool) {
	text, found := l.templates[name]
	if !found {
		return Entry{}, false
	}
	template := &Template{IsStandard: true}
	decodeStandard(name, text, template)
	return template.Entry(name), true
}
