package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/internal/testkit/corpus"
)

// Samples returns the blocks of code in one language from a page of the manual, such as "docs/editors.md".
func Samples(t testing.TB, page, language string) []string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(corpus.Root(t), page))
	require.NoError(t, err)
	blocks := strings.Split(string(text), "```"+language+"\n")[1:]
	require.NotEmpty(t, blocks, "%s has no %s", page, language)
	for i := range blocks {
		blocks[i], _, _ = strings.Cut(blocks[i], "```")
	}
	return blocks
}
