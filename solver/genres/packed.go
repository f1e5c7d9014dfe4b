//go:build packed

package genres

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// packed is the same files in one, which bindings/pack.js lays over this folder while it builds the module.
// Each is its path, a space and its text, and a zero byte parts them.
//
//go:embed packed.txt
var packed string

var unpack = sync.OnceValues(func() (paths, texts []string) {
	for file := range strings.SplitSeq(packed, "\x00") {
		path, text, _ := strings.Cut(file, " ")
		paths, texts = append(paths, path), append(texts, text)
	}
	return paths, texts
})

func paths() []string {
	all, _ := unpack()
	return all
}

func read(path string) (text string, found bool) {
	all, texts := unpack()
	if i := slices.Index(all, path); i >= 0 {
		return texts[i], true
	}
	return "", false
}
