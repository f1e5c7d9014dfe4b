// Command polish rewrites a module that Go has built, so that it runs faster and downloads sooner:
//
//   - Go sends every jump through one switch at the top of its function; they become plain branches and loops.
//   - Short runs of instructions become shorter ones, values skip the locals that they do not need, and calls are
//     made to read alike. The stack pointer is not read again after each.
//   - Unless -debug is given, a function's failed checks share one panic; and names, the tables that only
//     tracebacks read, and parts of the runtime that cannot run are dropped.
//     Like functions are moved together, and the runtime's table of them is carried in columns.
//   - The linker's tens of thousands of data segments are joined.
//   - Memory grows in large steps.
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
// bindings/build.js selects it.
const knownRelease = "go1.26"

func main() {
	debug := flag.Bool("debug", false, "keep names, tracebacks and the details of panics")
	if flag.Parse(); flag.NArg() != 2 {
		fmt.Fprintln(os.Stderr, "usage: polish [-debug] built.wasm polished.wasm")
		os.Exit(2)
	}
	// "go run" builds this command with the toolchain that built the module.
	err := checkRelease(runtime.Version())
	if err == nil {
		err = polishFile(flag.Arg(0), flag.Arg(1), *debug)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "polish:", err)
		os.Exit(1)
	}
}

func checkRelease(toolchain string) error {
	if version.Lang(toolchain) != knownRelease {
		return fmt.Errorf("only the code of %s is understood, and this is %s; select that release with GOTOOLCHAIN", knownRelease, toolchain)
	}
	return nil
}

func polishFile(from, to string, debug bool) error {
	file, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if file, err = polish(file, debug); err != nil {
		return err
	}
	return os.WriteFile(to, file, 0o644)
}

// polisher holds what one section of a module must know of the others.
type polisher struct {
	module
	callees
	debug bool
	// renumbered holds the old positions in each function that has new ones.
	renumbered map[int64][]int64
}

func polish(file []byte, debug bool) ([]byte, error) {
	m, err := readModule(file)
	if err != nil {
		return nil, err
	}
	p := polisher{module: m, debug: debug, renumbered: map[int64][]int64{}}
	for _, section := range m.custom {
		if p.callees == nil {
			p.callees = readCallees(section)
		}
	}
	if p.callees == nil {
		return nil, errors.New("the module has no names for its functions; link it without -s")
	}
	memory, err := readData(m.sections[dataSection])
	if err != nil {
		return nil, err
	}
	bodies := readBodies(m.sections[codeSection])
	p.functions(bodies)
	p.growAhead(bodies)
	if debug {
		p.sections[codeSection] = writeBodies(bodies)
	} else if err := p.strip(bodies, memory); err != nil {
		return nil, err
	}
	p.sections[dataSection] = writeData(memory)
	return p.bytes(), nil
}

// strip drops what only a person debugging would read, and arranges the rest to compress well.
func (p *polisher) strip(bodies []body, memory []byte) error {
	data, err := findModuleData(memory)
	if err != nil {
		return err
	}
	unpack, err := data.blankTracebacks(memory, p.renumbered)
	if err != nil {
		return err
	}
	p.reorder(bodies)
	p.custom, p.sections[codeSection] = nil, writeBodies(bodies)
	p.startWith(unpack)
	return nil
}

func (p *polisher) functions(bodies []body) {
	imported, isGivenAddress := p.imported(), map[int64]bool{}
	canPush := func(index int64) bool {
		isGivenAddress[index] = index >= imported && bodies[index-imported].code != nil
		return isGivenAddress[index]
	}
	for index, b := range bodies {
		if b.code != nil {
			bodies[index].code = unwindIfMoved(keepStackCopy(passAddresses(p.function(int64(index), b), canPush)), imported)
		}
	}
	for index, b := range bodies {
		if isGivenAddress[imported+int64(index)] && b.startsWith(globalGet, localSet) {
			b.code = acceptAddress(b.code)
		}
		bodies[index].code = shareAddressBase(b.code, firstNumber+int64(index))
	}
}

func (p *polisher) function(index int64, b body) code {
	c, sort, number := b.code, p.callees[p.imported()+index], firstNumber+index
	if sort == unused && !p.debug {
		return code{op(unreachable, 0)}
	}
	if f := readFunction(c, p.callees); f != nil {
		var old []int64
		if !p.debug {
			f.shareFaults(p.callees)
		}
		if !p.debug && sort != addressed {
			old = f.renumber(number, p.callees)
		}
		f.skipHops()
		if straight := f.straighten(); straight != nil {
			c, p.renumbered[index] = straight, old
		}
	}
	return tighten(reassignRegisters(tighten(c), b.registers()))
}
