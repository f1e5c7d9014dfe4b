package format

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// Clean turns a file's bytes or a paste into UTF-8 with plain line ends, and without blank lines or a
// Markdown fence round it. Tabs at the start stay, since they are a spreadsheet's empty cells.
func Clean(input string) string {
	text := Decode(input)
	if fenced, found := strings.CutPrefix(strings.TrimSpace(text), "```"); found {
		text = strings.TrimSuffix(fenced, "```")
		if language, rest, _ := strings.Cut(text, "\n"); rest != "" && len(language) <= len("plaintext") {
			text = rest
		}
	}
	return strings.TrimLeft(strings.TrimRight(text, " \n\x1a"), " \n")
}

// Decode turns a file's bytes into UTF-8 with plain line ends. Each line keeps its number.
func Decode(input string) string {
	text := strings.TrimLeft(toUTF8(input), byteOrderMark)
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func toUTF8(input string) string {
	switch zero := strings.IndexByte(input, 0); {
	case strings.HasPrefix(input, "\xff\xfe"):
		return fromUTF16(input, 1)
	case strings.HasPrefix(input, "\xfe\xff"):
		return fromUTF16(input, 0)
	case zero == 0 || zero == 1:
		return fromUTF16(input, zero)
	case zero > 1:
		// UTF-16 that was taken for another encoding on its way here keeps its ASCII between the zeros.
		return strings.TrimLeft(strings.ReplaceAll(input, "\x00", ""), "\ufffdÿþ")
	case !utf8.ValidString(input):
		return fromWindows(input)
	}
	return input
}

// fromUTF16 is given the position of the high byte in each pair.
func fromUTF16(input string, high int) string {
	units := make([]uint16, len(input)/2)
	for i := range units {
		units[i] = uint16(input[2*i+high])<<8 | uint16(input[2*i+1-high])
	}
	return string(utf16.Decode(units))
}

// fromWindows reads code page 1252, which is Latin-1 but for these characters from 0x80 on.
func fromWindows(input string) string {
	special := []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")
	text := make([]byte, 0, len(input))
	for _, c := range []byte(input) {
		r := rune(c)
		if c >= 0x80 && c < 0xa0 {
			r = special[c-0x80]
		}
		text = utf8.AppendRune(text, r)
	}
	return string(text)
}
