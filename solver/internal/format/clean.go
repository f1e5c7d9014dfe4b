package format

import "strings"

const byteOrderMark = "\ufeff"

// clean gives a text plain line ends, and takes away a Markdown fence round it.
// Other spaces and tabs stay, since they may be a grid's empty cells.
func clean(input string) string {
	text := strings.ReplaceAll(strings.ReplaceAll(strings.TrimLeft(input, byteOrderMark), "\r\n", "\n"), "\r", "\n")
	if fenced, found := strings.CutPrefix(strings.TrimSpace(text), "```"); found {
		text = strings.TrimSuffix(fenced, "```")
		if language, rest, _ := strings.Cut(text, "\n"); rest != "" && len(language) <= len("plaintext") {
			text = rest
		}
	}
	return strings.TrimRight(text, "\x1a")
}
