// Command polish rewrites a module that Go has built, so that it runs faster and downloads sooner:
//
//   - Go sends every jump through one switch at the top of its function; they become plain branches and loops.
//   - The tables that only tracebacks read are blanked, unless -debug is given.
//   - The linker's tens of thousands of data segments are joined.
//
// It imports nothing of Inkling's.
package main

import (
	"flag"
	"fmt"
	"go/version"
	"os"
	"runtime"
)

// knownRelease is the Go whose code and tables this command understands. Before changing it, compare
// cmd/internal/obj/wasm/wasmobj.go with function.go, and the runtime's symtab.go with tracebacks.go.
const knownRelease = "go1.26"

func main() {
	debug := flag.Bool("debug", false, "keep the tables that tracebacks read")
	if flag.Parse(); flag.NArg() != 2 {
		fmt.Fprintln(os.Stderr, "usage: polish [-debug] built.wasm polished.wasm")
		os.Exit(2)
	}
	if err := polishFile(flag.Arg(0), flag.Arg(1), *debug); err != nil {
		fmt.Fprintln(os.Stderr, "polish:", err)
		os.Exit(1)
	}
}

func polishFile(from, to string, debug bool) error {
	file, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	// "go run" builds this command with the toolchain that built the module.
	if version.Lang(runtime.Version()) != knownRelease {
		fmt.Fprintf(os.Stderr, "polish: the module is left larger and slower, since it was not built by %s\n", knownRelease)
	} else if file, err = polish(file, debug); err != nil {
		return err
	}
	return os.WriteFile(to, file, 0o644)
}

func polish(file []byte, debug bool) ([]byte, error) {
	return rewriteSections(file, func(id int, section reader) ([]byte, error) {
		switch id {
		case codeSection:
			return rewriteFunctions(section, straighten), nil
		case dataSection:
			memory, err := readData(section)
			if err == nil && !debug {
				err = blankTracebacks(memory)
			}
			return writeData(memory), err
		}
		return section, nil
	})
}
