package explain

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// A quantity cannot be marked, so no step ends with one. A what-if about one is a lemma of the step that needs it.

// readQuantities gives their literals a meaning. The rules of a built-in genre have words of their own for them.
func (t *tagged) readQuantities() {
	if !t.x.isInvented() {
		t.Quantities = nil
	}
	for i := range t.Quantities {
		q := &t.Quantities[i]
		for _, lit := range q.Is {
			if t.Engine.IsOpen(lit) && t.meaning[lit].slot == board.None {
				t.meaning[lit].quantity, t.meaning[lit.Not()].quantity, t.meaning[lit.Not()].rulesOut = q, q, len(q.Is) > 2
			}
		}
	}
}

func (t *tagged) isHidden(lit model.Lit) bool { return t.meaning[lit].quantity != nil }

// settles reports whether a literal gives a slot or a quantity its value.
func (t *tagged) settles(lit model.Lit) bool {
	return t.decides(lit) || t.isHidden(lit) && !t.meaning[lit].rulesOut
}

// guesses lists the open values of the quantities.
func (t *tagged) guesses() (lits []model.Lit) {
	for _, q := range t.Quantities {
		for _, lit := range q.Is {
			if t.isHidden(lit) && t.Engine.IsOpen(lit) {
				lits = append(lits, lit)
			}
		}
	}
	return lits
}

// byLemmas rules out values of quantities, each by a what-if, until something follows for a slot.
func (t *tagged) byLemmas(known knowledge, fitting []*board.Answer) *argument {
	const mostLemmas = 48
	e := t.Engine
	for i := range mostLemmas + 1 {
		var lemma *argument
		if i < mostLemmas {
			lemma = t.whatIf(known, t.guesses(), math.MaxInt, e.Assume)
		}
		if lemma == nil && i < mostLemmas {
			lemma = t.nestedLemma(known)
		}
		if lemma == nil && i == 0 {
			break
		}
		before := len(e.Trail())
		if lemma != nil {
			lemma.lemmas, t.lemmas = t.lemmasOf(lemma), append(t.lemmas, lemma)
			mustHold(e.Assume(lemma.conclusion))
		}
		a := t.direct(known, nil)
		if a == nil && (lemma == nil || slices.ContainsFunc(e.Trail()[before:], t.settles)) {
			a = t.whatIf(known, t.suppositions(fitting), math.MaxInt, e.Assume)
		}
		if a != nil || lemma == nil {
			return a
		}
	}
	return nil
}

// nestedLemma finds a value of a quantity that fails after a few further what-ifs, as when it leaves two values to three letters.
func (t *tagged) nestedLemma(known knowledge) (best *argument) {
	const mostInner = 3
	e := t.Engine
	level := e.Level()
	few := func() []model.Lit {
		return slices.DeleteFunc(t.guesses(), func(lit model.Lit) bool {
			return len(t.meaning[lit].quantity.Is) == 2 || len(t.meaning[lit].quantity.Is) > mostListed
		})
	}
	for _, guess := range few() {
		a, open := &argument{conclusion: guess.Not(), whatIf: true}, e.Assume(guess)
		for i := 0; open && i < mostInner; i++ {
			inner := t.whatIf(known, few(), math.MaxInt, e.Assume)
			if inner == nil {
				break
			}
			t.absorb(a, inner)
			open = e.Assume(inner.conclusion)
		}
		if !open {
			t.absorb(a, t.follow(e.Conflict(), known, unlimited))
		}
		if e.Backtrack(level); !open && (best == nil || a.cost() < best.cost()) {
			best = a
		}
	}
	return best
}

func (t *tagged) absorb(a, part *argument) {
	for _, tag := range part.tags {
		if !slices.Contains(a.tags, tag) {
			t.cite(a, tag)
		}
	}
	a.slots, a.through = union(a.slots, part.slots), append(a.through, part.through...)
}

// lemmasOf returns the lemmas that an argument has passed through.
func (t *tagged) lemmasOf(a *argument) []*argument {
	return except(t.lemmas, func(lemma *argument) bool { return a == nil || !slices.Contains(a.through, lemma.conclusion) })
}

func conclusions(lemmas []*argument) (lits []model.Lit) {
	for _, lemma := range lemmas {
		lits = append(lits, lemma.conclusion)
	}
	return lits
}

// tellLemmas adds the links of each of an argument's lemmas that has not been told, after those that it rests on.
// It returns the lemmas that it told.
func (v *voice) tellLemmas(a *argument, known knowledge) (told []*argument) {
	for _, lemma := range a.lemmas {
		if lemma.isTold {
			continue
		}
		v.trim(lemma, known)
		told = append(append(told, v.tellLemmas(lemma, known)...), lemma)
		v.replay(lemma, known)
		v.refutation(lemma, known)
		v.conclude(lemma.conclusion)
		lemma.isTold = true
		lemma.citeLemmas()
	}
	return told
}

func (a *argument) citeLemmas() {
	for _, lemma := range a.lemmas {
		a.tags, a.slots = union(a.tags, lemma.tags), union(a.slots, lemma.slots)
	}
}

// says tells literals about slots and quantities, as a clause.
func (v *voice) says(lits ...model.Lit) string {
	var facts []fact
	var names [][]string
	for _, lit := range lits {
		q := v.meaning[lit].quantity
		if q == nil {
			continue
		}
		f := factOf(q, lits)
		if v.settles(lit) {
			f = factOf(q, []model.Lit{lit})
		}
		i := slices.IndexFunc(facts, func(other fact) bool { return other.verb == f.verb && other.complement == f.complement })
		if i < 0 {
			i, facts, names = len(facts), append(facts, f), append(names, nil)
		}
		names[i] = include(names[i], v.quantityName(q))
	}
	var clauses []string
	for i, f := range facts {
		clauses = append(clauses, v.sayFact(f, list(names[i]), len(names[i]) > 1))
	}
	if marks := v.marksSaid(lits); marks != nil {
		clauses = append(clauses, v.facts(marks, nil))
	}
	return list(clauses)
}

// supposition is says for what is only supposed.
func (v *voice) supposition(lit model.Lit) string {
	v.isSupposing = true
	clause := v.says(lit)
	v.isSupposing = false
	return clause
}

// denial says that a quantity cannot have the value that a literal gives it.
func (v *voice) denial(lit model.Lit) string {
	q := v.meaning[lit].quantity
	return v.sayFact(fact{verb: cannotBe, complement: factOf(q, []model.Lit{lit}).complement}, v.quantityName(q), false)
}

// factOf returns what some literals say of a quantity.
func factOf(q *model.Quantity, lits []model.Lit) fact {
	var struck, left []string
	for i, lit := range q.Is {
		switch {
		case slices.Contains(lits, lit):
			return fact{verb: is, complement: valueWord(q, i)}
		case slices.Contains(lits, lit.Not()):
			struck = append(struck, valueWord(q, i))
		default:
			left = append(left, valueWord(q, i))
		}
	}
	if len(left) > 0 && len(left) < len(struck) {
		return fact{verb: canOnlyBe, complement: wording.Or(left)}
	}
	return fact{verb: cannotBe, complement: wording.Or(struck)}
}

func valueWord(q *model.Quantity, index int) string {
	if q.Words != nil {
		return q.Words[index]
	}
	return strconv.Itoa(q.Values[index])
}

func (v *voice) quantityName(q *model.Quantity) string {
	if !strings.Contains(q.Name, "{clue}") {
		return q.Name
	}
	return strings.Replace(q.Name, "{clue}", v.x.clueName(&v.Clues[q.Clue]), 1)
}
