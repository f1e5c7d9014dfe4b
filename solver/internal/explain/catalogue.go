package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// WhatIf is the technique of any step that makes a supposition.
const WhatIf = "what-if"

// Techniques lists the names that a walk through a puzzle of a genre may report.
func Techniques(g *genre.Genre) []string {
	names := append(strings.Split(wording.Say("techniques"), ", "), WhatIf)
	for _, pictured := range g.Pictures() {
		names = include(names, cmp.Or(pictured.Name, wording.Say("pictured.name")))
	}
	for _, r := range g.Rules {
		if own := r.Source.Get("hint").Get("pattern").Text; own != "" {
			names = include(names, own)
		}
	}
	return names
}

// Techniques lists the names of what a step uses.
func (h Hint) Techniques() (names []string) {
	for _, name := range append(h.techniques, h.Pattern) {
		if name != "" && name != "givens" {
			names = include(names, name)
		}
	}
	if h.Level >= ShortWhatIf && !slices.Contains(names, WhatIf) {
		names = append(names, WhatIf)
	}
	return names
}
