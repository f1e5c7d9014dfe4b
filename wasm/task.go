//go:build js && wasm

package main

import (
	"context"
	"iter"
	"time"

	"github.com/inkling-solver/inkling/internal/jsontree"
	"github.com/inkling-solver/inkling/solver"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// sliceMilliseconds is how long a call works before the worker gets to read its messages.
const sliceMilliseconds = 4

// task is a call under way, as a coroutine that yields one reply for each slice.
type task struct {
	next   func() (reply, bool)
	stop   func()
	cancel context.CancelFunc
}

type tasks map[int]task

func (t tasks) add(r request) {
	ctx, cancel := context.WithCancel(context.Background())
	next, stop := iter.Pull(func(yield func(reply) bool) {
		c := call{ctx: ctx, request: r, yield: yield, slice: sliceMilliseconds}
		if r.Timeout >= 0 {
			c.deadline = time.Now().Add(time.Duration(r.Timeout * float64(time.Millisecond)))
		}
		yield(c.answer())
	})
	t[r.ID] = task{next, stop, cancel}
}

// advance runs a task for one slice.
func (t tasks) advance(id int) reply {
	r, _ := t[id].next()
	if r.Kind == resultReply || r.Kind == errorReply {
		t.remove(id)
	}
	return r
}

// remove lets an unfinished task unwind, so that it gives back what it holds.
func (t tasks) remove(id int) {
	t[id].cancel()
	t[id].stop()
	delete(t, id)
}

// call is what a row of the calls table works from.
type call struct {
	ctx context.Context
	request
	settings settings
	// deadline is set as the call arrives, so that reading the input counts against it.
	deadline time.Time
	yield    func(reply) bool
	// slice and sliceBegan are in milliseconds, and sliceBegan is negative until a resumed call reads the clock.
	slice, sliceBegan float64
}

func (c *call) answer() (r reply) {
	defer func() {
		if bug := recover(); bug != nil {
			r = refusal(puzzle.Internal.Errorf("a bug in Inkling stopped this call; please report the puzzle: %v", bug))
		}
	}()
	if c.Options != "" {
		if err := decode(c.Options, &c.settings); err != nil {
			return refusal(puzzle.BadInput.Wrap(jsontree.Under("options", err)))
		}
	}
	result, err := c.dispatch()
	if c.ctx.Err() != nil {
		return reply{} // Nobody is listening.
	}
	if err != nil {
		return refusal(err)
	}
	return reply{resultReply, jsontree.Text(result)}
}

func refusal(err error) reply { return reply{errorReply, jsontree.Text(puzzle.Internal.Wrap(err))} }

func decode(text string, target any) error {
	node, err := jsontree.Parse(text)
	if err != nil {
		return err
	}
	return jsontree.Decode(node, target)
}

func (c *call) options() solver.Options {
	options := solver.Options{Marks: c.settings.Marks, OnProgress: c.pauseWhenDue}
	if c.Timeout >= 0 {
		options.Timeout = max(time.Until(c.deadline), time.Nanosecond)
	}
	return options
}

// pauseWhenDue goes by the clock that the solver has read anyway, since each reading is a call into JavaScript.
func (c *call) pauseWhenDue(progress solver.Progress) {
	if c.sliceBegan < 0 {
		c.sliceBegan = progress.Elapsed
	}
	if progress.Elapsed-c.sliceBegan >= c.slice {
		c.pause(progressReply, progress)
	}
}

func (c *call) pause(kind string, body any) {
	c.yield(reply{kind, jsontree.Text(body)})
	c.sliceBegan = -1
}
