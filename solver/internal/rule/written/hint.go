package written

import (
	"cmp"
	"slices"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/formula/compile"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/basic"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// words are what a part's instances say in hints.
type words struct {
	says, sets, clears, breaks, counts, pattern phrase
	// subject is what an instance is about, as a placeholder.
	subject string
	// about tells an instance from the others, where the rule's own sentence has to say the rest.
	about  string
	number *formula.Node
	weight model.Weight
}

func (r *Rule) word(p *part, names formula.Names, t *rule.Template, hint rule.Hint) (err error) {
	w := &p.words
	w.weight = model.Weight(1 + slices.Index([]string{"tacit", "binding"}, hint.Weight))
	switch {
	case len(p.clues) > 0:
		w.subject = "{clue}"
	case len(p.places) > 0 && p.places[0].Type.Sort == formula.List && innermost(p.places[0].Type) == formula.Cell:
		w.subject = "{unit}"
	}
	if hint.N != "" {
		if w.number, err = names.Check(hint.N, formula.Number); err != nil {
			return jsontree.Under("n", err)
		}
	}
	keys, phrases := [...]string{"says", "sets", "clears", "breaks", "counts", "pattern"}, [...]*phrase{&w.says, &w.sets, &w.clears, &w.breaks, &w.counts, &w.pattern}
	for i, text := range [...]string{hint.Says, hint.Sets, hint.Clears, hint.Breaks, hint.Counts, hint.Pattern} {
		if text == "" {
			continue
		}
		if *phrases[i], err = readPhrase(names, t, text); err != nil {
			return jsontree.Under(keys[i], err)
		}
	}
	if hint.Says == "" {
		r.wordItself(p, names)
	}
	switch {
	case w.subject == "{clue}":
		w.about = w.subject
	case w.about == "" && w.subject != "" && !t.IsStandard:
		w.about = "{places}"
	}
	return nil
}

// wordItself words a count or a sum from its formula, and anything else by the rule's sentence and its subject.
func (r *Rule) wordItself(p *part, names formula.Names) {
	w := &p.words
	total, wanted, _ := p.statement()
	if w.subject == "" {
		return
	}
	if wanted == nil || total.Op != formula.Count && total.Op != formula.Sum || slices.ContainsFunc(slices.Concat(p.For, total.Clauses), isConditional) {
		total = &formula.Node{Args: []*formula.Node{{}}}
	} else if w.number == nil {
		w.number = wanted
	}
	switch added := total.Args[0]; {
	case w.counts.isGiven():
	case total.Op == formula.Count && added.Op == formula.InClass && cmp.Or(r.Counted, added.Class) == added.Class:
		r.Counted, w.counts = added.Class, stockPhrase(func() string {
			return wording.Fill(wording.Say("count.cells", "{of}", ""), "{of}", wording.Quote(names.Layout.WordsFor(added.Class)))
		})
	case total.Op == formula.Count && added.Op == formula.Border:
		w.counts = stockPhrase(func() string { return wording.Say("count.sides") })
	case total.Op == formula.Count && added.Op == formula.Lines:
		w.counts = stockPhrase(func() string { return wording.Say("count.lines") })
	case total.Op == formula.Sum && added.Op == formula.NumberIn && added.N == names.Layout.NumberLayer():
		w.says = stockPhrase(func() string { return wording.Say("count.sum", w.subject) })
	case p.For[len(p.For)-1].Unpacked == nil:
		w.about = w.subject
	}
}

func isConditional(c formula.Clause) bool { return c.Of.Varies || c.While != nil }

// mostSeen is the most slots that an instance points at for having read them.
const mostSeen = 24

// postTagged posts one instance under a tag of its own.
func (p *part) postTagged(m *model.Model, c *compile.Compiler, require func()) {
	w, slots := &p.words, slotsOf(c.Evaluator, p.places, c.Constants)
	var worded model.Tag
	say := func(p phrase) string { return p.sayFor(&worded, c) }
	var clues []int
	for _, variable := range p.clues {
		clues = append(clues, slices.DeleteFunc(c.Constants(variable), func(clue int) bool { return clue <= formula.None })...)
	}
	if len(slots) == 0 && c.Clue != nil {
		slots = c.Clue.Cells
	}
	begin := func() *model.Model {
		m.Why("", slots...).Weighs(w.weight).Named(say(w.pattern))
		m.Tags[len(m.Tags)-1].Clues = slices.Clone(clues)
		return m
	}
	if house := c.House(p.Holds); house != nil && w.subject != "" {
		basic.PostHouse(m, house, cmp.Or(say(w.says), w.subject), begin)
		return
	}
	begin()
	index := len(m.Tags) - 1
	if n := w.constantNumber(c); n > formula.None {
		if m.With(n); w.counts.isGiven() && w.subject != "" {
			m.Counts(w.subject, n, say(w.counts))
		}
	}
	tag := &m.Tags[index]
	said := wording.Words{
		Key: tag.Key, Text: cmp.Or(say(w.says), tag.Text), About: w.about,
		Sets: cmp.Or(say(w.sets), tag.Sets), Clears: cmp.Or(say(w.clears), tag.Clears), Breaks: cmp.Or(say(w.breaks), tag.Breaks),
	}
	if tag.Words, tag.Now = m.Tags[index-1].Words, worded.Now; said != *tag.Words {
		tag.Words = new(said)
	}
	c.Cited, c.Seen = append([]int{}, clues...), []int{}
	require()
	p.cite(c, &m.Tags[index])
	// A count round a clue points at what it counts.
	if seen := slices.DeleteFunc(eachOnce(c.Seen), func(slot int) bool { return slot < 0 }); len(p.places) == 0 && len(slots) == 1 && len(seen) <= mostSeen && w.counts.isGiven() {
		m.Tags[index].Slots = seen
	}
	c.Cited, c.Seen = nil, nil
}

// cite gives a tag the clues that its formula has read or found, and those found by the conditions that led to it.
func (p *part) cite(c *compile.Compiler, tag *model.Tag) {
	read := len(c.Cited)
	for _, clause := range p.For {
		if clause.Form != formula.ForClause && !clause.Of.Varies {
			c.Value(clause.Of)
		}
	}
	tag.Clues = nil
	for i, clue := range c.Cited {
		if clue < 0 {
			tag.Found = append(tag.Found, formula.Found(clue))
		} else if i < read {
			tag.Clues = append(tag.Clues, clue)
		}
	}
}

func (w *words) constantNumber(c *compile.Compiler) int {
	if w.number != nil {
		if values := c.Constants(w.number); len(values) == 1 {
			return values[0]
		}
	}
	return formula.None
}
