// Package genres holds the built-in genres as data: a folder for each, named by its id.
// It is no part of the promised API; solver.Genres describes the same genres.
package genres

import (
	"slices"
	"strings"
	"sync"
)

// IDs lists the genres, in order. The list is shared, and must not be changed.
var IDs = sync.OnceValue(func() (ids []string) {
	for _, path := range paths() {
		if id, isGenre := strings.CutSuffix(path, "/definition.json"); isGenre {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
})

// File returns one of a genre's files, such as "definition.json".
func File(id, name string) (text string, found bool) { return read(id + "/" + name) }

// Library returns the files of named formulas and named rules that every genre may use.
func Library() (texts []string) {
	for _, path := range paths() {
		if strings.HasPrefix(path, "library/") {
			text, _ := read(path)
			texts = append(texts, text)
		}
	}
	return texts
}
