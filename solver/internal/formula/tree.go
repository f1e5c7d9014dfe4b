package formula

import "github.com/inkling-solver/inkling/solver/internal/board"

// Every value is an int: a truth is 0 or 1, a place or a clue is its index, a word is its position in the Scope's
// words, and a list is a handle that an Evaluator gives out. These two are values of every sort but truth and list.
const (
	// None is what is not there: the digit of an empty cell, or a step off the board.
	None = -MaxNumber - 1
	// Hidden is a clue's question mark. It could be anything, so every comparison with it holds.
	Hidden = None - 1
)

// Sort is what a value is.
type Sort uint8

// The sorts.
const (
	Nothing Sort = iota // of none, and of the items of []
	Truth
	Number
	Word
	Cell
	Side
	Corner
	Clue
	List
	Test // the name of a function or class, as an argument
	Kind // the names of some kinds of clue, as an argument
)

var sortNames = [...]string{"none", "truth", "number", "word", "cell", "side", "corner", "clue", "list", "function", "kind of clue"}

// Type is a Sort, with what is known of a list's items or of a clue's kind.
type Type struct {
	Sort  Sort
	Item  *Type
	Kinds []board.Kind
}

var (
	nothingType = &Type{Sort: Nothing}
	truthType   = &Type{Sort: Truth}
	numberType  = &Type{Sort: Number}
	wordType    = &Type{Sort: Word}
	cellType    = &Type{Sort: Cell}
	sideType    = &Type{Sort: Side}
	cornerType  = &Type{Sort: Corner}
	clueType    = &Type{Sort: Clue}
	testType    = &Type{Sort: Test}
	cellsType   = listOf(cellType)
	sidesType   = listOf(sideType)
)

func listOf(item *Type) *Type { return &Type{Sort: List, Item: item} }

func (t *Type) String() string {
	switch t.Sort {
	case Nothing:
		return "none"
	case List:
		return "a list of " + sortNames[t.Item.Sort] + "s"
	default:
		return "a " + sortNames[t.Sort]
	}
}

// key tells types apart.
func (t *Type) key() string {
	key := sortNames[t.Sort]
	for _, kind := range t.Kinds {
		key += " " + string(kind)
	}
	if t.Sort == List {
		key += "(" + t.Item.key() + ")"
	}
	return key
}

// Missing is the value that stands for none in a type. A list's is the handle of the empty list.
func (t *Type) Missing() int {
	if t.Sort == Truth || t.Sort == List {
		return 0
	}
	return None
}

// Op is what a Node does.
type Op uint8

// The operations. Those from Collect to Fold run Args[0] for each binding of Clauses.
const (
	Constant Op = iota // N
	Variable           // the frame's slot N
	Apply              // Builtin, which does not read the answer
	Call               // Function
	Cached             // Args[0], which has no free variable, kept as cache N
	Not
	And
	Or
	If
	Compare // N is a set of Less, Equal and Greater
	Add
	Subtract
	Multiply
	Items // [a, b]
	Range
	Index
	In

	Collect
	Count
	Any
	All
	Sum
	AllDifferent
	Fold // Args[0] is the next state, from the one in slot N; Args[1] is the first state

	Connected // of cells or of sides
	Group     // the cells that Args[0], some cells, can reach through Args[1], some cells or sides
	Distance  // likewise, the steps to the cell Args[2]
	Thread    // a side, and a list of sides
	Reachable // a list, and a list of lists that each join their items
	SameShape // two lists of cells, under one of the board's Symmetries, for which N has a bit each; see also Within

	InClass
	NumberIn // layer N
	StateIn  // layer N
	Lines    // how many cross a side
	Border
	Unknown // the Scope's unknown N, at Args
)

// The outcomes of a comparison.
const (
	Less = 1 << iota
	Equal
	Greater
)

// Node is a checked formula. It does not change once its genre has been read.
type Node struct {
	Op   Op
	Type *Type
	// Varies says that it depends on the answer, and Guesses that it depends on an unknown too.
	Varies, Guesses bool
	N               int
	Args            []*Node
	Clauses         []Clause
	Builtin         *Builtin
	Function        *Function
	Class           board.Class
	Kinds           []board.Kind

	// name and hygienic say which function a Test stands for, where it is no class, and isNegated that it stands for its contrary.
	name                string
	hygienic, isNegated bool
	// isInPlace marks a Cached comprehension that has one use, so that a function may run through its clauses instead.
	isInPlace bool
	// loops says that working it out runs through a list.
	loops bool
}

// ClauseForm is a sort of Clause.
type ClauseForm uint8

// The forms of clause.
const (
	ForClause ClauseForm = iota
	IfClause
	LetClause
)

// Clause is one step of a comprehension, or of a rule's "for".
type Clause struct {
	Form     ClauseForm
	Variable *Node
	Of       *Node
	// Unpacked name the parts of a ForClause's item. While, if not nil, ends its loop at the first item that fails.
	Unpacked []Clause
	While    *Node
}

// Function is a definition, checked for some types of argument. Those that were constants are written into it.
type Function struct {
	Parameters []*Node
	Body       *Node
	isDear     bool
}

func constant(t *Type, n int) *Node { return &Node{Op: Constant, Type: t, N: n} }

func truthOf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// IsConstant reports whether a node is this constant.
func (n *Node) IsConstant(value int) bool { return n.Op == Constant && n.N == value }

// Bare returns what a node stands for, without its cache.
func (n *Node) Bare() *Node {
	if n.Op == Cached {
		return n.Args[0]
	}
	return n
}
