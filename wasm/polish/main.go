// Command polish rewrites a module that Go has built, so that it runs faster and downloads sooner:
//
//   - Go sends every jump through one switch at the top of its function; they become plain branches and loops.
//   - Short runs of instructions become shorter ones.
//   - Unless -debug is given, a function's failed checks share one panic; and names, the tables that only
//     tracebacks read, and parts of the runtime that cannot run are dropped.
//   - The linker's tens of thousands of data segments are joined.
//
// It imports nothing of Inkling's.
package main

import (
	"errors"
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
	debug := flag.Bool("debug", false, "keep names, tracebacks and the details of panics")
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
	var known callees
	imported := int64(0) // Go imports only functions, which are numbered before its own.
	if _, err := rewriteSections(file, func(id int, section reader) ([]byte, error) {
		if id == importSection {
			imported = int64(section.number())
		} else if id == customSection && known == nil {
			known = readCallees(section)
		}
		return nil, nil
	}); err != nil {
		return nil, err
	}
	if known == nil {
		return nil, errors.New("the module has no names for its functions; link it without -s")
	}
	return rewriteSections(file, func(id int, section reader) ([]byte, error) {
		switch {
		case id == customSection && !debug:
			return nil, nil
		case id == codeSection:
			return rewriteFunctions(section, func(index int64, c code) code {
				if known[imported+index] == unused && !debug {
					return code{op(unreachable, 0)}
				}
				return shareAddressBase(polishFunction(c, known, debug), firstNumber+index)
			}), nil
		case id == dataSection:
			memory, err := readData(section)
			if err == nil && !debug {
				err = blankTracebacks(memory)
			}
			return writeData(memory), err
		}
		return section, nil
	})
}

func polishFunction(c code, known callees, debug bool) code {
	if !c.startsWith(globalGet, localSet) {
		return nil
	}
	f := readFunction(c, known)
	if f == nil {
		return tighten(c)
	}
	if !debug {
		f.shareFaults(known)
	}
	f.skipHops()
	return tighten(f.straighten())
}
