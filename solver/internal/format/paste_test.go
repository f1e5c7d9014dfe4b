package format_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

func parse(t testing.TB, input string) solver.Parsed {
	t.Helper()
	parsed, err := solver.Parse(input, solver.ParseOptions{})
	require.NoError(t, err, "%q", input)
	return parsed
}

func write(t testing.TB, parsed solver.Parsed, name string) string {
	t.Helper()
	written, err := solver.Format(parsed.Puzzle, name, solver.FormatOptions{Marks: parsed.Marks})
	require.NoError(t, err, name)
	return written
}

func assertRefused(t *testing.T, err error, code puzzle.Code, says string) {
	t.Helper()
	if assert.ErrorContains(t, err, says) {
		assert.Equal(t, code, puzzle.CodeOf(err), "%v", err)
	}
}

// A board that is not square, with clues of two and three digits and a question mark last.
const nurikabeQuery = "nurikabe/4/3/-10i+12cl."

var linkFormats = []string{"pzpr", "kudamono", "kudamono-old", "penpa", "share", "fpuzzles", "sudokupad"}

func sourceFor(t *testing.T, format string) solver.Parsed {
	t.Helper()
	if format == "fpuzzles" || format == "sudokupad" {
		return parse(t, "sudoku/4/4/1j2k3i4")
	}
	return parse(t, nurikabeQuery)
}

func TestALinkReadsTheSameHoweverItIsPasted(t *testing.T) {
	for _, name := range linkFormats {
		link := write(t, sourceFor(t, name), name)
		if name == "share" {
			link = "https://example.org/inkling/" + link
		}
		expected := parse(t, link)
		_, bare, _ := strings.Cut(link, "://")
		for _, pasted := range []string{
			"  " + link + " \r\n", `"` + link + `"`, "'" + link + "'", "“" + link + "”", "<" + link + ">", "`" + link + "`",
			"(" + link + ")", "<" + link + "|my puzzle>", "**" + link + "**", "```\n" + link + "\n```", "\ufeff" + link,
			"[my puzzle](" + link + ")", "[" + link + "](" + link + ` "title")`, "Try [this](<" + link + ">) today",
			`<a href="` + strings.ReplaceAll(link, "&", "&amp;") + `">mine</a>`, strings.ReplaceAll(link, "&", "&amp;"),
			url.QueryEscape(link), url.QueryEscape(url.QueryEscape(link)), bare, "<" + bare + ">", strings.Replace(link, "https", "HTTP", 1),
			"https://www.google.com/url?sa=t&q=" + url.QueryEscape(link) + "&usg=x",
			link + "&utm_source=chat&fbclid=Ab-1", link + "?utm_source=chat", link + "#top",
			link[:50] + "\n" + link[50:], link[:50] + "\u200b" + link[50:], "My puzzle:\n" + link,
			"[" + link + "](url)", "[" + link + "]()", "[" + link + "](https://)", "[url]" + link + "[/url]",
			"[" + bare[:40] + "…](" + link + ")", `<a href="` + link + `" target="_blank">` + link + "</a>",
			"https://puzz.link/p?" + link, "https://archive.example.org/web/2026/" + link, "https://example.org/out?to=" + url.QueryEscape(link) + "&at=1",
			"[The Lonely Lighthouse Keeper's Lament](" + link + ")", "Here's my new one, let me know what you think! <" + link + "> (by Zoë)",
		} {
			assert.Equal(t, expected, parse(t, pasted), pasted)
		}
		withWords := parse(t, "Try "+link+" and enjoy")
		assert.Equal(t, expected.Puzzle, withWords.Puzzle)
		assert.Len(t, withWords.Warnings, 1)

		const other = "https://puzz.link/p?nurikabe/2/2/2i"
		for _, two := range []string{
			link + " " + link, link + "\n" + link, link + link, `["` + link + `","` + other + `",]`, "(" + link + ") (" + other + ")",
			"[a](" + link + ") [b](" + other + ")", "[" + other + "](" + link + ")", other + " [b](" + link + ")", "<" + link + ">,nurikabe/2/2/2i",
			"nurikabe/2/2/2i " + link, link + "&utm_source=chat nurikabe/2/2/2i", "<" + link + "> " + url.QueryEscape(other),
		} {
			_, err := solver.Parse(two, solver.ParseOptions{})
			assert.ErrorContains(t, err, "links", two)
		}
	}
}

func TestWordsThatMayBeRulesAreNotPassedOver(t *testing.T) {
	const link = "https://puzz.link/p?nurikabe/3/3/j1j"
	for _, input := range []string{
		link + " islands may touch", "Variant: " + link, "<" + link + "> but no 2x2 of white", link + "&utm_source=chat all numbers are off by one",
		"[Liar Nurikabe](" + link + ")", link + " Jede Zahl ist um eins zu groß oder zu klein", "数字はすべて本当の値より一つ大きいか小さい " + link,
	} {
		_, err := solver.Parse(input, solver.ParseOptions{})
		assertRefused(t, err, puzzle.Unsupported, "may give rules")
		standard, err := solver.Parse(input, solver.ParseOptions{StandardRules: true})
		require.NoError(t, err)
		assert.NotEmpty(t, standard.Warnings)
	}
	assert.Equal(t, parse(t, link), parse(t, "Standard Nurikabe rules apply: "+link))
}

