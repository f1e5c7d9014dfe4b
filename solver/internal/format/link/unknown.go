package link

import (
	"slices"
	"strings"
)

// trackers are the keys that sites add to a link that passes through them, beside those that start with utm_.
var trackers = []string{
	"fbclid", "gclid", "dclid", "msclkid", "twclid", "yclid", "igsh", "igshid", "mc_cid", "mc_eid",
	"ref", "ref_src", "ref_url", "_ga", "_gl",
}

// Unknown returns the first parameter that may bear on the puzzle and is not one that the reader knows, or "".
// A tracker and the name of a place on the page bear on nothing.
func Unknown(text string, knows func(parameter string) bool) string {
	_, anchor, _ := strings.Cut(text, "#")
	for parameter := range Parameters(text) {
		key, _, _ := strings.Cut(parameter, "=")
		isAnchor := parameter == anchor && !strings.ContainsAny(anchor, "/=% ")
		if !knows(parameter) && !isAnchor && !strings.HasPrefix(key, "utm_") && !slices.Contains(trackers, key) {
			return parameter
		}
	}
	return ""
}
