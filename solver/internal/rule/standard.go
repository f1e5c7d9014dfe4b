package rule

import (
	"slices"
	"strings"
	"sync"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/genres"
	"github.com/inkling-solver/inkling/solver/internal/formula"
)

// StandardLibrary is Inkling's own named formulas and named rules. It reads each when it is asked for,
// so that a first verdict does not pay for all.
type StandardLibrary struct{ definitions, templates []unread }

// unread is a definition's heading or a rule's name, with its JSON.
type unread struct{ key, text string }

// Standard returns the standard library.
var Standard = sync.OnceValue(func() *StandardLibrary {
	l := &StandardLibrary{}
	for _, file := range genres.Library() {
		jsontree.Skim(file, func(section, members string) {
			list := &l.templates
			if section == "define" {
				list = &l.definitions
			}
			jsontree.Skim(members, func(key, text string) { *list = append(*list, unread{key, text}) })
		})
	}
	return l
})

func lookUp(list []unread, name string) *unread {
	for i := range list {
		if key := list[i].key; (len(key) == len(name) || len(key) > len(name) && key[len(name)] == '(') && key[:len(name)] == name {
			return &list[i]
		}
	}
	return nil
}

func (u *unread) decode(target any) {
	if err := jsontree.Decode(jsontree.Find(u.text), target); err != nil {
		panic("the standard library's " + u.key + ": " + err.Error())
	}
}

func (u *unread) definition() *formula.Definition {
	var meaning Meaning
	u.decode(&meaning)
	return &formula.Definition{Heading: u.key, Formula: meaning.Is, Doc: meaning.Doc}
}

func (u *unread) entry() Entry {
	template := &Template{IsStandard: true}
	u.decode(template)
	return template.Entry(u.key)
}

// Definition implements formula.Standard.
func (l *StandardLibrary) Definition(name string) *formula.Definition {
	if found := lookUp(l.definitions, name); found != nil {
		return found.definition()
	}
	return nil
}

// Definitions implements formula.Standard.
func (l *StandardLibrary) Definitions() (all []formula.Definition) {
	for i := range l.definitions {
		all = append(all, *l.definitions[i].definition())
	}
	slices.SortFunc(all, func(a, b formula.Definition) int { return strings.Compare(a.Name(), b.Name()) })
	return all
}
