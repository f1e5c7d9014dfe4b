package link

import (
	"math/bits"
	"strings"
	"unicode/utf16"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// lz-string is LZW over UTF-16. Its ports to Go neither bound what they unpack nor tell a text that is cut short.
// Codes below firstPhrase say that a new character follows, in 8 or 16 bits, or that the text ends.
const (
	newByte = iota
	newUnit
	endOfText
	firstPhrase
)

const lzAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// bitReader takes six bits from each character, the highest first, and makes numbers of them, the lowest first.
type bitReader struct {
	text string
	at   int
	err  error
}

func (r *bitReader) read(width int) (value int) {
	for i := 0; i < width && r.err == nil; i++ {
		if r.at/6 == len(r.text) {
			r.err = puzzle.BadInput.Errorf("it is cut short; copy the whole link again")
		} else if six := strings.IndexByte(lzAlphabet, r.text[r.at/6]); six < 0 {
			r.err = puzzle.BadInput.Errorf("its data is not Base64; copy the whole link again")
		} else {
			value |= six >> (5 - r.at%6) & 1 << i
		}
		r.at++
	}
	return value
}

// UnpackLZ undoes lz-string's compressToBase64. A space reads as the plus sign that it once was.
func UnpackLZ(packed string) (string, error) {
	in := bitReader{text: strings.ReplaceAll(strings.TrimRight(packed, "=.,"), " ", "+")}
	var text []uint16
	// Each phrase is a stretch of the text so far. The last is that of the code before, with the next character.
	starts, ends := make([]int, firstPhrase), make([]int, firstPhrase)
	for size := 0; ; {
		code, start := in.read(bits.Len(uint(len(starts)-1))), len(text)
		switch {
		case in.err != nil:
			return "", in.err
		case code == endOfText && len(in.text) > in.at/6+2:
			return "", puzzle.BadInput.Errorf("its data runs on; check that two links were not pasted together")
		case code == endOfText:
			return string(utf16.Decode(text)), nil
		case code < endOfText:
			text = append(text, uint16(in.read(8<<code)))
			starts, ends = append(starts, start), append(ends, start+1)
			// The open phrase takes its number after the new character's.
			if last := len(starts) - 1; last > firstPhrase {
				starts[last-1], starts[last], ends[last-1], ends[last] = start, starts[last-1], start+1, ends[last-1]
			}
			size++
		case code >= len(starts):
			return "", puzzle.BadInput.Errorf("its data is damaged; copy the whole link again")
		default:
			if size += ends[code] - starts[code]; size > puzzle.MaxUnpackedBytes {
				return "", puzzle.TooLarge.Errorf("its data unpacks to more than the limit of %d bytes", puzzle.MaxUnpackedBytes)
			}
			for i := starts[code]; i < ends[code]; i++ {
				text = append(text, text[i])
			}
		}
		starts, ends = append(starts, start), append(ends, len(text)+1)
	}
}

// PackLZ does as lz-string's compressToBase64.
func PackLZ(text string) string {
	var sixes []byte
	written := 0
	write := func(value, width int) {
		for i := range width {
			if written%6 == 0 {
				sixes = append(sixes, 0)
			}
			sixes[written/6] |= byte(value >> i & 1 << (5 - written%6))
			written++
		}
	}
	var units []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		units = append(units, byte(unit), byte(unit>>8))
	}
	codes, count := map[string]int{}, firstPhrase
	previous := ""
	for rest := string(units); rest != ""; count++ {
		width, length := bits.Len(uint(count-1)), 2
		if codes[rest[:2]] == 0 {
			write(min(int(rest[1]), newUnit), width)
			write(int(rest[0])|int(rest[1])<<8, 8<<min(rest[1], newUnit))
			codes[rest[:2]] = max(count-1, firstPhrase)
			count++
			codes[previous+rest[:2]] = max(count-1, firstPhrase)
		} else {
			codes[previous+rest[:2]] = count - 1
			for length < len(rest) && codes[rest[:length+2]] != 0 {
				length += 2
			}
			write(codes[rest[:length]], width)
		}
		previous, rest = rest[:length], rest[length:]
	}
	write(endOfText, bits.Len(uint(count-1)))
	write(0, 6-written%6)
	for i, six := range sixes {
		sixes[i] = lzAlphabet[six]
	}
	return string(sixes) + "==="[:-len(sixes)&3]
}
