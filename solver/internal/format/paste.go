package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// pasted is a link taken out of the text round it.
type pasted struct {
	// link runs on over spaces and line ends, since mail wraps long links and turns plus signs into spaces.
	link string
	// firstWord is the link if what follows it, the tail, is only prose.
	firstWord, tail string
	// label is what Markdown or a chat program shows for the link, and around is all the rest of the text.
	label, around string
}

// Each of the openers is closed by the character at its position in closers.
const (
	openers = "\"'`<([“‘«「*"
	closers = "\"'`>)]”’»」*"
)

func findLink(text string) *pasted {
	found := &pasted{}
	text = strings.TrimSpace(strings.Map(visible, text))
	text = strings.ReplaceAll(strings.ReplaceAll(text, "[url]", " <"), "[/url]", "> ")
	if shown, rest, isMarkdown := strings.Cut(text, "]("); isMarkdown && strings.Contains(rest, ")") {
		open := max(strings.LastIndex(shown, "["), 0)
		target, after, _ := strings.Cut(rest, ")")
		switch {
		case isKnownLink(undress(shown[min(open+1, len(shown)):])) && !isKnownLink(undress(rest)):
			// People also put the link in the label, and leave the editor's placeholder for the target.
			text = shown + "]" + after
		case strings.ContainsAny(target, "/=%"):
			found.around, found.label, text = shown[:open], shown[open:]+"]", "("+rest
		}
	}
	start := linkStart(text)
	whole := unwrap(text[:start], text[start:])
	after := text[start+len(whole):]
	if label, isLabelled := strings.CutPrefix(after, "|"); isLabelled {
		found.label, after, _ = strings.Cut(label, ">")
	}
	found.around += " " + text[:start] + " " + after
	found.link = undress(strings.Map(unbroken, whole))
	if end := strings.IndexFunc(whole, unicode.IsSpace); end > 0 {
		found.firstWord, found.tail = undress(whole[:end]), whole[end:]
	}
	return found
}

func isKnownLink(text string) bool {
	return slices.ContainsFunc(formats[:], func(f format) bool { return f.isLink && f.detect(text) })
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
	const deepest = 3
	for range deepest {
		text = innerLink(text)
	}
	return text
}

// innerLink returns the link that another only carries, as a redirect, an archive or a second editor's address does.
// Any other link is returned as it is.
func innerLink(text string) string {
	scheme := strings.Index(text[min(len(text), 1):], "http") + 1
	outer, inner := text[:scheme], text[scheme:]
	isPlain := strings.HasPrefix(inner, "http://") || strings.HasPrefix(inner, "https://")
	if scheme == 0 || !isPlain && !isEncodedLink(inner) {
		return text
	}
	isWholeQuery := strings.IndexAny(outer, "?#") == scheme-1
	if !isWholeQuery && (!strings.ContainsAny(outer[scheme-1:], "/=") || isKnownLink(outer)) {
		return text
	}
	if isPlain {
		return inner
	}
	if inner, rest, _ := strings.Cut(inner, "&"); !strings.Contains(rest, "=http") || !isKnownLink(link.Unescape(rest)) {
		return link.Unescape(inner)
	}
	return text
}

func isEncodedLink(text string) bool {
	head := strings.ToLower(text[:min(len(text), 200)])
	holds := func(escape string) bool { return strings.Contains(head, escape) }
	return !strings.HasPrefix(head, "pzprv3") && (holds("%3f") || holds("%23") || holds("%253a") || holds("%2f") && !holds("/"))
}

// read reads the link, and refuses it if the text round it may hold another puzzle or a rule.
func (p *pasted) read(f *format, request document.Request) (document.Document, error) {
	if others := countRunOn(p.link); others > 0 {
		return document.Document{}, tooManyLinks(others)
	}
	read, prose, err := p.readToItsEnd(f, request)
	if prose != "" {
		p.link = p.firstWord
	}
	titles, inLabel := p.sortWords(p.label)
	words, inProse := p.sortWords(p.around + " " + prose)
	switch {
	case inLabel+inProse > 0:
		return read, tooManyLinks(inLabel + inProse)
	case err != nil || titles+words == "":
		return read, err
	}
	err = cmp.Or(read.PassOverTitle(titles, request), read.PassOverProse(words, request))
	return read, err
}

func tooManyLinks(others int) error {
	return puzzle.BadInput.Errorf("the input holds %d links; give one at a time", others+1)
}

// countRunOn counts the links that run on from the first.
func countRunOn(text string) (count int) {
	for parameter := range link.Parameters(text[min(len(text), len("https://")):]) {
		// A parameter's whole value may be a link, such as a puzzle's source.
		if _, value, _ := strings.Cut(parameter, "="); strings.Contains(parameter, "://") && !strings.HasPrefix(value, "http") {
			count++
		}
	}
	return count
}

// readToItsEnd returns the tail as prose, if the puzzle needs none of it.
func (p *pasted) readToItsEnd(f *format, request document.Request) (read document.Document, prose string, err error) {
	read, err = f.read(p.link, request)
	if p.tail == "" {
		return read, "", err
	}
	switch short, shortErr := f.read(p.firstWord, request); {
	case shortErr != nil:
	case err != nil && len(short.Warnings) == 0 && !strings.ContainsAny(p.tail, "&="):
		short.Warn("the words after the link are passed over")
		return short, p.tail, nil
	case err == nil && jsontree.Text(short.Puzzle) == jsontree.Text(read.Puzzle):
		// A last parameter has swallowed the tail, which is either prose or the rest of that parameter.
		isOfLink := func(word string) bool {
			return !isKnownLink(word) && (len(word) > 24 || strings.ContainsAny(word, "&=%"))
		}
		return read, strings.Join(slices.DeleteFunc(strings.Fields(p.tail), isOfLink), " "), nil
	}
	return read, "", err
}

// sortWords returns the words of a text that are no links, and counts its links to anything but this puzzle.
func (p *pasted) sortWords(text string) (words string, links int) {
	if strings.TrimSpace(text) == "" {
		return "", 0
	}
	var kept []string
	for _, closer := range [...]string{"]", "<"} {
		text = strings.ReplaceAll(text, p.link+closer, " ")
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(openers+closers+",|", r) }) {
		bare := undress(word)
		// A label may show the link cut short, or only its site.
		shown := strings.TrimRight(bare, ".…")
		isPart := shown != bare || !strings.ContainsAny(shown, "?#")
		switch {
		case !strings.ContainsAny(bare, "/=") || !strings.Contains(bare, "://") && !isKnownLink(bare):
			kept = append(kept, word)
		case !strings.HasSuffix(p.link, shown) && (!isPart || !strings.Contains(p.link, shown)):
			links++
		}
	}
	return strings.Join(kept, " "), links
}
