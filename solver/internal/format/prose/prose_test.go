package prose

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/genres"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	builtin "github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// boardWith returns a 9×9 with some options on and a clue of some kinds, and the request that a reader would have.
func boardWith(t testing.TB, id string, names []string) (*puzzle.Puzzle, document.Request) {
	g, err := builtin.Named(id)
	require.NoError(t, err)
	d := document.Document{Puzzle: &puzzle.Puzzle{Genre: id, Width: 9, Height: 9}}
	for _, name := range names {
		if slices.Contains(g.Layout.OptionIDs(), name) {
			d.SwitchOn(name)
		} else {
			require.Contains(t, g.Layout.Kinds(), name)
			d.Puzzle.Clues = append(d.Puzzle.Clues, puzzle.Clue{Kind: name, At: []puzzle.Cell{{Row: 1, Col: 1}}})
		}
	}
	inForce := document.Rules{Layout: &g.Layout, Names: append([]string{g.ID, g.Name}, g.Aliases...)}
	for _, r := range g.Rules {
		// Sudoku's own sentences are left out, so that those of earlier releases pass however they are worded now.
		if id != "sudoku" && r.When == "" {
			inForce.Sentences = append(inForce.Sentences, r.Text)
		}
	}
	return d.Puzzle, document.Request{Rules: func(*puzzle.Puzzle) (document.Rules, bool) { return inForce, true }}
}

func questions(t testing.TB, id string, names []string, sheet string) []puzzle.Unexplained {
	p, request := boardWith(t, id, names)
	d := document.Document{Puzzle: p}
	require.NoError(t, Review(&d, request, sheet, puzzle.Marks{}))
	return d.Questions
}

func TestOnlyWhatRestatesTheRulesPasses(t *testing.T) {
	for _, file := range []string{"sudoku.txt", "genres.txt"} {
		text, err := os.ReadFile("testdata/" + file)
		require.NoError(t, err)
		id, names := "sudoku", []string(nil)
		for mark, rest := range entries(string(text)) {
			switch {
			case mark != "board":
				asked := questions(t, id, names, strings.ReplaceAll(rest, "|", "\n"))
				assert.Equal(t, mark == "?", len(asked) > 0, "%s %v: %s %s\n%v", id, names, mark, rest, vocabulary{}.concepts(rest))
			case file == "sudoku.txt":
				names = strings.Fields(rest)
			default:
				id = rest
			}
		}
	}
}

func TestTheChoicesAreTheOptionsThatMakeASentenceTrue(t *testing.T) {
	for sentence, expected := range map[string]string{
		"Cells a knight's move apart differ":           "anti-knight decoration",
		"Cells a knight's move apart are not odd":      "decoration",
		"Digits do not repeat on the main diagonals":   "positive-diagonal+negative-diagonal decoration",
		"Digits do not repeat on the marked diagonal":  "positive-diagonal negative-diagonal decoration",
		"Digits next to each other aren't consecutive": "non-consecutive decoration",
	} {
		asked := questions(t, "sudoku", nil, "Normal sudoku rules apply. "+sentence+".")
		require.Len(t, asked, 1, sentence)
		assert.Equal(t, []string{"sentence-2", sentence, expected}, []string{asked[0].ID, asked[0].Sentence, strings.Join(asked[0].Choices, " ")})
	}
}

func TestASheetTooLongToReadIsAskedAbout(t *testing.T) {
	asked := questions(t, "sudoku", nil, strings.Repeat("Have fun! ", LongestSheet))
	require.Len(t, asked, 1)
	assert.Equal(t, "sentences", asked[0].ID)
}

func TestTheDataFilesAgree(t *testing.T) {
	concepts, seen := map[string]bool{subjectTerm: true}, map[string]bool{}
	for _, concept := range lexicon() {
		concepts[concept] = true
	}
	for _, phrases := range entries(wordsFile) {
		for phrase := range strings.SplitSeq(phrases, ", ") {
			assert.False(t, seen[phrase], "%q is listed twice", phrase)
			seen[phrase] = true
			words := splitWords(phrase)
			assert.Equal(t, phrase, strings.Join(words, " "), "no sentence can have this phrase")
			assert.LessOrEqual(t, len(words), longestPhrase, phrase)
		}
	}
	for _, topic := range slices.Concat(sudokuTopics(), genreTopics()) {
		for _, s := range topic.statements {
			for _, concept := range slices.Concat(slices.Concat(s.terms...), s.optional, topic.with, topic.subject) {
				assert.True(t, concepts[concept] || concept[0] == '$', "%s: no phrase stands for %s", topic.id, concept)
			}
		}
	}
}

func TestEachCommonTopicIsTrueOfSomeGenre(t *testing.T) {
	held := map[*topic]bool{}
	for _, id := range genres.IDs() {
		p, request := boardWith(t, id, nil)
		inForce, _ := request.Rules(p)
		for _, topic := range newJudge(factsOf(p, inForce.Layout), inForce.Names, inForce.Sentences).topics {
			held[topic] = true
		}
	}
	for _, topic := range genreTopics() {
		assert.True(t, held[topic], "no genre has a sentence that fits the \"like\" of %q in genres.txt", topic.id)
	}
}

func FuzzReview(f *testing.F) {
	f.Add("Killer: digits in a cage (1-9) don't repeat, e.g. 1, 2.\n- Have fun!")
	f.Fuzz(func(t *testing.T, sheet string) {
		// Whatever stands before it, a new rule is asked about.
		assert.NotEmpty(t, questions(t, "sudoku", []string{"cage"}, sheet+"\nNo two odd digits touch."))
	})
}
