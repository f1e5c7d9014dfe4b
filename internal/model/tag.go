package model

import (
	"slices"

	"github.com/inkling-solver/inkling/internal/board"
)

// Tag is one instance of a rule: the smallest piece of it that a player would use in one step.
type Tag struct {
	// Lit switches the instance on.
	Lit  Lit
	Rule int // an index of the rules given to Build
	// Clues are the clues without which the instance would not hold.
	Clues []int
	// Slots are where to look.
	Slots []int
	// Text states the instance as a sentence with no capital or full stop; "" stands for the rule's own.
	// It may hold the rule's parameters, such as {of}, and these:
	//
	//	{clue}    the first clue, as "the 3 at r2c2"     {value}  its value
	//	{other}   the second clue                        {n}      Number
	//	{at}      the first slot                         {places} all of the slots
	//	{unit}    the row, column or room that the slots make up
	Text   string
	Number int
	// Pattern is the name that players know this step by, if any.
	Pattern string
}

// Why begins a new instance of the rule, to which all that is posted next belongs. It is free unless Tagged.
func (m *Model) Why(text string, slots ...int) *Model {
	if m.Tagged {
		m.newTag(text, slots)
	}
	return m
}

func (m *Model) newTag(text string, slots []int) {
	m.gate = m.New()
	m.Tags = append(m.Tags, Tag{Lit: m.gate, Rule: m.rule, Slots: slices.Clone(slots), Text: text})
}

// WhyClue is Why for an instance that rests on a clue. With no slots, it looks at the clue's cells.
func (m *Model) WhyClue(clue *board.Clue, text string, slots ...int) *Model {
	if !m.Tagged {
		return m
	}
	if len(slots) == 0 {
		slots = clue.Cells
	}
	return m.Why(text, slots...).Also(clue)
}

// Also adds a clue to the present instance.
func (m *Model) Also(clue *board.Clue) *Model {
	if m.Tagged {
		tag := &m.Tags[len(m.Tags)-1]
		tag.Clues = append(tag.Clues, clue.Index)
	}
	return m
}

// With gives the present instance its {n}.
func (m *Model) With(number int) *Model {
	if m.Tagged {
		m.Tags[len(m.Tags)-1].Number = number
	}
	return m
}

// Named gives the present instance the name that players know it by, such as "hidden single".
func (m *Model) Named(pattern string) *Model {
	if m.Tagged {
		m.Tags[len(m.Tags)-1].Pattern = pattern
	}
	return m
}
