package solver

import (
	"slices"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/genres"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// JSON is a part of a genre's definition, as JSON text in the format that the manual describes.
type JSON string

// MarshalJSON writes the text as it is.
func (j JSON) MarshalJSON() ([]byte, error) {
	if j == "" {
		return []byte("null"), nil
	}
	return []byte(j), nil
}

// Genre describes a genre.
type Genre struct {
	// ID is empty for a genre that a puzzle defines in place.
	ID      string      `json:"id"`
	Name    string      `json:"name"`
	Aliases []string    `json:"aliases"`
	Credit  string      `json:"credit,omitempty"`
	Rules   []GenreRule `json:"rules"`
	// Clues is the list of its kinds of clue.
	Clues JSON `json:"clues"`
	// Layout is all of its definition but the names and rules, with what it extends filled in.
	Layout JSON `json:"layout"`
	// Example is a puzzle with one solution. Only Genres and GenreNamed give it.
	Example *puzzle.Puzzle `json:"example,omitempty"`
	// Givens are the marks that the puzzle's clues state outright. Only Describe gives them.
	Givens *puzzle.Marks `json:"givens,omitempty"`
}

// GenreRule is one of a genre's rules.
type GenreRule struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	// Definition is the rule as the genre's definition writes it.
	Definition JSON `json:"definition"`
	// Idle is set by Describe on a rule that the puzzle's options and clues leave out of force.
	Idle bool `json:"idle,omitempty"`
}

// Genres describes the built-in genres, in the order of their ids.
func Genres() ([]Genre, error) {
	var all []Genre
	for _, id := range GenreIDs() {
		described, err := GenreNamed(id)
		if err != nil {
			return nil, err
		}
		all = append(all, described)
	}
	return all, nil
}

// GenreIDs lists the ids of the built-in genres, in order. Unlike Genres, it reads none of them.
func GenreIDs() []string { return slices.Clone(genre.IDs()) }

// GenreNamed describes one built-in genre, given its id or usual name.
func GenreNamed(name string) (Genre, error) {
	defer genres.Browse()()
	g, err := genre.Named(name)
	if err != nil {
		return Genre{}, err
	}
	described := describe(g, g.Rules)
	if text := genre.Example(g.ID); text != "" {
		example, err := Parse(text, ParseOptions{})
		if err != nil {
			return Genre{}, puzzle.Internal.Errorf("the example of %s: %v", g.ID, err)
		}
		described.Example = example.Puzzle
	}
	return described, nil
}

// Describe describes a puzzle's genre, built in or defined in place. The puzzle may be half set.
func Describe(p *puzzle.Puzzle) (_ Genre, err error) {
	defer catch(&err)
	b, err := genre.BindDraft(p)
	if err != nil {
		return Genre{}, err
	}
	return describeBound(b), nil
}

func describeBound(b *genre.Bound) Genre {
	var stated []board.Mark
	b.Give(func(_ *genre.Rule, _ *board.Clue, slot, value int) {
		stated = append(stated, board.Mark{Slot: slot, Values: []int{value}})
	})
	described, givens := describe(b.Genre, b.Rules), b.WriteMarks(stated)
	described.Givens = &givens
	return described
}

func describe(g *genre.Genre, inForce []*genre.Rule) Genre {
	described := Genre{
		ID: g.ID, Name: g.Name, Aliases: append([]string{}, g.Aliases...), Credit: g.Credit, Rules: []GenreRule{},
		Clues: JSON(jsontree.Text(g.Layout.Clues)), Layout: JSON(jsontree.Text(g.Layout)),
	}
	for _, r := range g.Rules {
		described.Rules = append(described.Rules, GenreRule{r.ID, r.Text, JSON(jsontree.Text(r.Source)), !slices.Contains(inForce, r)})
	}
	return described
}

// Rule describes a rule that a genre's definition may use.
type Rule struct {
	Name string `json:"name"`
	// Text is its sentence, in which {name} stands for a parameter.
	Text string `json:"text"`
	// Needs lists which of "numbers", "lines" and "borders" the genre must have.
	Needs      []string    `json:"needs"`
	Parameters []Parameter `json:"parameters"`
}

// Parameter describes one parameter of a Rule.
type Parameter struct {
	Name string `json:"name"`
	Doc  string `json:"doc"`
	// Type is class, clue, amount, word, number, switch or object, perhaps after "list of ".
	Type     string   `json:"type"`
	Required bool     `json:"required"`
	Choices  []string `json:"choices,omitempty"`
	Default  JSON     `json:"default,omitempty"`
}

// Vocabulary describes the rules that definitions are written in, by name.
func Vocabulary() []Rule {
	var all []Rule
	for _, entry := range rule.Vocabulary() {
		described := Rule{entry.Name, entry.Text, append([]string{}, entry.Needs.Keys()...), []Parameter{}}
		for _, p := range entry.Parameters() {
			described.Parameters = append(described.Parameters, Parameter{p.Name, p.Doc, p.Type, p.Required, p.Choices, JSON(p.Default)})
		}
		all = append(all, described)
	}
	return all
}
