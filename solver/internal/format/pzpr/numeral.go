package pzpr

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

const base36 = "0123456789abcdefghijklmnopqrstuvwxyz"

// numeral is a number from 0 up, or a list that is packed into one. The digits show the number × Times + Plus.
type numeral struct {
	Base     int    `json:"base"`
	Alphabet string `json:"alphabet"`
	// Digits is how many there always are. With 0, there are as many as it takes.
	Digits int `json:"digits"`
	Times  int `json:"times"`
	Plus   int `json:"plus"`
	Min    int `json:"min"`
	Max    int `json:"max"`
	// Split makes a list of the number's digits in these bases, highest first.
	Split []int `json:"split"`
	// Zero is what a 0 stands for, alone or in such a list.
	Zero puzzle.Value `json:"zero"`
	// Bits makes a list of the words whose bits are set, lowest first.
	Bits []string `json:"bits"`
}

// mostDigits keeps a decimal number within 32 bits.
const mostDigits = 9

func (f *numeral) allows(n int) bool { return n >= f.Min && (f.Max == 0 || n <= f.Max) }

func (f *numeral) read(in *cursor) (value puzzle.Value, ok bool) {
	alphabet, n, count := cmp.Or(f.Alphabet, base36)[:f.Base], 0, 0
	for ; count < cmp.Or(f.Digits, mostDigits) && in.text != ""; count++ {
		d := strings.IndexByte(alphabet, in.text[0])
		if d < 0 {
			break
		}
		n, in.text = n*f.Base+d, in.text[1:]
	}
	if count < max(f.Digits, 1) {
		in.ranOut = in.ranOut || in.text == ""
		return value, false
	}
	times := max(f.Times, 1)
	if n -= f.Plus; n < 0 || n%times != 0 || !f.allows(n/times) {
		return value, false
	}
	return f.unpack(n / times)
}

func (f *numeral) unpack(n int) (puzzle.Value, bool) {
	if f.Split == nil && f.Bits == nil {
		return f.valueOf(n), true
	}
	items := make([]puzzle.Value, len(f.Split))
	for i := len(items) - 1; i >= 0; i-- {
		items[i], n = f.valueOf(n%f.Split[i]), n/f.Split[i]
	}
	for _, word := range f.Bits {
		if n%2 == 1 {
			items = append(items, puzzle.Word(word))
		}
		n /= 2
	}
	return puzzle.List(items...), n == 0
}

func (f *numeral) valueOf(n int) puzzle.Value {
	if n == 0 && !f.Zero.IsZero() {
		return f.Zero
	}
	return puzzle.Number(n)
}

func (f *numeral) numberOf(value puzzle.Value) (int, bool) {
	n, _ := value.Number()
	return n, f.valueOf(n).Equal(value)
}

func (f *numeral) pack(value puzzle.Value) (n int, ok bool) {
	if f.Split == nil && f.Bits == nil {
		return f.numberOf(value)
	}
	items := value.Items()
	if !value.IsList() || f.Split != nil && len(items) != len(f.Split) {
		return 0, false
	}
	for i, base := range f.Split {
		d, ok := f.numberOf(items[i])
		if !ok || d >= base {
			return 0, false
		}
		n = n*base + d
	}
	for i, word := range f.Bits {
		if slices.ContainsFunc(items, puzzle.Word(word).Equal) {
			n |= 1 << i
		}
	}
	return n, true
}

func (f *numeral) write(value puzzle.Value) (text string, ok bool) {
	n, ok := f.pack(value)
	shown := n*max(f.Times, 1) + f.Plus
	if !ok || !f.allows(n) || shown < 0 {
		return "", false
	}
	for ; shown > 0 || len(text) < max(f.Digits, 1); shown /= f.Base {
		text = cmp.Or(f.Alphabet, base36)[shown%f.Base:][:1] + text
	}
	return text, f.Digits == 0 || len(text) == f.Digits
}

// digit returns a character's value in base 36, or -1.
func digit(c byte) int { return strings.IndexByte(base36, c) }

// natural reads a token of decimal digits.
func natural(token string) (int, bool) {
	if token == "" || token[0] < '0' || token[0] > '9' {
		return 0, false
	}
	n, err := strconv.ParseInt(token, 10, 32)
	return int(n), err == nil
}
