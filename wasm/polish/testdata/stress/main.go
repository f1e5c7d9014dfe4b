// Command stress leans on all that the runtime does with its function tables.
package main

import (
	"fmt"
	"iter"
	"reflect"
	"runtime"
	"syscall/js"
)

type node struct {
	next  *node
	value int
}

func (n node) Value() int { return n.value }

// deep keeps pointers only on a stack that grows, and is collected while it is deep.
func deep(depth int) int {
	local := &node{new(node), depth}
	local.next.value = 1
	if depth == 0 {
		runtime.GC()
		return 0
	}
	defer func() { _ = make([]*node, 16) }()
	return deep(depth-1) + local.next.value + local.value
}

// shuffle moves the only pointers to its nodes about while collections come and go, and returns their total.
func shuffle() (total int) {
	nodes := make([]*node, 1<<14)
	for i := range nodes {
		nodes[i] = &node{next: &node{value: 1}}
	}
	for i := range 1 << 20 {
		a, b := nodes[i%len(nodes)], nodes[i*7919%len(nodes)]
		a.next, b.next = b.next, a.next
		litter = &node{value: -1}
	}
	for _, n := range nodes {
		total += n.next.value
	}
	return total
}

var litter *node

// calledBack keeps a total on a stack that grows while JavaScript has been called, and calls back.
func calledBack() int {
	total := [2]int{1, 2}
	total[1] += js.FuncOf(func(js.Value, []js.Value) any { return deep(3000) }).Invoke().Int()
	return sum(&total)
}

//go:noinline
func sum(pair *[2]int) int { return pair[0] + pair[1] }

func report(what string) {
	_, isRuntimeError := recover().(runtime.Error)
	fmt.Println(what, isRuntimeError)
}

func try(what string, fault func()) {
	defer report(what)
	fault()
}

func main() {
	next, stop := iter.Pull(func(yield func(int) bool) { yield(deep(2000)) })
	fmt.Println(next())
	stop()
	fmt.Println("called back", calledBack())
	fmt.Println("shuffled", shuffle())
	println("the runtime's own printing", 2, true)
	var missing *node
	try("nil pointer", func() { missing.value++ })
	try("nil receiver", func() { reflect.ValueOf(missing).Interface().(interface{ Value() int }).Value() })
	try("own panic", func() { panic("own") })
	func() {
		defer func() { fmt.Println(recover()) }()
		_ = make([]int, 3)[deep(2)]
	}()
	made := reflect.MakeFunc(reflect.TypeOf(deep), func(in []reflect.Value) []reflect.Value {
		return []reflect.Value{reflect.ValueOf(deep(int(in[0].Int())))}
	})
	fmt.Println(made.Interface().(func(int) int)(500))
}
