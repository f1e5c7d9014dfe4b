//go:build js && wasm

// Command wasm is the solver as a WebAssembly module, and the only Go that touches JavaScript.
// The worker in bindings/ runs each call one slice at a time, and reads its messages in between.
// It may import solver, puzzle and jsontree.
package main

import (
	"syscall/js"

	"github.com/norunners/vert"
)

// request starts a call. A value costs microseconds to convert, so boards cross as JSON text.
type request struct {
	ID      int    `js:"id"`
	Call    string `js:"call"`
	Input   string `js:"input"`
	Options string `js:"options"`
	// Timeout is in milliseconds, and negative when there is none.
	Timeout float64 `js:"timeout"`
}

// reply ends a slice.
type reply struct {
	Kind string `js:"kind"`
	Body string `js:"body"`
}

// The kinds of reply. The last two end their call.
const (
	progressReply = "progress"
	verdictReply  = "verdict"
	resultReply   = "result"
	errorReply    = "error"
)

func main() {
	host := js.Global().Get("host")
	// A reply is passed on and not returned, since the runtime finishes any collection before it returns.
	onReply := host.Get("reply")
	running := tasks{}
	export := func(name string, run func(argument js.Value)) {
		host.Set(name, js.FuncOf(func(_ js.Value, arguments []js.Value) any {
			run(arguments[0])
			return nil
		}))
	}
	export("start", func(argument js.Value) {
		var r request
		if err := vert.ValueOf(argument).AssignTo(&r); err != nil {
			panic(err)
		}
		running.add(r)
		onReply.Invoke(vert.ValueOf(running.advance(r.ID)).Value)
	})
	export("resume", func(id js.Value) { onReply.Invoke(vert.ValueOf(running.advance(id.Int())).Value) })
	export("cancel", func(id js.Value) { running.remove(id.Int()) })
	select {}
}
