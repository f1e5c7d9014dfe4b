package board

import (
	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Advice steers the generator toward pleasant puzzles. All of it may be left out, and none of it changes the rules.
type Advice struct {
	Size       int             `json:"size,omitempty" doc:"The width and height of a board when none is asked for. The default is 7."`
	Difficulty string          `json:"difficulty,omitempty" enum:"easy,medium,hard,expert" doc:"The hardest that a puzzle may be when no difficulty is asked for. The default is medium for a genre with formulas of its own, and otherwise expert."`
	Clues      []Kind          `json:"clues,omitempty" doc:"The kinds of clue to use. The default is all."`
	Scatter    []Scatter       `json:"scatter,omitempty" doc:"Clues that are placed at random before there is an answer, such as walls."`
	Without    []string        `json:"without,omitempty" doc:"The ids of rules to ignore while an answer is drawn. Clues are then added until they hold."`
	With       []jsontree.Node `json:"with,omitempty" doc:"Rules to add while an answer is drawn, such as a bound on the size of pieces."`
	Derive     []Derivation    `json:"derive,omitempty" doc:"Clues to work out from the answer once it is drawn, in order."`
	Keep       []jsontree.Node `json:"keep,omitempty" doc:"Rules about the clues alone, for a puzzle's looks, such as gates from wall to wall. No clue is added or stripped that would break one."`
	Multiple   int             `json:"multiple,omitempty" doc:"The open cells must be a multiple of this. Clues that block cells make up the difference."`
	Thin       int             `json:"thin,omitempty" doc:"Merge the clues of a unique puzzle, changing its answer, until there are this many to 100 cells."`
	Wish       []Wish          `json:"wish,omitempty" doc:"How much of an answer should be in a class of cells, as far as the rules allow."`
	Drawn      int             `json:"drawn,omitempty" doc:"The percentage of lines and borders to draw, as far as the rules allow. The default is 50."`
	Extremes   bool            `json:"extremes,omitempty" doc:"Wish for the least and greatest numbers, in patches, since their sums can be made in few ways."`
	Fill       []Kind          `json:"fill,omitempty" doc:"The kinds of clue that start in every place, and stay there in an easy puzzle."`
	Numbers    *Range          `json:"numbers,omitempty" doc:"The numbers to use in clues, where their type allows more."`
	Rooms      RoomAdvice      `json:"rooms,omitzero" doc:"How to divide the board."`
	Bank       BankAdvice      `json:"bank,omitzero" doc:"How to draw the list of a clue that has no place."`
}

// Scatter asks for clues of one kind in some of their places.
type Scatter struct {
	Clue    Kind   `json:"clue" doc:"The kind of clue."`
	Percent int    `json:"percent" doc:"The percentage of its places that get one, or of the cells that lines of this kind cover."`
	Keep    string `json:"keep,omitempty" enum:"apart,runs" doc:"Keep two of them from sharing a side, or keep every run of other cells at least two long."`
}

// Derivation says in formulas how to work out clues of one kind from an answer.
type Derivation struct {
	Clue  Kind   `json:"clue" doc:"The kind of clue."`
	For   string `json:"for,omitempty" doc:"Each binding gives one clue."`
	At    string `json:"at,omitempty" doc:"Its place, or a list of places to choose from. The default is the place that is bound."`
	Value string `json:"value,omitempty" doc:"Its value, or a list of numbers or words to choose from. The default is any that fits."`
}

// Wish asks for some of the cells to be in a class.
type Wish struct {
	Of      Class `json:"of" doc:"The class."`
	Percent int   `json:"percent" doc:"The percentage of cells."`
}

// RoomAdvice says what rooms should be like.
type RoomAdvice struct {
	Rectangles bool   `json:"rectangles,omitempty" doc:"Every room is a rectangle."`
	Min        Amount `json:"min,omitzero" doc:"The fewest cells in a room. The default is 2."`
	Max        Amount `json:"max,omitzero" doc:"The most cells in a room. The default is 12."`
	Mean       int    `json:"mean,omitempty" doc:"The usual number of cells in a room. The default is 5."`
	Count      Amount `json:"count,omitzero" doc:"The exact number of rooms, which overrides their sizes."`
}

// BankAdvice says how to draw a list of pieces.
type BankAdvice struct {
	Items   []puzzle.Value `json:"items,omitempty" doc:"Sizes, which are drawn at random, or shapes, which are taken in order."`
	Percent int            `json:"percent,omitempty" doc:"The percentage of the board that the pieces cover. The default is 35."`
}
