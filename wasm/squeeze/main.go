// Command squeeze compresses the module for download. bindings/expand.ts undoes it.
//
// The only decompressor that every browser offers a script is deflate's, which looks back 32 kB, and a library for
// a stronger one takes longer to run than the rest of the solver's start. So repeats are found here, however far
// back they lie, and deflate is left to do the Huffman coding. streams.go has the format.
//
// It imports nothing of Inkling's.
package main

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"os"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: squeeze polished.wasm inkling.wasm")
		os.Exit(2)
	}
	text, err := os.ReadFile(os.Args[1])
	if err == nil {
		err = os.WriteFile(os.Args[2], squeeze(text, partSize), 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "squeeze:", err)
		os.Exit(1)
	}
}

const (
	// blockSize is how much is parsed before the prices are brought up to date.
	blockSize = 8 << 10
	// partSize weighs the tables that each part needs against the wait for the last to be expanded.
	partSize = 384 * blockSize
)

// squeeze ignores the writer's errors, since it writes to memory.
func squeeze(text []byte, partSize int) []byte {
	var file bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&file, zlib.HuffmanOnly)
	_ = binary.Write(writer, binary.LittleEndian, uint32(len(text)))
	out, repeats := &streams{text: text}, newFinder(text)
	for start := 0; start < len(text); start += blockSize {
		end := min(start+blockSize, len(text))
		for _, m := range cheapestParse(out, repeats, start, end) {
			out.add(m)
		}
		if end%partSize == 0 && len(text)-end > partSize/4 || end == len(text) {
			out.endPart(writer, end)
		}
	}
	_ = writer.Close()
	return file.Bytes()
}
