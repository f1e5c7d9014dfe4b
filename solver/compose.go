package solver

import (
	"context"
	"strconv"
	"time"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/compose"
	"github.com/inkling-solver/inkling/solver/internal/explain"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/internal/wording"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Redundancy is the result of Redundant.
type Redundancy struct {
	// Verdict is the puzzle's. Only a unique one has redundant clues.
	Verdict Verdict `json:"verdict"`
	// Clues are indices of the puzzle's clues.
	Clues []int `json:"clues"`
	// Complete is false when time ran out, and other clues may be redundant too.
	Complete bool `json:"complete"`
}

// Redundant lists each clue whose removal, alone, leaves the same unique solution.
func Redundant(ctx context.Context, p *puzzle.Puzzle, options Options) (_ Redundancy, err error) {
	defer catch(&err)
	c, err := begin(ctx, p, options)
	if err != nil {
		return Redundancy{}, err
	}
	found, err := compose.Redundant(c.Bound, c.marks, c.meter)
	if err != nil {
		return Redundancy{}, err
	}
	return Redundancy{verdicts[found.Verdict], found.Clues, found.Complete}, nil
}

// Suggested is the result of Suggest.
type Suggested struct {
	// Verdict is the puzzle's. Only one with several solutions gets suggestions.
	Verdict     Verdict      `json:"verdict"`
	Suggestions []Suggestion `json:"suggestions"`
	// Changes are offered when no added clue of the usual kinds will do.
	Changes []Change `json:"changes"`
	// Difference lists the places where two solutions differ.
	Difference []puzzle.Place `json:"difference"`
	// Text says what is wrong and what can be done.
	Text string `json:"text"`
	// Complete is false when time ran out, and there may be other repairs.
	Complete bool `json:"complete"`
}

// Suggestion is a way to make a puzzle unique by adding to it.
type Suggestion struct {
	Add []puzzle.Clue `json:"add"`
}

// Change is a way to make a puzzle unique by giving one of its clues another value.
type Change struct {
	Clue  int          `json:"clue"`
	Value puzzle.Value `json:"value"`
}

// Suggest finds the clues that, each alone, make an ambiguous puzzle unique. Those nearest to the ambiguity
// come first. With marks, the solution that is left agrees with them.
func Suggest(ctx context.Context, p *puzzle.Puzzle, options Options) (_ Suggested, err error) {
	defer catch(&err)
	c, err := begin(ctx, p, options)
	if err != nil {
		return Suggested{}, err
	}
	found, err := compose.Suggest(c.Bound, c.marks, c.meter)
	if err != nil {
		return Suggested{}, err
	}
	result := Suggested{verdicts[found.Verdict], []Suggestion{}, []Change{}, []puzzle.Place{}, "", found.Complete}
	for _, clue := range found.Additions {
		result.Suggestions = append(result.Suggestions, Suggestion{[]puzzle.Clue{clue}})
	}
	for _, change := range found.Changes {
		result.Changes = append(result.Changes, Change{change.Index, change.Value})
	}
	if found.Verdict == search.Multiple {
		result.Difference = c.Places(found.Solutions[0].Difference(found.Solutions[1]))
	}
	result.Text = describeRepairs(c.Bound, found)
	return result, nil
}

func describeRepairs(b *genre.Bound, found compose.Repairs) string {
	if found.Verdict != search.Multiple {
		return [...]string{
			search.Unknown: "Time ran out before a second solution was found.",
			search.None:    "The puzzle has no solution; look for its conflict instead.",
			search.Unique:  "The puzzle is already unique.",
		}[found.Verdict]
	}
	const mostNamed = 8
	first, second := found.Solutions[0], found.Solutions[1]
	difference := first.Difference(second)
	places := explain.ListMarks(b.Board, difference[:min(len(difference), mostNamed)])
	if len(difference) > mostNamed {
		places = append(places, strconv.Itoa(len(difference)-mostNamed)+" more places")
	}
	count, which := "at least ", "; two of them differ at "
	if found.Exact {
		count = "exactly "
	}
	if found.Exact && len(found.Solutions) == 2 {
		which = ", which differ at "
	}
	text := "The puzzle has " + count + strconv.Itoa(len(found.Solutions)) + " solutions" + which + wording.Join(places, "and") + ". "
	if len(difference) <= mostNamed {
		text += "In one, " + explain.Describe(b, first, difference) + "; in the other, " + explain.Describe(b, second, difference) + ". "
	}
	switch {
	case len(found.Additions) > 0:
		return text + "One more clue can make it unique."
	case len(found.Changes) > 0:
		return text + "No added clue makes it unique, but changing one does."
	case found.Complete:
		return text + "No added clue makes it unique, nor does changing a clue at those places."
	}
	return text + "Time ran out before a repair was found."
}

// GenerateOptions say what puzzle to make. The same options give the same puzzle on every platform.
type GenerateOptions struct {
	// Genre is a genre's id or usual name. It is empty when Definition is set.
	Genre string `json:"genre"`
	// Definition is the JSON text of a genre defined in place.
	Definition string `json:"-"`
	// Width and Height default to each other, and then to a small board.
	Width  int   `json:"width"`
	Height int   `json:"height"`
	Seed   int64 `json:"seed"`
	// Holes are the cells that the board lacks.
	Holes []puzzle.Cell `json:"holes"`
	// Difficulty is easy, medium, hard or expert. Without one, the puzzle has no clue to spare, unless its
	// definition has formulas of its own or sets a limit.
	Difficulty string `json:"difficulty"`
	// Symmetry pairs off the places of clues: none, rotational, mirror, flip or diagonal.
	Symmetry string `json:"symmetry"`
	// Options are the puzzle's. One that is named after a clue with no place, as islands is, gives its value.
	Options map[string]puzzle.Value `json:"options"`
	// Clues are the kinds of clue to use, in place of the genre's usual ones.
	Clues []string `json:"clues"`
	// Timeout and OnProgress are as in Options.
	Timeout    time.Duration  `json:"-"`
	OnProgress func(Progress) `json:"-"`
}

// UnmarshalJSON reads the options. As in a puzzle, the genre may be a definition; a symmetry of true is rotational.
func (o *GenerateOptions) UnmarshalJSON(data []byte) error {
	node, err := jsontree.Parse(string(data))
	if err != nil {
		return puzzle.BadInput.Wrap(err)
	}
	for i, key := range node.Keys {
		switch item := &node.Items[i]; {
		case key == "genre" && item.Kind == jsontree.Object:
			o.Definition, *item = jsontree.Text(*item), jsontree.Node{}
		case key == "holes" && item.Kind == jsontree.Array:
			if o.Holes, err = decodeHoles(item.Items); err != nil {
				return puzzle.BadInput.Wrap(err)
			}
			*item = jsontree.Node{}
		case key == "symmetry" && item.Kind == jsontree.Bool && item.Bool:
			*item = jsontree.Node{Kind: jsontree.String, Text: symmetries[compose.Rotational]}
		case key == "symmetry" && item.Kind == jsontree.Bool:
			*item = jsontree.Node{}
		}
	}
	type plain GenerateOptions
	return puzzle.BadInput.Wrap(jsontree.Decode(node, (*plain)(o)))
}

func decodeHoles(items []jsontree.Node) ([]puzzle.Cell, error) {
	holes := make([]puzzle.Cell, len(items))
	for i, item := range items {
		place, err := puzzle.ParsePlace(item.Text)
		if err != nil || !place.IsCell() {
			return nil, jsontree.UnderItem("holes", i, jsontree.Mismatch("a cell such as r2c3", item))
		}
		holes[i] = place.From
	}
	return holes, nil
}

// Generated is the result of Generate.
type Generated struct {
	// Puzzle is unique. It is nil if time ran out before there was one.
	Puzzle   *puzzle.Puzzle `json:"puzzle"`
	Solution puzzle.Marks   `json:"solution"`
	// Difficulty is the puzzle's own, which is the nearest that was found to the one asked for.
	Difficulty Difficulty `json:"difficulty"`
	// Complete is false when time ran out, or the puzzle is too hard to prove that no clue can go.
	Complete bool `json:"complete"`
}

var symmetries = []string{"none", "rotational", "mirror", "flip", "diagonal"}

// Generate makes a unique puzzle of any genre.
func Generate(ctx context.Context, options GenerateOptions) (_ Generated, err error) {
	defer catch(&err)
	symmetry, err := choose("symmetry", options.Symmetry, symmetries)
	if err != nil {
		return Generated{}, err
	}
	level, err := choose("difficulty", options.Difficulty, explain.Labels[:])
	if err != nil {
		return Generated{}, err
	}
	if options.Genre == "" && options.Definition == "" {
		return Generated{}, puzzle.BadInput.Errorf("genre: say which genre to generate")
	}
	made, err := compose.Generate(compose.Request{
		Blank: puzzle.Puzzle{Genre: options.Genre, Definition: options.Definition, Width: options.Width, Height: options.Height, Options: options.Options, Holes: options.Holes},
		Seed:  options.Seed, Level: level, Symmetry: compose.Symmetry(max(0, symmetry)), Kinds: options.Clues,
	}, Options{Timeout: options.Timeout, OnProgress: options.OnProgress}.meter(ctx))
	if err != nil || made.Puzzle == nil {
		return Generated{}, err
	}
	return Generated{made.Puzzle.Puzzle, made.Solution.Solution(), Difficulty{made.Score, made.Label}, made.Complete}, nil
}

// choose returns the index of a word among the valid ones, or -1 for none.
func choose(setting, word string, valid []string) (int, error) {
	index := spelling.Index(word, valid)
	if index < 0 && word != "" {
		return index, puzzle.BadInput.Errorf("%s", spelling.Unknown(setting, word, valid))
	}
	return index, nil
}
