package genre

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/rule"
	"github.com/inkling-solver/inkling/solver/internal/wording"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// Limits on a definition, with what it extends.
const (
	MaxDefinitionBytes = 64 << 10
	MaxRules           = 200
)

// DefinitionVersion is the version of the definition format that this release reads.
const DefinitionVersion = 1

// Read checks the JSON text of a definition. An error gives the path of the mistake.
func Read(text string) (*Genre, error) { return read("", text) }

func read(id, text string) (*Genre, error) {
	if len(text) > MaxDefinitionBytes {
		return nil, puzzle.TooLarge.Errorf("the definition has %d bytes; the limit is %d", len(text), MaxDefinitionBytes)
	}
	if id != "" {
		text = jsontree.Omit(text, "patterns")
	}
	node, err := jsontree.Parse(text)
	if err != nil {
		return nil, err
	}
	if version, _ := node.Get("version").Int(); version > DefinitionVersion {
		return nil, puzzle.Unsupported.Errorf("the definition has version %d, and this release reads up to version %d", version, DefinitionVersion)
	}
	var d Definition
	if err := jsontree.Decode(node, &d); err != nil {
		return nil, err
	}
	g := &Genre{ID: id, Name: d.Name, Aliases: d.Aliases, Credit: d.Credit, Layout: d.Layout, Library: d.Library, Unknowns: d.Unknowns}
	if id == "" {
		g.text = jsontree.Text(node)
	}
	inherited, err := g.inherit(&d)
	if err != nil {
		return nil, err
	}
	if node.Get("square").Kind == jsontree.Bool {
		g.Layout.Square = d.Square // False replaces what is inherited too.
	}
	if count := len(inherited) + len(d.Rules); count > MaxRules {
		return nil, puzzle.TooLarge.Errorf("the definition has %d rules; the limit is %d", count, MaxRules)
	}
	if err := g.readLayout(&d.Layout); err != nil {
		return nil, err
	}
	for _, r := range inherited {
		if err := g.addRule(r.Source, r.ID); err != nil {
			return nil, jsontree.Under("extends."+r.ID, err)
		}
	}
	for i, source := range d.Rules {
		if err := g.addRule(source, ""); err != nil {
			return nil, rulePath("rules", i, err)
		}
	}
	if err := g.checkGrounds(d.Named); err != nil {
		return nil, err
	}
	if err := g.readPatterns(d.Patterns); err != nil {
		return nil, err
	}
	if err := g.readAdvice(&d.Generate); err != nil {
		return nil, located(jsontree.Under("generate", err))
	}
	return g, nil
}

// inherit fills the layout from the genre that a definition extends, and returns the rules that it keeps.
func (g *Genre) inherit(d *Definition) ([]*Rule, error) {
	if d.Extends == "" {
		if len(d.Without) > 0 {
			return nil, errors.New(`"without" needs "extends"`)
		}
		return nil, nil
	}
	base, err := Named(d.Extends)
	if err != nil {
		return nil, jsontree.Under("extends", err)
	}
	if g.Name == "" {
		g.Name = base.Name + " variant"
	}
	g.inheritFormulas(base)
	g.Pictures, g.dropped = base.Pictures, slices.Clip(base.dropped)
	own, from := reflect.ValueOf(&g.Layout).Elem(), reflect.ValueOf(base.Layout)
	for i := range own.NumField() {
		if own.Field(i).IsZero() {
			own.Field(i).Set(from.Field(i))
		}
	}
	g.Layout.Clues, g.Layout.Options = nil, nil
	for _, kind := range base.Layout.Clues {
		if d.ClueKind(board.Kind(kind.Kind)) == nil {
			g.Layout.Clues = append(g.Layout.Clues, kind)
		}
	}
	for _, option := range base.Layout.Options {
		if !slices.Contains(d.OptionIDs(), option.ID) {
			g.Layout.Options = append(g.Layout.Options, option)
		}
	}
	g.Layout.Clues, g.Layout.Options = append(g.Layout.Clues, d.Clues...), append(g.Layout.Options, d.Options...)

	rules, ids := slices.Clone(base.Rules), base.ruleIDs()
	for i, id := range d.Without {
		index := spelling.Index(id, ids)
		if index < 0 {
			return nil, jsontree.UnderItem("without", i, errors.New(spelling.Unknown("rule id", id, ids)))
		}
		rules[index], g.dropped = nil, append(g.dropped, ids[index])
	}
	return slices.DeleteFunc(rules, func(r *Rule) bool { return r == nil }), nil
}

