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

// mostListed is how many valid names an error lists, where none is near.
const mostListed = 12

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
		if !startsOtherwise(candidate, folded) && Fold(candidate) == folded {
			return i
		}
	}
	return -1
}

// startsOtherwise spares most names the cost of Fold.
func startsOtherwise(name, folded string) bool {
	return name != "" && folded != "" && 'a' <= name[0] && name[0] <= 'z' && name[0] != folded[0]
}

// Nearest returns the valid name that is fewest edits from name, or "" when none is near enough to have been meant.
// A name that begins another, or that another begins, counts as one edit away.
func Nearest(name string, valid []string) string {
	folded := Fold(name[:min(len(name), longestQuote)])
	const shortestStem = 3
	nearest, fewest := "", max(1, (len(folded)+1)/3)+1
	for _, candidate := range valid {
		other := Fold(candidate)
		edits := levenshtein.ComputeDistance(folded, other)
		if isSwap(folded, other) {
			edits = 1
		} else if stem := min(len(folded), len(other)); stem >= shortestStem && folded[:stem] == other[:stem] {
			edits = min(edits, 1)
		}
		if edits < fewest && edits < len(folded) {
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
	if nearest := Nearest(name, valid); nearest != "" {
		return complaint + "; the nearest is " + Quote(nearest)
	}
	if len(valid) > mostListed {
		return complaint
	}
	quoted := make([]string, len(valid))
	for i, candidate := range valid {
		quoted[i] = Quote(candidate)
	}
	return complaint + "; choose from " + strings.Join(quoted, ", ")
}

// isSwap reports whether two names differ by the order of two neighbouring letters.
func isSwap(a, b string) bool {
	for i := 1; i < len(a) && len(a) == len(b); i++ {
		if a[i-1] != b[i-1] {
			return a[i-1] == b[i] && a[i] == b[i-1] && a[i+1:] == b[i+1:]
		}
	}
	return false
}

// Quote makes a user's text short, and safe to print in a terminal.
func Quote(text string) string {
	if len(text) > longestQuote {
		text = strings.ToValidUTF8(text[:longestQuote], "") + "…"
	}
	return strconv.Quote(text)
}
