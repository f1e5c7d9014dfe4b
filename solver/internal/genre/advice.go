package genre

import (
	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/rule/written"
)

// readAdvice reads the rules and formulas that only the generator uses. One that is inherited, and no longer suits, is dropped.
func (g *Genre) readAdvice(own *board.Advice) (err error) {
	for i, id := range own.Without {
		if err := oneOf("rule id", id, g.ruleIDs()); err != nil {
			return jsontree.UnderItem("without", i, err)
		}
	}
	advice := &g.Layout.Generate
	if g.Scaffolding, err = g.readAdvisedRules("with", advice.With, len(own.With) > 0); err != nil {
		return err
	}
	for i, source := range advice.Derive[:min(len(advice.Derive), MaxRules)] {
		if derivation, err := written.NewDerivation(g.names(false), source); err == nil {
			g.Derivations = append(g.Derivations, derivation)
		} else if len(own.Derive) > 0 {
			return jsontree.UnderItem("derive", i, err)
		}
	}
	g.Style, err = g.readAdvisedRules("keep", advice.Keep, len(own.Keep) > 0)
	return err
}

func (g *Genre) readAdvisedRules(key string, sources []jsontree.Node, areOwn bool) (advised []*Rule, err error) {
	rules := g.Rules
	g.Rules = nil
	for i, source := range sources[:min(len(sources), MaxRules)] {
		if err := g.addRule(source, ""); err != nil && areOwn {
			return nil, jsontree.UnderItem(key, i, err)
		}
	}
	g.Rules, advised = rules, g.Rules
	return advised, nil
}

// Derive works out clues from an answer. It finds none if it is stopped.
func (b *Bound) Derive(d *written.Derivation, a *board.Answer) (clues []written.Derived) {
	b.read(a, func(a *board.Answer) { clues = d.From(a) })
	return clues
}
