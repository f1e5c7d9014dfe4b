package native

import (
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

const (
	shareKey     = "inkling"
	shareVersion = "1"
)

// IsShare reports whether a link has Inkling's fragment, on any page or none.
func IsShare(text string) bool {
	_, found := link.Parameter(text, shareKey)
	return found
}

// ReadShare reads a link whose fragment is inkling=1. and then JSON, as raw deflate in URL-safe Base64.
func ReadShare(text string, request document.Request) (document.Document, error) {
	value, _ := link.Parameter(text, shareKey)
	version, packed, whole := strings.Cut(value, ".")
	if !whole {
		return document.Document{}, puzzle.BadInput.Errorf("share link: it is cut short; copy the whole link again")
	}
	if version != shareVersion {
		return document.Document{}, puzzle.Unsupported.Errorf("share link: it has version %s, and this release reads version %s; update Inkling",
			spelling.Quote(version), shareVersion)
	}
	json, err := link.Inflate(strings.TrimRight(packed, ".,"))
	if err != nil {
		return document.Document{}, fmt.Errorf("share link: %w", err)
	}
	return ReadJSON(json, request)
}

// WriteShare writes the fragment, to follow the address of any page that runs Inkling.
func WriteShare(b *board.Board, marks puzzle.Marks) (string, error) {
	json, err := WriteJSON(b, marks)
	return "#" + shareKey + "=" + shareVersion + "." + base64.RawURLEncoding.EncodeToString(link.Deflate(json)), err
}
