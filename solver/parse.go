package solver

import (
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// ParseOptions say what an input does not. The zero value suits any input that names its genre.
type ParseOptions struct {
	// Genre is the genre of a typed grid, or of a Penpa+ link whose tags do not give it: a name, or the JSON text
	// of a definition.
	Genre string `json:"genre,omitempty"`
	// StandardRules reads a puzzle that its setter marked as a variant, without the rules given in words.
	// The result then has a warning.
	StandardRules bool `json:"standardRules,omitempty"`
	// Draft reads a puzzle half set, with too few or too many of a clue. It can be drawn and described, but not solved.
	Draft bool `json:"draft,omitempty"`
	// Assign answers the Unexplained list of an earlier refusal: for each ID, one of its choices.
	Assign map[string]string `json:"assign,omitempty"`
}

// Parsed is what an input holds.
type Parsed struct {
	// Puzzle suits its genre, and has its names spelt as the genre spells them.
	Puzzle *puzzle.Puzzle `json:"puzzle"`
	// Marks are the player's progress or the answer, if the input has any.
	Marks puzzle.Marks `json:"marks"`
	// Format is the input's format, by the name that Format takes.
	Format string `json:"format"`
	// Rules are those in force for this puzzle, so that a flag which a link switched on cannot go unseen.
	Rules []RuleText `json:"rules"`
	// Warnings say what was passed over or assumed, such as the end of a link that is cut short.
	Warnings []string `json:"warnings"`
}

// RuleText is a rule's id and its sentence.
type RuleText struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// Parse reads a puzzle from a link, JSON, a pzprv3 file or a typed grid.
func Parse(input string, options ParseOptions) (_ Parsed, err error) {
	defer catch(&err)
	read, err := format.Read(input, document.Request{Genre: options.Genre, StandardRules: options.StandardRules, Assign: options.Assign, Layout: findLayout})
	if err != nil {
		return Parsed{}, err
	}
	bind := genre.Bind
	if options.Draft {
		bind = genre.BindDraft
	}
	bound, err := bind(read.Puzzle)
	if err != nil {
		return Parsed{}, read.Locate(err)
	}
	if err := read.FitMarks(bound.Board); err != nil {
		return Parsed{}, err
	}
	checkStoredSolution(bound, &read.Document)
	rules := make([]RuleText, len(bound.Rules))
	for i, r := range bound.Rules {
		rules[i] = RuleText{r.ID, r.Text}
	}
	return Parsed{bound.Puzzle, read.Marks, read.Format(), rules, append([]string{}, read.Warnings...)}, nil
}

// checkStoredSolution warns of each rule that the setter's own answer breaks, which is most often a stray flag.
func checkStoredSolution(b *genre.Bound, read *document.Document) {
	if read.Solution.Len() == 0 {
		return
	}
	marks, err := b.ReadMarks(read.Solution)
	if err != nil {
		read.Warn("the stored solution does not suit the board: %v", err)
		return
	}
	var last *genre.Rule
	for _, breach := range b.Breaches(b.Finish(marks)) {
		if breach.Rule != last {
			last = breach.Rule
			read.Warn("the stored solution breaks the rule %q at %v: %s", last.ID, b.Places(breach.Slots), last.Text)
		}
	}
}

func findLayout(name string) (id string, layout *board.Layout, err error) {
	p := &puzzle.Puzzle{Genre: name}
	if strings.HasPrefix(name, "{") {
		p = &puzzle.Puzzle{Definition: name}
	}
	g, err := genre.Of(p)
	if err != nil {
		return "", nil, err
	}
	return g.ID, &g.Layout, nil
}
