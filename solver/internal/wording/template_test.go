package wording

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATemplateIsFilled(t *testing.T) {
	entry := template{parameters: []string{"what", "n"}}
	for text, want := range map[string]string{
		"{^what} has {#n} {n?cell|cells}.": "The {n} has two cells.",
		"{n?a|{what}|c} and {clue}":        "the {n} and {clue}",
		"{^n?one|{n?x|both}|all} {^#n}":    "Both Two",
		"{n?only}":                         "only",
	} {
		assert.Equal(t, want, entry.fill(text, []string{"the {n}", "2"}))
	}
	assert.Equal(t, "many", entry.fill("{n?one|many}", []string{"", "0"}))
}

func TestInstancesShareOnlyTheSameWords(t *testing.T) {
	values := []string{"the room", "stars"}
	first := Instance("count.none", values)
	assert.Same(t, first, Instance("count.none", slices.Clone(values)))
	values[1] = "moons"
	assert.Equal(t, "the room allows no moons", Instance("count.none", values).Text)
	assert.Equal(t, "the room allows no stars", first.Text)
}

func TestEachLineIsOneEntry(t *testing.T) {
	entries := 0
	for _, line := range strings.Split(language, "\n") {
		if line != "" && line[0] != '#' {
			assert.Regexp(t, `^([a-z][a-z0-9.-]*(\(.+?\))?|  sets|  clears|  breaks) =( .*\S)?$`, line)
		}
		if line != "" && line[0] != '#' && line[0] != ' ' {
			entries++
		}
	}
	assert.Len(t, templates(), entries, "a key stands twice")
}

func placeholders(text string) (names []string) {
	for text != "" {
		_, inner, rest := CutBraces(text)
		name, choices, _ := strings.Cut(strings.TrimLeft(inner, "^#"), "?")
		if text = rest; inner != "" {
			names = append(append(names, name), placeholders(choices)...)
		}
	}
	return names
}

// filledLater are the placeholders of model.Tag, and the words that a genre may choose.
var filledLater = strings.Fields("clue other clues value n count at places unit corner kind drawn undrawn held new now group piece")

func TestPlaceholdersAreParameters(t *testing.T) {
	later := slices.Clone(filledLater)
	inspectSource(t, func(node ast.Node, where string) {
		if field, is := node.(*ast.Field); is && field.Tag != nil && strings.Contains(where, "rule") {
			name, _, _ := strings.Cut(reflect.StructTag(stringIn(field.Tag)).Get("json"), ",")
			later = append(later, name)
		}
	})
	_, instances, _ := strings.Cut(language, "## Instances of rules")
	for key, entry := range templates() {
		names := placeholders(entry.text + entry.sets + entry.clears + entry.breaks)
		assert.Subset(t, names, entry.parameters, "%s leaves a parameter out", key)
		isInstance := strings.Contains(instances, "\n"+key+" =") || strings.Contains(instances, "\n"+key+"(")
		for _, name := range names {
			assert.True(t, slices.Contains(entry.parameters, name) || isInstance && slices.Contains(later, name), "nothing fills {%s} in %s", name, key)
		}
	}
}

// Each key stands in the source as a whole string, and each call of Say gives it the values that it takes.
func TestKeysAreInStepWithTheirUses(t *testing.T) {
	used := map[string]bool{}
	inspectSource(t, func(node ast.Node, where string) {
		used[stringIn(node)] = true
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			return
		}
		name, args := calledName(call), call.Args
		if name == "WhyClue" {
			args = args[1:]
		}
		isWhy := strings.HasPrefix(strings.ToLower(name), "why")
		if len(args) == 0 || stringIn(args[0]) == "" || !isWhy && !slices.Contains([]string{"Say", "say", "Saying"}, name) {
			return
		}
		if isWhy {
			args = args[:1]
		}
		entry, exists := templates()[stringIn(args[0])]
		if assert.True(t, exists, "%s: no template has the key %q", where, stringIn(args[0])) && (isWhy || !call.Ellipsis.IsValid()) {
			assert.Len(t, entry.parameters, len(args)-1, where)
		}
	})
	for key := range templates() {
		assert.True(t, used[key], "nothing uses %s", key)
	}
}

func inspectSource(t *testing.T, visit func(node ast.Node, where string)) {
	files := token.NewFileSet()
	require.NoError(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			visit(node, files.Position(node.Pos()).String())
		}
		return nil
	}))
}

func stringIn(node ast.Node) (text string) {
	if literal, is := node.(*ast.BasicLit); is && literal.Kind == token.STRING {
		text, _ = strconv.Unquote(literal.Value)
	}
	return text
}

func calledName(call *ast.CallExpr) string {
	switch f := call.Fun.(type) {
	case *ast.SelectorExpr:
		return f.Sel.Name
	case *ast.Ident:
		return f.Name
	}
	return ""
}
