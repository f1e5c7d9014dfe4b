package main

import (
	"slices"
	"strings"
)

// callee is what a rewrite must know of one of the runtime's functions.
type callee uint8

const (
	ordinary     callee = iota
	runsDeferred        // runtime.deferreturn
	addressed           // runtime.goexit, in which the runtime makes up a return address
	unused              // linked, but never called in a module
	leaves              // by a panic, or to begin its caller again on a larger stack
	failsNil            // runtime.sigpanic
	failsBounds         // runtime.goPanicIndex and its kind
)

func (c callee) neverReturns() bool { return c >= leaves }

// unusedPrefixes name what the linker cannot tell is dead.
var unusedPrefixes = []string{
	// The execution tracer and the profilers, which nothing can start.
	"runtime.traceAdvance", "runtime.traceLocker.G", "runtime.traceLocker.Proc", "runtime.traceWriter.", "runtime.traceReadCPU",
	"runtime.traceSyncBatch", "runtime.__trace", "runtime.__profBuf_", "runtime.schedtrace", "runtime.traceStack",
	"runtime.traceLocker.eventWriter", "runtime.traceRegister", "runtime.makeTraceFrame", "runtime.dumpStacksRec", "runtime.dumpTypesRec",
	"runtime.findGoroutineLeaks", "runtime.findMaybeRunnableGoroutines", "runtime.allGsSnapshotSortedForGC",
	"runtime.saveg", "runtime.tryRecordGoroutineProfile", "runtime.doRecordGoroutineProfile", "runtime.fpunwindExpand",
	// What only a GODEBUG setting turns on. The worker sets none.
	"runtime.initMetrics", "internal_bisect.", "runtime.checkFinalizersAndCleanups", "runtime.setCheckmark", "runtime.dumpScanStats",
	"runtime.printScavTrace", "runtime.printAncestorTraceback",
	// Plugins and cgo.
	"runtime.typesEqual", "runtime.expandCgoFrames", "runtime.printCgoTraceback", "runtime.printOneCgoTraceback",
	// The reading and writing of dates, which fmt could reach if it were given one.
	"time.parse", "time.tz", "time.nextStdChunk", "time.Time.appendFormat", "time.Time.GoString", "io_fs.FormatFileInfo",
	"time.Date", "time.appendInt", "time.quote", "time.initLocal", "time.__Location_.lookup", "time.FixedZone", "time.Time.String",
	// Calls of methods through reflect.
	"reflect.callMethod", "reflect.methodReceiver", "reflect.makeMethodValue",
	// Dumps of a damaged heap, after which the module stops anyway.
	"runtime.gcDumpObject", "runtime.__hexdumper_", "runtime.hexdumpWords", "runtime.tracebackHexdump", "runtime.__mspan_.reportZombies",
}

// callees holds the functions that are not ordinary, by index.
type callees map[int64]callee

func (c callees) of(i instruction) callee {
	if i.op != call {
		return ordinary
	}
	return c[i.n]
}

func (c callees) index(wanted callee) int64 {
	for index, callee := range c {
		if callee == wanted {
			return index
		}
	}
	panic("the module lacks a function of the runtime")
}

// readCallees reads the custom section that names the functions, and returns nil for any other.
func readCallees(section reader) callees {
	const functionNames = 1
	if string(section.sized()) != "name" || !section.skip(functionNames) {
		return nil
	}
	found, names := callees{}, section.sized()
	for range names.number() {
		switch index, name := int64(names.number()), string(names.sized()); {
		case name == "runtime.deferreturn":
			found[index] = runsDeferred
		case name == "runtime.gopanic", name == "runtime.throw", name == "runtime.panicdivide", name == "runtime.panicshift",
			name == "runtime.morestack", name == "runtime.morestack_noctxt":
			found[index] = leaves
		case name == "runtime.goexit":
			found[index] = addressed
		case name == "runtime.sigpanic":
			found[index] = failsNil
		case strings.HasPrefix(name, "runtime.goPanicIndex"), strings.HasPrefix(name, "runtime.goPanicSlice"):
			found[index] = failsBounds
		case slices.ContainsFunc(unusedPrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }):
			found[index] = unused
		}
	}
	return found
}
