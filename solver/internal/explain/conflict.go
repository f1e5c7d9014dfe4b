package explain

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/engine"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// Conflict is clues, rules and marks that cannot hold together.
type Conflict struct {
	Grounds
	Text string
	// Look lists the slots of the instances in it that belong to no clue, if no mark is to blame.
	Look []int
	// Complete says that none of them can be lifted. Without it they may be more than are needed,
	// or none at all if time ran out before any conflict was proved.
	Complete bool
}

// Conflict returns why no solution agrees with the marks, or nil if one does.
func (x *Explainer) Conflict(marks []board.Mark, meter *search.Meter) (*Conflict, error) {
	x.meter = meter
	fitting, err := x.fitting(marks)
	if errors.Is(err, errOutOfTime) {
		return &Conflict{Text: wording.Say("conflict.out-of-time")}, meter.Err()
	}
	if err != nil || len(fitting) > 0 {
		return nil, err
	}
	// Rules go last, so that the clues and marks are a smallest set under all the rules too.
	conflict, err := x.narrow(marks, markMember, clueMember, ruleMember)
	if errors.Is(err, errOutOfTime) {
		conflict.Text, err = wording.Say("conflict.not-narrowed"), meter.Err()
	}
	return conflict, err
}

// The sorts of member that a conflict has.
const (
	markMember = iota
	clueMember
	ruleMember
	memberSorts
)

// members says for each slot, clue and rule whether it is in a conflict.
type members [memberSorts][]bool

func (x *Explainer) noMembers() members {
	return members{make([]bool, x.SlotCount), make([]bool, len(x.Clues)), make([]bool, len(x.Rules))}
}

// narrow lifts, one at a time, each member of the given sorts that the conflict can do without.
func (x *Explainer) narrow(marks []board.Mark, sorts ...int) (*Conflict, error) {
	known, in := newKnowledge(x.Board, marks), x.noMembers()
	for _, mark := range marks {
		in[markMember][mark.Slot] = true
	}
	for _, all := range in[clueMember:] {
		for i := range all {
			all[i] = true
		}
	}
	t, err := x.tagged(&x.deep)
	if err != nil {
		return &Conflict{Grounds: x.grounds(in)}, err
	}
	var tags []int
	for _, sort := range sorts {
		for i := -1; i < len(in[sort]); i++ {
			if i >= 0 && !in[sort][i] {
				continue
			}
			if i >= 0 {
				in[sort][i] = false
			}
			used, usedTags, status := t.clash(in, known)
			if status == engine.Refuted {
				in[sort], tags = used[sort], usedTags
			} else if i >= 0 {
				in[sort][i] = true
			}
			if status == engine.Paused {
				return &Conflict{Grounds: x.grounds(in)}, errOutOfTime
			}
		}
	}
	conflict := &Conflict{Grounds: x.grounds(in), Complete: true}
	if len(conflict.Marks) == 0 {
		tags = t.fewestInstances(tags)
		conflict.Look = t.troubleSpot(tags)
	}
	conflict.Text = t.wordConflict(conflict.Grounds, tags, known)
	return conflict, nil
}

// clash solves under some members. If they cannot hold together, it returns those that the proof used.
func (t *tagged) clash(in members, known knowledge) (used members, tags []int, status engine.Status) {
	var assumed []model.Lit
	for slot, marked := range in[markMember] {
		if marked {
			assumed = t.appendMark(assumed, known, slot)
		}
	}
	t.Engine.Backtrack(0)
	for _, tag := range t.Tags {
		if in[ruleMember][tag.Rule] && !slices.ContainsFunc(tag.Clues, func(clue int) bool { return !in[clueMember][clue] }) {
			assumed = append(assumed, tag.Lit)
		} else {
			assumed = append(assumed, tag.Lit.Not())
		}
	}
	if !t.Engine.Breathe() {
		return used, nil, engine.Paused
	}
	if status = t.Engine.Solve(assumed...); status != engine.Refuted {
		return used, nil, status
	}
	used = t.x.noMembers()
	for _, lit := range t.Engine.Core() {
		switch meant := t.meaning[lit]; {
		case meant.tag != board.None:
			tags, used[ruleMember][t.Tags[meant.tag].Rule] = append(tags, int(meant.tag)), true
		case meant.slot != board.None:
			used[markMember][meant.slot] = true
		case lit == model.False:
			// A mark on a line into a blocked cell has no variable to be known by.
			for slot, marked := range in[markMember] {
				used[markMember][slot] = used[markMember][slot] || marked && t.Closed(slot)
			}
		}
	}
	for _, clue := range t.clues(tags) {
		used[clueMember][clue] = true
	}
	slices.Sort(tags)
	return used, tags, status
}

func (x *Explainer) grounds(in members) (g Grounds) {
	for sort, list := range in {
		for i, isIn := range list {
			switch {
			case !isIn:
			case sort == markMember:
				g.Marks = append(g.Marks, i)
			case sort == clueMember:
				g.Clues = append(g.Clues, i)
			default:
				g.Rules = append(g.Rules, x.Rules[i])
			}
		}
	}
	return g
}

func (t *tagged) wordConflict(g Grounds, tags []int, known knowledge) string {
	v := t.voice(g.Clues)
	// What the clues state outright is said by naming them.
	told := except(tags, func(tag int) bool {
		_, gives := t.x.Rules[t.Tags[tag].Rule].Rule.(rule.Giver)
		return gives && len(t.Tags[tag].Clues) > 0
	})
	if len(told) == 0 {
		told = tags
	}
	reasons := wording.Semicolons(v.statements(told))
	if len(told) == 1 && len(g.Marks) == 0 && !strings.Contains(t.Tags[told[0]].Breaks, "<") {
		_, failure := v.phrase(inference{main: told[0]}, t.Tags[told[0]].Breaks, "")
		reasons = cmp.Or(failure, reasons)
	}
	clues, marks := t.x.clueList(g.Clues), v.facts(known.marks(g.Marks), nil)
	switch {
	case len(g.Marks) > 0 && len(tags) == 0:
		return wording.Say("conflict.board", marks)
	case len(g.Marks) > 0:
		return wording.Say("conflict.marks", marks, wording.If(len(g.Clues) > 0), clues, reasons)
	case len(tags) == 0:
		return wording.Say("conflict.no-answer")
	case len(g.Clues) == 0:
		return wording.Say("conflict.rules", reasons)
	}
	return wording.Say("conflict.clues", wording.Say("cannot-hold", clues, wording.N(len(g.Clues))), reasons)
}
