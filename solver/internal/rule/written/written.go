// Package written makes rules of formulas: those that a definition writes in place, and the named ones of a library.
package written

import (
	"errors"
	"math"
	"slices"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/formula/compile"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// Rule is a template with its parameters given, checked against one genre.
type Rule struct {
	// Counted is the class that it counts, if any.
	Counted board.Class

	scope *formula.Scope
	parts []*part
	// steps bounds its work. The standard rules are bounded only as rules in Go are, by time and memory.
	steps int
}

type part struct {
	formula.Statement
	isLemma, isForHints bool
	// clues are the variables that hold a clue, and places the formulas for where to look.
	clues, places []*formula.Node
	words         words
	// needed are the clauses that Skim runs, of which the first few are telling.
	needed  []formula.Clause
	telling int
}

// Sentence returns a template's sentence for the parameters that the names hold.
func Sentence(names formula.Names, t *rule.Template) (string, error) {
	if t.Sentence == "" {
		return wording.Quote(t.Text), nil
	}
	sentence, err := readPhrase(names, t, t.Sentence)
	if err == nil && len(sentence.values) > 0 {
		err = errors.New("it may depend only on the parameters")
	}
	return sentence.texts[0], jsontree.Under("sentence", err)
}

// New checks a template. The names hold its parameters.
func New(names formula.Names, t *rule.Template) (*Rule, error) {
	r := &Rule{scope: names.Scope, steps: formula.MaxSteps}
	if t.IsStandard {
		r.steps = math.MaxInt
	}
	for i, refusal := range t.Refuses {
		if atOdds, err := names.Check(refusal.When, formula.Truth); err != nil {
			return nil, jsontree.UnderItem("refuses", i, jsontree.Under("when", err))
		} else if atOdds.IsConstant(1) {
			return nil, errors.New(refusal.Say)
		}
	}
	if t.Holds != "" {
		if err := r.add(names, t, rule.Alternative{Part: t.Part}); err != nil {
			return nil, err
		}
	}
	for i, alternative := range t.Parts {
		if err := r.add(names, t, alternative); err != nil {
			return nil, jsontree.UnderItem("parts", i, err)
		}
	}
	return r, nil
}

func (r *Rule) add(names formula.Names, t *rule.Template, source rule.Alternative) (err error) {
	p := &part{isLemma: source.Lemma && t.IsStandard, isForHints: source.ForHints && t.IsStandard}
	if source.When != "" {
		when, err := names.Check(source.When, formula.Truth)
		if err != nil || when.IsConstant(0) {
			return jsontree.Under("when", err)
		}
		p.For = []formula.Clause{{Form: formula.IfClause, Of: when}}
	}
	if source.For != "" {
		var clauses []formula.Clause
		if clauses, names, err = names.Bind(source.For); err != nil {
			return jsontree.Under("for", err)
		}
		p.For = append(p.For, clauses...)
	}
	if p.Holds, err = names.Check(source.Holds, formula.Truth); err != nil {
		return jsontree.Under("holds", err)
	}
	if err := p.locate(names, source.At); err != nil {
		return err
	}
	p.prepareSkim()
	r.parts = append(r.parts, p)
	return jsontree.Under("hint", r.word(p, names, t, source.Hint))
}

// AsRule returns the rule, as a rule.Giver if it states values outright.
func (r *Rule) AsRule() rule.Rule {
	if slices.ContainsFunc(r.parts, (*part).isGiven) {
		return giving{r}
	}
	return r
}

// Guessing lists the statements that depend on unknowns, which must be settled together before any is checked.
func (r *Rule) Guessing() (statements []*formula.Statement) {
	for _, p := range r.parts {
		if p.Guesses() {
			statements = append(statements, &p.Statement)
		}
	}
	return statements
}

// Post implements rule.Rule.
func (r *Rule) Post(m *model.Model) {
	c := compile.For(m, r.scope)
	c.Steps = r.steps
	usesHintParts := m.Tagged && slices.ContainsFunc(r.parts, func(p *part) bool { return p.isForHints })
	for _, p := range r.parts {
		if p.isLemma && !m.Lemmas || p.isForHints != usesHintParts || m.Engine.Broken() && !m.Tagged {
			continue
		}
		c.Post(&p.Statement, func(require func()) {
			if c.Clue = nil; len(p.clues) > 0 && !p.clues[0].Varies && p.clues[0].Type.Sort == formula.Clue {
				c.Clue = clueOf(c.Board, c.Value(p.clues[0]))
			}
			if m.Tagged {
				p.postTagged(m, c, require)
			} else {
				require()
			}
		})
	}
	c.Finish()
}

// Check implements rule.Rule.
func (r *Rule) Check(a *board.Answer, fault rule.Fault) {
	e := r.scope.Reading(a)
	e.Steps = r.steps
	for _, p := range r.parts {
		if p.isLemma || p.isForHints {
			continue
		}
		e.EachInstance(&p.Statement, func() {
			if !e.Holds(p.Holds) {
				fault(p.slotsAtFault(e)...)
			}
		})
	}
	e.Close()
}

// Class is a test of one cell that a definition defines, as a class for any rule to take.
type Class struct {
	Scope *formula.Scope
	Test  *formula.Function
}

// Members implements board.DefinedClass.
func (c Class) Members(a *board.Answer) board.Set {
	e, in := c.Scope.Reading(a), make(board.Set, a.Size)
	for cell := range in {
		mark := e.Mark()
		e.Frame[c.Test.Parameters[0].N] = cell
		in[cell] = !a.Blocked(cell) && e.Holds(c.Test.Body)
		e.Release(mark)
	}
	e.Close()
	return in
}

// Literals implements model.DefinedClass. It has a compiler of its own, since the model's may be in the midst of a formula.
func (c Class) Literals(m *model.Model) model.Cells { return compile.New(m, c.Scope).Literals(c.Test) }

func clueOf(b *board.Board, index int) *board.Clue {
	if index <= formula.None {
		return nil
	}
	return &b.Clues[index]
}
