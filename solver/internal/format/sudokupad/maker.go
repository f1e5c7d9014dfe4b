package sudokupad

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/format/document"
	"github.com/inkling-solver/inkling/solver/internal/format/link"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// makerType is a type of constraint in Sudoku Maker.
type makerType struct {
	// Form says how it is written, and List is the key of its items.
	Form string `json:"form"`
	List string `json:"list"`
	// Kind is our kind of clue or option.
	Kind string `json:"kind"`
	// Lacks names a type that is refused.
	Lacks string `json:"lacks"`
}

func makerTypeOf(constraint jsontree.Node) makerType {
	return vocabulary().Maker[text(constraint.Get("type"))]
}

// IsMakerLink reports whether a text is a link to Sudoku Maker.
func IsMakerLink(text string) bool { return hostHas(text, "sudokumaker.") }

// IsMakerJSON reports whether a text is the JSON of Sudoku Maker.
func IsMakerJSON(text string) bool { return hasRows(text, `"formatVersion":+"puzzle":{`) }

// ReadMakerLink reads a link to Sudoku Maker.
func ReadMakerLink(text string, request document.Request) (document.Document, error) {
	data, found := link.Parameter(text, "puzzle")
	if !found {
		return document.Document{}, errors.New("the Sudoku Maker link holds no puzzle; copy the whole link, which has ?puzzle= in it")
	}
	// The form of lz-string for links has a minus sign for the slash.
	json, err := link.UnpackLZ(strings.ReplaceAll(data, "-", "/"))
	if err != nil {
		return document.Document{}, fmt.Errorf("link to Sudoku Maker: %w", err)
	}
	return ReadMaker(json, request)
}

// ReadMaker reads the JSON of Sudoku Maker.
func ReadMaker(text string, request document.Request) (document.Document, error) {
	return read("puzzle from Sudoku Maker", request, func(r *reader) error {
		root, err := jsontree.Parse(text)
		if errors.Is(err, jsontree.ErrTooLarge) {
			return puzzle.TooLarge.Wrap(err)
		} else if err != nil {
			return err
		}
		return r.readMaker(root.Get("puzzle"))
	})
}

func (r *reader) readMaker(root jsontree.Node) error {
	constraints := slices.DeleteFunc(root.Get("constraints").Items, func(c jsontree.Node) bool { return isSet(c.Get("disabled")) })
	ofForm := func(form string) []jsontree.Node {
		return slices.DeleteFunc(slices.Clone(constraints), func(c jsontree.Node) bool { return makerTypeOf(c).Form != form })
	}
	for _, c := range constraints {
		if t := makerTypeOf(c); t.Form == "" {
			r.refuseMaker(c, cmp.Or(t.Lacks, "constraints of type "+spelling.Quote(text(c.Get("type")))))
		} else if isSet(c.Get("solverIgnored")) && (t.Form == "givens" || t.Form == "regions" || t.Form == "rows and columns") {
			r.refuseMaker(c, t.Form+" that are only drawn")
		}
	}
	if r.setMakerBoard(root, ofForm("regions"), ofForm("rows and columns")); r.err != nil {
		return r.err
	}
	r.askOfMembers("puzzle", root, "maker puzzle")
	r.Puzzle.Title, r.Puzzle.Author, r.sheet = text(root.Get("name")), text(root.Get("author")), root.Get("comment").Text
	r.readMakerCells(root.Get("cells").Items, len(ofForm("givens")) > 0)
	for i, c := range constraints {
		q := puzzle.Unexplained{ID: "ignored-" + strconv.Itoa(i+1), Text: makerName(c) + ", which Sudoku Maker is told to ignore", Choices: []string{"rule"}}
		if r.err == nil && (!isSet(c.Get("solverIgnored")) || strings.HasPrefix(makerTypeOf(c).Form, "drawn") || r.ask(q) == "rule") {
			r.readMakerConstraint(c)
		}
	}
	r.checkMakerNegatives(constraints)
	return nil
}

func makerName(c jsontree.Node) string {
	return "the constraint " + spelling.Quote(cmp.Or(text(c.Get("name")), text(c.Get("definition").Get("name")), makerTypeOf(c).Kind, text(c.Get("type"))))
}

