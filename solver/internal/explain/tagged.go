package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
)

// tagged is a tagged model, with the way back from its literals to slots and tags.
type tagged struct {
	*model.Model
	x       *Explainer
	meaning []meaning // by literal
	// local and wide switch on the instances that look at a few slots and clues, and all the others.
	local, wide []model.Lit
	// tacit switches on the local instances that go without saying.
	tacit []model.Lit
	// scanning switches on those, and each number's need of a place in each room. It is nil if there are no such needs.
	scanning []model.Lit
	binding  []int
	onLine   model.Cells
	// slotLits is above every literal about a slot.
	slotLits int
	// isSight tells, by tag, the instances by which a number strikes out candidates beyond its houses, as with a knight's move.
	// See unsaid, which sets it and seen.
	isSight []bool
	seen    []model.Lit
	// ledger is nil until a technique needs it.
	*ledger
	// lemmas are the what-ifs about quantities that the present hint may use.
	lemmas    []*argument
	sightings *sightings

	visit  []int32 // by variable: the last walk that met it
	walk   int32
	queue  []model.Lit
	causes []model.Lit
	// traced is the last argument that follow made.
	traced argument
	isSafe []bool // by literal, for whatIf
	loose  looseChoices
}

// meaning says that a literal switches on a tag, gives a slot or a quantity a value, or only rules a value out.
type meaning struct {
	tag, slot, value int32
	rulesOut         bool
	quantity         *model.Quantity
}

func (x *Explainer) tagged(kept **tagged) (*tagged, error) {
	if *kept != nil {
		return *kept, nil
	}
	m, err := x.Model(model.Options{Tagged: true, Poll: func() bool { return x.meter.Poll() }})
	if err != nil {
		return nil, err
	}
	t := &tagged{Model: m, x: x}
	// The classes that wording asks about are defined now, while variables can still be added.
	if x.Layout.Lines != "" && len(x.States)+len(x.Layout.Layers) > 0 {
		t.onLine = m.In(board.OnLine)
	}
	for _, r := range x.Rules {
		if class, _ := r.Of.Negated(); x.Layout.Defined[string(class)] != nil {
			m.In(r.Of)
		}
	}
	t.visit = make([]int32, m.Engine.Vars())
	t.meaning = slices.Repeat([]meaning{{tag: board.None, slot: board.None}}, 2*m.Engine.Vars())
	t.readSlots()
	t.readQuantities()
	t.sortTags()
	m.Engine.Settle()
	*kept = t
	return t, nil
}

func (t *tagged) readSlots() {
	t.slotLits = int(max(model.True, model.False)) + 1
	for slot := range t.SlotCount {
		values := t.Values(slot)
		if t.Closed(slot) {
			continue
		}
		for value, lit := range values {
			t.slotLits = max(t.slotLits, int(lit|1)+1)
			if t.meaning[lit] = (meaning{board.None, int32(slot), int32(value), false, nil}); len(values) > 2 {
				t.meaning[lit.Not()] = meaning{board.None, int32(slot), int32(value), true, nil}
			}
		}
	}
}

func (t *tagged) sortTags() {
	t.local = make([]model.Lit, 0, len(t.Tags))
	for i := range t.Tags {
		tag := &t.Tags[i]
		if tag.Weight == model.Binding {
			t.binding = append(t.binding, i)
		}
		if t.meaning[tag.Lit].tag = int32(i); len(tag.Slots) == 0 || len(tag.Clues) > mostClues {
			t.wide = append(t.wide, tag.Lit)
			continue
		}
		if t.local = append(t.local, tag.Lit); tag.Weight != model.Spoken {
			t.tacit = append(t.tacit, tag.Lit)
		} else if tag.Pattern == model.HiddenSingle && t.shapeOf(tag.Slots) == roomShape {
			t.scanning = append(t.scanning, tag.Lit)
		}
	}
	if t.scanning != nil {
		t.scanning = append(t.scanning, t.tacit...)
	}
}

func (t *tagged) isWide(tag int) bool { return len(t.Tags[tag].Slots) == 0 }

func (t *tagged) isTacit(tag int) bool { return t.Tags[tag].Weight != model.Spoken }

// decides reports whether a literal gives a slot its value.
func (t *tagged) decides(lit model.Lit) bool {
	return t.meaning[lit].slot != board.None && !t.meaning[lit].rulesOut
}

func (t *tagged) appendMark(lits []model.Lit, known knowledge, slot int) []model.Lit {
	if value := known.value(slot); value != board.None {
		return append(lits, t.Is(slot, value))
	}
	if known[slot] == nil {
		return lits
	}
	// To ask of each value whether it is allowed would take the square of their number.
	start := len(lits)
	for _, lit := range t.Values(slot) {
		lits = append(lits, lit.Not())
	}
	for _, value := range known[slot] {
		lits[start+value] = model.True
	}
	return lits[:start+len(slices.DeleteFunc(lits[start:], func(lit model.Lit) bool { return lit == model.True }))]
}

// premises returns the literals of some marks and tags.
func (t *tagged) premises(known knowledge, slots, tags []int) []model.Lit {
	lits := make([]model.Lit, 0, len(slots)+len(tags))
	for _, slot := range slots {
		lits = t.appendMark(lits, known, slot)
	}
	for _, tag := range tags {
		lits = append(lits, t.Tags[tag].Lit)
	}
	return lits
}
