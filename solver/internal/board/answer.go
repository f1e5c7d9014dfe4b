package board

import "slices"

// Answer is a value for every slot of a board: an index of States for a cell, and how many are drawn
// for a line or border. A cell that is blocked or has no state holds None.
type Answer struct {
	*Board
	Values []int
	// Unknowns are values for the numbers that the rules use and the answer does not show. They tell no answers apart.
	Unknowns map[UnknownKey]int
}

// NewAnswer returns an answer in which every slot is None.
func (b *Board) NewAnswer() *Answer {
	return &Answer{Board: b, Values: slices.Repeat([]int{None}, b.SlotCount)}
}

// Drawn reports whether a line or border is drawn. A slot that is None is not.
func (a *Answer) Drawn(slot int) bool { return slot != None && a.Values[slot] > 0 }

// CountDrawn counts the drawn ones among lines or borders.
func (a *Answer) CountDrawn(slots []int) int {
	count := 0
	for _, slot := range slots {
		if a.Drawn(slot) {
			count++
		}
	}
	return count
}

// Number returns the number in a cell, or None.
func (a *Answer) Number(cell int) int { return a.NumberOfState(a.Values[cell]) }

// Set says for each cell whether it belongs.
type Set []bool

// Has reports whether a cell belongs. None does not.
func (s Set) Has(cell int) bool { return cell != None && s[cell] }

// Count counts the cells that belong among these.
func (s Set) Count(cells []int) int {
	count := 0
	for _, cell := range cells {
		if s.Has(cell) {
			count++
		}
	}
	return count
}

// In returns the cells of a class.
func (a *Answer) In(class Class) Set {
	a.Spend(a.Size)
	class, negated := class.Negated()
	layer, states := a.StatesIn(class)
	in, defined := make(Set, a.Size), a.Layout.Defined[string(class)]
	if defined != nil {
		in = defined.Members(a)
	}
	isAny, isOnLine := class == AnyCell, class == OnLine
	for cell, value := range a.Values[layer.Base:][:a.Size] {
		member := in[cell] || defined == nil && (isAny || value != None && states[value])
		if isOnLine {
			member = a.CountDrawn(a.Lines.Meeting[cell]) > 0
		}
		in[cell] = member != negated && !a.Blocked(cell)
	}
	return in
}

// Groups returns the connected groups of the cells of a class.
func (a *Answer) Groups(class Class) [][]int { return a.Components(a.In(class).Has, nil) }

// Pieces returns the parts that the drawn borders cut the unblocked cells into.
func (a *Answer) Pieces() [][]int {
	return a.Components(a.In(AnyCell).Has, func(from, to int) bool {
		d, _ := a.Toward(from, to)
		return !a.Drawn(a.Border(from, d))
	})
}

// Difference lists the slots in which two answers differ.
func (a *Answer) Difference(other *Answer) []int {
	var slots []int
	for slot, value := range a.Values {
		if value != other.Values[slot] {
			slots = append(slots, slot)
		}
	}
	return slots
}

// Equal reports whether two answers to one board are the same.
func (a *Answer) Equal(other *Answer) bool { return slices.Equal(a.Values, other.Values) }

// Adopt returns an answer to another board as an answer to this one, or nil if their slots or states differ.
// A cell that is no longer blocked becomes blank.
func (b *Board) Adopt(old *Answer) *Answer {
	if old.Layout != b.Layout || old.Width != b.Width || old.Height != b.Height ||
		!slices.EqualFunc(old.Layers, b.Layers, func(x, y *Layer) bool { return x.Least == y.Least && x.Most == y.Most }) {
		return nil
	}
	a := &Answer{Board: b, Values: slices.Clone(old.Values)}
	for _, layer := range b.Layers {
		for slot := layer.Base; slot < layer.Base+b.Size; slot++ {
			if b.Choices(slot) == 0 {
				a.Values[slot] = None
			} else if a.Values[slot] == None {
				a.Values[slot] = max(0, layer.blank)
			}
		}
	}
	return a
}

// UnknownKey names one hidden number: the index of its kind, and then its arguments.
type UnknownKey [4]int
