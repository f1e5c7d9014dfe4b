package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func TestABadRowIsReportedByItsLineAndTheRestGoOn(t *testing.T) {
	batch := "# Week 1\r\nhttps://puzz.link/p?" + unique + "\r\n\r\n{\"genre\": \r\n" + multiple + "\r\n"
	got := inkling(t.Context(), batch, "check")
	assert.Equal(t, statusBadInput, got.status)
	assert.Equal(t, "stdin, line 2: unique\nstdin, line 5: multiple: two solutions differ at r1c2 r2c1\n", got.stdout)
	assert.Contains(t, got.problems, "stdin, line 4: JSON is cut short")

	rows := jsonLines(t, inkling(t.Context(), batch, "check", "--json").stdout)
	require.Len(t, rows, 3)
	assert.Equal(t, []any{2.0, 4.0, 5.0}, []any{rows[0]["line"], rows[1]["line"], rows[2]["line"]})
	assert.Equal(t, "bad-input", rows[1]["error"].(map[string]any)["code"])
}

func TestABatchEndsWithItsWorstCode(t *testing.T) {
	assert.Equal(t, statusYes, inkling(t.Context(), "", "check", unique, unique).status)
	assert.Equal(t, statusNo, inkling(t.Context(), "", "check", none, unique).status)
	assert.Equal(t, statusBadInput, inkling(t.Context(), "", "check", "-t", "5", "hello", endless).status)
}

func TestPuzzlesOneALineAreABatchInAnyFormat(t *testing.T) {
	const sudoku = "sudoku/9/9/1zzzz"
	lines := []string{
		unique, "[my puzzle](https://puzz.link/p?" + unique + ")", `{"url": "` + unique + `", "setter": "me"}`,
		`{"genre": "nurikabe", "input": "1 ."}`, "pzprv3/nurikabe/1/1/1/", "1" + strings.Repeat(".", 80),
	}
	for name, source := range map[string]string{
		"json": unique, "share": unique, "pzpr": unique, "kudamono": unique, "kudamono-old": unique, "penpa": unique,
		"fpuzzles": sudoku, "sudokupad": sudoku,
	} {
		lines = append(lines, strings.TrimSpace(inkling(t.Context(), "", "convert", "--to", name, source).stdout))
	}
	for _, line := range lines {
		for _, text := range []string{line + "\n" + line, "[" + jsonString(line) + ",\n" + jsonString(line) + "]"} {
			got := inkling(t.Context(), text, "convert")
			assert.Equal(t, statusYes, got.status, got.problems)
			assert.NotContains(t, got.problems, "warning", text)
			assert.Len(t, jsonLines(t, got.stdout), 2, text)
		}
	}
}

func TestATableWithAColumnOfPuzzlesIsABatch(t *testing.T) {
	const digits = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
	links := strings.NewReplacer("ONE", "https://puzz.link/p?"+unique, "TWO", "https://puzz.link/p?"+multiple,
		"FULL", digits, "SOME", "0"+digits[1:], "NONE", strings.Repeat("0", 81))
	for _, table := range []string{
		"name,url,level\nFirst,ONE,easy\n\"Second, with rooms\",TWO,hard\n", "ONE,easy\nTWO,hard", "1;ONE\n2;TWO", "url\nONE\nTWO", "ONE,\nTWO,",
		"Week 1\t\t\n\t\t\nsource\tpuzzle\trules\nhttps://example.org/1\tONE\tstandard\nhttps://example.org/2\tTWO\t\n",
		"| name | link |\n|---|---|\n| a | [play](ONE) |\n| b | <TWO> |", "name,link\nZo\xeb,ONE\nMe,TWO",
		"quizzes,solutions\nSOME,FULL\nNONE,FULL", "SOME,FULL\nNONE,FULL", "a1 SOME 1.2\na2 NONE 9.9", "SOME\nNONE\n",
	} {
		got := inkling(t.Context(), links.Replace(table), "check")
		assert.Empty(t, got.problems, table)
		assert.Regexp(t, `^stdin, line \d: unique\nstdin, line \d: multiple.*\n$`, got.stdout, table)
	}
	got := inkling(t.Context(), links.Replace("link,variant\nONE,no\nONE,yes\n,maybe\n"), "check")
	assert.Equal(t, "stdin, line 2: unique\n", got.stdout)
	assert.Regexp(t, "line 3: .* may give rules.*\n.*line 4: ", got.problems)

	const withCommas = "pzprv3/tapa/2/3/. 1,1 . /. . . /\n"
	assert.Len(t, jsonLines(t, inkling(t.Context(), withCommas+withCommas, "convert").stdout), 2)
}

