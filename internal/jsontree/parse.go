package jsontree

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/inkling-solver/inkling/internal/spelling"
)

// Limits on one JSON text.
const (
	MaxDepth  = 64
	MaxValues = 500_000
)

// ErrTooLarge is wrapped by the error for a text past MaxDepth or MaxValues.
var ErrTooLarge = errors.New("JSON is too large")

// Parse reads one JSON value. An error gives the line and column.
func Parse(text string) (Node, error) {
	p := parser{text: text}
	node := p.value(0)
	if p.skipSpace(); p.err == nil && p.at < len(text) {
		p.fail("the end of the text")
	}
	return node, p.err
}

type parser struct {
	text   string
	at     int
	values int
	err    error
}

func (p *parser) fail(expected string) {
	if p.err != nil {
		return
	}
	if p.at >= len(p.text) {
		p.err = fmt.Errorf("JSON is cut short: it ends where %s should be", expected)
		return
	}
	before := p.text[:p.at]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	p.err = fmt.Errorf("JSON, line %d, column %d: expected %s, found %s", strings.Count(before, "\n")+1, column,
		expected, spelling.Quote(p.text[p.at:min(p.at+12, len(p.text))]))
}

func (p *parser) skipSpace() {
	for p.at < len(p.text) {
		if c := p.text[p.at]; c != ' ' && c != '\n' && c != '\t' && c != '\r' {
			return
		}
		p.at++
	}
}

func (p *parser) take(c byte) bool {
	p.skipSpace()
	if p.at < len(p.text) && p.text[p.at] == c {
		p.at++
		return true
	}
	return false
}

func (p *parser) takeWord(word string) bool {
	found := strings.HasPrefix(p.text[p.at:], word)
	if found {
		p.at += len(word)
	}
	return found
}

func (p *parser) value(depth int) Node {
	p.values++
	switch {
	case p.err != nil:
	case depth > MaxDepth:
		p.err = fmt.Errorf("%w: it nests more than %d deep", ErrTooLarge, MaxDepth)
	case p.values > MaxValues:
		p.err = fmt.Errorf("%w: it holds more than %d values", ErrTooLarge, MaxValues)
	case p.take('"'):
		return Node{Kind: String, Text: p.restOfString()}
	case p.take('['):
		return p.members(Array, ']', depth)
	case p.take('{'):
		return p.members(Object, '}', depth)
	case p.takeWord("true"):
		return Node{Kind: Bool, Bool: true}
	case p.takeWord("false"):
		return Node{Kind: Bool}
	case !p.takeWord("null"):
		return p.number()
	}
	return Node{}
}

func (p *parser) members(kind Kind, closer byte, depth int) Node {
	node := Node{Kind: kind}
	if p.take(closer) {
		return node
	}
	for p.err == nil {
		if kind == Object {
			node.Keys = append(node.Keys, p.key())
		}
		node.Items = append(node.Items, p.value(depth+1))
		if p.take(closer) {
			break
		}
		if !p.take(',') {
			p.fail("a comma or " + string(closer))
		}
	}
	return node
}

func (p *parser) key() string {
	if !p.take('"') {
		p.fail("a key in double quotes")
		return ""
	}
	key := p.restOfString()
	if !p.take(':') {
		p.fail("a colon")
	}
	return key
}

func (p *parser) number() Node {
	end := p.at
	for end < len(p.text) && strings.IndexByte("0123456789+-.eE", p.text[end]) >= 0 {
		end++
	}
	number, err := strconv.ParseFloat(p.text[p.at:end], 64)
	if err != nil {
		p.fail("a value")
	}
	p.at = end
	return Node{Kind: Number, Number: number}
}

func (p *parser) restOfString() string {
	var unescaped []byte
	for start := p.at; p.at < len(p.text) && p.err == nil; {
		switch p.text[p.at] {
		case '"':
			p.at++
			if unescaped == nil {
				return p.text[start : p.at-1]
			}
			return string(unescaped) + p.text[start:p.at-1]
		case '\\':
			unescaped = append(unescaped, p.text[start:p.at]...)
			unescaped = utf8.AppendRune(unescaped, p.escape())
			start = p.at
		default:
			p.at++
		}
	}
	p.fail("a closing quote")
	return ""
}

func (p *parser) escape() rune {
	if p.takeWord(`\u`) {
		r := p.hexRune()
		if after := p.at; utf16.IsSurrogate(r) && p.takeWord(`\u`) {
			if pair := utf16.DecodeRune(r, p.hexRune()); pair != utf8.RuneError {
				return pair
			}
			p.at = after
		}
		return r
	}
	if p.at++; p.at < len(p.text) {
		if i := strings.IndexByte(`"\/bfnrt`, p.text[p.at]); i >= 0 {
			p.at++
			return rune("\"\\/\b\f\n\r\t"[i])
		}
	}
	p.fail("an escape such as \\n")
	return 0
}

func (p *parser) hexRune() rune {
	end := min(p.at+4, len(p.text))
	code, err := strconv.ParseUint(p.text[p.at:end], 16, 16)
	if err != nil {
		p.fail("four hexadecimal digits")
	}
	p.at = end
	return rune(code)
}
