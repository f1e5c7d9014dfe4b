package format

import "strings"

const byteOrderMark = "\ufeff"

// clean gives a text plain line ends, and takes away the blank lines or Markdown fence round it.
// Tabs at the start stay, since they are a spreadsheet's empty cells.
func clean(input string) string {
	text := strings.ReplaceAll(strings.ReplaceAll(strings.TrimLeft(input, byteOrderMark), "\r\n", "\n"), "\r", "\n")
	if fenced, found := strings.CutPrefix(strings.TrimSpace(text), "```"); found {
		text = strings.TrimSuffix(fenced, "```")
		if language, rest, _ := strings.Cut(text, "\n"); rest != "" && len(language) <= len("plaintext") {
			text = rest
		}
	}
	return strings.TrimLeft(strings.TrimRight(text, " \n\x1a"), " \n")
}
