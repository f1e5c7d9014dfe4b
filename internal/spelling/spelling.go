// Package spelling matches the names that people type against the valid ones.
// It imports nothing of Inkling's.
package spelling

import (
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestQuote bounds how much of a user's text an error repeats.
const longestQuote = 60

// Fold drops what never tells two names apart: case, spaces, hyphens and underscores.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '-' || r == '_' {
			return -1
		}
		return r
	}, strings.ToLower(name))
}

// Index returns the position of name among valid, ignoring what Fold drops, or -1.
func Index(name string, valid []string) int {
	for i, candidate := range valid {
		if candidate == name {
			return i
		}
	}
	folded := Fold(name)
	for i, candidate := range valid {
		if Fold(candidate) == folded {
			return i
		}
	}
	return -1
}

// Nearest returns the valid name that is fewest edits from name, or "" when there is none.
func Nearest(name string, valid []string) string {
	folded := Fold(name[:min(len(name), longestQuote)])
	nearest, fewest := "", 0
	for _, candidate := range valid {
		if edits := levenshtein.ComputeDistance(folded, Fold(candidate)); nearest == "" || edits < fewest {
			nearest, fewest = candidate, edits
		}
	}
	return nearest
}

// Unknown words the complaint that name is no valid thing of the given sort.
func Unknown(sort, name string, valid []string) string {
	complaint := "unknown " + sort + " " + Quote(name)
	if len(valid) == 0 {
		return complaint + "; there are none here"
	}
	return complaint + "; the nearest is " + Quote(Nearest(name, valid))
}

// Quote makes a user's text short, and safe to print in a terminal.
func Quote(text string) string {
	if len(text) > longestQuote {
		text = strings.ToValidUTF8(text[:longestQuote], "") + "…"
	}
	return strconv.Quote(text)
}
