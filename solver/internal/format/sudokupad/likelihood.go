package sudokupad

import (
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/format/colour"
	"github.com/inkling-solver/inkling/solver/internal/format/prose"
)

// The words of a rule sheet put the likeliest reading of a drawing first. They decide nothing.

// plainWords lowers a text and sets it between spaces, for cues to be looked for.
func plainWords(text string) string {
	return " " + strings.ReplaceAll(strings.Join(strings.Fields(strings.ToLower(text)), " "), "gray", "grey") + " "
}

// sentenceAbout returns the sentence that seems to speak of some drawings, or "".
func (r *reader) sentenceAbout(g *group) string {
	first := g.members[0]
	sentences := prose.Sentences(r.sheet[:min(len(r.sheet), prose.LongestSheet)])
	for _, hue := range [...]string{colour.Name(first.colour), ""} {
		for _, sentence := range sentences {
			if plain := plainWords(sentence); mentions(plain, vocabulary().Nouns[first.shape]...) && strings.Contains(plain, hue) {
				return sentence
			}
		}
	}
	return ""
}

// likelihood scores a choice for some drawings, by their look and by the prose.
func (r *reader) likelihood(g *group, k *kind, choice string) (score int) {
	_, value, _ := strings.Cut(choice, ":")
	weight := 1
	if k.IsSpecific {
		weight = 3
	}
	for _, text := range [...]string{r.plainSheet, plainWords(g.sentence)} {
		if mentions(text, k.Cues...) && (k.Name != "chess" || strings.Contains(text, value)) {
			score += 2 * weight
		}
	}
	if k.Name == "polychess" && score > 0 {
		score += 12
	}
	if mentions(strings.ToLower(strings.ReplaceAll(g.look, "{s}", "")), k.Usual...) {
		score += 3
	}
	if strings.EqualFold(k.Colour, g.members[0].colour) && k.Colour != black {
		score += 2
	}
	if k.Ends > 0 && mentions(g.look, k.Usual...) {
		score += 4
	}
	return score
}

// ignoresColours reports whether the setter wrote out the rules, and none speaks of how a cell looks.
// A sentence that does so in other words is asked about in its turn.
func (r *reader) ignoresColours() bool {
	return mentions(r.plainSheet, "sudoku rules", "digit") && !mentions(r.plainSheet, vocabulary().ColourCues...)
}
