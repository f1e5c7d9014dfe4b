package main

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

const one, two, three = firstRegister, firstRegister + 1, firstRegister + 2

func get(local int64) code     { return code{op(localGet, local)} }
func set(local int64) code     { return code{op(localSet, local)} }
func constant(n int64) code    { return code{op(i64Const, n)} }
func slot(offset int64) code   { return code{op(localGet, stackCopy), op(firstLoad, offset)} }
func join(pieces ...code) code { return slices.Concat(pieces...) }

func store(offset int64, value code) code {
	return join(get(stackCopy), value, code{op(i64Store, offset)})
}

func TestAValueUsedOnceSkipsItsLocal(t *testing.T) {
	other := store(16, constant(0))
	assert.Equal(t, join(other, store(24, slot(8))), skipLocals(join(slot(8), set(one), other, store(24, get(one)))))
	assert.Equal(t, other, skipLocals(join(slot(8), set(one), other)))
}

func TestAValueStaysAheadOfWhatMightChangeIt(t *testing.T) {
	for name, between := range map[string]code{
		"a store to its slot":       store(8, constant(0)),
		"a store to half its slot":  store(12, constant(0)),
		"a store through a pointer": join(get(two), constant(0), code{op(i64Store, 64)}),
		"a call":                    {op(call, 1)},
		"a move of the stack":       loadStack,
		"the top of a loop":         {op(loop, 1)},
	} {
		before := join(slot(8), set(one), between, store(24, get(one)))
		assert.Equal(t, before, skipLocals(slices.Clone(before)), name)
	}
}

func TestACopySharesALocalUnlessBothAreStillNeeded(t *testing.T) {
	copied := join(slot(8), set(two), get(two), set(three), store(0, get(three)))
	assert.Equal(t, join(slot(8), set(one), get(one), set(one), store(0, get(one))), reassignRegisters(copied, 3))

	// The first value is needed again on the next turn of the loop.
	looped := func(first, second int64) code {
		turn := join(get(first), set(second), store(0, get(second)), constant(1), set(second), store(8, get(second)))
		return join(slot(8), set(first), code{op(loop, 1)}, turn, code{op(br, 1), op(end, 1)})
	}
	assert.Equal(t, looped(one, two), reassignRegisters(looped(three, one), 3))
}
