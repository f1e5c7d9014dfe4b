package model

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/slab"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// Tag is one instance of a rule: the smallest piece of it that a player would use in one step.
type Tag struct {
	// Lit switches the instance on.
	Lit    Lit
	Weight Weight
	Rule   int // an index of the rules given to Build
	// Clues are the clues without which the instance would not hold.
	Clues []int
	// Found are further clues, of which it has asked only whether they are there.
	Found []int
	// Slots are where to look.
	Slots []int
	// Of its Words, Text states the instance as a sentence with no capital or full stop; "" stands for the rule's own.
	// It may hold the rule's parameters, such as {of}, and these:
	//
	//	{clue}    the first clue, as "the 3 at r2c2"     {value}  its value
	//	{other}   the second clue                        {n}      Number, as a cell shows it
	//	{clues}   all the clues that the step rests on   {count}  Number in words; "cell(s)" agrees with it
	//	{at}      the first slot                         {places} all of the slots
	//	{unit}    the row, column or room that the slots make up
	//	{corner}  the corner where the slots meet        {kind}   what the rule's kind of clue is called
	//	{now}     what Now gives
	//	{drawn} and {undrawn}, the genre's words for a line or border
	//
	// About is a placeholder such as "{clue}" or "{unit}".
	//
	// Sets, Clears and Breaks say, in place of Text, why the instance now acts: to put a cell in the rule's
	// class or draw a line, to do the opposite, or to fail. Each is a clause about the board as it stands.
	// It may begin with a pattern's name and a colon, and hold all that Text may, and these:
	//
	//	{held}    the places that it acts on the strength of, and that are set
	//	{new}     the places that it decides
	//	<a|b|c>   a if all those that it acts on the strength of are set, b if some are, and c (or else b) if none
	*wording.Words
	// Now, if not nil, gives the words for {now}, which depend on which literals hold so far.
	Now    func(holds func(Lit) bool) string
	Number int
	// Pattern is the name that players know this step by, if any.
	Pattern string
}

// HiddenSingle names the instance that gives a number a place in a house. Other patterns are made of it.
const HiddenSingle = "hidden single"

// Weight is how much of a player's attention an instance takes.
type Weight uint8

// The weights.
const (
	Spoken Weight = iota
	// Tacit instances go without saying beside another, as "a row holds only one 5" does in a hidden single.
	Tacit
	// Binding ones are tacit, and make their slots one thing to a player, as the lengths of one bridge are.
	Binding
)

// Why begins a new instance of the rule, to which all that is posted next belongs. It is free unless Tagged.
// Its words are the templates of a key in package wording, or with "" the rule's own sentence.
func (m *Model) Why(key string, slots ...int) *Model {
	if m.Tagged {
		m.newTag(key, slots)
	}
	return m
}

// noWords leave an instance to its rule's sentence.
var noWords wording.Words

func (m *Model) newTag(key string, slots []int) {
	m.gate = m.New()
	if len(m.Tags) == cap(m.Tags) {
		m.Tags = append(make([]Tag, 0, 2*max(len(m.Tags), m.SlotCount)+1), m.Tags...)
	}
	m.Tags = append(m.Tags, Tag{Lit: m.gate, Rule: m.rule, Slots: m.keptSlots(slots), Words: &noWords})
	m.Saying(key)
}

// keptSlots copies the slots that exist, unless the last instance has the same.
func (m *Model) keptSlots(slots []int) []int {
	if len(slots) == 0 {
		return nil
	}
	if last := len(m.Tags) - 1; last >= 0 && slices.Equal(m.Tags[last].Slots, slots) {
		return m.Tags[last].Slots
	}
	return slices.Clip(slices.DeleteFunc(slab.Carve(&m.keptInts, slots...), func(slot int) bool { return slot == board.None }))
}

// WhyClue is Why for an instance that rests on a clue. With no slots, it looks at the clue's cells.
func (m *Model) WhyClue(clue *board.Clue, key string, slots ...int) *Model {
	if !m.Tagged {
		return m
	}
	if len(slots) == 0 {
		slots = clue.Cells
	}
	return m.Why(key, slots...).Also(clue)
}

// Also adds a clue to the present instance.
//
//go:noinline
func (m *Model) Also(clue *board.Clue) *Model {
	if m.Tagged {
		tag := &m.Tags[len(m.Tags)-1]
		if tag.Clues == nil {
			tag.Clues = slab.Carve(&m.keptInts, clue.Index)
		} else {
			tag.Clues = append(tag.Clues, clue.Index)
		}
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

// Saying gives the present instance the words of a key, with values for its parameters.
//
//go:noinline
func (m *Model) Saying(key string, values ...string) *Model {
	if m.Tagged && key != "" {
		m.Tags[len(m.Tags)-1].Words = wording.Instance(key, values)
	}
	return m
}

// Weighs gives the present instance its weight.
func (m *Model) Weighs(weight Weight) *Model {
	if m.Tagged {
		m.Tags[len(m.Tags)-1].Weight = weight
	}
	return m
}

// Counts words the present instance as one in which something has an exact count of some things.
func (m *Model) Counts(subject string, count int, things string) *Model {
	if count == 0 {
		return m.With(count).Saying("count.none", subject, things)
	}
	return m.With(count).Saying("count.exactly", subject, things)
}
