package iss

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// definition is what the puzzle adds to Sudoku.
type definition struct {
	Extends string            `json:"extends"`
	Without []string          `json:"without,omitempty"`
	Square  bool              `json:"square"`
	Numbers board.Range       `json:"numbers"`
	Kinds   []board.ClueKind  `json:"clues,omitempty"`
	Define  map[string]string `json:"define"`
	Rules   []rule            `json:"rules,omitempty"`

	tables []string
	// conditions has, for each depth of Or, what the clues of a branch b at that depth must meet.
	conditions [mostNesting][]string
}

var (
	anyNumber = &board.ValueType{Type: "number"}
	// valueTypes and bindings go by a constraint's Value.
	valueTypes = map[string]*board.ValueType{"n": anyNumber, "ns": {Type: "list", Of: anyNumber}}
	bindings   = map[string]string{"n": " let n = value(k)", "ns": " let ns = value(k)"}
)

// addFormula adds a clue of a kind of the definition's own. In an Or, its first number is its branch.
func (r *reader) addFormula(name string, it instance) {
	c, table := meanings().Constraints[name], strconv.Itoa(it.table)
	kind := board.ClueKind{
		Kind: strings.ReplaceAll(c.Name, " ", "-") + "-clue", Name: c.Name, Draw: c.Draw,
		At: board.OnCells, Stacks: true, Value: valueTypes[c.Value],
	}
	if it.table > 0 {
		kind.Kind += "-" + table
	}
	clue := puzzle.Clue{At: it.cells}
	switch {
	case r.depth > 0:
		kind.Kind, kind.Draw, kind.Value = kind.Kind+"-in-choice-"+strconv.Itoa(r.depth), "none silent", valueTypes["ns"]
		clue.Value = listOf(append([]int{r.branch}, it.numbers...))
	case c.Value == "ns":
		clue.Value = listOf(it.numbers)
	case c.Value == "n":
		clue.Value = puzzle.Number(it.numbers[0])
	}
	if r.depth == 0 && it.at != nil && it.value.IsZero() {
		// The board's lower edge is the grid's only if there are no further cells.
		if kind.Draw = "cage"; r.facts["grid alone"] {
			kind.At, kind.Edges, kind.Draw, clue.At = board.Outside, []string{"top", "bottom", "left", "right"}, c.Draw, it.at
		}
	}
	clue.Kind = kind.Kind
	if r.Clues = append(r.Clues, clue); slices.ContainsFunc(r.Kinds, func(k board.ClueKind) bool { return k.Kind == kind.Kind }) {
		return
	}
	r.Kinds = append(r.Kinds, kind)
	for heading, formula := range c.Define {
		r.Define[strings.ReplaceAll(heading, "#", table)] = strings.ReplaceAll(formula, "#", table)
	}
	id, holds := strings.ReplaceAll(kind.Kind, "-", "_"), strings.ReplaceAll(c.Holds, "#", table)
	if r.depth > 0 {
		r.Define[id+"_holds(b)"] = "all(" + holds + " for k in clues(" + id + ") if value(k)[0] == b let xs = cells(k) let ns = value(k)[1:] let n = ns[0])"
		r.conditions[r.depth] = append(r.conditions[r.depth], id+"_holds(b)")
		return
	}
	text := c.Text
	if it.label != "" {
		text += fmt.Sprintf(" The setter calls it %.60q.", it.label)
	}
	r.Rules = append(r.Rules, rule{ID: kind.Kind, For: "k in clues(" + id + ") let xs = cells(k)" + bindings[c.Value], Holds: holds, Text: text})
}

func (r *reader) addRules(c constraint) {
	maps.Copy(r.Define, c.Define)
	for _, added := range c.Rules {
		if !slices.Contains(r.Rules, added) {
			r.Rules = append(r.Rules, added)
		}
	}
}

// addTable defines table_# as a list of numbers, in pieces that are short enough for a formula, and returns its #.
func (r *reader) addTable(numbers []int) int {
	whole := jsontree.Text(numbers)
	if at := slices.Index(r.tables, whole); at >= 0 {
		return at + 1
	}
	r.tables = append(r.tables, whole)
	name := "table_" + strconv.Itoa(len(r.tables))
	var pieces []string
	for piece := range slices.Chunk(numbers, 380) {
		pieces = append(pieces, name+"_"+strconv.Itoa(len(pieces)))
		r.Define[pieces[len(pieces)-1]] = jsontree.Text(piece)
	}
	r.Define[name] = strings.Join(pieces, " + ")
	return len(r.tables)
}

// finish makes the puzzle a plain Sudoku if it can be one, and otherwise writes its definition.
func (r *reader) finish() {
	if len(r.Options) == 0 {
		r.Options = nil
	}
	hasRegions := len(r.Regions) > 0
	if r.facts["usual"] && len(r.Kinds)+len(r.Rules) == 0 {
		r.Genre = "sudoku"
		if width, _ := board.BoxSize(r.rows); r.facts["boxes"] && r.regionSize == r.rows && r.Regions[0][width-1].Row == 1 {
			r.Regions = nil
		} else if !hasRegions {
			r.Regions = slices.Collect(slices.Chunk(r.groups[0].cells, r.columns))
		}
		return
	}
	r.Extends, r.Square, r.Holes = "sudoku", r.facts["usual"], r.holes()
	r.Numbers = board.Range{From: board.Fixed(r.lowest), To: board.Fixed(r.highest)}
	if !r.facts["usual"] {
		digit := &board.ValueType{Type: "number", Min: r.Numbers.From, Max: r.Numbers.To}
		r.Kinds = append(r.Kinds, board.ClueKind{Kind: "number", Value: digit},
			board.ClueKind{Kind: "candidates", Stacks: true, Draw: "text small", Value: &board.ValueType{Type: "list", Min: board.Fixed(1), Of: digit}})
	}
	if !hasRegions {
		r.Without, r.Regions = append(r.Without, "boxes"), [][]puzzle.Cell{r.groups[0].cells}
	}
	if !r.facts["grid alone"] || !r.facts["lines"] {
		if r.Without = append(r.Without, "rows", "columns"); r.facts["lines"] {
			r.addRules(meanings().Constraints["Rows and columns"])
		}
	}
	r.defineShared(hasRegions)
	r.Definition = jsontree.Text(r.definition)
}

// defineShared adds the named formulas that the others use.
func (r *reader) defineShared(hasRegions bool) {
	shared := maps.Clone(meanings().Define)
	shared["grid_height"], shared["region_size"] = strconv.Itoa(r.rows), strconv.Itoa(r.regionSize)
	if shared["given_regions"] = "rooms"; !hasRegions {
		shared["given_regions"] = "rooms[:0]"
	}
	for _, g := range r.groups {
		shared[strings.ToLower(g.name)+"_cells"] = fmt.Sprintf("cells_from_row(%d)[:%d]", g.cells[0].Row, len(g.cells))
	}
	for depth, conditions := range r.conditions {
		shared["branch_"+strconv.Itoa(depth)+"(b)"] = cmp.Or(strings.Join(conditions, " and "), "true")
	}
	for size := -1; size != len(r.Define); {
		size = len(r.Define)
		used := jsontree.Text(r.definition)
		for heading, formula := range shared {
			if name, _, _ := strings.Cut(heading, "("); name[0] != '_' && strings.Contains(used, name) && r.Define[heading] == "" {
				r.Define[heading] = formula
			}
		}
	}
}
