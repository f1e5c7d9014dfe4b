package search

import (
	"context"
	"errors"
	"time"
)

// Meter is the clock of one call, shared by all the searches that the call makes. A nil Meter never runs out.
type Meter struct {
	// Conflicts and Solutions add up what the searches have done, and Work their engines' steps.
	Conflicts, Solutions int
	Work                 int64

	ctx             context.Context
	began, deadline time.Time
	onTick          func(*Meter)
	out             bool
}

// NewMeter starts the clock. A timeout of zero is none. OnTick may be nil, and may block.
func NewMeter(ctx context.Context, timeout time.Duration, onTick func(*Meter)) *Meter {
	m := &Meter{ctx: ctx, began: time.Now(), onTick: onTick, out: ctx.Err() != nil}
	if timeout != 0 {
		m.deadline = m.began.Add(timeout)
	}
	return m
}

// Elapsed is the time since the call began.
func (m *Meter) Elapsed() time.Duration { return time.Since(m.began) }

// Poll reports progress, and returns false once the call should stop. It reads the clock, which is dear
// in WebAssembly, so call it about once a millisecond.
func (m *Meter) Poll() bool {
	if m == nil {
		return true
	}
	if !m.out && m.onTick != nil {
		m.onTick(m)
	}
	m.out = m.out || m.ctx.Err() != nil || !m.deadline.IsZero() && !time.Now().Before(m.deadline)
	return !m.out
}

// Out reports whether Poll has said to stop.
func (m *Meter) Out() bool { return m != nil && m.out }

// Err returns the context's error if the call was cancelled. Running out of time is no error.
func (m *Meter) Err() error {
	if m == nil {
		return nil
	}
	if err := m.ctx.Err(); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}
