package board

import "strings"

// Site is where a kind of clue stands, and so what its "at" holds.
type Site string

// The sites of clues.
const (
	InCell   Site = "cell"    // one cell
	InRoom   Site = "room"    // one cell, standing for its whole region
	OnArea   Site = "area"    // cells that are connected through their sides
	OnCells  Site = "cells"   // any cells, in the order given
	OnPath   Site = "path"    // cells in order, each a king's step from the last
	OnSide   Site = "side"    // two side neighbours, in the order given; one may be outside the board
	OnCorner Site = "corner"  // a grid corner, as the cells above left and below right of it
	OnPoint  Site = "point"   // the centre of a cell, a side or a corner
	Outside  Site = "outside" // one cell just outside the board
	Nowhere  Site = "none"    // the whole puzzle
)

// ClueKind defines one kind of clue.
type ClueKind struct {
	Kind   string     `json:"kind" doc:"The name that clues and rules use."`
	At     Site       `json:"at,omitempty" enum:"cell,room,area,cells,path,side,corner,point,outside,none" doc:"Where it stands. The default is cell."`
	Value  *ValueType `json:"value,omitempty" doc:"What it holds, if anything."`
	Name   string     `json:"name,omitempty" doc:"What hints call it, such as white pearl."`
	Draw   string     `json:"draw,omitempty" doc:"The symbol that it is drawn with."`
	Blocks bool       `json:"blocks,omitempty" doc:"Its cell is no part of the answer: it has no state, and no line enters it."`
	Stacks bool       `json:"stacks,omitempty" doc:"It may share its place with other clues."`
	Edges  []string   `json:"edges,omitempty" enum:"top,bottom,left,right,corners" doc:"Where an outside clue may stand; the default is top and left. A clue on a side or corner may touch the rim only if it lists edges."`
	Count  *Range     `json:"count,omitempty" doc:"How many of them a puzzle must have."`
}

// ValueType defines what a clue holds.
type ValueType struct {
	Type     string      `json:"type" enum:"number,choice,list,tuple,shape" doc:"A number, one of some words, a list of one type, a fixed row of parts, or a shape written as rows of # and . joined by slashes."`
	Min      Amount      `json:"min,omitzero" doc:"The least number, or the shortest list. The default is 0."`
	Max      Amount      `json:"max,omitzero" doc:"The greatest number, or the longest list."`
	Unknown  bool        `json:"unknown,omitempty" doc:"A question mark may stand for it."`
	Optional bool        `json:"optional,omitempty" doc:"It may be left out."`
	Choices  []string    `json:"choices,omitempty" doc:"The words of a choice."`
	Of       *ValueType  `json:"of,omitempty" doc:"The type of a list's items."`
	Parts    []ValueType `json:"parts,omitempty" doc:"The types of a tuple's parts."`
}

// Signature writes the type for rules to match: "none", "number", "list(number)", "tuple(choice number)".
func (t *ValueType) Signature() string {
	switch {
	case t == nil:
		return "none"
	case t.Type == "list":
		return "list(" + t.Of.Signature() + ")"
	case t.Type == "tuple":
		parts := make([]string, len(t.Parts))
		for i := range t.Parts {
			parts[i] = t.Parts[i].Signature()
		}
		return "tuple(" + strings.Join(parts, " ") + ")"
	}
	return t.Type
}
