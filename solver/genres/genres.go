// Package genres holds the built-in genres as data: a folder for each, named by its id.
// It is no part of the promised API; solver.Genres describes the same genres.
package genres

import (
	"embed"
	"io/fs"
	"path"
	"sync"
)

// Failing boards are for tests, and stay out of the download.
//
//go:embed */*.json */example.txt
var files embed.FS

// IDs lists the genres, in order. The list is shared, and must not be changed.
var IDs = sync.OnceValue(func() (ids []string) {
	folders, _ := files.ReadDir(".")
	for _, folder := range folders {
		if _, err := fs.Stat(files, path.Join(folder.Name(), "definition.json")); err == nil {
			ids = append(ids, folder.Name())
		}
	}
	return ids
})

// File returns one of a genre's files, such as "definition.json".
func File(id, name string) (text string, found bool) {
	data, err := files.ReadFile(id + "/" + name)
	return string(data), err == nil
}

// Library returns the files of named formulas and named rules that every genre may use.
func Library() (texts []string) {
	entries, _ := files.ReadDir("library")
	for _, entry := range entries {
		text, _ := File("library", entry.Name())
		texts = append(texts, text)
	}
	return texts
}
