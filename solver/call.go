package solver

import (
	"context"
	"time"

	"github.com/inkling-solver/inkling/solver/internal/board"
	"github.com/inkling-solver/inkling/solver/internal/genre"
	"github.com/inkling-solver/inkling/solver/internal/search"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// call is what every solving function starts from.
type call struct {
	*genre.Bound
	marks []board.Mark
	meter *search.Meter
}

func begin(ctx context.Context, p *puzzle.Puzzle, options Options) (c call, err error) {
	c.meter = options.meter(ctx)
	if c.Bound, err = genre.Bind(p); err != nil {
		return c, err
	}
	c.marks, err = c.ReadMarks(options.Marks)
	return c, err
}

func (o Options) meter(ctx context.Context) *search.Meter {
	if o.OnProgress == nil {
		return search.NewMeter(ctx, o.Timeout, nil)
	}
	return search.NewMeter(ctx, o.Timeout, func(m *search.Meter) {
		o.OnProgress(Progress{float64(m.Elapsed()) / float64(time.Millisecond), m.Conflicts, m.Solutions})
	})
}

func (c call) search() *search.Search { return search.New(c.Bound, c.marks, c.meter) }

func (c call) violation(breach genre.Breach) Violation {
	return Violation{breach.Rule.ID, breach.Rule.Text, c.Places(breach.Slots)}
}

// catch turns a panic into an internal error, so that a bug costs one call and not the program.
// A formula that passes a limit in the midst of reading an answer refuses by a panic too.
func catch(err *error) {
	bug := recover()
	if refusal, isRefusal := bug.(*puzzle.Error); isRefusal {
		*err = refusal
	} else if bug != nil {
		*err = puzzle.Internal.Errorf("a bug in Inkling stopped this call; please report the puzzle: %v", bug)
	}
}
