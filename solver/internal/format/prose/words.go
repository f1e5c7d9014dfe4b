package prose

import (
	_ "embed"
	"iter"
	"strings"
	"sync"
)

//go:embed words.txt
var wordsFile string

// The concepts that the code itself knows.
const (
	filler     = "FILLER"
	ruleFiller = "RULE-FILLER"
	adjacent   = "ADJACENT"
	boundary   = "BOUNDARY"
	heading    = "HEADING"
	but        = "BUT"
	everyLine  = "EVERY-LINE"
	all        = "ALL"
	not        = "NOT"
	may        = "MAY"
	same       = "SAME"
	repeat     = "REPEAT"
	distinct   = "DISTINCT"
	rules      = "RULES"
	genre      = "GENRE"
	example    = "EXAMPLE"
	chat       = "CHAT"
	person     = "PERSON"
)

// longestPhrase is the most words in a phrase of the lexicon.
const longestPhrase = 7

// entries yields each line of a data file as its first word and the rest. A line that starts with a tab goes on
// from the one above, and a # starts a comment.
func entries(file string) iter.Seq2[string, string] {
	return func(yield func(key, rest string) bool) {
		for line := range strings.SplitSeq(strings.ReplaceAll(file, "\n\t", " "), "\n") {
			line, _, _ = strings.Cut(line, "#")
			if key, rest, _ := strings.Cut(strings.TrimSpace(line), " "); key != "" && !yield(key, strings.TrimSpace(rest)) {
				return
			}
		}
	}
}

// lexicon gives the concept of each phrase.
var lexicon = sync.OnceValue(func() map[string]string {
	concepts := map[string]string{pause: boundary, colon: heading}
	for concept, phrases := range entries(wordsFile) {
		for phrase := range strings.SplitSeq(phrases, ", ") {
			if concepts[phrase] = concept; concept == "ITSELF" {
				concepts[phrase] = strings.ToUpper(phrase)
			}
		}
	}
	return concepts
})

// vocabulary is the lexicon with the names of one genre.
type vocabulary map[string]string

func newVocabulary(names []string) vocabulary {
	v := vocabulary{}
	for _, name := range names {
		name = strings.Join(splitWords(name), " ")
		v[name+" rule"], v["rules of "+name], v[name+" puzzle"] = rules, rules, genre
		if (vocabulary{}).concept(name) == "" {
			v[name] = genre
		}
	}
	return v
}

// concept looks a phrase up as it is, and as a plural.
func (v vocabulary) concept(phrase string) string {
	for _, form := range [...]string{phrase, strings.TrimSuffix(phrase, "s")} {
		if concept := v[form]; concept != "" {
			return concept
		}
		if concept := lexicon()[form]; concept != "" {
			return concept
		}
	}
	return ""
}

// mend swaps back two letters of a long word that were typed the wrong way round. Other slips could be other words.
func (v vocabulary) mend(word string) string {
	const shortest, longest = 5, 15
	if len(word) < shortest || len(word) > longest || v.concept(word) != "" {
		return word
	}
	for i := 2; i < len(word); i++ {
		if swapped := word[:i-1] + word[i:i+1] + word[i-1:i] + word[i+1:]; v.concept(swapped) != "" {
			return swapped
		}
	}
	return word
}

// concepts reads a sentence, longest phrase first. A word that is not known stands for itself, in lower case.
func (v vocabulary) concepts(sentence string) (concepts []string) {
	words := splitWords(sentence)
	for i, word := range words {
		words[i] = v.mend(word)
	}
	for len(words) > 0 {
		concept, length := words[0], min(len(words), longestPhrase)
		for ; length > 0; length-- {
			if known := v.concept(strings.Join(words[:length], " ")); known != "" {
				concept = known
				break
			}
		}
		concepts, words = append(concepts, concept), words[max(length, 1):]
	}
	return concepts
}

// isStrange reports whether a concept is a word that the lexicon lacks, and no number.
func isStrange(concept string) bool { return isUnknown(concept) && !startsWithDigit(concept) }

func isUnknown(concept string) bool { return concept[0] < 'A' || concept[0] > 'Z' }