func jsonString(text string) string {
	quoted, _ := puzzle.Word(text).MarshalJSON()
	return string(quoted)
}

func TestLinesThatMakeOnePuzzleAreNoBatch(t *testing.T) {
	for _, text := range []string{
		"genre: nurikabe\nauthor: https://example.org/me\n1 .",
		"```json\n{\"genre\": \"nurikabe\", \"width\": 2, \"height\": 1, \"clues\": [\n{\"kind\": \"number\", \"at\": \"r1c1\", \"value\": 1}\n],\n\"author\": \"https://example.org/me\"}\n```",
		"#AMe\n#Uhttp://example.org/\n1234\n3412\n2143\n432.\ngenre: sudoku", "[[1,2,3,4],\n[3,4,1,2],\n[2,1,4,3],\n[4,3,2,0]]\ngenre: sudoku",
		"catalogue \"http://example.org/1\"\nlicense \"http://example.org/2\"\nrows\n1\ncolumns\n1\n",
		"My puzzle:\nhttps://puzz.link/p?nurikabe/3/\n3/j1j\n",
		"pzprv3\nnurikabe\n1\n2\n1 .\n",
		"\xff\xfe" + strings.Join(strings.Split("nurikabe/2/1/1g\r\n", ""), "\x00") + "\x00",
	} {
		assert.Equal(t, result{statusYes, "unique\n", ""}, inkling(t.Context(), "", "check", tempFile(t, "puzzle.txt", text)), text)
	}
}

func TestResultsKeepTheirOrderOnManyCores(t *testing.T) {
	batch := strings.Repeat("sudoku/4/4/v\n"+unique+"\n"+none+"\n", 50)
	assert.Equal(t, inkling(t.Context(), batch, "count", "-j", "1"), inkling(t.Context(), batch, "count", "-j", "8"))
}

func TestAnInterruptKeepsTheResultsSoFar(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	cmd := puzzleCommand("ask", "", noMarks, func(ctx context.Context, p *puzzle.Puzzle, _ solver.Options) (answer, error) {
		if p.Genre == "sudoku" {
			interrupt()
		}
		return answer{summary: "answered"}, ctx.Err()
	})
	var problems bytes.Buffer
	path := tempFile(t, "results.txt", "older")
	cmd.SetIn(strings.NewReader(unique + "\n" + none + "\n" + multiple))
	cmd.SetOut(io.Discard)
	cmd.SetErr(&problems)
	cmd.SetArgs([]string{"--jobs", "1", "--output", path})
	assert.Equal(t, statusInterrupted, cmd.ExecuteContext(ctx))
	assert.Equal(t, "stdin, line 1: answered\n", contents(t, path))
	assert.Contains(t, problems.String(), "1 of 3 puzzles were answered")
}

func TestAnOutputFileIsWrittenWholeOrNotAtAll(t *testing.T) {
	path := tempFile(t, "out.txt", "older")
	require.ErrorContains(t, writeOutput(&cobra.Command{}, path, func(out io.Writer) error {
		_, _ = io.WriteString(out, "half")
		assert.Equal(t, "older", contents(t, path))
		return errors.New("the disk is full")
	}), "the disk is full")
	assert.Equal(t, statusBadInput, inkling(t.Context(), "", "convert", "-o", path, "hello").status)
	assert.Equal(t, "older", contents(t, path))

	alias := filepath.Join(t.TempDir(), "alias.txt")
	require.NoError(t, os.Symlink(path, alias))
	assert.Equal(t, result{}, inkling(t.Context(), "", "check", "-o", alias, unique))
	assert.Equal(t, "unique\n", contents(t, path))
	left, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, left, 1, "no draft is left behind")
}

func TestAGeneratedPackIsABatchOfUniquePuzzles(t *testing.T) {
	definition := tempFile(t, "mine.json", "```json\n{\"$schema\": \"genre.schema.json\",\n\"extends\": \"tapa\", \"without\": [\"no-2x2\"]}\n```")
	for _, args := range [][]string{{"slither"}, {"slither", "--json"}, {definition}, {definition, "--json"}} {
		pack := inkling(t.Context(), "", append([]string{"generate", "-n", "2", "-s", "4", "-d", "easy"}, args...)...)
		require.Equal(t, statusYes, pack.status, pack.problems)
		assert.Equal(t, result{statusYes, "stdin, line 1: unique\nstdin, line 2: unique\n", ""}, inkling(t.Context(), pack.stdout, "check"), args)
	}
}
