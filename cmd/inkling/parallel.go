package main

import (
	"context"
	"runtime"
)

// lookahead is how many results may wait for an earlier one.
const lookahead = 4096

// inOrder runs work(0) to work(count-1) on some cores, or on all if jobs is 0, and passes each result to emit
// in that order. Once the context ends it starts no more, and emits those that were started.
func inOrder[Result any](ctx context.Context, count, jobs int, work func(i int) Result, emit func(Result) error) error {
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	promised := make(chan chan Result, lookahead)
	go func() {
		defer close(promised)
		cores := make(chan struct{}, jobs)
		for i := range count {
			if cores <- struct{}{}; ctx.Err() != nil {
				return
			}
			result := make(chan Result, 1)
			promised <- result
			go func() {
				result <- work(i)
				<-cores
			}()
		}
	}()
	var err error
	for result := range promised {
		if err == nil {
			err = emit(<-result)
		}
		if err != nil {
			stop()
		}
	}
	return err
}
