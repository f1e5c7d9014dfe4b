package written

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"sync"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/formula/compile"
	"github.com/inkling-solver/inkling/solver/internal/model"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/wording"
)

// phrase is words with formulas between them: one more text than values.
type phrase struct {
	texts  []string
	values []*formula.Node
	stock  func() string // if not nil, it stands for the rest
}

// stockPhrase is worded when a hint first needs it, so that a verdict does not wait for the language's file to be read.
func stockPhrase(words func() string) phrase { return phrase{stock: sync.OnceValue(words)} }

func (p phrase) isGiven() bool { return p.texts != nil || p.stock != nil }

// placeholders are the names in braces that a hint fills in later. See model.Tag.
var placeholders = []string{
	"clue", "other", "clues", "value", "n", "count", "at", "places", "unit", "corner", "kind", "drawn", "undrawn", "held", "new", "of", "group", "piece",
}

// readPhrase works out at once the formulas that are constant. A word that one gives may hold placeholders.
func readPhrase(names formula.Names, t *rule.Template, text string) (p phrase, err error) {
	p.texts = []string{""}
	for text = wording.Quote(text); text != ""; {
		before, inner, rest := wording.CutBraces(text)
		last := &p.texts[len(p.texts)-1]
		*last, text = *last+before, rest
		if inner == "" {
			continue
		}
		if slices.Contains(placeholders, inner) || slices.ContainsFunc(t.Parameters, func(p rule.TemplateParameter) bool { return p.Name == inner }) {
			*last += "{" + inner + "}"
			continue
		}
		switch n, err := names.Check(inner, formula.Nothing); {
		case err != nil:
			return p, errors.New("in {" + inner + "}, " + err.Error())
		case innermost(n.Type) < formula.Number || innermost(n.Type) > formula.Cell:
			return p, errors.New("in {" + inner + "}, expected numbers, words or cells, found " + n.Type.String())
		case n.Op == formula.Constant && n.Type.Sort != formula.List:
			*last += spell(names.Words(), nil, n.Type.Sort, n.N)
		default:
			p.texts, p.values = append(p.texts, ""), append(p.values, n)
		}
	}
	return p, nil
}

func spell(words []string, b *board.Board, sort formula.Sort, value int) string {
	switch {
	case value == formula.None:
		return wording.Say("value.none")
	case value == formula.Hidden:
		return "?"
	case sort == formula.Word:
		return wording.Quote(words[value])
	case sort == formula.Cell:
		return b.Name(value).String()
	}
	return strconv.Itoa(value)
}

func spellAll(e *formula.Evaluator, n *formula.Node, values []int) (items []string) {
	for _, value := range values {
		items = append(items, spell(e.Words, e.Board, innermost(n.Type), value))
	}
	return items
}

// say fills in a phrase, given the words for each of its formulas.
func (p phrase) say(words func(*formula.Node) string) (text string) {
	if p.stock != nil {
		return p.stock()
	}
	for i, between := range p.texts {
		if text += between; i < len(p.values) {
			text += words(p.values[i])
		}
	}
	return text
}

// sayFor fills in a phrase for a tag. The first list that depends on the answer becomes the tag's {now}.
func (p phrase) sayFor(tag *model.Tag, c *compile.Compiler) string {
	return p.say(func(n *formula.Node) string {
		if !n.Varies || n.Type.Sort != formula.List || n.Type.Item.Sort == formula.List || tag.Now != nil {
			return wording.And(spellAll(c.Evaluator, n, c.Constants(n)))
		}
		values, when := c.Options(n)
		tag.Now = stillPossible(spellAll(c.Evaluator, n, values), when)
		return "{now}"
	})
}

// stillPossible names those of some items that are not ruled out, or all if all are.
func stillPossible(items []string, when []model.Lit) func(holds func(model.Lit) bool) string {
	return func(holds func(model.Lit) bool) string {
		var left []string
		for i, item := range items {
			if !holds(when[i].Not()) {
				left = append(left, item)
			}
		}
		if left == nil {
			left = items
		}
		return cmp.Or(wording.Or(left), wording.Say("value.none"))
	}
}
