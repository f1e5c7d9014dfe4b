package rule

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/formula"
)

// Library is a definition's own named formulas and named rules. The files of the standard library have the same form.
type Library struct {
	Define map[string]Meaning   `json:"define,omitempty" doc:"Named formulas, by a heading such as turns(c). A test of one cell is also a class."`
	Named  map[string]*Template `json:"library,omitempty" doc:"Named rules with parameters, by name."`
}

// Meaning is what a heading stands for. It is written as the formula alone, or with a line for the reference.
type Meaning struct {
	Is  string `json:"is"`
	Doc string `json:"doc,omitempty"`
}

// DecodeJSON reads either form.
func (m *Meaning) DecodeJSON(node jsontree.Node) error {
	if node.Kind != jsontree.Object {
		return jsontree.Decode(node, &m.Is)
	}
	type plain Meaning
	return jsontree.Decode(node, (*plain)(m))
}

// Definitions lists the named formulas, by heading.
func (l *Library) Definitions() (all []formula.Definition) {
	for _, heading := range slices.Sorted(maps.Keys(l.Define)) {
		all = append(all, formula.Definition{Heading: heading, Formula: l.Define[heading].Is, Doc: l.Define[heading].Doc})
	}
	return all
}

// Part is one formula of a rule.
type Part struct {
	For   string `json:"for,omitempty" doc:"What it is about, as in c in clues(cage). Each binding is one instance, which a hint can cite."`
	Holds string `json:"holds,omitempty" doc:"The formula that must be true."`
	At    string `json:"at,omitempty" doc:"The places that a hint or a violation points at. The default is those that for binds last."`
	Hint  Hint   `json:"hint,omitzero" doc:"Its words in hints, where the rule's own sentence is not enough."`
}

// Hint words one instance of a rule. See model.Tag.
type Hint struct {
	Says    string `json:"says,omitempty" doc:"The instance, as a clause. It may hold {clue}, {value}, {at}, {places}, {unit}, {corner}, {n}, {count}, or any formula in braces. One list may depend on the answer, and names its items that are not yet ruled out."`
	Sets    string `json:"sets,omitempty" doc:"Why it now puts a cell in the class, or draws a line. This and the next two may also hold {held} and {new}, the places that it acts on and those that it decides."`
	Clears  string `json:"clears,omitempty" doc:"Why it now does the opposite."`
	Breaks  string `json:"breaks,omitempty" doc:"Why it now fails."`
	Counts  string `json:"counts,omitempty" doc:"What a count is of, such as turn(s), for sentences that word themselves."`
	N       string `json:"n,omitempty" doc:"A formula for {n}, and for {count} in words."`
	Pattern string `json:"pattern,omitempty" doc:"The name that players know the step by."`
	Weight  string `json:"weight,omitempty" enum:"tacit,binding" doc:"A tacit instance goes without saying beside another. A binding one also makes its places one thing to a player."`
}

// Template is a named rule that is written in formulas.
type Template struct {
	Text       string              `json:"text" doc:"Its sentence, in which {name} stands for a parameter."`
	Sentence   string              `json:"sentence,omitempty" doc:"Its sentence for the parameters given, with formulas over them in braces, where text is too general."`
	Needs      []string            `json:"needs,omitempty" enum:"numbers,lines,side lines,borders,inner borders,all borders" doc:"What the genre must have."`
	Parameters []TemplateParameter `json:"parameters,omitempty" doc:"What a use of it may say."`
	Refuses    []Case              `json:"refuses,omitempty" doc:"Parameters that are at odds, each with its error."`
	Part
	Parts []Alternative `json:"parts,omitempty" doc:"Its formulas, if it has several."`

	// IsStandard says that it is one of Inkling's own.
	IsStandard bool `json:"-"`
}

// Alternative is a Part that may apply only for some parameters.
type Alternative struct {
	When string `json:"when,omitempty" doc:"It applies only if this formula is true."`
	Part
	RestsOn  []string `json:"rests-on,omitempty" doc:"The ids of the other rules from which it follows, such as a total that spares a search. A definition that goes without one of those drops it."`
	Lemma    bool     `json:"lemma,omitempty" doc:"The other parts imply it, so it only speeds the search. In a genre's own library it is one more part."`
	ForHints bool     `json:"for-hints,omitempty" doc:"It says what the other parts do, in steps that suit hints, which use it in their place. In a genre's own library it is one more part."`
}

// Case is some words, and when they apply.
type Case struct {
	When string `json:"when" doc:"A formula."`
	Say  string `json:"say" doc:"The words."`
}

// TemplateParameter is one parameter of a Template.
type TemplateParameter struct {
	Name     string        `json:"name" doc:"Its key. In formulas, a hyphen is an underscore."`
	Type     string        `json:"type" enum:"class,clue,amount,number,word,switch,list of clue,list of word" doc:"What it takes."`
	Doc      string        `json:"doc,omitempty" doc:"What it means."`
	As       string        `json:"as,omitempty" doc:"Its name in formulas, where its key is a keyword."`
	Optional bool          `json:"optional,omitempty" doc:"It may be left out, and is then none. A switch is then false, and a list empty."`
	Default  jsontree.Node `json:"default,omitzero" doc:"Its value if it is left out."`
	Choices  []string      `json:"choices,omitempty" doc:"The words that it may be."`
	At       []string      `json:"at,omitempty" doc:"Where its kind of clue may stand."`
	Value    []string      `json:"value,omitempty" doc:"What its kind of clue may hold, as in none, number, list(number) or tuple(choice number)."`
}

var parameterTypes = [...]reflect.Type{
	reflect.TypeFor[board.Class](), reflect.TypeFor[board.Kind](), reflect.TypeFor[board.Amount](), reflect.TypeFor[int](),
	reflect.TypeFor[string](), reflect.TypeFor[bool](), reflect.TypeFor[[]board.Kind](), reflect.TypeFor[[]string](),
}

// field describes the parameter as a rule in Go would.
func (p *TemplateParameter) field() jsontree.Field {
	f := jsontree.Field{Key: p.Name, OmitEmpty: p.Optional || p.Default.Kind != jsontree.Null || p.Type == "switch"}
	for _, t := range parameterTypes {
		if typeName(t) == p.Type {
			f.Type = t
		}
	}
	for _, tag := range [...][2]string{{"doc", p.Doc}, {"enum", strings.Join(p.Choices, ",")}, {"at", strings.Join(p.At, ",")}, {"value", strings.Join(p.Value, ",")}} {
		f.Tag += reflect.StructTag(tag[0] + ":" + jsontree.Text(tag[1]) + " ")
	}
	return f
}

var needNames = []string{"numbers", "lines", "side lines", "borders", "inner borders", "all borders"}

// Entry returns the template as a word of the vocabulary.
func (t *Template) Entry(name string) Entry {
	entry := Entry{Name: name, Text: t.Text, Template: t}
	for _, need := range t.Needs {
		entry.Needs |= Numbers << slices.Index(needNames, need)
	}
	return entry
}

// Validate refuses what a template's tags cannot.
func (t *Template) Validate() error {
	if (t.Holds == "") == (len(t.Parts) == 0) {
		return errors.New(`give one of "holds" and "parts"`)
	}
	const mostParameters = 32
	names := []string{"", "rule", "id", "text", "when", "unless"}
	for i, p := range t.Parameters {
		if spelling.Index(p.Name, names) >= 0 || i >= mostParameters {
			return jsontree.UnderItem("parameters", i, errors.New(`it needs a "name" of its own, and a rule has at most `+strconv.Itoa(mostParameters)))
		}
		names = append(names, p.Name)
	}
	return nil
}
