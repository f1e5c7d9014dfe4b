package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// One argument is one step. Its siblings are the other instances of its rule, in the same words,
// that do the same to other places on the strength of the same marks and clues: a star empties all its neighbours.

// siblings returns the arguments for those places. It ends with the engine at level 0.
func (t *tagged) siblings(a *argument, known knowledge) (found []*argument) {
	if a.whatIf || len(a.tags) != 1 || len(a.lemmas) > 0 || !t.decides(a.conclusion) {
		return nil
	}
	// Places that are filled with no mark to go on are each a find of their own.
	if len(a.slots) == 0 && t.fills(a.conclusion) {
		return nil
	}
	e, own, meant := t.Engine, &t.Tags[a.tags[0]], t.meaning[a.conclusion]
	var alike []int
	for i := range t.Tags {
		if tag := &t.Tags[i]; tag.Rule == own.Rule && tag.Text == own.Text && tag.Number == own.Number && slices.Equal(tag.Clues, own.Clues) {
			alike = append(alike, i)
		}
	}
	if len(alike) == 1 {
		return nil
	}
	t.replay(a, known)
	defer e.Backtrack(0)
	before := len(e.Trail())
	mustHold(e.Glance(t.premises(known, nil, alike)...))
	for _, lit := range e.Trail()[before:] {
		other := t.meaning[lit]
		if !t.decides(lit) || known.value(int(other.slot)) != board.None || other.value != meant.value || !t.AreAlike(int(other.slot), int(meant.slot)) {
			continue
		}
		if sibling := t.trace([]model.Lit{lit}, known, limit{cost: smallCost, noDecision: true}); sibling != nil && len(sibling.tags) == 1 && len(sibling.slots) == len(a.slots) {
			sibling.conclusion, found = lit, append(found, sibling)
		}
	}
	return found
}

// wordWithSiblings tells an argument and its siblings. Where a rule's own sentence stands for them all, they are one argument.
func (t *tagged) wordWithSiblings(a *argument, known knowledge) Hint {
	siblings := t.siblings(a, known)
	if len(siblings) == 0 {
		return t.word(a, known)
	}
	if own := &t.Tags[a.tags[0]]; own.Text+own.About+own.Sets+own.Clears == "" {
		for _, sibling := range siblings {
			a.tags = include(a.tags, sibling.tags[0])
		}
		hint := t.word(a, known)
		hint.Level = AtAGlance
		return hint
	}
	hint := t.word(a, known)
	var more []model.Lit
	for _, sibling := range siblings {
		if slot := int(t.meaning[sibling.conclusion].slot); !slices.ContainsFunc(hint.Marks, func(mark board.Mark) bool { return mark.Slot == slot }) {
			more = append(more, sibling.conclusion)
		}
	}
	if more != nil {
		hint.Marks = append(hint.Marks, t.marksSaid(more)...)
		hint.Text = wording.Say("likewise", hint.Text, t.voice(a.clues).says(more...))
	}
	return hint
}
