package genre

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"
	"sync"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/rule/written"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// FormulaName is the name of a rule that a definition writes in place.
const FormulaName = "formula"

// Scope returns what the genre's formulas may name.
func (g *Genre) Scope() *formula.Scope {
	if g.scope != nil {
		return g.scope
	}
	return formula.NewScope(&g.Layout, g.Library.Definitions(), g.Unknowns, rule.Standard())
}

// names is for reading the definition. A genre with no formulas never pays for the standard library.
func (g *Genre) names(isStandard bool) formula.Names {
	g.scope = g.Scope()
	return g.scope.Names(isStandard)
}

func joined[Value any](base, own map[string]Value) map[string]Value {
	all := map[string]Value{}
	maps.Copy(all, base)
	maps.Copy(all, own)
	return all
}

// inheritFormulas adds what another genre defines to this one's own, which replace those of the same name.
func (g *Genre) inheritFormulas(base *Genre) {
	own := g.Library.Definitions()
	g.Library = rule.Library{Define: joined(base.Library.Define, g.Library.Define), Named: joined(base.Library.Named, g.Library.Named)}
	for _, d := range base.Library.Definitions() {
		if slices.ContainsFunc(own, func(other formula.Definition) bool { return other.Name() == d.Name() && other.Heading != d.Heading }) {
			delete(g.Library.Define, d.Heading)
		}
	}
	g.Unknowns = slices.Concat(g.Unknowns, base.Unknowns)
}

