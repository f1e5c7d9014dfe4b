package solver

import (
	"cmp"
	"context"
	"time"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/compose"
	"github.com/inkling-solver/inkling/solver/internal/explain"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// GenerateOptions say what puzzle to make. The same options give the same puzzle on every platform.
type GenerateOptions struct {
	// Genre is a genre's id or usual name. It is empty when Definition is set.
	Genre string `json:"genre"`
	// Definition is the JSON text of a genre defined in place.
	Definition string `json:"-"`
	// Start is a draft to finish, which gives the genre, the size, the holes and the options. Its clues and rooms stay,
	// and each question mark gets a value. Parse reads one with Draft.
	Start *puzzle.Puzzle `json:"start"`
	// AddClues lets a draft gain clues where its own cannot make it unique.
	AddClues bool `json:"addClues"`
	// Marks are what the solution must hold, such as a picture.
	Marks puzzle.Marks `json:"marks"`
	// Width and Height default to each other, and then to a small board.
	Width  int   `json:"width"`
	Height int   `json:"height"`
	Seed   int64 `json:"seed"`
	// Holes are the cells that the board lacks.
	Holes []puzzle.Cell `json:"holes"`
	// Difficulty is easy, medium, hard or expert. Without one, the puzzle has no clue to spare, unless its
	// definition has formulas of its own or sets a limit.
	Difficulty string `json:"difficulty"`
	// Technique is one that the puzzle's walkthrough must use, and Forbid are those that it must not.
	Technique string   `json:"technique"`
	Forbid    []string `json:"forbid"`
	// Symmetry pairs off the places of clues: none, rotational, mirror, flip, diagonal or antidiagonal.
	Symmetry string `json:"symmetry"`
	// Options are the puzzle's. One that is named after a clue with no place, as islands is, gives its value.
	Options map[string]puzzle.Value `json:"options"`
	// Clues are the kinds of clue to use, in place of the genre's usual ones.
	Clues []string `json:"clues"`
	// Timeout and OnProgress are as in Options. With a time limit, Generate tries for the difficulty and techniques until then.
	Timeout    time.Duration  `json:"-"`
	OnProgress func(Progress) `json:"-"`
}

// UnmarshalJSON reads the options. As in a puzzle, the genre may be a definition; a symmetry of true is rotational.
// The start is a puzzle, or any text that Parse reads.
func (o *GenerateOptions) UnmarshalJSON(data []byte) error {
	node, err := jsontree.Parse(string(data))
	if err != nil {
		return puzzle.BadInput.Wrap(err)
	}
	var start jsontree.Node
	for i, key := range node.Keys {
		switch item := &node.Items[i]; {
		case key == "start":
			start, *item = *item, jsontree.Node{}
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
	if err := jsontree.Decode(node, (*plain)(o)); err != nil || start.Kind == jsontree.Null {
		return puzzle.BadInput.Wrap(err)
	}
	if start.Kind != jsontree.String {
		start.Text = jsontree.Text(start)
	}
	parsed, err := Parse(start.Text, ParseOptions{Genre: o.Genre + o.Definition, Draft: true})
	o.Start = parsed.Puzzle
	return err
}

// blank returns the board to start from.
func (o *GenerateOptions) blank() (puzzle.Puzzle, error) {
	asked := puzzle.Puzzle{Genre: o.Genre, Definition: o.Definition, Width: o.Width, Height: o.Height, Options: o.Options, Holes: o.Holes}
	isNamed := o.Genre != "" || o.Definition != ""
	switch {
	case o.Start == nil && !isNamed:
		return asked, puzzle.BadInput.Errorf("genre: say which genre to generate, or give a draft to start from")
	case o.Start == nil:
		return asked, nil
	case o.Width != 0 && o.Width != o.Start.Width || o.Height != 0 && o.Height != o.Start.Height || len(o.Options)+len(o.Holes) > 0:
		return asked, puzzle.BadInput.Errorf("start: a draft gives its own size, holes and options; leave those out")
	}
	if isNamed {
		named, err := genre.Of(&asked)
		own, _ := genre.Of(o.Start)
		if err != nil || own != nil && own.ID != named.ID {
			return asked, cmp.Or[error](err, puzzle.BadInput.Errorf("genre: the draft is of another genre; leave it out"))
		}
	}
	return *o.Start, nil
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
	// Techniques are those that its walkthrough uses.
	Techniques []string `json:"techniques"`
	// Complete is false when time ran out, the techniques are not as asked, or the puzzle is too hard to prove that no clue can go.
	Complete bool `json:"complete"`
}

var symmetries = []string{"none", "rotational", "mirror", "flip", "diagonal", "antidiagonal", "quarter"}

// Generate makes a unique puzzle of any genre, or finishes a draft.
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
	blank, err := options.blank()
	if err != nil {
		return Generated{}, err
	}
	made, err := compose.Generate(compose.Request{
		Blank: blank, AddsNothing: options.Start != nil && !options.AddClues, Marks: options.Marks, Persists: options.Timeout > 0,
		Seed: options.Seed, Level: level, Symmetry: compose.Symmetry(max(0, symmetry)), Kinds: options.Clues, Needs: options.Technique, Forbids: options.Forbid,
	}, Options{Timeout: options.Timeout, OnProgress: options.OnProgress}.meter(ctx))
	if err != nil || made.Puzzle == nil {
		return Generated{Techniques: []string{}}, err
	}
	return Generated{made.Puzzle.Puzzle, made.Solution.Solution(), Difficulty{made.Score, made.Label}, append([]string{}, made.Techniques...), made.Complete}, nil
}

// Techniques lists the names that GenerateOptions take for a puzzle's genre. The puzzle may be half set.
func Techniques(p *puzzle.Puzzle) (_ []string, err error) {
	defer catch(&err)
	b, err := genre.BindDraft(p)
	if err != nil {
		return nil, err
	}
	return explain.Techniques(b.Genre), nil
}

// choose returns the index of a word among the valid ones, or -1 for none.
func choose(setting, word string, valid []string) (int, error) {
	index := spelling.Index(word, valid)
	if index < 0 && word != "" {
		return index, puzzle.BadInput.Errorf("%s", spelling.Unknown(setting, word, valid))
	}
	return index, nil
}
