package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
)

// blankFileHashes zeroes the hash that the compiler gives each embedded file. Nothing reads it, and it does not compress.
// An entry is known by a string that is followed by its own hash.
func blankFileHashes(memory []byte) {
	const stringSize, hashSize = 16, 16
	size := uint64(len(memory))
	for at := 0; at+stringSize+hashSize <= len(memory); at += 8 {
		address, length := binary.LittleEndian.Uint64(memory[at:]), binary.LittleEndian.Uint64(memory[at+8:])
		hash := memory[at+stringSize:][:hashSize]
		isString := address < size && length < size-address
		isSmallNumber := binary.LittleEndian.Uint64(hash) < 1<<40
		if isString && !isSmallNumber && bytes.HasPrefix(fileHash(memory[address:][:length]), hash) {
			clear(hash)
		}
	}
}

// fileHash follows cmd/compile/internal/staticdata, which alters SHA-256 in one way for small files and another for large.
func fileHash(data []byte) []byte {
	const largestSmall = 1024
	if len(data) > largestSmall {
		sum := sha256.Sum256(append([]byte{1}, data...))
		return sum[:]
	}
	sum := sha256.Sum256(data)
	sum[0] ^= 0xff
	return sum[:]
}
