package iss

import (
	_ "embed"
	"sync"

	"github.com/inkling-solver/inkling/internal/jsontree"
)

//go:embed constraints.json
var constraintsFile string

// constraint is what a name in the notation means. In its formulas, # stands for a number that tells one table from another.
type constraint struct {
	// Arguments names the way in which they are written; see readArguments.
	Arguments string `json:"arguments"`
	// Needs are the facts about the board without which it is refused.
	Needs []string `json:"needs"`
	// Sudoku lists the clues and options that may say it. The first that fits is used.
	Sudoku []equivalent `json:"sudoku"`
	// As names the constraint whose formulas it shares.
	As string `json:"as"`
	// Controls is how many digits come before the region labels, in a constraint that does not depend on their order.
	Controls *int `json:"controls"`
	// Once says that it has no meaning if a cell is listed twice.
	Once bool `json:"once"`

	// Holds is a formula over the cells xs and the number n or the numbers ns, as Value says.
	Holds string `json:"holds"`
	Value string `json:"value"`
	Name  string `json:"name"`
	Draw  string `json:"draw"`
	Text  string `json:"text"`
	// Rules are those of a constraint on the whole board.
	Rules  []rule            `json:"rules"`
	Define map[string]string `json:"define"`
}

// equivalent is a kind of clue or some options of Sudoku.
type equivalent struct {
	Kind    string   `json:"kind"`
	Options []string `json:"options"`
	Needs   []string `json:"needs"`
	// Implies is the constraint's number, where the kind goes without one.
	Implies *int `json:"implies"`
	// Repeats says that it means the same when a cell is listed twice.
	Repeats bool `json:"repeats"`
}

type rule struct {
	ID    string `json:"id"`
	For   string `json:"for,omitempty"`
	Holds string `json:"holds"`
	Text  string `json:"text"`
}

type mapping struct {
	// Facts words each fact about a board, for a refusal.
	Facts       map[string]string     `json:"facts"`
	Define      map[string]string     `json:"define"`
	Constraints map[string]constraint `json:"constraints"`
}

var meanings = sync.OnceValue(func() *mapping {
	var m mapping
	root, err := jsontree.Parse(constraintsFile)
	if err == nil {
		err = jsontree.Decode(root, &m)
	}
	if err != nil {
		panic(err)
	}
	return &m
})
