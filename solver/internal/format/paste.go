package format

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// pasted is a link taken out of the text round it.
type pasted struct {
	// link runs on over spaces and line ends, since mail wraps long links and turns plus signs into spaces.
	link string
	// firstWord is the link if what follows it is only prose, and otherwise "".
	firstWord string
	// others counts the further links in the text.
	others int
}

// Each of the openers is closed by the character at its position in closers.
const (
	openers = "\"'`<([“‘«「*"
	closers = "\"'`>)]”’»」*"
)

func findLink(text string) *pasted {
	text = strings.TrimSpace(strings.Map(visible, text))
	if _, target, isMarkdown := strings.Cut(text, "]("); isMarkdown && strings.Contains(target, ")") {
		text = "(" + target
	}
	start := linkStart(text)
	rest := text[start:]
	text = unwrap(text[:start], rest)
	found := &pasted{link: undress(strings.Map(unbroken, text)), others: countOthers(text, rest[len(text):])}
	if end := strings.IndexFunc(text, unicode.IsSpace); end > 0 && !strings.ContainsAny(text[end:], "&=") {
		found.firstWord = undress(text[:end])
	}
	return found
}

// countOthers counts the links that run on from the first, and those after its wrapping.
func countOthers(first, after string) (count int) {
	for parameter := range link.Parameters(first[min(len(first), len("https://")):]) {
		// A parameter's whole value may be a link, such as a puzzle's source.
		if _, value, _ := strings.Cut(parameter, "="); strings.Contains(parameter, "://") && !strings.HasPrefix(value, "http") {
			count++
		}
	}
	return count + strings.Count(after, " http") + strings.Count(after, "\nhttp") + strings.Count(after, "<http") + strings.Count(after, "](")
}

func unbroken(r rune) rune {
	if r == '\n' || r == '\t' {
		return -1
	}
	return r
}

// visible drops what chat programs put into long words, and makes their spaces plain.
func visible(r rune) rune {
	switch r {
	case '\u00ad', '\u200b', '\u200e', '\u2060', '\ufeff', '\\':
		return -1
	case '\u00a0', '\u3000':
		return ' '
	}
	return r
}

// linkStart returns where the first link starts, after any words or opening brackets.
func linkStart(text string) int {
	inside := 0
	for _, sign := range [...]string{"://", "/p?", "/p.html?", "/?", "/#"} {
		if inside = strings.Index(text, sign); inside >= 0 {
			break
		}
	}
	if inside < 0 {
		return len(text) - len(strings.TrimLeft(text, openers+" "))
	}
	return len(strings.TrimRightFunc(text[:inside], func(r rune) bool {
		return !unicode.IsSpace(r) && !strings.ContainsRune(openers, r)
	}))
}

// unwrap ends a link at the bracket or quote that closes the one before it.
func unwrap(before, text string) string {
	opener, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, " "))
	at := strings.IndexRune(openers, opener)
	if at < 0 {
		return text
	}
	closer, _ := utf8.DecodeRuneInString(closers[at:])
	depth := 1
	for i, r := range text {
		switch r {
		case closer:
			depth--
		case opener:
			depth++
		}
		// Slack puts a label after a bar, and Markdown a title in quotes.
		if depth == 0 || opener == '<' && r == '|' || opener == '(' && r == '"' {
			return strings.TrimRight(text[:i], " ")
		}
	}
	return text
}

// undress undoes the encodings that a whole link gains in HTML, in another link or behind a redirect.
func undress(text string) string {
	for range 2 {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "&amp;", "&"), "&#38;", "&")
		if !strings.ContainsAny(text, "?#") && isEncodedLink(text) {
			text = link.Unescape(text)
		}
	}
	if strings.Contains(text, "/url?") || strings.Contains(text, "/l.php?") {
		for parameter := range link.Parameters(text) {
			if _, target, _ := strings.Cut(parameter, "="); strings.HasPrefix(target, "http") && isEncodedLink(target) {
				return link.Unescape(target)
			}
		}
	}
	return text
}

func isEncodedLink(text string) bool {
	head := strings.ToLower(text[:min(len(text), 200)])
	holds := func(escape string) bool { return strings.Contains(head, escape) }
	return !strings.HasPrefix(head, "pzprv3") && (holds("%3f") || holds("%23") || holds("%253a") || holds("%2f") && !holds("/"))
}

func (p *pasted) read(f *format, request document.Request) (document.Document, error) {
	if p.others > 0 {
		return document.Document{}, puzzle.BadInput.Errorf("the input holds %d links; give one at a time", p.others+1)
	}
	read, err := f.read(p.link, request)
	if err != nil && p.firstWord != "" {
		if word, wordErr := f.read(p.firstWord, request); wordErr == nil && len(word.Warnings) == 0 {
			word.Warn("the words after the link are passed over; if they give variant rules, those are not applied")
			return word, nil
		}
	}
	return read, err
}
