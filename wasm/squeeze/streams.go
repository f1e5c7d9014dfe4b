package main

import (
	"compress/zlib"
	"encoding/binary"
	"math"
)

// The text is written as a row of steps. Each is a count, that many literal bytes, and then a match: the three
// bytes of its distance from the highest down, and its length. Each of those bytes goes to the stream for its
// kind and context, and each stream gets a Huffman code of its own.
//
// The file is deflated, in zlib's format. It holds the text's size and then its parts, so that one can be expanded while
// the next arrives. A part is where in the text it ends, the length of each stream, and the streams.

// The first stream of each kind.
const (
	literals    = 0              // one for each byte that can come before
	counts      = literals + 256 // the same
	highs       = counts + 256   // after 0, 1, 2, and more literals
	middles     = highs + 4      // after a high byte of 0, and after any other
	lows        = middles + 2    // after two bytes of 0, and after any others
	lengths     = lows + 2       // for the same distance, the earlier one, one with a high byte of 0, and any other
	streamCount = lengths + 4
)

const (
	// These high bytes stand alone, for the distance of the match before, and for the last distance that was not that one.
	sameDistance, earlierDistance = 255, 254
	// The reader copies words of four bytes.
	nearest, furthest = 4, earlierDistance<<16 - 1
	longest           = 255
)

// match says that the text at a position repeats what came a distance before.
type match struct {
	at, distance, length int
	// earlier is the last other distance up to here.
	earlier int
}

func (m match) end() int { return m.at + m.length }

// then returns the match that follows this one.
func (m match) then(at, distance, length int) match {
	if distance == m.distance {
		return match{at, distance, length, m.earlier}
	}
	return match{at, distance, length, m.distance}
}

// streams holds the steps so far.
type streams struct {
	text  []byte
	bytes [streamCount][]byte
	// last is the latest match, and the next step starts where it ends.
	last match
	// seen weighs how often each stream has had each byte of late.
	seen [streamCount][256]float32
}

func (s *streams) put(stream int, value byte) {
	s.bytes[stream] = append(s.bytes[stream], value)
	s.seen[stream][value]++
}

// before is the context of what is written at a position.
func (s *streams) before(at int) int {
	if at == 0 {
		return 0
	}
	return int(s.text[at-1])
}

// add writes the literals up to a match, and the match. Empty matches part a long run of literals.
func (s *streams) add(m match) {
	for m.at-s.last.end() > longest {
		s.add(s.last.then(s.last.end()+longest, s.last.distance, 0))
	}
	s.put(counts+s.before(s.last.end()), byte(m.at-s.last.end()))
	for at := s.last.end(); at < m.at; at++ {
		s.put(literals+s.before(at), s.text[at])
	}
	s.put(m.writeDistance(s.last, s.put), byte(m.length))
	s.last = m
}

// writeDistance returns the stream for the length that follows.
func (m match) writeDistance(last match, put func(stream int, value byte)) int {
	ofHigh := highs + min(m.at-last.end(), 3)
	switch m.distance {
	case last.distance:
		put(ofHigh, sameDistance)
		return lengths
	case last.earlier:
		put(ofHigh, earlierDistance)
		return lengths + 1
	}
	put(ofHigh, byte(m.distance>>16))
	put(middles+min(m.distance>>16, 1), byte(m.distance>>8))
	put(lows+min(m.distance>>8, 1), byte(m.distance))
	return lengths + 2 + min(m.distance>>16, 1)
}

// prices are in bits, for each byte in each stream.
type prices [streamCount][256]float32

// newPrices expects the streams to go on as they have of late.
func (s *streams) newPrices() *prices {
	const unseen, fading = 0.25, 0.987
	var p prices
	for stream := range s.seen {
		var total float32
		for _, weight := range &s.seen[stream] {
			total += weight + unseen
		}
		for value, weight := range &s.seen[stream] {
			p[stream][value] = max(1, float32(math.Log2(float64(total/(weight+unseen)))))
			s.seen[stream][value] *= fading
		}
	}
	return &p
}

// endPart writes the streams and empties them. It flushes after each block, so that the next starts a new Huffman code.
func (s *streams) endPart(writer *zlib.Writer, end int) {
	if s.last.end() < end {
		s.add(s.last.then(end, s.last.distance, 0))
	}
	header := binary.LittleEndian.AppendUint32(nil, uint32(end))
	for _, stream := range &s.bytes {
		header = binary.LittleEndian.AppendUint32(header, uint32(len(stream)))
	}
	blocks := [][]byte{header}
	for _, stream := range &s.bytes {
		blocks = append(blocks, blocksOf(stream)...)
	}
	for _, block := range joinLikes(blocks) {
		_, _ = writer.Write(block)
		_ = writer.Flush()
	}
	s.bytes, s.last.distance, s.last.earlier = [streamCount][]byte{}, 0, 0
}
