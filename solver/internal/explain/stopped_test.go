package explain_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/inkling-solver/inkling/solver/internal/explain"
	"github.com/inkling-solver/inkling/solver/internal/search"
)

// expiring is a context whose time runs out once it has been asked so often.
type expiring struct {
	context.Context
	asked, most int
}

func (c *expiring) Err() error {
	if c.asked++; c.asked > c.most {
		return context.DeadlineExceeded
	}
	return nil
}

func TestAWalkThatRunsOutOfTimeGivesOnlyItsTrueSteps(t *testing.T) {
	const stops = 40
	for _, link := range []string{"sendai/6/6/7femm4s0ethvg34g4h222g2", "nurikabe/6/6/1g1o1g1m5g1h2n", "kurotto/6/6/h1g20g3k9j6i6k4g0k"} {
		walk := func(most int) (texts []string, asked int) {
			ctx := &expiring{Context: t.Context(), most: most}
			path, err := explain.Walk(bind(t, link), nil, search.NewMeter(ctx, 0, nil))
			require.NoError(t, err)
			texts = []string{}
			for _, step := range path.Steps {
				texts = append(texts, step.Text)
			}
			return texts, ctx.asked
		}
		whole, polls := walk(1 << 30)
		for most := 1; most < polls; most += 1 + polls/stops {
			some, _ := walk(most)
			assert.Equal(t, whole[:len(some)], some, "%s, stopped at poll %d", link, most)
		}
	}
}
