package api_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/e2e/project"
	"github.com/inkling-solver/inkling/internal/testkit/golden"
)

func TestGoAPI(t *testing.T) {
	var record strings.Builder
	for _, folder := range []string{"solver", "solver/puzzle"} {
		paths, err := filepath.Glob("../../" + folder + "/*.go")
		require.NoError(t, err)
		var declarations []string
		for _, path := range paths {
			if !strings.HasSuffix(path, "_test.go") {
				declarations = append(declarations, exported(t, path)...)
			}
		}
		slices.Sort(declarations)
		fmt.Fprintf(&record, "package %s\n\n%s\n\n", folder, strings.Join(declarations, "\n"))
	}
	golden.Require(t, "go.txt", record.String())
}

// exported prints a file's exported declarations, without comments or bodies.
func exported(t *testing.T, path string) (declarations []string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	require.NoError(t, err)
	ast.FileExports(file)
	hiddenReceiver := regexp.MustCompile(`^func \(\w+ \*?[a-z]`)
	for _, declaration := range file.Decls {
		if function, isFunction := declaration.(*ast.FuncDecl); isFunction {
			function.Body = nil
		}
		var text strings.Builder
		require.NoError(t, (&printer.Config{Mode: printer.UseSpaces | printer.TabIndent, Tabwidth: 8}).Fprint(&text, token.NewFileSet(), declaration))
		if !hiddenReceiver.MatchString(text.String()) && !strings.HasPrefix(text.String(), "import") {
			declarations = append(declarations, text.String())
		}
	}
	return declarations
}

func TestTypeScriptAPI(t *testing.T) {
	project.Make(t, "build")
	golden.Require(t, "typescript.txt", project.Run(t, ".", "node", "declarations.js"))
}

func TestCommandsFlags(t *testing.T) {
	inkling := filepath.Join(project.Make(t, "build"), "bin", "inkling")
	_, commands, _ := strings.Cut(project.Run(t, ".", inkling, "help"), "Available Commands:")
	commands, _, _ = strings.Cut(commands, "Flags:")
	flag := regexp.MustCompile(`(?m)^ +((?:-\w, )?--[\w-]+(?: \S+)?)  .*?(\(default [^)]*\))?$`)
	var record strings.Builder
	for line := range strings.Lines(strings.TrimSpace(commands)) {
		name := strings.Fields(line)[0]
		fmt.Fprintln(&record, name)
		for _, match := range flag.FindAllStringSubmatch(project.Run(t, ".", inkling, "help", name), -1) {
			fmt.Fprintln(&record, strings.TrimRight("\t"+match[1]+" "+match[2], " "))
		}
	}
	golden.Require(t, "command.txt", record.String())
}
