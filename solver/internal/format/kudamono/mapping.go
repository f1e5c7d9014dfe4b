package kudamono

import (
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/genres"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// mapping is how one genre is stored: kudamono.json in its folder. A genre with none has only walls, under its id.
type mapping struct {
	// Genre and Variant are what G and V hold. The default for Genre is the id.
	Genre   string `json:"genre"`
	Variant string `json:"variant"`
	// Signs are what a link may hold. The first that fits is the one that is read or written.
	Signs []sign `json:"signs"`
}

// sign is what one symbol of a layer stands for: a kind of clue with its value, or else a cell's state.
type sign struct {
	Layer  string       `json:"layer"`
	Symbol string       `json:"symbol"`
	Clue   string       `json:"clue"`
	Value  puzzle.Value `json:"value"`
	Mark   string       `json:"mark"`
}

// wallClue returns the kind of clue that each wall is, in a genre where walls make no regions, or "".
func (m mapping) wallClue() string {
	for _, s := range m.Signs {
		if s.Layer == wallLayer {
			return s.Clue
		}
	}
	return ""
}

// anyNumber is the symbol of a sign that stands for each number in brackets.
const anyNumber = "(n)"

func mappingOf(id string) (mapping, error) {
	m := mapping{Genre: id}
	text, found := genres.File(id, "kudamono.json")
	if !found {
		return m, nil
	}
	node, err := jsontree.Parse(text)
	if err == nil {
		err = jsontree.Decode(node, &m)
	}
	if err != nil {
		return m, puzzle.Internal.Errorf("%s/kudamono.json: %v", id, err)
	}
	return m, nil
}

// idOf returns the genre that Kudamono calls by a name and a variant, or "". It reads every mapping.
func idOf(name, variant string) string {
	for _, id := range genres.IDs() {
		if m, err := mappingOf(id); err == nil && strings.EqualFold(m.Genre, name) && strings.EqualFold(m.Variant, variant) {
			return id
		}
	}
	return ""
}
