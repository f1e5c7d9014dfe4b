package explain

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// finding is the values that one instance struck out on the way to an inference. Those of lemmas have the tag None.
type finding struct {
	tag    int
	struck []model.Lit
}

// mostListed is the most values that a quantity has if a player goes through them one by one.
const mostListed = 10

// findings sorts what an inference's lesser instances struck out, and returns too those that are left to be stated.
func (v *voice) findings(in inference, lesser []int) (found []finding, rest []int) {
	for _, lit := range in.struck {
		causes := v.Engine.Causes(lit, nil)
		tag := v.infer(causes).main
		q := v.meaning[lit].quantity
		if isLemma := q != nil && len(causes) == 0; !isLemma && (!slices.Contains(lesser, tag) || q != nil && len(q.Is) > mostListed) {
			continue
		}
		i := slices.IndexFunc(found, func(f finding) bool { return f.tag == tag })
		if i < 0 {
			i, found = len(found), append(found, finding{tag: tag})
		}
		found[i].struck = append(found[i].struck, lit)
	}
	slices.Reverse(found)
	return found, except(lesser, func(tag int) bool {
		return slices.ContainsFunc(found, func(f finding) bool { return f.tag == tag })
	})
}

// areFamiliar reports whether instances can go by their clues alone: there are several, or their rule has been said.
func (v *voice) areFamiliar(tags ...int) bool {
	return v.x.isInvented() && len(tags) > 0 && !slices.ContainsFunc(tags, func(tag int) bool {
		return tag == board.None || v.Tags[tag].About != "{clue}" || len(tags) == 1 && !slices.Contains(v.quoted, v.Tags[tag].Rule)
	})
}

// subjects names the first clue of each instance.
func (v *voice) subjects(tags ...int) (names []string) {
	for _, tag := range tags {
		names = include(names, v.fill(tag, "{clue}"))
	}
	return names
}

// premisesOf lists as clauses all that an inference rests on, but for the marks and the instances that it returns:
// the main one, and those that can be named beside it.
func (v *voice) premisesOf(in inference) (clauses []string, acting []int) {
	if in.hidden != nil {
		clauses = append(clauses, v.says(in.hidden...))
	}
	found, rest := v.findings(in, v.spoken(in.tags, in.main))
	for _, f := range found {
		clauses = append(clauses, v.tellFinding(f))
	}
	if all := append([]int{in.main}, rest...); v.areFamiliar(all...) {
		return clauses, all
	}
	return append(clauses, v.statements(rest)...), []int{in.main}
}

// tellFinding says what an instance strikes out. One with a clue needs no more than that clue's name.
func (v *voice) tellFinding(f finding) string {
	switch struck := v.says(f.struck...); {
	case f.tag == board.None:
		return struck
	case v.Tags[f.tag].About == "{clue}":
		return wording.Say("reason.means", v.fill(f.tag, "{clue}"), struck)
	default:
		return wording.Say("reason.so", v.statement(f.tag), struck)
	}
}

// because says why an inference gave some literals.
func (v *voice) because(in inference, lits []model.Lit) string {
	v.inHand = lits[0]
	defer func() { v.inHand = model.True }()
	reasons, tags := v.premisesOf(in)
	_, acting := v.diagonalChain(in, v.slotsOf(lits))
	if in.main != board.None && acting == "" {
		_, acting = v.phrase(in, v.acting(in), wording.Say("them", wording.N(len(lits))))
	}
	switch {
	case acting != "":
		reasons = append(reasons, acting)
	case v.areFamiliar(tags...) && reasons == nil:
		return wording.Say("because-of", v.says(lits...), list(v.subjects(tags...)))
	case v.areFamiliar(tags...):
		reasons = append(reasons, wording.Say("reason.allow", list(v.subjects(tags...)), wording.N(len(v.subjects(tags...)))))
	case in.main != board.None:
		reasons = include(reasons, v.statement(in.main))
	case v.isHidden(lits[0]) && len(in.grounds) > mostTold:
		reasons = append(reasons, wording.Say("reason.marks"))
	case v.isHidden(lits[0]) && in.grounds != nil:
		reasons = append(reasons, v.says(in.grounds...))
	case reasons == nil:
		reasons = []string{wording.Say("reason.last")}
	}
	return wording.Say("because", v.says(lits...), strings.Join(reasons, wording.Say("reason.and")+" "))
}

// derive tells how some quantities got their values, each after those that it rests on, and returns the instances used.
func (v *voice) derive(lits []model.Lit) (clauses []string, tags []int) {
	for _, lit := range lits {
		if slices.Contains(v.derived, lit) || len(v.Engine.Causes(lit, nil)) == 0 {
			continue
		}
		v.derived = append(v.derived, lit)
		in := v.inferred(lit)
		earlier, used := v.derive(in.hidden)
		clauses, tags = append(clauses, earlier...), slices.Concat(tags, used, in.tags)
		if !v.isPassedOn(in) {
			clauses = append(clauses, v.because(in, []model.Lit{lit}))
		}
	}
	return clauses, tags
}

// isPassedOn reports whether a quantity has its value from another by no rule, as two cells of one piece have one size.
func (v *voice) isPassedOn(in inference) bool {
	return in.isHidden && in.tags == nil && len(in.hidden) == 1 && len(v.meaning[in.hidden[0]].quantity.Is) > mostListed
}

// groundwork tells, as sentences, what a direct step finds before its last inference, and the other instances.
func (v *voice) groundwork(in inference, lesser []int) (text string) {
	if in.main != board.None {
		v.quoted = include(v.quoted, v.Tags[in.main].Rule)
	}
	clauses, told := v.derive(in.hidden)
	text, lesser = sentences(clauses), apart(lesser, told)
	found, rest := v.findings(in, lesser)
	for _, f := range found {
		if f.tag != board.None {
			text += sentences([]string{v.tellFinding(f)})
		}
	}
	// The main instance speaks for the others of its rule, unless they have clues of their own.
	return text + sentences(v.statements(slices.DeleteFunc(rest, func(tag int) bool {
		return len(v.Tags[tag].Clues) == 0 && in.main != board.None && v.Tags[tag].Rule == v.Tags[in.main].Rule
	})))
}
