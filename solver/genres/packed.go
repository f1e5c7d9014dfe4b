//go:build packed

package genres

import (
	_ "embed"
	"sync"
)

// packed is the same files in one, which bindings/pack.js lays over this folder while it builds the module.
// Each has its path's length in one byte, its text's in two, its path and its text. So a start need not read them all.
//
//go:embed packed.txt
var packed string

func cutFile(pack string) (path, text, rest string) {
	const header = 3
	start := header + int(pack[0])
	end := start + int(pack[1])<<8 + int(pack[2])
	return pack[header:start], pack[start:end], pack[end:]
}

var paths = sync.OnceValue(func() (all []string) {
	for rest := packed; rest != ""; {
		var path string
		path, _, rest = cutFile(rest)
		all = append(all, path)
	}
	return all
})

func read(wanted string) (text string, found bool) {
	for rest := packed; rest != ""; {
		var path string
		if path, text, rest = cutFile(rest); path == wanted {
			return text, true
		}
	}
	return "", false
}
