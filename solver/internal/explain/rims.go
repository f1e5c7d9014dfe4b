package explain

import (
	"slices"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// When some cells must stay connected, a player watches what would cut them: the others, joined at their corners.

// cutOf returns the cells outside a class that an inference of its connection rests on, and whether it is one.
func (v *voice) cutOf(in inference) (cut []int, isConnection bool) {
	if in.main == board.None || v.Tags[in.main].Key != "connected" || in.hidden != nil || in.isHidden {
		return nil, false
	}
	for _, lit := range in.grounds {
		if slot := int(v.meaning[lit].slot); !v.sets(in.main, lit) {
			cut = append(cut, slot)
		}
	}
	return cut, !slices.ContainsFunc(cut, func(slot int) bool { return slot >= v.Size })
}

// diagonalChain tells an inference as a chain that would cut a class in two, if one new cell would complete it.
// With no new cell, the chain is complete. It returns "" if the cut is anything but one long chain.
func (v *voice) diagonalChain(in inference, fresh []int) (name, clause string) {
	const shortest = 3
	cut, isConnection := v.cutOf(in)
	if cut = append(cut, fresh...); !isConnection || len(cut) < shortest || len(fresh) > 1 || fresh != nil && (!in.sets || fresh[0] >= v.Size) || len(v.spoken(in.tags, in.main)) > 0 {
		return "", ""
	}
	chain := v.inChain(cut)
	if chain == nil {
		return "", ""
	}
	first, last := chain[0], chain[len(chain)-1]
	isRing := len(chain) > shortest && slices.Contains(v.Around(first), last)
	if !isRing && (!v.OnRim(first) || !v.OnRim(last)) {
		return "", ""
	}
	var names []string
	for _, cell := range chain {
		names = append(names, v.Name(cell).String())
	}
	link := v.meaning[in.grounds[slices.IndexFunc(in.grounds, func(lit model.Lit) bool { return !v.sets(in.main, lit) })]]
	clause = wording.Say("rims", wording.If(fresh != nil), v.x.placeList(fresh), v.valueName(int(link.slot), int(link.value)), wording.If(isRing), shortList(names))
	return wording.Say("rims.name", wording.If(isRing)), v.fill(in.main, clause)
}

// inChain orders some cells so that each touches the next at a corner, or returns nil if they make no such chain.
func (t *tagged) inChain(cells []int) (chain []int) {
	slices.Sort(cells)
	touching := func(cell int) []int {
		return among(t.Around(cell), cells)
	}
	for next := []int{cells[max(0, slices.IndexFunc(cells, func(cell int) bool { return len(touching(cell)) == 1 }))]}; len(next) > 0; {
		if chain = append(chain, next[0]); len(chain) > 1 && (len(next) > 1 && len(chain) > 2 || t.Distance(next[0], chain[len(chain)-2]) == 1) {
			return nil
		}
		next = apart(touching(next[0]), chain)
	}
	if len(chain) < len(cells) {
		return nil
	}
	return chain
}

// shutIn returns, of the two cells that an inference of connection must join, the one with less room round it.
func (v *voice) shutIn(in inference, held []int) []int {
	cut, isConnection := v.cutOf(in)
	if !isConnection || len(held) != 2 || max(held[0], held[1]) >= v.Size {
		return held
	}
	if in.sets {
		cut = append(cut, int(v.meaning[v.inHand].slot))
	}
	least, shut := v.Size+1, held
	for _, area := range v.Components(func(cell int) bool { return !v.Blocked(cell) && !slices.Contains(cut, cell) }, nil) {
		for i, cell := range held {
			if len(area) < least && slices.Contains(area, cell) {
				least, shut = len(area), held[i:i+1]
			}
		}
	}
	return shut
}
