// Package native reads and writes Inkling's own formats: JSON, and the share link that packs it.
// It may import puzzle, board, and the packages document and link beside it.
package native

import (
	"errors"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// IsJSON reports whether a text starts as a JSON object does, or holds a puzzle's JSON after something else.
// Reading then names what is in the way.
func IsJSON(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "{") || strings.Contains(text, `"genre":`) && strings.Contains(text, `"width":`)
}

// ReadJSON reads a puzzle, which may have "marks" among its keys, or an object with a "puzzle" and "marks".
// Such an object may have other keys, as the results of parse and generate do.
func ReadJSON(text string, request document.Request) (document.Document, error) {
	read := document.Document{Puzzle: &puzzle.Puzzle{}}
	plainErr := read.Puzzle.UnmarshalJSON([]byte(text))
	if plainErr == nil {
		return read, nil
	}
	node, err := jsontree.Parse(text)
	if err != nil || node.Kind != jsontree.Object {
		return read, plainErr
	}
	marks, node := node.Split(named("marks"))
	wrapped, others := node.Split(named("puzzle"))
	if len(marks.Items) > 1 || len(wrapped.Items) > 1 {
		return read, errors.New(`the key "puzzle" or "marks" is given twice`)
	}
	if len(wrapped.Items) == 1 {
		if err := refuseStrayKeys(others); err != nil {
			return read, err
		}
		node = wrapped.Items[0]
	}
	if own, _ := node.Split(named("genre")); len(own.Items) == 0 && request.Genre != "" && node.Kind == jsontree.Object {
		genre := jsontree.Node{Kind: jsontree.String, Text: request.Genre}
		if IsJSON(request.Genre) {
			if genre, err = jsontree.Parse(request.Genre); err != nil {
				return read, jsontree.Under("genre", err)
			}
		}
		node.Keys, node.Items = append(node.Keys, "genre"), append(node.Items, genre)
	}
	if err := read.Puzzle.UnmarshalJSON(jsontree.Append(nil, node)); err != nil {
		return read, err
	}
	if len(marks.Items) == 1 {
		err = jsontree.Under("marks", jsontree.Decode(marks.Items[0], &read.Marks))
	}
	return read, err
}

func named(name string) func(key string) bool {
	return func(key string) bool { return spelling.Fold(key) == name }
}

// refuseStrayKeys refuses a part of a puzzle beside "puzzle", where it would have no effect.
func refuseStrayKeys(others jsontree.Node) error {
	for _, key := range others.Keys {
		if spelling.Index(key, []string{"clues", "options", "regions", "walls", "holes", "rules"}) >= 0 {
			return errors.New("the key " + spelling.Quote(key) + ` belongs inside "puzzle"`)
		}
	}
	return nil
}

// WriteJSON writes a puzzle, with "marks" as its last key if there are any.
func WriteJSON(b *board.Board, marks puzzle.Marks) (string, error) {
	out := jsontree.Append(nil, b.Puzzle)
	if marks.Len() > 0 {
		out = append(jsontree.Append(jsontree.AppendKey(out[:len(out)-1], "marks"), marks), '}')
	}
	return string(out), nil
}
