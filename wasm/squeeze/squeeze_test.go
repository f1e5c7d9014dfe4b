package main

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// expand reads the format a byte at a time. The tests of bindings/expand.ts give that the real module.
func expand(t *testing.T, file []byte) []byte {
	t.Helper()
	reader, err := zlib.NewReader(bytes.NewReader(file))
	require.NoError(t, err)
	var size uint32
	require.NoError(t, binary.Read(reader, binary.LittleEndian, &size))
	text := []byte{0} // the context of the first byte
	for len(text) <= int(size) {
		text = expandPart(t, reader, text)
	}
	return text[1:]
}

func expandPart(t *testing.T, reader io.Reader, text []byte) []byte {
	t.Helper()
	var header struct {
		End     uint32
		Lengths [streamCount]uint32
	}
	require.NoError(t, binary.Read(reader, binary.LittleEndian, &header))
	var streams [streamCount][]byte
	for i, length := range header.Lengths {
		streams[i] = make([]byte, length)
		require.NoError(t, binary.Read(reader, binary.LittleEndian, streams[i]))
	}
	next := func(stream int) int {
		value := streams[stream][0]
		streams[stream] = streams[stream][1:]
		return int(value)
	}
	for distance, earlier := 0, 0; len(text) <= int(header.End); {
		count, ofLength := next(counts+int(text[len(text)-1])), lengths
		for range count {
			text = append(text, byte(next(literals+int(text[len(text)-1]))))
		}
		if high := next(highs + min(count, 3)); high == earlierDistance {
			distance, earlier, ofLength = earlier, distance, lengths+1
		} else if high != sameDistance {
			earlier = distance
			distance = high<<8 | next(middles+min(high, 1))
			distance = distance<<8 | next(lows+min(distance, 1))
			ofLength += 2 + min(high, 1)
			require.GreaterOrEqual(t, distance, nearest)
		}
		for range next(ofLength) {
			text = append(text, text[len(text)-distance])
		}
	}
	return text
}

func noise(seed byte, size int) []byte {
	text := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(text)
	return text
}

func TestAnyTextComesBack(t *testing.T) {
	texts := [][]byte{{}, {7}, make([]byte, 3*blockSize), noise(1, blockSize+1), bytes.Repeat([]byte("ab"), 999)}
	for seed := range byte(30) {
		text := noise(seed, 97*int(seed))
		for i := range text {
			text[i] %= 2 + seed%3
		}
		texts = append(texts, text)
	}
	for i, text := range texts {
		assert.True(t, bytes.Equal(text, expand(t, squeeze(text, blockSize))), "text %d", i)
	}
}

func TestARepeatBeyondTheReachOfDeflateCostsLittle(t *testing.T) {
	once := noise(1, 80_000)
	twice := slices.Concat(once, once)
	file := squeeze(twice, partSize)
	assert.Less(t, len(file), len(once)*11/10)
	assert.True(t, bytes.Equal(twice, expand(t, file)))
}

func TestAStreamIsCutWhereItsBytesChange(t *testing.T) {
	digits, letters := bytes.Repeat([]byte("0123456789"), 630), bytes.Repeat([]byte("abcdefghi"), 700)
	assert.Equal(t, [][]byte{digits}, blocksOf(digits))
	blocks := blocksOf(slices.Concat(digits, letters))
	assert.InDelta(t, len(digits), len(blocks[0]), 200)
	assert.Equal(t, slices.Concat(digits, letters), slices.Concat(blocks...))
}

func TestShortBlocksOfLikeBytesShareACode(t *testing.T) {
	few, letters := []byte("0123"), bytes.Repeat([]byte("abcdefghi"), 700)
	digits := bytes.Repeat(few, 700)
	assert.Equal(t, [][]byte{slices.Concat(digits, few), letters}, joinLikes([][]byte{digits, nil, few, letters}))
}