func (r *reader) refuseMaker(c jsontree.Node, what string) { r.refuse("%s: %s", what, makerName(c)) }

func (r *reader) setMakerBoard(root jsontree.Node, regions, lines []jsontree.Node) {
	cells := root.Get("cells").Items
	size := int(math.Sqrt(float64(len(cells))))
	is := func(node jsontree.Node, key string, want, usual int) bool {
		return number(cmp.Or(text(node.Get(key)), strconv.Itoa(usual))) == want
	}
	isCustom, highest := root.Get("type").Text == "custom", size
	if isCustom {
		highest = 9
	}
	isPartial := func(c jsontree.Node) bool {
		areas := c.Get("areas").Items
		return len(areas) > 1 || len(areas) == 1 && (!is(areas[0], "width", size, 0) || !is(areas[0], "height", size, 0))
	}
	switch {
	case size == 0:
		r.fail(errors.New(`it has no "cells"`))
	case size > maxSide:
		r.fail(puzzle.TooLarge.Errorf("the grid has %d cells; the limit is %d a side", len(cells), maxSide))
	case size*size != len(cells) || !is(root, "width", size, size) || !is(root, "height", size, size):
		r.refuse("Sudoku on a grid that is not square")
	case !is(root, "minDigit", 1, 1) || !is(root, "maxDigit", size, highest):
		r.refuse("Sudoku with other digits than 1 to %d on a grid of this size", size)
	case slices.ContainsFunc(lines, isPartial):
		r.refuse("Sudoku whose rows and columns cover only a part of the grid")
	case isCustom && len(lines) == 0:
		r.refuse("Sudoku in which digits may repeat in a row or column")
	case len(regions) > 1:
		r.refuseMaker(regions[1], "regions that overlap")
	case len(regions) == 1 && len(regions[0].Get("regions").Items) != len(cells):
		r.fail(errors.New("its regions do not label each cell"))
	}
	if r.err != nil {
		return
	}
	labels := slices.Repeat([]int{board.None}, len(cells))
	for _, c := range regions {
		for i, label := range c.Get("regions").Items {
			labels[i] = min(number(text(label)), maxSide*maxSide-1)
		}
	}
	if r.fail(r.setBoard(slices.Collect(slices.Chunk(labels, size)))); r.err == nil && r.grid.Width != size {
		r.refuse("Sudoku whose regions cover only a part of the grid")
	}
}

// readMakerCells takes a grid that is full for the setter's solution, and other digits for marks.
func (r *reader) readMakerCells(cells []jsontree.Node, hasGivens bool) {
	var digits []jsontree.Node
	for i, cell := range cells {
		at, value := r.grid.Name(i), text(cell.Get("value"))
		switch {
		case isSet(cell.Get("given")) && !hasGivens:
			r.refuse("givens that are switched off, such as the one at %v", at)
		case isSet(cell.Get("given")):
			r.readGiven(at, value)
		case r.digit(value) != board.None:
			r.Marks.Cells = append(r.Marks.Cells, puzzle.Mark{Place: puzzle.At(at), Value: puzzle.Number(r.digit(value))})
		}
		if value != "" {
			digits = append(digits, cell.Get("value"))
		}
	}
	if len(digits) == len(cells) && len(r.Marks.Cells) > 0 {
		r.Marks.Cells = nil
		r.readSolution(jsontree.Node{Items: digits})
	}
}

// checkMakerNegatives refuses a dot that lifts our negative constraint, and would not lift Sudoku Maker's.
func (r *reader) checkMakerNegatives(constraints []jsontree.Node) {
	for i, negative := range constraints {
		t := makerTypeOf(negative)
		if t.Kind != "non-consecutive" && !isSet(negative.Get("negative")) {
			continue
		}
		for j, c := range constraints {
			other := makerTypeOf(c)
			overrides := t.Form == "side" && other.Kind != t.Kind && (isSet(c.Get("overrideNegativeRatios")) || isSet(c.Get("overrideNegativeDifferences")))
			if i != j && other.Form == "side" && isSet(c.Get("clues")) && (other.Kind == "x") == (t.Kind == "x") && !overrides {
				r.refuseMaker(c, "clues that a negative constraint still applies to")
			}
		}
	}
}
