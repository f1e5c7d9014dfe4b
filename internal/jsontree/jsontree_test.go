package jsontree_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/jsontree"
)

func TestParseNamesThePlaceOfAFault(t *testing.T) {
	for text, want := range map[string]string{
		`{"a": [1, 2`:       "cut short",
		`{"a": "b`:          "a closing quote",
		"{\n  a: 1}":        "line 2, column 3: expected a key in double quotes",
		`[1 2]`:             "column 4: expected a comma or ]",
		`{"a": 1} {"b": 2}`: "expected the end of the text",
		`"\x"`:              "an escape",
		`[1,]`:              "expected a value",
	} {
		_, err := jsontree.Parse(text)
		assert.ErrorContains(t, err, want, text)
	}
	_, err := jsontree.Parse(strings.Repeat("[", 100))
	assert.ErrorIs(t, err, jsontree.ErrTooLarge)
}

type shelf struct {
	Name  string         `json:"name"`
	Sizes []int          `json:"sizes,omitempty"`
	Inner *shelf         `json:"inner,omitempty"`
	Notes map[string]int `json:"notes,omitempty"`
}

func decode(t *testing.T, text string) (s shelf, err error) {
	t.Helper()
	node, err := jsontree.Parse(text)
	require.NoError(t, err)
	return s, jsontree.Decode(node, &s)
}

func TestDecodeThenAppendKeepsEverything(t *testing.T) {
	const text = `{"name":"a\"\u001b😀","sizes":[1,-2],"inner":{"name":""},"notes":{"x":1,"y":2}}`
	s, err := decode(t, strings.Replace(text, `"sizes"`, `"SIZES"`, 1))
	require.NoError(t, err)
	assert.Equal(t, text, jsontree.Text(s)) //nolint:testifylint // the order and the escapes matter too
}

func TestDecodeGivesThePathAndTheNearestKey(t *testing.T) {
	for text, want := range map[string]string{
		`{"inner": {"sizes": [1, 2.5]}}`: `inner.sizes[1]: expected a whole number, found 2.5`,
		`{"inner": {"nmae": "x"}}`:       `inner: unknown key "nmae"; the nearest is "name"`,
		`{"name": "a", "Name": "b"}`:     `the key "name" is given twice`,
		`{"name": []}`:                   `name: expected a string, found a list`,
	} {
		_, err := decode(t, text)
		assert.EqualError(t, err, want)
	}
}

// FuzzParse holds our reader to the standard library's on whatever that accepts.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{`{"a":[1,true,null,"\ud83d\ude00\n"],"b":{"c":-1.5e3}}`, `"\u12`, `[[],{}]`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		node, err := jsontree.Parse(text)
		var want, got any
		if json.Unmarshal([]byte(text), &want) != nil || !utf8.ValidString(text) || strings.Count(text, "[")+strings.Count(text, "{") > jsontree.MaxDepth {
			return
		}
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(jsontree.Append(nil, node), &got))
		require.Equal(t, want, got)
	})
}
