package link

import (
	"math/bits"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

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
	// sixes holds each character's bits in reverse, plus 64.
	sixes       [256]byte
	held, count int
	err         error
}

func (r *bitReader) read(width int) int {
	for ; r.count < width; r.count += 6 {
		switch {
		case r.err != nil:
		case r.text == "":
			r.err = puzzle.BadInput.Errorf("it is cut short; copy the whole link again")
		case r.sixes[r.text[0]] == 0:
			r.err = puzzle.BadInput.Errorf("its data is not Base64; copy the whole link again")
		default:
			r.held, r.text = r.held|int(r.sixes[r.text[0]]&63)<<r.count, r.text[1:]
		}
	}
	value := r.held & (1<<width - 1)
	r.held, r.count = r.held>>width, r.count-width
	return value
}

// UnpackLZ undoes lz-string's compressToBase64. A space reads as the plus sign that it once was.
func UnpackLZ(packed string) (string, error) {
	in := bitReader{text: strings.ReplaceAll(strings.TrimRight(packed, "=.,"), " ", "+")}
	for six, c := range []byte(lzAlphabet) {
		in.sixes[c] = 64 | bits.Reverse8(byte(six))>>2
	}
	room := min(len(packed), 1<<14)
	text := make([]uint16, 0, 3*room)
	// Each phrase is a stretch of the text so far. The last is that of the code before, with the next character.
	starts, ends := make([]int, firstPhrase, firstPhrase+room), make([]int, firstPhrase, firstPhrase+room)
	for size := 0; ; {
		code, start := in.read(bits.Len(uint(len(starts)-1))), len(text)
		switch {
		case in.err != nil:
			return "", in.err
		case code == endOfText && len(in.text) > 1:
			return "", puzzle.BadInput.Errorf("its data runs on; check that two links were not pasted together")
		case code == endOfText:
			return fromUnits(text), nil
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

// fromUnits spares ASCII, which nearly all of a link is, the way through runes.
func fromUnits(units []uint16) string {
	ascii := make([]byte, len(units))
	for i, unit := range units {
		if ascii[i] = byte(unit); unit >= utf8.RuneSelf {
			return string(ascii[:i]) + string(utf16.Decode(units[i:]))
		}
	}
	return string(ascii)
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
	// A phrase is known by the code of all but its last character, which is 0 for none, and that character.
	codes, count, previous := map[int64]int{}, firstPhrase, 0
	key := func(code int, unit uint16) int64 { return int64(code)<<16 | int64(unit) }
	for rest := utf16.Encode([]rune(text)); len(rest) > 0; count++ {
		width, first := bits.Len(uint(count-1)), rest[0]
		code, isKnown := codes[key(0, first)]
		if !isKnown {
			size := min(int(first>>8), newUnit)
			write(size, width)
			write(int(first), 8<<size)
			code = max(count-1, firstPhrase)
			codes[key(0, first)], count = code, count+1
		}
		if previous != 0 {
			codes[key(previous, first)] = count - 1
		}
		for rest = rest[1:]; isKnown && len(rest) > 0 && codes[key(code, rest[0])] != 0; rest = rest[1:] {
			code = codes[key(code, rest[0])]
		}
		if previous = code; isKnown {
			write(code, width)
		}
	}
	write(endOfText, bits.Len(uint(count-1)))
	write(0, 6-written%6)
	for i, six := range sixes {
		sixes[i] = lzAlphabet[six]
	}
	return string(sixes) + "==="[:-len(sixes)&3]
}
