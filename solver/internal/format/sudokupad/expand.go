package sudokupad

import (
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
)

var shortValues = map[string]string{"t": "true", "f": "false", "#0": `"#000000"`, "#F": `"#FFFFFF"`}

// expand turns SudokuPad's shortened JSON into JSON. It has bare short keys, single quotes, bare colours,
// t and f for true and false, and nothing for an empty object in a list.
func expand(short string) string {
	out := []byte{' '}
	for short != "" {
		c, length, last := short[0], 1, out[len(out)-1]
		switch {
		case c == '\'' || c == '"':
			out, length = appendQuoted(out, short)
		case c <= ' ':
		case strings.IndexByte("{}[],:", c) >= 0:
			if (c == ',' || c == ']') && (last == ',' || last == '[') {
				out = append(out, "{}"...)
			}
			out = append(out, c)
		default:
			if length = strings.IndexAny(short, "{}[],:"); length < 0 {
				length = len(short)
			}
			out = appendBare(out, strings.TrimSpace(short[:length]), strings.HasPrefix(short[length:], ":"))
		}
		short = short[length:]
	}
	return string(out)
}

// appendQuoted writes the string that starts a text, and returns its length there.
func appendQuoted(out []byte, text string) (_ []byte, length int) {
	out = append(out, '"')
	for length = 1; length < len(text) && text[length] != text[0]; length++ {
		c := text[length]
		if c == '\\' && length+1 < len(text) {
			if length++; text[length] != '\'' {
				out = append(out, c)
			}
			c = text[length]
		} else if c == '"' {
			out = append(out, '\\')
		}
		out = append(out, c)
	}
	return append(out, '"'), min(length+1, len(text))
}

func appendBare(out []byte, word string, isKey bool) []byte {
	if isKey {
		if long, isShort := vocabulary().ShortKeys[word]; isShort {
			word = long
		}
		return jsontree.AppendString(out, word)
	}
	if value, isShort := shortValues[word]; isShort {
		word = value
	} else if out[len(out)-1] == ':' && len(word) == 6 && strings.Trim(word, "0123456789abcdefABCDEF") == "" {
		word = `"#` + word + `"`
	}
	return append(out, word...)
}
