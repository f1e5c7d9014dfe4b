// Package link takes links apart and unpacks what they carry. It stands in for net/url, which is too
// large for the download and too strict for links as people paste them. It may import only puzzle.
package link

import (
	"iter"
	"strconv"
	"strings"
)

// Parameters returns the parts of a link's query and fragment, still percent-encoded.
// A text with neither is one parameter, or several joined by &.
func Parameters(text string) iter.Seq[string] {
	if start := strings.IndexAny(text, "?#"); start >= 0 {
		text = text[start:]
	}
	return func(yield func(string) bool) {
		for start, end := 0, 0; end <= len(text); end++ {
			if end < len(text) && text[end] != '?' && text[end] != '&' && text[end] != '#' {
				continue
			}
			if end > start && !yield(text[start:end]) {
				return
			}
			start = end + 1
		}
	}
}

// Parameter returns the decoded value of the first parameter with this key.
func Parameter(text, key string) (value string, found bool) {
	if !strings.Contains(text, key) {
		return "", false
	}
	for parameter := range Parameters(text) {
		if name, value, _ := strings.Cut(parameter, "="); name == key {
			return Unescape(value), true
		}
	}
	return "", false
}

// Unescape undoes percent-encoding. A plus sign, and a percent sign that starts no escape, stay as they are.
func Unescape(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+3 <= len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(code), i+2
			}
		}
		plain = append(plain, c)
	}
	return string(plain)
}

// Escape percent-encodes all but letters, digits and a few signs that no site changes.
func Escape(text string) string {
	const hex = "0123456789ABCDEF"
	escaped := make([]byte, 0, len(text))
	for _, c := range []byte(text) {
		if lower := c | 0x20; lower >= 'a' && lower <= 'z' || c >= '0' && c <= '9' || c == '.' || c == '-' || c == '_' {
			escaped = append(escaped, c)
		} else {
			escaped = append(escaped, '%', hex[c>>4], hex[c&15])
		}
	}
	return string(escaped)
}
