//go:build !packed

package genres

import (
	"embed"
	"io/fs"
	"sync"
)

// Failing boards are for tests, and are left out.
//
//go:embed */*.json */example.txt
var files embed.FS

var paths = sync.OnceValue(func() []string {
	all, _ := fs.Glob(files, "*/*")
	return all
})

func read(path string) (text string, found bool) {
	data, err := files.ReadFile(path)
	return string(data), err == nil
}