func (g *Genre) ruleIDs() []string {
	ids := make([]string, len(g.Rules))
	for i, r := range g.Rules {
		ids[i] = r.ID
	}
	return ids
}

var usageKeys = []string{"rule", "id", "text", "when", "unless"}

func (g *Genre) addRule(source jsontree.Node, id string) error {
	if source.Kind != jsontree.Object {
		return jsontree.Mismatch(`an object such as {"rule": "connected", "of": "shaded"}`, source)
	}
	r := &Rule{Usage: Usage{ID: id}, Source: source}
	usage, parameters := source.Split(func(key string) bool { return spelling.Index(key, usageKeys) >= 0 })
	if err := jsontree.Decode(usage, &r.Usage); err != nil {
		return err
	}
	r.Text = wording.Quote(r.Text)
	if err := g.readRule(r, parameters); err != nil {
		return err
	}
	if err := g.checkUsage(r); err != nil {
		return err
	}
	g.Rules = append(g.Rules, r)
	return nil
}

func (g *Genre) readRule(r *Rule, parameters jsontree.Node) error {
	if r.Name == "" {
		return g.readFormula(r, parameters)
	}
	entry, err := g.lookUpRule(r.Name)
	if err != nil {
		return jsontree.Under("rule", err)
	}
	r.Name = entry.Name
	if err := g.checkNeeds(entry); err != nil {
		return err
	}
	return g.readNamed(r, entry, parameters)
}

// lookUpRule prefers the genre's own library.
func (g *Genre) lookUpRule(name string) (rule.Entry, error) {
	names := slices.Sorted(maps.Keys(g.Library.Named))
	if i := spelling.Index(name, names); i >= 0 {
		return g.Library.Named[names[i]].Entry(names[i]), nil
	}
	if entry, found := rule.Named(name); found {
		return entry, nil
	}
	own := len(names)
	for _, entry := range rule.Vocabulary() {
		names = append(names, entry.Name)
	}
	if i := spelling.Index(name, names); i >= 0 {
		return rule.Vocabulary()[i-own], nil
	}
	return rule.Entry{}, puzzle.Unsupported.Errorf("%s", spelling.Unknown("rule", name, names))
}

func (g *Genre) checkNeeds(entry rule.Entry) error {
	var lacking string
	switch l := &g.Layout; {
	case entry.Needs&rule.Numbers != 0 && l.Numbers == nil:
		lacking = `"numbers"`
	case entry.Needs&rule.Lines != 0 && l.Lines == "":
		lacking = `"lines"`
	case entry.Needs&rule.Lines != 0 && !l.LinksCells():
		lacking = `"lines" between neighbours`
	case entry.Needs&rule.SideLines != 0 && l.Lines != "sides":
		lacking = `"lines": "sides"`
	case entry.Needs&rule.Borders != 0 && l.Borders == "":
		lacking = `"borders"`
	case entry.Needs&rule.InnerBorders != 0 && l.Borders != "inner":
		lacking = `"borders": "inner"`
	case entry.Needs&rule.AllBorders != 0 && l.Borders != "all":
		lacking = `"borders": "all"`
	default:
		return nil
	}
	return errors.New("the rule " + entry.Name + " needs a genre with " + lacking)
}

// checkUsage checks a rule's conditions, and gives it an id of its own.
func (g *Genre) checkUsage(r *Rule) error {
	conditions := slices.Concat(g.Layout.OptionIDs(), g.Layout.Kinds())
	for _, condition := range [...][2]string{{"when", r.When}, {"unless", r.Unless}} {
		if condition[1] != "" && !slices.Contains(conditions, condition[1]) {
			return jsontree.Under(condition[0], errors.New(spelling.Unknown("option or kind of clue", condition[1], conditions)))
		}
	}
	taken := g.ruleIDs()
	if slices.Contains(taken, r.ID) {
		return errors.New("another rule has the id " + spelling.Quote(r.ID))
	}
	if r.ID == "" {
		r.ID = r.Name
		for n := 2; slices.Contains(taken, r.ID); n++ {
			r.ID = r.Name + "-" + strconv.Itoa(n)
		}
	}
	return nil
}