// readFormulas checks the unknowns, definitions and named rules, and makes a class of each test of one cell.
func (g *Genre) readFormulas() error {
	g.Layout.Defined = nil
	checker := nameChecker{layout: &g.Layout, respells: true}
	if err := (&nameChecker{layout: &g.Layout}).check(reflect.ValueOf(g.Unknowns), "", true); err != nil {
		return jsontree.Under("unknowns", err)
	}
	for i := range g.Unknowns {
		if err := g.Unknowns[i].Validate(); err != nil {
			return jsontree.UnderItem("unknowns", i, jsontree.Under("name", err))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(g.Library.Named)) {
		err := errors.New(`expected an object with "text" and "holds"`)
		if template := g.Library.Named[name]; template != nil {
			if err = checker.check(reflect.ValueOf(template), "", true); err == nil {
				err = template.Validate()
			}
		}
		if err != nil {
			return jsontree.Under("library."+spelling.Quote(name), err)
		}
	}
	classes, defined := g.Layout.Classes(), map[string]board.DefinedClass{}
	definitions := g.Library.Definitions()
	for i, d := range definitions {
		test, err := g.names(false).CheckDefinition(&d)
		if slices.ContainsFunc(definitions[:i], func(other formula.Definition) bool { return other.Name() == d.Name() }) {
			err = errors.New(spelling.Quote(d.Name()) + " is defined twice")
		}
		if err != nil {
			return located(jsontree.Under("define."+spelling.Quote(d.Heading), err))
		}
		if test != nil && !slices.Contains(classes, d.Name()) {
			defined[d.Name()] = written.Class{Scope: g.scope, Test: test}
		}
	}
	g.Layout.Defined = defined
	return nil
}

// located gives a mistake inside a definition that definition's path, and not the path of what used it.
func located(err error) error {
	var mistake *formula.Mistake
	if errors.As(err, &mistake) && mistake.Definition != "" {
		return jsontree.Under("define."+spelling.Quote(mistake.Definition), mistake)
	}
	return err
}

// refusal is the public form of a mistake in a puzzle's own definition.
func refusal(err error) error {
	err = jsontree.Under("genre", err)
	var (
		refused *puzzle.Error
		path    *jsontree.PathError
		mistake *formula.Mistake
	)
	if errors.As(puzzle.BadInput.Wrap(err), &refused) && errors.As(err, &path) {
		refused.Path = path.Path
	}
	if errors.As(err, &mistake) {
		refused.Column, refused.Length = mistake.Column, mistake.Length
	}
	return refused
}

// readFormula reads a rule that is written in place.
func (g *Genre) readFormula(r *Rule, source jsontree.Node) error {
	var template rule.Template
	err := jsontree.Decode(source, &template.Part)
	if spelling.Index("holds", source.Keys) < 0 && spelling.Index("for", source.Keys) < 0 || err == nil && template.Holds == "" {
		return errors.New(`the key "rule" must name the rule, as in {"rule": "connected", "of": "shaded"}, or "holds" must give its formula`)
	}
	if err != nil {
		return err
	}
	if err := (&nameChecker{layout: &g.Layout, respells: true}).check(reflect.ValueOf(&template.Part), "", true); err != nil {
		return err
	}
	if r.Name, template.Text = FormulaName, "It holds that "+template.Holds+"."; template.For != "" {
		template.Text = "For each " + template.For + ", " + template.Holds + "."
	}
	return g.write(r, g.names(false), &template)
}

// readTemplate reads a use of a named rule that is written in formulas.
func (g *Genre) readTemplate(r *Rule, template *rule.Template, values []reflect.Value, given []bool) error {
	names := g.names(template.IsStandard)
	for i, parameter := range template.Parameters {
		for _, choice := range parameter.Choices {
			names.Word(choice)
		}
		name := parameter.As
		if name == "" {
			name = formula.Identifier(parameter.Name)
		}
		names = names.With(name, nodeOf(names.Scope, values[i], given[i]))
	}
	err := g.write(r, names, g.grounded(template))
	var mistake *formula.Mistake
	if errors.As(err, &mistake) && template.IsStandard {
		return errors.New("the rule " + r.Name + " does not suit this genre: " + mistake.Message)
	} else if mistake != nil && mistake.Definition == "" {
		return &inLibrary{jsontree.Under("library."+spelling.Quote(r.Name), err)}
	}
	return err
}

// grounded returns a template without the parts that rest on a rule which the genre goes without.
func (g *Genre) grounded(template *rule.Template) *rule.Template {
	if g.dropped == nil {
		return template
	}
	kept := *template
	kept.Parts = slices.DeleteFunc(slices.Clone(kept.Parts), func(part rule.Alternative) bool {
		return slices.ContainsFunc(part.RestsOn, func(id string) bool { return slices.Contains(g.dropped, id) })
	})
	return &kept
}

// checkGrounds requires the parts of some named rules to rest on rules that the genre has.
func (g *Genre) checkGrounds(named map[string]*rule.Template) error {
	for _, name := range slices.Sorted(maps.Keys(named)) {
		for i, part := range named[name].Parts {
			for _, id := range part.RestsOn {
				if err := oneOf("rule id", id, g.ruleIDs()); err != nil {
					return jsontree.Under("library."+spelling.Quote(name), jsontree.UnderItem("parts", i, jsontree.Under("rests-on", err)))
				}
			}
		}
	}
	return nil
}

// inLibrary is a mistake in a genre's own named rule, whose path is whole.
type inLibrary struct{ error }

// rulePath puts an error under a rule's path, unless the mistake is in something that the rule only uses.
func rulePath(key string, index int, err error) error {
	var elsewhere *inLibrary
	if errors.As(err, &elsewhere) {
		return elsewhere.error
	}
	return located(jsontree.UnderItem(key, index, err))
}

func nodeOf(scope *formula.Scope, value reflect.Value, isGiven bool) *formula.Node {
	switch parameter := value.Interface().(type) {
	case bool:
		return scope.ValueNode(puzzle.Bool(parameter))
	case []board.Kind:
		return formula.KindsNode(parameter...)
	case []string:
		words := make([]puzzle.Value, len(parameter))
		for i, word := range parameter {
			words[i] = puzzle.Word(word)
		}
		return scope.ValueNode(puzzle.List(words...))
	case board.Amount:
		if parameter.Given {
			return formula.AmountNode(parameter)
		}
	case int:
		if isGiven {
			return formula.AmountNode(board.Fixed(parameter))
		}
	case board.Class:
		if parameter != "" {
			return formula.ClassNode(parameter)
		}
	case board.Kind:
		if parameter != "" {
			return formula.KindsNode(parameter)
		}
	case string:
		if parameter != "" {
			return scope.ValueNode(puzzle.Word(parameter))
		}
	}
	return formula.NoneNode()
}

// write gives a rule its sentence, and checks its formulas. Those of a built-in genre wait until the rule is in force.
func (g *Genre) write(r *Rule, names formula.Names, template *rule.Template) error {
	var err error
	if r.Text == "" {
		r.Text, err = written.Sentence(names, template)
		r.Text = r.Fill(r.Text)
	}
	if err != nil || g.ID == "" || !template.IsStandard {
		return cmp.Or(err, r.check(names, template))
	}
	r.prepare = sync.OnceFunc(func() {
		names.Lock()
		defer names.Unlock()
		if err := r.check(names, template); err != nil {
			panic("the rule " + r.ID + " of " + g.ID + ": " + err.Error())
		}
	})
	return nil
}

func (r *Rule) check(names formula.Names, template *rule.Template) error {
	w, err := written.New(names, template)
	if err != nil {
		return err
	}
	if r.Rule, r.guessing = w.AsRule(), w.Guessing(); r.Of == "" {
		r.Of = w.Counted
	}
	for _, kind := range *names.Mentioned {
		if !slices.Contains(r.Kinds, kind) {
			r.Kinds = append(r.Kinds, kind)
		}
	}
	return nil
}

// prepared makes some rules ready to be posted and checked.
func prepared(rules []*Rule) []*Rule {
	for _, r := range rules {
		if r.prepare != nil {
			r.prepare()
		}
	}
	return rules
}
