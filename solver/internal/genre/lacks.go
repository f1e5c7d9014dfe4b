package genre

import (
	"cmp"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// Unfinished lists what a draft's clues need before any answer could suit them, and reports whether it read them all.
func (b *Bound) Unfinished() (lacks []rule.Lack, finished bool) {
	for i := range b.Genre.Layout.Clues {
		if kind := &b.Genre.Layout.Clues[i]; b.Miscount(kind) != "" {
			lack := rule.Lack{Text: b.Miscount(kind)}
			for _, clue := range b.CluesOf(board.Kind(kind.Kind)) {
				lack.Clues = append(lack.Clues, clue.Index)
			}
			lacks = append(lacks, lack)
		}
	}
	for i := range b.Clues {
		clue := &b.Clues[i]
		if clue.Value.IsUnknown() && !b.Genre.Layout.ClueKind(board.Kind(clue.Kind)).Value.Unknown && len(lacks) < MaxLacks {
			lacks = append(lacks, rule.Lack{Text: clue.Describe() + " has no value yet", Clues: []int{i}})
		}
	}
	// Rules take the counts and the values for granted.
	if lacks != nil {
		return lacks, len(lacks) < MaxLacks
	}
	finished = b.read(b.NewAnswer(), func(a *board.Answer) {
		defer RecoverFrom(enough{})
		for _, r := range b.Rules {
			if lacker, asks := r.Rule.(rule.Lacker); asks {
				lacker.Lacks(a.Board, func(lack rule.Lack) {
					lack.Text = cmp.Or(lack.Text, b.unmet(r, lack))
					if lacks = append(lacks, lack); len(lacks) == MaxLacks {
						panic(enough{})
					}
				})
			}
		}
	})
	return lacks, finished && len(lacks) < MaxLacks
}

// MaxLacks is the most that are listed.
const MaxLacks = 200

// unmet words a lack by its rule's own sentence.
func (b *Bound) unmet(r *Rule, lack rule.Lack) string {
	where := ""
	if len(lack.Clues) > 0 && len(b.Clues[lack.Clues[0]].At) > 0 {
		where = b.Clues[lack.Clues[0]].At[0].String()
	} else if len(lack.Slots) > 0 && lack.Slots[0] != board.None {
		where = b.Place(lack.Slots[0]).String()
	}
	return wording.Say("lack.rule", wording.If(where != ""), where, wording.Clause(r.Text))
}
