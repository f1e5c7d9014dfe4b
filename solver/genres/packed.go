//go:build packed

package genres

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// packed is the same files in one, which bindings/pack.js lays over this folder while it builds the module.
// It has a line of their paths, a line of their lengths, and then their texts.
//
//go:embed packed.txt
var packed string

var unpack = sync.OnceValues(func() (paths, texts []string) {
	parts := strings.SplitN(packed, "\n", 3)
	rest := parts[2]
	for field := range strings.SplitSeq(parts[1], " ") {
		length, _ := strconv.Atoi(field)
		texts, rest = append(texts, rest[:length]), rest[length:]
	}
	return strings.Split(parts[0], " "), texts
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