func TestEveryShapeOfPzprLinkReadsTheSame(t *testing.T) {
	expected := parse(t, nurikabeQuery)
	_, rest, _ := strings.Cut(nurikabeQuery, "/")
	for _, link := range []string{
		"http://pzv.jp/p.html?" + nurikabeQuery, "https://puzz.link/p?" + nurikabeQuery + "/", "pzprxs.vercel.app/p?" + nurikabeQuery,
		"?" + nurikabeQuery, "https://puzz.link/p?nurikabe_edit/" + rest, "https://puzz.link/p?Nurikabe_play/" + rest,
		"https://puzz.link/p?type=editor&" + nurikabeQuery, "https://puzz.link/p?utm_source=a/b&amp;" + nurikabeQuery,
		"https://puzz.link/p?" + url.QueryEscape(nurikabeQuery) + "=&fbclid=1",
		"https://puzz.link/p?" + strings.ReplaceAll(nurikabeQuery, "+", " "),
		"https://puzz.link/p?" + strings.ReplaceAll(nurikabeQuery, "+", "%2b"),
		"https://puzz.link/p?type=player&pzprv3/nurikabe/3/4/16%20.%20.%20.%20/300%20.%20.%20.%20/.%20.%20.%20-%20/",
	} {
		assert.Equal(t, expected, parse(t, link), link)
	}
}

func TestALinkCutShortNeverPassesForWhole(t *testing.T) {
	for _, name := range linkFormats {
		if name == "kudamono-old" {
			continue // It has no way to tell.
		}
		source := sourceFor(t, name)
		link := strings.TrimRight(write(t, source, name), "/=")
		for length := range len(link) {
			cut, err := solver.Parse(link[:length], solver.ParseOptions{})
			if err == nil && len(cut.Warnings) == 0 {
				assert.ElementsMatch(t, source.Puzzle.Clues, cut.Puzzle.Clues, link[:length])
			}
		}
	}
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	source := parse(t, nurikabeQuery)
	source.Puzzle.Author = "Zoë’s"
	for _, name := range []string{"json", "pzprv3", "text"} {
		file := write(t, source, name)
		expected := parse(t, file)
		assert.Equal(t, source.Puzzle, expected.Puzzle)
		for _, saved := range []string{
			"\ufeff" + file, "```json\n" + file + "\n```",
			strings.ReplaceAll(file, "\n", "\r\n"), strings.ReplaceAll(file, "\n", "\r"), "\n\n" + strings.ReplaceAll(file, "\n", " \n\n"),
			strings.NewReplacer("nurikabe", "NuriKabe", "genre", "GENRE", "r1c1", "R1C1", "pzprv3", "PZPRV3", "number", "Number").Replace(file),
		} {
			assert.Equal(t, expected, parse(t, saved), "%q", saved)
		}
	}
}

func TestJSONMayCarryMarks(t *testing.T) {
	const keys, marks = `"genre":"nurikabe","width":2,"height":1`, `"marks":{"cells":{"r1c2":"shaded"}}`
	expected := parse(t, "{"+keys+","+marks+"}")
	assert.Equal(t, "shaded", expected.Marks.Cells[0].Value.Word())
	assert.Equal(t, expected, parse(t, `{"puzzle":{`+keys+"},"+marks+`,"format":"pzpr"}`))
	assert.Equal(t, expected, parse(t, write(t, expected, "json")))
}

func TestInputThatIsRefused(t *testing.T) {
	for _, c := range []struct {
		input string
		code  puzzle.Code
		says  string
	}{
		{" \n", puzzle.BadInput, "empty"},
		{"\xff\xfe1\x00", puzzle.BadInput, "save the file as UTF-8"},
		{"genre: nurikabe\nauthor: Zo\xeb\n1 .", puzzle.BadInput, "save the file as UTF-8"},
		{"hello", puzzle.BadInput, "no puzzle"},
		{"https://example.org/a?b=c", puzzle.BadInput, "no puzzle"},
		{". 2 .\n. . .", puzzle.BadInput, "a grid with its genre"},
		{`{"genre":"nurikabe","widht":2,"height":1}`, puzzle.BadInput, `the nearest is "width"`},
		{`{"genre":"nurikbe","width":2,"height":1}`, puzzle.Unsupported, `the nearest is "nurikabe"`},
		{`{"genre":"nurikabe","width":"2","height":1}`, puzzle.BadInput, `width: expected a whole number, found the text "2"`},
		{`{"genre":"nurikabe","width":2}`, puzzle.BadInput, `needs a "width" and a "height"`},
		{`{"genre":"nurikabe","width":2,"height":1,"clues":[{"at":"r1c1"}]}`, puzzle.BadInput, `clues[0]: the clue needs a "kind"`},
		{"// Mine\n" + `{"genre":"nurikabe","width":2,"height":1}`, puzzle.BadInput, `line 1, column 1: expected a value, found "// Mine`},
		{`[{"genre":"nurikabe","width":2,"height":1}]`, puzzle.BadInput, "expected an object, found a list"},
		{`{"genre":"nurikabe","width":2,`, puzzle.BadInput, "cut short"},
		{`{"puzzle":{"genre":"nurikabe","width":2,"height":1},"clues":[]}`, puzzle.BadInput, "belongs inside"},
		{`{"genre":"nurikabe","width":2,"height":1,"marks":{"cells":{"r2c1":"shaded"}}}`, puzzle.BadInput, "r2c1"},
		{"sudoku/4/4/g7t", puzzle.BadInput, `the clue "number" at r1c2: expected a number from 1 to 4`},
		{"#inkling=2.AAAA", puzzle.Unsupported, "version"},
		{"#inkling=1.!!!!", puzzle.BadInput, "Base64"},
	} {
		_, err := solver.Parse(c.input, solver.ParseOptions{})
		assertRefused(t, err, c.code, c.says)
	}
}
