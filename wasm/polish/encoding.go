package main

import (
	"bytes"
	"encoding/binary"
)

// reader is what is left to read of a module.
type reader []byte

// number reads LEB128. A signed number reads the same way if it is not negative.
func (r *reader) number() int {
	n, size := binary.Uvarint(*r)
	r.take(size)
	return int(n)
}

func (r *reader) signed() (n int64) {
	for shift := 0; ; shift += 7 {
		next := r.take(1)[0]
		if next < 0x80 {
			return n | int64(int8(next<<1)>>1)<<shift
		}
		n |= int64(next&0x7f) << shift
	}
}

func (r *reader) take(size int) reader {
	taken := (*r)[:size]
	*r = (*r)[size:]
	return taken
}

func (r *reader) sized() reader { return r.take(r.number()) }

// skip reads these bytes if they come next.
func (r *reader) skip(expected ...byte) (found bool) {
	*r, found = bytes.CutPrefix(*r, expected)
	return found
}

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendSized(out, data []byte) []byte { return append(appendNumber(out, len(data)), data...) }

func appendSigned(out []byte, n int64) []byte {
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n)&0x7f)
}
