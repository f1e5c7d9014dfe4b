package wording

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

//go:embed english.txt
var language string

// template is an entry of the language's file, whose first lines describe it.
type template struct {
	parameters []string
	text       string
	// The indented lines under it are an instance's clauses.
	sets, clears, breaks string
	// latest is how it was last filled for an instance. A rule's instances mostly share their words.
	latest atomic.Pointer[filling]
}

type filling struct {
	Words
	values []string
}

// Words are what an instance of a rule says. See model.Tag for how they are used. They may be shared, and so never change.
type Words struct {
	// Key is that of their template, or "" if they are a definition's.
	Key string
	// Text states the instance, and About tells it from the rule's others where Text is "".
	Text, About string
	// Sets, Clears and Breaks say why it now acts.
	Sets, Clears, Breaks string
}

var templates = sync.OnceValue(func() map[string]*template {
	all, last := map[string]*template{}, &template{}
	for _, line := range strings.Split(language, "\n") {
		heading, text, isEntry := strings.Cut(line, " =")
		switch text = strings.TrimPrefix(text, " "); {
		case !isEntry || line[0] == '#' || line[0] == '"':
		case heading == "  sets":
			last.sets = text
		case heading == "  clears":
			last.clears = text
		case heading == "  breaks":
			last.breaks = text
		default:
			key, parameters, _ := strings.Cut(strings.TrimSuffix(heading, ")"), "(")
			last = &template{parameters: strings.Fields(strings.ReplaceAll(parameters, ",", "")), text: text}
			all[key] = last
		}
	}
	return all
})

// Say fills the template of a key with a value for each of its parameters. It returns "" if there is no such key.
func Say(key string, values ...string) string {
	if t := templates()[key]; t != nil {
		return t.fill(t.text, values)
	}
	return ""
}

// Instance is Say for an instance of a rule, with its clauses.
func Instance(key string, values []string) *Words {
	t := templates()[key]
	if t == nil {
		return &Words{Key: key}
	}
	f := t.latest.Load()
	if f == nil || !slices.Equal(f.values, values) {
		f = &filling{Words{key, t.fill(t.text, values), "", t.fill(t.sets, values), t.fill(t.clears, values), t.fill(t.breaks, values)}, append([]string{}, values...)}
		t.latest.Store(f)
	}
	return &f.Words
}

// N gives a number to a template.
func N(n int) string { return strconv.Itoa(n) }

// If gives a truth to a template, for a choice such as {isMany?are|is}.
func If(truth bool) string {
	if truth {
		return "1"
	}
	return "2"
}

// fill never reads a value as a template, and leaves alone any braces that name no parameter.
func (t *template) fill(text string, values []string) string {
	if len(t.parameters) == 0 {
		return text
	}
	var buffer [256]byte
	return string(t.appendFilled(buffer[:0], text, values))
}

func (t *template) appendFilled(filled []byte, text string, values []string) []byte {
	for text != "" {
		before, inner, rest := CutBraces(text)
		if filled, text = append(filled, before...), rest; inner == "" {
			continue
		}
		start, end := 0, 0
		for ; end < len(inner) && inner[end] != '?'; end++ {
			if inner[end] == '^' || inner[end] == '#' {
				start = end + 1
			}
		}
		i, at := slices.Index(t.parameters, inner[start:end]), len(filled)
		switch {
		case i < 0 || i >= len(values):
			filled = append(append(append(filled, '{'), inner...), '}')
		case end < len(inner):
			filled = t.appendFilled(filled, choose(inner[end+1:], numberIn(values[i])), values)
		case start > 0 && inner[start-1] == '#':
			filled = append(filled, Count(numberIn(values[i]))...)
		default:
			filled = append(filled, values[i]...)
		}
		if inner[0] == '^' {
			filled = append(filled[:at], Capital(string(filled[at:]))...)
		}
	}
	return filled
}

func numberIn(value string) int {
	n, _ := strconv.Atoi(value)
	return n
}

// choose returns the nth of some choices, counted from 1, or else the last.
func choose(choices string, n int) string {
	start, depth := 0, 0
	for i := range len(choices) {
		switch c := choices[i]; {
		case c == '{':
			depth++
		case c == '}':
			depth--
		case c == '|' && depth == 0 && n == 1:
			return choices[start:i]
		case c == '|' && depth == 0:
			start, n = i+1, n-1
		}
	}
	return choices[start:]
}

// CutBraces splits a text round its first braces, inside which others may nest.
func CutBraces(text string) (before, inner, rest string) {
	start, depth := 0, 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '{' && depth == 0:
			start, depth = i, 1
		case c == '{':
			depth++
		case c == '}' && depth == 1:
			return text[:start], text[start+1 : i], text[i+1:]
		case c == '}' && depth > 1:
			depth--
		}
	}
	return text, "", ""
}
