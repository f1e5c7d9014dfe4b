package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"io"
	"strings"

	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Inflate unpacks raw deflate in either alphabet of Base64. A space reads as the plus sign that it once was.
func Inflate(packed string) (string, error) {
	standard := strings.Map(func(r rune) rune {
		switch r {
		case '-', ' ':
			return '+'
		case '_':
			return '/'
		}
		return r
	}, strings.TrimRight(packed, "="))
	data, err := base64.RawStdEncoding.DecodeString(standard)
	if err != nil && len(standard)%4 != 1 {
		return "", puzzle.BadInput.Errorf("its data is not Base64; copy the whole link again")
	}
	source := bytes.NewReader(data)
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(source), puzzle.MaxUnpackedBytes+1))
	switch {
	case len(text) > puzzle.MaxUnpackedBytes:
		return "", puzzle.TooLarge.Errorf("its data unpacks to more than the limit of %d bytes", puzzle.MaxUnpackedBytes)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return "", puzzle.BadInput.Errorf("it is cut short; copy the whole link again")
	case err != nil:
		return "", puzzle.BadInput.Errorf("its data is damaged; copy the whole link again")
	case source.Len() > 0:
		return "", puzzle.BadInput.Errorf("its data runs on; check that two links were not pasted together")
	}
	return string(text), nil
}

// Deflate packs a text as raw deflate.
func Deflate(text string) []byte {
	var packed bytes.Buffer
	// Nothing here can fail: the level is valid, and a buffer takes every write.
	writer, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	return packed.Bytes()
}
