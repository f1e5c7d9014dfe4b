package formula

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Limits on a formula.
const (
	MaxLength = 2_000 // in bytes
	MaxDepth  = 100
	// MaxNodes bounds the trees of one genre's formulas together, with their definitions written out.
	MaxNodes = 50_000
	// MaxSteps bounds the work of expanding one rule over a board, or of reading one answer against it.
	MaxSteps  = 20_000_000
	MaxNumber = 999_999_999
)

// Mistake is a fault at one place in a formula.
type Mistake struct {
	// Definition is the key of the definition that holds it, or "" for the formula that was being checked.
	Definition string
	// Column counts characters from 1, and Length is how many are at fault.
	Column, Length int
	Message        string
}

func (m *Mistake) Error() string { return "column " + strconv.Itoa(m.Column) + ": " + m.Message }

type tokenSort uint8

const (
	endToken tokenSort = iota
	numberToken
	wordToken
	nameToken
	signToken // an operator, a bracket or a keyword
)

type token struct {
	sort   tokenSort
	text   string
	column int
}

func (t token) fail(message string) {
	length := utf8.RuneCountInString(t.text)
	if t.sort == wordToken {
		length += len("''")
	}
	panic(&Mistake{Column: t.column, Length: length, Message: message})
}

func (t token) String() string {
	if t.sort == endToken {
		return "the end"
	}
	return spelling.Quote(t.text)
}

func refuse(format string, args ...any) { panic(puzzle.TooLarge.Errorf(format, args...)) }

// Keywords are the words that cannot be names.
var Keywords = []string{"and", "or", "not", "implies", "if", "else", "for", "in", "while", "let"}

// borrowed mends the signs that people bring from other languages.
var borrowed = [...][2]string{{"&&", "and"}, {"||", "or"}, {"!", "not"}, {"/", "//"}, {"**", "x * x"}, {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"×", "*"}}

func isLetter(c byte) bool { return c == '_' || c|0x20 >= 'a' && c|0x20 <= 'z' || c >= utf8.RuneSelf }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func scan(text string) (tokens []token) {
	if len(text) > MaxLength {
		refuse("the formula has %d characters; the limit is %d", len(text), MaxLength)
	}
	for column := 1; ; {
		rest := strings.TrimLeft(text, " \t\r\n")
		column += len(text) - len(rest)
		if rest == "" {
			return append(tokens, token{endToken, "", column})
		}
		t, length := firstToken(rest, column)
		tokens, text = append(tokens, t), rest[length:]
		column += utf8.RuneCountInString(rest[:length])
	}
}

func firstToken(text string, column int) (t token, length int) {
	switch sign := text[:min(2, len(text))]; sign {
	case "==", "!=", "<=", ">=", "//":
		return token{signToken, sign, column}, len(sign)
	}
	for _, pair := range borrowed {
		if strings.HasPrefix(text, pair[0]) {
			token{signToken, pair[0], column}.fail("write " + strconv.Quote(pair[1]) + " for " + strconv.Quote(pair[0]))
		}
	}
	switch c := text[0]; {
	case c == '\'' || c == '"':
		word, _, closed := strings.Cut(text[1:], text[:1])
		if !closed {
			token{signToken, text[:1], column}.fail("this quote is never closed")
		}
		return token{wordToken, word, column}, len(word) + 2
	case !isLetter(c) && !isDigit(c):
		return token{signToken, text[:1], column}, 1
	}
	for length < len(text) && (isLetter(text[length]) || isDigit(text[length])) {
		length++
	}
	t = token{nameToken, text[:length], column}
	if isDigit(text[0]) {
		t.sort = numberToken
	}
	for _, keyword := range Keywords {
		if t.text == keyword {
			t.sort = signToken
		}
	}
	return t, length
}
